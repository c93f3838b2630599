#include <algorithm>

#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/typing.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/chrome/chrome.hpp"
#include "playground/panels/lesson/lesson.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {
namespace {

constexpr float group_gap = 14;

void brand(App& app, bool with_name) {
    const Pressable item = pressable("Start page", {with_name ? 96.0 : 32.0, ImGui::GetFrameHeight()});
    tooltip("Start page");
    if (item.pressed) app.load("welcome");
    const Aabb& box = item.box;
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

void show_all_controls(Ui& ui, bool all) {
    ui.app.host().preferences().set(Preferences::controls, all ? "all" : "");
    ui.sides.panel = true;
}

void appearance_fields(Preferences& preferences) {
    constexpr std::array<std::string_view, 3> labels{"System", "Light", "Dark"};
    constexpr std::array<std::string_view, 3> themes{"", "light", "dark"};
    auto theme = static_cast<int>(std::ranges::find(themes, preferences.get(Preferences::theme)) - themes.begin());
    ImGui::Separator();
    ImGui::Spacing();
    if (chips(labels, theme)) preferences.set(Preferences::theme, std::string(themes[theme]));
    const bool large = preferences.get(Preferences::type) == "large";
    if (menu_row("Large type", large, large ? Icon::check : Icon::plus))
        preferences.set(Preferences::type, large ? "" : "large");
}

/// What the bar has room for. The rest is in its menu.
struct BarPlan {
    bool spacious = false;
    bool check = false;
    bool studio = false;
    bool switches = false;  ///< between the scene's few controls and all
};

void more_menu(Ui& ui, const BarPlan& bar) {
    App& app = ui.app;
    if (!begin_menu("more", icon_button(Icon::more, "More"), 270)) return;
    const bool has_few = !app.scene().view.controls.empty();
    if (has_few && !bar.switches && !ui.calm && menu_row("Fewer controls", false, Icon::sliders))
        show_all_controls(ui, false);
    if (ui.narrow && ui.calm &&
        menu_row(ui.sides.panel ? "Hide the panel" : "Show the panel", false, Icon::right_panel))
        ui.sides.panel = !ui.sides.panel;
    if (!bar.spacious && app.history().later() != nullptr && menu_row("Redo", false, Icon::redo)) app.redo();
    if (!bar.studio && menu_row("Sprite studio", false, Icon::sprite)) ui.requests.studio = true;
    if (!bar.check && menu_row("Check my code", false, Icon::code)) ui.requests.check = true;
    if (menu_row("My work", false, Icon::shelf)) ui.requests.shelf = true;
    if (menu_row("New scene", false, Icon::plus)) app.open({});
    if (menu_row("Open scene…", false, Icon::open, ui.narrow ? "" : "Ctrl+O")) app.host().pick_files(FileKind::scene);
    if (menu_row("Save scene", false, Icon::save, ui.narrow ? "" : "Ctrl+S")) ui.requests.save = true;
    if (menu_row("Save stage as PNG", false, Icon::save)) ui.requests.picture = true;
    if (menu_row(ui.syllabus.course() ? "Edit the course…" : "Make a course…", false, Icon::flag))
        ui.requests.course = true;
    ImGui::Separator();
    if (menu_row("The book", false, Icon::book)) app.host().open_page("learn/");
    if (menu_row("The manual", false, Icon::book)) app.host().open_page("manual/");
    if (menu_row("Keys and gestures", false, Icon::help, ui.narrow ? "" : "?")) ui.requests.shortcuts = true;
    appearance_fields(app.host().preferences());
    end_menu();
}

void right_end(Ui& ui, const BarPlan& bar, double right) {
    App& app = ui.app;
    const double icon_width = ImGui::GetFrameHeight() + 2;
    const double share_width = ui.narrow ? icon_width : 88;
    const double switch_width = !ui.calm ? 142 : ui.narrow ? 104 : 126;
    double width = icon_width + share_width + 6;
    for (const auto& [shown, each] :
         {std::pair{bar.check, 150.0}, {bar.studio, 140}, {bar.switches, switch_width}, {!ui.narrow, icon_width}})
        width += shown ? each + 6 : 0;
    ImGui::SameLine(static_cast<float>(right - width));
    if (bar.check) {
        ui.requests.check |= button(app.scene().check ? "New check" : "Check my code", {Icon::code, Look::plain, 150});
        tooltip("Find the smallest case where your own collision function is wrong.");
        ImGui::SameLine();
    }
    if (bar.studio) {
        ui.requests.studio |= button("Sprite studio", {Icon::sprite, Look::plain, 140});
        tooltip("Fit hitboxes to your own art, and export them to your engine.");
        ImGui::SameLine();
    }
    if (bar.switches) {
        if (button(ui.calm ? "All controls" : "Fewer controls",
                   {ui.narrow ? Icon::none : Icon::sliders, Look::plain, switch_width}))
            show_all_controls(ui, ui.calm);
        ImGui::SameLine();
    }
    const Look look = ui.calm ? Look::plain : Look::primary;
    if (ui.narrow ? icon_button(Icon::share, "Share", look) : button("Share", {Icon::share, look, share_width}))
        ui.requests.share = share_scene(app);
    ImGui::SameLine();
    more_menu(ui, bar);
    if (ui.narrow) return;
    ImGui::SameLine();
    if (icon_button(Icon::right_panel, ui.sides.panel ? "Hide the panel" : "Show the panel",
                    ui.sides.panel ? Look::quiet : Look::chosen))
        ui.sides.panel = !ui.sides.panel;
}

}  // namespace

void top_bar(Ui& ui, StageEditor& editor, std::optional<bool> lessons_beside) {
    App& app = ui.app;
    const double width = ImGui::GetContentRegionAvail().x;
    const double right = ImGui::GetCursorPosX() + width;
    const bool has_few = !app.scene().view.controls.empty();
    BarPlan bar{.spacious = width > (ImGui::GetFrameHeight() > 30 ? 940 : 860)};
    bar.switches = has_few && (ui.calm || width > 1010);
    bar.studio = !ui.calm && bar.spacious;
    bar.check = !ui.calm && width > (has_few ? 1200 : 1050);

    const bool terse = width < 360;
    if (!terse) brand(app, bar.spacious);
    if (!terse) ImGui::SameLine();
    if (!lessons_beside) {
        lessons_menu(ui, terse || (ui.narrow && ui.calm));
    } else if (button("Lessons", {Icon::left_panel, *lessons_beside ? Look::quiet : Look::plain})) {
        ui.sides.lessons = !*lessons_beside;
    }
    ImGui::SameLine(0, bar.spacious ? group_gap : 6);
    // A check has its two shapes, and no use for more.
    if (!app.scene().check && !ui.calm) {
        add_menu(ui, editor);
        if (!ui.narrow) tool_buttons(editor);
        ImGui::SameLine(0, ui.narrow ? 2 : group_gap);
    }
    history_buttons(app, editor, bar.spacious);
    if (bar.spacious && !ui.calm) {
        ImGui::SameLine(0, group_gap);
        zoom_buttons(app);
    }
    right_end(ui, bar, right);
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
