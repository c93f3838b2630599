// Aseprite's own files, after docs/ase-file-specs.md in its repository. Blend modes change colours and never alpha, so
// every layer is laid on as a normal one.

#include <algorithm>
#include <map>
#include <utility>

#include "core/text/format.hpp"
#include "io/atlas/atlas.hpp"
#include "io/text/bytes.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// Of all cels together, unpacked and drawn.
constexpr std::int64_t max_cel_pixels = std::int64_t{8} * max_image_side * max_image_side;

/// Takes little-endian fields off the front. Past the end they are zero.
struct Cursor {
    std::string_view take(std::int64_t count) {
        overrun = overrun || count < 0 || count > std::ssize(rest);
        const std::string_view taken = overrun ? "" : rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken;
    }
    int byte() { return static_cast<int>(little_endian(take(1), 0, 1)); }
    int word() { return static_cast<int>(little_endian(take(2), 0, 2)); }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::int64_t dword() { return little_endian(take(4), 0, 4); }
    int coordinate() { return std::clamp(static_cast<std::int32_t>(dword()), -(1 << 20), 1 << 20); }
    std::string text() { return decode_text(take(word()).substr(0, max_name_bytes)); }

    std::string_view rest;
    bool overrun = false;
};

struct Layer {
    bool shown = false;
    bool chosen = false;  ///< by its name or a group's
    bool background = false;
    int level = 0;
    int opacity = 255;
    std::int64_t tileset = -1;
};

struct Cel {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int order = 0;
    int type = 0;
    std::string_view data;
};

struct Tileset {
    std::int64_t count = 0;
    ImageSize tile;
    std::string pixels;
};

class AsepriteReader {
public:
    AsepriteReader(const std::string& path, std::span<const std::string> layers)
        : path_(path), wanted_(layers), sheet_{std::string(base_name(path))} {}

    Result<Sheet> read(std::string_view bytes, Warnings& warnings) {
        Cursor file{bytes};
        Cursor header{file.take(128)};
        header.take(6);
        const int count = frame_count_ = header.word();
        size_.width = header.word();
        size_.height = header.word();
        depth_ = header.word() / 8;
        flags_ = header.dword();
        const int speed = header.word();
        header.take(8);
        clear_index_ = header.byte();
        if (file.overrun) return damaged("the file is cut off");
        if (count == 0 || size_.width == 0 || size_.height == 0) return damaged("it has no pixels");
        if (depth_ != 1 && depth_ != 2 && depth_ != 4) return damaged("its colour depth is wrong");
        if (std::max(size_.width, size_.height) > max_image_side) return too_large(size_.width, size_.height);
        if (const std::optional<Error> error = check_frame_count(size_, count)) return *error;

        for (int i = 0; i < count && !error_; ++i) read_frame(file, speed);
        if (error_) return *error_;
        for (const std::string& name : wanted_) {
            if (std::ranges::count(sheet_.layers, name, &SheetLayer::name) == 0)
                warnings.push_back("it has no layer called " + in_quotes(name));
        }
        std::erase_if(sheet_.tags, [](const FrameTag& tag) { return tag.frames.empty(); });
        if (count == 1) {
            sheet_.frames.front().name = file_name(path_);
            sheet_.grid = SheetGrid{size_.width, size_.height};
        }
        take_slice_pivots(sheet_);
        return std::move(sheet_);
    }

private:
    static Error damaged(const std::string& cause) { return {"the Aseprite file is damaged: " + cause}; }

    void fail(const char* cause) {
        if (!error_) error_ = damaged(fmt::format("in frame {}, {}", sheet_.frames.size(), cause));
    }

    void read_frame(Cursor& file, int speed) {
        Cursor frame{file.take(file.dword() - 4)};
        if (frame.word() != 0xf1fa) return fail(file.overrun ? "the file is cut off" : "the header is wrong");
        const int few = frame.word();
        const int milliseconds = frame.word();
        frame.take(2);
        const std::int64_t many = frame.dword();
        cels_.emplace_back();
        for (std::int64_t i = 0; i < (many > 0 ? many : few) && !error_; ++i) {
            Cursor chunk{frame.take(frame.dword() - 4)};
            read_chunk(chunk);
            if (chunk.overrun) fail("a chunk is cut off");
        }
        if (error_) return;
        const ImageRect all{0, 0, size_.width, size_.height};
        auto page = std::make_shared<const SheetPage>(SheetPage{std::string(file_name(path_)), compose()});
        sheet_.frames.push_back({std::to_string(sheet_.frames.size()), all.width, all.height, std::move(page), all});
        sheet_.frames.back().milliseconds = milliseconds > 0 ? milliseconds : speed;
    }

    void read_chunk(Cursor& chunk) {
        switch (chunk.word()) {
            case 0x0004: return read_old_palette(chunk, 255);
            case 0x0011: return read_old_palette(chunk, 63);
            case 0x2004: return read_layer(chunk);
            case 0x2005: return read_cel(chunk);
            case 0x2018: return read_tags(chunk);
            case 0x2019: return read_palette(chunk);
            case 0x2022: return read_slice(chunk);
            case 0x2023: return read_tileset(chunk);
            default: return;
        }
    }

    void read_old_palette(Cursor& chunk, int brightest) {
        const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte() * 255 / brightest); };
        for (int packets = chunk.word(), at = 0; packets > 0 && !has_new_palette_ && !chunk.overrun; --packets) {
            at += chunk.byte();
            for (int left = (chunk.byte() + 255) % 256 + 1; left > 0; --left)
                palette_[at++ % 256] = {channel(), channel(), channel()};
        }
    }

    void read_palette(Cursor& chunk) {
        has_new_palette_ = true;
        chunk.take(4);
        const std::int64_t first = chunk.dword();
        const std::int64_t last = chunk.dword();
        chunk.take(8);
        const auto channel = [&] { return static_cast<std::uint8_t>(chunk.byte()); };
        for (std::int64_t i = first; i <= std::min<std::int64_t>(last, 255); ++i) {
            const bool named = (chunk.word() & 1) != 0;
            palette_[i] = {channel(), channel(), channel(), channel()};
            if (named) chunk.text();
        }
    }

    void read_layer(Cursor& chunk) {
        const int flags = chunk.word();
        const int type = chunk.word();
        Layer layer{.background = (flags & 8) != 0, .level = chunk.word()};
        chunk.take(6);
        const int opacity = chunk.byte();
        chunk.take(3);
        const std::string name = chunk.text();
        if (type == 2) layer.tileset = chunk.dword();
        const bool is_group = type == 1;
        const bool is_reference = (flags & 64) != 0;
        if ((flags_ & (is_group ? 2 : 1)) != 0) layer.opacity = opacity;
        layer.shown = (flags & 1) != 0 && !is_reference;
        layer.chosen = std::ranges::count(wanted_, name) > 0;
        const auto group = std::find_if(layers_.rbegin(), layers_.rend(),
                                        [&](const Layer& other) { return other.level < layer.level; });
        if (group != layers_.rend()) {
            layer.chosen = layer.chosen || (group->chosen && layer.shown);
            layer.shown = layer.shown && group->shown;
            layer.opacity = layer.opacity * group->opacity / 255;
        }
        if (layers_.size() == max_atlas_extras) return fail("the layers pass the limit of 4,096");
        layers_.push_back(layer);
        sheet_.layers.push_back({name, counts(layer), is_group});
    }

    [[nodiscard]] bool counts(const Layer& layer) const { return wanted_.empty() ? layer.shown : layer.chosen; }

    void read_cel(Cursor& chunk) {
        Cel cel{chunk.word(), chunk.signed_word(), chunk.signed_word(), chunk.byte()};
        cel.type = chunk.word();
        // Its z-index moves it so many layers up, and then above those that are there.
        const int lift = chunk.signed_word();
        cel.order = 4 * (cel.layer + lift) + std::clamp(lift, -1, 1);
        chunk.take(5);
        cel.data = chunk.rest;
        if (cel.layer >= std::ssize(layers_)) return fail("a cel has no layer");
        if (cel.type == 1) {
            const int frame = chunk.word();
            if (frame + 1 >= std::ssize(cels_) || !cels_[frame].contains(cel.layer))
                return fail("a cel is linked to nothing");
            cel.type = cels_[frame][cel.layer].type;
            cel.data = cels_[frame][cel.layer].data;
        }
        cels_.back()[cel.layer] = cel;
    }

    void read_tags(Cursor& chunk) {
        const int count = chunk.word();
        chunk.take(8);
        for (int i = 0; i < count && !chunk.overrun; ++i) {
            const int first = chunk.word();
            const int last = std::min(chunk.word(), frame_count_ - 1);
            const auto direction = static_cast<Direction>(chunk.byte() & 3);
            chunk.take(12);
            tagged_ += std::max(last - first, 0);
            if (sheet_.tags.size() == max_atlas_extras || tagged_ > max_tagged_frames)
                return fail("the tags pass their limit");
            sheet_.tags.push_back({chunk.text(), frames_between(first, last), direction});
        }
    }

    void read_slice(Cursor& chunk) {
        const std::int64_t keys = chunk.dword();
        const std::int64_t flags = chunk.dword();
        chunk.take(4);
        if (sheet_.slices.size() == max_slices) return fail("the slices pass the limit of 1,024");
        Slice& slice = sheet_.slices.emplace_back(Slice{chunk.text()});
        for (std::int64_t i = 0; i < keys && !chunk.overrun; ++i) {
            Slice::Key key{chunk.coordinate(),
                           {chunk.coordinate(), chunk.coordinate(), chunk.coordinate(), chunk.coordinate()}};
            if ((flags & 1) != 0) chunk.take(16);
            if ((flags & 2) != 0) key.pivot = Vec2{chunk.coordinate() + 0.0, chunk.coordinate() + 0.0};
            slice.keys.push_back(key);
        }
        slice.sort_keys();
    }

    void read_tileset(Cursor& chunk) {
        Tileset& tileset = tilesets_[chunk.dword()];
        const std::int64_t flags = chunk.dword();
        tileset = {std::min<std::int64_t>(chunk.dword(), 1 << 24), {chunk.word(), chunk.word()}};
        chunk.take(16);
        chunk.text();
        if ((flags & 1) != 0) chunk.take(8);
        if ((flags & 2) == 0) return fail("a tileset is in another file; embed it");
        tileset.pixels =
            unpack(chunk.take(chunk.dword()), tileset.count * tileset.tile.width * tileset.tile.height, depth_);
    }

    bool spend(std::int64_t pixels) {
        if (pixels > max_cel_pixels / 8 || (spent_ += pixels) > max_cel_pixels)
            fail("the cels pass the limit of 8192 x 8192 pixels each, or eight times that in all");
        return !error_;
    }

    std::string unpack(std::string_view packed, std::int64_t pixels, int depth) {
        constexpr int best_deflate_ratio = 1032;
        if (!spend(pixels)) return {};
        const bool possible = packed.size() > 2 && std::ssize(packed) * std::int64_t{best_deflate_ratio} >= pixels;
        std::optional<std::string> bytes = possible ? inflate(packed.substr(2), pixels * depth) : std::nullopt;
        if (!bytes) fail("pixels cannot be unpacked");
        return std::move(bytes).value_or("");
    }

    /// Lays a block of the file's pixels on the image. `source` says which of them a place in the block shows.
    template <class Source>
    void lay(Image& image, const Cel& cel, std::int64_t left, std::int64_t top, ImageSize size, std::string_view pixels,
             Source source) const {
        const Layer& layer = layers_[cel.layer];
        const int opacity = (layer.opacity * cel.opacity + 127) / 255;
        for (std::int64_t y = std::max<std::int64_t>(-top, 0); y < size.height && top + y < image.height; ++y) {
            for (std::int64_t x = std::max<std::int64_t>(-left, 0); x < size.width && left + x < image.width; ++x) {
                const auto* at = reinterpret_cast<const std::uint8_t*>(pixels.data()) + source(x, y) * depth_;
                Color color = depth_ == 4                                  ? Color{at[0], at[1], at[2], at[3]}
                              : depth_ == 2                                ? Color{at[0], at[0], at[0], at[1]}
                              : at[0] == clear_index_ && !layer.background ? clear_color
                                                                           : palette_[at[0]];
                color.a = static_cast<std::uint8_t>((color.a * opacity + 127) / 255);
                Color& below = image.at(static_cast<int>(left + x), static_cast<int>(top + y));
                below = laid_over(color, below);
            }
        }
    }

    void lay_tiles(Image& image, const Cel& cel, Cursor data, ImageSize map) {
        const Tileset& set = tilesets_[layers_[cel.layer].tileset];
        if (data.word() != 32) return fail("tiles are not of 32 bits");
        const std::array masks{data.dword(), data.dword(), data.dword(), data.dword()};
        data.take(10);
        const std::int64_t count = std::int64_t{map.width} * map.height;
        const std::string tiles = unpack(data.rest, count, 4);
        const std::int64_t width = set.tile.width;
        const std::int64_t height = set.tile.height;
        if (!spend(std::int64_t{image.width} * image.height)) return;
        for (std::int64_t i = 0; i < count; ++i) {
            const std::int64_t tile = little_endian(tiles, 4 * i, 4);
            const std::int64_t index = tile & masks[0];
            if (index >= set.count) continue;
            const auto source = [&](std::int64_t x, std::int64_t y) {
                if ((tile & masks[1]) != 0) x = width - 1 - x;
                if ((tile & masks[2]) != 0) y = height - 1 - y;
                if ((tile & masks[3]) != 0 && width == height) std::swap(x, y);
                return (index * height + y) * width + x;
            };
            lay(image, cel, cel.x + i % map.width * width, cel.y + i / map.width * height, set.tile, set.pixels,
                source);
        }
    }

    void lay_cel(Image& image, const Cel& cel) {
        Cursor data{cel.data};
        const ImageSize size{data.word(), data.word()};
        if (cel.type == 3) return lay_tiles(image, cel, data, size);
        if (cel.type > 3) return fail("a cel is of an unknown type");
        const std::int64_t count = std::int64_t{size.width} * size.height;
        const std::string unpacked = cel.type == 2 ? unpack(data.rest, count, depth_) : "";
        const std::string_view pixels = cel.type == 2 ? unpacked : data.take(spend(count) ? count * depth_ : 0);
        if (data.overrun) fail("a cel is cut off");
        if (error_) return;
        lay(image, cel, cel.x, cel.y, size, pixels, [&](std::int64_t x, std::int64_t y) { return y * size.width + x; });
    }

    Image compose() {
        std::multimap<int, const Cel*> stack;
        for (const auto& [layer, cel] : cels_.back()) {
            if (counts(layers_[layer])) stack.emplace(cel.order, &cel);
        }
        Image image = clear_image(size_.width, size_.height);
        for (const auto& [order, cel] : stack) lay_cel(image, *cel);
        return image;
    }

    const std::string& path_;
    std::span<const std::string> wanted_;
    Sheet sheet_;
    std::optional<Error> error_;
    ImageSize size_;
    int frame_count_ = 0;
    int depth_ = 0;  ///< bytes a pixel
    std::int64_t flags_ = 0;
    int clear_index_ = 0;
    std::array<Color, 256> palette_{};
    bool has_new_palette_ = false;
    std::vector<Layer> layers_;
    std::vector<std::map<int, Cel>> cels_;  ///< by frame and layer
    std::map<std::int64_t, Tileset> tilesets_;
    std::int64_t spent_ = 0;
    std::int64_t tagged_ = 0;
};

}  // namespace

Result<Sheet> read_aseprite(const std::string& path, std::string_view bytes, std::span<const std::string> layers,
                            Warnings& warnings) {
    return AsepriteReader(path, layers).read(bytes, warnings);
}

}  // namespace hitlab
