#pragma once

#include "geometry/collider.hpp"

namespace hitlab {

// Simpler shapes around a collider, about the same origin. Each is made once and lives as long as the collider.
// An empty sprite stands for itself.

/// The smallest enclosing circle.
const Collider& circle_around(const Collider& collider);

/// The box of least area, at any angle.
const Collider& box_around(const Collider& collider);

/// The convex hull. Curves are cut finely enough for the scale.
const Collider& hull_around(const Collider& collider, double scale);

}  // namespace hitlab
