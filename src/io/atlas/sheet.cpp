#include "io/atlas/sheet.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <numeric>

#include "core/text/format.hpp"
#include "io/atlas/atlas.hpp"
#include "io/image/codec.hpp"
#include "io/text/foreign.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

SheetFrame whole_frame(std::string name, SheetPage page) {
    const ImageRect all{0, 0, page.image.width, page.image.height};
    return {std::move(name), all.width, all.height, std::make_shared<const SheetPage>(std::move(page)), all};
}

Result<Sheet> open_image(const std::string& path, std::string_view bytes) {
    Result<std::vector<Still>> stills = decode_animation(bytes);
    if (!stills) return stills.error();
    if (Still& only = stills->front(); stills->size() == 1)
        return plain_sheet(path, std::move(only.image), only.turned || only.milliseconds > 0 ? "" : bytes);
    Sheet sheet{std::string(base_name(path))};
    for (Still& still : *stills) {
        const std::string name = std::to_string(sheet.frames.size());
        sheet.frames.push_back(whole_frame(name, {std::string(file_name(path)), std::move(still.image)}));
        sheet.frames.back().milliseconds = still.milliseconds;
    }
    return sheet;
}

}  // namespace

std::vector<int> frames_between(int first, int last) {
    std::vector<int> frames(std::max(last - first + 1, 0));
    std::iota(frames.begin(), frames.end(), first);
    return frames;
}

std::vector<int> FrameTag::played() const {
    std::vector<int> order = frames;
    if (direction == Direction::reverse || direction == Direction::pingpong_reverse) std::ranges::reverse(order);
    for (auto i = std::ssize(frames) - 2; i > 0 && direction >= Direction::pingpong; --i) order.push_back(order[i]);
    return order;
}

std::pair<std::string_view, std::optional<int>> split_number(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && dot + 1 < name.size() && !is_digit(name[dot + 1])) name = name.substr(0, dot);
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    int number = 0;
    const bool found = std::from_chars(name.data() + start, name.data() + name.size(), number).ec == std::errc{};
    if (!found || number > 1 << 24) return {name, std::nullopt};
    return {name.substr(0, start), number};
}

std::string_view file_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view base_name(std::string_view path) {
    const std::string_view name = file_name(path);
    return name.substr(0, name.rfind('.') > 0 ? name.rfind('.') : name.size());
}

void Slice::sort_keys() {
    std::map<int, Key> by_frame;
    for (const Key& key : keys) by_frame[key.frame] = key;
    keys.clear();
    for (const auto& [frame, key] : by_frame) keys.push_back(key);
}

const Slice::Key* Slice::at(int frame) const {
    const auto next = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return next == keys.begin() || (next - 1)->box.width <= 0 || (next - 1)->box.height <= 0 ? nullptr : &*(next - 1);
}

void take_slice_pivots(Sheet& sheet) {
    for (const Slice& slice : sheet.slices) {
        if (std::ranges::none_of(slice.keys, [](const Slice::Key& key) { return key.pivot.has_value(); })) continue;
        for (int i = 0; i < std::ssize(sheet.frames); ++i) {
            SheetFrame& frame = sheet.frames[i];
            const Slice::Key* key = slice.at(i);
            if (key == nullptr || !key->pivot || frame.pivot) continue;
            frame.pivot = Vec2{(key->box.x + key->pivot->x) / frame.width, (key->box.y + key->pivot->y) / frame.height};
        }
    }
}

Sheet plain_sheet(const std::string& path, Image image, std::string_view file) {
    const SheetGrid grid{image.width, image.height};
    const std::string name(file_name(path));
    return {
        std::string(base_name(path)), {whole_frame(name, {name, std::move(image), std::string(file)})}, {}, {}, grid};
}

bool looks_like_atlas(std::string_view bytes) {
    if (looks_like_image(bytes)) return false;
    std::string storage;
    const std::string_view text = trimmed(decode_text(bytes, storage));
    return text.starts_with('<') || is_json_atlas(text);
}

Result<Sheet> open_sheet(const std::string& path, std::string_view bytes, const FileReader& read, Warnings& warnings,
                         std::span<const std::string> layers) {
    if (is_aseprite(bytes)) return read_aseprite(path, bytes, layers, warnings);
    if (bytes.empty() || looks_like_image(bytes)) return open_image(path, bytes);
    if (bytes.size() > max_atlas_bytes) return Error{"this is not an image, and past the limit of 64 MiB for an atlas"};
    if (const std::optional<Error> error = refuse_foreign(bytes)) return *error;
    std::string storage;
    const std::string_view text = trimmed(decode_text(bytes, storage));
    if (text.empty() || std::string_view("<{[/").find(text.front()) == std::string_view::npos) {
        return Error{"this is not a PNG, JPEG, WebP, BMP, GIF or Aseprite file, nor a JSON or Starling atlas"};
    }
    Result<Atlas> atlas =
        text.front() == '<' ? read_starling(decode_text(bytes, storage)) : read_json_atlas(bytes, warnings);
    if (!atlas) return atlas.error();
    return load_atlas(std::move(*atlas), path, read, warnings);
}

Result<Sheet> cut_sheet(const Sheet& sheet, const SheetGrid& grid, Warnings& warnings) {
    if (!sheet.grid) return Error{"a grid cuts a single image, and this file brings its own frames"};
    const std::shared_ptr<const SheetPage>& page = sheet.frames.front().page;
    const Image& image = page->image;
    const bool sensible = grid.width > 0 && grid.height > 0 && grid.margin >= 0 && grid.spacing >= 0;
    const int columns = sensible ? grid.columns(image) : 0;
    const int rows = sensible ? grid.rows(image) : 0;
    if (columns < 1 || rows < 1) {
        return Error{fmt::format("no frame of {} x {} pixels fits in the image, which is {} x {}", grid.width,
                                 grid.height, image.width, image.height)};
    }
    if (columns * rows > max_frames) {
        return Error{fmt::format("the grid makes {} frames, past the limit of {}: give the size of a frame in pixels",
                                 grouped(columns * rows), grouped(max_frames))};
    }
    const int spare_width = image.width - grid.margin - columns * (grid.width + grid.spacing) + grid.spacing;
    const int spare_height = image.height - grid.margin - rows * (grid.height + grid.spacing) + grid.spacing;
    if (std::max(spare_width, spare_height) > std::max(grid.margin, grid.spacing)) {
        warnings.push_back(
            fmt::format("the grid leaves {} px over at the right and {} px at the bottom", spare_width, spare_height));
    }
    // One cell of the whole image is the frame that it was, with its slices.
    if (columns * rows == 1 && sheet.frames.size() == 1 && grid == sheet.grid) return sheet;
    Sheet cut{sheet.name, {}, {}, {}, grid, sheet.layers, sheet.folders};
    for (int i = 0; i < columns * rows; ++i) {
        const ImageRect cell{grid.margin + i % columns * (grid.width + grid.spacing),
                             grid.margin + i / columns * (grid.height + grid.spacing), grid.width, grid.height};
        // Engines number the cells of a grid in the same way.
        cut.frames.push_back(
            {columns * rows > 1 ? std::to_string(i) : page->path, grid.width, grid.height, page, cell});
    }
    return cut;
}

Mask mask_of(const SheetFrame& frame, const Cutout& cutout) {
    Mask mask(frame.width, frame.height);

    const int right = frame.left + (frame.rotated ? frame.cut.height : frame.cut.width);
    const int bottom = frame.top + (frame.rotated ? frame.cut.width : frame.cut.height);
    for (int y = frame.top; y < bottom; ++y) {
        std::vector<Color> turned;
        for (int x = frame.left; frame.rotated && x < right; ++x) turned.push_back(frame.at(x, y));
        const auto pixels =
            frame.rotated ? turned
                          : frame.page->image.row(frame.cut.y + y - frame.top).subspan(frame.cut.x, frame.cut.width);
        mark_solid(pixels, cutout.solidity, cutout.tolerance, mask.row(y), frame.left);
    }
    return mask;
}

Mask combined(const Mask& a, const Mask& b, Combine how) {
    Mask both(std::max(a.width(), b.width()), std::max(a.height(), b.height()));
    const auto word_of = [](const Mask& mask, int word, int y) {
        return y < mask.height() && word < mask.words_per_row() ? mask.row(y)[word] : 0;
    };
    for (int y = 0; y < both.height(); ++y) {
        for (int word = 0; word < both.words_per_row(); ++word) {
            const std::uint64_t of_a = word_of(a, word, y);
            const std::uint64_t of_b = word_of(b, word, y);
            both.row(y)[word] = how == Combine::any ? of_a | of_b : of_a & of_b;
        }
    }
    return both;
}

Mask combined(const Sheet& sheet, std::span<const int> frames, const Cutout& cutout, Combine how) {
    Mask all = mask_of(sheet.frames[frames.front()], cutout);
    for (const int frame : frames.subspan(1)) all = combined(all, mask_of(sheet.frames[frame], cutout), how);
    return all;
}

}  // namespace hitlab
