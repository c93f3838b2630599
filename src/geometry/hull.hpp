#pragma once

#include <span>
#include <vector>

#include "geometry/shape.hpp"

namespace hitlab {

/// Clockwise on screen, without repeated or collinear vertices: one or two points when that is all there is.
Ring convex_hull(std::vector<Vec2> points);

struct Disc {
    Vec2 center;
    double radius = 0;
};

/// The smallest circle around one or more points.
Disc enclosing_circle(std::span<const Vec2> points);

struct TurnedBox {
    Vec2 center;
    Vec2 size;
    double angle = 0;
};

/// The box of least area around a convex hull.
TurnedBox enclosing_box(std::span<const Vec2> hull);

}  // namespace hitlab
