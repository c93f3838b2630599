#include "playground/panels/hero/stride_view.hpp"

#include <algorithm>

#include "core/hero/resolver.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/model/hero_commands.hpp"
#include "playground/panels/analysis/selected_pair.hpp"
#include "playground/panels/analysis/transcript.hpp"

namespace hitlab::ui {

void StrideView::update(App& app) {
    const auto named = std::ranges::find(resolver_names, app.bookmark().topic);
    const bool wanted = named != resolver_names.end() && app.hero() && !app.pair();
    if (wanted) app.examine(named - resolver_names.begin());
    const bool escapes =
        ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (wanted && (app.playing() || escapes)) return stop(app);
    if (!wanted) view_before_.reset();
    active_ = wanted;
    if (!app.hero() || app.playing() || app.timeline().seeking()) return steps_.clear();
    if (steps_.empty() || version_ != app.version() || resolver_ != app.examined()) {
        version_ = app.version();
        resolver_ = app.examined();
        const std::optional<Stride> stride = app.replay().stride(resolver_, app.simulation().tick());
        steps_ = stride ? explain_stride(*stride) : std::vector<StrideStep>{};
        misstep_ = stride ? judge_stride(*stride) : std::nullopt;
        if (stride) {
            const Aabb hero = shifted(box_around(stride->hero), stride->origin);
            area_ = grown(merged(merged(hero, shifted(hero, stride->wanted)), shifted(hero, stride->end)),
                          1.2 * hero.size().y);
            area_.max.y += 0.6 * hero.size().y;
        }
        if (stride && view_before_) app.frame(area_);
    }
    step_ = std::min<std::size_t>(std::max(app.bookmark().step, 0), std::max<std::size_t>(steps_.size(), 1) - 1);
}

void StrideView::start(App& app, int step) {
    app.pause();
    if (!view_before_) view_before_ = app.framed().value_or(app.camera().visible());
    app.set_bookmark({std::string(resolver_names[app.examined()]), step});
    if (!steps_.empty()) app.frame(area_);
}

void StrideView::stop(App& app) {
    app.set_bookmark({});
    app.frame(std::exchange(view_before_, {}).value_or(app.opening_area()));
    active_ = false;
}

void StrideView::controls(App& app) {
    if (step_controls(app, step_, steps_.size())) stop(app);
}

void StrideView::panel(App& app) {
    if (std::size_t resolver = app.examined(); chips(resolver_names, resolver)) {
        app.examine(resolver);
        if (active_) start(app);
    }
    const double half = share_of_line(2);
    for (const bool later : {false, true}) {
        if (later) ImGui::SameLine();
        if (!button(later ? "Later fault" : "Earlier fault", {later ? Icon::right : Icon::left, Look::plain, half}))
            continue;
        seek_misstep(app, later);
        if (active_) start(app);
    }
    if (steps_.empty()) {
        if (app.playing() && button("Pause and explain this tick", {Icon::pause, Look::primary, fill_width}))
            app.pause();
        if (!app.playing()) help_text("Play or step on, and each tick can be explained here.");
        return;
    }
    section(fmt::format("Tick {}{}{}", grouped(app.simulation().tick()), misstep_ ? ": " : "",
                        misstep_ ? misstep_names[static_cast<std::size_t>(misstep_->kind)] : ""));
    if (!active_ && button("Step through this tick", {Icon::step, Look::primary, fill_width})) start(app);
    std::vector<std::string> sentences;
    sentences.reserve(steps_.size());
    for (const StrideStep& step : steps_) sentences.push_back(step.sentence);
    if (const auto chosen = transcript_rows(sentences, 0, active_ ? std::optional(step_) : std::nullopt))
        start(app, static_cast<int>(*chosen));
}

void StrideView::draw(const App& app, Painter& painter) const {
    if (!active_ || steps_.empty()) return;
    painter.box(painter.camera().visible(), {.fill = faded(colors::backdrop, 0.8)});
    draw_diagram(painter, steps_[step_].diagram, colors::resolvers[app.examined()], colors::proxy);
}

Aabb StrideView::card(App& app, const Aabb& room) {
    if (steps_.empty() && !app.timeline().seeking() && !app.busy()) stop(app);
    if (steps_.empty()) return {};
    const Card card("stride", {room.center().x, room.max.y}, {{0.5, 1}, std::min(room.size().x, 640.0), {14, 10}});
    statement(steps_[step_].sentence, colors::text, room.size().x < 600 ? Font::small : Font::body);
    ImGui::Spacing();
    controls(app);
    return card.box();
}

}  // namespace hitlab::ui
