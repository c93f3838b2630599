// The part of Sketch that draws grids of tiles.
#include <algorithm>

#include "core/geometry/transform.hpp"
#include "gui/render/sketch.hpp"

namespace hitlab {
namespace {

/// With more cells in view, each is only a dot of colour.
constexpr std::int64_t most_drawn_cells = 30'000;

/// Those whose tiles may reach into the area, counted from the grid's first.
CellRange cells_in(const TileGrid& grid, const Aabb& reach, const Aabb& area) {
    const auto index = [&](double place, double Vec2::*axis, int count) {
        return static_cast<int>(
            std::clamp(std::ceil((place - grid.corner(0, 0).*axis) / grid.cell.*axis), 0.0, 1.0 * count));
    };
    const int left = index(area.min.x - reach.max.x, &Vec2::x, grid.range.columns);
    const int top = index(area.min.y - reach.max.y, &Vec2::y, grid.range.rows);
    return {left, top, index(area.max.x - reach.min.x, &Vec2::x, grid.range.columns) - left,
            index(area.max.y - reach.min.y, &Vec2::y, grid.range.rows) - top};
}

}  // namespace

void Sketch::tile_pictures(const TileGrid& grid, const Tile& tile, const Pose& pose) {
    // Each has a soft edge, through which the ground would show between neighbours.
    const double overlap = grid.opacity < 1 ? 0 : 1 / (camera_.zoom * pose.scale);
    const Ink tint{.fill = {255, 255, 255, static_cast<std::uint8_t>(255 * grid.opacity)}};
    for (const TilePicture& picture : tile.pictures) {
        const Sprite& sheet = grid.sheets[picture.sheet];
        const auto share = [&](Vec2 pixel) {
            return Vec2{pixel.x / sheet.mask->width(), pixel.y / sheet.mask->height()};
        };
        SpriteTexture source = caches_.sprites.picture(sheet);
        source.region = {share(picture.region.min), share(picture.region.max)};
        textured(source, picture.size + Vec2{overlap, overlap}, compose(pose, picture.pose), tint);
    }
}

void Sketch::tile_solids(const DrawnTiles::Kind& kind, Vec2 cell, const Pose& pose, const Ink& ink) {
    if (kind.fills_cell) return shape(Box{cell.x, cell.y}, compose(pose, {cell / 2}), ink);
    const Transform transform(pose);
    const auto in_world = [&](Ring ring) {
        for (Vec2& point : ring) point = transform(point);
        return ring;
    };
    for (const Ring& piece : kind.pieces) convex(in_world(piece), {.fill = ink.fill, .hatched = ink.hatched});
    for (const Ring& ring : kind.solids) polyline(in_world(ring), true, ink.line, ink.width, ink.dashed);
}

void Sketch::tiles(const Tiles& tiles, const Pose& pose, const Ink& ink) {
    const TileGrid& grid = *tiles.grid;
    const DrawnTiles& drawn = caches_.tiles.of(tiles);
    if (drawn.reach.empty()) return;
    Aabb area;
    for (const Vec2 corner : ring_around(camera_.visible())) area = merged(area, to_local(pose, corner));
    const CellRange shown = cells_in(grid, drawn.reach, area);
    if (shown.count() > most_drawn_cells) {
        const Aabb all{grid.corner(0, 0), grid.corner(grid.range.columns, grid.range.rows)};
        const Color color = ink.line.a > 0 && ink.fill.a > 0 ? ink.line : ink.fill;
        return textured(caches_.sprites.silhouette(drawn.overview), all.size(), compose(pose, {all.center()}),
                        {.fill = color});
    }
    for (int y = shown.top; y < shown.top + shown.rows && !full(); ++y) {
        for (int x = shown.left; x < shown.left + shown.columns; ++x) {
            const int kind = grid.at(x, y) - 1;
            if (kind < 0) continue;
            const Pose cell = compose(pose, {grid.corner(x, y)});
            if (ink.picture && !grid.kinds[kind].pictures.empty()) {
                tile_pictures(grid, grid.kinds[kind], cell);
            } else {
                tile_solids(drawn.kinds[kind], grid.cell, cell, ink);
            }
        }
    }
}

}  // namespace hitlab
