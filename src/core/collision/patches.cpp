// Trees of oriented boxes (Gottschalk, Lin and Manocha, "OBBTree", 1996). All the boxes of a tree are turned alike, so
// the separating axes of two trees are worked out once.
#include "core/collision/patches.hpp"

#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/geometry/tiles.hpp"

namespace hitlab {
namespace {

constexpr int most_steps = 20'000;

using Places = std::array<std::uint32_t, 2>;

Vec2 absolute(Vec2 v) { return {std::abs(v.x), std::abs(v.y)}; }

/// A box about a shape's origin, at the world's scale but not turned.
struct Extent {
    Vec2 center;
    Vec2 half;
};

/// One shape of a pair. Without a tree it is a single node, which is never halved here.
struct Side {
    const ColliderData& data;
    std::span<const PatchNode> nodes;
    std::array<Vec2, 2> axes;  ///< unit
    Vec2 half_cell;
    Extent first;  ///< of a node with no rows or columns, at the first cell

    Side(const ColliderData& shape, const Transform& transform)
        : data(shape),
          nodes(patch_tree(shape)),
          axes{transform.x_axis / transform.scale, transform.y_axis / transform.scale} {
        // A lone piece has no box of its own.
        Aabb box = data.box.empty() ? tight_bounds(data, {}) : data.box;
        if (!nodes.empty() && data.form == Form::tiles) {
            half_cell = data.grid().cell * (transform.scale / 2);
            box = shifted(data.assembly->tile_box, data.grid().corner(0, 0));
            box.max -= data.grid().cell;
        } else if (!nodes.empty()) {
            half_cell = Vec2{1, 1} * (transform.scale / 2);
            box = patch_bounds(data.mask(), {});
        }
        first = {box.center() * transform.scale, box.size() * (transform.scale / 2)};
    }

    [[nodiscard]] std::uint32_t halves(std::uint32_t place) const { return nodes.empty() ? 0 : nodes[place].halves; }
    /// Whether the general path would not halve it either.
    [[nodiscard]] bool single(std::uint32_t place) const {
        return nodes.empty() ? data.form == Form::piece : data.form == Form::mask && halves(place) == 0;
    }
    [[nodiscard]] Extent extent(std::uint32_t place) const {
        if (nodes.empty()) return first;
        const PatchNode& node = nodes[place];
        return {first.center + Vec2{half_cell.x * (node.left + node.right), half_cell.y * (node.top + node.bottom)},
                first.half + Vec2{half_cell.x * (node.right - node.left), half_cell.y * (node.bottom - node.top)}};
    }
    [[nodiscard]] Vec2 along_axes(Vec2 v) const { return {dot(v, axes[0]), dot(v, axes[1])}; }
};

/// A node, with its shadows on the four axes.
struct Shade {
    std::uint32_t place;
    double size;
    std::array<Vec2, 2> center;  ///< on a's axes, and on b's
    std::array<Vec2, 2> half;
};

/// Walks the pairs of nodes that may come within a distance while b makes a move.
class PatchWalk {
public:
    PatchWalk(const Pair& pair, Vec2 move, double distance)
        : sides{{{*pair.a, pair.a_transform}, {*pair.b, pair.b_transform}}},
          slack(8 * weld_width + 8 * doubt(pair) + 1e-12 * taxi_length(move)) {
        for (const Side& side : sides) slack += 1e-11 * (taxi_length(side.first.center) + taxi_length(side.first.half));
        const Vec2 between = (pair.b_transform.offset - pair.a_transform.offset) + move * 0.5;
        for (const int i : {0, 1}) {
            turn_[i] = {sides[i].along_axes(sides[1 - i].axes[0]), sides[i].along_axes(sides[1 - i].axes[1])};
            between_[i] = sides[i].along_axes(between);
            room_[i] = absolute(sides[i].along_axes(move * 0.5)) + Vec2{1, 1} * (distance + slack);
        }
        if (pair.a->form == Form::piece) add_edges(0, pair.a_transform, distance, move);
        if (pair.b->form == Form::piece) add_edges(1, pair.b_transform, distance, move);
    }

    [[nodiscard]] Shade shade(int side, std::uint32_t place) const {
        const auto [center, half] = sides[side].extent(place);
        const auto [x, y] = turn_[1 - side];
        Shade found{place, half.x + half.y};
        found.center[side] = center;
        found.half[side] = half;
        found.center[1 - side] = x * center.x + y * center.y;
        found.half[1 - side] = absolute(x) * half.x + absolute(y) * half.y;
        return found;
    }

    /// At most zero when they may be near; lower for those that are deeper in each other.
    [[nodiscard]] double clearance(const Shade& a, const Shade& b) const {
        const auto on = [&](int i) {
            const Vec2 clear = absolute(between_[i] + b.center[i] - a.center[i]) - (a.half[i] + b.half[i] + room_[i]);
            return std::max(clear.x, clear.y);
        };
        double widest = std::max(on(0), on(1));
        if (widest > 0) return widest;
        const Shade& patch = tree_side_ == 0 ? a : b;
        for (const Edge& edge : std::span{edges_.data(), edge_count_}) {
            widest = std::max(widest, dot(edge.normal, patch.center[tree_side_]) -
                                          dot(absolute(edge.normal), patch.half[tree_side_]) - edge.height);
        }
        return widest;
    }

    /// Calls `visit` with the near pairs of nodes that cannot be halved, the deepest first, until it returns false.
    template <class Visit>
    bool each_leaf_pair(const Visit& visit) {
        const Shade a = shade(0, 0);
        const Shade b = shade(1, 0);
        return clearance(a, b) > 0 || below(a, b, visit);
    }

    bool step() { return ++steps_ <= most_steps; }

    std::array<Side, 2> sides;
    double slack;  ///< more than rounding and welding can come to

private:
    /// Of a single piece, on the other side's axes and about its origin.
    struct Edge {
        Vec2 normal;
        double height;
    };

    void add_edges(int side, const Transform& transform, double distance, Vec2 move) {
        const ConvexPiece& piece = sides[side].data.piece;
        // A box's edges are its axes.
        if (std::holds_alternative<Box>(sides[side].data.shape) || piece.count == 1) return;
        tree_side_ = 1 - side;
        const Side& tree = sides[tree_side_];
        const Vec2 origin = side == 1 ? between_[0] : -between_[1];
        const Vec2 half_move = tree.along_axes(move * 0.5);
        for (int i = 0; i < piece.count; ++i) {
            const Vec2 normal = tree.along_axes(transform.vector(perpendicular(-piece.edge(i))));
            const Vec2 corner = origin + tree.along_axes(transform.vector(piece.points[i]));
            const double room = (piece.radius * transform.scale + distance + slack) * length(normal);
            edges_[edge_count_++] = {normal, dot(normal, corner) + std::abs(dot(normal, half_move)) + room};
        }
    }

    template <class Visit>
    bool below(const Shade& a, const Shade& b, const Visit& visit) {
        if (!step()) return false;
        const std::uint32_t of_a = sides[0].halves(a.place);
        const std::uint32_t of_b = sides[1].halves(b.place);
        if (of_a == 0 && of_b == 0) return visit(Places{a.place, b.place});
        const bool halve_a = of_b == 0 || (of_a != 0 && a.size >= b.size);
        const std::array halves =
            halve_a ? std::array{shade(0, of_a), shade(0, of_a + 1)} : std::array{shade(1, of_b), shade(1, of_b + 1)};
        const auto a_of = [&](int half) -> const Shade& { return halve_a ? halves[half] : a; };
        const auto b_of = [&](int half) -> const Shade& { return halve_a ? b : halves[half]; };
        const std::array clear{clearance(a_of(0), b_of(0)), clearance(a_of(1), b_of(1))};
        const int first = clear[1] < clear[0] ? 1 : 0;
        return (clear[first] > 0 || below(a_of(first), b_of(first), visit)) &&
               (clear[1 - first] > 0 || below(a_of(1 - first), b_of(1 - first), visit));
    }

    std::array<std::array<Vec2, 2>, 2> turn_;  ///< on each side's axes: the other's
    std::array<Vec2, 2> between_;              ///< likewise: from a to the middle of b's move
    std::array<Vec2, 2> room_;
    std::array<Edge, ConvexPiece::capacity> edges_;
    std::size_t edge_count_ = 0;
    int tree_side_ = 0;
    int steps_ = 0;
};

PieceGroup group_at(const Pair& pair, int side, std::uint32_t place) {
    const ColliderData& data = side == 0 ? *pair.a : *pair.b;
    const Transform& transform = side == 0 ? pair.a_transform : pair.b_transform;
    const bool weld = (side == 0 ? pair.b : pair.a)->has_thin;
    return place == 0 ? PieceGroup(data, transform, weld) : PieceGroup(data, transform, weld, patch_tree(data)[place]);
}

/// Halves the same groups as `PairSearch`. It needs their ranks only where both halves turn out to hold something.
class OrderedWalk {
public:
    using Rank = double (*)(const PieceGroup&, const PieceGroup&, double);

    OrderedWalk(const Pair& pair, double limit, Rank rank, NearPatches& near)
        : pair_(pair), walk_(pair, {}, std::max(limit, 0.0)), limit_(limit), rank_(rank), near_(near) {}

    bool run() { return below(walk_.shade(0, 0), walk_.shade(1, 0)); }

private:
    [[nodiscard]] bool halves_a(const Shade& a, const Shade& b) const {
        if (walk_.sides[1].single(b.place)) return true;
        if (walk_.sides[0].single(a.place)) return false;
        const auto estimate = [&](int side, const Shade& node) {
            return 2 * node.size * taxi_length(walk_.sides[side].axes[0]);
        };
        const double lead = estimate(0, a) - estimate(1, b);
        const bool trees = !walk_.sides[0].nodes.empty() && !walk_.sides[1].nodes.empty();
        if (trees && std::abs(lead) > 16 * walk_.slack) return lead > 0;
        return girth(group_at(pair_, 0, a.place)) >= girth(group_at(pair_, 1, b.place));
    }

    bool add(const Shade& a, const Shade& b) {
        if (near_.count == near_.places.size()) return false;
        near_.places[near_.count++] = {a.place, b.place};
        return true;
    }

    bool below(const Shade& a, const Shade& b) {
        if (walk_.clearance(a, b) > 0) return true;
        if (!walk_.step()) return false;
        const auto is_tile = [&](int side, const Shade& node) {
            return walk_.sides[side].data.form == Form::tiles && walk_.sides[side].halves(node.place) == 0;
        };
        if (is_tile(0, a) || is_tile(1, b)) return add(a, b);
        const bool halve_a = halves_a(a, b);
        const std::uint32_t halves = halve_a ? walk_.sides[0].halves(a.place) : walk_.sides[1].halves(b.place);
        if (halves == 0) return add(a, b);

        std::array<std::size_t, 2> starts{};
        for (const std::uint32_t half : {0U, 1U}) {
            starts[half] = near_.count;
            if (!(halve_a ? below(walk_.shade(0, halves + half), b) : below(a, walk_.shade(1, halves + half))))
                return false;
        }
        if (starts[0] == starts[1] || starts[1] == near_.count) return true;
        const PieceGroup whole = halve_a ? group_at(pair_, 1, b.place) : group_at(pair_, 0, a.place);
        const auto rank_of = [&](std::uint32_t half) {
            return halve_a ? rank_(group_at(pair_, 0, half), whole, limit_)
                           : rank_(whole, group_at(pair_, 1, half), limit_);
        };
        Places* const places = near_.places.data();
        if (rank_of(halves + 1) < rank_of(halves))
            std::rotate(places + starts[0], places + starts[1], places + near_.count);
        return true;
    }

    const Pair& pair_;
    PatchWalk walk_;
    double limit_;
    Rank rank_;
    NearPatches& near_;
};

}  // namespace

std::optional<Relation> relate_patches(const Pair& pair) {
    std::optional<Relation> found;
    const bool all_apart = PatchWalk(pair, {}, 0).each_leaf_pair([&](Places places) {
        const auto [a, b] = groups_at(pair, places);
        if (!a.single() || !b.single()) return false;
        const Relation relation = relate(a.piece(), b.piece());
        if (relation == Relation::overlapping) found = relation;
        return relation == Relation::apart;
    });
    return all_apart ? Relation::apart : found;
}

bool patches_stay_apart(const Pair& pair, Vec2 move, double distance) {
    return PatchWalk(pair, move, distance).each_leaf_pair([](Places /*places*/) { return false; });
}

bool find_near_patches(const Pair& pair, double limit, OrderedWalk::Rank rank, NearPatches& near) {
    near.count = 0;
    return OrderedWalk(pair, limit, rank, near).run();
}

std::array<PieceGroup, 2> groups_at(const Pair& pair, Places places) {
    return {group_at(pair, 0, places[0]), group_at(pair, 1, places[1])};
}

}  // namespace hitlab
