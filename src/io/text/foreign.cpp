#include "io/text/foreign.hpp"

#include <array>

#include "core/text/format.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

struct Foreign {
    std::string_view sign;
    const char* name;
    const char* instead;
};

constexpr const char* as_level = "drop it on the playground, or use `hitlab level`";
constexpr const char* its_map = "open the map that uses it, or its image";
constexpr const char* json_atlas = "export the atlas as JSON (Hash) or JSON (Array)";
constexpr const char* its_sprites = "open the sprites that it was made from";

/// By the root element.
constexpr std::array markup{
    Foreign{"map", "a Tiled map", as_level},
    Foreign{"tileset", "a Tiled tileset", its_map},
    Foreign{"plist", "a property list (plist), as for Cocos2d", json_atlas},
    Foreign{"svg", "an SVG drawing", "export it as a PNG"},
    Foreign{"html", "an HTML page", "download the image itself, not the page that shows it"},
    Foreign{"bodydef", "a PhysicsEditor export", its_sprites},
    Foreign{"data", "a TexturePacker or PhysicsEditor project", "publish its sheet with a JSON atlas"},
};

/// By a key.
constexpr std::array keyed{
    Foreign{"renderorder", "a Tiled map", as_level},
    Foreign{"tilesets", "a Tiled map", as_level},
    Foreign{"tilecount", "a Tiled tileset", its_map},
    Foreign{"tiledversion", "a Tiled tileset", its_map},
    Foreign{"fixtures", "a PhysicsEditor export", its_sprites},
    Foreign{"generator_info", "a PhysicsEditor export", its_sprites},
    Foreign{"skeleton", "a Spine skeleton", "export its animations as PNG frames"},
};

std::optional<Foreign> foreign_markup(std::string_view text) {
    if (same_name(text.substr(0, 14), "<!doctype html")) return markup[4];
    const std::string_view root = root_element(text);
    for (const Foreign& each : markup) {
        if (same_name(root, each.sign) && text.find("<SubTexture") == std::string_view::npos) return each;
    }
    return {};
}

std::optional<Foreign> foreign_json(std::string_view text) {
    for (const char* own : {"bodies", "spawners", "frames", "hitlab_project", "hitlab_shelf", "hitlab_course"}) {
        if (has_json_key(text, own)) return {};
    }
    for (const char* key : {"__header__", "jsonVersion", "layerInstances"}) {
        if (has_json_key(text, key)) return Foreign{{}, "an LDtk project or level", as_level};
    }
    for (const Foreign& each : keyed) {
        if (has_json_key(text, each.sign)) return each;
    }
    return {};
}

std::optional<Foreign> foreign_of(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (text.starts_with('<')) return foreign_markup(text);
    if (text.starts_with('{')) return foreign_json(text);
    if (text.starts_with("bplist")) return markup[2];
    if (text.starts_with("[gd_")) return Foreign{{}, "a Godot resource or scene", "open the image that it uses"};
    if (!text.starts_with('/') && !text.starts_with('`') && (has("size:") || has("filter:")) &&
        (has("xy:") || has("bounds:"))) {
        return Foreign{{}, "a libGDX or Spine atlas", json_atlas};
    }
    return {};
}

}  // namespace

std::string_view root_element(std::string_view text) {
    std::size_t at = 0;
    while (at + 1 < text.size() && (text[at + 1] == '?' || text[at + 1] == '!')) {
        at = text.find('<', text.find(text.substr(at).starts_with("<!--") ? "-->" : ">", at));
        if (at == std::string_view::npos) return {};
    }
    return text.substr(at + 1, text.find_first_of(" \t\r\n/>", at) - at - 1);
}

bool has_json_key(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find('"'); at != std::string_view::npos; at = text.find('"', at + 1)) {
        const std::size_t end = at + key.size() + 1;
        if (end >= text.size() || text[end] != '"' || !same_name(text.substr(at + 1, key.size()), key)) continue;
        const std::size_t next = text.find_first_not_of(" \t\r\n", end + 1);
        if (next == std::string_view::npos || text[next] == ':') return true;
    }
    return false;
}

std::optional<Error> refuse_foreign(std::string_view bytes) {
    std::string storage;
    const std::optional<Foreign> found = foreign_of(trimmed(decode_text(bytes, storage)));
    if (!found) return {};
    return Error{fmt::format("this is {}, which hitlab does not read{}: {}", found->name,
                             found->instead == as_level || found->instead == its_map ? " here" : "", found->instead)};
}

}  // namespace hitlab
