#include "gui/render/tile_cache.hpp"

#include "core/geometry/polygon.hpp"

namespace hitlab {

const DrawnTiles& TileCache::of(const Tiles& tiles) {
    const auto [entry, is_new] = entries_.try_emplace(tiles.grid);
    DrawnTiles& drawn = entry->second;
    if (!is_new) return drawn;
    const TileGrid& grid = *tiles.grid;
    for (const Tile& tile : grid.kinds) {
        DrawnTiles::Kind kind{solids_of(grid, tile)};
        kind.fills_cell = fills_cell(kind.solids, grid.cell);
        for (const Ring& ring : kind.solids) {
            if (ring.size() > 2) std::ranges::move(convex_pieces({ring}, 64), std::back_inserter(kind.pieces));
        }
        drawn.kinds.push_back(std::move(kind));
        drawn.reach = merged(drawn.reach, extent_of(grid, tile));
    }
    Mask mask(grid.range.columns, grid.range.rows);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) mask.set(x, y, grid.at(x, y) > 0);
    }
    drawn.overview = {std::make_shared<const Mask>(std::move(mask))};
    return drawn;
}

void TileCache::drop_unused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace hitlab
