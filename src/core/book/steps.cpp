#include "core/book/steps.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/format.hpp"

namespace hitlab::book {

std::string say(std::string_view pattern, std::initializer_list<double> numbers) {
    std::string text(pattern);
    for (const double value : numbers) text.replace(text.find("{}"), 2, num(value));
    return text;
}

double share_along(const Segment& segment, Vec2 point) {
    const Vec2 way = segment.b - segment.a;
    return way == Vec2{} ? 0 : dot(point - segment.a, way) / length_squared(way);
}

Vec2 closest_on(const Segment& segment, Vec2 point) {
    return lerp(segment.a, segment.b, std::clamp(share_along(segment, point), 0.0, 1.0));
}

Vec2 closest_in(const Aabb& box, Vec2 point) {
    return {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
}

int side_of(const Segment& segment, Vec2 point) {
    const double turn = cross(segment.b - segment.a, point - segment.a);
    return int{turn > 0} - int{turn < 0};
}

bool segments_meet(const Segment& a, const Segment& b) {
    return side_of(a, b.a) * side_of(a, b.b) <= 0 && side_of(b, a.a) * side_of(b, a.b) <= 0 &&
           meet(merged({a.a, a.a}, a.b), merged({b.a, b.a}, b.b));
}

bool segment_meets_box(const Segment& segment, const Aabb& box) {
    const Vec2 way = segment.b - segment.a;
    return meet(merged({segment.a, segment.a}, segment.b), box) &&
           std::abs(cross(way, box.center() - segment.a)) <=
               (std::abs(way.x) * box.size().y + std::abs(way.y) * box.size().x) / 2;
}

std::vector<Vec2> crossings_from(Vec2 point, const GameShape& polygon) {
    std::vector<Vec2> crossings;
    for (const auto& [from, to] : edges_of(polygon)) {
        if ((from.y > point.y) == (to.y > point.y)) continue;
        const Vec2 crossing{from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x), point.y};
        if (crossing.x > point.x) crossings.insert(std::ranges::lower_bound(crossings, crossing, precedes), crossing);
    }
    return crossings;
}

void draw_shape(Diagram& diagram, const GameShape& shape, Tone tone, Weight weight) {
    if (shape.kind == Kind::circle) return diagram.circle({spot(shape), radius(shape)}, tone, weight);
    if (shape.kind == Kind::segment) return diagram.line(shape.points[0], shape.points[1], tone, weight);
    diagram.ring(corners_of(shape), tone, weight);
}

void draw_endless(Diagram& diagram, const Segment& segment, Vec2 point, Tone tone) {
    const double share = share_along(segment, point);
    diagram.line(lerp(segment.a, segment.b, std::min(share, 0.0) - 0.25),
                 lerp(segment.a, segment.b, std::max(share, 1.0) + 0.25), tone, Weight::dashed);
}

void draw_distance(Diagram& diagram, Vec2 from, Vec2 to, Tone tone) {
    if (from == to) return;
    diagram.line(from, to, tone, Weight::bold);
    const Vec2 side = normalized(perpendicular(to - from));
    diagram.label(lerp(from, to, 0.5), num(length(to - from)), tone, side.y > 0 ? -side : side);
}

void draw_crossing(Diagram& diagram, const Segment& a, const Segment& b) {
    const double slant = cross(a.b - a.a, b.b - b.a);
    if (slant != 0) diagram.dot(lerp(a.a, a.b, cross(b.a - a.a, b.b - b.a) / slant), Tone::yes);
}

Vec2 clamp_centre(Working& working, Vec2 centre, const Aabb& box) {
    const Vec2 closest = closest_in(box, centre);
    const Vec2 halfway{closest.x, centre.y};
    working.diagram.dot(centre, Tone::no);
    working.diagram.line(centre, halfway, Tone::faint, Weight::dashed);
    working.note(
        "closest x", say("clamp({}, {}, {}) = {}", {centre.x, box.min.x, box.max.x, closest.x}),
        say("Clamp the centre’s x, {}: hold it between the rectangle’s left and right, {} and {}. That gives {}.",
            {centre.x, box.min.x, box.max.x, closest.x}));
    working.diagram.line(halfway, closest, Tone::faint, Weight::dashed);
    working.diagram.dot(closest, Tone::focus);
    working.diagram.label(closest, "closest", Tone::focus, normalized(closest - centre, {0, 1}));
    working.note("closest y", say("clamp({}, {}, {}) = {}", {centre.y, box.min.y, box.max.y, closest.y}),
                 say("Clamp its y, {}, between the top and the bottom, {} and {}. No point of the rectangle is closer "
                     "to the centre than ({}, {}).",
                     {centre.y, box.min.y, box.max.y, closest.x, closest.y}));
    return closest;
}

}  // namespace hitlab::book
