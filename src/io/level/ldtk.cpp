// The format is in LDtk's documentation, under "JSON overview".
#include <algorithm>

#include "core/text/format.hpp"
#include "io/level/level_reader.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

class LdtkReader {
public:
    LdtkReader(LevelReader& reader, const Element& project) : reader_(reader), project_(project) {}

    void read() {
        Element level = chosen_level();
        if (!level.json["layerInstances"] && level.value("externalRelPath"))
            level = reader_.open(level, level.text("externalRelPath"));
        std::vector<Element> layers = level.children(nullptr, "layerInstances");
        std::ranges::reverse(layers);
        for (const Element& layer : layers) {
            if (!reader_.error()) read_layer(layer);
        }
    }

private:
    Element chosen_level() {
        std::vector<Element> levels =
            project_.json["layerInstances"] ? std::vector{project_} : project_.children(nullptr, "levels");
        for (const Element& world : project_.children(nullptr, "worlds")) {
            for (const Element& level : world.children(nullptr, "levels")) levels.push_back(level);
        }
        if (levels.empty()) return reader_.fail(project_, "this project has no level"), Element{};
        Level& made = reader_.level;
        for (const Element& level : levels) made.others.push_back(level.text("identifier"));
        const std::vector<std::string_view> names(made.others.begin(), made.others.end());
        const std::string& wanted = reader_.request.level;
        std::optional<std::size_t> index = wanted.empty() ? 0 : std::ranges::find(names, wanted) - names.begin();
        if (index == names.size()) index = find_name(names, wanted);
        if (!index) return reader_.fail({unknown_name("level", wanted, names)}), Element{};
        made.name = names[*index];
        return levels[*index];
    }

    Vec2 pair(const Element& owner, const char* key) {
        std::vector<double> both;
        for (const Json item : owner.json[key]) {
            if (item.is(Json::Kind::number) && std::abs(item.number()) <= level_limits::coordinate)
                both.push_back(item.number());
        }
        if (both.size() == 2) return {both[0], both[1]};
        reader_.fail(owner, in_quotes(key) + " is not a place, such as [16, 8]");
        return {};
    }

    /// The member of a list of definitions that has this value for the key.
    static Element defined(const Element& owner, const char* list, const char* key, const std::string& value) {
        for (const Element& each : owner.children(nullptr, list)) {
            if (each.text(key) == value) return each;
        }
        return {};
    }

    LevelLayer* add_layer(const Element& layer) {
        const auto count = [&](const char* key) {
            return static_cast<int>(reader_.whole(layer, key, {}, 0, max_grid_side));
        };
        const auto side = static_cast<double>(reader_.whole(layer, "__gridSize", {}, 1, 10'000));
        LevelLayer* made = reader_.add_layer(layer, layer.text("__identifier"), {side, side},
                                             {0, 0, count("__cWid"), count("__cHei")});
        if (made != nullptr) made->offset = reader_.point(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
        return made;
    }

    void read_layer(const Element& layer) {
        for (const Element& entity : layer.children(nullptr, "entityInstances")) {
            const Vec2 size = reader_.point(entity, "width", "height");
            const Vec2 pivot = entity.json["__pivot"] ? pair(entity, "__pivot") : Vec2{};
            const Vec2 corner = pair(entity, "px") -
                                Vec2{std::clamp(pivot.x, 0.0, 1.0) * size.x, std::clamp(pivot.y, 0.0, 1.0) * size.y} +
                                reader_.point(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
            reader_.note_start(entity.text("__identifier"), merged(Aabb{corner, corner}, corner + size));
        }
        if (layer.text("__type") == "IntGrid") read_values(layer);
        read_tiles(layer);
    }

    void read_values(const Element& layer) {
        const Json cells = layer.json["intGridCsv"];
        if (!cells)
            return reader_.fail(layer, R"(this IntGrid has no "intGridCsv"; save the project with LDtk 0.8 or later)");
        const Element definition = defined(project_.child("defs"), "layers", "uid", layer.text("layerDefUid"));
        std::map<double, std::size_t> layers;
        for (const Json cell : cells) {
            const double value = cell.is(Json::Kind::number) ? cell.number() : -1;
            if (value < 0 || value > 1e6 || value != std::floor(value))
                return reader_.fail({layer.file, {}, cell}, "expected an IntGrid value");
            if (value > 0) layers[value] = 0;
        }
        for (auto& [value, index] : layers) {
            index = reader_.level.layers.size();
            LevelLayer* made = add_layer(layer);
            if (made == nullptr) return;
            if (made->grid.cells.size() != cells.size())
                return reader_.fail(layer, fmt::format("the IntGrid has {} cells, but its width and height make {}",
                                                       cells.size(), made->grid.cells.size()));
            made->value = static_cast<int>(value);
            const Element named = defined(definition, "intGridValues", "value", std::to_string(made->value));
            made->value_name = named.text("identifier");
            if (made->value_name.empty() || made->value_name.size() > 200)
                made->value_name = std::to_string(made->value);
            made->color = color_named(named.text("color"));
            made->grid.kinds = {plain_tile('#', made->grid.cell)};
            reader_.level.cell = made->grid.cell;
        }
        std::size_t at = 0;
        for (const Json cell : cells) {
            if (cell.number() > 0) reader_.level.layers[layers[cell.number()]].grid.cells[at] = 1;
            ++at;
        }
    }

    /// Tiles may lie on each other, so a cell's kind is the one that it had with one more on top.
    void read_tiles(const Element& layer) {
        const Json tiles = layer.json["gridTiles"].size() > 0 ? layer.json["gridTiles"] : layer.json["autoLayerTiles"];
        LevelLayer* made = tiles.size() > 0 ? add_layer(layer) : nullptr;
        if (made == nullptr) return;
        TileGrid& grid = made->grid;
        made->only_art = layer.text("__type") == "IntGrid";
        grid.opacity = reader_.number(layer, "__opacity", 1, 0, 1);
        // Paths are from the project, and a level's own file is one folder further in.
        const std::string path = layer.text("__tilesetRelPath");
        const bool alone = bool(project_.json["layerInstances"]);
        const Sprite* sheet =
            layer.flag("visible", true) && !path.empty()
                ? reader_.sheet({project_.file, {}, layer.file == project_.file ? layer.json : project_.json},
                                alone ? "../" + path : path)
                : nullptr;
        const Element tileset = defined(project_.child("defs"), "tilesets", "uid", layer.text("__tilesetDefUid"));
        const Vec2 size = Vec2{1, 1} * reader_.number(tileset, "tileGridSize", grid.cell.x, 1, 10'000);

        std::map<std::array<double, 6>, std::uint16_t> kinds;
        for (const Json item : tiles) {
            const Element tile{layer.file, {}, item};
            const Vec2 place = pair(tile, "px");
            const Vec2 source = pair(tile, "src");
            const std::int64_t flips = reader_.whole(tile, "f", 0, 0, 3);
            if (reader_.error() || grid.cells.empty()) return;
            const int x = std::clamp(static_cast<int>(std::floor(place.x / grid.cell.x)), 0, grid.range.columns - 1);
            const int y = std::clamp(static_cast<int>(std::floor(place.y / grid.cell.y)), 0, grid.range.rows - 1);
            std::uint16_t& cell = grid.cells[static_cast<std::size_t>(y) * grid.range.columns + x];
            const Vec2 offset = place - grid.corner(x, y);
            std::uint16_t& kind = kinds[sheet == nullptr ? std::array<double, 6>{}
                                                         : std::array{1.0 * cell, source.x, source.y, offset.x,
                                                                      offset.y, static_cast<double>(flips)}];
            if (kind == 0) {
                Tile stack = cell > 0 ? grid.kinds[cell - 1] : Tile{};
                reader_.spend(tile, std::ssize(stack.pictures));
                reader_.add_picture(tile, grid, stack, sheet, {source, source + size},
                                    Placement{offset} * mirrored(size, (flips & 1) != 0, (flips & 2) != 0));
                kind = reader_.add_kind(tile, grid, std::move(stack));
            }
            cell = kind;
        }
    }

    LevelReader& reader_;
    Element project_;
};

}  // namespace

void read_ldtk(LevelReader& reader, const Element& root) { LdtkReader(reader, root).read(); }

}  // namespace hitlab
