#include "collision/quick.hpp"

#include <bit>
#include <xsimd/xsimd.hpp>

#include "collision/pair.hpp"

namespace hitlab {
namespace {

using Floats = xsimd::make_sized_batch_t<float, 4>;

/// A float for each corner or edge of a piece.
struct Eight {
    Floats low;
    Floats high;
};

Eight load(const PieceLanes::Row& row) {
    return {Floats::load_unaligned(row.data()), Floats::load_unaligned(row.data() + 4)};
}

Floats all(double value) { return {static_cast<float>(value)}; }

/// One body's frame as seen from another's.
struct View {
    Vec2 offset;
    Vec2 x_axis;
    Vec2 y_axis;

    View(const Transform& own, const Transform& other) {
        const double shrink = 1 / (own.scale * own.scale);
        offset = own.local_axis(other.offset - own.offset) * shrink;
        x_axis = own.local_axis(other.x_axis) * shrink;
        y_axis = own.local_axis(other.y_axis) * shrink;
    }

    Vec2 operator()(Vec2 point) const { return offset + x_axis * point.x + y_axis * point.y; }
};

/// How far outside each edge of `own` all of `other` lies, in the world's pixels.
inline Eight clearances(const PieceLanes& own, const PieceLanes& other, const View& view, double scale) {
    const Eight own_x = load(own.normal_x);
    const Eight own_y = load(own.normal_y);
    const auto along = [&](Vec2 vector) {
        return Eight{own_x.low * all(vector.x) + own_y.low * all(vector.y),
                     own_x.high * all(vector.x) + own_y.high * all(vector.y)};
    };
    // The normals go to the other's frame, where its corners are ready.
    const Eight x = along(view.x_axis);
    const Eight y = along(view.y_axis);
    const auto corner = [&](int i) {
        return Eight{x.low * other.x[i] + y.low * other.y[i], x.high * other.x[i] + y.high * other.y[i]};
    };
    const auto lower = [](Eight p, Eight q) { return Eight{xsimd::min(p.low, q.low), xsimd::min(p.high, q.high)}; };
    const Eight least = lower(lower(lower(corner(0), corner(1)), lower(corner(2), corner(3))),
                              lower(lower(corner(4), corner(5)), lower(corner(6), corner(7))));
    const Eight start = along(view.offset);
    const Eight height = load(own.height);
    return {(least.low + (start.low - height.low)) * all(scale),
            (least.high + (start.high - height.high)) * all(scale)};
}

/// Every separating axis of two cores, of which at least one has an edge.
struct Axes {
    const ColliderData& a;
    const ColliderData& b;
    Transform a_transform;
    Transform b_transform;
    Eight of_a;
    Eight of_b;
    double widest;  ///< the largest clearance: above zero across a gap, and else the depth with its sign turned
    double doubt;   ///< more than floats can be off by

    [[gnu::always_inline]] Axes(const Placed& first, const Placed& second)
        : a(first.collider->data()),
          b(second.collider->data()),
          a_transform(first.pose),
          b_transform(second.pose),
          of_a(clearances(a.lanes, b.lanes, {a_transform, b_transform}, a_transform.scale)),
          of_b(clearances(b.lanes, a.lanes, {b_transform, a_transform}, b_transform.scale)),
          widest(xsimd::reduce_max(xsimd::max(xsimd::max(of_a.low, of_a.high), xsimd::max(of_b.low, of_b.high)))) {
        const Vec2 between = b_transform.offset - a_transform.offset;
        const double size =
            std::abs(between.x) + std::abs(between.y) + a.reach * a_transform.scale + b.reach * b_transform.scale;
        // Floats have a narrow range, too.
        const bool in_range = std::max(size, 1.0) < 1e15 * std::min({a_transform.scale, b_transform.scale, 1.0}) &&
                              std::max(a_transform.scale, b_transform.scale) < 1e15;
        doubt = in_range ? 2e-6 * size + 1e-9 : unbounded;
    }

    [[nodiscard]] double radii() const {
        return a.piece.radius * a_transform.scale + b.piece.radius * b_transform.scale;
    }

    /// A bit for each edge that may have the largest clearance: a's in the low byte and b's in the next.
    [[nodiscard]] unsigned likely_edges() const {
        const Floats least = all(widest - 2 * doubt);
        const auto bits = [&](const Eight& edges, int count) {
            return static_cast<unsigned>(((edges.low >= least).mask() | (edges.high >= least).mask() << 4) &
                                         low_bits(count));
        };
        return bits(of_a, a.piece.count) | bits(of_b, b.piece.count) << 8;
    }
};

/// A polygon pressed into one edge of another, worked out in doubles in the frame of the edge's owner.
struct Press {
    double depth = unbounded;  ///< in the world
    Vec2 outward;              ///< unit
    std::array<Vec2, 2> side;  ///< of the other polygon: the one that faces the edge
    bool by_a = true;          ///< whether the edge is a's
};

Press press_on(const Axes& axes, unsigned edge_bit) {
    const bool by_a = edge_bit < 8;
    const int edge = static_cast<int>(edge_bit % 8);
    const Piece& own = (by_a ? axes.a : axes.b).piece;
    const ColliderData& other_data = by_a ? axes.b : axes.a;
    const Piece& other = other_data.piece;
    const Transform& own_transform = by_a ? axes.a_transform : axes.b_transform;
    const View view(own_transform, by_a ? axes.b_transform : axes.a_transform);

    const Vec2 outward = normalized(perpendicular(-own.edge(edge)));
    const Vec2 axis{dot(outward, view.x_axis), dot(outward, view.y_axis)};
    std::array<double, Piece::capacity> heights;
    double least = unbounded;
    for (int i = 0; i < Piece::capacity; ++i) {
        heights[i] = dot(other.points[i], axis);
        least = std::min(least, heights[i]);
    }
    unsigned lowest = 0;
    for (int i = 0; i < Piece::capacity; ++i) lowest |= (heights[i] == least ? 1U : 0U) << i;
    const int tip = std::countr_zero(lowest);
    const auto slope = [&](int i) {
        return other_data.lanes.normal_x[i] * axis.x + other_data.lanes.normal_y[i] * axis.y;
    };
    const int before = other.previous(tip);
    const int neighbour = slope(before) < slope(tip) ? before : other.next(tip);
    return {(dot(own.points[edge] - view.offset, outward) - least) * own_transform.scale,
            outward,
            {view(other.points[tip]), view(other.points[neighbour])},
            by_a};
}

Relation relate_discs(const Placed& a, const Placed& b) {
    const auto disc = [](const Placed& placed) {
        const Piece& piece = placed.collider->data().piece;
        const Vec2 center = piece.points[0] == Vec2{} ? Vec2{} : Transform(placed.pose).vector(piece.points[0]);
        return std::pair(center, piece.radius * placed.pose.scale);
    };
    const auto [a_center, a_radius] = disc(a);
    const auto [b_center, b_radius] = disc(b);
    const Vec2 between = b.pose.position - a.pose.position;
    const double distance = length_squared(between + (b_center - a_center));
    const double excess = distance - (a_radius + b_radius) * (a_radius + b_radius);
    if (std::abs(excess) <= 1e-9 * (1 + distance + length_squared(a_center) + length_squared(b_center))) {
        return relate(Pair(a, b));
    }
    return excess > 0 ? Relation::apart : Relation::overlapping;
}

bool are_discs(const Placed& a, const Placed& b) {
    return a.collider->data().piece.count + b.collider->data().piece.count == 2;
}

}  // namespace

Relation relate_quickly(const Placed& a, const Placed& b) {
    if (are_discs(a, b)) return relate_discs(a, b);
    const Axes axes(a, b);
    // One test for both clear cases: it nearly always passes, and so costs no wrong guess at a branch.
    const double half_radii = axes.radii() / 2;
    if (!(std::abs(axes.widest - half_radii) > half_radii + axes.doubt)) return relate(Pair(a, b));
    return axes.widest > 0 ? Relation::apart : Relation::overlapping;
}

std::optional<Penetration> penetration_quickly(const Placed& a, const Placed& b) {
    if (are_discs(a, b)) return penetration(Pair(a, b));
    const Axes axes(a, b);
    if (axes.widest > axes.radii() + axes.doubt) return std::nullopt;
    if (!(axes.widest < -axes.doubt) || axes.a.piece.count < 3 || axes.b.piece.count < 3)
        return penetration(Pair(a, b));

    unsigned edges = axes.likely_edges();
    Press best = press_on(axes, std::countr_zero(edges));
    while ((edges &= edges - 1) != 0) {
        const Press press = press_on(axes, std::countr_zero(edges));
        if (press.depth < best.depth) best = press;
    }
    const Contacts sunk = part_within((best.by_a ? axes.a : axes.b).piece, best.side[0], best.side[1]);
    const Transform& frame = best.by_a ? axes.a_transform : axes.b_transform;
    Penetration found{best.depth, frame.vector(best.outward) * ((best.by_a ? 1 : -1) / frame.scale)};
    for (const Vec2 point : sunk) found.contacts.push_back(frame(point));
    if (sunk.empty()) found.contacts.push_back(gap(a, b).on_a);
    return found;
}

}  // namespace hitlab
