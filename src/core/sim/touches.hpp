#pragma once

// Where two solid bodies are in contact, or next will be, as their modes see them.

#include <optional>
#include <span>
#include <vector>

#include "core/sim/approach.hpp"
#include "core/sim/pair_test.hpp"

namespace hitlab {

/// A body at some time of the tick, and how it goes on from there.
struct MovingBody {
    BodyId id = 0;
    Vec2 position;
    double angle = 0;
    Vec2 rate;
    double spin = 0;
};

/// A piece of one body that is near a piece of another.
struct Touch {
    BodyId other = 0;
    Vec2 normal;     ///< towards the other
    double gap = 0;  ///< below zero where they overlap
    MovingPiece own_piece;
    MovingPiece other_piece;
    bool whole = false;    ///< it is the way out of all of the other body, and its pieces are mere points
    bool inner = false;    ///< it may block the way, but is no surface to bounce off or be pushed from
    bool distant = false;  ///< it has only taken on the normal of a surface that it carries on

    [[nodiscard]] bool spins() const { return own_piece.motion.spin != 0 || other_piece.motion.spin != 0; }
};

class SolidPair {
public:
    SolidPair(const Run& run, const Extensions& extensions, BodyId own, BodyId other);

    /// Adds the pieces that are within the margin of each other. Shapes that overlap by more than `shallow` give
    /// their way out, and if one is an obstacle, the pieces that do not bar it.
    void find_touches(const MovingBody& own, const MovingBody& other, double margin, double shallow,
                      std::vector<Touch>& touches) const;

    [[nodiscard]] bool overlaps(const MovingBody& own, const MovingBody& other) const;

    /// See `first_approach`. Two bodies that both respond have none while they overlap.
    [[nodiscard]] std::optional<double> first_approach(const MovingBody& own, const MovingBody& other, double span,
                                                       double skin) const;

private:
    template <class Visit>
    void each_proxy(const MovingBody& own, const MovingBody& other, const Visit& visit) const;

    const Run& run_;
    PairTest test_;
    bool both_respond_;
};

/// Makes the seams among these touches of one body interior: a piece that lies behind the surface of another takes
/// on its normal. With `cautious`, it goes on blocking the way by its own.
void close_seams(std::span<Touch> touches, double skin, bool cautious);

}  // namespace hitlab
