#include <cmath>

#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/chrome/chrome.hpp"

namespace hitlab::ui {
namespace {

constexpr double seconds_shown = 0.5;
/// Below this share of the wanted ticks, the slowing is worth a word.
constexpr double full_pace = 0.9;

std::string milliseconds(double value) { return fmt::format(fmt::runtime(value < 10 ? "{:.2f}" : "{:.0f}"), value); }

}  // namespace

/// A browser's clock is far coarser than a small scene's tick, so only a mean of many says anything.
void StatusLine::take_sample(const App& app) {
    if (std::exchange(version_, app.version()) != app.version() && app.simulation().tick() > 0) {
        for (std::size_t stage = 0; stage < sum_.size(); ++stage) sum_[stage] += app.timer().last_tick()[stage];
        ++samples_;
    }
    if (samples_ == 0 || (app.playing() && ImGui::GetTime() < shown_at_ + seconds_shown)) return;
    for (std::size_t stage = 0; stage < sum_.size(); ++stage) shown_[stage] = std::exchange(sum_[stage], 0) / samples_;
    samples_ = 0;
    shown_at_ = ImGui::GetTime();
}

void StatusLine::draw(const Ui& ui) {
    const App& app = ui.app;
    const Simulation& run = app.simulation();
    take_sample(app);

    const FontScope small(Font::small);
    Aabb line = take_line(ImGui::GetFontSize());
    const bool detailed = line.size().x > 760;

    const auto [move, broad, narrow, events] = shown_;
    const double total = move + broad + narrow + events;
    const std::string stages = fmt::format("move {}, broad {}, narrow {}, events {}", milliseconds(move),
                                           milliseconds(broad), milliseconds(narrow), milliseconds(events));
    tooltip("Milliseconds a tick: " + stages);
    const bool slowed = app.playing() && app.pace() < full_pace;
    std::string times = (total < 0.005 ? "under 0.1" : milliseconds(total)) + " ms a tick";
    if (slowed) {
        const std::string share = std::to_string(std::max(std::lround(app.pace() * 100), 1L)) + "%";
        times = detailed ? "Too heavy for this machine: slowed to " + share + ", " + times : "Slowed to " + share;
        list_widget("Slowed");
    } else if (detailed && total >= 0.1) {
        times += " (" + stages + ")";
    }
    if (run.tick() == 0) times.clear();
    draw_text(line, times, slowed ? colors::warning : colors::faint, 1);
    line.max.x -= text_width(times) + 12;

    std::string counts = counted(run.body_count(), "body", "bodies") + "  ·  ";
    if (!ui.narrow) counts += counted(run.candidate_count(), "pair", "pairs") + " tested  ·  ";
    draw_text(line, counts + counted(run.hit_count(), "hit", "hits"), colors::muted);
}

}  // namespace hitlab::ui
