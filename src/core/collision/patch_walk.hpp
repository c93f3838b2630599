#pragma once

// Trees of oriented boxes (Gottschalk, Lin and Manocha, "OBBTree", 1996). All the boxes of a patch tree are turned
// alike, so the four separating axes of two trees are worked out once.

#include <xsimd/xsimd.hpp>

#include "core/collision/pair.hpp"

namespace hitlab {

/// Tells which nodes of two shapes may come within a distance of each other while b makes a move.
/// A shape without a patch tree is a single node, at place 0.
class PatchWalk {
public:
    using Doubles = xsimd::make_sized_batch_t<double, 2>;

    /// A length along each of a's two axes, and each of b's.
    struct Lengths {
        Doubles on_a;
        Doubles on_b;

        friend Lengths operator+(Lengths p, Lengths q) { return {p.on_a + q.on_a, p.on_b + q.on_b}; }
        friend Lengths operator*(Lengths p, double factor) { return {p.on_a * factor, p.on_b * factor}; }
    };

    /// A node's box, projected. Adding the centres of one of a's and one of b's gives the way between them.
    struct Node {
        Lengths center;
        Lengths half;
        double size;  ///< half its width and height together
        std::uint32_t place;
        std::uint32_t halves;
    };

    PatchWalk(const Pair& pair, Vec2 move, double distance);

    [[gnu::always_inline]] [[nodiscard]] Node node(int side, std::uint32_t place) const {
        const Side& own = sides_[side];
        const PatchNode& patch = own.nodes[place];
        const double columns = patch.right - patch.left;
        const double rows = patch.bottom - patch.top;
        return {own.center + own.column * (patch.left + patch.right) + own.row * (patch.top + patch.bottom),
                own.half + own.column_half * columns + own.row_half * rows,
                own.first.half.x + own.first.half.y + own.half_cell.x * columns + own.half_cell.y * rows, place,
                patch.halves};
    }

    /// Goes down from a node for as long as only one of its halves is near the other shape at all.
    [[nodiscard]] std::uint32_t narrowed(int side, std::uint32_t place) const {
        const Side& own = sides_[side];
        const auto near = [&](const PatchNode& patch) {
            return static_cast<int>(patch.left < own.window.right) & static_cast<int>(patch.right > own.window.left) &
                   static_cast<int>(patch.top < own.window.bottom) & static_cast<int>(patch.bottom > own.window.top);
        };
        while (const std::uint32_t halves = own.nodes[place].halves) {
            const int second = near(own.nodes[halves + 1]);
            if (near(own.nodes[halves]) == second) break;
            place = halves + second;
        }
        return place;
    }

    /// At most zero when they may be near; lower for those that are deeper in each other.
    [[gnu::always_inline]] [[nodiscard]] double clearance(const Node& a, const Node& b) const {
        const Lengths between = a.center + b.center;
        const Lengths reach = a.half + b.half;
        const double widest =
            xsimd::reduce_max(xsimd::max(xsimd::abs(between.on_a) - reach.on_a, xsimd::abs(between.on_b) - reach.on_b));
        return edge_count_ > 0 && widest <= 0 && outside_an_edge(tree_side_ == 0 ? a.place : b.place) ? 1 : widest;
    }

    /// More than rounding and welding can come to.
    [[nodiscard]] double slack() const { return slack_; }

private:
    /// A box about a shape's origin, at the world's scale but not turned.
    struct Extent {
        Vec2 center;
        Vec2 half;
    };

    struct Side {
        const PatchNode* nodes;
        std::array<Vec2, 2> axes;  ///< unit
        Vec2 half_cell;
        Extent first;  ///< of a node with no rows or columns, at the first cell
        Patch window;  ///< the cells that the other shape comes near
        Lengths center, column, row;
        Lengths half, column_half, row_half;

        Side(const ColliderData& data, const Transform& transform);
        [[nodiscard]] Vec2 along_axes(Vec2 v) const { return {dot(v, axes[0]), dot(v, axes[1])}; }
    };

    /// Of a single piece, on the other side's axes and about its origin.
    struct Edge {
        Vec2 normal;
        double height;
    };

    [[nodiscard]] Lengths projected(Vec2 v) const;
    void project(int side, Vec2 from, Lengths room);
    void open_window(int side, const Node& other);
    void add_edges(int side, const ColliderData& data, const Transform& transform, Vec2 origin, Vec2 move, double room);
    [[nodiscard]] bool outside_an_edge(std::uint32_t place) const;

    std::array<Side, 2> sides_;
    double slack_;
    std::array<Edge, ConvexPiece::capacity> edges_;
    std::size_t edge_count_ = 0;
    int tree_side_ = 0;
};

}  // namespace hitlab
