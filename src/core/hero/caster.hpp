#pragma once

#include <optional>
#include <vector>

#include "core/hero/stride.hpp"

namespace hitlab {

/// Where a cast ended.
struct Stop {
    double time = 1;  ///< a share of the move
    std::uint32_t solid = Shift::no_solid;
    Vec2 normal;
    Facing facing = Facing::wall;

    [[nodiscard]] bool hit() const { return solid != Shift::no_solid; }
    [[nodiscard]] bool on_floor() const { return hit() && facing == Facing::floor; }
};

/// Casts a hero through its solids. What it casts is `slop` smaller than the hero, and it stops where the hero itself
/// touches. So the hero glides a hair above a floor, and the floor's seams are never in its way.
class Caster {
public:
    /// With every solid where it is at the start of the tick.
    explicit Caster(const Stride& stride);

    /// With `body`, that one moves by `its_move` meanwhile.
    [[nodiscard]] Stop cast(Vec2 from, Vec2 move, std::optional<std::uint32_t> body = {}, Vec2 its_move = {}) const;
    /// The floor that the hero stands on at a place.
    [[nodiscard]] Stop floor_at(Vec2 place) const;
    /// A short move that leaves all solids behind; nothing when the hero is in none.
    [[nodiscard]] std::optional<Vec2> way_out(Vec2 place) const;

    /// Puts a body's solids at a share of their move.
    void advance(std::uint32_t body, double share);

private:
    struct Entry;

    [[nodiscard]] std::optional<Entry> enter(std::uint32_t solid, const ConvexPiece& hero, Vec2 move) const;
    [[nodiscard]] bool holds_up(const ConvexPiece& solid, Vec2 normal) const;
    [[nodiscard]] double depth_towards(const ConvexPiece& hero, Vec2 way) const;

    const Stride& stride_;
    ConvexPiece shrunk_;
    std::vector<ConvexPiece> pieces_;
    std::vector<Aabb> boxes_;
};

}  // namespace hitlab
