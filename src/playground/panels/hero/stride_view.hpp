#pragma once

#include "core/explain/stride_steps.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// Explains one tick of the hero under one resolver. While the user steps through it, the app's bookmark has the
/// resolver's name.
class StrideView {
public:
    void update(App& app);
    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] std::string spoken() const { return active_ && step_ < steps_.size() ? steps_[step_].sentence : ""; }

    void start(App& app, int step = 0);
    void panel(App& app);
    void draw(const App& app, Painter& painter) const;
    /// The step and the ways on, over the stage.
    Aabb card(App& app, const Aabb& room);

private:
    void stop(App& app);
    void controls(App& app);

    std::vector<StrideStep> steps_;
    std::optional<Misstep> misstep_;
    Aabb area_;  ///< that the tick is about
    std::size_t resolver_ = 0;
    std::uint64_t version_ = 0;
    std::size_t step_ = 0;
    bool active_ = false;
    std::optional<Aabb> view_before_;
};

}  // namespace hitlab::ui
