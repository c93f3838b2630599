#pragma once

#include <optional>

#include "core/collision/pair.hpp"

namespace hitlab {

// The fast path for an ellipse against another or a single piece. An ellipse's pieces make up a convex polygon, whose
// corners can be had without cutting it. Each function gives nothing for other shapes, and for a close call.

std::optional<Relation> relate_ellipses(const Pair& pair);

/// The inner answer is that of a sweep in which b alone moves straight, from where it is apart from a.
std::optional<std::optional<Impact>> sweep_ellipses(const Pair& pair, Vec2 velocity);

/// The gap between two shapes that are apart, and the sides or corners that face each other across it.
struct Clearance {
    double gap = 0;
    Vec2 normal;  ///< from a towards b
    ConvexPiece a;
    ConvexPiece b;
};

/// Once the gap along some normal is found to be over `enough`, that is the answer, and it has no pieces.
std::optional<Clearance> clearance_of_ellipses(const Pair& pair, double enough);

}  // namespace hitlab
