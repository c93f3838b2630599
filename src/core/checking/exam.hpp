#pragma once

#include <span>
#include <vector>

#include "core/checking/answer.hpp"
#include "core/checking/game_shape.hpp"

namespace hitlab::checking {

/// Work that needs the answers of the user's function. It asks in batches and never waits, so that the function can be
/// in another process, or in a Worker that shares no memory.
class Exam {
public:
    virtual ~Exam() = default;

    /// Takes one answer for each case of the last batch, or none at first. An empty batch ends the exam.
    virtual std::vector<Case> next(std::span<const Answer> answers) = 0;
};

}  // namespace hitlab::checking
