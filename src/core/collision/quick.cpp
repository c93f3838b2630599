#include "core/collision/quick.hpp"

#include <bit>
#include <cassert>

#include "core/collision/float_lanes.hpp"
#include "core/collision/pair.hpp"
#include "core/math/turns.hpp"

namespace hitlab {
namespace {

using namespace float_lanes;

/// A core in the world's directions and lengths, about its own position.
struct Turned {
    Eight x;
    Eight y;
    Eight normal_x;
    Eight normal_y;
    Eight height;
};

[[gnu::always_inline]] inline Turned turned(const Placed& placed, Vec2 turn) {
    const PieceLanes& lanes = placed.collider->data().lanes;
    const Floats cosine = all(turn.x);
    const Floats sine = all(turn.y);
    const Floats scale = all(placed.pose.scale);
    const Floats mirror(placed.pose.flip ? -1.0F : 1.0F);
    const Eight x = load(lanes.x) * (mirror * scale);
    const Eight y = load(lanes.y) * scale;
    const Eight normal_x = load(lanes.normal_x) * mirror;
    const Eight normal_y = load(lanes.normal_y);
    return {x * cosine - y * sine, x * sine + y * cosine, normal_x * cosine - normal_y * sine,
            normal_x * sine + normal_y * cosine, load(lanes.height) * scale};
}

/// How far outside each edge of `own` all of `other` lies.
[[gnu::always_inline]] inline Eight clearances(const Turned& own, const Turned& other, Floats to_x, Floats to_y) {
    return lowest(own.normal_x, own.normal_y, other.x, other.y) +
           (own.normal_x * to_x + own.normal_y * to_y - own.height);
}

/// Every separating axis of two cores, of which at least one has an edge.
struct Axes {
    std::array<Vec2, 2> turns;
    Eight of_a;
    Eight of_b;
    double widest;  ///< the largest clearance: above zero across a gap, and else the depth with its sign turned
    double doubt;   ///< more than floats can be off by
    double radii;

    [[gnu::always_inline]] Axes(const Placed& a, const Placed& b) : turns(directions(a.pose.angle, b.pose.angle)) {
        const Vec2 between = b.pose.position - a.pose.position;
        // Whatever is large enough to trouble floats or `directions` makes the doubt large too.
        const auto size = [](const Placed& placed) {
            return (placed.collider->data().reach + 1e-20) * placed.pose.scale + 1e-9 * std::abs(placed.pose.angle);
        };
        const double sizes = std::abs(between.x) + std::abs(between.y) + size(a) + size(b);
        doubt = sizes < 1e6 ? float_doubt * sizes + 1e-9 : unbounded;
        radii = a.collider->data().piece.radius * a.pose.scale + b.collider->data().piece.radius * b.pose.scale;

        const Turned first = turned(a, turns[0]);
        const Turned second = turned(b, turns[1]);
        of_a = clearances(first, second, all(between.x), all(between.y));
        of_b = clearances(second, first, -all(between.x), -all(between.y));
        widest = most(higher(of_a, of_b));
    }

    /// A bit for each edge that may have the largest clearance: a's in the low byte and b's in the next.
    [[nodiscard]] unsigned likely_edges(int a_count, int b_count) const {
        const Floats enough = all(widest - 2 * doubt);
        const auto bits = [&](const Eight& edges, int count) {
            return static_cast<unsigned>((edges.low >= enough).mask() | (edges.high >= enough).mask() << 4) &
                   ((1U << count) - 1);
        };
        return bits(of_a, a_count) | bits(of_b, b_count) << 8;
    }
};

using Doubles = xsimd::make_sized_batch_t<double, 2>;

/// A polygon at its place.
struct Body {
    const ColliderData* data;
    Transform transform;

    /// One of the other's points in this one's own frame.
    [[nodiscard]] Vec2 from(const Body& other, Vec2 point) const {
        return transform.local_axis((other.transform.offset - transform.offset) + other.transform.vector(point)) *
               (1 / (transform.scale * transform.scale));
    }
};

/// One polygon pressed into an edge of the other, worked out in doubles.
struct Press {
    double depth;
    Vec2 outward;    ///< of the edge: unit, in the world
    unsigned owner;  ///< of the edge: 0 for a and 1 for b
    int edge;
    int tip;  ///< the other's corner that is deepest
};

[[gnu::always_inline]] inline Press press_on(const std::array<Body, 2>& bodies, unsigned edge_bit) {
    const Body& own = bodies[edge_bit / 8];
    const Body& other = bodies[1 - edge_bit / 8];
    const std::array<Vec2, ConvexPiece::capacity>& ring = own.data->piece.points;
    const unsigned edge = edge_bit % 8;
    const Vec2 outward = own.transform.vector(perpendicular(ring[edge] - ring[(edge + 1) % 8]));
    const Vec2 axis = other.transform.local_axis(outward);

    const std::array<Vec2, ConvexPiece::capacity>& corners = other.data->piece.points;
    const auto heights = [&](int i) {
        return Doubles(corners[i].x, corners[i + 1].x) * axis.x + Doubles(corners[i].y, corners[i + 1].y) * axis.y;
    };
    const std::array pairs{heights(0), heights(2), heights(4), heights(6)};
    const double least = xsimd::reduce_min(xsimd::min(xsimd::min(pairs[0], pairs[1]), xsimd::min(pairs[2], pairs[3])));
    const auto deepest = [&](int i) { return (pairs[i] == least).mask() << 2 * i; };

    const Vec2 on_edge = (own.transform.offset - other.transform.offset) + own.transform.vector(ring[edge]);
    const double size = length(outward);
    return {(dot(on_edge, outward) - least) / size, outward / size, edge_bit / 8, static_cast<int>(edge),
            std::countr_zero(deepest(0) | deepest(1) | deepest(2) | deepest(3))};
}

/// Adds the ends of the part of the other's edge that lies in `own`. No branch depends on the shapes.
[[gnu::always_inline]] inline void add_part_within(const Body& own, const Body& other, int edge, Contacts& contacts) {
    const Vec2 from = own.from(other, other.data->piece.points[edge]);
    const Vec2 way = own.from(other, other.data->piece.points[(edge + 1) % 8]) - from;
    const std::array<Vec2, ConvexPiece::capacity>& ring = own.data->piece.points;
    Doubles starts(0.0);
    Doubles ends(1.0);
#pragma GCC unroll 4
    for (int i = 0; i < ConvexPiece::capacity; i += 2) {
        const Doubles x(ring[i].x, ring[i + 1].x);
        const Doubles y(ring[i].y, ring[i + 1].y);
        const Doubles edge_x = Doubles(ring[i + 1].x, ring[(i + 2) % 8].x) - x;
        const Doubles edge_y = Doubles(ring[i + 1].y, ring[(i + 2) % 8].y) - y;
        const Doubles room = edge_y * (x - from.x) - edge_x * (y - from.y);
        const Doubles rate = edge_y * way.x - edge_x * way.y;
        // When both ends are outside an edge, the crossing is before the start or after the end, and nothing is left.
        const Doubles crossing = room / rate;
        starts = xsimd::max(starts, xsimd::select(room < 0.0, xsimd::abs(crossing), Doubles(0.0)));
        ends = xsimd::min(ends, xsimd::select(room < rate, crossing, Doubles(1.0)));
    }
    const double start = xsimd::reduce_max(starts);
    const double end = xsimd::reduce_min(ends);
    if (!(start <= end)) return;
    contacts.push_back(own.transform(from + way * start));
    if (start < end - 1e-12) contacts.push_back(own.transform(from + way * end));
}

Relation relate_discs(const Placed& a, const Placed& b) {
    const auto disc = [](const Placed& placed) {
        const ConvexPiece& piece = placed.collider->data().piece;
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
    assert(are_single_pieces(a, b));
    if (are_discs(a, b)) return relate_discs(a, b);
    const Axes axes(a, b);
    // One test for both clear cases: it nearly always passes, and so costs no wrong guess at a branch.
    const double half_radii = axes.radii / 2;
    if (!(std::abs(axes.widest - half_radii) > half_radii + axes.doubt)) return relate(Pair(a, b));
    return axes.widest > 0 ? Relation::apart : Relation::overlapping;
}

std::optional<Penetration> penetration_quickly(const Placed& a, const Placed& b) {
    assert(are_single_pieces(a, b));
    if (are_discs(a, b)) return penetration(Pair(a, b));
    const Axes axes(a, b);
    if (axes.widest > axes.radii + axes.doubt) return std::nullopt;
    const int a_count = a.collider->data().piece.count;
    const int b_count = b.collider->data().piece.count;
    if (!(axes.widest < -axes.doubt) || std::min(a_count, b_count) < 3) return penetration(Pair(a, b));

    const std::array bodies{Body{&a.collider->data(), {a.pose, axes.turns[0]}},
                            Body{&b.collider->data(), {b.pose, axes.turns[1]}}};
    Press best{unbounded};
    unsigned edges = axes.likely_edges(a_count, b_count);
    do {
        const Press press = press_on(bodies, std::countr_zero(edges));
        if (press.depth < best.depth) best = press;
    } while ((edges &= edges - 1) != 0);

    const Body& own = bodies[best.owner];
    const Body& other = bodies[1 - best.owner];
    const Vec2 axis = other.transform.local_axis(best.outward);
    const auto slope = [&](int edge) {
        return dot({other.data->lanes.normal_x[edge], other.data->lanes.normal_y[edge]}, axis);
    };
    const int before = std::min((best.tip + 7) % 8, other.data->piece.count - 1);
    const std::array sides{best.tip, before};

    Penetration found{best.depth, best.outward * (1 - 2.0 * best.owner)};
    add_part_within(own, other, sides[slope(before) < slope(best.tip) ? 1 : 0], found.contacts);
    if (found.contacts.empty()) add_part_within(other, own, best.edge, found.contacts);
    if (found.contacts.empty()) found.contacts.push_back(gap(a, b).on_a);
    return found;
}

}  // namespace hitlab
