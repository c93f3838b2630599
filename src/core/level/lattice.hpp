#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "hitlab/vec2.hpp"

namespace hitlab::lattice {

// Edges between whole numbers, on which every question of side has an exact answer.

/// Points to a pixel. Editors write no more decimals than this keeps, for all but their smallest numbers.
inline constexpr double fineness = 10'000;

__extension__ using Wide = __int128;

struct Node {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend auto operator<=>(Node, Node) = default;
    friend Node operator-(Node a, Node b) { return {a.x - b.x, a.y - b.y}; }
};

inline Wide turn(Node a, Node b) { return Wide{a.x} * b.y - Wide{a.y} * b.x; }
inline Node node_at(Vec2 point) { return {std::llround(point.x * fineness), std::llround(point.y * fineness)}; }
inline Vec2 point_at(Node node) { return Vec2{static_cast<double>(node.x), static_cast<double>(node.y)} / fineness; }

/// It runs to the right or straight down.
struct Edge {
    Node from;
    Node to;
    int weight = 0;  ///< how many more rings there are around its right-hand side than around its left
};

void add_edge(std::vector<Edge>& edges, Node from, Node to, int weight);

/// Sums the edges that lie on each other, and cuts the rest so that they meet only at their ends.
/// Nothing when they cross too often for that to be done in good time.
std::optional<std::vector<Edge>> untangled(std::vector<Edge> edges);

inline constexpr std::uint32_t no_edge = ~0U;

/// Sorts untangled edges from left to right. Gives for each the nearest above its start, which comes before it.
std::vector<std::uint32_t> sort_and_stack(std::vector<Edge>& edges);

}  // namespace hitlab::lattice
