#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/tiles.hpp"
#include "hitlab/files.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

// What the level readers accept; docs/levels.md has the same table.
namespace level_limits {
inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr std::int64_t cells = 40'000'000;  ///< of all layers; one layer has at most `max_cells`
inline constexpr std::int64_t pixels = 40'000'000;
inline constexpr std::int64_t details = 2'000'000;  ///< vertices and pictures
inline constexpr std::size_t layers = 1000;
inline constexpr std::size_t objects = 100'000;  ///< shapes in one layer or tile
inline constexpr std::size_t files = 2000;       ///< that one level names
inline constexpr int nesting = 32;               ///< groups within groups
inline constexpr double coordinate = 1e7;
}  // namespace level_limits

enum class LayerRole : std::uint8_t { solid, one_way, art };
inline constexpr std::array<std::string_view, 3> layer_role_names{"solid", "one-way", "art"};

/// Each value of an LDtk IntGrid is a layer of its own, and so is its art.
struct LevelLayer {
    std::string name;
    std::string value_name;  ///< of an IntGrid's value
    int value = 0;
    TileGrid grid;  ///< objects are one large tile
    Vec2 offset;
    std::optional<Color> color;
    bool of_objects = false;
    bool only_art = false;
    bool meant_solid = false;  ///< by a property, or by its tiles' own shapes
    LayerRole role = LayerRole::art;

    [[nodiscard]] std::string title() const {
        return value > 0 ? name + ": " + value_name : only_art && !of_objects ? name + ": art" : name;
    }
};

struct Level {
    std::string name;                 ///< in an LDtk project
    std::vector<std::string> others;  ///< all the levels of that
    Vec2 cell{16, 16};
    std::vector<LevelLayer> layers;  ///< from the back
    std::optional<Aabb> start;       ///< the place of the player, where the level marks one
};

struct LevelRequest {
    std::string level;  ///< empty for the first
    TileSolidity solidity = TileSolidity::automatic;
    bool art = true;
};

/// Whether this is a Tiled map or an LDtk project or level, sound or not.
bool looks_like_level(std::string_view bytes);

/// With a guess at each layer's role. `files` finds tilesets, templates and art; missing art is only warned of.
Result<Level> read_level(std::string_view bytes, const LevelRequest& request, const FileReader& files,
                         Warnings& warnings);

inline constexpr std::string_view hero_hint = "Run with the arrow keys, and jump with Up or Space.";

/// A body for each layer, and a hero to suit the size of the tiles. Its title is the level's name, or else the file's.
Scene scene_of(Level level, std::string_view path);

LayerRole role_of(const Body& body);
void set_role(Body& body, LayerRole role);

}  // namespace hitlab
