#include <algorithm>

#include "core/text/format.hpp"
#include "io/level/tiled.hpp"
#include "io/text/names.hpp"

namespace hitlab::tiled {
namespace {

/// What a layer takes over from the groups that it is in.
struct Nesting {
    Vec2 offset;
    double opacity = 1;
    bool shown = true;
    int depth = 0;
};

bool says_solid(const Element& owner) {
    const Element list = owner.xml ? owner.child("properties") : owner;
    return std::ranges::any_of(list.children("property", "properties"), [](const Element& property) {
        const std::string name = property.text("name");
        return mentions(name, {"solid", "collid", "collision"})
                   ? property.flag("value", false)
                   : same_name(name, "bodyType") && property.text("value") == "static";
    });
}

Placement flips_of(std::uint32_t number, Vec2& size) {
    Placement turn;
    if ((number & flipped_diagonally) != 0) {
        turn = {{}, {0, 1}, {1, 0}};
        size = {size.y, size.x};
    }
    return mirrored(size, (number & flipped_across) != 0, (number & flipped_down) != 0) * turn;
}

/// The point of a tile object that is at its x and y, as shares of its size.
Vec2 anchor_of(const Element& tileset) {
    const std::string name = tileset.text("objectalignment");
    if (name.empty() || name == "unspecified") return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

class MapReader {
public:
    MapReader(LevelReader& reader, const Element& map)
        : reader_(reader), tilesets_(reader, map.children("tileset", "tilesets")) {}

    void read_layers(const Element& group, const Nesting& outer) {
        if (outer.depth > level_limits::nesting)
            reader_.fail(group, fmt::format("groups are nested too deeply; the limit is {}", level_limits::nesting));
        for (const Element& layer : group.children(nullptr, "layers")) {
            if (reader_.error()) return;
            const std::string type = layer.xml ? layer.xml.name() : layer.text("type");
            const Nesting own{outer.offset + reader_.point(layer, "offsetx", "offsety"),
                              outer.opacity * reader_.number(layer, "opacity", 1, 0, 1),
                              outer.shown && layer.flag("visible", true), outer.depth + 1};
            if (length(own.offset) > level_limits::coordinate)
                reader_.fail(layer, "with its groups' offsets, this layer lies too far out");
            if (type == "group") read_layers(layer, own);
            LevelLayer* made = type == "layer" || type == "tilelayer" ? read_cells(layer, own)
                               : type == "objectgroup"                ? read_objects(layer, own)
                               : type == "imagelayer"                 ? read_image(layer, own)
                                                                      : nullptr;
            if (made == nullptr) continue;
            made->offset = own.offset;
            made->grid.opacity = own.opacity;
            made->meant_solid |= says_solid(layer);
        }
    }

private:
    Tile tile_in_cell(const Element& at, std::uint32_t number, TileGrid& grid, bool shown) {
        const TileSource source = tilesets_.find(at, number, shown);
        Vec2 size = source.region.size();
        Placement placement;
        if (source.tileset.text("tilerendersize") == "grid") {
            Vec2 scale{grid.cell.x / size.x, grid.cell.y / size.y};
            if (source.tileset.text("fillmode") == "preserve-aspect-fit")
                scale = Vec2{1, 1} * std::min(scale.x, scale.y);
            placement = {(grid.cell - Vec2{size.x * scale.x, size.y * scale.y}) / 2, {scale.x, 0}, {0, scale.y}};
            size = grid.cell;
        }
        placement = flips_of(number, size) * placement;
        // A tile of another size stands on its cell's bottom left.
        placement.origin += source.offset + Vec2{0, grid.cell.y - size.y};
        Tile tile;
        add_shapes(reader_, source, placement, tile);
        reader_.add_picture(at, grid, tile, source.sheet, source.region, placement);
        return tile;
    }

    CellRange range_of(const Element& chunk) {
        const auto whole = [&](const char* key, std::optional<std::int64_t> usual, int min, int max) {
            return static_cast<int>(reader_.whole(chunk, key, usual, min, max));
        };
        return {whole("x", 0, -max_first_cell, max_first_cell), whole("y", 0, -max_first_cell, max_first_cell),
                whole("width", {}, 0, max_grid_side), whole("height", {}, 0, max_grid_side)};
    }

    LevelLayer* read_cells(const Element& layer, const Nesting& nesting) {
        const Element settings = layer.xml ? layer.child("data") : layer;
        if (!settings) return reader_.fail(layer, "this layer has no data"), nullptr;
        std::vector<std::pair<CellRange, Element>> chunks;
        for (const Element& chunk : settings.children("chunk", "chunks"))
            chunks.emplace_back(range_of(chunk), chunk.xml ? chunk : chunk.child("data"));
        const bool infinite = root_of(*layer.file).flag("infinite", false);
        if (chunks.empty() && !infinite) chunks.emplace_back(range_of(layer), layer.child("data"));
        if (chunks.empty()) return nullptr;
        CellRange all = chunks.front().first;
        std::int64_t listed = 0;
        for (const auto& [range, data] : chunks) {
            const int left = std::min(all.left, range.left);
            const int top = std::min(all.top, range.top);
            all = {left, top, std::max(all.left + all.columns, range.left + range.columns) - left,
                   std::max(all.top + all.rows, range.top + range.rows) - top};
            listed += range.count();
        }
        if (listed > all.count()) reader_.fail(layer, "this layer's chunks overlap");
        LevelLayer* made = reader_.add_layer(layer, layer.text("name"), reader_.level.cell, all);
        if (made == nullptr) return nullptr;

        TileGrid& grid = made->grid;
        std::map<std::uint32_t, std::uint16_t> kinds;
        for (const auto& [range, data] : chunks) {
            const std::vector<std::uint32_t> numbers = read_numbers(reader_, settings, data, range.count());
            for (std::size_t i = 0; i < numbers.size() && !reader_.error(); ++i) {
                if ((numbers[i] & number_bits) == 0) continue;
                std::uint16_t& kind = kinds[numbers[i]];
                if (kind == 0)
                    kind = reader_.add_kind(layer, grid, tile_in_cell(layer, numbers[i], grid, nesting.shown));
                grid.cells[(i / range.columns + (range.top - all.top)) * all.columns + i % range.columns +
                           (range.left - all.left)] = kind;
            }
        }
        made->meant_solid = std::ranges::any_of(grid.kinds, [](const Tile& kind) { return !kind.solids.empty(); });
        return made;
    }

    /// Gives the box around it.
    Aabb add_tile_object(const MapObject& object, LevelLayer& layer, Tile& all, bool shown) {
        const auto number = static_cast<std::uint32_t>(reader_.whole(object.with("gid"), "gid", {}, 0, UINT32_MAX));
        const bool own = object.own.value("gid").has_value();
        // A template's tile is one of its own tileset.
        const Tilesets& tilesets = own ? tilesets_
                                       : templates_
                                             .try_emplace(object.template_root.file, reader_,
                                                          std::vector{object.template_root.child("tileset")})
                                             .first->second;
        const TileSource source = tilesets.find(object.own, number, shown);
        Vec2 natural = source.region.size();
        Vec2 size = object.size(reader_, natural);
        if (size.x == 0 || size.y == 0) size = natural;
        const Vec2 anchor = anchor_of(source.tileset);
        const Placement stretch{
            {-anchor.x * size.x, -anchor.y * size.y}, {size.x / natural.x, 0}, {0, size.y / natural.y}};
        const Placement placement = object.placement(reader_) * stretch * Placement{source.offset} *
                                    flips_of(number & ~flipped_diagonally, natural);
        reader_.add_picture(object.own, layer.grid, all, source.sheet, source.region, placement);

        Ring frame = ring_around({{}, natural});
        Aabb box;
        for (Vec2& corner : frame) box = merged(box, corner = placement(corner));
        const std::size_t before = all.solids.size();
        if (reader_.request.solidity != TileSolidity::cells) add_shapes(reader_, source, placement, all);
        if (reader_.request.solidity != TileSolidity::shapes && all.solids.size() == before)
            reader_.add_solid(object.own, all, frame);
        return box;
    }

    LevelLayer* add_lone_tile(const Element& layer) {
        LevelLayer* made = reader_.add_layer(layer, layer.text("name"), {1, 1}, {0, 0, 1, 1});
        if (made == nullptr) return nullptr;
        made->grid.solidity = TileSolidity::shapes;
        made->of_objects = true;
        return made;
    }

    LevelLayer* read_objects(const Element& layer, const Nesting& nesting) {
        LevelLayer* made = add_lone_tile(layer);
        if (made == nullptr) return nullptr;
        Tile all;
        for (const Element& element : layer.children("object", "objects")) {
            if (!reader_.spend(element, 1)) break;
            const MapObject object(reader_, element);
            const Vec2 corner = reader_.point(element, "x", "y");
            Aabb box{corner, corner + object.size(reader_)};
            if (object.with("gid").value("gid")) {
                box = add_tile_object(object, *made, all, nesting.shown && element.flag("visible", true));
            } else {
                add_shape(reader_, object, {}, all);
            }
            for (const char* key : {"name", "type", "class"})
                reader_.note_start(object.with(key).text(key), shifted(box, nesting.offset));
            made->meant_solid |= says_solid(element);
        }
        made->grid.cells = {reader_.add_kind(layer, made->grid, std::move(all))};
        return made;
    }

    LevelLayer* read_image(const Element& layer, const Nesting& nesting) {
        const Element image = layer.child("image");
        const Sprite* sheet =
            nesting.shown ? reader_.sheet(layer, layer.xml ? image.text("source") : layer.text("image")) : nullptr;
        LevelLayer* made = sheet != nullptr ? add_lone_tile(layer) : nullptr;
        if (made == nullptr) return nullptr;
        Tile whole;
        reader_.add_picture(layer, made->grid, whole, sheet,
                            {{}, {1.0 * sheet->mask->width(), 1.0 * sheet->mask->height()}}, {});
        made->grid.cells = {reader_.add_kind(layer, made->grid, std::move(whole))};
        made->only_art = true;
        return made;
    }

    LevelReader& reader_;
    Tilesets tilesets_;
    std::map<const LevelFile*, Tilesets> templates_;
};

}  // namespace
}  // namespace hitlab::tiled

namespace hitlab {

void read_tiled(LevelReader& reader, const Element& map) {
    const std::string orientation = map.value("orientation").value_or("orthogonal");
    if (orientation != "orthogonal") {
        const std::string name = orientation == "staggered"                                 ? "staggered isometric"
                                 : orientation == "isometric" || orientation == "hexagonal" ? orientation
                                                                                            : in_quotes(orientation);
        return reader.fail(
            map, "this map is " + name + ", and hitlab reads only orthogonal ones, whose cells are upright rectangles");
    }
    const auto side = [&](const char* key) { return static_cast<double>(reader.whole(map, key, {}, 1, 10'000)); };
    reader.level.cell = {side("tilewidth"), side("tileheight")};
    tiled::MapReader(reader, map).read_layers(map, {});
}

}  // namespace hitlab
