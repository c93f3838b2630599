#pragma once

#include <optional>

#include "core/geometry/collider_data.hpp"
#include "core/geometry/tiles.hpp"

namespace hitlab {

/// Checks a grid, and prepares each kind of tile once, however many cells have it.
std::optional<Error> prepare_tiles(const TileGrid& grid, ColliderData& data);

/// Around all that is solid in those cells of a prepared grid.
inline Aabb tile_bounds(const ColliderData& data, const Patch& cells) {
    const Aabb& each = data.assembly->tile_box;
    return {data.grid().corner(cells.left, cells.top) + each.min,
            data.grid().corner(cells.right - 1, cells.bottom - 1) + each.max};
}

}  // namespace hitlab
