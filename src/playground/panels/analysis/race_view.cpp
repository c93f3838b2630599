#include "playground/panels/analysis/race_view.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/inspector/settings.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_samples = 256;
constexpr double fastest_ms = 1e-4;
constexpr double slowest_ms = 100;
constexpr double frame_ms = 1000.0 / 60;
constexpr double label_height = 14;
constexpr std::array runner_colors{colors::bodies[1], colors::bodies[0], colors::bodies[4], colors::bodies[3]};

RaceRequest race_like(const Simulation& run) {
    const std::vector<Aabb> boxes = run.boxes();
    std::vector<Vec2> samples;
    double area = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (boxes[i].empty()) continue;
        area += boxes[i].size().x * boxes[i].size().y;
        if (i % (boxes.size() / most_samples + 1) == 0)
            samples.push_back({std::max(boxes[i].size().x, 1.0), std::max(boxes[i].size().y, 1.0)});
    }
    return {samples, area / (run.scene().world.x * run.scene().world.y)};
}

/// Both axes are logarithmic.
struct Axes {
    Aabb box;

    [[nodiscard]] Vec2 at(double bodies, double milliseconds) const {
        const auto share = [](double value, double low, double high) {
            return std::log(std::clamp(value, low, high) / low) / std::log(high / low);
        };
        return {box.min.x + box.size().x * share(bodies, Race::body_counts.front(), Race::body_counts.back()),
                box.max.y - box.size().y * share(milliseconds, fastest_ms, slowest_ms)};
    }

    void draw() const {
        fill_box(box, colors::stage);
        for (const double milliseconds : {1e-3, 1e-1, 10.0}) {
            const double y = std::round(at(0, milliseconds).y);
            draw_line({box.min.x, y}, {box.max.x, y}, colors::border);
            draw_small({{box.min.x - 50, y - 8}, {box.min.x - 5, y + 8}}, duration_text(milliseconds * 1e6),
                       colors::faint, 1);
        }
        for (const int bodies : {10, 1000, 100'000}) {
            const double x = std::round(at(bodies, 0).x);
            draw_line({x, box.min.y}, {x, box.max.y}, colors::border);
            draw_small({{x - 36, box.max.y + 2}, {x + 36, box.max.y + 18}}, grouped(bodies), colors::faint, 0.5);
        }
        const double frame = std::round(at(0, frame_ms).y);
        fill_box({box.min, {box.max.x, frame}}, faded(colors::stark, 0.05));
        draw_small({box.min + Vec2{5, 0}, {box.max.x, frame}}, "over a frame", colors::faint);
    }
};

}  // namespace

void RaceView::update(const App& app) {
    shown_ = app.scene().view.race;
    if (!shown_ || std::exchange(document_, app.history().current().document) != app.history().current().document) {
        race_.reset();
        job_ = {};
    }
    if (shown_ && !race_) {
        race_.emplace();
        job_ = app.host().jobs().start<run_race>(race_like(app.simulation()));
    }
    if (std::optional<Race> so_far = job_.take()) race_ = std::move(so_far);
}

void RaceView::draw_plot(const App& app, Aabb box) const {
    cut_bottom(box, 18);
    cut_left(box, 44);
    cut_right(box, 44);
    const Axes axes{box};
    axes.draw();
    const double now = axes.at(static_cast<double>(app.simulation().body_count()), 0).x;
    draw_line({now, box.min.y}, {now, box.max.y}, colors::faint);
    draw_small({{now + 4, box.max.y - 18}, {box.max.x + 40, box.max.y}}, "this scene", colors::faint);

    struct End {
        Vec2 at;
        std::size_t runner;
    };
    std::vector<End> ends;
    const BroadPhaseKind running = chosen_broad_phase(app.scene().broad_phase, app.simulation().body_count());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t runner = 0; runner < Race::runners.size(); ++runner) {
        const std::span<const double> times = race_->times[runner];
        if (times.empty()) continue;
        for (std::size_t i = 0; i < times.size(); ++i) list.PathLineTo(im(axes.at(Race::body_counts[i], times[i])));
        stroke_path(list, legible(runner_colors[runner]), Race::runners[runner] == running ? 3.0F : 1.5F);
        const End end{axes.at(Race::body_counts[times.size() - 1], times.back()), runner};
        list.AddCircleFilled(im(end.at), 3, packed(legible(runner_colors[runner])));
        ends.insert(std::ranges::find_if(ends, [&](const End& other) { return other.at.y > end.at.y; }), end);
    }
    // Each line is named at its end. From the top down, a name gives way to those above it.
    for (std::size_t i = 0; i < ends.size(); ++i) {
        auto& [at, runner] = ends[i];
        for (std::size_t above = 0; above < i; ++above) {
            if (std::abs(ends[above].at.x - at.x) < 40) at.y = std::max(at.y, ends[above].at.y + label_height);
        }
        const std::string name(broad_phase_labels[static_cast<std::size_t>(Race::runners[runner])]);
        const Aabb label{at + Vec2{6, -label_height / 2}, at + Vec2{52, label_height / 2}};
        draw_small(label, name, legible(runner_colors[runner]));
        const std::span<const double> times = race_->times[runner];
        list_widget(
            name + ": " + duration_text(times.back() * 1e6) + " for " + grouped(Race::body_counts[times.size() - 1]),
            label);
    }
}

Aabb RaceView::card(App& app, const Aabb& room) {
    const bool cramped = room.size().x < 600;
    const double width = std::min(cramped ? 300.0 : 380.0, room.size().x);
    const Card card("race", room.max, {{1, 1}, width, {12, 6}});
    {
        const double buttons = 2 * (ImGui::GetFrameHeight() + 2);
        const Aabb title = take_line(ImGui::GetFrameHeight(), width - 18 - buttons);
        const FontScope bold(Font::caption);
        draw_text(title, "Time a tick, by number of bodies", colors::text);
    }
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::reset, "Race again")) race_.reset();
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::close, "Hide the race")) app.show([](View& view) { view.race = false; });
    const Aabb plot = take_line(cramped ? 110 : 180);
    if (race_) draw_plot(app, plot);
    if (job_.running()) progress_bar(job_.progress());
    return card.box();
}

}  // namespace hitlab::ui
