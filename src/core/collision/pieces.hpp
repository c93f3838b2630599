#pragma once

#include <limits>
#include <optional>
#include <span>

#include "core/geometry/piece.hpp"
#include "hitlab/query.hpp"

namespace hitlab {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

// The kernels: every query ends in one of these, on two convex pieces.

/// Exact for the pieces as given.
Relation relate(const ConvexPiece& a, const ConvexPiece& b);

/// The same for pieces with a radius, once b has made a move. It takes their cores to be apart there.
Relation relate_rims(const ConvexPiece& a, const ConvexPiece& b, Vec2 move);

/// In plain doubles. Zero, at a common point, when they meet.
Gap gap(const ConvexPiece& a, const ConvexPiece& b);

/// The shortest move of b that leaves the pieces just touching. The depth is below zero when they are apart.
/// It has no contacts.
Penetration shortest_move(const ConvexPiece& a, const ConvexPiece& b);

/// Where overlapping pieces press on each other, given the normal of their shortest move.
Contacts contacts(const ConvexPiece& a, const ConvexPiece& b, Vec2 normal);

/// The stretch of a straight path, without beginning or end, that lies in a convex shape.
struct ToiInterval {
    double enter = 0;
    double exit = 0;
    Vec2 enter_normal;  ///< unit, out of the shape
    Vec2 exit_normal;
    std::optional<Vec2> corner_normal;  ///< the other side's, when it enters by a sharp corner
    bool grazes = false;                ///< it misses the interior
    bool instant = false;               ///< the shape has no thickness, so the path is inside only as it enters
};

/// When b, moving at a velocity that is not zero, is in contact with a. The normals point from a towards b.
/// For pieces without a radius it is exact whether there is one, whether it grazes, and how its times compare with 0
/// and 1.
std::optional<ToiInterval> toi_interval(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity);

/// The same cut to the times from 0 to 1, for pieces that do not overlap at the start. It grazes unless they overlap
/// within those times. Exact, but for the times themselves and a touch at the very start.
std::optional<ToiInterval> contact_in_tick(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity);

/// A quick bound in plain doubles: no time from 0 to 1 that is before this one has the pieces within the margin of
/// each other. Above 1 when none has.
double earliest_contact(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity, double margin);

/// The path `from + t * velocity` through the points within `radius` of a convex ring.
std::optional<ToiInterval> toi_interval(std::span<const Vec2> ring, double radius, Vec2 from, Vec2 velocity);

/// The ring around all points of a less all points of b. `result` must hold as many as both. Returns its size.
/// `edges`, unless empty, gets the edge after each corner, with all the digits that it has in a or b.
std::size_t minkowski_difference(std::span<const Vec2> a, std::span<const Vec2> b, std::span<Vec2> result,
                                 std::span<Vec2> edges = {});

}  // namespace hitlab
