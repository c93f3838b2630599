#include "ui/why/judge_view.hpp"

#include <cmath>

#include "text/format.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/why/drawn.hpp"
#include "ui/why/signs.hpp"

namespace hitlab::ui {
namespace {

constexpr int plot_points = 96;

void draw_totals(Aabb line, const Totals& totals) {
    const double width = line.size().x / judged_outcomes.size();
    for (const Outcome outcome : judged_outcomes) {
        Aabb cell = cut_left(line, width);
        const std::string count = grouped(count_of(totals, outcome));
        list_widget(count + " " + std::string(plural_of(outcome)) + " so far", cell);
        Aabb name = cut_top(cell, 18);
        draw_sign(outcome, cut_left(name, 15).center() - Vec2{2, 0}, 4.5);
        draw_small(name, plural_of(outcome), colors::muted);
        const FontScope bold(Font::strong);
        draw_text(cell, count, color_of(outcome));
    }
}

void draw_plot(Aabb box, const Timeline& timeline) {
    const std::int64_t first = timeline.first_tick();
    const std::int64_t ticks = timeline.last_tick() - first;
    Aabb scale = cut_bottom(box, 18);
    fill_box(box, colors::stage, 6);
    if (ticks == 0) return draw_small(box, "Play, and the totals are plotted here.", colors::faint, 0.5);
    draw_small(scale, "tick " + grouped(first), colors::faint);
    draw_small(scale, grouped(first + ticks), colors::faint, 1);

    const Aabb plot = grown(box, -9);
    const Totals last = timeline.totals(first + ticks);
    const std::int64_t most = std::max({last.true_hits, last.false_hits, last.misses, std::int64_t{1}});
    const auto point = [&](Outcome outcome, std::int64_t tick) {
        const auto count = static_cast<double>(count_of(timeline.totals(tick), outcome));
        return Vec2{plot.min.x + plot.size().x * static_cast<double>(tick - first) / static_cast<double>(ticks),
                    plot.max.y - plot.size().y * count / static_cast<double>(most)};
    };
    draw_small({plot.min - Vec2{0, 4}, plot.min + Vec2{plot.size().x, 12}}, grouped(most), colors::faint);
    const double now = point(Outcome::miss, timeline.tick()).x;
    draw_line({now, box.min.y}, {now, box.max.y - 1}, colors::hover);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::int64_t points = std::min<std::int64_t>(plot_points, ticks);
    for (const Outcome outcome : judged_outcomes) {
        for (int i = 0; i <= points; ++i) list.PathLineTo(im(point(outcome, first + ticks * i / points)));
        list.PathStroke(packed(color_of(outcome)), 0, 1.75F);
    }
    for (const Outcome outcome : judged_outcomes) draw_sign(outcome, point(outcome, timeline.tick()));
}

}  // namespace

std::string why_not_judging(const App& app) {
    if (app.timeline().judging()) return {};
    if (app.simulation().body_count() > Timeline::most_judged_bodies) {
        return "Scenes of more than " + grouped(Timeline::most_judged_bodies) + " bodies are not judged.";
    }
    if (!app.scene().view.judge) return "The judge is switched off.";
    return "With the exact mode and sweep on, the run is the truth: there is nothing to judge.";
}

void judge_totals(App& app) {
    if (!app.timeline().judging()) {
        statement(why_not_judging(app), colors::muted, Font::small);
        if (app.scene().view.judge || app.simulation().body_count() > Timeline::most_judged_bodies) return;
        if (button("Switch the judge on")) app.show([](View& view) { view.judge = true; });
        return;
    }
    draw_totals(take_line(40), app.timeline().totals(app.timeline().tick()));
    draw_plot(take_line(96), app.timeline());
}

void TunnelGauge::show(const App& app, const Couple& couple) {
    if (app.scene().sweep) {
        return statement("Sweep is on, so these two cannot tunnel at any speed.", colors::muted, Font::small);
    }
    const Vec2 velocity = couple.b.motion.velocity - couple.a.motion.velocity;
    refresh_.when_due(app,
                      [&] { found_ = tunnelling(couple.a.subject, couple.b.subject, velocity, couple.detection); });

    const double speed = length(velocity);
    const std::string course = found_.on_course ? "On this course" : "Head-on";
    const std::string from = found_.speed < 0.005 ? "at any speed" : "from " + number(found_.speed, 1) + " px a tick";
    const bool at_risk = speed > 0 && speed >= found_.speed;
    statement(course + ", they can tunnel " + from + ". Their relative speed is " + number(speed, 1) + ".",
              at_risk ? colors::miss : colors::muted, Font::small);
}

}  // namespace hitlab::ui
