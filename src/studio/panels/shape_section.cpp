#include <algorithm>

#include "core/fitting/measure.hpp"
#include "gui/kit/fields.hpp"
#include "studio/model/edits.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

/// In the frame's pixels, as an artist reads them off. True if one has changed.
bool number_fields(Part& part) {
    const Vec2 old_corner = extent(part).min;
    Vec2 corner = old_corner;
    bool changed = vector_field("Top left", corner);
    const auto length_field = [&](std::string_view label, double& value) {
        field_label(label);
        changed |= number_box(label, value, 2, share_of_line(2), {0.25, max_image_side});
    };
    if (auto* box = std::get_if<Box>(&part.shape)) {
        Vec2 size{box->width, box->height};
        changed |= vector_field("Size", size);
        *box = {std::max(size.x, 0.25), std::max(size.y, 0.25)};
    } else if (auto* circle = std::get_if<Circle>(&part.shape)) {
        length_field("Radius", circle->radius);
    } else if (auto* capsule = std::get_if<Capsule>(&part.shape)) {
        length_field("Radius", capsule->radius);
        const Vec2 along = capsule->a == capsule->b ? Vec2{0, 1} : normalized(capsule->b - capsule->a);
        const double before = length(capsule->b - capsule->a) + 2 * capsule->radius;
        double whole = before;
        length_field("Length", whole);
        if (whole != before) capsule->b = capsule->a + along * std::max(whole - 2 * capsule->radius, 0.0);
    }
    part.pose.position += corner - extent(part).min;
    return changed;
}

}  // namespace

void shape_section(SpriteStudio& studio, Canvas& canvas) {
    if (!studio.plan().is_on(studio.frame())) return;
    section("Shape");
    std::optional<Fit> fit = studio.fit();
    if (fit && number_fields(fit->part)) adjust(studio, fit->part);
    if (!fit && studio.is_blank() && button("Draw a box here", {.width = fill_width})) {
        const SheetFrame& frame = studio.sheet().frames[studio.frame()];
        adjust(studio, box_of(studio.rule().region.value_or(ImageRect{0, 0, frame.width, frame.height})));
    }
    canvas.handle_fields(studio);
    if (studio.sheet().frames.size() == 1) return;
    if (bool own = has_own_shape(studio); studio.plan().shared() && toggle("This frame has its own", own))
        own ? draw_on_frame(studio) : refit(studio);
    ImGui::BeginDisabled(!fit || following_frames(studio).empty());
    if (button("Copy to the following frames", {Icon::copy, Look::plain, fill_width})) copy_to_following(studio);
    tooltip("To the rest of this animation, as far as it has the hitbox; or else to the next frame. Also C.");
    ImGui::EndDisabled();
}

}  // namespace hitlab::ui
