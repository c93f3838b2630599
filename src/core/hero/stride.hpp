#pragma once

#include <cstdint>
#include <vector>

#include "core/behaviour/gait.hpp"
#include "core/geometry/piece.hpp"

namespace hitlab {

/// A convex piece of something in a hero's way.
struct Solid {
    ConvexPiece piece;  ///< at the end of the tick
    Vec2 move;          ///< in this tick
    std::uint32_t body = 0;
    bool one_way = false;
};

enum class Facing : std::uint8_t { floor, wall, ceiling };
inline constexpr std::array<std::string_view, 3> facing_names{"floor", "wall", "ceiling"};

/// One thing that a resolver did to the hero.
struct Shift {
    enum class Kind : std::uint8_t {
        carried,  ///< by a platform that moves
        freed,    ///< from what it began the tick in
        moved,    ///< without looking
        cleared,  ///< a solid was tried, and did not overlap
        pushed,   ///< out of a solid
        swept,    ///< up to a solid, or all the way
        stepped,  ///< onto a ledge
        snapped,  ///< down to the floor
    };
    static constexpr std::uint32_t no_solid = ~0U;

    Kind kind = Kind::moved;
    Vec2 from;
    Vec2 to;
    std::uint32_t solid = no_solid;
    Vec2 normal;  ///< out of that solid
    Facing facing = Facing::wall;

    [[nodiscard]] bool presses() const { return solid != no_solid && kind != Kind::cleared; }
};

/// An explanation has no more steps, and after so many a solid that is only tried is not noted.
inline constexpr std::size_t most_told_shifts = 200;

/// A platform that would have crushed the hero, and so went only a share of its way.
struct Wait {
    std::uint32_t body = 0;
    double share = 0;
};

/// One tick of a hero: what a resolver is given, and what it makes of that. Places count from the hero's at the start.
struct Stride {
    std::uint32_t body = 0;
    Vec2 origin;  ///< in the world
    ConvexPiece hero;
    Gait gait;
    Vec2 wanted;  ///< the velocity that the keys and gravity gave it
    bool stood = false;
    std::vector<Solid> solids;  ///< all within reach, row by row from the top left

    Vec2 end;
    Vec2 velocity;
    std::array<bool, facing_names.size()> met{};
    std::vector<Shift> shifts;
    std::vector<Wait> waits;

    [[nodiscard]] bool has_met(Facing facing) const { return met[static_cast<std::size_t>(facing)]; }
    [[nodiscard]] ConvexPiece hero_at(Vec2 place) const { return translated(hero, place); }
};

}  // namespace hitlab
