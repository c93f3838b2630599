#pragma once

#include <array>
#include <optional>

#include "hitlab/simulation.hpp"

namespace hitlab {

/// The hosts' watch over a run: it times the stages of a tick, and cancels work that outlasts its patience.
/// That changes no result: the work can be asked for again.
class TickTimer final : public TickWatcher {
public:
    /// By stage, from `move` to `events`.
    using Milliseconds = std::array<double, 4>;
    [[nodiscard]] const Milliseconds& last_tick() const { return last_tick_; }

    /// The seconds on the clock that one tick, edit or judging may take. With none, as at first, it waits for ever.
    void set_patience(std::optional<double> seconds) { patience_ = seconds; }
    [[nodiscard]] std::optional<double> patience() const { return patience_; }
    /// Whether it cancelled the last work.
    [[nodiscard]] bool gave_up() const { return gave_up_; }

    void enter(TickStage stage) override;
    Result<int> poll() override;
    [[nodiscard]] bool may_cancel() const override { return patience_.has_value(); }
    bool wants_checkpoint() override;

private:
    Milliseconds last_tick_{};
    std::optional<double> patience_;
    bool gave_up_ = false;
    TickStage stage_ = TickStage::idle;
    double entered_ms_ = 0;
    double started_ms_ = 0;
    double polled_ms_ = 0;
    double ms_since_checkpoint_ = 0;
    int stride_ = 1;
};

}  // namespace hitlab
