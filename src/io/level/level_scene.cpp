#include <algorithm>

#include "core/level/newcomer.hpp"
#include "io/atlas/sheet.hpp"
#include "io/level/level.hpp"
#include "io/scene/limits.hpp"

namespace hitlab {
namespace {

/// Around its tiles, and their art.
Aabb extent_of(const LevelLayer& layer) {
    const TileGrid& grid = layer.grid;
    std::vector<Aabb> reach(grid.kinds.size() + 1);
    for (std::size_t i = 0; i < grid.kinds.size(); ++i) reach[i + 1] = extent_of(grid, grid.kinds[i]);
    Aabb all;
    for (int y = 0; y < grid.range.rows; ++y) {
        for (int x = 0; x < grid.range.columns; ++x) {
            if (grid.at(x, y) > 0) all = merged(all, shifted(reach[grid.at(x, y)], grid.corner(x, y)));
        }
    }
    return shifted(all, layer.offset);
}

}  // namespace

Scene scene_of(Level level, std::string_view path) {
    Aabb solid;
    Aabb all;
    bool has_cells = false;
    std::vector<LevelLayer> filled;
    for (LevelLayer& layer : level.layers) {
        const Aabb extent = extent_of(layer);
        all = merged(all, extent);
        if (layer.role != LayerRole::art) {
            solid = merged(solid, extent);
            has_cells |= !layer.of_objects;
        }
        if (!extent.empty()) filled.push_back(std::move(layer));
    }
    Aabb area = merged(solid.empty() ? all : solid, level.start.value_or(Aabb{}));
    if (area.empty()) area = {{}, level.cell * 16};
    // Where a level is all objects, its cells say little of how large things are.
    const double tile =
        !has_cells && level.start && level.start->size().y >= 4 ? level.start->size().y * 0.75 : level.cell.y;

    const std::string_view file = file_name(path);
    const std::string title = level.name.empty() ? std::string(file.substr(0, file.rfind('.'))) : level.name;
    Scene scene{title.size() > limits::name_bytes ? "Level" : title};
    scene.origin = {-std::floor(area.min.x), std::ceil(headroom_in_tiles * tile) - std::floor(area.min.y)};
    const Vec2 corner = area.max + scene.origin;
    scene.world = {std::clamp(std::ceil(corner.x), 1.0, limits::coordinate),
                   std::clamp(std::ceil(corner.y), 1.0, limits::coordinate)};
    scene.view = {.hint = std::string(hero_hint), .panel = Panel::hero, .contacts = true};
    for (LevelLayer& layer : filled) {
        Body body{.pose = {layer.offset + scene.origin}, .name = layer.title(), .color = layer.color};
        body.shape = tiles_of(std::move(layer.grid));
        // Layers meet the hero and whatever is added, but not each other.
        body.layers = 2;
        body.meets = 1;
        set_role(body, layer.role);
        scene.bodies.push_back(std::move(body));
    }
    const std::optional<Vec2> feet =
        level.start ? std::optional(Vec2{level.start->center().x, level.start->max.y} + scene.origin) : std::nullopt;
    scene.bodies.push_back(new_hero(scene, tile, feet));
    return scene;
}

}  // namespace hitlab
