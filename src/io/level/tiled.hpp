#pragma once

#include "io/level/level_reader.hpp"

namespace hitlab::tiled {

// The parts of the reader of Tiled's maps. The formats are in Tiled's manual, under "Reference".

/// The top bits of a tile's number.
inline constexpr std::uint32_t flipped_across = 1U << 31;
inline constexpr std::uint32_t flipped_down = 1U << 30;
inline constexpr std::uint32_t flipped_diagonally = 1U << 29;
inline constexpr std::uint32_t number_bits = (1U << 28) - 1;

struct Tileset {
    Element element;
    std::map<std::uint32_t, Element> tiles;  ///< those that say something of their own
};

/// One tile of a tileset, in its own pixels.
struct TileSource {
    Element tileset;
    Element shapes;
    const Sprite* sheet = nullptr;
    Aabb region;
    Vec2 offset;
};

/// The tilesets of a map or a template.
class Tilesets {
public:
    Tilesets(LevelReader& reader, const std::vector<Element>& entries);
    /// `shown` says whether its art is wanted.
    [[nodiscard]] TileSource find(const Element& at, std::uint32_t number, bool shown) const;

private:
    LevelReader& reader_;
    std::map<std::uint32_t, Tileset> by_first_number_;
};

/// An object with the template, if any, that fills in what it leaves out.
struct MapObject {
    Element own;
    Element inherited;
    Element template_root;

    MapObject(LevelReader& reader, const Element& object);
    /// Whichever of the two has the key.
    [[nodiscard]] const Element& with(const char* key) const { return own.value(key) || !inherited ? own : inherited; }
    [[nodiscard]] Element child(const char* name) const {
        return own.child(name) ? own.child(name) : inherited.child(name);
    }
    /// It turns about its x and y.
    [[nodiscard]] Placement placement(LevelReader& reader) const;
    [[nodiscard]] Vec2 size(LevelReader& reader, Vec2 usual = {}) const;
};

/// Of an object that is no tile.
void add_shape(LevelReader& reader, const MapObject& object, const Placement& outer, Tile& tile);
/// Those of a tile's collision editor.
void add_shapes(LevelReader& reader, const TileSource& source, const Placement& placement, Tile& tile);

/// The numbers of `count` cells. `settings` says how they are packed.
std::vector<std::uint32_t> read_numbers(LevelReader& reader, const Element& settings, const Element& data,
                                        std::size_t count);

}  // namespace hitlab::tiled
