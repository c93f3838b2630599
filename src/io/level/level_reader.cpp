#include "io/level/level_reader.hpp"

#include <algorithm>
#include <charconv>

#include "core/geometry/polygon.hpp"
#include "core/level/union.hpp"
#include "core/text/format.hpp"
#include "io/image/codec.hpp"
#include "io/scene/limits.hpp"
#include "io/text/foreign.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// From the level's folder, for a path that is from that of the element's file.
std::string path_from(const Element& at, std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path.starts_with('/') ? path : at.file->name.substr(0, at.file->name.rfind('/') + 1) + path;
}

}  // namespace

Placement mirrored(Vec2 size, bool across, bool down) {
    return {{across ? size.x : 0, down ? size.y : 0}, {across ? -1.0 : 1.0, 0}, {0, down ? -1.0 : 1.0}};
}

std::optional<Color> color_named(std::string_view digits) {
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t rgb = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), digits.data() + 6, rgb, 16).ptr != digits.data() + 6)
        return std::nullopt;
    return Color{static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                 static_cast<std::uint8_t>(rgb)};
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    std::string letters;
    for (const char c : name) {
        if (c != ' ' && c != '_' && c != '-') letters += static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
    return std::ranges::any_of(words, [&](std::string_view word) { return letters.find(word) != std::string::npos; });
}

void LevelReader::fail(const Element& at, std::string_view cause) {
    if (!error_) error_ = at.error(cause);
}

void LevelReader::fail(Error error) {
    if (!error_) error_ = std::move(error);
}

void LevelReader::warn(const Element& at, std::string_view cause) {
    constexpr std::size_t most = 5;
    if (!error_ && ++warned_ <= most) warnings_.push_back(at.error(cause).message);
    if (!error_ && warned_ == most + 1) warnings_.emplace_back("and more of the kind");
}

double LevelReader::number(const Element& at, const char* key, std::optional<double> usual, double min, double max) {
    const std::optional<std::string> text = at.value(key);
    if (!text && usual) return *usual;
    if (const std::optional<double> found = number_within(std::string(trimmed(text.value_or(""))), min, max))
        return *found;
    fail(at, fmt::format("{} is {}; expected a number from {} to {}", in_quotes(key),
                         text ? in_quotes(*text) : "missing", grouped(std::llround(min)), grouped(std::llround(max))));
    return std::clamp(0.0, min, max);
}

std::int64_t LevelReader::whole(const Element& at, const char* key, std::optional<std::int64_t> usual, std::int64_t min,
                                std::int64_t max) {
    const double found = number(at, key, usual, static_cast<double>(min), static_cast<double>(max));
    if (found != std::floor(found)) fail(at, fmt::format("{} is {}; expected a whole number", in_quotes(key), found));
    return std::llround(found);
}

Vec2 LevelReader::point(const Element& at, const char* x, const char* y, Vec2 usual) {
    constexpr double reach = level_limits::coordinate;
    return {number(at, x, usual.x, -reach, reach), number(at, y, usual.y, -reach, reach)};
}

Result<std::string> LevelReader::fetch(const std::string& path) {
    if (opened_.size() + sheets_.size() > level_limits::files)
        return Error{"the level names too many files; the limit is " + grouped(level_limits::files)};
    if (bytes_ > 2 * level_limits::file_bytes)
        return Error{fmt::format("the level's other files are too large; the limit is {} MiB in all",
                                 level_limits::file_bytes >> 19)};
    if (!files_) return Error{in_quotes(path) + " is a file, and none can be reached from here"};
    Result<std::string> bytes = files_(path);
    if (bytes) bytes_ += bytes->size();
    return bytes;
}

Element LevelReader::open(const Element& at, const std::string& path) {
    if (error_) return {};
    const std::string name = path_from(at, path);
    std::unique_ptr<LevelFile>& file = opened_[name];
    if (!file) {
        const Result<std::string> bytes = fetch(name);
        Result<std::unique_ptr<LevelFile>> parsed =
            bytes ? parse_level_file(name, *bytes) : at.error(bytes.error().message);
        if (!parsed) return fail(parsed.error()), Element{};
        file = std::move(*parsed);
    }
    return root_of(*file);
}

const Sprite* LevelReader::sheet(const Element& at, const std::string& path, const std::string& clear) {
    if (error_ || !request.art || path.empty()) return nullptr;
    const std::string name = path_from(at, path);
    const auto [entry, is_new] = sheets_.try_emplace(name);
    std::optional<Sprite>& sprite = entry->second;
    const auto load = [&]() -> std::optional<Error> {
        Result<std::string> bytes = fetch(name);
        if (!bytes) return bytes.error();
        const Result<ImageSize> size = image_size(*bytes);
        if (size && (pixels_ += std::int64_t{size->width} * size->height) > level_limits::pixels)
            return Error{"the art has too many pixels; the limit is " + grouped(level_limits::pixels)};
        const auto art = make_art(std::move(*bytes), {.key = color_named(clear)});
        if (!art) return Error{in_quotes(name) + ": " + art.error().message};
        sprite = sprite_of(*art);
        return std::nullopt;
    };
    if (const std::optional<Error> failure = is_new ? load() : std::nullopt)
        warn(at, failure->message + "; its tiles work without their art");
    return sprite ? &*sprite : nullptr;
}

LevelLayer* LevelReader::add_layer(const Element& at, std::string name, Vec2 cell, CellRange range) {
    cells_ += std::int64_t{std::max(range.columns, 4)} * range.rows;
    if (range.count() > max_cells || std::max(range.columns, range.rows) > max_grid_side) {
        fail(at, fmt::format("this layer spans {} by {} cells; the limits are {} a side and {} in all",
                             grouped(range.columns), grouped(range.rows), grouped(max_grid_side), grouped(max_cells)));
    }
    const double reach =
        std::max((std::abs(range.left) + range.columns) * cell.x, (std::abs(range.top) + range.rows) * cell.y);
    if (reach > level_limits::coordinate) fail(at, "this layer reaches too far; the limit is 10,000,000 pixels");
    if (cells_ > level_limits::cells)
        fail(at, "too many cells in all the layers; the limit is " + grouped(level_limits::cells));
    if (level.layers.size() == level_limits::layers)
        fail(at, "too many layers; the limit is " + grouped(level_limits::layers));
    if (name.size() > limits::name_bytes / 4)
        fail(at, fmt::format("this layer's name is too long; the limit is {} bytes", limits::name_bytes / 4));
    if (error_) return nullptr;
    level.layers.push_back({.name = std::move(name),
                            .grid = {cell, range, request.solidity, {}, std::vector<std::uint16_t>(range.count())}});
    return &level.layers.back();
}

std::uint16_t LevelReader::add_kind(const Element& at, TileGrid& grid, Tile tile) {
    if (grid.kinds.size() == max_tile_kinds)
        fail(at, "too many different tiles in one layer; the limit is " + grouped(max_tile_kinds));
    if (std::max(tile.solids.size(), tile.pictures.size()) > level_limits::objects)
        fail(at, "too many shapes in one layer or tile; the limit is " + grouped(level_limits::objects));
    if (!spend(at, 1)) return 0;
    grid.kinds.push_back(std::move(tile));
    return grid.kinds.size();
}

bool LevelReader::spend(const Element& at, std::int64_t details) {
    if ((details_ += details) > level_limits::details)
        fail(at, "too many vertices and pictures in all; the limit is " + grouped(level_limits::details));
    return !error_;
}

void LevelReader::add_picture(const Element& at, TileGrid& grid, Tile& tile, const Sprite* sheet, const Aabb& region,
                              const Placement& placement) {
    if (sheet == nullptr || !spend(at, 1)) return;
    if (intersection(region, {{}, {1.0 * sheet->mask->width(), 1.0 * sheet->mask->height()}}) != region) return;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(grid.sheets, *sheet) - grid.sheets.begin());
    if (index == grid.sheets.size()) grid.sheets.push_back(*sheet);
    const Vec2 size = region.size();
    const Pose pose{placement(size / 2), angle_of(-perpendicular(placement.y_axis)), 1,
                    cross(placement.x_axis, placement.y_axis) < 0};
    const Vec2 stretched{size.x * length(placement.x_axis), size.y * length(placement.y_axis)};
    if (length(pose.position) + length(stretched) < 10 * level_limits::coordinate)
        tile.pictures.push_back({index, region, stretched, pose});
}

void LevelReader::add_solid(const Element& at, Tile& tile, Ring ring) {
    if (ring.size() > limits::polygon_vertices)
        fail(at, "too many vertices in one shape; the limit is " + grouped(limits::polygon_vertices));
    if (std::ranges::any_of(ring, [](Vec2 point) { return !(length(point) < 10 * level_limits::coordinate); }))
        fail(at, "this shape reaches too far");
    if (!spend(at, std::ssize(ring)) || ring.size() < 2) return;
    if (ring.size() == 2 || !check_polygon({ring})) return tile.solids.push_back(std::move(ring));
    const Result<std::vector<Polygon>> parts =
        spend(at, std::ssize(ring) * std::ssize(ring) / 100) ? union_of({&ring, 1}) : Error{};
    if (!parts) return fail(at, parts.error().message);
    for (const Polygon& part : *parts) {
        for (Ring& piece : convex_pieces(part, limits::polygon_vertices)) {
            if (spend(at, std::ssize(piece))) tile.solids.push_back(std::move(piece));
        }
    }
}

void LevelReader::note_start(std::string_view name, const Aabb& box) {
    const bool is_start = mentions(name, {"player", "hero"}) || same_name(name, "start") || same_name(name, "spawn") ||
                          same_name(name, "spawnpoint");
    if (is_start && !level.start) level.start = box;
}

bool looks_like_level(std::string_view bytes) {
    std::string storage;
    const std::string_view text = trimmed(decode_text(bytes, storage));
    if (text.starts_with('<')) return root_element(text) == "map";
    const auto has = [&](std::string_view key) { return has_json_key(text, key); };
    return text.starts_with('{') &&
           (has("jsonVersion") || has("layerInstances") || (has("tilesets") && has("layers"))) &&
           !has("hitlab_shelf") && !has("bodies");
}

Result<Level> read_level(std::string_view bytes, const LevelRequest& request, const FileReader& files,
                         Warnings& warnings) {
    if (looks_like_image(bytes)) return Error{"this is an image, not a level"};
    const Result<std::unique_ptr<LevelFile>> file = parse_level_file({}, bytes);
    if (!file) return looks_like_level(bytes) ? file.error() : refuse_foreign(bytes).value_or(file.error());
    LevelReader reader(request, files, warnings);
    const Element root = root_of(**file);
    if (root.json["levels"] || root.json["layerInstances"]) {
        read_ldtk(reader, root);
    } else if (std::string_view(root.xml.name()) == "map" || root.json["layers"]) {
        if (!request.level.empty()) return Error{"a Tiled map is one level, so there is none to choose"};
        read_tiled(reader, root);
    } else {
        return refuse_foreign(bytes).value_or(Error{"this is neither a Tiled map nor an LDtk project"});
    }
    if (const std::optional<Error>& error = reader.error()) return *error;
    guess_roles(reader.level);
    return std::move(reader.level);
}

}  // namespace hitlab
