#include "core/geometry/piece.hpp"

#include <algorithm>
#include <cassert>

#include "core/geometry/hull.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// Whether every corner turns by far more than rounding could account for.
bool clearly_convex(const ConvexPiece& piece) {
    Vec2 before = piece.edge(piece.count - 1);
    for (int i = 0; i < piece.count; ++i) {
        const Vec2 after = piece.edge(i);
        const double size = taxi_length(before) + taxi_length(after);
        if (cross(before, after) <= 1e-14 * size * (size + taxi_length(piece.points[i]))) return false;
        before = after;
    }
    return true;
}

}  // namespace

ConvexPiece box_piece(const Aabb& box) {
    if (box.min.x == box.max.x || box.min.y == box.max.y) return segment_piece(box.min, box.max);
    return {4, 0, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

ConvexPiece hull_piece(std::span<const Vec2> points, double radius) {
    assert(!points.empty() && points.size() <= ConvexPiece::capacity && radius >= 0);
    std::array<Vec2, ConvexPiece::capacity> sorted;
    std::array<Vec2, ConvexPiece::capacity + 1> hull;
    std::copy(points.begin(), points.end(), sorted.begin());
    ConvexPiece piece{static_cast<int>(convex_hull({sorted.data(), points.size()}, hull)), radius};
    std::copy_n(hull.begin(), piece.count, piece.points.begin());
    return piece;
}

Aabb core_bounds(const ConvexPiece& piece) {
    Aabb box{piece.points[0], piece.points[0]};
    for (int i = 1; i < piece.count; ++i) box = merged(box, piece.points[i]);
    return box;
}

ConvexPiece transformed(const ConvexPiece& piece, const Transform& transform) {
    ConvexPiece result{piece.count, piece.radius * transform.scale};
    for (int i = 0; i < piece.count; ++i) {
        result.points[i] = transform(piece.points[transform.flip ? piece.count - 1 - i : i]);
    }
    if (result.count == 2 && result.points[0] == result.points[1]) result.count = 1;
    if (result.count > 2 && !clearly_convex(result)) result = hull_piece(result.core(), result.radius);
    return result;
}

}  // namespace hitlab
