#include "core/geometry/tiles.hpp"

#include <algorithm>

#include "core/geometry/outline.hpp"
#include "core/geometry/polygon.hpp"
#include "core/geometry/transform.hpp"

namespace hitlab {
namespace {

/// Calls `visit(x, y, kind)` for each tile, with the kind's index.
template <class Visit>
void each_tile(const TileGrid& grid, const Visit& visit) {
    for (int y = 0; y < grid.range.rows; ++y) {
        for (int x = 0; x < grid.range.columns; ++x) {
            if (const int kind = grid.at(x, y); kind > 0) visit(x, y, kind - 1);
        }
    }
}

void grow_to_hold(TileGrid& grid, int column, int row) {
    const CellRange was = grid.range.count() > 0 ? grid.range : CellRange{column, row, 0, 0};
    CellRange range{std::min(was.left, column), std::min(was.top, row)};
    range.columns = std::max(was.left + was.columns, column + 1) - range.left;
    range.rows = std::max(was.top + was.rows, row + 1) - range.top;
    if (range == was || range.count() > max_cells || std::max(range.columns, range.rows) > max_grid_side) return;
    std::vector<std::uint16_t> cells(range.count());
    each_tile(grid, [&](int x, int y, int kind) {
        cells[static_cast<std::size_t>(y + was.top - range.top) * range.columns + x + was.left - range.left] = kind + 1;
    });
    grid.range = range;
    grid.cells = std::move(cells);
}

}  // namespace

bool operator==(const Tiles& a, const Tiles& b) { return a.grid == b.grid || (a.grid && b.grid && *a.grid == *b.grid); }

Tiles::operator Compound() const {
    Compound all;
    if (!grid) return all;
    each_tile(*grid, [&](int x, int y, int kind) {
        for (Ring& ring : solids_of(*grid, grid->kinds[kind])) {
            all.parts.push_back(
                {ring.size() == 2 ? Shape{Segment{ring[0], ring[1]}} : Polygon{std::move(ring)}, {grid->corner(x, y)}});
        }
    });
    return all;
}

std::vector<Ring> solids_of(const TileGrid& grid, const Tile& kind) {
    if (grid.solidity == TileSolidity::cells || (grid.solidity == TileSolidity::automatic && kind.solids.empty()))
        return {ring_around({{}, grid.cell})};
    std::vector<Ring> solids = kind.solids;
    for (Ring& ring : solids) {
        if (signed_area(ring) < 0) std::ranges::reverse(ring);
    }
    return solids;
}

Aabb extent_of(const TileGrid& grid, const Tile& kind) {
    Aabb box;
    for (const Ring& ring : solids_of(grid, kind)) {
        for (const Vec2 point : ring) box = merged(box, point);
    }
    for (const TilePicture& picture : kind.pictures)
        box = merged(box, Transform(picture.pose)(Aabb{picture.size / -2, picture.size / 2}));
    return box;
}

bool fills_cell(const std::vector<Ring>& solids, Vec2 cell) {
    return solids.size() == 1 && std::ranges::is_permutation(solids.front(), ring_around({{}, cell}));
}

std::vector<Ring> solid_rings(const TileGrid& grid) {
    std::vector<std::vector<Ring>> solids;
    std::vector<bool> full;
    full.reserve(grid.kinds.size());
    for (const Tile& kind : grid.kinds)
        full.push_back(fills_cell(solids.emplace_back(solids_of(grid, kind)), grid.cell));
    std::vector<Ring> rings;
    Mask blocks(grid.range.columns, grid.range.rows);
    each_tile(grid, [&](int x, int y, int kind) {
        if (full[kind]) return blocks.set(x, y);
        for (const Ring& ring : solids[kind]) {
            for (Vec2& point : rings.emplace_back(ring)) point += grid.corner(x, y);
        }
    });
    for (Ring& ring : mask_rings(blocks)) {
        for (Vec2& point : ring) point = grid.corner(static_cast<int>(point.x), static_cast<int>(point.y));
        rings.push_back(std::move(ring));
    }
    return rings;
}

Tile plain_tile(char sign, Vec2 cell) {
    if (sign == '#') return {{ring_around({{}, cell})}};
    return {{{{sign == '/' ? cell.x : 0, 0}, cell, {0, cell.y}}}};
}

TileGrid painted(TileGrid grid, Vec2 from, Vec2 to, const Tile* tile) {
    std::size_t kind = 0;
    if (tile != nullptr) {
        kind = std::ranges::find(grid.kinds, *tile) - grid.kinds.begin() + 1;
        if (kind > max_tile_kinds) return grid;
        if (kind > grid.kinds.size()) grid.kinds.push_back(*tile);
    }
    const auto place_of = [&](Vec2 point) {
        const auto whole = [](double cells) { return static_cast<int>(std::clamp(std::floor(cells), -1e6, 1e6)); };
        return std::pair{whole(point.x / grid.cell.x), whole(point.y / grid.cell.y)};
    };
    if (tile != nullptr) {
        for (const Vec2 end : {from, to}) grow_to_hold(grid, place_of(end).first, place_of(end).second);
    }
    const int steps = static_cast<int>(std::min(2 * length(to - from) / std::min(grid.cell.x, grid.cell.y), 2e4)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const auto [column, row] = place_of(lerp(from, to, static_cast<double>(step) / steps));
        const int x = column - grid.range.left;
        const int y = row - grid.range.top;
        if (x >= 0 && y >= 0 && x < grid.range.columns && y < grid.range.rows)
            grid.cells[static_cast<std::size_t>(y) * grid.range.columns + x] = kind;
    }
    return grid;
}

}  // namespace hitlab
