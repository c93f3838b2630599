#include "studio/panels/studio.hpp"

#include <utility>

#include "gui/kit/layout.hpp"
#include "gui/kit/typing.hpp"
#include "gui/kit/widgets.hpp"
#include "io/scene/builtin_art.hpp"

namespace hitlab::ui {
namespace {

/// Saving waits until what is being typed has been entered.
void read_command_keys(Host& host, SpriteStudio& studio, bool& saving) {
    const auto pressed = [](ImGuiKeyChord keys) { return ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | keys); };
    if (pressed(ImGuiKey_O)) host.pick_files(FileKind::art);
    if (pressed(ImGuiKey_S) && !studio.empty()) {
        enter_pending();
        saving = true;
    } else if (saving && !has_pending_entry()) {
        studio.save_project(false);
        saving = false;
    }
    if (ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return;
    if (pressed(ImGuiKey_Z)) studio.undo();
    if (pressed(ImGuiKey_Y) || pressed(ImGuiMod_Shift | ImGuiKey_Z)) studio.redo();
}

}  // namespace

void Studio::opening_dialog() const {
    // A small file is open before anyone could read this.
    const bool slow = model_.decoding().running() && !model_.decoding().young();
    bool open = slow;
    if (begin_dialog("Opening", open, 340)) {
        if (const std::optional<Opening>& opening = model_.opening())
            text(opening->project.art.paths.front(), colors::muted);
        progress_bar(model_.decoding().progress());
        if (button("Cancel", {.width = fill_width})) open = false;
        end_dialog();
    }
    if (slow && !open) model_.cancel_opening();
}

void Studio::sending_dialog(StudioUi& ui) const {
    bool open = ui.destination.has_value();
    if (begin_dialog("Into the scene", open, 340)) {
        batch_progress(model_);
        end_dialog();
    }
    if (!open && ui.destination) model_.cancel_batch();
}

void Studio::more_menu(StudioUi& ui) {
    if (!begin_menu("more", icon_button(Icon::more, "More"), 280)) return;
    if (ui.narrow && model_.can_redo() && menu_row("Redo", false, Icon::redo)) model_.redo();
    if (menu_row("Open art or a project…", false, Icon::open, ui.narrow ? "" : "Ctrl+O"))
        ui.host.pick_files(FileKind::art);
    if (menu_row("My work", false, Icon::shelf)) ui.shows_shelf = true;
    if (menu_row("Save the project", false, Icon::save, ui.narrow ? "" : "Ctrl+S")) model_.save_project(false);
    if (menu_row("Save it with the art inside", false, Icon::save)) model_.save_project(true);
    if (menu_row("Add to the open scene", false, Icon::plus)) ui.destination = Destination::new_body;
    if (ui.usual_destination != Destination::trial) {
        if (menu_row("Try it in a scene of its own", false, Icon::play)) ui.destination = Destination::trial;
    } else if (ui.sprite_selected && menu_row("Put on the selected body", false, Icon::check)) {
        ui.destination = Destination::selected_body;
    }
    ImGui::Dummy({0, 0});
    ImGui::Indent(8);
    section("Built-in art");
    ImGui::Unindent(8);
    for (const BuiltinArt& sample : builtin_art()) {
        if (menu_row(sample.name, false, Icon::sprite)) model_.open(opening_of(sprite_of(sample.art), sample.name));
    }
    end_menu();
}

void Studio::bar(StudioUi& ui) {
    const double icon = ImGui::GetFrameHeight() + 2;
    const double right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    if (ui.narrow ? icon_button(Icon::left, "Playground") : button("Playground", {Icon::left, Look::quiet})) {
        model_.in_view = false;
    }
    const double try_width = ui.narrow ? 84 : 92;
    const double export_width = 92;
    const double open_width = ui.narrow ? 0 : 96;
    const double actions =
        model_.empty() ? 0 : try_width + export_width + (ui.narrow ? 2 * icon + 18 : 3 * icon + 2 * open_width + 36);
    ImGui::SameLine();
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    Aabb words{corner, corner + Vec2{ImGui::GetContentRegionAvail().x - actions - 4, ImGui::GetFrameHeight()}};
    if (!ui.narrow || model_.empty()) {
        const FontScope font(Font::strong);
        draw_text(cut_left(words, text_width("Sprite studio") + 12), "Sprite studio", colors::text);
    }
    if (model_.empty()) return ImGui::Dummy({0, 0});
    if (words.size().x > 30) draw_text(words, model_.title(), colors::muted);

    ImGui::SameLine(static_cast<float>(right - actions));
    ImGui::BeginDisabled(!model_.can_undo());
    if (icon_button(Icon::undo, "Undo", Look::quiet, "Ctrl+Z")) model_.undo();
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (!ui.narrow) {
        ImGui::BeginDisabled(!model_.can_redo());
        if (icon_button(Icon::redo, "Redo", Look::quiet, "Ctrl+Y")) model_.redo();
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (button("Open…", {Icon::open, Look::plain, open_width})) ui.host.pick_files(FileKind::art);
        ImGui::SameLine();
        if (button("Save", {Icon::save, Look::plain, open_width})) model_.save_project(false);
        tooltip("Save the project as a file, to keep beside the art. hitlab build writes its exports.");
        ImGui::SameLine();
    }
    if (button("Try it", {Icon::play, Look::plain, try_width})) ui.destination = ui.usual_destination;
    tooltip("Play the sprite in a scene that tests it by these hitboxes.");
    ImGui::SameLine();
    if (button("Export", {Icon::share, Look::primary, export_width})) exporting_.open(model_);
    ImGui::SameLine();
    more_menu(ui);
}

void Studio::side(StudioUi& ui, Aabb area, Tab first, int count, Tab& chosen) {
    static constexpr std::array<std::string_view, 4> names{"Image", "Frames", "Hitbox", "Reach"};
    const auto start = static_cast<int>(first);
    {
        const Pane pane(start == 0 ? "first tabs" : "second tabs", cut_top(area, ImGui::GetFrameHeight() + 10),
                        {.padding = {8, 0}, .scrolls = false});
        int index = static_cast<int>(chosen) - start;
        tabs(std::span(names).subspan(start, count), index);
        chosen = static_cast<Tab>(start + index);
    }
    const Pane pane(std::string(names[static_cast<std::size_t>(chosen)]).c_str(), area);
    rule(area.min, {area.max.x, area.min.y});
    switch (chosen) {
        case Tab::image: return image_.frame(ui, model_, canvas_);
        case Tab::frames: return frames_.frame(model_, canvas_);
        case Tab::hitbox: return hitboxes_.frame(model_, canvas_);
        case Tab::reach: break;
    }
    duelling_ = true;
    duel_.update(model_);
    reach_panel(model_, duel_);
}

void Studio::workspace(StudioUi& ui, Aabb area) {
    const bool has_changes = model_.changes() != nullptr && !model_.changes()->frames.empty();
    if (!std::exchange(had_changes_, has_changes) && has_changes) left_tab_ = only_tab_ = Tab::frames;
    duelling_ = false;
    if (ui.narrow && area.size().y > area.size().x) {
        side(ui, cut_bottom(area, std::round(area.size().y * 0.5)), Tab::image, 4, only_tab_);
    } else if (area.size().x < 1100) {
        side(ui, cut_right(area, 350), Tab::image, 4, only_tab_);
    } else {
        side(ui, cut_left(area, 280), Tab::image, 2, left_tab_);
        side(ui, cut_right(area, 360), Tab::hitbox, 2, right_tab_);
    }
    const bool animated = model_.sheet().frames.size() > 1;
    if (animated) {
        const Pane pane("film", cut_bottom(area, area.size().y < 500 ? 54 : 76), {{8, 6}, colors::stage, false});
        film_.frame(ui, model_);
    }
    canvas_.frame(ui, model_, duelling_ ? &duel_ : nullptr, area, advice_height_);
    advice_height_ = advice_card(ui, model_, canvas_, area);
}

void Studio::update() {
    if (!ImGui::IsAnyItemActive()) model_.end_gesture();
    // On a very large frame even making its mask would make a slider stutter, so that waits for it to be let go.
    const SheetFrame* frame = model_.empty() ? nullptr : &model_.sheet().frames[model_.frame()];
    if (frame != nullptr && ImGui::IsAnyMouseDown() && frame->width * frame->height > 1'000'000) return;
    const auto files = model_.document().files;
    model_.update(ImGui::GetIO().DeltaTime);
    // What was being typed was meant for the project as it was.
    if (files != model_.document().files && !model_.can_undo()) drop_typing();
}

void Studio::frame(StudioUi& ui, const Aabb& area) {
    Aabb rest = area;
    read_command_keys(ui.host, model_, saving_);
    {
        const Pane pane("studio bar", cut_top(rest, ImGui::GetFrameHeight() + 16),
                        {.padding = {8, 8}, .scrolls = false});
        bar(ui);
        rule(rest.min - Vec2{0, 1}, {rest.max.x, rest.min.y - 1});
    }
    opening_dialog();
    if (model_.empty()) return welcome_.frame(ui, model_, rest);
    workspace(ui, rest);
    exporting_.frame(ui, model_);
    sending_dialog(ui);
}

}  // namespace hitlab::ui
