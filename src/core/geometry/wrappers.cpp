#include "core/geometry/wrappers.hpp"

#include <algorithm>

#include "core/geometry/collider_data.hpp"
#include "core/geometry/hull.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// How far, in world pixels, a hull may fall short of a curve.
constexpr double hull_tolerance = 0.004;

const Wrappers& wrappers_of(const ColliderData& data) {
    return data.wrappers.get([] { return Wrappers{}; });
}

double level_tolerance(const ColliderData& data, int level) {
    return length(data.box.size()) / static_cast<double>(64 << 2 * level);
}

void add_rim(const ColliderData& data, Vec2 from, Vec2 to, double tolerance, int depth, Ring& rim) {
    if (from == to || depth == 0) return;
    const Vec2 outward = normalized(perpendicular(from - to));
    const Vec2 farthest = support_point(data, {}, outward);
    if (dot(farthest - from, outward) <= tolerance) return;
    rim.push_back(farthest);
    add_rim(data, from, farthest, tolerance, depth - 1, rim);
    add_rim(data, farthest, to, tolerance, depth - 1, rim);
}

/// Points of the shape whose convex hull is that of the shape, but for its curves.
Ring rim_points(const ColliderData& data, int level) {
    if (data.form == Form::polygon || data.form == Form::mask || data.form == Form::tiles) return data.assembly->hull;
    if (data.form == Form::piece && data.piece.radius == 0) return {data.piece.core().begin(), data.piece.core().end()};
    Ring rim;
    if (data.form == Form::compound && !data.curved) {
        for (const Member& member : data.assembly->members) {
            for (const Vec2 point : rim_points(member.collider.data(), level)) rim.push_back(member.transform(point));
        }
        return rim;
    }
    for (int quarter = 0; quarter < 4; ++quarter) rim.push_back(support_point(data, {}, direction(90.0 * quarter)));
    for (std::size_t i = 0; i < 4; ++i) add_rim(data, rim[i], rim[(i + 1) % 4], level_tolerance(data, level), 20, rim);
    return rim;
}

/// Only a compound whose parts reach past the largest coordinates can be refused; it gets the largest circle.
Collider checked(Shape shape) {
    const Result<Collider> made = make_collider(std::move(shape));
    return made ? *made : *make_collider(Circle{1e15});
}

Collider convex_collider(Ring points) {
    Ring hull = convex_hull(std::move(points));
    return hull.size() < 3 ? checked(Segment{hull.front(), hull.back()}) : checked(Polygon{std::move(hull)});
}

Disc smallest_disc(const ColliderData& data) {
    if (data.form == Form::ellipse) return {{}, std::max(data.ellipse().rx, data.ellipse().ry)};
    if (data.form == Form::piece) {
        const Disc core = enclosing_circle(data.piece.core());
        return {core.center, core.radius + data.piece.radius};
    }
    Ring rim = rim_points(data, 6);
    Disc disc = enclosing_circle(rim);
    // On curves, the few points that hold the circle are moved on to where the shape is farthest from its centre.
    for (int round = 0; data.curved && round < 12; ++round) {
        std::erase_if(rim, [&](Vec2 point) { return length(point - disc.center) < disc.radius * (1 - 1e-3); });
        const std::size_t known = rim.size();
        for (std::size_t i = 0; i < known && rim.size() < known + 8; ++i) {
            if (length(rim[i] - disc.center) < disc.radius * (1 - 1e-12)) continue;
            const Vec2 outward = normalized(rim[i] - disc.center);
            const Support found = support(data, {}, outward);
            rim.push_back(found.point + normalized(found.point - disc.center, outward) * found.radius);
        }
        disc = enclosing_circle(rim);
    }
    return disc;
}

bool is_rectangle(const ConvexPiece& piece) {
    const auto square = [&](int i) {
        return dot_sign(piece.points[i], piece.points[i + 1], piece.points[i], piece.points[piece.previous(i)]) == 0;
    };
    return piece.count == 4 && piece.radius == 0 && square(0) && square(1) && square(2);
}

Collider smallest_box(const ColliderData& data) {
    double angle = 0;
    if (data.form != Form::ellipse) {
        angle =
            (data.form == Form::piece ? enclosing_box(data.piece.core()) : enclosing_box(rim_points(data, 7))).angle;
    }
    const ConvexPiece upright = box_piece(tight_bounds(data, Transform(Pose{{}, -angle})));
    Ring corners;
    for (const Vec2 corner : upright.core()) corners.push_back(rotated(corner, direction(angle)));
    return convex_collider(std::move(corners));
}

}  // namespace

Placed circle_around(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    if (data.form == Form::empty || (data.form == Form::piece && data.piece.count == 1)) return placed;
    const Collider& made = wrappers_of(data).circle.get([&] {
        const Disc disc = smallest_disc(data);
        return checked(Capsule{disc.center, disc.center, disc.radius});
    });
    return {&made, placed.pose};
}

Placed box_around(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    if (data.form == Form::empty || std::holds_alternative<Box>(data.shape)) return placed;
    if (data.form == Form::piece && (data.piece.thin() || is_rectangle(data.piece))) return placed;
    const Collider& made = wrappers_of(data).turned_box.get([&] { return smallest_box(data); });
    return {&made, placed.pose};
}

Placed hull_around(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    if (data.form == Form::empty || data.form == Form::piece) return placed;
    if (data.form == Form::polygon && data.convex) return placed;
    int level = 0;
    while (data.curved && level + 1 < Wrappers::hull_levels &&
           level_tolerance(data, level) * placed.pose.scale > hull_tolerance) {
        ++level;
    }
    const Collider& made = wrappers_of(data).hulls[level].get([&] { return convex_collider(rim_points(data, level)); });
    return {&made, placed.pose};
}

}  // namespace hitlab
