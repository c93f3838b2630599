#pragma once

#include "hitlab/vec2.hpp"

namespace hitlab {

// Signs (-1, 0 or 1) as real arithmetic would give them. Plain doubles decide unless rounding could have changed the
// sign; then the sum is worked out with no rounding at all.

/// No shorter than the length, and needs no root. For bounds on rounding.
inline double taxi_length(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }

/// cross(b - a, d - c), rounded only at the end.
double exact_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// cross(b - a, d - c) with its true sign and twelve digits, however nearly parallel the two are.
inline double accurate_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const double left = (b.x - a.x) * (d.y - c.y);
    const double right = (b.y - a.y) * (d.x - c.x);
    const bool cancels = std::abs(left - right) < 1e-3 * (std::abs(left) + std::abs(right));
    return cancels ? exact_cross(a, b, c, d) : left - right;
}

/// The sign of cross(b - a, d - c).
inline int cross_sign(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const double left = (b.x - a.x) * (d.y - c.y);
    const double right = (b.y - a.y) * (d.x - c.x);
    const double doubt = 1e-15 * (std::abs(left) + std::abs(right));
    if (left - right > doubt) return 1;
    if (right - left > doubt) return -1;
    const double exact = doubt == 0 ? 0 : exact_cross(a, b, c, d);
    return exact > 0 ? 1 : exact < 0 ? -1 : 0;
}

/// The sign of dot(b - a, d - c).
inline int dot_sign(Vec2 a, Vec2 b, Vec2 c, Vec2 d) { return cross_sign(a, b, perpendicular(c), perpendicular(d)); }

/// Positive when a, b, c turn clockwise on screen: c is then on the inner side of a clockwise ring's edge from a to b.
inline int orientation(Vec2 a, Vec2 b, Vec2 c) { return cross_sign(a, b, a, c); }

/// A length given as a sum, which adding up would round.
struct Reach {
    double first = 0;
    double second = 0;
};

/// The way from one point to another that has then made a move, which working out would round.
struct ExactVector {
    Vec2 from;
    Vec2 to;
    Vec2 move;
};

/// The sign of cross(b - a, way).
int cross_sign(Vec2 a, Vec2 b, const ExactVector& way);

/// The sign of dot(b - a, way).
inline int dot_sign(Vec2 a, Vec2 b, const ExactVector& way) {
    return -cross_sign(perpendicular(a), perpendicular(b), way);
}

/// The sign of how far the way leads to either side of the direction from a to b, less the reach. a is not b.
int compare_offset(Vec2 a, Vec2 b, const ExactVector& way, Reach reach);

/// The sign of the distance between the points, less the reach. The second point first makes the move.
int compare_distance(Vec2 a, Vec2 b, Reach reach, Vec2 move = {});

/// The sign of the point's distance from the line through two different points, less the reach.
inline int compare_line_distance(Vec2 point, Vec2 from, Vec2 to, Reach reach) {
    return compare_offset(from, to, {from, point}, reach);
}

/// The sign of the point's distance from the segment, less the reach. The point first makes the move.
int compare_segment_distance(Vec2 point, Vec2 from, Vec2 to, Reach reach, Vec2 move = {});

}  // namespace hitlab
