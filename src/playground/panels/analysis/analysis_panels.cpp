#include "playground/panels/analysis/analysis_panels.hpp"

#include <algorithm>

#include "gui/kit/widgets.hpp"
#include "playground/model/stage_handles.hpp"
#include "playground/panels/inspector/settings.hpp"

namespace hitlab::ui {
namespace {

/// What a card should not hide, in the window: the handles, and of a pair that stands still its contact and any body
/// small enough to vanish behind one. A card that fled from moving things would never rest.
std::vector<Aabb> subjects_of(const App& app, const SelectedPair& pair) {
    constexpr double small = 160;
    const Camera& camera = app.camera();
    const auto spot = [&](Vec2 world) { return grown({camera.to_window(world), camera.to_window(world)}, 10); };
    const auto still = [&](const BodyView& view) {
        return !app.playing() || (view.motion.velocity == Vec2{} && !follows_pointer(*view.source));
    };
    std::vector<Aabb> subjects;
    if (app.selection().empty() || still(app.simulation().body(app.selection()[0]))) {
        for (const Handle& handle : handles_of(app)) subjects.push_back(spot(handle.at));
    }
    const TestedPair tested = pair.tested();
    std::array<Aabb, 2> boxes{bounds(tested.a.body), bounds(tested.b.body)};
    for (const std::size_t i : {0, 1}) {
        boxes[i] = merged(spot(boxes[i].min), spot(boxes[i].max));
        if (still(i == 0 ? pair.a : pair.b) && length(boxes[i].size()) < 2 * small) subjects.push_back(boxes[i]);
    }
    if (!app.playing() && meet(boxes[0], boxes[1])) subjects.push_back(intersection(boxes[0], boxes[1]));
    return subjects;
}

}  // namespace

void AnalysisPanels::update(Ui& ui) {
    App& app = ui.app;
    const std::optional<SelectedPair> pair = selected_pair(app);
    timeline_.update(app);
    strides_.update(app);
    if (!strides_.active()) explainer_.update(app, pair);
    live_.update(app, pair);

    if (!pair || !app.scene().view.error_map || explainer_.active()) {
        map_.clear();
    } else if (app.scene().check) {
        map_.follow(ui.check.staged() ? ui.check.map() : nullptr, *pair);
    } else {
        map_.update(app, *pair);
    }
    if (pair && (ui.panel == Panel::compare || ui.shows(Control::compare))) {
        comparison_.update(app, *pair);
    } else {
        comparison_.rest();
    }
    race_.update(app);
}

bool AnalysisPanels::busy() const { return map_.busy() || comparison_.busy() || race_.busy(); }

void AnalysisPanels::draw_under(Ui& ui, Painter& painter) {
    if (const auto pair = selected_pair(ui.app)) map_.draw(painter, *pair);
}

void AnalysisPanels::draw_over(Ui& ui, Painter& painter) {
    strides_.draw(ui.app, painter);
    const std::optional<SelectedPair> pair = selected_pair(ui.app);
    if (!pair) return;
    const std::optional<LiveTest>& test = live_.test();
    const bool explaining = explainer_.active();
    const bool teaching = ui.app.scene().view.panel == Panel::explain || ui.app.scene().view.figure;
    if (explaining) {
        explainer_.draw(painter, *pair);
    } else if (test && teaching) {
        draw_diagram(painter, test->diagram, pair->a_color, pair->b_color);
    }
    for (const auto& [view, color] : {std::pair{&pair->a, pair->a_color}, {&pair->b, pair->b_color}}) {
        if (ui.app.scene().view.figure && std::holds_alternative<Point>(view->source->shape) && !explainer_.elsewhere())
            painter.marker(view->subject.body.pose.position, 8, {color, colors::backdrop, 2});
    }
    const bool in_panel = ui.panel == Panel::compare || ui.panel == Panel::explain;
    // A figure calls two shapes of different kinds by their names.
    const bool lettered =
        ui.app.scene().view.figure
            ? pair->a.source->shape.index() == pair->b.source->shape.index() && !explainer_.elsewhere()
        : ui.calm ? explaining || ui.app.scene().view.has(Control::numbers) || ui.shows(Control::compare) ||
                        ui.app.scene().check
                  : explaining || in_panel || map_.shown() || shows_test(ui.app) || ui.app.scene().check;
    if (lettered) draw_letters(painter.camera(), *pair);
    map_.draw_over(ui, painter, *pair);
}

bool AnalysisPanels::press(Ui& ui, Vec2 world) {
    const std::optional<SelectedPair> pair = selected_pair(ui.app);
    if (!pair || !map_.covers(*pair, world)) return false;
    ui.app.pause();
    drag(ui, world);
    return true;
}

void AnalysisPanels::drag(Ui& ui, Vec2 world) {
    if (const auto pair = selected_pair(ui.app)) map_.move_b(ui.app, *pair, world);
}

Aabb AnalysisPanels::cards(Ui& ui, const Aabb& room) {
    App& app = ui.app;
    timeline_.card(app, room);
    if (strides_.active()) return strides_.card(app, room);
    // Each card may change the scene, and with it what a selected pair points to.
    if (const auto explained = selected_pair(app); explained && explainer_.active()) {
        const bool in_panel = ui.shows(Control::steps) || (ui.narrow && ui.panel == Panel::explain);
        return in_panel ? Aabb{} : explainer_.card(app, room, *explained);
    }
    Aabb right = room;
    Aabb left = room;
    std::vector<Aabb> taken;
    Aabb fixed;
    const auto stack = [&](const Aabb& card) {
        right.max.y = card.min.y - 6;
        taken.push_back(card);
        fixed = merged(fixed, card);
        if (card.min.x < room.min.x + std::min(room.size().x / 2, 300.0)) left.max.y = right.max.y;
    };
    if (const auto pair = selected_pair(app); pair && map_.shown()) stack(map_.card(ui, right, *pair));
    if (race_.shown()) stack(race_.card(app, right));
    if (const auto pair = selected_pair(app); pair && app.scene().view.magnifier) {
        stack(magnifier_.card(app, right, *pair));
    }
    // On a small stage the numbers show only where they are the lesson, and no other card wants the room.
    const bool roomy = room.size().x >= 600 && room.size().y >= 300;
    const bool alone = right == room && room.size().y >= 400 && app.scene().view.panel == Panel::explain;
    const std::optional<SelectedPair> pair = selected_pair(app);
    const bool wanted = !ui.calm || (app.scene().view.has(Control::numbers) && !ui.shows(Control::numbers));
    if (!pair || !shows_test(app) || !wanted) return fixed;
    const std::vector<Aabb> subjects = subjects_of(app, *pair);
    taken.insert(taken.end(), subjects.begin(), subjects.end());
    live_.card(left, !roomy && !alone, taken);
    return fixed;
}

void AnalysisPanels::compare_panel(Ui& ui) {
    App& app = ui.app;
    if (pair_heading(app)) {
        if (const auto pair = selected_pair(app)) comparison_.table(ui, *pair);
        bool mapped = app.scene().view.error_map;
        if (toggle("Paint the error map", mapped)) app.show([&](View& view) { view.error_map = mapped; });
    }
    const std::optional<SelectedPair> pair = selected_pair(app);
    if (pair && ui.narrow && map_.shown() && button("Save the map as PNG", {.icon = Icon::save})) {
        map_.save(ui, *pair);
    }
    if (app.scene().check) return;
    section("Judge: every pair at every tick");
    judge_totals(app);
    if (const auto now = selected_pair(app)) tunnel_.show(app, *now);
}

void AnalysisPanels::explain_panel(Ui& ui) {
    App& app = ui.app;
    const std::optional<SelectedPair> pair = selected_pair(app);
    if (app.hero() && !pair) {
        strides_.panel(app);
        section("Take it home");
        code_button(app, fill_width);
        return help_text("In JavaScript, for a box among tiles that stand still.");
    }
    if (!(ui.narrow && current_step(app)) && !pair_heading(app)) return;
    if (ui.narrow && !explainer_.active()) live_.lines();
    if (!app.scene().view.figure) method_fields(app, true, false);
    // That may have changed the scene.
    if (const auto now = selected_pair(app)) explainer_.topics(app, *now);
    if (explainer_.active() && !ui.narrow) {
        section("The steps so far");
        explainer_.transcript(app);
    }
    section("Take it home");
    if (!code_button(app, fill_width)) {
        help_text(
            "Shapes like these need a library. Choose a simpler method, or shapes from the book, for a function to "
            "copy.");
    }
}

void AnalysisPanels::step_through(App& app, int step) {
    if (const auto pair = selected_pair(app)) explainer_.start(app, *pair, explainer_.topic(), step);
}

void AnalysisPanels::table(Ui& ui) const {
    if (const auto pair = selected_pair(ui.app)) comparison_.table(ui, *pair);
}

bool AnalysisPanels::current_step(App& app) {
    const std::optional<SelectedPair> pair = selected_pair(app);
    if (pair && explainer_.active()) explainer_.sheet(app, *pair);
    return pair && explainer_.active();
}

/// Where the true shapes are what is tested, the book's function for them comes before the method's.
std::string AnalysisPanels::code_name(const App& app) const {
    const std::optional<SelectedPair> pair = selected_pair(app);
    if (!pair) return app.hero() ? "move_" + std::string(resolver_names[app.examined()]) : "";
    const Topic topic = explainer_.topic();
    const bool of_shapes = query_of(topic) || topic == Topic::sweep ||
                           (pair->detection.mode == Mode::exact && topic != Topic::broad_phase);
    const book::Query query = query_of(topic).value_or(topic == Topic::sweep ? book::Query::sweep : book::Query::hit);
    if (const auto exercise = of_shapes ? pair->exercise(query) : std::nullopt)
        return std::string(exercise->recipe->name);
    if (topic == Topic::boxes && app.scene().view.region) return "intersection";
    return std::string(topic_names[static_cast<std::size_t>(topic == Topic::probes ? Topic::point : topic)]);
}

bool AnalysisPanels::code_button(App& app, double width) { return snippets_.offer(app, code_name(app), width); }

std::string AnalysisPanels::verdict() const {
    if (strides_.active()) return strides_.spoken();
    if (explainer_.active()) return explainer_.spoken();
    return live_.test() ? live_.test()->spoken() : "";
}

}  // namespace hitlab::ui
