#include "app/studio_trial.hpp"

#include <algorithm>

#include "scene/builtin_art.hpp"
#include "scene/limits.hpp"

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
    for (int columns = 1; columns <= count && columns * layout.cell.width <= max_image_side; ++columns) {
        if (count % columns != 0 || count / columns * layout.cell.height > max_image_side) continue;
        layout.columns = columns;
        if (columns * layout.cell.width >= count / columns * layout.cell.height) break;
    }
    return layout;
}

/// Where a frame lies in its cell: in the middle, unless frames were combined from their top left.
ImageSize inset_of(const StudioDocument& document, int frame, ImageSize cell) {
    for (const HitboxPlan& plan : document.hitboxes) {
        if (plan.combine) return {};
    }
    const SheetFrame& source = document.sheet->frames[frame];
    return {(cell.width - source.width) / 2, (cell.height - source.height) / 2};
}

std::shared_ptr<const SpriteArt> art_of(const StudioDocument& document, std::span<const int> frames, Layout layout) {
    const int rows = static_cast<int>(frames.size()) / layout.columns;
    const Cutout& cutout = document.cutout;
    const Sheet& sheet = *document.sheet;
    // A link names built-in art instead of carrying it.
    for (const BuiltinArt& builtin : builtin_art()) {
        const Mask& first = *builtin.art->masks.front();
        if (cutout.tolerance == 0 && frames.size() == builtin.art->masks.size() &&
            sheet.grid == SheetGrid{first.width(), first.height()} &&
            sheet.frames.front().page->image == *builtin.art->image) {
            return with_solidity(*builtin.art, cutout.solidity);
        }
    }
    Image image = clear_image(layout.columns * layout.cell.width, rows * layout.cell.height);
    for (int i = 0; i < std::ssize(frames); ++i) {
        const SheetFrame& frame = sheet.frames[frames[i]];
        const ImageSize inset = inset_of(document, frames[i], layout.cell);
        const int left = i % layout.columns * layout.cell.width + inset.width;
        const int top = i / layout.columns * layout.cell.height + inset.height;
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) {
                const Color pixel = frame.at(x, y);
                if (pixel.a > 0 && !cutout.keyed_out(pixel)) image.at(left + x, top + y) = pixel;
            }
        }
    }
    std::string file = encode_png(image);
    const SpriteArt art{std::make_shared<const Image>(std::move(image)), std::move(file), {}, layout.columns, rows};
    return with_solidity(art, {cutout.solidity.alpha});
}

Behaviour behaviour(std::string_view name) { return make_behaviour(*find_behaviour_kind(name)); }

}  // namespace

std::vector<int> playable_frames(const Sheet& sheet, std::vector<int> frames) {
    frames.resize(std::min(frames.size(), limits::parts / max_studio_hitboxes));
    while (layout_of(sheet, frames).columns == 0) frames.pop_back();
    return frames;
}

Body sprite_body(const StudioDocument& document, std::span<const int> frames, std::span<const FrameFits> fits) {
    const Layout layout = layout_of(*document.sheet, frames);
    Body body{sprite_of(art_of(document, frames, layout))};
    body.name = document.sheet->name.size() <= limits::name_bytes ? document.sheet->name : "sprite";
    for (const FrameFits& each : fits) {
        const auto index = static_cast<int>(std::find(frames.begin(), frames.end(), each.frame) - frames.begin());
        const ImageSize inset = inset_of(document, each.frame, layout.cell);
        const Vec2 corner{inset.width - layout.cell.width / 2.0, inset.height - layout.cell.height / 2.0};
        for (const auto& [name, fit] : each.hitboxes) {
            const Part part{fit.part.shape, compose({corner}, fit.part.pose)};
            body.hitboxes.push_back({name, part, frames.size() > 1 ? std::optional(index) : std::nullopt});
        }
    }
    if (frames.size() > 1) {
        const int milliseconds = document.sheet->frames[frames.front()].milliseconds;
        Behaviour& animate = body.behaviours.emplace_back(behaviour("animate"));
        animate.settings.front().number =
            milliseconds > 0 ? std::clamp((milliseconds * 60 + 500) / 1000 - 1, 0, 600) : 5;
    }
    return body;
}

Scene trial_scene(Body body) {
    // The world suits the sprite, which so keeps its own pixels.
    const Mask& mask = *std::get<Sprite>(body.shape).mask;
    const double unit = std::max({mask.width(), mask.height(), 8});
    Scene scene{"Trying the hitboxes",
                "The sprite is tested by its hitboxes, and judged against its true pixels. The sprite studio is as you "
                "left it."};
    scene.world = {std::round(3.2 * unit), std::round(2.4 * unit)};
    scene.detection.mode = Mode::hitbox;
    scene.view.hint = "Move the ball over the sprite to feel its hitbox.";
    scene.view.pair = {0, 1};

    body.pose.position = scene.world / 2;
    scene.bodies.push_back(std::move(body));
    Body& ball = scene.bodies.emplace_back(Body{Circle{unit / 16}, {scene.world / 4}});
    ball.name = "ball";
    ball.behaviours = {behaviour("follow")};

    Spawner shots{{Circle{unit / 32}}, 8};
    shots.body.name = "shot";
    shots.body.behaviours = {behaviour("bounce")};
    shots.speed = {unit / 128, unit / 64};
    // They meet the sprite alone, so that every hit that is counted is one of its.
    shots.body.layers = ball.layers = 2;
    shots.body.meets = ball.meets = 1;
    scene.spawners.push_back(std::move(shots));
    return scene;
}

}  // namespace hitlab
