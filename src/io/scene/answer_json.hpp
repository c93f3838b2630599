#pragma once

#include <string>

#include "io/scene/question.hpp"

namespace hitlab {

/// The line that `hitlab query` prints.
std::string answer_json(const Question& question);

}  // namespace hitlab
