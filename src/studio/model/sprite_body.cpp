#include "studio/model/sprite_body.hpp"

#include "io/image/codec.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/limits.hpp"

namespace hitlab {
namespace {

/// The frames of a scene's sprite are the equal cells of one picture, with none to spare.
struct Layout {
    ImageSize cell;
    int columns = 0;  ///< 0 when they do not fit
};

Layout layout_of(const Sheet& sheet, std::span<const int> frames) {
    constexpr std::int64_t most_pixels = 4'000'000;
    Layout layout;
    for (const int frame : frames) {
        layout.cell.width = std::max(layout.cell.width, sheet.frames[frame].width);
        layout.cell.height = std::max(layout.cell.height, sheet.frames[frame].height);
    }
    const auto count = static_cast<int>(frames.size());
    if (count > 1 && std::int64_t{layout.cell.width} * layout.cell.height * count > most_pixels) return layout;
    // A whole grid keeps its rows.
    if (sheet.grid && frames.size() == sheet.frames.size()) {
        layout.columns = sheet.grid->columns(sheet.frames.front().page->image);
        return layout;
    }
    for (int columns = 1; columns <= count && columns * layout.cell.width <= max_image_side; ++columns) {
        if (count % columns != 0 || count / columns * layout.cell.height > max_image_side) continue;
        layout.columns = columns;
        if (columns * layout.cell.width >= count / columns * layout.cell.height) break;
    }
    return layout;
}

/// Where a frame lies in its cell: in the middle, unless frames were combined from their top left.
ImageSize inset_of(const StudioDocument& document, int frame, ImageSize cell) {
    for (const HitboxRule& rule : document.project.hitboxes) {
        if (rule.combine) return {};
    }
    const SheetFrame& source = document.sheet->frames[frame];
    return {(cell.width - source.width) / 2, (cell.height - source.height) / 2};
}

/// A link names built-in art instead of carrying it.
std::shared_ptr<const SpriteArt> builtin_art_of(const StudioDocument& document, std::span<const int> frames) {
    const Sheet& sheet = *document.sheet;
    for (const BuiltinArt& builtin : builtin_art()) {
        const Mask& first = *builtin.art->masks.front();
        if (document.project.cutout.tolerance == 0 && frames.size() == builtin.art->masks.size() &&
            sheet.grid == SheetGrid{first.width(), first.height()} &&
            sheet.frames.front().page->image == *builtin.art->image) {
            return with_solidity(*builtin.art, document.project.cutout.solidity);
        }
    }
    return nullptr;
}

/// An image that is cut as a scene would cut it serves as it is, and takes no more memory. Null for any other.
std::shared_ptr<const SpriteArt> own_art_of(const StudioDocument& document, std::span<const int> frames) {
    const Sheet& sheet = *document.sheet;
    const std::shared_ptr<const SheetPage>& page = sheet.frames.front().page;
    const Cutout& cutout = document.project.cutout;
    if (!sheet.grid || frames.size() != sheet.frames.size() || page->file.empty() || cutout.tolerance > 0)
        return nullptr;
    const int columns = sheet.grid->columns(page->image);
    const int rows = sheet.grid->rows(page->image);
    if (columns * sheet.grid->width != page->image.width || rows * sheet.grid->height != page->image.height)
        return nullptr;
    return with_solidity({{page, &page->image}, page->file, {}, columns, rows}, cutout.solidity);
}

/// The frames, with each page that has its file made anew from that.
std::vector<SheetFrame> repaged(std::vector<SheetFrame> frames, SheetPage (*make)(const std::string& file)) {
    std::map<std::shared_ptr<const SheetPage>, std::shared_ptr<const SheetPage>> made;
    for (SheetFrame& frame : frames) {
        auto& page = made[frame.page];
        if (!page && !frame.page->file.empty()) page = std::make_shared<const SheetPage>(make(frame.page->file));
        if (page) frame.page = page;
    }
    return frames;
}

struct ArtRequest {
    std::vector<SheetFrame> frames;
    std::vector<ImageSize> insets;
    Layout layout;
    Cutout cutout;
};

std::shared_ptr<const SpriteArt> draw_art(const ArtRequest& request,
                                          const Drafting<std::shared_ptr<const SpriteArt>>& progress) {
    const auto& [sent, insets, layout, cutout] = request;
    const auto frames = repaged(sent, [](const std::string& file) {
        return SheetPage{{}, std::move(*decode_image(file))};
    });
    const int rows = static_cast<int>(frames.size()) / layout.columns;
    Image image = clear_image(layout.columns * layout.cell.width, rows * layout.cell.height);
    for (int i = 0; i < std::ssize(frames); ++i) {
        const int left = i % layout.columns * layout.cell.width + insets[i].width;
        const int top = i / layout.columns * layout.cell.height + insets[i].height;
        for (int y = 0; y < frames[i].height; ++y) {
            for (int x = 0; x < frames[i].width; ++x) {
                const Color pixel = frames[i].at(x, y);
                if (pixel.a > 0 && !cutout.keyed_out(pixel)) image.at(left + x, top + y) = pixel;
            }
        }
    }
    if (!progress(0.3, {})) return nullptr;
    std::string file = encode_png(image);
    return with_solidity({std::make_shared<const Image>(std::move(image)), std::move(file), {}, layout.columns, rows},
                         {cutout.solidity.alpha});
}

}  // namespace

std::vector<int> playable_frames(const StudioDocument& document) {
    std::vector<int> frames;
    std::size_t hitboxes = 0;
    for (const int frame : all_frames(*document.sheet)) {
        hitboxes += std::max<std::size_t>(plans_on(document.plans, frame).size(), 8);
        if (frames.empty() || hitboxes <= limits::parts) frames.push_back(frame);
    }
    while (layout_of(*document.sheet, frames).columns == 0) frames.pop_back();
    return frames;
}

std::shared_ptr<const SpriteArt> SceneArt::of(const StudioDocument& document, std::span<const int> frames, Jobs& jobs) {
    ArtRequest request{.layout = layout_of(*document.sheet, frames), .cutout = document.project.cutout};
    std::vector<int> placing;
    for (const int frame : frames) {
        const ImageSize inset = request.insets.emplace_back(inset_of(document, frame, request.layout.cell));
        placing.insert(placing.end(), {frame, inset.width, inset.height});
    }
    if (sheet_.lock() != document.sheet || cutout_ != request.cutout || placing_ != placing) {
        *this = {};
        sheet_ = document.sheet;
        cutout_ = request.cutout;
        placing_ = std::move(placing);
        art_ = builtin_art_of(document, frames);
        if (!art_) art_ = own_art_of(document, frames);
        if (art_) return art_;
        for (const int frame : frames) request.frames.push_back(document.sheet->frames[frame]);
        request.frames = repaged(request.frames, [](const std::string& file) { return SheetPage{.file = file}; });
        job_ = jobs.start<draw_art>(request);
    }
    if (!art_) art_ = job_.take().value_or(nullptr);
    return art_;
}

Body sprite_body(const StudioDocument& document, std::span<const int> frames, std::span<const FrameFits> fits,
                 const std::shared_ptr<const SpriteArt>& art) {
    const Layout layout = layout_of(*document.sheet, frames);
    Body body{sprite_of(art)};
    body.name = document.sheet->name.size() <= limits::name_bytes ? document.sheet->name : "sprite";
    for (const FrameFits& each : fits) {
        const auto index = static_cast<int>(std::find(frames.begin(), frames.end(), each.frame) - frames.begin());
        const ImageSize inset = inset_of(document, each.frame, layout.cell);
        const Vec2 corner{inset.width - layout.cell.width / 2.0, inset.height - layout.cell.height / 2.0};
        for (const auto& [name, fit, purpose, sensor] : each.hitboxes) {
            const Part part{fit.part.shape, compose({corner}, fit.part.pose)};
            body.hitboxes.push_back(
                {name.substr(0, limits::name_bytes), part, frames.size() > 1 ? std::optional(index) : std::nullopt});
        }
    }
    if (frames.size() > 1) {
        const int milliseconds = document.sheet->frames[frames.front()].milliseconds;
        Behaviour& animate = body.behaviours.emplace_back(make_behaviour(*find_behaviour_kind("animate")));
        animate.settings.front().number =
            milliseconds > 0 ? std::clamp((milliseconds * 60 + 500) / 1000 - 1, 0, 600) : 5;
    }
    return body;
}

}  // namespace hitlab
