#include "core/geometry/outline.hpp"
#include "core/text/format.hpp"
#include "io/level/tiled.hpp"
#include "io/text/names.hpp"

namespace hitlab::tiled {
namespace {

/// In pixels: how closely a polygon follows an ellipse.
constexpr double roundness = 0.02;

Ring read_vertices(LevelReader& reader, const Element& line) {
    Ring points;
    for (const Json item : line.json) points.push_back(reader.point({line.file, {}, item}, "x", "y"));
    const std::string text = line.xml.attribute("points").value();
    constexpr std::string_view spaces = " \t\r\n";
    for (std::size_t at = text.find_first_not_of(spaces); at < text.size(); at = text.find_first_not_of(spaces, at)) {
        const std::string pair = text.substr(at, text.find_first_of(spaces, at) - at);
        const std::size_t comma = pair.find(',');
        const auto x = number_within(pair.substr(0, comma), -level_limits::coordinate, level_limits::coordinate);
        const auto y = number_within(pair.substr(comma + 1), -level_limits::coordinate, level_limits::coordinate);
        if (!x || !y || comma == std::string::npos)
            return reader.fail(line, in_quotes(pair) + R"( is not a point, such as "16,8")"), Ring{};
        points.push_back({*x, *y});
        at += pair.size();
    }
    return points;
}

/// A capsule is a circle that is drawn apart along the longer side.
Ring round_ring(Vec2 size, bool is_capsule) {
    const Vec2 radii = is_capsule ? Vec2{1, 1} * (std::min(size.x, size.y) / 2) : size / 2;
    const Vec2 apart = size / 2 - radii;
    const Ring round = outlines(Ellipse{radii.x, radii.y}, {}, roundness).front().points;
    const std::size_t quarter = round.size() / 4;
    Ring ring;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec2 middle =
            size / 2 + Vec2{corner == 0 || corner == 3 ? apart.x : -apart.x, corner < 2 ? apart.y : -apart.y};
        for (std::size_t i = 0; i < quarter + (is_capsule ? 1 : 0); ++i)
            ring.push_back(middle + round[(corner * quarter + i) % round.size()]);
    }
    return ring;
}

struct SheetImage {
    Element at;
    std::string path;
    std::string clear_color;
    Vec2 size;
};

SheetImage image_of(LevelReader& reader, const Element& owner) {
    if (owner.json)
        return {owner, owner.text("image"), owner.text("transparentcolor"),
                reader.point(owner, "imagewidth", "imageheight")};
    const Element image = owner.child("image");
    return {image, image.text("source"), image.text("trans"), reader.point(image, "width", "height")};
}

}  // namespace

Tilesets::Tilesets(LevelReader& reader, const std::vector<Element>& entries) : reader_(reader) {
    if (entries.size() > level_limits::files)
        reader.fail(entries.back(), "too many tilesets; the limit is " + grouped(level_limits::files));
    for (const Element& entry : entries) {
        if (reader.error()) return;
        Tileset& tileset = by_first_number_[reader.whole(entry, "firstgid", {}, 1, number_bits)];
        const std::optional<std::string> source = entry.value("source");
        tileset.element = source ? reader.open(entry, *source) : entry;
        for (const Element& tile : tileset.element.children("tile", "tiles")) {
            if (reader.spend(tile, 1)) tileset.tiles[reader.whole(tile, "id", {}, 0, number_bits)] = tile;
        }
    }
}

TileSource Tilesets::find(const Element& at, std::uint32_t number, bool shown) const {
    const auto after = by_first_number_.upper_bound(number & number_bits);
    if (after == by_first_number_.begin())
        reader_.fail(at, fmt::format("tile {} is in none of the tilesets", number & number_bits));
    if (reader_.error()) return {.region = {{}, {1, 1}}};
    const auto& [first, tileset] = *std::prev(after);
    const Element& set = tileset.element;
    const std::uint32_t id = (number & number_bits) - first;
    const auto listed = tileset.tiles.find(id);
    const Element own = listed == tileset.tiles.end() ? Element{} : listed->second;
    const Vec2 size{reader_.number(set, "tilewidth", {}, 1, 1e6), reader_.number(set, "tileheight", {}, 1, 1e6)};

    TileSource source{set, own.child("objectgroup"), nullptr, {}, reader_.point(set.child("tileoffset"), "x", "y")};
    SheetImage image = image_of(reader_, own);
    const bool alone = !image.path.empty();
    if (!alone) image = image_of(reader_, set);
    if (shown) source.sheet = reader_.sheet(image.at, image.path, image.clear_color);
    if (alone) {
        const Vec2 corner = reader_.point(own, "x", "y");
        const Vec2 cut = reader_.point(own, "width", "height", image.size.x > 0 ? image.size : size);
        source.region = {corner, corner + Vec2{std::max(cut.x, 1.0), std::max(cut.y, 1.0)}};
        return source;
    }
    const double margin = reader_.number(set, "margin", 0, 0, 1e6);
    const double spacing = reader_.number(set, "spacing", 0, 0, 1e6);
    const double width = source.sheet != nullptr ? source.sheet->mask->width() : image.size.x;
    const double columns = std::max(
        std::floor(reader_.number(set, "columns", (width - margin + spacing) / (size.x + spacing), 0, 1e6)), 1.0);
    const Vec2 corner{margin + std::fmod(id, columns) * (size.x + spacing),
                      margin + std::floor(id / columns) * (size.y + spacing)};
    source.region = {corner, corner + size};
    return source;
}

MapObject::MapObject(LevelReader& reader, const Element& object) : own(object) {
    if (const std::optional<std::string> path = object.value("template")) template_root = reader.open(object, *path);
    inherited = template_root.child("object");
}

Placement MapObject::placement(LevelReader& reader) const {
    const Vec2 turn = direction(reader.number(with("rotation"), "rotation", 0, -1e6, 1e6));
    return {reader.point(own, "x", "y"), turn, perpendicular(turn)};
}

Vec2 MapObject::size(LevelReader& reader, Vec2 usual) const {
    return {reader.number(with("width"), "width", usual.x, 0, level_limits::coordinate),
            reader.number(with("height"), "height", usual.y, 0, level_limits::coordinate)};
}

void add_shape(LevelReader& reader, const MapObject& object, const Placement& outer, Tile& tile) {
    const Vec2 size = object.size(reader);
    const Element line = object.child("polyline");
    Ring ring;
    if (line || object.child("polygon")) {
        ring = read_vertices(reader, line ? line : object.child("polygon"));
    } else if (size.x > 0 && size.y > 0 && !object.child("text") && !object.child("point")) {
        const bool is_capsule = bool(object.child("capsule"));
        ring = is_capsule || object.child("ellipse") ? round_ring(size, is_capsule) : ring_around({{}, size});
    }
    const Placement placement = outer * object.placement(reader);
    for (Vec2& point : ring) point = placement(point);
    if (!line) return reader.add_solid(object.own, tile, std::move(ring));
    for (std::size_t i = 0; i + 1 < ring.size(); ++i) reader.add_solid(object.own, tile, {ring[i], ring[i + 1]});
}

void add_shapes(LevelReader& reader, const TileSource& source, const Placement& placement, Tile& tile) {
    for (const Element& object : source.shapes.children("object", "objects")) {
        if (reader.spend(object, 1)) add_shape(reader, MapObject(reader, object), placement, tile);
    }
}

}  // namespace hitlab::tiled
