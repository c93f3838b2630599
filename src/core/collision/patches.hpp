#pragma once

// The fast path for a sprite or a grid of tiles, at any pose, against any shape. It walks their patch trees with a few
// multiplications a step, and only rules pieces out. Those that are left go to the general path.

#include <optional>

#include "core/collision/pair.hpp"

namespace hitlab {

/// Each function below is for a pair of which this holds, and gives up where it would take many steps.
inline bool has_patches(const Pair& pair) {
    return !pair.empty() && !(patch_tree(*pair.a).empty() && patch_tree(*pair.b).empty());
}

/// Nothing when they touch, since that may be along a seam.
std::optional<Relation> relate_patches(const Pair& pair);

/// Whether they are sure to stay more than a distance apart while b makes a move.
bool patches_stay_apart(const Pair& pair, Vec2 move, double distance);

/// Pairs of groups, by their places in the patch trees.
struct NearPatches {
    std::size_t count = 0;
    std::array<std::array<std::uint32_t, 2>, 64> places;
};

using GroupRank = double (*)(const PieceGroup& a, const PieceGroup& b, double limit);

/// Groups that hold all the pairs of pieces within `limit` of each other, in the order in which `search` would come to
/// them with this rank.
bool find_near_patches(const Pair& pair, double limit, GroupRank rank, NearPatches& near);

/// The two groups at such places.
std::array<PieceGroup, 2> groups_at(const Pair& pair, std::array<std::uint32_t, 2> places);

}  // namespace hitlab
