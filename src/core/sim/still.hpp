#pragma once

// Setting the still bodies aside, so that a tick pays only for those that move.

#include "core/sim/run.hpp"

namespace hitlab {

/// For a run that has none, and whose pairs have just been found. It is left with none if nearly all its bodies may
/// move.
void set_still_bodies_aside(Run& run);

/// Adds the still bodies whose `boxes` meet an area, in no order.
void find_still_bodies(const Run& run, const Aabb& area, std::vector<BodyId>& found);

/// The same, for those whose true shapes or boxes may meet it.
void find_still_shapes(const Run& run, const Aabb& area, std::vector<BodyId>& found);

}  // namespace hitlab
