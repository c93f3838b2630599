#pragma once

// When two convex pieces come so near that a response is due. Unlike a sweep, this passes over pieces that are in
// contact but come no closer, and it stops while there is still a gap for rounding to fall into.

#include <optional>

#include "core/methods/proxies.hpp"

namespace hitlab {

/// In pixels: pieces that overlap by less than this only touch.
inline constexpr double touch_depth = 1e-7;

/// A body's motion from now on, in a pair's frame.
struct RigidMotion {
    Vec2 pivot;
    Vec2 rate;
    double spin = 0;  ///< degrees a tick
};

struct MovingPiece {
    ConvexPiece piece;
    RigidMotion motion;

    [[nodiscard]] MovingPiece after(double time) const;
};

/// The gap between the projections of two pieces on a unit axis that points from a to b.
double separation_along(const ConvexPiece& a, const ConvexPiece& b, Vec2 axis);

/// The least speed at which spinning pieces must part along the normal to keep a gap while they turn by `angle`
/// radians, or for `span` if that is sooner. It is below zero where they have room to close in.
double least_parting(const MovingPiece& a, const MovingPiece& b, Vec2 normal, double gap, double angle, double span);

/// Pieces that spin are in contact when they might meet within half this many radians.
inline constexpr double least_clear_angle = 0.02;

struct Approach {
    RigidMotion a;
    RigidMotion b;
    double span = 1;  ///< of time
    double skin = 0;  ///< the gap at which to stop
    bool a_responds = true;
    bool b_responds = true;
    std::optional<Vec2> way_out;  ///< for b, of shapes that overlap already
};

/// Whether a contact would keep overlapping shapes from parting, and so is to be ignored.
constexpr bool bars_way_out(Vec2 normal, const std::optional<Vec2>& way_out) {
    return way_out && dot(normal, *way_out) < -1e-9;
}

/// When the first two pieces that would go on to overlap are a skin apart, or at once if they are nearer.
/// It is 0 if the pair's budget runs out.
std::optional<double> first_approach(const Pair& pair, const Approach& approach);

}  // namespace hitlab
