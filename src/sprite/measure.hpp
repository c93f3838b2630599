#pragma once

#include "geometry/shape.hpp"
#include "math/aabb.hpp"

namespace hitlab {

// A hitbox is a part placed relative to its frame's top left. Circles, boxes, capsules, polygons and compounds
// of them have an area here, overlapping or not; other shapes have none.

/// How wrong a hitbox is, in square pixels.
struct FitError {
    double false_area = 0;   ///< in the hitbox but not solid
    double missed_area = 0;  ///< solid but not in the hitbox
    double solid = 0;

    [[nodiscard]] double share(double area) const { return solid > 0 ? area / solid : 0; }
    [[nodiscard]] double wrong() const { return share(false_area + missed_area); }
};

/// Integrated along the true lines and arcs: nothing is sampled.
FitError measure(const Part& hitbox, const Mask& mask);

/// Which cells of a grid laid over `window` have their centres in the hitbox.
Mask rasterize(const Part& hitbox, const Aabb& window, int columns, int rows);

/// The smallest upright box around the hitbox.
Aabb extent(const Part& hitbox);

/// The shapes that make up a hitbox, each with its whole pose; none is a compound.
std::vector<Part> leaves(const Part& hitbox);

/// The corners of a placed box or polygon, the outline clockwise on screen and holes the other way.
/// Empty for other shapes.
Polygon corners_of(const Part& leaf);

}  // namespace hitlab
