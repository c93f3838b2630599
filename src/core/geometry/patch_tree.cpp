#include "core/geometry/patch_tree.hpp"

#include <algorithm>
#include <limits>

#include "core/geometry/collider_data.hpp"

namespace hitlab {
namespace {

/// A grid has two for each tile, and a sprite about two for each pixel of its outline.
constexpr std::size_t most_nodes = std::size_t{1} << 21;

class PatchTreeBuilder {
public:
    explicit PatchTreeBuilder(const ColliderData& data) : data_(data) {}

    std::vector<PatchNode> build() {
        if (std::max(data_.cells().width(), data_.cells().height()) > std::numeric_limits<std::uint16_t>::max() ||
            2 * data_.run_count > most_nodes)
            return {};
        add_branch(0, 0);
        if (nodes_.size() > most_nodes) return {};
        nodes_.shrink_to_fit();
        return std::move(nodes_);
    }

private:
    std::uint32_t add_halves() {
        nodes_.resize(nodes_.size() + 2);
        return static_cast<std::uint32_t>(nodes_.size() - 2);
    }

    void add_branch(std::uint32_t place, std::uint32_t branch) {
        const BoxNode& node = data_.assembly->tree[branch];
        if (node.second_child == 0) return add_patch(place, data_.assembly->tiles[node.item]);
        const std::uint32_t halves = add_halves();
        add_branch(halves, branch + 1);
        add_branch(halves + 1, node.second_child);
        const PatchNode& a = nodes_[halves];
        const PatchNode& b = nodes_[halves + 1];
        nodes_[place] = {std::min(a.left, b.left),
                         std::min(a.top, b.top),
                         std::max(a.right, b.right),
                         std::max(a.bottom, b.bottom),
                         halves,
                         branch};
    }

    void add_patch(std::uint32_t place, const Patch& patch) {
        const auto narrow = [](int side) { return static_cast<std::uint16_t>(side); };
        nodes_[place] = {narrow(patch.left), narrow(patch.top), narrow(patch.right), narrow(patch.bottom)};
        const bool one_cell = patch.right - patch.left == 1 && patch.bottom - patch.top == 1;
        if (one_cell || (patch.full && data_.form == Form::mask) || nodes_.size() > most_nodes) return;
        const std::uint32_t halves = add_halves();
        nodes_[place].halves = halves;
        const std::array<Patch, 2> parts = halves_of(data_.cells(), patch);
        add_patch(halves, parts[0]);
        add_patch(halves + 1, parts[1]);
    }

    const ColliderData& data_;
    std::vector<PatchNode> nodes_{1};
};

}  // namespace

std::span<const PatchNode> patch_tree(const ColliderData& data) {
    if (data.form != Form::mask && data.form != Form::tiles) return {};
    return data.patches.get([&] { return PatchTreeBuilder(data).build(); });
}

}  // namespace hitlab
