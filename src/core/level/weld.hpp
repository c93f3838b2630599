#pragma once

#include "core/geometry/tiles.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

/// Puts corners that are almost in line with each other, or with a side of their cell, exactly in line. None moves
/// further than the tolerance along either axis. A solid that this would spoil stays as it was, since it may be all
/// there is of a floor.
TileGrid welded(TileGrid grid, double tolerance);

/// The same for every grid of the scene's ground.
void weld_ground(Scene& scene, double tolerance);

}  // namespace hitlab
