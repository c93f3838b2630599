#include "core/broadphase/packed_tree.hpp"

#include <bit>

#include "core/broadphase/lanes.hpp"

namespace hitlab {
namespace {

struct PackedLeaf {
    Vec2 center;
    std::uint32_t index = 0;
};

/// Cuts at a power of two, again and again, so that any aligned run of leaves lies close together.
void order_leaves(std::span<PackedLeaf> leaves, std::size_t fewest) {
    if (leaves.size() <= fewest) return;
    Aabb centers;
    for (const PackedLeaf& leaf : leaves) centers = merged(centers, leaf.center);
    const double Vec2::*axis = centers.size().x >= centers.size().y ? &Vec2::x : &Vec2::y;
    const std::size_t cut = std::bit_floor(leaves.size() - 1);
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(cut), {},
                             [axis](const PackedLeaf& leaf) { return leaf.center.*axis; });
    order_leaves(leaves.first(cut), fewest);
    order_leaves(leaves.subspan(cut), fewest);
}

}  // namespace

PackedTree::PackedTree(std::span<const Aabb> boxes) {
    std::vector<PackedLeaf> leaves;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) leaves.push_back({boxes[i].center(), i});
    }
    if (leaves.empty()) return;
    order_leaves(leaves, width);
    origin_ = leaves[leaves.size() / 2].center;
    std::vector<Aabb> level;
    for (const PackedLeaf& leaf : leaves) {
        indices_.push_back(leaf.index);
        level.push_back(shifted(boxes[leaf.index], -origin_));
    }
    do {
        levels_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        std::vector<Aabb> above((level.size() + width - 1) / width);
        level.resize(above.size() * width);
        for (std::size_t i = 0; i < level.size(); ++i) {
            Node& node = i % width == 0 ? nodes_.emplace_back() : nodes_.back();
            // A spare place keeps its infinities, which no rounded box reaches.
            const auto side = [&](double at) { return level[i].empty() ? static_cast<float>(at) : narrowed(at); };
            node.min_x[i % width] = side(level[i].min.x);
            node.min_y[i % width] = side(level[i].min.y);
            node.max_x[i % width] = side(level[i].max.x);
            node.max_y[i % width] = side(level[i].max.y);
            above[i / width] = merged(above[i / width], level[i]);
        }
        level = std::move(above);
    } while (level.size() > 1);
}

void PackedTree::find(const Aabb& box, std::vector<std::uint32_t>& found) const {
    if (nodes_.empty() || box.empty()) return;
    using Lanes = BoxLanes<float>;
    using Batch = Lanes::Batch;
    const Lanes::Sides sides = narrowed(shifted(box, -origin_));
    const Lanes::Block sought{Batch(sides.min_x), Batch(sides.max_x), Batch(sides.min_y), Batch(sides.max_y)};
    struct Place {
        std::uint32_t level;
        std::uint32_t node;
    };
    // Eleven levels hold more leaves than an index can number.
    std::array<Place, 11 * width> waiting;
    waiting[0] = {static_cast<std::uint32_t>(levels_.size() - 1), 0};
    for (std::size_t count = 1; count > 0;) {
        const Place place = waiting[--count];
        const Node& node = nodes_[levels_[place.level] + place.node];
        const auto missed = [&](std::size_t first) {
            const auto load = [&](const auto& side) { return Batch::load_unaligned(&side[first]); };
            return sought.misses({load(node.min_x), load(node.max_x), load(node.min_y), load(node.max_y)}).mask();
        };
        for (auto met = static_cast<std::uint32_t>(missed(0) | missed(4) << 4) ^ 0xffU; met != 0; met &= met - 1) {
            const std::uint32_t child = place.node * width + std::countr_zero(met);
            if (place.level == 0) {
                found.push_back(indices_[child]);
            } else {
                waiting[count++] = {place.level - 1, child};
            }
        }
    }
}

std::size_t PackedTree::memory_bytes() const { return bytes_of(nodes_, levels_, indices_); }

}  // namespace hitlab
