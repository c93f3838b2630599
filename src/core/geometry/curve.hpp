#pragma once

#include <numbers>
#include <span>

#include "hitlab/aabb.hpp"

namespace hitlab {

/// How far, in world pixels, the straight pieces of an ellipse or a Bézier may stray from it. Two such errors stay
/// within the 0.01 px that queries promise.
inline constexpr double curve_tolerance = 0.001;

/// Curves are cut no finer than this share of their length, whatever their size.
inline constexpr double shortest_stretch = 0x1p-22;

/// Whether the cap of an ellipse over a share of a turn is as good as its largest triangle. The radius is the longer
/// one, before scaling.
inline bool is_flat_cap(double radius, double turns, double scale, double tolerance) {
    // The triangle's two short sides each span half of the cap, and a chord over an angle x sags by r x^2 / 8.
    const double angle = turns * std::numbers::pi;
    return radius * angle * angle / 8 * scale <= tolerance || turns <= shortest_stretch;
}

// A Bézier is given by its three or four control points.

Vec2 bezier_point(std::span<const Vec2> controls, double t);

/// A chord over a stretch of length s, in the parameter, strays from the curve by at most this times s squared.
double bezier_sag(std::span<const Vec2> controls);

/// The point of the curve that lies farthest along an axis.
Vec2 bezier_support(std::span<const Vec2> controls, Vec2 axis);

}  // namespace hitlab
