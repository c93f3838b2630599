#include "core/geometry/tile_index.hpp"

#include <algorithm>
#include <string>

#include "core/geometry/hull.hpp"
#include "core/geometry/polygon.hpp"

namespace hitlab {
namespace {

std::optional<Error> check_grid(const TileGrid& grid) {
    const auto is_side = [](double side) { return side >= 1 && side <= 1e6 && side == std::floor(side); };
    if (!is_side(grid.cell.x) || !is_side(grid.cell.y))
        return Error{"a cell's sides must be whole pixels, from 1 to 1,000,000; scale the body for other sizes"};
    if (grid.range.columns < 0 || grid.range.count() != std::ssize(grid.cells))
        return Error{"the cells do not match the columns and rows"};
    if (std::ranges::any_of(grid.cells, [&](std::size_t kind) { return kind > grid.kinds.size(); }))
        return Error{"a cell has a tile that is not listed"};
    return std::nullopt;
}

/// As a polygon's, though its pieces may overlap or be lines. Null when nothing of it is solid.
Result<std::shared_ptr<const ColliderData>> prepare_kind(const std::vector<Ring>& solids) {
    Assembly assembly;
    for (const Ring& ring : solids) {
        if (!std::ranges::all_of(ring, [](Vec2 point) { return std::abs(point.x) + std::abs(point.y) <= 1e15; }))
            return Error{"coordinates must be from -1e15 to 1e15"};
        assembly.hull.insert(assembly.hull.end(), ring.begin(), ring.end());
        if (ring.size() == 2) {
            assembly.pieces.push_back(segment_piece(ring[0], ring[1]));
            continue;
        }
        const std::vector<Ring> pieces = convex_pieces({ring}, ConvexPiece::capacity);
        if (pieces.empty()) return check_polygon({ring}).value_or(Error{"a solid has no area"});
        for (const Ring& piece : pieces) assembly.pieces.push_back(hull_piece(piece));
    }
    if (assembly.pieces.empty()) return {nullptr};
    auto data = std::make_shared<ColliderData>();
    std::vector<Aabb> boxes;
    for (const ConvexPiece& piece : assembly.pieces) {
        boxes.push_back(core_bounds(piece));
        (piece.thin() ? data->has_thin : data->has_area) = true;
    }
    assembly.tree = build_box_tree(boxes);
    assembly.hull = convex_hull(std::move(assembly.hull));
    data->form = Form::polygon;
    data->box = assembly.tree.front().box;
    data->assembly = std::make_unique<const Assembly>(std::move(assembly));
    return {std::move(data)};
}

/// Marks the cells that have something solid. Gives, by kind, the corners of its first and last cell in each row.
std::vector<Ring> mark_cells(const TileGrid& grid, Assembly& assembly) {
    std::vector<Ring> ends(grid.kinds.size());
    assembly.occupied = Mask(grid.range.columns, grid.range.rows);
    for (int y = 0; y < grid.range.rows; ++y) {
        for (int x = 0; x < grid.range.columns; ++x) {
            const int kind = grid.at(x, y) - 1;
            if (kind < 0 || !assembly.kinds[kind]) continue;
            assembly.occupied.set(x, y);
            const Vec2 corner = grid.corner(x, y);
            Ring& own = ends[kind];
            if (own.size() >= 2 && own[own.size() - 2].y == corner.y) own.pop_back();
            own.push_back(corner);
        }
    }
    return ends;
}

}  // namespace

std::optional<Error> prepare_tiles(const TileGrid& grid, ColliderData& data) {
    if (std::optional<Error> error = check_grid(grid)) return error;
    auto assembly = std::make_unique<Assembly>();
    for (const Tile& kind : grid.kinds) {
        auto prepared = prepare_kind(solids_of(grid, kind));
        if (!prepared)
            return Error{"tiles[" + std::to_string(assembly->kinds.size()) + "]: " + prepared.error().message};
        assembly->kinds.push_back(std::move(*prepared));
    }
    std::vector<Ring> places = mark_cells(grid, *assembly);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i].empty()) continue;
        const ColliderData& kind = *assembly->kinds[i];
        data.has_area |= kind.has_area;
        data.has_thin |= kind.has_thin;
        assembly->tile_box = merged(assembly->tile_box, kind.box);
        for (const Vec2 place : convex_hull(std::move(places[i]))) {
            for (const Vec2 point : kind.assembly->hull) assembly->hull.push_back(place + point);
        }
    }
    if (assembly->hull.empty()) return std::nullopt;
    assembly->hull = convex_hull(std::move(assembly->hull));
    assembly->tiles = solid_tiles(assembly->occupied);
    data.form = Form::tiles;
    data.run_count = static_cast<double>(assembly->occupied.count());
    Assembly& made = *assembly;
    data.assembly = std::move(assembly);
    std::vector<Aabb> boxes;
    boxes.reserve(made.tiles.size());
    for (const Patch& cells : made.tiles) boxes.push_back(tile_bounds(data, cells));
    made.tree = build_box_tree(boxes);
    return std::nullopt;
}

}  // namespace hitlab
