#include "playground/panels/workbench.hpp"

#include <algorithm>
#include <cmath>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/check/check_panel.hpp"
#include "playground/panels/hero/hero_panel.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr double lessons_width = 216;
constexpr double least_width_for_lessons = 1180;
constexpr double least_width_for_inspector = 720;
/// Under this height the bars are slim, and the panels stand beside the stage if there is this much width.
constexpr double least_usual_height = 480;
constexpr double least_width_for_side_sheet = 540;
constexpr PaneStyle tabs_style{.padding = {6, 0}, .scrolls = false};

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
double bar_height() { return ImGui::GetFrameHeight() + 2 * bar_style().padding.y; }
double tabs_height() { return ImGui::GetFrameHeight() + 10; }
double transport_height() { return bar_height() + (is_low() ? 0 : 21); }

void rule_above(const Aabb& area) { rule(area.min, {area.max.x, area.min.y}); }
void rule_below(const Aabb& area) { rule({area.min.x, area.max.y - 1}, {area.max.x, area.max.y - 1}); }
void rule_left(const Aabb& area) { rule(area.min, {area.min.x, area.max.y}); }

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

std::optional<Panel> Workbench::panel(const Ui& ui) const {
    if (ui.embedding || (ui.narrow && sheet_ != Sheet::panel)) return {};
    return page_of(ui.app);
}

void Workbench::frame(Ui& ui, const Aabb& window) {
    const Revision& revision = ui.app.history().current();
    if (std::exchange(document_, revision.document) != revision.document) {
        sheet_ = revision.scene->moment ? Sheet::panel : Sheet::notes;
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
    const bool with_lessons = area.size().x >= least_width_for_lessons;

    top(ui, cut_top(area, bar_height()), with_lessons ? lessons_width + 16 : 0);
    if (with_lessons) {
        const Aabb side = cut_left(area, lessons_width);
        const Pane pane("lessons", side, {{8, 8}});
        lesson_list(ui);
        rule({side.max.x - 1, side.min.y}, {side.max.x - 1, side.max.y});
    }

    inspector(ui, cut_right(area, with_lessons ? 348 : 328));
    notes(ui, cut_top(area, notes_room(ui, area.size().y * 0.24)));
    bottom(ui, area);
    stage.frame(ui, area);
}

/// Where there is no room for three columns, the inspector goes under the stage.
void Workbench::lay_out_check(Ui& ui, Aabb area) {
    const bool three_columns = area.size().x >= least_width_for_lessons;
    top(ui, cut_top(area, bar_height()), 0);
    Aabb code = cut_left(area, std::min(std::round(area.size().x * (three_columns ? 0.34 : 0.48)), 680.0));
    fill_box(cut_right(code, 1), colors::border);
    ui.notes.panel(ui, cut_top(code, notes_room(ui, area.size().y * 0.24)));
    fill_box(cut_top(code, 1), colors::border);
    code_pane(ui, code);
    inspector(ui, three_columns ? cut_right(area, 340) : cut_bottom(area, std::round(area.size().y * 0.46)));
    stage.frame(ui, area);
}

void Workbench::inspector(Ui& ui, Aabb area) {
    {
        const Aabb strip = cut_top(area, tabs_height());
        const Pane pane("tabs", strip, tabs_style);
        const std::array names = tab_names(ui.app);
        if (int chosen = page_index(ui.app); tabs(std::span(names).subspan(1), chosen)) choose_panel(ui.app, chosen);
        rule_below(strip);
        rule_left(strip);
    }
    page(ui, area);
}

void Workbench::lay_out_narrow(Ui& ui, Aabb area) {
    const double height = area.size().y;
    top(ui, cut_top(area, bar_height()), 0);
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
    top(ui, cut_top(area, bar_height()), 0);
    Aabb sheet = cut_right(area, std::clamp(std::round(area.size().x * 0.42), 290.0, 340.0));
    if (sheet_ == Sheet::closed) sheet_ = Sheet::notes;
    const Aabb edge = cut_left(sheet, 1);
    sheet_tabs(ui, cut_top(sheet, tabs_height()), false);
    sheet_ == Sheet::panel ? page(ui, sheet) : ui.app.scene().check ? code_pane(ui, sheet) : ui.notes.panel(ui, sheet);
    fill_box(edge, colors::border);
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
    stage.frame(ui, area);
}

void Workbench::top(Ui& ui, const Aabb& area, double margin) {
    const Pane pane("top", area, bar_style());
    top_bar(ui, stage.editor, margin);
    rule_below(area);
}

/// Takes the transport off the bottom of `room`. A check has nothing to play, and shows its verdict there.
void Workbench::bottom(Ui& ui, Aabb& room) {
    const bool checks = ui.app.scene().check.has_value();
    if (checks && sheet_ == Sheet::panel && page_of(ui.app) == Panel::check) return;
    const Aabb area = cut_bottom(room, checks ? 30 + 2 * bar_style().padding.y : transport_height());
    const Pane pane("transport", area, bar_style());
    checks ? verdict_line(ui.check, true) : transport_bar(ui);
    if (!is_low() && !checks) status_.draw(ui);
    rule_above(area);
}

/// With `closes`, pressing the tab that is open closes the sheet, and gives the stage the whole screen.
void Workbench::sheet_tabs(Ui& ui, const Aabb& area, bool closes) {
    const Pane pane("tabs", area, tabs_style);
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
    if (!ui.narrow) rule_left(area);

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
