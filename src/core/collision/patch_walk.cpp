#include "core/collision/patch_walk.hpp"

#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/geometry/tiles.hpp"

namespace hitlab {
namespace {

constexpr PatchNode lone_node;

PatchWalk::Lengths absolute(PatchWalk::Lengths lengths) { return {xsimd::abs(lengths.on_a), xsimd::abs(lengths.on_b)}; }

}  // namespace

PatchWalk::Side::Side(const ColliderData& data, const Transform& transform)
    : nodes(&lone_node), axes{transform.x_axis * (1 / transform.scale), transform.y_axis * (1 / transform.scale)} {
    // A `LonePiece` has no box of its own.
    Aabb box = data.box.empty() ? tight_bounds(data, {}) : data.box;
    if (const std::span<const PatchNode> tree = patch_tree(data); !tree.empty()) {
        nodes = tree.data();
        const bool grid = data.form == Form::tiles;
        const Vec2 cell = grid ? data.grid().cell : Vec2{1, 1};
        box =
            grid ? shifted(data.assembly->tile_box, data.grid().corner(0, 0)) : patch_bounds(data.mask(), {0, 0, 1, 1});
        box.max -= cell;
        half_cell = cell * (transform.scale / 2);
    }
    first = {box.center() * transform.scale, box.size() * (transform.scale / 2)};
}

PatchWalk::PatchWalk(const Pair& pair, Vec2 move, double distance)
    : sides_{{{*pair.a, pair.a_transform}, {*pair.b, pair.b_transform}}},
      slack_(8 * weld_width + 8 * doubt(pair) + 1e-12 * taxi_length(move)) {
    for (const Side& side : sides_) slack_ += 1e-11 * (taxi_length(side.first.center) + taxi_length(side.first.half));
    const Vec2 between = (pair.b_transform.offset - pair.a_transform.offset) + move * 0.5;
    const Doubles room(distance + slack_);
    project(0, {}, {Doubles(0.0), Doubles(0.0)});
    project(1, between, absolute(projected(move * 0.5)) + Lengths{room, room});
    const std::array roots{node(0, 0), node(1, 0)};
    for (const int side : {0, 1}) {
        if (roots[side].halves != 0) open_window(side, roots[1 - side]);
    }
    add_edges(0, *pair.a, pair.a_transform, -between, move, distance + slack_);
    add_edges(1, *pair.b, pair.b_transform, between, move, distance + slack_);
}

[[gnu::always_inline]] inline PatchWalk::Lengths PatchWalk::projected(Vec2 v) const {
    const auto on = [&](const Side& side) { return Doubles(dot(v, side.axes[0]), dot(v, side.axes[1])); };
    return {on(sides_[0]), on(sides_[1])};
}

void PatchWalk::project(int side, Vec2 from, Lengths room) {
    Side& own = sides_[side];
    const double sign = side == 0 ? -1 : 1;
    const Lengths x = projected(own.axes[0]);
    const Lengths y = projected(own.axes[1]);
    own.center = (projected(from) + x * own.first.center.x + y * own.first.center.y) * sign;
    own.column = x * (sign * own.half_cell.x);
    own.row = y * (sign * own.half_cell.y);
    own.half = room + absolute(x) * own.first.half.x + absolute(y) * own.first.half.y;
    own.column_half = absolute(own.column);
    own.row_half = absolute(own.row);
}

void PatchWalk::open_window(int side, const Node& other) {
    Side& own = sides_[side];
    const auto on_own = [side](Lengths lengths) { return side == 0 ? lengths.on_a : lengths.on_b; };
    const Doubles cell(2 * own.half_cell.x, 2 * own.half_cell.y);
    const Doubles center = on_own(own.center + other.center) * (side == 0 ? 1.0 : -1.0);
    const Doubles reach = on_own(own.half + other.half);
    // Counted from the cell before the first, so that a cast rounds down.
    const auto cells = [&](Doubles length) {
        std::array<double, 2> both;
        xsimd::min(xsimd::max(length / cell + 1.0, Doubles(0.0)), Doubles(0x1p17)).store_unaligned(both.data());
        return std::array{static_cast<int>(both[0]), static_cast<int>(both[1])};
    };
    const auto low = cells(center - reach);
    const auto high = cells(center + reach);
    own.window = {low[0] - 1, low[1] - 1, high[0], high[1]};
}

/// A box's edges are its axes, and a point has none.
void PatchWalk::add_edges(int side, const ColliderData& data, const Transform& transform, Vec2 origin, Vec2 move,
                          double room) {
    if (data.form != Form::piece || data.piece.count == 1 || std::holds_alternative<Box>(data.shape)) return;
    tree_side_ = 1 - side;
    const Side& tree = sides_[tree_side_];
    for (int i = 0; i < data.piece.count; ++i) {
        const Vec2 normal = transform.vector(perpendicular(-data.piece.edge(i)));
        const double height =
            dot(normal, origin + transform.vector(data.piece.points[i])) + std::abs(dot(normal, move)) / 2;
        edges_[edge_count_++] = {tree.along_axes(normal),
                                 height + (data.piece.radius * transform.scale + room) * length(normal)};
    }
}

bool PatchWalk::outside_an_edge(std::uint32_t place) const {
    const Side& tree = sides_[tree_side_];
    const PatchNode& patch = tree.nodes[place];
    const Vec2 low =
        tree.first.center - tree.first.half + Vec2{tree.half_cell.x * patch.left, tree.half_cell.y * patch.top} * 2;
    const Vec2 high =
        tree.first.center + tree.first.half + Vec2{tree.half_cell.x * patch.right, tree.half_cell.y * patch.bottom} * 2;
    return std::any_of(
        edges_.begin(), edges_.begin() + static_cast<std::ptrdiff_t>(edge_count_), [&](const Edge& edge) {
            return dot(edge.normal, {edge.normal.x > 0 ? low.x : high.x, edge.normal.y > 0 ? low.y : high.y}) >
                   edge.height;
        });
}

}  // namespace hitlab
