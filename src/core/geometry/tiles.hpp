#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "hitlab/aabb.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

/// A part of a sheet, as a tile shows it.
struct TilePicture {
    std::uint32_t sheet = 0;
    Aabb region;  ///< in the sheet's pixels
    Vec2 size;    ///< that it is stretched to
    Pose pose;    ///< of its centre

    friend bool operator==(const TilePicture&, const TilePicture&) = default;
};

/// One kind of tile, from the top left of its cell. It may reach past that cell.
struct Tile {
    std::vector<Ring> solids;  ///< simple polygons, in either winding; two points are a line
    std::vector<TilePicture> pictures;

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// What counts as solid: a tile's own shapes if it has any and else its cell, only those shapes, or only its cell.
enum class TileSolidity : std::uint8_t { automatic, shapes, cells };
inline constexpr std::array<std::string_view, 3> tile_solidity_names{"auto", "shapes", "cells"};

/// Columns and rows, from the shape's origin.
struct CellRange {
    int left = 0;
    int top = 0;
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::int64_t count() const { return std::int64_t{columns} * rows; }
    friend bool operator==(CellRange, CellRange) = default;
};

inline constexpr std::int64_t max_cells = 1 << 24;
inline constexpr int max_grid_side = 1 << 16;
inline constexpr int max_first_cell = 1'000'000;  ///< either way
inline constexpr std::size_t max_tile_kinds = 0xffff;

struct TileGrid {
    Vec2 cell{16, 16};  ///< in whole pixels, so that neighbours share their edges exactly
    CellRange range;
    TileSolidity solidity = TileSolidity::automatic;
    std::vector<Tile> kinds;
    std::vector<std::uint16_t> cells;  ///< row by row: 0 for none, else the kind counted from 1
    std::vector<Sprite> sheets;
    double opacity = 1;  ///< of the pictures

    /// These two count from the first column and row that the grid has.
    [[nodiscard]] int at(int x, int y) const { return cells[static_cast<std::size_t>(y) * range.columns + x]; }
    [[nodiscard]] Vec2 corner(int x, int y) const { return {(range.left + x) * cell.x, (range.top + y) * cell.y}; }

    friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

inline Tiles tiles_of(TileGrid grid) { return {std::make_shared<const TileGrid>(std::move(grid))}; }

/// A level's layer of objects is one large tile.
inline bool is_one_tile(const TileGrid& grid) { return grid.cell == Vec2{1, 1} && grid.cells.size() == 1; }

/// Clockwise on screen.
inline Ring ring_around(const Aabb& box) { return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}; }

/// What is solid of a kind under the grid's rule. Polygons run clockwise on screen.
std::vector<Ring> solids_of(const TileGrid& grid, const Tile& kind);

/// Around what is solid of a kind, and its pictures.
Aabb extent_of(const TileGrid& grid, const Tile& kind);

bool fills_cell(const std::vector<Ring>& solids, Vec2 cell);

/// All the solids, about the shape's origin. Tiles that fill their cells are joined beforehand, into rings that run
/// the other way around holes; the rest may overlap.
std::vector<Ring> solid_rings(const TileGrid& grid);

/// The tiles that can be painted and typed: a block, and slopes that rise to the right and to the left.
inline constexpr std::string_view plain_signs = "#/\\";
Tile plain_tile(char sign, Vec2 cell);

/// With a tile, or none, in each cell along a line. The grid grows to hold them, within its limits.
TileGrid painted(TileGrid grid, Vec2 from, Vec2 to, const Tile* tile);

}  // namespace hitlab
