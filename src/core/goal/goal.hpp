#pragma once

#include <optional>
#include <string>

#include "hitlab/progress.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab {

/// How near a scene is to its goal.
struct Standing {
    bool met = false;
    std::string status;     ///< a sentence, or nothing
    std::int64_t tick = 0;  ///< at which a run met it
};

/// "Find a false hit", and so on.
std::string sentence_of(const Goal& goal);

/// Whether the goal is met by a run, and not by how the scene starts.
constexpr bool takes_a_run(Goal::Kind kind) { return kind == Goal::Kind::flag || kind == Goal::Kind::counter; }

/// What the hero has to touch. It is as high as the hero.
Aabb flag_area(const Simulation& run);

// The scene of each of these has a goal.

/// What can be seen of it at once, in the run as it is. That proves nothing, since a run can be tampered with. Nothing
/// for a goal that takes long work or the user's function.
std::optional<Standing> glance_at_goal(const Simulation& run);

/// From the scene alone: its start, and for a run its own keys. A moment tells it no more than how long to run.
/// A function cannot be verified here.
Result<Standing> verify_goal(const Scene& scene, const Progress& progress = {});

}  // namespace hitlab
