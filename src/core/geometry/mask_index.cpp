#include "core/geometry/mask_index.hpp"

#include <algorithm>

#include "core/geometry/bit_rows.hpp"
#include "core/geometry/hull.hpp"

namespace hitlab {

Patch shrink_to_solid(const Mask& mask, Patch patch) {
    const int column = patch.left / 64;
    const std::uint64_t window = low_bits(patch.right - patch.left) << (patch.left % 64);
    const auto row = [&](int y) { return mask.row(y)[column] & window; };
    while (patch.top < patch.bottom && row(patch.top) == 0) ++patch.top;
    if (patch.top == patch.bottom) return {};
    while (row(patch.bottom - 1) == 0) --patch.bottom;

    std::uint64_t any = 0;
    std::uint64_t all = window;
    for (int y = patch.top; y < patch.bottom; ++y) {
        any |= row(y);
        all &= row(y);
    }
    patch.left = column * 64 + std::countr_zero(any);
    patch.right = column * 64 + 64 - std::countl_zero(any);
    patch.full = all == low_bits(patch.right - patch.left) << (patch.left % 64);
    return patch;
}

std::array<Patch, 2> halves_of(const Mask& mask, const Patch& patch) {
    Patch first = patch;
    Patch second = patch;
    if (patch.right - patch.left > patch.bottom - patch.top) {
        first.right = second.left = (patch.left + patch.right) / 2;
    } else {
        first.bottom = second.top = (patch.top + patch.bottom) / 2;
    }
    return {shrink_to_solid(mask, first), shrink_to_solid(mask, second)};
}

std::vector<Patch> solid_tiles(const Mask& mask) {
    std::vector<Patch> tiles;
    for (int y = 0; y < mask.height(); y += 64) {
        for (int x = 0; x < mask.width(); x += 64) {
            const Patch tile =
                shrink_to_solid(mask, {x, y, std::min(x + 64, mask.width()), std::min(y + 64, mask.height())});
            if (!tile.empty()) tiles.push_back(tile);
        }
    }
    return tiles;
}

Ring mask_hull(const Mask& mask) {
    std::vector<Vec2> corners;
    for (int y = 0; y < mask.height(); ++y) {
        const auto [left, right] = row_extent(mask.row(y));
        if (left == right) continue;
        const Aabb box = patch_bounds(mask, {left, y, right, y + 1});
        corners.insert(corners.end(), {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
    }
    return convex_hull(std::move(corners));
}

}  // namespace hitlab
