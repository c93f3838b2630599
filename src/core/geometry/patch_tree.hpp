#pragma once

#include <cstdint>
#include <span>

namespace hitlab {

struct ColliderData;

/// A rectangle of a sprite's pixels, or of a grid's cells. A leaf is solid throughout, or a single cell.
struct PatchNode {
    static constexpr std::uint32_t no_branch = ~0U;

    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t right = 0;           ///< not included
    std::uint16_t bottom = 0;          ///< not included
    std::uint32_t halves = 0;          ///< the place of the first, which the second follows; zero for a leaf
    std::uint32_t branch = no_branch;  ///< its place in the assembly's tree, if it has one
};

/// All that halving a `PieceGroup` of a sprite or a grid comes to, worked out when it is first asked for. The root is
/// the first. It is empty for any other shape, and for one that would take too much memory.
std::span<const PatchNode> patch_tree(const ColliderData& data);

}  // namespace hitlab
