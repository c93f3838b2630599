#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hitlab/aabb.hpp"

namespace hitlab {

/// A node of a balanced tree of boxes. The root is the first node, and a branch's first child follows it.
struct BoxNode {
    Aabb box;
    std::uint32_t second_child = 0;  ///< zero for a leaf
    std::uint32_t item = 0;          ///< of a leaf: the index of its box
};

std::vector<BoxNode> build_box_tree(std::span<const Aabb> boxes);

/// Calls `visit` with the item of each leaf whose box meets the area.
template <class Visit>
void each_leaf(std::span<const BoxNode> tree, const Aabb& area, const Visit& visit, std::uint32_t node = 0) {
    if (tree.empty() || !meet(tree[node].box, area)) return;
    if (tree[node].second_child == 0) return visit(tree[node].item);
    each_leaf(tree, area, visit, node + 1);
    each_leaf(tree, area, visit, tree[node].second_child);
}

}  // namespace hitlab
