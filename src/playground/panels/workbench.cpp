#include "playground/panels/workbench.hpp"

#include <algorithm>
#include <cmath>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/check/check_panel.hpp"
#include "playground/panels/hero/hero_panel.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/inspector/panels.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

/// With both, the stage keeps half of a window of 1366 x 768.
constexpr double lessons_width = 212;
constexpr double panel_width = 348;
constexpr double least_width_for_embedded_panel = 620;
constexpr double least_width_for_lessons = 1180;
constexpr double least_width_for_inspector = 720;
/// Under this height the bars are slim, and the panels stand beside the stage if there is this much width.
constexpr double least_usual_height = 480;
constexpr double least_width_for_side_sheet = 540;

/// A sheet has one more tab before these: the notes, or the code of a check.
constexpr std::array scene_pages{Panel::scene, Panel::body, Panel::compare, Panel::explain, Panel::events};
constexpr std::array check_pages{Panel::check, Panel::scene, Panel::body, Panel::compare, Panel::explain};
constexpr std::array tile_pages{Panel::scene, Panel::body, Panel::compare, Panel::explain, Panel::level};
constexpr std::array hero_pages{Panel::hero, Panel::level, Panel::explain, Panel::body, Panel::scene};
constexpr std::array<std::string_view, panel_names.size()> page_titles{"Scene",  "Body",  "Compare", "Explain",
                                                                       "Events", "Check", "Hero",    "Level"};

const std::array<Panel, 5>& pages_of(const App& app) {
    return app.scene().check ? check_pages : app.hero() ? hero_pages : app.is_level() ? tile_pages : scene_pages;
}

/// A scene may name a page that it does not have.
int page_index(const App& app) {
    return static_cast<int>(std::ranges::find(pages_of(app), app.scene().view.panel) - pages_of(app).begin()) % 5;
}

Panel page_of(const App& app) { return pages_of(app)[page_index(app)]; }

std::array<std::string_view, 6> tab_names(const App& app) {
    std::array<std::string_view, 6> names{app.scene().check ? "Code" : "Notes"};
    for (std::size_t i = 1; i < names.size(); ++i)
        names[i] = page_titles[static_cast<std::size_t>(pages_of(app)[i - 1])];
    return names;
}

bool is_low() { return ImGui::GetIO().DisplaySize.y < least_usual_height; }
PaneStyle bar_style() { return {.padding = {10, is_low() ? 4.0 : 8.0}, .scrolls = false}; }
PaneStyle tabs_style() { return {.padding = {6, 0}, .scrolls = false}; }
double bar_height() { return ImGui::GetFrameHeight() + 2 * bar_style().padding.y; }
double tabs_height() { return ImGui::GetFrameHeight() + 10; }

void rule_above(const Aabb& area) { rule(area.min, {area.max.x, area.min.y}); }
void rule_below(const Aabb& area) { rule({area.min.x, area.max.y - 1}, {area.max.x, area.max.y - 1}); }

double notes_room(const Ui& ui, double most) { return std::min(ui.notes.height(), std::floor(std::max(most, 84.0))); }

void notes(Ui& ui, const Aabb& area) {
    ui.notes.panel(ui, area);
    const Pane edge("notes' edge", {{area.min.x, area.max.y - 1}, area.max},
                    {.background = colors::border, .scrolls = false});
}

void choose_panel(App& app, int index) {
    app.show([&](View& view) { view.panel = pages_of(app)[index]; });
}

}  // namespace

bool is_narrow(Vec2 window) { return window.x < least_width_for_inspector || window.y < least_usual_height; }

void Workbench::plan(Ui& ui, const Aabb& window) const {
    const Scene& scene = ui.app.scene();
    // A phone has no room for a check's code beside anything else.
    const bool wants_all =
        ui.app.host().preferences().get(Preferences::controls) == "all" || (scene.check && ui.narrow);
    ui.calm = !scene.view.controls.empty() && (ui.embedding || !wants_all);
    ui.shown.clear();
    if (ui.calm && !scene.check && (ui.embedding || ui.sides.panel))
        ui.shown = controls_to_show(
            ui, ui.embedding && window.size().x < least_width_for_embedded_panel && window.size().y < 560);
    const bool inspects = !ui.embedding && !ui.calm && (ui.narrow ? sheet_ == Sheet::panel : ui.sides.panel);
    ui.panel = inspects ? std::optional(page_of(ui.app)) : std::nullopt;
}

void Workbench::frame(Ui& ui, const Aabb& window) {
    const Revision& revision = ui.app.history().current();
    if (std::exchange(document_, revision.document) != revision.document) {
        sheet_ = revision.scene->moment ? Sheet::panel : Sheet::notes;
        strip_height_ = 0;
        reopened_ = true;
        if (is_low() && window.size().x < least_width_for_side_sheet) sheet_ = Sheet::closed;
    }
    if (ui.embedding) {
        lay_out_embedded(ui, window);
    } else if (is_low() && window.size().x >= least_width_for_side_sheet) {
        lay_out_low(ui, window);
    } else if (ui.narrow) {
        lay_out_narrow(ui, window);
    } else if (revision.scene->check) {
        lay_out_check(ui, window);
    } else {
        lay_out_wide(ui, window);
    }
}

// The panes come in the order in which Tab should visit them. The stage is the last to be drawn, since it shows what
// the others have just changed, and its figures point into the run.

void Workbench::lay_out_wide(Ui& ui, Aabb area) {
    const bool roomy = area.size().x >= least_width_for_lessons;
    const bool with_lessons = roomy && ui.sides.lessons.value_or(!ui.app.scene().view.has(Control::ways) || !ui.calm);
    const bool with_panel = ui.sides.panel;

    top(ui, cut_top(area, bar_height()), roomy ? std::optional(with_lessons) : std::nullopt);
    if (with_lessons) {
        const Aabb side = cut_left(area, lessons_width);
        const Pane pane("lessons", side, {{6, 8}});
        lesson_list(ui);
        rule({side.max.x - 1, side.min.y}, {side.max.x - 1, side.max.y});
    }
    if (with_panel) {
        Aabb side = cut_right(area, roomy ? panel_width : panel_width - 20);
        fill_box(cut_left(side, 1), colors::border);
        if (!ui.calm) notes(ui, cut_top(side, notes_room(ui, side.size().y * 0.26)));
        ui.calm ? lesson(ui, side, 0.42) : inspector(ui, side);
    }
    bottom(ui, area);
    stage.frame(ui, area);
}

/// Where there is no room for three columns, the inspector goes under the stage.
void Workbench::lay_out_check(Ui& ui, Aabb area) {
    const bool three_columns = area.size().x >= least_width_for_lessons;
    const bool inspects = ui.panel.has_value();
    top(ui, cut_top(area, bar_height()));
    Aabb code = cut_left(area, std::min(std::round(area.size().x * (three_columns ? 0.34 : 0.48)), 680.0));
    fill_box(cut_right(code, 1), colors::border);
    ui.notes.panel(ui, cut_top(code, notes_room(ui, area.size().y * 0.24)));
    if (ui.app.scene().goal && !inspects) {
        const Pane pane("goal", cut_top(code, 112), {{14, 4}});
        goal_card(ui);
    }
    fill_box(cut_top(code, 1), colors::border);
    code_pane(ui, code);
    if (inspects) {
        Aabb side = three_columns ? cut_right(area, 340) : cut_bottom(area, std::round(area.size().y * 0.46));
        fill_box(three_columns ? cut_left(side, 1) : cut_top(side, 1), colors::border);
        inspector(ui, side);
    } else {
        bottom(ui, area);
    }
    stage.frame(ui, area);
}

/// The notes over the scene's own few controls. A phone gives all of it to a step that is being explained.
void Workbench::lesson(Ui& ui, Aabb area, double notes_share) {
    const bool stepping = ui.narrow && ui.shows(Control::steps) && !ui.app.bookmark().topic.empty();
    if (!stepping) ui.notes.panel(ui, cut_top(area, notes_room(ui, area.size().y * notes_share)));
    const Pane pane("lesson", area, {{14, 8}});
    if (std::exchange(reopened_, false)) ImGui::SetScrollY(0);
    lesson_panel(ui, analysis_);
}

void Workbench::inspector(Ui& ui, Aabb area) {
    {
        const Aabb strip = cut_top(area, tabs_height());
        const Pane pane("tabs", strip, tabs_style());
        const std::array names = tab_names(ui.app);
        if (int chosen = page_index(ui.app); tabs(std::span(names).subspan(1), chosen)) choose_panel(ui.app, chosen);
        rule_below(strip);
    }
    page(ui, area);
}

void Workbench::lay_out_narrow(Ui& ui, Aabb area) {
    const double height = area.size().y;
    const bool with_panel = ui.sides.panel;
    top(ui, cut_top(area, bar_height()));
    if (ui.calm) {
        if (with_panel) lesson(ui, cut_bottom(area, std::round(height * 0.47)), 0.44);
        fill_box(cut_bottom(area, 1), colors::border);
        bottom(ui, area);
        return stage.frame(ui, area);
    }
    if (sheet_ == Sheet::panel) page(ui, cut_bottom(area, std::round(height * 0.34)));
    if (sheet_ == Sheet::notes && ui.app.scene().check) {
        code_pane(ui, cut_bottom(area, std::round(height * 0.42)));
    } else if (sheet_ == Sheet::notes) {
        notes(ui, cut_bottom(area, notes_room(ui, height * 0.27)));
    }
    sheet_tabs(ui, cut_bottom(area, tabs_height()), true);
    bottom(ui, area);
    stage.frame(ui, area);
}

void Workbench::lay_out_low(Ui& ui, Aabb area) {
    const bool with_panel = ui.sides.panel || !ui.calm;
    top(ui, cut_top(area, bar_height()));
    Aabb sheet = cut_right(area, with_panel ? std::clamp(std::round(area.size().x * 0.42), 290.0, 340.0) : 0);
    if (sheet_ == Sheet::closed) sheet_ = Sheet::notes;
    fill_box(cut_left(sheet, 1), colors::border);
    if (!ui.calm) {
        sheet_tabs(ui, cut_top(sheet, tabs_height()), false);
        sheet_ == Sheet::panel ? page(ui, sheet)
        : ui.app.scene().check ? code_pane(ui, sheet)
                               : ui.notes.panel(ui, sheet);
    } else if (with_panel) {
        lesson(ui, sheet, 0.44);
    }
    bottom(ui, area);
    stage.frame(ui, area);
}

void Workbench::lay_out_embedded(Ui& ui, Aabb area) {
    if (ui.embedding->notes) notes(ui, cut_top(area, notes_room(ui, area.size().y * 0.3)));
    {
        const Aabb strip = cut_bottom(area, bar_height());
        const Pane pane("bar", strip, bar_style());
        embedded_bar(ui, analysis_);
        rule_above(strip);
    }
    if (!ui.shown.empty() || (ui.app.scene().goal && !ui.app.scene().check)) {
        const bool beside = area.size().x >= least_width_for_embedded_panel;
        Aabb side =
            beside ? cut_right(area, 300) : cut_bottom(area, std::min(strip_height_, std::round(area.size().y * 0.5)));
        fill_box(beside ? cut_left(side, 1) : cut_top(side, 1), colors::border);
        const Pane pane("lesson", side, {{10, 8}});
        lesson_panel(ui, analysis_);
        // The stage must not shift under a drag.
        if (!ImGui::IsAnyMouseDown())
            strip_height_ = std::max<double>(strip_height_, std::ceil(ImGui::GetCursorPosY()) + 4);
    }
    stage.frame(ui, area);
}

void Workbench::top(Ui& ui, const Aabb& area, std::optional<bool> lessons_beside) {
    const Pane pane("top", area, bar_style());
    top_bar(ui, stage.editor, lessons_beside);
    rule_below(area);
}

/// Takes the transport off the bottom of `room`. A check has nothing to play, and shows its verdict there.
void Workbench::bottom(Ui& ui, Aabb& room) {
    const bool checks = ui.app.scene().check.has_value();
    const View& view = ui.app.scene().view;
    if (checks ? ui.panel == Panel::check : ui.calm && !view.has(Control::play)) return;
    const bool counts = !checks && !is_low() && !view.figure && (!ui.calm || view.has(Control::count));
    const Aabb area = cut_bottom(room, checks ? 30 + 2 * bar_style().padding.y : bar_height() + (counts ? 21 : 0));
    const Pane pane("transport", area, bar_style());
    checks ? verdict_line(ui.check, true) : transport_bar(ui);
    if (counts) status_.draw(ui);
    rule_above(area);
}

/// With `closes`, pressing the tab that is open closes the sheet, and gives the stage the whole screen.
void Workbench::sheet_tabs(Ui& ui, const Aabb& area, bool closes) {
    const Pane pane("tabs", area, tabs_style());
    const int panel_tab = page_index(ui.app) + 1;
    const int before = sheet_ == Sheet::closed ? -1 : sheet_ == Sheet::notes ? 0 : panel_tab;
    if (int chosen = before; tabs(tab_names(ui.app), chosen)) {
        sheet_ = closes && chosen == before ? Sheet::closed : chosen == 0 ? Sheet::notes : Sheet::panel;
        if (sheet_ == Sheet::panel) choose_panel(ui.app, chosen - 1);
    }
    rule_above(area);
    rule_below(area);
}

void Workbench::page(Ui& ui, const Aabb& area) {
    const Panel shown = page_of(ui.app);
    // Each page keeps its own place in the scroll.
    const Pane pane(panel_names[static_cast<std::size_t>(shown)].data(), area);
    goal_card(ui);
    switch (shown) {
        case Panel::scene: scene_panel(ui); break;
        case Panel::body: body_panel(ui, stage.editor); break;
        case Panel::compare: analysis_.compare_panel(ui); break;
        case Panel::explain: analysis_.explain_panel(ui); break;
        case Panel::events: events_panel(ui); break;
        case Panel::check: check_panel(ui); break;
        case Panel::hero: hero_panel(ui); break;
        case Panel::level: level_panel_.lay_out(ui, stage.editor); break;
    }
}

}  // namespace hitlab::ui
