#pragma once

#include <vector>

#include "core/sim/run.hpp"

namespace hitlab {

/// The way back from cancelled work: a copy of the run, and the input of each tick that it has made since.
/// Copying a crowd before every tick would cost a good part of that tick.
struct Checkpoint {
    static constexpr std::size_t most_inputs = 256;

    Run run;
    std::vector<Input> inputs;
    bool valid = false;  ///< false once the run has changed in any other way than by those ticks

    void take(const Run& now) {
        run = now;
        inputs.clear();
        inputs.reserve(most_inputs);
        valid = true;
    }

    [[nodiscard]] bool can_go_on() const { return valid && inputs.size() < most_inputs; }
};

}  // namespace hitlab
