#pragma once

#include "io/level/level_export.hpp"

namespace hitlab {

/// What an engine is given of a level. What is solid lies to the right of the way that its points run.
struct LevelShape {
    enum class Kind : std::uint8_t { loop, chain, piece };

    Kind kind = Kind::loop;
    Ring points;
    bool one_way = false;
};

/// What an engine can take.
struct EngineLimits {
    double shortest_edge = 0;   ///< in pixels
    double thinnest_piece = 0;  ///< likewise
    bool one_way_chains = true;
};

/// Loops around what is solid and chains along the tops of what is one-way, or convex pieces of up to 8 vertices.
std::vector<LevelShape> level_shapes(const Terrain& terrain, bool pieces, const EngineLimits& limits,
                                     Warnings& warnings);

}  // namespace hitlab
