#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/geometry/tiles.hpp"

namespace hitlab {

/// What drawing a grid needs beyond the grid itself.
struct DrawnTiles {
    struct Kind {
        std::vector<Ring> solids;
        std::vector<Ring> pieces;  ///< convex
        bool fills_cell = false;
    };

    std::vector<Kind> kinds;
    Aabb reach;       ///< of any kind, from its cell's corner
    Sprite overview;  ///< a pixel for each cell
};

/// Works that out once for each grid, and lets go of it when the scene has.
class TileCache {
public:
    const DrawnTiles& of(const Tiles& tiles);
    void drop_unused();

private:
    std::map<std::weak_ptr<const TileGrid>, DrawnTiles, std::owner_less<>> entries_;
};

}  // namespace hitlab
