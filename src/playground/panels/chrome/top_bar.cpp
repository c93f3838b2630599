#include "gui/kit/layout.hpp"
#include "gui/kit/typing.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/chrome/chrome.hpp"
#include "playground/panels/inspector/panels.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {
namespace {

constexpr float group_gap = 14;

void brand(bool with_name) {
    const Aabb box = take_line(ImGui::GetFrameHeight(), with_name ? 96 : 30);
    draw_logo(*ImGui::GetWindowDrawList(), {box.min.x + 16, box.center().y});
    const FontScope font(Font::title);
    if (with_name) draw_text({box.min + Vec2{36, 0}, box.max}, "hitlab", colors::text);
}

void lessons_menu(Ui& ui, bool terse) {
    if (!begin_menu("lessons", button("Lessons", {terse ? Icon::none : Icon::down}), 280)) return;
    if (lesson_list(ui)) ImGui::CloseCurrentPopup();
    end_menu();
}

void tool_buttons(StageEditor& editor) {
    const auto tool = [&](Icon icon, std::string_view label, std::string_view key, Tool which) {
        ImGui::SameLine(0, which == Tool::select ? group_gap : 2);
        if (icon_button(icon, label, editor.tool() == which ? Look::chosen : Look::quiet, key)) editor.use(which);
    };
    tool(Icon::arrow, "Select", "V", Tool::select);
    tool(Icon::pen, "Pen", "P", Tool::pen);
    tool(Icon::brush, "Brush", "B", Tool::brush);
    tool(Icon::eraser, "Eraser", "X", Tool::eraser);
}

void history_buttons(App& app, StageEditor& editor, bool with_redo) {
    ImGui::BeginDisabled(!editor.can_undo());
    if (icon_button(Icon::undo, "Undo", Look::quiet, "Ctrl+Z")) editor.undo();
    ImGui::EndDisabled();
    if (!with_redo) return;
    ImGui::SameLine(0, 2);
    ImGui::BeginDisabled(app.history().later() == nullptr);
    if (icon_button(Icon::redo, "Redo", Look::quiet, "Ctrl+Y")) app.redo();
    ImGui::EndDisabled();
}

void zoom_buttons(App& app) {
    if (icon_button(Icon::minus, "Zoom out", Look::quiet, "−")) zoom_stage(app, 0.8);
    ImGui::SameLine(0, 2);
    if (icon_button(Icon::plus, "Zoom in", Look::quiet, "+")) zoom_stage(app, 1.25);
}

void more_menu(Ui& ui, bool has_the_rest, bool has_check) {
    App& app = ui.app;
    if (!begin_menu("more", icon_button(Icon::more, "More"), 270)) return;
    if (has_the_rest) {
        if (app.history().later() != nullptr && menu_row("Redo", false, Icon::redo)) app.redo();
        if (menu_row("Sprite studio", false, Icon::sprite)) ui.requests.studio = true;
    }
    if (has_check && menu_row("Check my code", false, Icon::check)) ui.requests.check = true;
    if (menu_row("My work", false, Icon::shelf)) ui.requests.shelf = true;
    if (menu_row("New scene", false, Icon::plus)) app.open({});
    if (menu_row("Open scene…", false, Icon::open, ui.narrow ? "" : "Ctrl+O")) app.host().pick_files(FileKind::scene);
    if (menu_row("Save scene", false, Icon::save, ui.narrow ? "" : "Ctrl+S")) ui.requests.save = true;
    if (menu_row("Save stage as PNG", false, Icon::save)) ui.requests.picture = true;
    if (menu_row("Keys and gestures", false, Icon::help, ui.narrow ? "" : "?")) ui.requests.shortcuts = true;
    end_menu();
}

}  // namespace

void top_bar(Ui& ui, StageEditor& editor, double margin) {
    App& app = ui.app;
    const double width = ImGui::GetContentRegionAvail().x;
    const double right = ImGui::GetCursorPosX() + width;
    const bool spacious = width > (ImGui::GetFrameHeight() > 30 ? 900 : 820);

    const bool terse = width < 360;

    if (!terse) brand(spacious);
    if (!terse) ImGui::SameLine(static_cast<float>(margin));
    if (margin == 0) lessons_menu(ui, terse);
    if (margin == 0) ImGui::SameLine();
    // A check has its two shapes, and no use for more.
    if (!app.scene().check) {
        add_menu(ui, editor);
        if (!ui.narrow) tool_buttons(editor);
        ImGui::SameLine(0, ui.narrow ? 2 : group_gap);
    }
    history_buttons(app, editor, spacious);
    if (spacious) {
        ImGui::SameLine(0, group_gap);
        zoom_buttons(app);
    }

    const double icon_width = ImGui::GetFrameHeight() + 2;
    const double share_width = ui.narrow ? icon_width : 88;
    const double studio_width = spacious ? 140 : 0;
    const double check_width = width > 1040 ? 150 : 0;
    const double gaps = 6 * (1 + int{spacious} + int{check_width > 0});
    ImGui::SameLine(static_cast<float>(right - icon_width - share_width - studio_width - check_width - gaps));
    if (check_width > 0) {
        ui.requests.check |=
            button(app.scene().check ? "New check" : "Check my code", {Icon::check, Look::plain, check_width});
        tooltip("Find the smallest case where your own collision function is wrong.");
        ImGui::SameLine();
    }
    if (spacious) {
        if (button("Sprite studio", {Icon::sprite, Look::plain, studio_width})) ui.requests.studio = true;
        tooltip("Fit hitboxes to your own art, and export them to your engine.");
        ImGui::SameLine();
    }
    if (ui.narrow ? icon_button(Icon::share, "Share", Look::primary)
                  : button("Share", {Icon::share, Look::primary, share_width})) {
        ui.requests.share = share_scene(app);
    }
    ImGui::SameLine();
    more_menu(ui, !spacious, check_width == 0);
}

void read_command_keys(Ui& ui, StageEditor& editor) {
    App& app = ui.app;
    const bool opens = ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_O);
    ui.requests.save |= ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S);
    if (opens || ui.requests.save) enter_pending();
    if (opens) app.host().pick_files(FileKind::scene);
    // A text field has its own undo, a drag needs its body to stay, and a dialog hides what would be undone.
    if (ImGui::IsAnyItemActive() || in_dialog()) return;
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z)) editor.undo();
    if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Y) ||
        ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z)) {
        app.redo();
    }
}

}  // namespace hitlab::ui
