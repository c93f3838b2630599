#include <algorithm>

#include "core/geometry/tiles.hpp"
#include "io/scene/format/writer.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::int64_t most_readable_cells = 20'000;

/// Tiles that differ only in their pictures become one.
TileGrid without_art(const TileGrid& grid) {
    TileGrid bare{grid.cell, grid.range, grid.solidity, {}, grid.cells};
    const auto before = [](const std::vector<Ring>& a, const std::vector<Ring>& b) {
        return std::ranges::lexicographical_compare(a, b, [](const Ring& one, const Ring& other) {
            return std::ranges::lexicographical_compare(one, other, precedes);
        });
    };
    std::map<std::vector<Ring>, std::uint16_t, decltype(before)> known(before);
    std::vector<std::uint16_t> renumbered{0};
    for (const Tile& kind : grid.kinds) {
        const auto [entry, is_new] = known.try_emplace(kind.solids, bare.kinds.size() + 1);
        if (is_new) bare.kinds.push_back({kind.solids});
        renumbered.push_back(entry->second);
    }
    for (std::uint16_t& cell : bare.cells) cell = renumbered[cell];
    return bare;
}

void write_tile_picture(SceneWriter& out, const TilePicture& picture, Vec2 cell) {
    out.begin_object();
    out.put("sheet", picture.sheet);
    out.key("region")
        .begin_object()
        .key("from")
        .point(picture.region.min)
        .key("to")
        .point(picture.region.max)
        .end_object();
    if (picture.size != cell) out.key("size").point(picture.size);
    if (picture.pose.position != cell / 2) out.key("position").point(picture.pose.position);
    out.put("angle", picture.pose.angle);
    out.put_flag("flip", picture.pose.flip);
    out.end_object();
}

void write_grid(SceneWriter& out, const TileGrid& grid) {
    const CellRange& range = grid.range;
    const bool readable = !out.style.terse && range.count() <= most_readable_cells && range.count() > 0 &&
                          grid.kinds.size() <= letters.size();
    out.key("cell").point(grid.cell);
    out.put("first", Vec2{1.0 * range.left, 1.0 * range.top});
    out.put("solid", tile_solidity_names[static_cast<std::size_t>(grid.solidity)], tile_solidity_names.front());
    out.put("opacity", grid.opacity, 1);
    out.put_list("sheets", grid.sheets, [](SceneWriter& list, const Sprite& sheet) {
        list.begin_object();
        write_sprite(list, sheet);
        list.end_object();
    });
    std::string signs = ".";
    out.put_list("tiles", grid.kinds, [&](SceneWriter& list, const Tile& tile) {
        for (const char sign : plain_signs) {
            if (signs.find(sign) != std::string::npos || tile != plain_tile(sign, grid.cell)) continue;
            signs += sign;
            return void(list.text({&sign, 1}));
        }
        list.begin_object();
        if (readable) signs += letters[signs.size() - 1];
        if (readable) list.key("sign").text({&signs.back(), 1});
        list.put_list("solids", tile.solids, write_points);
        list.put_list("pictures", tile.pictures, [&](SceneWriter& each, const TilePicture& picture) {
            write_tile_picture(each, picture, grid.cell);
        });
        list.end_object();
    });
    if (!readable) {
        std::string bytes;
        for (const std::uint16_t cell : grid.cells) append_varint(bytes, cell);
        out.key("size").begin_list().whole(range.columns).whole(range.rows).end_list();
        out.key("cells").text(encode_base64(compress(bytes), Base64::url));
        return;
    }
    out.key("rows").begin_list();
    for (int y = 0; y < range.rows; ++y) {
        std::string row;
        for (int x = 0; x < range.columns; ++x) row += signs[grid.at(x, y)];
        out.text(row);
    }
    out.end_list();
}

}  // namespace

void write_tiles(SceneWriter& out, const Tiles& tiles) {
    const bool bare = out.style.silhouettes && !tiles.grid->sheets.empty();
    bare ? write_grid(out, without_art(*tiles.grid)) : write_grid(out, *tiles.grid);
}

}  // namespace hitlab
