#include "core/geometry/collider_data.hpp"
#include "core/geometry/curve.hpp"
#include "core/geometry/hull.hpp"

namespace hitlab {
namespace {

Support local_support(const ColliderData& data, Vec2 axis) {
    switch (data.form) {
        case Form::empty: return {};
        case Form::piece: return {data.piece.points[extreme_vertex(data.piece.core(), axis)], data.piece.radius};
        case Form::polygon:
        case Form::tiles:
        case Form::mask: return {data.assembly->hull[extreme_vertex(data.assembly->hull, axis)]};
        case Form::ellipse: {
            const auto [rx, ry] = data.ellipse();
            const Vec2 on_circle = normalized({axis.x * rx, axis.y * ry});
            return {{on_circle.x * rx, on_circle.y * ry}};
        }
        case Form::bezier: return {bezier_support(data.bezier().points, axis), data.bezier().radius};
        case Form::compound: break;
    }
    axis = normalized(axis);
    Support best;
    double farthest = -std::numeric_limits<double>::infinity();
    for (const Member& member : data.assembly->members) {
        const Support found = support(member.collider.data(), member.transform, axis);
        const double along = dot(found.point, axis) + found.radius;
        if (along <= farthest) continue;
        farthest = along;
        best = found;
    }
    return best;
}

}  // namespace

Support support(const ColliderData& data, const Transform& transform, Vec2 unit_axis) {
    const Support local = local_support(data, transform.local_axis(unit_axis));
    return {transform(local.point), local.radius * transform.scale};
}

Aabb tight_bounds(const ColliderData& data, const Transform& transform) {
    if (data.form == Form::piece) {
        Aabb box;
        for (const Vec2 point : data.piece.core()) box = merged(box, transform(point));
        return grown(box, data.piece.radius * transform.scale);
    }
    const auto extreme = [&](Vec2 axis) { return support_point(data, transform, axis); };
    return {{extreme({-1, 0}).x, extreme({0, -1}).y}, {extreme({1, 0}).x, extreme({0, 1}).y}};
}

Aabb bounds(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    const Transform transform(placed.pose);
    return transform.upright() ? transform(data.box) : tight_bounds(data, transform);
}

Aabb frame_bounds(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    if (const auto* sprite = std::get_if<Sprite>(&data.shape)) {
        const Vec2 half{sprite->mask->width() / 2.0, sprite->mask->height() / 2.0};
        return Transform(placed.pose)(Aabb{-half, half});
    }
    Aabb box = bounds(placed);
    if (data.form != Form::compound) return box;
    for (const Member& member : data.assembly->members) {
        if (!std::holds_alternative<Sprite>(member.collider.shape())) continue;
        box = merged(box, frame_bounds({&member.collider, compose(placed.pose, member.pose)}));
    }
    return box;
}

}  // namespace hitlab
