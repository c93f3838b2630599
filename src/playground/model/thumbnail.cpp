#include "playground/model/thumbnail.hpp"

#include <algorithm>

#include "core/collision/raster.hpp"
#include "gui/model/palette.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/identities.hpp"

namespace hitlab {
namespace {

constexpr std::size_t most_drawn = 3000;
/// Beyond so many times the picture's area, the rest of the bodies would be hidden anyway.
constexpr std::int64_t most_pixels = std::int64_t{12} * thumbnail_width * thumbnail_height;

/// Returns how many pixels it looked at.
std::int64_t draw(Image& image, const Placed& body, Color color) {
    const Aabb box = intersection(grown(bounds(body), 1), {{0, 0}, {thumbnail_width, thumbnail_height}});
    if (box.empty()) return 0;
    const int left = static_cast<int>(box.min.x);
    const int top = static_cast<int>(box.min.y);
    Mask mask = sample(body, {left, top, static_cast<int>(box.max.x) - left, static_cast<int>(box.max.y) - top});
    // A speck may have no pixel's centre in it.
    if (mask.width() > 0 && mask.height() > 0 && std::max(mask.width(), mask.height()) <= 4)
        mask.set(mask.width() / 2, mask.height() / 2);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (!mask.solid(x, y)) continue;
            const bool inner =
                mask.solid(x - 2, y) && mask.solid(x + 2, y) && mask.solid(x, y - 2) && mask.solid(x, y + 2);
            Color& pixel = image.at(left + x, top + y);
            pixel = ui::blend(pixel, {color.r, color.g, color.b}, inner ? 0.35 : 1);
        }
    }
    return std::int64_t{mask.width()} * mask.height();
}

}  // namespace

Image thumbnail_of(const Simulation& run) {
    Image image = clear_image(thumbnail_width, thumbnail_height);
    std::ranges::fill(image.pixels, ui::colors::stage);
    const Scene& scene = run.scene();
    const Aabb area = whole_area(scene);
    const double zoom = std::min(thumbnail_width / area.size().x, thumbnail_height / area.size().y);
    const Vec2 corner = Vec2{thumbnail_width, thumbnail_height} / 2 - area.center() * zoom;
    std::int64_t pixels = 0;
    for (BodyId id = 0; id < std::min(run.body_count(), most_drawn) && pixels < most_pixels; ++id) {
        const BodyView view = run.body(id);
        if (!view.present && id >= scene.bodies.size()) continue;
        if (view.source->background && std::holds_alternative<Tiles>(view.source->shape)) continue;
        Placed body = view.subject.body;
        body.pose.position = corner + body.pose.position * zoom;
        body.pose.scale *= zoom;
        pixels += draw(image, body, color_of_source(scene, source_index(scene, id)));
    }
    return image;
}

}  // namespace hitlab
