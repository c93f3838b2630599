#include "core/geometry/tiles.hpp"
#include "core/text/format.hpp"
#include "io/scene/format/reader.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

bool is_plain_sign(std::string_view sign) {
    return sign.size() == 1 && plain_signs.find(sign) != std::string_view::npos;
}

/// [x, y], or one number for both.
std::array<int, 2> read_wholes(SceneReader& reader, Json json, int usual, int min, int max) {
    std::array both{usual, usual};
    if (json.is(Json::Kind::number)) {
        reader.read_whole(json, both[0], min, max);
        return {both[0], both[0]};
    }
    if (json && json.size() != 2) reader.expected(json, "two whole numbers");
    std::size_t next = 0;
    for (const Json item : reader.list(json, "numbers", 2)) reader.read_whole(item, both[next++], min, max);
    return both;
}

TilePicture read_tile_picture(SceneReader& reader, Json json, const TileGrid& grid) {
    Fields fields(reader, json);
    TilePicture picture{.size = grid.cell, .pose = {grid.cell / 2}};
    if (grid.sheets.empty()) reader.fail(json, R"(a picture needs one of the shape's "sheets")");
    reader.read_whole(fields["sheet"], picture.sheet, 0, std::ssize(grid.sheets) - 1);
    picture.region = read_area(reader, fields.required("region"), max_image_side).value_or(Aabb{});
    reader.read(fields["size"], picture.size, limits::coordinate);
    reader.read(fields["position"], picture.pose.position, limits::coordinate);
    reader.read(fields["angle"], picture.pose.angle, -limits::coordinate, limits::coordinate);
    reader.read(fields["flip"], picture.pose.flip);
    return picture;
}

/// Gives its sign, if it has one.
std::string read_tile_kind(SceneReader& reader, Json json, TileGrid& grid) {
    if (is_plain_sign(json.text())) {
        grid.kinds.push_back(plain_tile(json.text()[0], grid.cell));
        return std::string(json.text());
    }
    Fields fields(reader, json);
    Tile& tile = grid.kinds.emplace_back();
    for (const Json ring : reader.list(fields["solids"], "solids", limits::tile_parts))
        tile.solids.push_back(read_points(reader, ring, "vertices", limits::polygon_vertices));
    for (const Json item : reader.list(fields["pictures"], "pictures", limits::tile_parts)) {
        if (reader.spend_details(item, 1)) tile.pictures.push_back(read_tile_picture(reader, item, grid));
    }
    std::string sign;
    reader.read(fields["sign"], sign, 1);
    return sign;
}

bool make_cells(SceneReader& reader, Json at, TileGrid& grid) {
    if (grid.range.count() > max_cells)
        reader.fail(at, "too many cells in one grid; the limit is " + grouped(max_cells));
    if (!reader.spend_pixels(at, std::int64_t{std::max(grid.range.columns, 4)} * grid.range.rows)) return false;
    grid.cells.resize(grid.range.count());
    return true;
}

void read_tile_rows(SceneReader& reader, Json json, std::string signs, TileGrid& grid) {
    const Json rows = reader.list(json, "rows", max_grid_side);
    for (const Json row : rows) {
        if (!row.is(Json::Kind::text) || row.text().size() > max_grid_side)
            return reader.expected(row,
                                   fmt::format(R"(a row of up to {} signs, such as "../##")", grouped(max_grid_side)));
        grid.range.columns = std::max(grid.range.columns, static_cast<int>(row.text().size()));
        ++grid.range.rows;
    }
    if (!make_cells(reader, json, grid)) return;
    std::size_t start = 0;
    for (const Json row : rows) {
        for (std::size_t x = 0; x < row.text().size(); ++x) {
            const char sign = row.text()[x];
            if (sign == '.' || sign == ' ') continue;
            if (signs.find(sign) == std::string::npos) {
                if (!is_plain_sign({&sign, 1}) || signs.size() == max_tile_kinds)
                    return reader.fail(
                        row,
                        fmt::format(R"(no tile has the sign in column {}; use ".", "#", "/", "\\" or one from "tiles")",
                                    x + 1));
                signs += sign;
                grid.kinds.push_back(plain_tile(sign, grid.cell));
            }
            grid.cells[start + x] = signs.find(sign) + 1;
        }
        start += grid.range.columns;
    }
}

void read_packed_cells(SceneReader& reader, Json json, TileGrid& grid) {
    if (!make_cells(reader, json, grid)) return;
    const std::string bytes =
        decompress(decode_base64(json.text()).value_or(""), 3 * grid.cells.size()).value_or("\x80");
    std::string_view rest = bytes;
    bool sound = true;
    for (std::uint16_t& cell : grid.cells) {
        const std::uint32_t kind = take_varint(rest).value_or(~0U);
        sound &= kind <= grid.kinds.size();
        cell = kind;
    }
    if (!sound || !rest.empty()) reader.fail(json, "the cells are damaged, or do not match the size and the tiles");
}

}  // namespace

Tiles read_tiles(SceneReader& reader, Fields& fields) {
    TileGrid grid;
    const auto [width, height] = read_wholes(reader, fields["cell"], 16, 1, 1'000'000);
    grid.cell = {1.0 * width, 1.0 * height};
    const auto [left, top] = read_wholes(reader, fields["first"], 0, -max_first_cell, max_first_cell);
    grid.range = {left, top};
    reader.read_choice(fields["solid"], grid.solidity, "rule", tile_solidity_names);
    reader.read(fields["opacity"], grid.opacity, 0, 1);
    for (const Json item : reader.list(fields["sheets"], "sheets", limits::parts)) {
        Fields sheet(reader, item);
        grid.sheets.push_back(read_sprite(reader, sheet));
    }
    std::string signs;
    for (const Json item : reader.list(fields["tiles"], "tiles", max_tile_kinds)) {
        if (!reader.spend_details(item, 1)) break;
        const std::string sign = read_tile_kind(reader, item, grid);
        signs += sign.empty() ? '.' : sign[0];
    }
    if (const Json cells = fields["cells"]) {
        const auto [columns, rows] = read_wholes(reader, fields.required("size"), 0, 0, max_grid_side);
        grid.range = {left, top, columns, rows};
        read_packed_cells(reader, cells, grid);
    } else {
        read_tile_rows(reader, fields.required("rows"), signs, grid);
    }
    return tiles_of(std::move(grid));
}

}  // namespace hitlab
