// What the user does on the canvas, by pointer, keys and the fields for the chosen handle.

#include <algorithm>

#include "core/fitting/measure.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/widgets.hpp"
#include "studio/model/edits.hpp"
#include "studio/panels/canvas.hpp"

namespace hitlab::ui {

Part Canvas::part_of(const SpriteStudio& studio, const Handle& handle) {
    return handle.leaf == region_leaf ? box_of(studio.rule().region.value_or(ImageRect{}))
                                      : studio.fit().value_or(Fit{}).part;
}

void Canvas::move_handle(SpriteStudio& studio, const Part& from, Handle handle, Vec2 to) {
    const bool of_region = handle.leaf == region_leaf;
    if (of_region) handle.leaf = 0;
    const std::optional<Part> changed = dragged(from, handle, to);
    if (!changed) return;
    if (!of_region) return adjust(studio, *changed);
    HitboxRule rule = studio.rule();
    rule.region = pixels_around(extent(*changed));
    studio.change_rule(std::move(rule));
}

std::vector<Handle> Canvas::handles(const SpriteStudio& studio) const {
    if (studio.playing || picking_key || duel_ != nullptr || !studio.plan().is_on(studio.frame())) return {};
    std::vector<Handle> all;
    if (const std::optional<ImageRect>& region = studio.rule().region) all = handles_of(box_of(*region));
    for (Handle& handle : all) handle.leaf = region_leaf;
    if (const std::optional<Fit> fit = studio.fit()) {
        const bool turns = studio.rule().kind == FitKind::turned_box || fit->part.pose.angle != 0;
        std::ranges::copy(hitbox_handles(fit->part, turns ? 26 / camera_.zoom : 0, 40 / camera_.zoom),
                          std::back_inserter(all));
    }
    return all;
}

std::optional<std::size_t> Canvas::handle_at(const std::vector<Handle>& all, Vec2 window) const {
    const double reach = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen ? 24 : 12;
    return nearest_handle(all, camera_.to_world(window), reach / camera_.zoom);
}

void Canvas::press(SpriteStudio& studio) {
    const Vec2 pointer = vec(ImGui::GetMousePos());
    if (picking_key) {
        const SheetFrame& frame = studio.sheet().frames[studio.frame()];
        const Vec2 at = camera_.to_world(pointer);
        if (!contains(grown(area_of(frame), -1e-6), at)) return;
        const Color pixel = frame.at(static_cast<int>(at.x), static_cast<int>(at.y));
        if (pixel.a == 0) return;
        Cutout cutout = studio.project().cutout;
        cutout.solidity.key = Color{pixel.r, pixel.g, pixel.b};
        studio.set_cutout(cutout);
        picking_key = false;
        return;
    }
    studio.playing = false;
    const std::vector<Handle> all = handles(studio);
    chosen_ = handle_at(all, pointer);
    if (!chosen_) return;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && all[*chosen_].kind == Handle::Kind::vertex) {
        remove_handle(studio);
    } else {
        drag_ = {part_of(studio, all[*chosen_]), all[*chosen_]};
    }
}

void Canvas::drag(SpriteStudio& studio, Drag& held) {
    const Vec2 way = vec(ImGui::GetMousePos()) - vec(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    held.moved = held.moved || length(way) > 3;
    if (!held.moved) return;
    // Upright boxes and tiles keep to whole pixels, and all else to steps that the eye can tell apart.
    const double fine = std::clamp(std::exp2(std::ceil(std::log2(2 / camera_.zoom))), 0.125, 1.0);
    const double step = (std::holds_alternative<Box>(held.start.shape) && held.start.pose.angle == 0) ||
                                studio.rule().purpose == Purpose::tile
                            ? 1
                            : fine;
    const Vec2 shift = way / camera_.zoom;
    const bool whole = held.handle.kind == Handle::Kind::move;
    const Vec2 to = whole ? held.handle.at + rounded_to(shift, step) : rounded_to(held.handle.at + shift, step);
    move_handle(studio, held.start, held.handle, to);
    // Handles come and go as edges grow and shrink.
    const std::vector<Handle> all = handles(studio);
    chosen_ = handle_at(all, camera_.to_window(to));
}

void Canvas::drag_opponent(Duel& duel) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) held_distance_ = duel.distance;
    const double way = ImGui::GetMousePos().x - ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x;
    duel.distance = std::max(std::round(held_distance_ + way / camera_.zoom), 0.0);
}

void Canvas::read_pointer(SpriteStudio& studio) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool over = ImGui::IsItemHovered();
    const bool by_mouse = io.MouseSource != ImGuiMouseSource_TouchScreen;
    hovered_ = over && by_mouse && !drag_ ? handle_at(handles(studio), vec(io.MousePos)) : std::nullopt;
    if (hovered_ || (over && picking_key)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (over && io.MouseWheel != 0) pinch(vec(io.MousePos), std::pow(1.15, io.MouseWheel), {});
    if (!ImGui::IsItemActive() || !ImGui::IsAnyMouseDown() || !ImGui::IsMousePosValid()) {
        drag_.reset();
    } else if (duel_ != nullptr && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drag_opponent(*duel_);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        press(studio);
    } else if (drag_) {
        drag(studio, *drag_);
    } else if (!ImGui::IsItemActivated() && vec(io.MouseDelta) != Vec2{}) {
        pinch({}, 1, vec(io.MouseDelta));
    }
}

void Canvas::pinch(Vec2 center, double factor, Vec2 pan) {
    camera_.zoom_about(center, factor);
    camera_.pan(pan);
    framed_ = false;
    drag_.reset();
}

void Canvas::step_handle(const SpriteStudio& studio, int way) {
    const auto count = static_cast<int>(handles(studio).size());
    if (count > 0) chosen_ = chosen_ ? (static_cast<int>(*chosen_) + way + count) % count : 0;
}

void Canvas::remove_handle(SpriteStudio& studio) {
    const std::vector<Handle> all = handles(studio);
    if (!chosen_ || *chosen_ >= all.size() || all[*chosen_].leaf == region_leaf) return;
    if (const std::optional<Part> fewer = without(part_of(studio, all[*chosen_]), all[*chosen_])) {
        adjust(studio, *fewer);
        chosen_.reset();
    }
}

void Canvas::read_keys(SpriteStudio& studio) {
    const auto way = [](ImGuiKey back, ImGuiKey forth) {
        return (ImGui::IsKeyPressed(forth) ? 1 : 0) - (ImGui::IsKeyPressed(back) ? 1 : 0);
    };
    const ImGuiIO& io = ImGui::GetIO();
    claim_navigation_keys();
    if (io.KeyCtrl || io.KeyAlt || io.KeySuper || drag_) return;
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        picking_key = false;
        chosen_.reset();
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Space, false))
        studio.playing = !studio.playing && studio.sheet().frames.size() > 1;
    if (ImGui::IsKeyPressed(ImGuiKey_O, false)) studio.onion_skin = !studio.onion_skin;
    if (ImGui::IsKeyPressed(ImGuiKey_C, false) && studio.plan().is_on(studio.frame())) copy_to_following(studio);
    if (const int step = way(ImGuiKey_Comma, ImGuiKey_Period)) studio.show_frame(studio.frame() + step);
    if (const int step = way(ImGuiKey_LeftBracket, ImGuiKey_RightBracket)) step_handle(studio, step);
    if (ImGui::IsKeyPressed(ImGuiKey_Delete) || ImGui::IsKeyPressed(ImGuiKey_Backspace)) remove_handle(studio);

    const Vec2 arrow{way(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) + 0.0,
                     way(ImGuiKey_UpArrow, ImGuiKey_DownArrow) + 0.0};
    const std::vector<Handle> all = handles(studio);
    if (arrow == Vec2{} || !chosen_ || *chosen_ >= all.size()) return;
    const Handle& handle = all[*chosen_];
    const Vec2 to = handle.at + arrow * (io.KeyShift ? 0.25 : 1);
    move_handle(studio, part_of(studio, handle), handle, to);
    if (handle.kind == Handle::Kind::edge) chosen_ = handle_at(handles(studio), camera_.to_window(to));
}

void Canvas::handle_fields(SpriteStudio& studio) {
    const std::vector<Handle> all = handles(studio);
    const Handle* handle = chosen_ && *chosen_ < all.size() ? &all[*chosen_] : nullptr;
    const Part part = handle != nullptr ? part_of(studio, *handle) : Part{};
    if (handle == nullptr) {
        help_text("Drag the handles on the sprite. The dot in the middle of an edge makes a new corner.");
    } else if (Vec2 at = handle->at; vector_field("Handle at", at)) {
        move_handle(studio, part, *handle, at);
    }
    const double width = share_of_line(3);
    if (button("Next handle", {.width = width})) step_handle(studio, 1);
    tooltip("Also [ and ]. The arrow keys move it.");
    ImGui::SameLine();
    ImGui::BeginDisabled(handle == nullptr || handle->leaf == region_leaf || !without(part, *handle));
    if (button("Delete handle", {.width = width})) remove_handle(studio);
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(!has_own_shape(studio) && !studio.rule().shape);
    if (button("Refit", {.width = width})) refit(studio);
    tooltip("Drop the shape that was made by hand.");
    ImGui::EndDisabled();
}

}  // namespace hitlab::ui
