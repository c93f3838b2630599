#pragma once

#include <vector>

#include "core/checking/game_shape.hpp"

namespace hitlab::checking {

/// How hard a case is to follow by hand. Any in small whole numbers comes below all others.
double complexity(const Case& asked);
bool is_small_and_whole(const Case& asked);

/// Cases that are like this one and simpler, the simplest first. They need not be valid.
std::vector<Case> simpler_cases(const Case& asked);

}  // namespace hitlab::checking
