#pragma once

#include <array>
#include <vector>

#include "hitlab/aabb.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

/// A rectangle of a mask within one column of its words, shrunk to fit the solid pixels in it.
struct Patch {
    int left = 0;
    int top = 0;
    int right = 0;   ///< not included
    int bottom = 0;  ///< not included
    bool full = false;

    [[nodiscard]] bool empty() const { return left >= right; }
};

Patch shrink_to_solid(const Mask& mask, Patch patch);

/// Cuts across the longer side of a patch that has been shrunk, and shrinks both parts.
std::array<Patch, 2> halves_of(const Mask& mask, const Patch& patch);

/// The patches of the mask's 64 by 64 tiles, but for the empty ones.
std::vector<Patch> solid_tiles(const Mask& mask);

/// About the centre of the mask.
inline Aabb patch_bounds(const Mask& mask, const Patch& patch) {
    const Vec2 center{mask.width() / 2.0, mask.height() / 2.0};
    return {Vec2{1.0 * patch.left, 1.0 * patch.top} - center, Vec2{1.0 * patch.right, 1.0 * patch.bottom} - center};
}

/// The convex hull of the solid pixels, about the centre of the mask.
Ring mask_hull(const Mask& mask);

}  // namespace hitlab
