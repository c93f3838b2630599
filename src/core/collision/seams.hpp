#pragma once

#include <optional>

#include "core/collision/pair.hpp"

namespace hitlab {

/// Whether a point is interior to the union of the pieces.
bool is_interior(const PieceGroup& shape, Vec2 point, const WorkBudget& budget);

/// A point or a line may touch single pieces and yet be inside their union. This finds out.
class SeamFinder {
public:
    explicit SeamFinder(const Pair& pair) : pair_(pair) {}

    /// For two pieces that touch: a point where they do that is interior to both whole shapes.
    std::optional<Vec2> find(const ConvexPiece& a, const ConvexPiece& b);

private:
    const Pair& pair_;
    std::optional<Vec2> on_boundary_;  ///< the last point tried, since many pieces may meet in one
};

}  // namespace hitlab
