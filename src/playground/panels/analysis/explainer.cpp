// What is being explained. explainer_controls.cpp has what the user sees of it.
#include "playground/panels/analysis/explainer.hpp"

#include <algorithm>

#include "playground/model/commands.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t nearby_steps = 5;
constexpr std::size_t most_framed_slides = 24;
constexpr double framing_ms = 100;

std::optional<Topic> topic_named(std::string_view name) {
    const auto index = std::ranges::find(topic_names, name) - topic_names.begin();
    return index == std::ssize(topic_names) ? std::nullopt : std::optional(static_cast<Topic>(index));
}

std::string topic_label(Topic topic) { return std::string(topic_names[static_cast<std::size_t>(topic)]); }

Topic natural_topic(const App& app, const SelectedPair& pair) {
    const std::optional<book::Exercise> figure = figure_of(app, pair);
    return figure ? topic_of(figure->recipe->query) : pair.tested().topic();
}

/// One from the book ends when the pair is no longer one of its.
std::optional<Topic> wanted_topic(const App& app, const SelectedPair& pair) {
    const std::optional<Topic> topic = topic_named(app.bookmark().topic);
    const std::optional<book::Query> query = topic ? query_of(*topic) : std::nullopt;
    return query && !pair.exercise(*query) ? std::nullopt : topic;
}

}  // namespace

void Explainer::update(App& app, const std::optional<SelectedPair>& pair) {
    const bool reopened =
        std::exchange(document_, app.history().current().document) != app.history().current().document;
    if (reopened) framed_.reset();
    const bool in_front = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && !ImGui::GetIO().WantTextInput;
    if (active() && in_front && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) stop(app);
    if (pair) {
        // An explanation of the pair's own test follows a change of mode.
        const Topic before = std::exchange(natural_, natural_topic(app, *pair));
        if (!reopened && natural_ != before && before != Topic::sweep && natural_ != Topic::sweep && topic_ == before &&
            app.bookmark().topic == topic_label(before)) {
            app.set_bookmark({topic_label(natural_)});
        }
    }
    const std::optional<Topic> wanted = pair ? wanted_topic(app, *pair) : std::nullopt;
    if (std::exchange(topic_, wanted) != wanted || reopened) refresh_.expire();
    if (!pair || !topic_) {
        explanation_ = {};
        // A link's pair may not be there until its tick has been reached.
        if (!app.timeline().seeking()) app.set_bookmark({});
        return;
    }
    if (topic_ == Topic::broad_phase && view_ != app.camera().visible() && !ImGui::IsAnyMouseDown()) refresh_.expire();

    bool rebuilt = false;
    refresh_.when_due(app, [&] {
        rebuild(app, *pair);
        rebuilt = true;
    });
    // The bookmark keeps a step that is too far for now, since the trace may grow again as the bodies move.
    const std::size_t step = std::min<std::size_t>(std::max(app.bookmark().step, 0), explanation_.size - 1);
    if (rebuilt || step != step_) turn_to(step);
    if (std::exchange(wants_framing_, false)) frame_the_action(app, *pair);
}

void Explainer::rebuild(const App& app, const SelectedPair& pair) {
    view_ = app.camera().visible();
    const std::optional<book::Query> query = query_of(topic());
    if (const std::optional<book::Exercise> exercise = query ? pair.exercise(*query) : std::nullopt) {
        const Aabb both = merged(bounds(pair.a.subject.body), bounds(pair.b.subject.body));
        explanation_ = book::explain(*exercise, merged(whole_area(app.scene()), both));
    } else if (topic() == Topic::broad_phase) {
        explanation_ =
            explain_broad_phase(app.scene().broad_phase, app.simulation().boxes(), {pair.ids.a, pair.ids.b}, view_);
    } else if (pair.can_meet()) {
        explanation_ = pair.tested().explain(topic(), pair.a.motion, pair.b.motion);
    } else if (topic() == Topic::sweep) {
        explanation_ = explain_sweep(pair.a.subject, pair.a.motion, pair.b.subject, pair.b.motion, pair.detection);
    } else {
        explanation_ = explain_test(pair.a.subject, pair.b.subject, detection_for(topic(), pair.detection));
    }
}

void Explainer::turn_to(std::size_t step) {
    step_ = step;
    slide_ = explanation_.slide(step);
    first_nearby_ = step + 1 - std::min(step + 1, nearby_steps);
    nearby_.clear();
    for (std::size_t i = first_nearby_; i < step; ++i) nearby_.push_back(explanation_.slide(i).sentence);
    nearby_.push_back(slide_.sentence);
}

void Explainer::start(App& app, const SelectedPair& pair, Topic topic, int step) {
    app.set_bookmark({topic_label(topic), step});
    if (app.scene().view.figure) return;
    app.pause();
    wants_framing_ = true;
    // A body that follows the pointer has hidden, now that the pointer is on a panel.
    const auto hidden = [](const BodyView& view) { return !view.present && follows_pointer(*view.source); };
    if (!hidden(pair.a) && !hidden(pair.b)) return;
    app.park_pointer(app.input().pointer.value_or((hidden(pair.a) ? pair.a : pair.b).source->pose.position));
    app.step_by_hand();
}

void Explainer::stop(App& app) {
    app.set_bookmark({});
    if (framed_ && app.framed() == framed_) app.frame(users_view_);
    framed_.reset();
}

void Explainer::frame_the_action(App& app, const SelectedPair& pair) {
    if (!framed_ || app.framed() != framed_) users_view_ = app.framed().value_or(app.camera().visible());
    if (topic() == Topic::broad_phase) {
        app.frame(framed_.emplace(users_view_));
        return;
    }
    const TestedPair tested = pair.tested();
    Aabb action = merged(frame_bounds(tested.a.body), frame_bounds(tested.b.body));
    const std::size_t count = std::min(explanation_.size, most_framed_slides);
    const Deadline deadline(framing_ms);
    for (std::size_t i = 1; i <= count && !deadline.passed(); ++i) {
        action = merged(action, explanation_.slide(i * explanation_.size / count - 1).diagram.extent());
    }
    if (!is_finite(action.size())) return;
    // Labels need room all round, and the card more below.
    action = grown(action, std::max({action.size().x, action.size().y, 40.0}) * 0.14);
    action.max.y += action.size().y * 0.08;
    app.frame(framed_.emplace(action));
}

}  // namespace hitlab::ui
