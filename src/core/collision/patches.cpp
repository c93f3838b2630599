#include "core/collision/patches.hpp"

#include <algorithm>

#include "core/collision/patch_walk.hpp"

namespace hitlab {
namespace {

constexpr int most_halvings = 20'000;

using Places = std::array<std::uint32_t, 2>;
using Node = PatchWalk::Node;

PieceGroup group_at(const Pair& pair, int side, std::uint32_t place) {
    const ColliderData& data = side == 0 ? *pair.a : *pair.b;
    const Transform& transform = side == 0 ? pair.a_transform : pair.b_transform;
    const bool weld = (side == 0 ? pair.b : pair.a)->has_thin;
    return place == 0 ? PieceGroup(data, transform, weld) : PieceGroup(data, transform, weld, patch_tree(data)[place]);
}

/// Calls `visit` with the near pairs of leaves, the deepest first, until it returns false.
template <class Visit>
class LeafWalk {
public:
    LeafWalk(const Pair& pair, Vec2 move, double distance, const Visit& visit)
        : walk_(pair, move, distance), visit_(visit) {}

    /// Says whether it came to the end.
    bool run() {
        const Node a = walk_.node(0, walk_.narrowed(0, 0));
        const Node b = walk_.node(1, walk_.narrowed(1, 0));
        return walk_.clearance(a, b) > 0 || below(a, b);
    }

private:
    bool below(const Node& a, const Node& b) {
        if (a.halves == 0 && b.halves == 0) return visit_(Places{a.place, b.place});
        if (++steps_ > most_halvings) return false;
        return b.halves == 0 || (a.halves != 0 && a.size >= b.size) ? halve<0>(a, b) : halve<1>(b, a);
    }

    template <int Side>
    bool halve(const Node& whole, const Node& other) {
        const auto half = [&](std::uint32_t place) {
            return walk_.node(Side, other.place == 0 ? walk_.narrowed(Side, place) : place);
        };
        const std::array halves{half(whole.halves), half(whole.halves + 1)};
        const auto clearance = [&](const Node& own) {
            return Side == 0 ? walk_.clearance(own, other) : walk_.clearance(other, own);
        };
        const std::array clear{clearance(halves[0]), clearance(halves[1])};
        const auto go_on = [&](int i) {
            return clear[i] > 0 || (Side == 0 ? below(halves[i], other) : below(other, halves[i]));
        };
        const int first = clear[1] < clear[0] ? 1 : 0;
        return go_on(first) && go_on(1 - first);
    }

    PatchWalk walk_;
    const Visit& visit_;
    int steps_ = 0;
};

/// Halves the same groups as `PairSearch`. It needs their ranks only where both halves turn out to hold something.
class OrderedWalk {
public:
    OrderedWalk(const Pair& pair, double limit, GroupRank rank, NearPatches& near)
        : pair_(pair),
          forms_{pair.a->form, pair.b->form},
          walk_(pair, {}, std::max(limit, 0.0)),
          limit_(limit),
          rank_(rank),
          near_(near) {}

    bool run() {
        const Node a = node(0, 0);
        const Node b = node(1, 0);
        return walk_.clearance(a, b) > 0 || below(a, b);
    }

private:
    /// Against a single piece there is no choice of what to halve, so steps may be skipped.
    [[gnu::always_inline]] [[nodiscard]] Node node(int side, std::uint32_t place) const {
        return walk_.node(side, forms_[1 - side] == Form::piece ? walk_.narrowed(side, place) : place);
    }

    [[nodiscard]] bool is_tile(int side, const Node& node) const {
        return forms_[side] == Form::tiles && node.halves == 0;
    }
    [[nodiscard]] bool single(int side, const Node& node) const {
        return forms_[side] == Form::piece ||
               (node.halves == 0 && forms_[side] == Form::mask && !patch_tree(side == 0 ? *pair_.a : *pair_.b).empty());
    }

    [[nodiscard]] bool halves_a(const Node& a, const Node& b) const {
        if (single(1, b)) return true;
        if (single(0, a)) return false;
        const auto estimate = [](const Node& node, const Transform& transform) {
            return 2 * node.size * taxi_length(transform.x_axis) / transform.scale;
        };
        const double lead = estimate(a, pair_.a_transform) - estimate(b, pair_.b_transform);
        if (a.halves != 0 && b.halves != 0 && std::abs(lead) > 16 * walk_.slack()) return lead > 0;
        return girth(group_at(pair_, 0, a.place)) >= girth(group_at(pair_, 1, b.place));
    }

    bool add(const Node& a, const Node& b) {
        if (near_.count == near_.places.size()) return false;
        near_.places[near_.count++] = {a.place, b.place};
        return true;
    }

    bool below(const Node& a, const Node& b) {
        if (is_tile(0, a) || is_tile(1, b)) return add(a, b);
        const bool halve_a = halves_a(a, b);
        if ((halve_a ? a : b).halves == 0) return add(a, b);
        return ++steps_ <= most_halvings && (halve_a ? halve<0>(a, b) : halve<1>(b, a));
    }

    template <int Side>
    bool halve(const Node& whole, const Node& other) {
        std::array<std::size_t, 2> starts{};
        for (const std::uint32_t i : {0U, 1U}) {
            starts[i] = near_.count;
            const Node half = node(Side, whole.halves + i);
            const Node& a = Side == 0 ? half : other;
            const Node& b = Side == 0 ? other : half;
            if (walk_.clearance(a, b) <= 0 && !below(a, b)) return false;
        }
        if (starts[0] < starts[1] && starts[1] < near_.count && second_goes_first(Side, whole.halves, other.place)) {
            Places* const places = near_.places.data();
            std::rotate(places + starts[0], places + starts[1], places + near_.count);
        }
        return true;
    }

    [[nodiscard]] bool second_goes_first(int side, std::uint32_t halves, std::uint32_t other_place) const {
        const PieceGroup other = group_at(pair_, 1 - side, other_place);
        const auto rank_of = [&](std::uint32_t place) {
            const PieceGroup half = group_at(pair_, side, place);
            return side == 0 ? rank_(half, other, limit_) : rank_(other, half, limit_);
        };
        return rank_of(halves + 1) < rank_of(halves);
    }

    const Pair& pair_;
    std::array<Form, 2> forms_;
    PatchWalk walk_;
    double limit_;
    GroupRank rank_;
    NearPatches& near_;
    int steps_ = 0;
};

}  // namespace

std::optional<Relation> relate_patches(const Pair& pair) {
    std::optional<Relation> found;
    const auto apart = [&](Places places) {
        const auto [a, b] = groups_at(pair, places);
        if (!a.single() || !b.single()) return false;
        const Relation relation = relate(a.piece(), b.piece());
        if (relation == Relation::overlapping) found = relation;
        return relation == Relation::apart;
    };
    return LeafWalk(pair, {}, 0, apart).run() ? Relation::apart : found;
}

bool patches_stay_apart(const Pair& pair, Vec2 move, double distance) {
    return LeafWalk(pair, move, distance, [](Places /*places*/) { return false; }).run();
}

bool find_near_patches(const Pair& pair, double limit, GroupRank rank, NearPatches& near) {
    near.count = 0;
    return OrderedWalk(pair, limit, rank, near).run();
}

std::array<PieceGroup, 2> groups_at(const Pair& pair, Places places) {
    return {group_at(pair, 0, places[0]), group_at(pair, 1, places[1])};
}

}  // namespace hitlab
