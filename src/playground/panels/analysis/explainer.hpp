#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/explain/explanation.hpp"
#include "playground/panels/analysis/refresh.hpp"
#include "playground/panels/analysis/selected_pair.hpp"

namespace hitlab::ui {

/// Steps through an algorithm on the pair. The topic and the step are the app's bookmark, so that links carry them.
class Explainer {
public:
    void update(App& app, const std::optional<SelectedPair>& pair);
    [[nodiscard]] bool active() const { return topic_.has_value(); }
    /// The one being explained, or else the one that the pair's test is about.
    [[nodiscard]] Topic topic() const { return topic_.value_or(natural_); }
    [[nodiscard]] std::string spoken() const;
    /// Whether the step shows the bodies where they are not.
    [[nodiscard]] bool elsewhere() const { return active() && slide_.elsewhere; }

    void draw(Painter& painter, const SelectedPair& pair) const;
    /// The step's sentence and the controls, at the bottom of `room`.
    Aabb card(App& app, const Aabb& room, const SelectedPair& pair);
    /// The same in a panel, for a stage with no room to spare.
    void sheet(App& app, const SelectedPair& pair);
    /// The steps up to this one; a click goes to any.
    void transcript(App& app) const;
    /// The button that starts, and the choice of topics.
    void topics(App& app, const SelectedPair& pair);
    void start(App& app, const SelectedPair& pair, Topic topic, int step = 0);

private:
    void stop(App& app);
    void controls(App& app);
    void rebuild(const App& app, const SelectedPair& pair);
    void turn_to(std::size_t step);
    void frame_the_action(App& app, const SelectedPair& pair);

    std::optional<Topic> topic_;
    Topic natural_ = Topic::exact;
    std::uint32_t document_ = 0;
    Refresh refresh_;
    Aabb view_;  ///< that the broad phase's steps were made for
    Explanation explanation_;
    std::size_t step_ = 0;
    Slide slide_;
    std::size_t first_nearby_ = 0;
    std::vector<std::string> nearby_;  ///< sentences

    bool wants_framing_ = false;
    std::optional<Aabb> framed_;  ///< by this, in place of the user's view
    Aabb users_view_;
};

}  // namespace hitlab::ui
