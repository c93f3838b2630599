#include "playground/panels/analysis/timeline_bar.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/model/hero_commands.hpp"
#include "playground/panels/analysis/judge_view.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

constexpr std::array marks{Verdict::hit, Verdict::false_hit, Verdict::miss};
/// The track is never shorter than this many ticks, so that a new run is seen to grow along it.
constexpr std::int64_t least_span = 120;
constexpr double mark_spacing = 5;
constexpr double long_seek_seconds = 0.4;

std::string mark_label(Verdict mark) { return std::string(verdict_names[static_cast<std::size_t>(mark)]); }

/// Each kind of mark has a lane and a sign of its own.
void draw_marks(const Timeline& timeline, const Aabb& lanes, std::int64_t span) {
    const std::int64_t first = timeline.first_tick();
    const std::int64_t slots = std::clamp<std::int64_t>(std::llround(lanes.size().x / mark_spacing), 1, span);
    for (std::int64_t slot = 0; slot <= slots; ++slot) {
        const std::int64_t from = span * slot / slots;
        const std::int64_t to = span * (slot + 1) / slots - 1;
        const double x = lanes.min.x + lanes.size().x * static_cast<double>(from + std::min(to, span)) / 2 /
                                           static_cast<double>(span);
        for (const Verdict mark : marks) {
            if (!timeline.marked(mark, first + from, first + to)) continue;
            draw_mark(mark, {x, lanes.center().y + (static_cast<double>(mark) - 1) * 7}, 2.8);
        }
    }
}

/// Each resolver that can go wrong has a lane.
void draw_missteps(const App& app, const Aabb& lanes, std::int64_t span) {
    for (const auto& [resolver, mark] : missteps_of(app)) {
        const double share = static_cast<double>(mark.tick - app.timeline().first_tick()) / static_cast<double>(span);
        const Vec2 at{lanes.min.x + lanes.size().x * share, lanes.center().y + (static_cast<double>(resolver) - 2) * 7};
        if (share <= 1) fill_box(grown({at, at}, 2.8), colors::resolvers[resolver], 1.5);
    }
}

void scrubber(App& app, double width) {
    const Timeline& timeline = app.timeline();
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);  // the keyboard types into the box beside it
    const Pressable item = pressable("Timeline", {width, ImGui::GetFrameHeight()});
    ImGui::PopItemFlag();
    const Aabb lanes{item.box.min + Vec2{7, 0}, item.box.max - Vec2{7, 0}};
    const std::int64_t first = timeline.first_tick();
    const std::int64_t span = std::max(timeline.last_tick() - first, least_span);
    const auto x_of = [&](std::int64_t tick) {
        return std::round(lanes.min.x + lanes.size().x * static_cast<double>(tick - first) / static_cast<double>(span));
    };
    if ((item.held || item.pressed) && ImGui::IsMousePosValid()) {
        const double share =
            std::clamp((ImGui::GetIO().MousePos.x - lanes.min.x) / std::max(lanes.size().x, 1.0), 0.0, 1.0);
        const std::int64_t tick =
            std::min<std::int64_t>(first + std::llround(share * static_cast<double>(span)), timeline.last_tick());
        app.pause();
        if (tick != timeline.destination().value_or(timeline.tick())) app.seek(tick);
    }

    const double now = x_of(std::min(timeline.destination().value_or(timeline.tick()), timeline.last_tick()));
    fill_box(item.box, colors::stage, 6);
    fill_box({item.box.min, {x_of(timeline.last_tick()) + 7, item.box.max.y}}, colors::raised, 6);
    app.hero() ? draw_missteps(app, lanes, span) : draw_marks(timeline, lanes, span);
    const double half = item.hovered || item.held ? 2 : 1.5;
    fill_box({{now - half, item.box.min.y - 2}, {now + half, item.box.max.y + 2}}, colors::text, 1.5);
}

bool jump_button(Verdict mark) {
    const std::string label = "Next " + mark_label(mark);
    const Pressable item = pressable(label, {ImGui::GetFrameHeight() + 8, ImGui::GetFrameHeight()});
    if (item.hovered || item.held) fill_box(item.box, colors::hover, 6);
    draw_icon(*ImGui::GetWindowDrawList(), Icon::right, item.box.center() - Vec2{7, 0}, colors::muted);
    draw_mark(mark, item.box.center() + Vec2{5, 0});
    tooltip(label);
    return item.pressed;
}

void seek_next(App& app, Verdict mark) {
    if (mark != Verdict::hit && !app.timeline().judging()) return app.notify(why_not_judging(app));
    app.seek_next(mark);
}

void menu(Ui& ui) {
    App& app = ui.app;
    if (app.hero() && menu_row("Go to the next fault", false, Icon::right)) seek_misstep(app, true);
    for (const Verdict mark : marks) {
        ImGui::PushID(static_cast<int>(mark));
        const double side = ImGui::GetFrameHeight() + 2;
        Aabb name = take_line(ImGui::GetFrameHeight(), ImGui::GetContentRegionAvail().x - 2 * side - 90);
        draw_mark(mark, cut_left(name, 26).center());
        draw_text(name, mark_label(mark), colors::text);
        ImGui::SameLine(0, 0);
        const std::optional<std::int64_t> previous = app.timeline().previous(mark);
        ImGui::BeginDisabled(!previous);
        if (icon_button(Icon::left, "Previous " + mark_label(mark))) app.seek_previous(mark);
        ImGui::EndDisabled();
        ImGui::SameLine(0, 0);
        if (icon_button(Icon::right, "Next " + mark_label(mark))) seek_next(app, mark);
        ImGui::SameLine(0, 6);
        const bool pauses = app.timeline().pauses_on(mark);
        if (button("Pause on", {.look = pauses ? Look::chosen : Look::plain, .width = fill_width})) {
            app.timeline().pause_on(mark, !pauses);
            if (!pauses && mark != Verdict::hit && !app.timeline().judging()) app.notify(why_not_judging(app));
        }
        listed_widgets().back().label = "Pause on " + mark_label(mark);
        ImGui::PopID();
    }
    ImGui::Separator();
    ImGui::BeginDisabled(app.timeline().tick() == app.timeline().last_tick());
    if (menu_row("Forget what follows", false, Icon::eraser)) app.timeline().branch();
    ImGui::EndDisabled();
    if (menu_row("Share this moment", false, Icon::share)) ui.requests.share = share_moment(app);
}

}  // namespace

void TimelineBar::update(App& app) {
    seeking_for_ = app.timeline().seeking() ? seeking_for_ + std::min(ImGui::GetIO().DeltaTime, 0.1F) : 0;
}

void TimelineBar::bar(Ui& ui) {
    App& app = ui.app;
    const double side = ImGui::GetFrameHeight();
    const double line = ImGui::GetContentRegionAvail().x;
    const bool jumps = line > 380;
    const bool counts = line > 170;
    const double tick_width = std::max(text_width(grouped(app.timeline().last_tick() * 10)) + 8, 50.0);
    scrubber(app, line - (side + 6) - (counts ? tick_width + 6 : 0) - (jumps ? 3 * (side + 8) + 4 : 0));
    if (counts) {
        ImGui::SameLine(0, 6);
        auto tick = static_cast<double>(app.timeline().tick());
        if (number_box("Tick", tick, 0, tick_width, {0, 1e9})) app.seek(std::llround(tick));
        tooltip("The tick. Type one to go there.");
    }
    if (jumps && app.hero()) {
        ImGui::SameLine(0, 4);
        if (button("Next fault", {Icon::right, Look::quiet, 3 * (side + 8)})) seek_misstep(app, true);
    }
    for (const Verdict mark : jumps && !app.hero() ? std::span<const Verdict>(marks) : std::span<const Verdict>()) {
        ImGui::SameLine(0, mark == marks.front() ? 4 : 0);
        if (jump_button(mark)) seek_next(app, mark);
    }
    ImGui::SameLine(0, 4);
    const bool armed = std::ranges::any_of(marks, [&](Verdict mark) { return app.timeline().pauses_on(mark); });
    const bool open = icon_button(Icon::more, "Jump, pause and share", armed ? Look::chosen : Look::quiet);
    if (!begin_menu("timeline", open, 290)) return;
    menu(ui);
    end_menu();
}

void TimelineBar::card(App& app, const Aabb& room) const {
    Timeline& timeline = app.timeline();
    const bool waiting = timeline.seeking() && seeking_for_ > long_seek_seconds;
    const bool replaying =
        app.playing() && timeline.tick() < timeline.last_tick() && timeline.heeded({Vec2{}, 1, 1}) != Input{};
    if (!waiting && !replaying) return;
    const std::optional<Verdict> sought = app.sought();
    const Card card("timeline", {room.center().x, room.min.y}, {.pivot = {0.5, 0}, .padding = {12, 5}});
    ImGui::AlignTextToFramePadding();
    text(!waiting ? "Replaying your input."
         : sought ? "Looking for a " + mark_label(*sought) + "…"
                  : "Running to tick " + grouped(timeline.destination().value_or(0)) + "…");
    ImGui::SameLine(0, 12);
    if (waiting && button("Stop here")) app.seek(timeline.tick());
    if (!waiting && button("Take over")) timeline.branch();
}

}  // namespace hitlab::ui
