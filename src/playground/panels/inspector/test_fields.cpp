// What a body is tested as, and against whom.

#include <algorithm>
#include <cmath>

#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "playground/model/new_shapes.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr int most_hitboxes_listed = 12;
constexpr int layers_listed = 8;

bool layer_buttons(std::string_view label, std::uint32_t& bits) {
    const std::uint32_t before = bits;
    field_label(label);
    ImGui::PushID(label.data(), label.data() + label.size());
    ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, 2);
    const double width = share_of_line(layers_listed);
    for (int layer = 0; layer < layers_listed; ++layer) {
        const std::uint32_t bit = 1U << layer;
        if (layer > 0) ImGui::SameLine();
        if (button(std::to_string(layer + 1), {.look = (bits & bit) != 0 ? Look::chosen : Look::plain, .width = width}))
            bits ^= bit;
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    return bits != before;
}

}  // namespace

bool hitbox_fields(std::vector<Hitbox>& hitboxes, int frame, const Aabb& body_bounds) {
    const Vec2 size = body_bounds.size();
    bool changed = false;
    int listed = 0;
    help_text("With the method Hitbox these stand in for the body. Drag a polygon's corners on the stage.");
    for (std::size_t i = 0; i < hitboxes.size() && listed < most_hitboxes_listed; ++i) {
        Hitbox& hitbox = hitboxes[i];
        if (hitbox.frame.value_or(frame) != frame) continue;
        ImGui::PushID(listed++);
        heading_line(std::string(shape_names[hitbox.part.shape.index()]) +
                         (hitbox.frame ? " of frame " + std::to_string(frame) : ""),
                     1);
        const bool removed = icon_button(Icon::close, "Remove hitbox");
        changed |= text_field("Called", hitbox.name, "hit, hurt…");
        changed |= vector_field("Offset", hitbox.part.pose.position);
        if (!std::holds_alternative<Polygon>(hitbox.part.shape) &&
            !std::holds_alternative<Compound>(hitbox.part.shape)) {
            changed |= shape_fields(hitbox.part.shape, std::max({size.x, size.y, 8.0}) * 1.5);
        }
        if (removed) hitboxes.erase(hitboxes.begin() + static_cast<std::ptrdiff_t>(i));
        changed |= removed;
        ImGui::PopID();
    }
    if (!begin_menu("hitboxes", button("Add hitbox", {Icon::plus}), 180)) return changed;
    for (const Shape& kind : {Shape{Box{}}, Shape{Circle{}}, Shape{Ellipse{}}, Shape{Capsule{}}}) {
        if (!menu_row(shape_names[kind.index()], false, icon_of_shape(kind.index()))) continue;
        hitboxes.push_back({{}, {shape_of_kind(kind.index(), size * 0.8), {body_bounds.center()}}});
        changed = true;
    }
    end_menu();
    return changed;
}

bool probe_fields(std::vector<Vec2>& probes, const Aabb& body_bounds) {
    const std::size_t before = probes.size();
    help_text(
        "With the method Probes these points stand in for the body. Drag one on the stage to move it, double-click it "
        "to remove it.");
    if (button("Add probe", {Icon::plus})) {
        // The golden angle keeps each new one clear of all before it.
        const Vec2 way = direction(static_cast<double>(probes.size()) * 137.5 - 90);
        const Vec2 place =
            body_bounds.center() + Vec2{way.x * body_bounds.size().x, way.y * body_bounds.size().y} * 0.4;
        probes.push_back({std::round(place.x), std::round(place.y)});
    }
    if (before > 0) ImGui::SameLine();
    if (before > 0 && button("Remove probes", {Icon::trash, Look::quiet})) probes.clear();
    return probes.size() != before;
}

bool layer_fields(Body& body) {
    help_text("Two bodies meet when each is on a layer that the other meets.");
    bool changed = layer_buttons("Is on", body.layers);
    changed |= layer_buttons("Meets", body.meets);

    return changed;
}

}  // namespace hitlab::ui
