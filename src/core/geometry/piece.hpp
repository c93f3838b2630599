#pragma once

#include <array>
#include <span>

#include "core/geometry/transform.hpp"

namespace hitlab {

/// What every shape is reduced to: all points within `radius` of a core, which is a point, a segment or a strictly
/// convex ring that runs clockwise on screen.
struct ConvexPiece {
    static constexpr int capacity = 8;

    int count = 0;
    double radius = 0;
    std::array<Vec2, capacity> points;

    [[nodiscard]] std::span<const Vec2> core() const { return {points.data(), static_cast<std::size_t>(count)}; }
    [[nodiscard]] int next(int i) const { return i + 1 == count ? 0 : i + 1; }
    [[nodiscard]] int previous(int i) const { return (i == 0 ? count : i) - 1; }
    [[nodiscard]] Vec2 edge(int i) const { return points[next(i)] - points[i]; }
    /// A point or a segment: it has no area.
    [[nodiscard]] bool thin() const { return count < 3 && radius == 0; }
};

inline ConvexPiece point_piece(Vec2 point, double radius = 0) { return {1, radius, {point}}; }
inline ConvexPiece segment_piece(Vec2 a, Vec2 b, double radius = 0) { return {a == b ? 1 : 2, radius, {a, b}}; }
/// A box without width or height becomes a segment or a point.
ConvexPiece box_piece(const Aabb& box);
/// The convex hull of at most `Piece::capacity` points.
ConvexPiece hull_piece(std::span<const Vec2> points, double radius = 0);

inline ConvexPiece translated(ConvexPiece piece, Vec2 by) {
    for (int i = 0; i < piece.count; ++i) piece.points[i] += by;
    return piece;
}

Aabb core_bounds(const ConvexPiece& piece);
/// Mends the core where rounding would dent or flatten it.
ConvexPiece transformed(const ConvexPiece& piece, const Transform& transform);

}  // namespace hitlab
