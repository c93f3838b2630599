#include "gui/model/handles.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace hitlab {
namespace {

using Kind = Handle::Kind;

/// Dragging never makes a size vanish, which would be no shape.
constexpr double least_size = 0.5;

Ring& ring_of(Polygon& polygon, std::size_t ring) { return ring == 0 ? polygon.points : polygon.holes[ring - 1]; }

/// Beside a line, where its radius is dragged.
Handle radius_handle(Vec2 on_line, Vec2 along, double radius) {
    return {Kind::radius, on_line + perpendicular(normalized(along)) * radius};
}

double distance_aside(Vec2 on_line, Vec2 along, Vec2 point) { return cross(normalized(along), point - on_line); }

/// To a hundredth, which keeps scene files and links short.
double tidy(double size, double least = least_size) { return std::max(std::round(size * 100) / 100, least); }

/// `to` is in the shape's own coordinates.
Shape reshaped(Shape shape, const Handle& handle, Vec2 to) {
    const bool is_radius = handle.kind == Kind::radius;
    std::visit(Overloaded{
                   [](Point&) {},
                   [](Sprite&) {},
                   [](Tiles&) {},
                   [&](Circle& it) { it.radius = tidy(length(to)); },
                   [&](Box& it) {
                       it = {tidy(2 * std::abs(to.x)), tidy(2 * std::abs(to.y))};
                   },
                   [&](Ellipse& it) {
                       if (handle.index == 0) it.rx = tidy(std::abs(to.x));
                       if (handle.index == 1) it.ry = tidy(std::abs(to.y));
                   },
                   [&](Segment& it) { (handle.index == 0 ? it.a : it.b) = to; },
                   [&](Capsule& it) {
                       if (is_radius) it.radius = tidy(std::abs(distance_aside(it.a, it.b - it.a, to)));
                       if (!is_radius) (handle.index == 0 ? it.a : it.b) = to;
                   },
                   [&](Polygon& it) {
                       Ring& points = ring_of(it, handle.ring);
                       const auto place = points.begin() + static_cast<std::ptrdiff_t>(handle.index);
                       if (handle.kind == Kind::vertex) *place = to;
                       if (handle.kind == Kind::edge) points.insert(place + 1, to);
                   },
                   [&](Bezier& it) {
                       if (is_radius)
                           it.radius = tidy(distance_aside(it.points[0], it.points[1] - it.points[0], to), 0);
                       if (!is_radius) it.points[handle.index] = to;
                   },
                   [&](Compound& it) { it.parts[handle.index].pose.position = to; },
               },
               shape);
    return shape;
}

}  // namespace

const Ring& ring_of(const Polygon& polygon, std::size_t ring) {
    return ring == 0 ? polygon.points : polygon.holes[ring - 1];
}

std::vector<Handle> handles_of(const Part& part, double least_edge) {
    std::vector<Handle> handles;
    const auto add_vertices = [&](const Ring& points, std::size_t ring = 0) {
        for (std::size_t i = 0; i < points.size(); ++i) handles.push_back({Kind::vertex, points[i], i, ring});
    };
    std::visit(Overloaded{
                   [](const Point&) {},
                   [](const Sprite&) {},
                   [](const Tiles&) {},
                   [&](const Circle& it) {
                       handles = {{Kind::radius, {0, it.radius}}};
                   },
                   [&](const Box& it) {
                       for (const Vec2 side : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
                           handles.push_back({Kind::size, {side.x * it.width / 2, side.y * it.height / 2}});
                       }
                   },
                   [&](const Ellipse& it) {
                       handles = {{Kind::size, {-it.rx, 0}, 0}, {Kind::size, {0, it.ry}, 1}};
                   },
                   [&](const Segment& it) {
                       add_vertices({it.a, it.b});
                   },
                   [&](const Capsule& it) {
                       add_vertices({it.a, it.b});
                       handles.push_back(radius_handle(lerp(it.a, it.b, 0.5), it.b - it.a, it.radius));
                   },
                   [&](const Polygon& it) {
                       for (std::size_t ring = 0; ring <= it.holes.size(); ++ring)
                           add_vertices(ring_of(it, ring), ring);
                       for (std::size_t i = 0, vertices = handles.size(); i < vertices; ++i) {
                           const Handle from = handles[i];
                           const Ring& points = ring_of(it, from.ring);
                           const Vec2 middle = lerp(from.at, points[(from.index + 1) % points.size()], 0.5);
                           if (2 * length(middle - from.at) * part.pose.scale < least_edge) continue;
                           handles.push_back({Kind::edge, middle, from.index, from.ring});
                       }
                   },
                   [&](const Bezier& it) {
                       add_vertices(it.points);
                       if (it.radius > 0)
                           handles.push_back(radius_handle(it.points[0], it.points[1] - it.points[0], it.radius));
                   },
                   [&](const Compound& it) {
                       for (std::size_t i = 0; i < it.parts.size(); ++i) {
                           handles.push_back({Kind::part, it.parts[i].pose.position, i});
                       }
                   },
               },
               part.shape);
    for (Handle& handle : handles) handle.at = to_world(part.pose, handle.at);
    return handles;
}

std::optional<std::size_t> nearest_handle(std::span<const Handle> handles, Vec2 point, double reach) {
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (length(handles[i].at - point) >= reach) continue;
        reach = length(handles[i].at - point);
        nearest = i;
    }
    return nearest;
}

Vec2 rounded_to(Vec2 point, double step) {
    return step > 0 ? Vec2{std::round(point.x / step) * step + 0.0, std::round(point.y / step) * step + 0.0} : point;
}

Part HandleEditor::dragged(Vec2 to) const {
    assert(handle.kind <= Kind::part);
    Pose pose = part.pose;
    const Vec2 arm = to - pose.position;
    const Vec2 arm_before = handle.at - pose.position;
    const Vec2 local = rounded_to(to_local(pose, to), grid);
    if (handle.kind == Kind::move) {
        pose.position += to - handle.at;
    } else if (handle.kind == Kind::turn) {
        const double degrees = pose.angle + angle_of(arm) - angle_of(arm_before);
        const double eighth = 45 * std::round(degrees / 45);
        pose.angle = std::remainder(std::abs(degrees - eighth) < magnet ? eighth : std::round(degrees), 360) + 0.0;
    } else if (handle.kind == Kind::scale) {
        pose.scale = tidy(pose.scale * dot(arm, arm_before) / std::max(length_squared(arm_before), 1e-9), 0.05);
    } else if (const auto* box = std::get_if<Box>(&part.shape); box != nullptr && !centred) {
        const Vec2 held = to_local(pose, handle.at);
        const Vec2 corner{std::copysign(box->width / 2, held.x), std::copysign(box->height / 2, held.y)};
        const auto side = [](double end, double from) {
            return std::copysign(std::max((end + from) * std::copysign(1.0, from), 1.0), from);
        };
        const Vec2 diagonal{side(local.x, corner.x), side(local.y, corner.y)};
        pose.position = to_world(pose, diagonal / 2 - corner);
        return {Box{std::abs(diagonal.x), std::abs(diagonal.y)}, pose};
    } else {
        return {reshaped(part.shape, handle, local), pose};
    }
    return {part.shape, pose};
}

std::optional<Part> HandleEditor::without_vertex() const {
    Part fewer = part;
    auto* polygon = std::get_if<Polygon>(&fewer.shape);
    if (polygon == nullptr || handle.kind != Kind::vertex) return {};
    Ring& points = ring_of(*polygon, handle.ring);
    if (points.size() > 3) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.index));
    } else if (handle.ring > 0) {
        polygon->holes.erase(polygon->holes.begin() + static_cast<std::ptrdiff_t>(handle.ring - 1));
    } else {
        return {};
    }
    return fewer;
}

}  // namespace hitlab
