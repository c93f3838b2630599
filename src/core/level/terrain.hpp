#pragma once

#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

/// The bodies that make a scene's level: those that stand still in a hero's way.
struct Ground {
    std::vector<Part> solid;
    std::vector<Part> one_way;
    Vec2 origin;  ///< the level's own 0, 0 in the world

    friend bool operator==(const Ground&, const Ground&) = default;
};

bool is_ground(const Body& body);
Ground ground_of(const Scene& scene);

/// The same without seams, from the level's own 0, 0.
struct Terrain {
    std::vector<Polygon> solid;
    std::vector<Polygon> one_way;
    std::uint64_t lines = 0;  ///< how many were left out, since they enclose nothing
};

inline constexpr std::int64_t max_merged_vertices = 8'000'000;

Result<Terrain> merge_ground(const Ground& ground);

}  // namespace hitlab
