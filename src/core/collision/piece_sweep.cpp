// Whether two pieces that move in a straight line meet within one tick.
#include <algorithm>

#include "core/collision/pieces.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

ConvexPiece with_radius(ConvexPiece piece, double radius) {
    piece.radius = radius;
    return piece;
}

bool within_tick(const std::optional<ToiInterval>& found) { return found && found->enter <= 1 && found->exit >= 0; }

/// The closest relation that pieces with a radius reach after the start. Unless their cores meet, they are nearest
/// at the end of the way, or as a corner of one passes a corner of the other.
Relation relate_on_the_way(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) {
    Relation closest = relate_rims(a, b, velocity);
    if (closest == Relation::overlapping) return closest;
    for (const Vec2 on_a : a.core()) {
        for (const Vec2 on_b : b.core()) {
            if (dot_sign({}, velocity, on_b, on_a) <= 0 || dot_sign({}, velocity, {on_a, on_b, velocity}) <= 0)
                continue;
            const int sign = compare_offset({}, velocity, {on_b, on_a}, {a.radius, b.radius});
            if (sign < 0) return Relation::overlapping;
            if (sign == 0) closest = Relation::touching;
        }
    }
    const bool cores_meet =
        a.count + b.count > 2 && within_tick(toi_interval(with_radius(a, 0), with_radius(b, 0), velocity));
    return cores_meet ? Relation::overlapping : closest;
}

/// For pieces with a radius that are known to meet. Where plain doubles have them pass by, they are made thicker.
ToiInterval estimate_contact(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) {
    std::optional<ToiInterval> found = toi_interval(a, b, velocity);
    double extra = 0x1p-53 * (taxi_length(a.points[0] - b.points[0]) + a.radius + b.radius);
    for (int tries = 0; !found && tries < 64; ++tries, extra *= 2) {
        found = toi_interval(with_radius(a, a.radius + extra), b, velocity);
    }
    return found.value_or(ToiInterval{0, 0, normalized(-velocity), normalized(velocity)});
}

/// Narrows some times to those at which `other`, moving at the velocity, is within the margin of each edge's inner
/// side. Returns whether any are left.
bool cut_by_edges(const ConvexPiece& piece, const ConvexPiece& other, Vec2 velocity, double margin, double& enter,
                  double& exit) {
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        const Vec2 edge = piece.edge(i);
        double height = -unbounded;
        for (const Vec2 corner : other.core()) height = std::max(height, cross(edge, corner - piece.points[i]));
        height += margin * taxi_length(edge);
        const double rate = cross(edge, velocity);
        const bool starts_outside = height + rate * enter < 0;
        const bool ends_outside = height + rate * exit < 0;
        if (starts_outside && ends_outside) return false;
        if (starts_outside) enter = -height / rate;
        if (ends_outside) exit = -height / rate;
    }
    return true;
}

}  // namespace

std::optional<ToiInterval> contact_in_tick(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) {
    std::optional<ToiInterval> found;
    if (a.radius > 0 || b.radius > 0) {
        const Relation closest = relate_on_the_way(a, b, velocity);
        if (closest == Relation::apart) return std::nullopt;
        found = estimate_contact(a, b, velocity);
        found->grazes = closest == Relation::touching;
    } else {
        found = toi_interval(a, b, velocity);
        if (!found || !within_tick(found)) return std::nullopt;
        found->grazes |= !found->instant && (found->enter == 1 || found->exit == 0);
    }
    for (double* time : {&found->enter, &found->exit}) *time = *time > 0 ? std::min(*time, 1.0) : 0;
    return found;
}

double earliest_contact(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity, double margin) {
    if (a.radius > 0 || b.radius > 0) {
        const std::optional<ToiInterval> found = toi_interval(with_radius(a, a.radius + margin), b, velocity);
        return found && found->exit >= 0 ? found->enter : unbounded;
    }
    double enter = 0;
    double exit = 1;
    const bool meet =
        cut_by_edges(a, b, velocity, margin, enter, exit) && cut_by_edges(b, a, -velocity, margin, enter, exit);
    return meet ? enter : unbounded;
}

}  // namespace hitlab
