#include "ui/why/why.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "ui/why/comparison.hpp"
#include "ui/why/explainer.hpp"
#include "ui/why/judge_view.hpp"
#include "ui/why/live_view.hpp"
#include "ui/why/magnifier.hpp"
#include "ui/why/map_view.hpp"
#include "ui/why/race_view.hpp"
#include "ui/why/take_home.hpp"
#include "ui/why/timeline_bar.hpp"

namespace hitlab::ui {
namespace {

/// What one frame may spend on long work. Where drawing is slow anyway, the work keeps pace with it.
double frame_allowance_ms() { return std::clamp(ImGui::GetIO().DeltaTime * 500.0, 8.0, 32.0); }

}  // namespace

struct Why::Parts {
    /// In a race the crowd is the subject, until the user picks one out of it.
    [[nodiscard]] bool shows_test(const App& app) const {
        return live.test() && (!race.shown() || !app.selection().empty());
    }

    LiveView live;
    MapView map;
    Magnifier magnifier;
    Comparison comparison;
    TunnelGauge tunnel;
    Explainer explainer;
    RaceView race;
    TimelineBar timeline;
    TakeHome take_home;
};

Why::Why() : parts_(std::make_unique<Parts>()) {}
Why::~Why() = default;

void Why::update(Ui& ui) {
    App& app = ui.app;
    const std::optional<Couple> couple = couple_of(app);
    parts_->timeline.update(app);
    parts_->explainer.update(app, couple);
    parts_->live.update(app, couple);

    Budget budget(frame_allowance_ms());
    if (couple && app.scene().view.error_map && !parts_->explainer.active()) {
        parts_->map.update(app, *couple, budget);
    } else {
        parts_->map.clear();
    }
    if (couple && ui.panel == Panel::compare) {
        parts_->comparison.update(app, *couple, budget);
    } else {
        parts_->comparison.rest();
    }
    parts_->race.update(app, budget);
}

bool Why::busy() const { return parts_->map.busy() || parts_->comparison.busy() || parts_->race.busy(); }

void Why::draw_under(Ui& ui, Painter& painter) {
    if (const auto couple = couple_of(ui.app)) parts_->map.draw(painter, *couple);
}

void Why::draw_over(Ui& ui, Painter& painter) {
    const std::optional<Couple> couple = couple_of(ui.app);
    if (!couple) return;
    const std::optional<LiveTest>& test = parts_->live.test();
    const bool explaining = parts_->explainer.active();
    const bool teaching = ui.app.scene().view.panel == Panel::explain;
    if (explaining) {
        parts_->explainer.draw(painter, *couple);
    } else if (test && teaching) {
        draw_diagram(painter, test->diagram, *couple);
    }
    const bool in_panel = ui.panel == Panel::compare || ui.panel == Panel::explain;
    if (explaining || in_panel || parts_->map.shown() || parts_->shows_test(ui.app)) {
        draw_letters(painter.camera(), *couple);
    }
    parts_->map.draw_over(ui, painter, *couple);
}

bool Why::press(Ui& ui, Vec2 world) {
    const std::optional<Couple> couple = couple_of(ui.app);
    if (!couple || !parts_->map.covers(*couple, world)) return false;
    ui.app.pause();
    drag(ui, world);
    return true;
}

void Why::drag(Ui& ui, Vec2 world) {
    if (const auto couple = couple_of(ui.app)) parts_->map.move_b(ui.app, *couple, world);
}

void Why::cards(Ui& ui, const Aabb& room) {
    App& app = ui.app;
    parts_->timeline.card(app, room);
    // Each card may change the scene, and with it what a Couple points to.
    if (const auto couple = couple_of(app); couple && parts_->explainer.active()) {
        if (!ui.narrow || ui.panel != Panel::explain) parts_->explainer.card(app, room, *couple);
        return;
    }
    Aabb right = room;
    Aabb left = room;
    const auto stack = [&](const Aabb& card) {
        right.max.y = card.min.y - 6;
        if (card.min.x < room.min.x + std::min(room.size().x / 2, 300.0)) left.max.y = right.max.y;
    };
    if (const auto couple = couple_of(app); couple && parts_->map.shown()) stack(parts_->map.card(ui, right, *couple));
    if (parts_->race.shown()) stack(parts_->race.card(app, right));
    if (const auto couple = couple_of(app); couple && app.scene().view.magnifier) {
        stack(parts_->magnifier.card(app, right, *couple));
    }
    // On a small stage the numbers show only where they are the lesson, and no other card wants the room.
    const bool roomy = room.size().x >= 600 && room.size().y >= 300;
    const bool alone = right == room && room.size().y >= 400 && app.scene().view.panel == Panel::explain;
    if (parts_->shows_test(app)) parts_->live.card(left, !roomy && !alone);
}

void Why::compare_panel(Ui& ui) {
    App& app = ui.app;
    if (couple_heading(app)) {
        if (const auto couple = couple_of(app)) parts_->comparison.table(app, *couple);
        bool mapped = app.scene().view.error_map;
        if (toggle("Paint the error map", mapped)) app.show([&](View& view) { view.error_map = mapped; });
    }
    const std::optional<Couple> couple = couple_of(app);
    if (couple && ui.narrow && parts_->map.shown() && button("Save the map as PNG", {.icon = Icon::save})) {
        parts_->map.save(ui, *couple);
    }
    section("Judge: every pair at every tick");
    judge_totals(app);
    if (const auto now = couple_of(app)) parts_->tunnel.show(app, *now);
}

void Why::explain_panel(Ui& ui) {
    App& app = ui.app;
    const std::optional<Couple> couple = couple_of(app);
    Explainer& explainer = parts_->explainer;
    if (couple && ui.narrow && explainer.active()) {
        explainer.sheet(app, *couple);
        section("Explain another method");
    } else if (!couple_heading(app) || !couple) {
        return;
    }
    if (ui.narrow && !explainer.active()) parts_->live.lines();
    explainer.topics(app, *couple);
    if (explainer.active() && !ui.narrow) {
        section("The steps so far");
        explainer.transcript(app);
    }
    section("Take it home");
    parts_->take_home.show(app, explainer.topic());
}

void Why::timeline_bar(Ui& ui) { parts_->timeline.bar(ui); }

std::string Why::verdict() const {
    if (parts_->explainer.active()) return parts_->explainer.spoken();
    return parts_->live.test() ? parts_->live.test()->spoken() : "";
}

}  // namespace hitlab::ui
