#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hitlab/aabb.hpp"

namespace hitlab {

/// A bounding-volume tree for boxes that stay where they are. It is built once, and a node's eight children are
/// compared at once, in floats.
class PackedTree {
public:
    PackedTree() = default;
    explicit PackedTree(std::span<const Aabb> boxes);

    /// Adds the index of each box that meets this one, in no particular order, and of some that all but do.
    void find(const Aabb& box, std::vector<std::uint32_t>& found) const;

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    static constexpr std::uint32_t width = 8;

    /// The children of a level's node n are the nodes from 8n on of the level below.
    struct Node {
        std::array<float, width> min_x, min_y, max_x, max_y;
    };

    Vec2 origin_;                        ///< near the boxes, so that floats can tell them apart
    std::vector<Node> nodes_;            ///< level by level, from the lowest
    std::vector<std::uint32_t> levels_;  ///< where each begins
    std::vector<std::uint32_t> indices_;
};

}  // namespace hitlab
