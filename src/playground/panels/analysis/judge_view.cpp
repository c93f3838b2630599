#include "playground/panels/analysis/judge_view.hpp"

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

constexpr int plot_points = 96;

void draw_totals(Aabb line, const VerdictCounts& totals) {
    const double width = line.size().x / judged_verdicts.size();
    for (const Verdict verdict : judged_verdicts) {
        Aabb cell = cut_left(line, width);
        const std::string count = grouped(count_of(totals, verdict));
        list_widget(count + " " + std::string(plural_of(verdict)) + " so far", cell);
        Aabb name = cut_top(cell, 18);
        draw_sign(verdict, cut_left(name, 15).center() - Vec2{2, 0}, 4.5);
        draw_small(name, plural_of(verdict), colors::muted);
        const FontScope bold(Font::strong);
        draw_text(cell, count, color_of(verdict));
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
    const VerdictCounts last = timeline.totals(first + ticks);
    const std::int64_t most = std::max({last.true_hits, last.false_hits, last.misses, std::int64_t{1}});
    const auto point = [&](Verdict verdict, std::int64_t tick) {
        const auto count = static_cast<double>(count_of(timeline.totals(tick), verdict));
        return Vec2{plot.min.x + plot.size().x * static_cast<double>(tick - first) / static_cast<double>(ticks),
                    plot.max.y - plot.size().y * count / static_cast<double>(most)};
    };
    draw_small({plot.min - Vec2{0, 4}, plot.min + Vec2{plot.size().x, 12}}, grouped(most), colors::faint);
    const double now = point(Verdict::miss, timeline.tick()).x;
    draw_line({now, box.min.y}, {now, box.max.y - 1}, colors::hover);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::int64_t points = std::min<std::int64_t>(plot_points, ticks);
    for (const Verdict verdict : judged_verdicts) {
        for (int i = 0; i <= points; ++i) list.PathLineTo(im(point(verdict, first + ticks * i / points)));
        stroke_path(list, color_of(verdict), 1.75F);
    }
    for (const Verdict verdict : judged_verdicts) draw_sign(verdict, point(verdict, timeline.tick()));
}

}  // namespace

std::string why_not_judging(const App& app) {
    if (app.timeline().judging()) return {};
    if (app.simulation().body_count() > Timeline::most_judged_bodies) {
        return "Scenes of more than " + grouped(Timeline::most_judged_bodies) + " bodies are not judged.";
    }
    if (!app.scene().view.judge) return "The judge is switched off.";
    return "With the method Exact and sweep on, the run is the truth: there is nothing to judge.";
}

void judge_totals(App& app) {
    const VerdictCounts totals = app.timeline().totals(app.timeline().tick());
    if (!app.timeline().judging()) {
        if (totals.uncertain > 0) return note_uncertain(totals.uncertain);
        statement(why_not_judging(app), colors::muted, Font::small);
        if (app.scene().view.judge || app.simulation().body_count() > Timeline::most_judged_bodies) return;
        if (button("Switch the judge on")) app.show([](View& view) { view.judge = true; });
        return;
    }
    draw_totals(take_line(40), totals);
    note_uncertain(totals.uncertain);
    draw_plot(take_line(96), app.timeline());
}

void TunnelGauge::show(const App& app, const SelectedPair& pair) {
    if (app.scene().sweep) {
        return statement("Sweep is on, so these two cannot tunnel at any speed.", colors::muted, Font::small);
    }
    const Vec2 velocity = pair.b.motion.velocity - pair.a.motion.velocity;
    refresh_.when_due(app, [&] { found_ = tunnelling(pair.a.subject, pair.b.subject, velocity, pair.detection); });

    const double speed = length(velocity);
    const std::string course = found_.on_course ? "On this course" : "Head-on";
    const std::string from = found_.speed < 0.005 ? "at any speed" : "from " + number(found_.speed, 1) + " px a tick";
    const bool at_risk = speed > 0 && speed >= found_.speed;
    statement(course + ", they can tunnel " + from + ". Their relative speed is " + number(speed, 1) + ".",
              at_risk ? colors::miss : colors::muted, Font::small);
}

}  // namespace hitlab::ui
