#pragma once

// An exercise, as the screen and the pages show it. The diagrams' tones are those of the two bodies as they were given.

#include "core/book/recipe.hpp"
#include "core/explain/explanation.hpp"

namespace hitlab::book {

/// The steps as lines, with the whole construction.
LiveTest card_of(const Exercise& exercise);

/// The steps one by one, the answer, and last the usual mistake where it fails. If that is not here, b is shown at a
/// place within `room` where it is.
Explanation explain(const Exercise& exercise, const Aabb& room);

/// The usual mistake, put to the exercise.
struct Blunder {
    std::string says;
    std::string truth;
    bool wrong = false;
    Diagram diagram;
};
Blunder blunder_of(const Exercise& exercise);

/// The same shapes, with b moved to where the mistake is plainly wrong. Nothing if no such place is found.
std::optional<Case> failing_case(const Exercise& exercise, const Aabb& room);

}  // namespace hitlab::book
