// The tests that say yes or no, each with the mistake that people make in it.
#include <algorithm>
#include <cmath>

#include "core/book/hit_steps.hpp"
#include "core/book/steps.hpp"

namespace hitlab::book {
namespace {

Answer without_abs(const Case& asked, Diagram& diagram) {
    const Vec2 offset = spot(asked.a) - spot(asked.b);
    diagram.line(spot(asked.a), {spot(asked.b).x, spot(asked.a).y}, Tone::focus, Weight::dashed);
    diagram.line({spot(asked.b).x, spot(asked.a).y}, spot(asked.b), Tone::focus, Weight::dashed);
    return {offset.x <= slack && offset.y <= slack};
}

bool near_endless_line(const Segment& segment, Vec2 point, double reach, Diagram& diagram) {
    const Vec2 foot = lerp(segment.a, segment.b, share_along(segment, point));
    draw_endless(diagram, segment, point, Tone::focus);
    diagram.line(point, foot, Tone::focus);
    return length(foot - point) <= reach;
}

Answer point_on_line(const Case& asked, Diagram& diagram) {
    return {near_endless_line(line_of(asked.b), spot(asked.a), slack, diagram)};
}

Answer circle_on_line(const Case& asked, Diagram& diagram) {
    return {near_endless_line(line_of(asked.a), spot(asked.b), radius(asked.b), diagram)};
}

Answer in_reach(Vec2 centre, double square, Vec2 point, Diagram& diagram) {
    diagram.circle({centre, std::sqrt(square)}, Tone::focus, Weight::dashed);
    diagram.dot(point, Tone::focus);
    return {length_squared(point - centre) <= square};
}

Answer radius_unsquared(const Case& asked, Diagram& diagram) {
    return in_reach(spot(asked.b), radius(asked.b), spot(asked.a), diagram);
}

Answer squares_added(const Case& asked, Diagram& diagram) {
    return in_reach(spot(asked.a), length_squared({radius(asked.a), radius(asked.b)}), spot(asked.b), diagram);
}

Answer corner_for_centre(const Case& asked, Diagram& diagram) {
    const Aabb box = shifted(bounds_of(asked.b), asked.b.size / -2);
    diagram.box(box, Tone::focus, Weight::dashed);
    return {contains(box, spot(asked.a))};
}

Answer same_side(const Case& asked, Diagram& diagram) {
    std::array<std::vector<Segment>, 3> by_side;
    for (const Segment& edge : edges_of(asked.b)) by_side[1 + side_of(edge, spot(asked.a))].push_back(edge);
    const std::vector<Segment>& fewer = by_side[by_side[0].size() < by_side[2].size() ? 0 : 2];
    for (const Segment& edge : fewer) draw_endless(diagram, edge, spot(asked.a), Tone::focus);
    return {fewer.empty()};
}

Answer one_line_only(const Case& asked, Diagram& diagram) {
    const Segment a = line_of(asked.a);
    const Segment b = line_of(asked.b);
    draw_endless(diagram, a, lerp(b.a, b.b, 0.5), Tone::focus);
    return {side_of(a, b.a) * side_of(a, b.b) <= 0};
}

Answer edges_only(const Case& asked, Diagram& diagram) {
    const std::vector<Segment> others = edges_of(asked.b);
    bool hit = false;
    for (const Segment& edge : edges_of(asked.a)) {
        for (const Segment& other : others) {
            if (!segments_meet(edge, other)) continue;
            hit = true;
            draw_crossing(diagram, edge, other);
        }
    }
    return {hit};
}

bool has_corner_in(const GameShape& shape, const GameShape& other, Diagram& diagram) {
    const auto is_in = [&](Vec2 corner) {
        diagram.dot(corner, Tone::focus);
        if (other.kind == Kind::circle) return length(corner - spot(other)) <= radius(other);
        return other.kind == Kind::rect ? contains(bounds_of(other), corner) : is_inside(corner, other);
    };
    return std::ranges::count_if(corners_of(shape), is_in) > 0;
}

Answer ends_only(const Case& asked, Diagram& diagram) { return {has_corner_in(asked.a, asked.b, diagram)}; }

Answer corners_only(const Case& asked, Diagram& diagram) {
    const bool of_a = has_corner_in(asked.a, asked.b, diagram);
    return {has_corner_in(asked.b, asked.a, diagram) || of_a};
}

Answer circle_as_square(const Case& asked, Diagram& diagram) {
    diagram.box(bounds_of(asked.a), Tone::focus, Weight::dashed);
    return {meet(bounds_of(asked.a), bounds_of(asked.b))};
}

}  // namespace

std::span<const Recipe> hit_recipes() {
    using enum Kind;
    constexpr Query hit = Query::hit;
    static constexpr std::array<Recipe, 15> all{{
        {"point-point", "Point and point", point, point, hit, point_point,
         "It leaves out abs(). A difference below zero is then always within the slack, however large.", without_abs},
        {"point-segment", "Point and segment", point, segment, hit, point_segment,
         "It forgets to clamp t, so it tests the endless line and not the segment.", point_on_line},
        {"point-circle", "Point and circle", point, circle, hit, point_circle,
         "It squares the distance but not the radius, so it tests a far smaller circle.", radius_unsquared},
        {"point-rect", "Point and rectangle", point, rect, hit, point_rect,
         "It takes the rectangle’s x and y for its centre, though they are its top left corner.", corner_for_centre},
        {"point-polygon", "Point and polygon", point, polygon, hit, point_polygon,
         "It asks whether the point is on the same side of every edge. That works only for polygons without dents.",
         same_side},
        {"segment-segment", "Segment and segment", segment, segment, hit, segment_segment,
         "It asks only whether B reaches across A’s line, as if A had no ends.", one_line_only},
        {"segment-circle", "Segment and circle", segment, circle, hit, segment_circle,
         "It measures from the centre to the endless line, and forgets that the segment ends.", circle_on_line},
        {"segment-rect", "Segment and rectangle", segment, rect, hit, segment_rect,
         "It tests the segment against the four sides. One that lies wholly inside crosses none of them.", edges_only},
        {"segment-polygon", "Segment and polygon", segment, polygon, hit, segment_polygon,
         "It asks only whether an end is inside. A segment can go in and come out again.", ends_only},
        {"circle-circle", "Circle and circle", circle, circle, hit, circle_circle,
         "It squares each radius and then adds them. But a² + b² is less than (a + b)².", squares_added},
        {"circle-rect", "Circle and rectangle", circle, rect, hit, circle_rect,
         "It tests the square around the circle, whose corners stick out.", circle_as_square},
        {"circle-polygon", "Circle and polygon", circle, polygon, hit, circle_polygon,
         "It tests the corners and the centre, but no edges. A circle can dip in between two corners.", corners_only},
        {"rect-rect", "Rectangle and rectangle", rect, rect, hit, rect_rect,
         "It asks whether a corner of one is inside the other. Two that form a cross have no such corner.",
         corners_only},
        {"rect-polygon", "Rectangle and polygon", rect, polygon, hit, rect_polygon,
         "It asks whether a corner of one is inside the other. A shape can pass right through without one.",
         corners_only},
        {"polygon-polygon", "Polygon and polygon", polygon, polygon, hit, polygon_polygon,
         "It only looks for edges that cross. When one polygon is wholly inside the other, none do.", edges_only},
    }};
    return all;
}

}  // namespace hitlab::book
