#pragma once

#include "hitlab/vec2.hpp"

namespace hitlab {

/// Of so many directions at equal angles, from {1, 0} on, the one that is nearest to v's. `count` is a power of two.
/// It has the bits that `angle_of` and `direction` would give, in a fraction of their time.
Vec2 nearest_spoke(Vec2 v, int count);

}  // namespace hitlab
