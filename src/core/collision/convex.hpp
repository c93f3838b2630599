#pragma once

#include "core/collision/pair.hpp"

namespace hitlab {

// The two classic tests for convex shapes with any number of vertices. They work in plain doubles, and leave a call
// that is too close for those to the exact test. Each exists for the two tracers of tracer.hpp.

/// For shapes from `hull_around` or `box_around`.
template <class Tracer>
Relation relate_by_axes(const Pair& pair, Tracer& trace);

/// For the same. With a recorder it goes on to EPA.
template <class Tracer>
Relation relate_by_gjk(const Pair& pair, Tracer& trace);

/// GJK and EPA, for any convex shapes that meet, curved ones included. The result has no contacts.
Penetration shortest_move(const Pair& pair);

/// The vertices of a shape from `hull_around` or `box_around`, about its origin.
inline std::span<const Vec2> ring_of(const ColliderData& data) {
    return data.form == Form::piece ? data.piece.core() : data.assembly->hull;
}

/// What rounding may have done to a distance between the two.
inline double doubt(const Pair& pair) { return 1e-12 * pair.magnitude() + 1e-60; }

/// The sum of the radii around two convex cores.
inline double radii(const Pair& pair) {
    return support(*pair.a, pair.a_transform, {1, 0}).radius + support(*pair.b, pair.b_transform, {1, 0}).radius;
}

}  // namespace hitlab
