#pragma once

#include <string>

#include "hitlab/simulation.hpp"

namespace hitlab {

/// The line that `hitlab run` prints and `window.hitlab.state()` returns.
std::string state_json(const Simulation& simulation, bool with_bodies = false, bool certain = true);

}  // namespace hitlab
