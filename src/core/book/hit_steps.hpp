#pragma once

// The tests that say yes or no. hit_recipes.cpp has their names and their usual mistakes.

#include "core/book/recipe.hpp"

namespace hitlab::book {

using Work = Answer(const Case&, Working&);

/// How near a point must be to another, or to a segment.
inline constexpr double slack = 0.001;

Work point_point, point_segment, point_circle, point_rect, point_polygon;
Work segment_segment, segment_circle, segment_rect, segment_polygon;
Work circle_circle, circle_rect, circle_polygon;
Work rect_rect, rect_polygon, polygon_polygon;

}  // namespace hitlab::book
