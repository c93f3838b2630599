#pragma once

#include <optional>

#include "hitlab/scene.hpp"

namespace hitlab {

/// More than a new hero jumps, so that the top of a level is not the end of the world.
inline constexpr double headroom_in_tiles = 4;

/// A hero for tiles of this height, which starts again when it leaves the world. It has its feet at the place given,
/// or else on some floor towards the left.
Body new_hero(const Scene& scene, double tile, std::optional<Vec2> feet = {});

}  // namespace hitlab
