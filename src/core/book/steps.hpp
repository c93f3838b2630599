#pragma once

// What the recipes have in common.

#include <initializer_list>

#include "core/book/recipe.hpp"

namespace hitlab::book {

std::span<const Recipe> hit_recipes();
std::span<const Recipe> push_recipes();
std::span<const Recipe> sweep_recipes();

/// Each "{}" becomes the next number.
std::string say(std::string_view pattern, std::initializer_list<double> numbers);

inline Vec2 spot(const GameShape& shape) { return shape.points[0]; }
inline double radius(const GameShape& circle) { return circle.size.x; }
inline Segment line_of(const GameShape& segment) { return {segment.points[0], segment.points[1]}; }
inline Tone tone_of(bool holds) { return holds ? Tone::yes : Tone::no; }

/// Where a point is along a segment's endless line: 0 at one end and 1 at the other.
double share_along(const Segment& segment, Vec2 point);
Vec2 closest_on(const Segment& segment, Vec2 point);
Vec2 closest_in(const Aabb& box, Vec2 point);
/// 1 on one side of the segment's line, -1 on the other, and 0 on it.
int side_of(const Segment& segment, Vec2 point);
bool segments_meet(const Segment& a, const Segment& b);
bool segment_meets_box(const Segment& segment, const Aabb& box);
/// Where a ray from the point to the right crosses the polygon's edges, from left to right.
std::vector<Vec2> crossings_from(Vec2 point, const GameShape& polygon);
inline bool is_inside(Vec2 point, const GameShape& polygon) { return crossings_from(point, polygon).size() % 2 == 1; }

void draw_shape(Diagram& diagram, const GameShape& shape, Tone tone, Weight weight);
/// The segment's line, on past both ends and as far as it takes to pass the point.
void draw_endless(Diagram& diagram, const Segment& segment, Vec2 point, Tone tone = Tone::faint);
/// A line with its length beside it.
void draw_distance(Diagram& diagram, Vec2 from, Vec2 to, Tone tone);
/// Where two segments that meet do so, unless they lie along each other.
void draw_crossing(Diagram& diagram, const Segment& a, const Segment& b);

/// The step that finds the point of a rectangle that is closest to a circle's centre.
Vec2 clamp_centre(Working& working, Vec2 centre, const Aabb& box);

}  // namespace hitlab::book
