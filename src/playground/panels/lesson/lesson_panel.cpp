#include <algorithm>

#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/scene/limits.hpp"
#include "playground/panels/hero/hero_panel.hpp"
#include "playground/panels/inspector/panels.hpp"
#include "playground/panels/inspector/settings.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

/// Past the last, which is where an explanation shows the mistake.
constexpr int last_step = 1000;

void mistake_fields(Ui& ui, AnalysisPanels& analysis) {
    const std::optional<SelectedPair> pair = selected_pair(ui.app);
    const std::optional<book::Exercise> figure = pair ? figure_of(ui.app, *pair) : std::nullopt;
    if (!figure) return;
    const book::Blunder blunder = book::blunder_of(*figure);
    const std::string outcome =
        "Here it says “" + blunder.says + "”" + (blunder.wrong ? ", which is wrong." : ", which is right.");
    if (ui.embedding && ImGui::GetWindowHeight() < 400) {
        return statement("The usual mistake: h" + outcome.substr(1), blunder.wrong ? colors::miss : colors::muted,
                         Font::small);
    }
    section("The usual mistake");
    help_text(figure->recipe->mistake);
    statement(outcome, blunder.wrong ? colors::miss : colors::text, Font::small);
    if (button("Show it failing", {.width = fill_width})) analysis.step_through(ui.app, last_step);
}

/// Of the first crowd, or else of the first body that moves.
void speed_field(App& app) {
    const Scene& scene = app.scene();
    const auto moves = [](const Body& body) { return body.velocity != Vec2{}; };
    const auto id =
        static_cast<BodyId>(scene.spawners.empty() ? std::ranges::find_if(scene.bodies, moves) - scene.bodies.begin()
                                                   : std::ssize(scene.bodies));
    if (id >= app.simulation().body_count()) return;
    double speed = length(source_of(scene, id).velocity);
    if (slider("Speed", speed, {.min = 1, .max = 80, .decimals = 0, .most = limits::coordinate}))
        set_speed(app, id, speed);
    tooltip("Pixels a tick. There are 60 ticks a second.");
}

void background_field(App& app) {
    bool all = std::ranges::all_of(app.scene().bodies, &Body::background);
    if (!toggle("Background: they ignore each other", all)) return;
    app.edit("Background", [&](Scene& scene) {
        for (Body& body : scene.bodies) body.background = all;
    });
}

void probes_field(App& app) {
    if (app.scene().bodies.empty()) return;
    std::vector<Vec2> probes = app.scene().bodies[0].probes;
    const Aabb box = merged(bounds(Placed{app.simulation().body(0).subject.body.collider, {}}), Vec2{});
    if (!probe_fields(probes, box)) return;
    edit_body(app, 0, "Probes", [&](Body& body) { body.probes = probes; });
    app.select({0});
}

void step_and_code_buttons(Ui& ui, AnalysisPanels& analysis) {
    const bool steps = ui.shows(Control::steps) && ui.app.pair();
    const double width = steps && ui.shows(Control::code) ? share_of_line(2) : fill_width;
    if (steps && button("Step through", {Icon::step, Look::primary, width})) analysis.step_through(ui.app);
    if (!ui.shows(Control::code)) return;
    if (steps) ImGui::SameLine();
    if (!analysis.code_button(ui.app, width) && steps) ImGui::NewLine();
}

void lay_out(Ui& ui, AnalysisPanels& analysis, Control control) {
    App& app = ui.app;
    switch (control) {
        case Control::drag:
        case Control::play: break;
        case Control::ways: return ways_on(ui);
        case Control::numbers: return analysis.numbers();
        case Control::steps: return step_and_code_buttons(ui, analysis);
        case Control::code: return ui.shows(Control::steps) ? void() : step_and_code_buttons(ui, analysis);
        case Control::mistake: return mistake_fields(ui, analysis);
        case Control::method: return method_fields(app, true, !ui.embedding && !ui.narrow);
        case Control::compare: return analysis.table(ui);
        case Control::touching: return touching_field(app);
        case Control::sweep: return sweep_field(app);
        case Control::broad_phase: return broad_phase_field(app);
        case Control::count: return app.scene().spawners.empty() ? void() : count_slider(app, 0, "Count");
        case Control::speed: return speed_field(app);
        case Control::background: return background_field(app);
        case Control::probes: return probes_field(app);
        case Control::events: return events_panel(ui);
        case Control::resolver: return resolver_fields(ui);
        case Control::level:
            if (button("Open my own level…", {Icon::open, Look::plain, fill_width}))
                app.host().pick_files(FileKind::scene);
            tooltip("A Tiled map with its tilesets, or an LDtk project. You can also drop it on the stage.");
    }
}

}  // namespace

std::vector<Control> controls_to_show(const Ui& ui, bool cramped) {
    std::vector<Control> shown;
    for (Control control : ui.app.scene().view.controls) {
        const bool leaves = control == Control::ways || control == Control::level;
        if (control <= Control::play || (ui.embedding && leaves) || (cramped && control == Control::numbers)) continue;
        // An embedded view leaves the wheel to its page, so there a table would not be reached.
        if (ui.embedding && control == Control::compare) control = Control::method;
        if (std::ranges::count(shown, control) == 0) shown.push_back(control);
    }
    return shown;
}

void lesson_panel(Ui& ui, AnalysisPanels& analysis) {
    if (ui.shows(Control::steps) && analysis.current_step(ui.app)) return;
    // An embedded view leaves the wheel to its page, so where room is short the controls come first.
    const bool goal_last = ui.embedding && ImGui::GetWindowHeight() < 200;
    if (!goal_last) goal_card(ui);
    for (const Control control : ui.shown) {
        lay_out(ui, analysis, control);
        if (!ui.embedding) ImGui::Spacing();
    }
    if (goal_last) goal_card(ui);
    const std::string& lesson = ui.app.history().current().lesson;
    if (ui.embedding || lesson.empty() || ui.shows(Control::ways)) return;
    if (button("Read it as a page", {Icon::book, Look::quiet, fill_width}))
        ui.app.host().open_page("learn/" + lesson + "/");
}

}  // namespace hitlab::ui
