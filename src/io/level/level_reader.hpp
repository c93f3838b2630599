#pragma once

#include <map>

#include "io/level/element.hpp"
#include "io/level/level.hpp"

namespace hitlab {

/// Takes a tile's own pixels to where they are in a cell or a layer.
struct Placement {
    Vec2 origin;
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};

    Vec2 operator()(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
    /// The inner one first.
    Placement operator*(const Placement& inner) const {
        const Placement turn{{}, x_axis, y_axis};
        return {(*this)(inner.origin), turn(inner.x_axis), turn(inner.y_axis)};
    }
};

/// Mirrors a tile within its own box.
Placement mirrored(Vec2 size, bool across, bool down);

/// What the readers of both editors share. The first error sticks, and from then on they are given harmless values.
class LevelReader {
public:
    LevelReader(const LevelRequest& wanted, const FileReader& files, Warnings& warnings)
        : request(wanted), files_(files), warnings_(warnings) {}

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    void fail(const Element& at, std::string_view cause);
    void fail(Error error);
    void warn(const Element& at, std::string_view cause);

    /// Without `usual`, it has to be there.
    double number(const Element& at, const char* key, std::optional<double> usual, double min, double max);
    std::int64_t whole(const Element& at, const char* key, std::optional<std::int64_t> usual, std::int64_t min,
                       std::int64_t max);
    /// Of two numbers that may each be missing.
    Vec2 point(const Element& at, const char* x, const char* y, Vec2 usual = {});

    /// The root of a file that the element names.
    Element open(const Element& at, const std::string& path);
    /// The picture in such a file. Null where art is not wanted, or cannot be had.
    const Sprite* sheet(const Element& at, const std::string& path, const std::string& clear = {});

    /// Counts vertices, pictures and the like before the work is done. False once there is an error.
    bool spend(const Element& at, std::int64_t details);
    /// Null once there is an error.
    LevelLayer* add_layer(const Element& at, std::string name, Vec2 cell, CellRange range);
    /// Gives the number by which cells have it.
    std::uint16_t add_kind(const Element& at, TileGrid& grid, Tile tile);
    void add_picture(const Element& at, TileGrid& grid, Tile& tile, const Sprite* sheet, const Aabb& region,
                     const Placement& placement);
    /// One that crosses itself is cut into parts that do not.
    void add_solid(const Element& at, Tile& tile, Ring ring);
    /// Takes the first thing with a name such as "Player" for where the hero starts.
    void note_start(std::string_view name, const Aabb& box);

    const LevelRequest& request;
    Level level;

private:
    Result<std::string> fetch(const std::string& path);

    const FileReader& files_;
    Warnings& warnings_;
    std::optional<Error> error_;
    std::map<std::string, std::unique_ptr<LevelFile>> opened_;
    std::map<std::string, std::optional<Sprite>> sheets_;
    std::size_t warned_ = 0;
    std::size_t bytes_ = 0;
    std::int64_t cells_ = 0;
    std::int64_t pixels_ = 0;
    std::int64_t details_ = 0;
};

/// "#rrggbb", with or without the sign.
std::optional<Color> color_named(std::string_view digits);

/// Whether a name has one of the words in it, in any letter case and whatever parts its own words.
bool mentions(std::string_view name, std::initializer_list<std::string_view> words);

void read_tiled(LevelReader& reader, const Element& map);
void read_ldtk(LevelReader& reader, const Element& root);
void guess_roles(Level& level);

}  // namespace hitlab
