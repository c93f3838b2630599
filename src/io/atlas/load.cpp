#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text/format.hpp"
#include "io/atlas/atlas.hpp"
#include "io/image/codec.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

/// For the images together, and for the frames together, which may share pixels or be mostly trimmed away.
constexpr std::int64_t max_page_pixels = std::int64_t{2} * max_image_side * max_image_side;
constexpr std::int64_t max_frame_pixels = std::int64_t{8} * max_image_side * max_image_side;

struct Found {
    std::string path;
    std::string bytes;
};

/// Atlases outlive renames and moves, so the image is also looked for beside the atlas and under its name.
Result<Found> find_image(std::string named, const std::string& atlas_path, const FileReader& read, Warnings& warnings) {
    std::replace(named.begin(), named.end(), '\\', '/');
    std::vector<std::string> paths;
    if (!named.empty()) paths = {named, std::string(file_name(named))};
    for (const char* extension : {".png", ".PNG", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"}) {
        paths.push_back(std::string(base_name(atlas_path)) + extension);
    }
    std::string refusal = "no file can be read here";
    for (const std::string& path : paths) {
        if (!read) break;
        Result<std::string> bytes = read(path);
        if (!bytes && &path == &paths.front()) refusal = bytes.error().message;
        if (!bytes) continue;
        if (!named.empty() && path != named) {
            warnings.push_back("its image " + in_quotes(named) + " is not there; using " + in_quotes(path));
        }
        return Found{path, std::move(*bytes)};
    }
    return Error{"cannot read its image " + in_quotes(paths.front()) + ": " + refusal};
}

/// Gives the frame a size that holds its cut, or says why it cannot be used.
std::optional<std::string> complete(SheetFrame& frame, const SheetPage& page, bool& grown) {
    const ImageRect cut = frame.cut;
    if (cut.x + cut.width > page.image.width || cut.y + cut.height > page.image.height) {
        return fmt::format("it reaches to ({}, {}), outside {}, which is {} x {}", cut.x + cut.width,
                           cut.y + cut.height, in_quotes(page.path), page.image.width, page.image.height);
    }
    const int width = frame.rotated ? cut.height : cut.width;
    const int height = frame.rotated ? cut.width : cut.height;
    // Padding that a packer added around the picture hangs over the frame's edge, and is no part of it.
    const int over_left = std::clamp(-frame.left, 0, width);
    const int over_top = std::clamp(-frame.top, 0, height);
    frame.cut = frame.rotated
                    ? ImageRect{cut.x, cut.y + over_left, cut.width - over_top, cut.height - over_left}
                    : ImageRect{cut.x + over_left, cut.y + over_top, cut.width - over_left, cut.height - over_top};
    frame.left = std::max(frame.left, 0);
    frame.top = std::max(frame.top, 0);
    const int right = frame.left + width - over_left;
    const int bottom = frame.top + height - over_top;
    grown = (frame.width > 0 && right > frame.width) || (frame.height > 0 && bottom > frame.height);
    const SheetFrame declared{.width = frame.width > 0 ? frame.width : right,
                              .height = frame.height > 0 ? frame.height : bottom,
                              .pivot = frame.pivot};
    frame.width = std::max({frame.width, right, 1});
    frame.height = std::max({frame.height, bottom, 1});
    // An engine takes the origin from the size that the file gives.
    if (grown) frame.pivot = Vec2{origin_of(declared).x / frame.width, origin_of(declared).y / frame.height};
    if (std::max(frame.width, frame.height) <= max_image_side) return std::nullopt;
    return fmt::format("it is {} x {}, past the limit of {} x {}", frame.width, frame.height, max_image_side,
                       max_image_side);
}

/// Takes in the other pages of a pack. They come in the order of their names, whichever was opened.
std::optional<Error> add_related(Atlas& atlas, const std::string& path, const FileReader& read, Warnings& warnings) {
    if (atlas.related.empty()) return {};
    std::map<std::pair<std::size_t, std::string>, std::vector<Atlas::Source>> pages;
    pages[{file_name(path).size(), std::string(file_name(path))}] = std::exchange(atlas.sources, {});
    std::size_t frames = 0;
    for (const std::string& name : atlas.related) {
        if (pages.contains({name.size(), name}) || frames > max_frames) continue;
        const Result<std::string> bytes = read ? read(name) : Error{};
        if (!bytes) {
            warnings.push_back("its page " + in_quotes(name) + " is not there, so those frames are missing");
            continue;
        }
        Warnings repeated;
        Result<Atlas> page = read_json_atlas(*bytes, repeated);
        if (!page) return Error{"its page " + in_quotes(name) + ": " + page.error().message};
        for (Atlas::Source& source : page->sources) {
            frames += source.frames.size();
            source.image.insert(0, folder_of(name));
        }
        pages[{name.size(), name}] = std::move(page->sources);
        atlas.animations.insert(atlas.animations.end(), page->animations.begin(), page->animations.end());
    }
    for (auto& [name, sources] : pages) std::ranges::move(sources, std::back_inserter(atlas.sources));
    return {};
}

void add_animations(const Atlas& atlas, Sheet& sheet, Warnings& warnings) {
    if (atlas.animations.empty()) return;
    std::map<std::string_view, int> numbers;
    for (int i = 0; i < std::ssize(sheet.frames); ++i) numbers.emplace(sheet.frames[i].name, i);
    std::set<std::string_view> seen;
    for (const auto& [name, frames] : atlas.animations) {
        if (sheet.tags.size() == max_atlas_extras || !seen.insert(name).second) continue;
        FrameTag tag{name};
        for (const std::string& frame : frames) {
            if (numbers.contains(frame)) tag.frames.push_back(numbers[frame]);
        }
        if (tag.frames.size() < frames.size() && warnings.size() < 8)
            warnings.push_back("the animation " + in_quotes(name) + " names frames that the atlas lacks");
        if (!tag.frames.empty()) sheet.tags.push_back(std::move(tag));
    }
}

}  // namespace

Result<Sheet> load_atlas(Atlas atlas, const std::string& path, const FileReader& read, Warnings& warnings) {
    if (const std::optional<Error> error = add_related(atlas, path, read, warnings)) return *error;
    Sheet sheet{std::string(base_name(path))};
    std::int64_t page_pixels = 0;
    std::int64_t frame_pixels = 0;
    bool warned = false;
    for (Atlas::Source& source : atlas.sources) {
        if (source.frames.empty()) continue;
        const Result<Found> found = find_image(source.image, path, read, warnings);
        if (!found) return found.error();
        const std::string name = in_quotes(found->path);
        if (const Result<ImageSize> size = image_size(found->bytes)) page_pixels += size->width * size->height;
        if (page_pixels > max_page_pixels)
            return Error{"its images together pass the limit of two of 8192 x 8192 pixels"};
        Result<Image> image = decode_image(found->bytes);
        if (!image) return Error{name + ": " + image.error().message};
        if (source.size.width > 0 && (source.size.width != image->width || source.size.height != image->height)) {
            warnings.push_back(fmt::format("it was made for an image of {} x {}, but {} is {} x {}", source.size.width,
                                           source.size.height, name, image->width, image->height));
        }
        const auto page = std::make_shared<const SheetPage>(SheetPage{found->path, std::move(*image), found->bytes});
        for (SheetFrame& frame : source.frames) {
            bool grown = false;
            if (const auto fault = complete(frame, *page, grown))
                return Error{"frame " + in_quotes(frame.name) + ": " + *fault};
            if (grown && !warned)
                warnings.push_back("frame " + in_quotes(frame.name) +
                                   " is larger than its untrimmed size; keeping all of it");
            warned = warned || grown;
            frame_pixels += std::int64_t{std::max(frame.width, 64)} * frame.height;
            frame.page = page;
            sheet.frames.push_back(std::move(frame));
        }
        if (sheet.frames.size() > max_frames || frame_pixels > max_frame_pixels) {
            return Error{"its frames pass the limit of 65,536, or of eight times 8192 x 8192 pixels: split the atlas"};
        }
    }
    if (sheet.frames.empty()) return Error{"the atlas has no frames"};
    if (const std::optional<Error> error = place_tags_and_slices(atlas, sheet, warnings)) return *error;
    add_animations(atlas, sheet, warnings);
    return sheet;
}

}  // namespace hitlab
