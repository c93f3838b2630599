#pragma once

#include <string>

#include "playground/panels/analysis/comparison.hpp"
#include "playground/panels/analysis/explainer.hpp"
#include "playground/panels/analysis/judge_view.hpp"
#include "playground/panels/analysis/live_view.hpp"
#include "playground/panels/analysis/magnifier.hpp"
#include "playground/panels/analysis/map_view.hpp"
#include "playground/panels/analysis/race_view.hpp"
#include "playground/panels/analysis/snippet_view.hpp"
#include "playground/panels/analysis/timeline_bar.hpp"
#include "playground/panels/context.hpp"
#include "playground/panels/hero/stride_view.hpp"

namespace hitlab::ui {

/// Everything on the screen that says why: the judge, the comparison, the error map, explanations and the timeline.
class AnalysisPanels {
public:
    /// Once a frame before anything is drawn: starts the jobs that are due, and takes in what they have found.
    void update(Ui& ui);
    /// Whether the next frame would differ even without input.
    [[nodiscard]] bool busy() const;

    /// On the stage, under and over the bodies.
    void draw_under(Ui& ui, Painter& painter);
    void draw_over(Ui& ui, Painter& painter);
    /// The user pressed on the stage where there is no handle. True when that is taken care of, as are its drags.
    bool press(Ui& ui, Vec2 world);
    void drag(Ui& ui, Vec2 world);
    /// Cards over the stage, within `room`, which is what the toolbar, the hint and the score board leave free.
    /// Returns what is taken at its bottom by those that cannot make way.
    Aabb cards(Ui& ui, const Aabb& room);

    /// The contents of the inspector's pages, in a pane that scrolls.
    void compare_panel(Ui& ui);
    void explain_panel(Ui& ui);
    /// Starts to explain the pair's own test.
    void step_through(App& app, int step = 0);

    // The same in parts, for a lesson's panel.
    void numbers() const { live_.lines(); }
    void table(Ui& ui) const;
    bool code_button(App& app, double width);
    /// Whether an explanation is under way; it then shows its step.
    bool current_step(App& app);

    /// The current test and its result, in a sentence.
    [[nodiscard]] std::string verdict() const;

private:
    /// In a race the crowd is the subject, until the user picks one out of it.
    [[nodiscard]] bool shows_test(const App& app) const {
        if (app.scene().check && app.scene().view.panel != Panel::explain) return false;
        return live_.test() && (!race_.shown() || !app.selection().empty());
    }

    [[nodiscard]] std::string code_name(const App& app) const;

    LiveView live_;
    MapView map_;
    Magnifier magnifier_;
    Comparison comparison_;
    TunnelGauge tunnel_;
    Explainer explainer_;
    StrideView strides_;
    RaceView race_;
    TimelineBar timeline_;
    SnippetView snippets_;
};

}  // namespace hitlab::ui
