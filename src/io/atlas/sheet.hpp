#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/art.hpp"
#include "hitlab/files.hpp"

namespace hitlab {

/// One image file of a sheet.
struct SheetPage {
    std::string path;  ///< as the atlas would name it
    Image image;
    /// What `decode_image` makes the image from, which is far less to send to a job. Empty for one frame of several.
    std::string file;
};

struct SheetFrame {
    std::string name;
    int width = 0;  ///< before trimming
    int height = 0;
    std::shared_ptr<const SheetPage> page;
    ImageRect cut;         ///< where it lies in the page
    bool rotated = false;  ///< it lies there a quarter turn clockwise
    int left = 0;          ///< of the cut within the frame
    int top = 0;
    std::optional<Vec2> pivot;  ///< as fractions of the size
    int milliseconds = 0;       ///< 0 when the file does not say

    /// Clear where it was trimmed.
    [[nodiscard]] Color at(int x, int y) const {
        const int column = rotated ? cut.width - 1 - (y - top) : x - left;
        const int row = rotated ? x - left : y - top;
        const bool kept = column >= 0 && row >= 0 && column < cut.width && row < cut.height;
        return kept ? page->image.at(cut.x + column, cut.y + row) : clear_color;
    }
};

enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };
inline constexpr std::array<std::string_view, 4> direction_names{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// An animation.
struct FrameTag {
    std::string name;
    std::vector<int> frames;  ///< never none
    Direction direction = Direction::forward;

    /// The frames of one round, as they play.
    [[nodiscard]] std::vector<int> played() const;
};

/// A named rectangle that the artist drew. Each key holds from its frame until the next key.
struct Slice {
    struct Key {
        int frame = 0;
        ImageRect box;              ///< of no size while it is hidden
        std::optional<Vec2> pivot;  ///< from the box's top left
    };
    std::string name;
    std::vector<Key> keys;  ///< in the order of their frames

    void sort_keys();
    /// Null where it is hidden.
    [[nodiscard]] const Key* at(int frame) const;
};

/// One of an Aseprite file's.
struct SheetLayer {
    std::string name;
    bool counts = false;
    bool group = false;
};

/// Equal frames in rows, measured in pixels.
struct SheetGrid {
    int width = 0;
    int height = 0;
    int margin = 0;   ///< around all the frames
    int spacing = 0;  ///< between them

    [[nodiscard]] int columns(const Image& image) const { return (image.width - margin + spacing) / (width + spacing); }
    [[nodiscard]] int rows(const Image& image) const { return (image.height - margin + spacing) / (height + spacing); }

    friend bool operator==(const SheetGrid&, const SheetGrid&) = default;
};

struct Sheet {
    std::string name;  ///< of its file, without folders or extension
    std::vector<SheetFrame> frames;
    std::vector<FrameTag> tags;
    std::vector<Slice> slices;
    std::optional<SheetGrid> grid;  ///< if the frames are the cells of one image; a plain image is one cell
    std::vector<SheetLayer> layers;

    /// From this frame on, the pages' paths start in this folder of a project.
    struct Folder {
        int frame = 0;
        std::string path;
    };
    std::vector<Folder> folders;
};

/// Reads an image, an Aseprite file or an atlas. `read` gives the files that an atlas names, relative to it. `layers`
/// count in place of an Aseprite file's visible ones. Errors and warnings do not name `path` itself.
Result<Sheet> open_sheet(const std::string& path, std::string_view bytes, const FileReader& read, Warnings& warnings,
                         std::span<const std::string> layers = {});

/// Whether the file is, by its look, an atlas rather than a scene or an image.
bool looks_like_atlas(std::string_view bytes);

/// One image as a sheet of one frame.
Sheet plain_sheet(const std::string& path, Image image, std::string_view file = {});

/// Cuts the image of a sheet that has a grid anew.
Result<Sheet> cut_sheet(const Sheet& sheet, const SheetGrid& grid, Warnings& warnings);

/// Both ends included.
std::vector<int> frames_between(int first, int last);
inline std::vector<int> all_frames(const Sheet& sheet) {
    return frames_between(0, static_cast<int>(sheet.frames.size()) - 1);
}

/// The pivot, or else the centre, in pixels.
inline Vec2 origin_of(const SheetFrame& frame) {
    const Vec2 pivot = frame.pivot.value_or(Vec2{0.5, 0.5});
    return {pivot.x * frame.width, pivot.y * frame.height};
}

/// Solidity, with room for art whose background is not quite one colour, as in a JPEG.
struct Cutout {
    Solidity solidity;
    int tolerance = 0;  ///< how far each channel may be from the key

    [[nodiscard]] bool keyed_out(Color pixel) const {
        return solidity.key && difference(pixel, *solidity.key) <= tolerance;
    }
    [[nodiscard]] bool solid(Color pixel) const { return pixel.a >= solidity.alpha && !keyed_out(pixel); }

    friend bool operator==(const Cutout&, const Cutout&) = default;
};

Mask mask_of(const SheetFrame& frame, const Cutout& cutout);

enum class Combine : std::uint8_t { any, all };
inline constexpr std::array<std::string_view, 2> combine_names{"union", "intersection"};

/// The pixels that are solid in either mask or in both, with their top left corners together.
Mask combined(const Mask& a, const Mask& b, Combine how);
/// The same over one or more frames of a sheet.
Mask combined(const Sheet& sheet, std::span<const int> frames, const Cutout& cutout, Combine how);

/// A path without its folders, with either kind of slash.
std::string_view file_name(std::string_view path);
/// The same without its extension.
std::string_view base_name(std::string_view path);
/// The rest of it, with the last slash.
inline std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.size() - file_name(path).size());
}

/// "walk 12.png" as "walk " and 12.
std::pair<std::string_view, std::optional<int>> split_number(std::string_view name);

}  // namespace hitlab
