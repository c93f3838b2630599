#pragma once

#include <array>
#include <vector>

#include "core/geometry/piece.hpp"

namespace hitlab {

/// A segment, or a clockwise arc of at most a quarter turn.
struct BoundaryCurve {
    Vec2 from;  ///< of an arc, the ends are unit directions from the centre
    Vec2 to;
    Vec2 center;
    double radius = 0;  ///< zero for a segment

    [[nodiscard]] Vec2 at(double share) const;
    [[nodiscard]] BoundaryCurve between(double start, double end) const;
    [[nodiscard]] Vec2 nearest_to_origin() const;
    [[nodiscard]] Aabb box() const;
};

/// The moves of one convex piece at which it overlaps another: their Minkowski difference, or obstacle in
/// configuration space (Lozano-Pérez, "Spatial planning: a configuration space approach", 1983).
class PieceObstacle {
public:
    /// `rounding` is how far a computed move may be off. A point or a line that is marked `widened` is made a little
    /// wider than that, so that the obstacles on the two sides of a seam leave no room between them.
    PieceObstacle(const ConvexPiece& a, const ConvexPiece& b, double rounding, std::array<bool, 2> widened);

    /// How far widening takes an obstacle beyond the true one, at most.
    static constexpr double widening(double rounding) { return 8 * rounding; }

    /// How far inside a move is. Outside, it is only some number below zero.
    [[nodiscard]] double depth(Vec2 move) const;
    [[nodiscard]] Aabb box() const;
    void add_boundary(std::vector<BoundaryCurve>& curves) const;
    /// Adds what is left of a curve without its stretches that are inside by more than rounding. So where two
    /// obstacles only touch, as for a box in a hole of its own size, the boundary between them stays.
    void add_outside(const BoundaryCurve& curve, std::vector<BoundaryCurve>& curves) const;

private:
    static constexpr std::size_t capacity = 2 * ConvexPiece::capacity;

    [[nodiscard]] Vec2 corner_after(std::size_t side) const { return corners_[side + 1 == count_ ? 0 : side + 1]; }
    [[nodiscard]] std::size_t side_count() const { return count_ > 1 ? count_ : 0; }

    std::array<Vec2, capacity> corners_;
    std::array<Vec2, capacity> normals_;    ///< unit and outward, of the side after each corner
    std::array<double, capacity> margins_;  ///< how far each side lies outside its corners
    std::size_t count_;
    double radius_;
    double rounding_;
};

}  // namespace hitlab
