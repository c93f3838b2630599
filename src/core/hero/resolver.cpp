#include "core/hero/resolver.hpp"

#include <algorithm>

#include "core/geometry/collider_data.hpp"
#include "core/geometry/hull.hpp"

namespace hitlab {

std::span<const Resolver> resolvers() {
    static constexpr std::array<Resolver, resolver_names.size()> all{{
        {"Sweeps up to what is in the way, and slides.", move_by_slide},
        {"Moves, then is pushed out of each tile.", move_by_push},
        {"Moves along x and backs out, then along y.", move_by_axes},
        {"Does as push does, in several smaller steps.", move_by_substeps},
    }};
    return all;
}

void resolve(Stride& stride) {
    stride.end = {};
    stride.velocity = stride.wanted;
    stride.met = {};
    stride.shifts.clear();
    stride.waits.clear();
    resolvers()[stride.gait.resolver].move(stride);
}

Aabb reach_of(const Stride& stride, double carry) {
    const Aabb own = box_around(stride.hero);
    const Vec2 steepest = direction(stride.gait.slope);
    const double run = std::abs(stride.wanted.x);
    const double fall = std::abs(stride.wanted.y);
    // A fall may be deflected sideways, a run goes up and down slopes, and a push can be as long as the hero.
    const double spare = stride.gait.step + 2 * carry + std::max(own.size().x, own.size().y) + 1;
    const Vec2 reach{run + fall + spare, run * steepest.y / steepest.x + fall + spare};
    return {own.min - reach, own.max + reach};
}

ConvexPiece hero_piece(const Placed& placed) {
    constexpr double least_radius = 0.5;
    const ColliderData& data = placed.collider->data();
    const Transform transform(placed.pose);
    ConvexPiece piece = point_piece(placed.pose.position);
    if (data.form == Form::piece) {
        piece = transformed(data.piece, transform);
    } else if (data.form == Form::polygon && data.assembly->hull.size() <= ConvexPiece::capacity) {
        piece = transformed(hull_piece(data.assembly->hull), transform);
    } else if (data.form != Form::empty) {
        std::array<Vec2, ConvexPiece::capacity> corners;
        for (int i = 0; i < ConvexPiece::capacity; ++i) {
            const Vec2 a = direction(45.0 * i);
            const Vec2 b = direction(45.0 * (i + 1));
            const double along_a = dot(support_point(data, transform, a), a);
            const double along_b = dot(support_point(data, transform, b), b);
            const Vec2 corner = (perpendicular(a) * along_b - perpendicular(b) * along_a) / cross(a, b);
            // Corners that differ only by rounding would make an edge that faces any way.
            corners[i] = Vec2{std::round(corner.x * 1024), std::round(corner.y * 1024)} / 1024;
        }
        piece = hull_piece(corners);
    }
    if (piece.thin()) piece.radius = least_radius;
    return piece;
}

Facing facing_of(Vec2 normal, const Gait& gait) {
    const double flat = direction(gait.slope).x - 1e-9;
    return normal.y <= -flat ? Facing::floor : normal.y >= flat ? Facing::ceiling : Facing::wall;
}

void apply(Stride& stride, const Shift& shift) {
    if (shift.kind != Shift::Kind::cleared) stride.end = shift.to;
    if (shift.presses()) stride.met[static_cast<std::size_t>(shift.facing)] = true;
    stride.shifts.push_back(shift);
}

double reach_along(const ConvexPiece& piece, Vec2 axis) {
    double farthest = dot(piece.points[0], axis);
    for (const Vec2 point : piece.core()) farthest = std::max(farthest, dot(point, axis));
    return farthest + piece.radius;
}

}  // namespace hitlab
