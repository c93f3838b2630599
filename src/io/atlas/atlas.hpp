#pragma once

#include "io/atlas/sheet.hpp"
#include "io/image/codec.hpp"

namespace hitlab {

inline constexpr std::size_t max_atlas_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_name_bytes = 1024;
/// Tags, layers, or the keys of a slice.
inline constexpr std::size_t max_atlas_extras = 4096;
inline constexpr std::size_t max_slices = 1024;
/// The lengths of all tags together.
inline constexpr std::int64_t max_tagged_frames = 1 << 20;

/// An atlas as its file describes it, before any image is read. A frame's size is 0 when the file gives none.
struct Atlas {
    struct Source {
        std::string image;
        std::vector<SheetFrame> frames;
        ImageSize size{};  ///< that the file expects, if it says
    };
    /// One of Aseprite's tags, which like its slices go by the frames of the sprite rather than of the atlas.
    struct Span {
        std::string name;
        int first = 0;
        int last = 0;
        Direction direction = Direction::forward;

        [[nodiscard]] int length() const { return last - first + 1; }
    };
    /// One of Pixi's, by the names of its frames.
    struct Animation {
        std::string name;
        std::vector<std::string> frames;
    };
    std::vector<Source> sources;
    std::vector<Span> spans;
    std::vector<Slice> slices;
    std::vector<Animation> animations;
    std::vector<std::string> related;  ///< the files of a pack's other pages
};

/// TexturePacker's, Aseprite's and Pixi's, and Phaser's with several images.
Result<Atlas> read_json_atlas(std::string_view bytes, Warnings& warnings);
bool is_json_atlas(std::string_view text);

Result<Atlas> read_starling(std::string_view text);

/// Finds and decodes the images of the atlas at `path`, and holds its frames to them.
Result<Sheet> load_atlas(Atlas atlas, const std::string& path, const FileReader& read, Warnings& warnings);

/// Gives a sheet that has the atlas's frames its spans and slices, or warns of those whose frames cannot be told.
std::optional<Error> place_tags_and_slices(const Atlas& atlas, Sheet& sheet, Warnings& warnings);

/// Aseprite has no other pivots than those of slices. A frame takes that of the first.
void take_slice_pivots(Sheet& sheet);

Result<Sheet> read_aseprite(const std::string& path, std::string_view bytes, std::span<const std::string> layers,
                            Warnings& warnings);

}  // namespace hitlab
