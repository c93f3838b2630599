#include "io/system/tick_timer.hpp"

#include <utility>

#include "core/text/format.hpp"
#include "io/system/clock.hpp"

namespace hitlab {

void TickTimer::enter(TickStage stage) {
    const double now = clock_ms();
    if (stage_ < TickStage::judge) {
        last_tick_[static_cast<std::size_t>(stage_)] += now - entered_ms_;
        ms_since_checkpoint_ += now - entered_ms_;
    }
    if (stage_ == TickStage::idle) {
        if (stage != TickStage::judge) last_tick_ = {};
        started_ms_ = polled_ms_ = now;
        stride_ = 1;
        gave_up_ = false;
    }
    stage_ = stage;
    entered_ms_ = now;
}

Result<int> TickTimer::poll() {
    constexpr int longest_stride = 16;
    if (!patience_) return longest_stride;
    // The quicker the steps have been, the less often it looks at the clock.
    const double now = clock_ms();
    stride_ = now - std::exchange(polled_ms_, now) < 1 ? std::min(2 * stride_, longest_stride) : 1;
    if (now - started_ms_ < 1000 * *patience_) return stride_;
    gave_up_ = true;
    return Error{
        fmt::format("one tick takes more than {} s; use fewer or simpler bodies, or spread them out", *patience_)};
}

bool TickTimer::wants_checkpoint() {
    // Long beside the copying of a crowd, and short beside anybody's patience.
    constexpr double checkpoint_ms = 50;
    if (ms_since_checkpoint_ < checkpoint_ms) return false;
    ms_since_checkpoint_ = 0;
    return true;
}

}  // namespace hitlab
