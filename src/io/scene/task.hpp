#pragma once

#include <string>

#include "hitlab/scene.hpp"

namespace hitlab {

/// Eight hex digits that stand for a goal together with all of its scene that a learner may not change. An answer has
/// the code of the task that it answers. Empty without a goal.
std::string task_code(const Scene& scene);

}  // namespace hitlab
