#include "core/collision/pieces.hpp"

#include <algorithm>
#include <cassert>

#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// The squares of shorter lengths lose their digits.
constexpr double shortest_edge = 1e-140;

/// -1 when all of `other` lies outside one edge of `piece`, 0 when it only reaches one, else 1.
/// A segment has an edge each way.
int reach_past_edges(const ConvexPiece& piece, const ConvexPiece& other) {
    int least = 1;
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        int most = -1;
        for (int j = 0; j < other.count && most < 1; ++j) {
            most = std::max(most, orientation(piece.points[i], piece.points[piece.next(i)], other.points[j]));
        }
        if (most < 0) return -1;
        least = std::min(least, most);
    }
    return least;
}

bool in_one_line(const ConvexPiece& a, const ConvexPiece& b) {
    if (a.count > 2 || b.count > 2) return false;
    if (a.count < b.count) return in_one_line(b, a);
    const auto on_line = [&](Vec2 point) { return orientation(a.points[0], a.points[a.count - 1], point) == 0; };
    return on_line(b.points[0]) && on_line(b.points[b.count - 1]);
}

Relation relate_in_one_line(const ConvexPiece& a, const ConvexPiece& b) {
    const auto [a_low, a_high] = std::minmax(a.points[0], a.points[a.count - 1], precedes);
    const auto [b_low, b_high] = std::minmax(b.points[0], b.points[b.count - 1], precedes);
    if (precedes(a_high, b_low) || precedes(b_high, a_low)) return Relation::apart;
    const bool at_an_end = a.count + b.count > 2 && (a_high == b_low || b_high == a_low);
    return at_an_end ? Relation::touching : Relation::overlapping;
}

Relation relation_of(int sign) {
    return sign < 0 ? Relation::apart : sign == 0 ? Relation::touching : Relation::overlapping;
}

Relation relate_cores(const ConvexPiece& a, const ConvexPiece& b) {
    if (in_one_line(a, b)) return relate_in_one_line(a, b);
    const int first = reach_past_edges(a, b);
    return relation_of(first < 0 ? first : std::min(first, reach_past_edges(b, a)));
}

/// A segment counts once here, and a point as an edge of no length.
int edge_count(const ConvexPiece& piece) { return piece.count == 2 ? 1 : piece.count; }

/// The least sign of the distance from a corner of `other` to an edge of `piece`, less both radii.
int compare_corners(const ConvexPiece& piece, const ConvexPiece& other, Vec2 move) {
    int least = 1;
    for (int i = 0; i < edge_count(piece) && least >= 0; ++i) {
        for (const Vec2 corner : other.core()) {
            least = std::min(least, compare_segment_distance(corner, piece.points[i], piece.points[piece.next(i)],
                                                             {piece.radius, other.radius}, move));
        }
    }
    return least;
}

/// The nearest points of two rims that do not cross.
struct Nearest {
    double distance_squared = unbounded;
    Vec2 on_a;
    Vec2 on_b;
    Vec2 way;  ///< from a to b, of any length. Taken from the edge where there is one, it keeps its digits up close.

    void try_corners(const ConvexPiece& piece, const ConvexPiece& other, bool piece_is_a) {
        for (int i = 0; i < edge_count(piece); ++i) {
            const Vec2 from = piece.points[i];
            const Vec2 edge = piece.edge(i);
            const double size = length_squared(edge);
            for (const Vec2 corner : other.core()) {
                const double along = dot(corner - from, edge);
                const bool beside = along > 0 && along < size;
                const Vec2 foot = beside       ? from + edge * (along / size)
                                  : along <= 0 ? from
                                               : piece.points[piece.next(i)];
                const double found = length_squared(corner - foot);
                if (!(found < distance_squared)) continue;
                const Vec2 out = !beside ? corner - foot : perpendicular(cross(edge, corner - from) > 0 ? edge : -edge);
                *this = piece_is_a ? Nearest{found, foot, corner, out} : Nearest{found, corner, foot, -out};
            }
        }
    }
};

Nearest nearest_rims(const ConvexPiece& a, const ConvexPiece& b) {
    Nearest nearest;
    if (a.count > 1 || b.count == 1) nearest.try_corners(a, b, true);
    if (b.count > 1) nearest.try_corners(b, a, false);
    return nearest;
}

/// A segment, cut down to what lies behind one line after another.
class Cutting {
public:
    Cutting(Vec2 from, Vec2 to) : from_(from), way_(to - from) {}

    void keep_behind(Vec2 point, Vec2 outward) {
        const double room = dot(point - from_, outward);
        const double rate = dot(way_, outward);
        if (room >= 0 && room >= rate) return;
        if (room >= 0) {
            end_ = std::min(end_, room / rate);
        } else {
            start_ = room >= rate ? std::max(start_, room / rate) : unbounded;
        }
    }

    [[nodiscard]] Contacts ends() const {
        Contacts found;
        if (start_ <= end_) found.push_back(from_ + way_ * start_);
        if (start_ < end_ - 1e-12) found.push_back(from_ + way_ * end_);
        return found;
    }

private:
    Vec2 from_;
    Vec2 way_;
    double start_ = 0;
    double end_ = 1;
};

/// Of cores that meet.
Vec2 common_point(const ConvexPiece& a, const ConvexPiece& b) {
    for (const auto& [piece, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const Vec2 corner : other->core()) {
            if (relate_cores(*piece, point_piece(corner)) != Relation::apart) return corner;
        }
    }
    for (int i = 0; i < edge_count(a); ++i) {
        const ConvexPiece edge = segment_piece(a.points[i], a.points[a.next(i)]);
        for (int j = 0; j < edge_count(b); ++j) {
            if (relate_cores(edge, segment_piece(b.points[j], b.points[b.next(j)])) == Relation::apart) continue;
            // Of edges that are nearly flush, plain doubles would put the crossing anywhere on their line.
            const auto height = [&](Vec2 point) {
                return std::abs(accurate_cross(b.points[j], b.points[b.next(j)], b.points[j], point));
            };
            const double before = height(a.points[i]);
            const double whole = before + height(a.points[a.next(i)]);
            if (whole > 0) return a.points[i] + a.edge(i) * (before / whole);
        }
    }
    return nearest_rims(a, b).on_a;
}

Vec2 outward_normal(const ConvexPiece& piece, int edge) { return normalized(perpendicular(-piece.edge(edge))); }

/// Keeps the edge of `piece` that `other` reaches least far past.
void try_edges(const ConvexPiece& piece, const ConvexPiece& other, double sign, Penetration& best) {
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        const Vec2 edge = piece.edge(i);
        double deepest = -unbounded;
        for (const Vec2 corner : other.core()) deepest = std::max(deepest, cross(edge, corner - piece.points[i]));
        const double size = length(edge);
        if (size > shortest_edge && deepest / size < best.depth)
            best = {deepest / size, perpendicular(edge) * -sign / size};
    }
}

/// The edge that faces most squarely along a unit axis, and the cosine between them.
std::pair<int, double> facing_edge(const ConvexPiece& piece, Vec2 axis) {
    std::pair<int, double> best{0, -1};
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        const double cosine = dot(outward_normal(piece, i), axis);
        if (cosine > best.second) best = {i, cosine};
    }
    return best;
}

Contacts part_within(const ConvexPiece& ring, Vec2 from, Vec2 to) {
    Cutting side(from, to);
    for (int i = 0; i < ring.count; ++i) side.keep_behind(ring.points[i], perpendicular(-ring.edge(i)));
    return side.ends();
}

/// The part of the other piece's facing side that has sunk into `piece` through one of its edges.
Contacts sunk_side(const ConvexPiece& piece, int edge, const ConvexPiece& other, int other_edge, Vec2 normal) {
    const Vec2 from = other.points[other_edge] - normal * other.radius;
    const Vec2 to = other.points[other.next(other_edge)] - normal * other.radius;
    if (piece.count > 2) return part_within(piece, from, to);
    Cutting side(from, to);
    side.keep_behind(piece.points[edge], -piece.edge(edge));
    side.keep_behind(piece.points[piece.next(edge)], piece.edge(edge));
    side.keep_behind(piece.points[edge] + normal * piece.radius, normal);
    side.keep_behind(piece.points[edge] - normal * piece.radius, -normal);
    return side.ends();
}

}  // namespace

Relation relate(const ConvexPiece& a, const ConvexPiece& b) {
    assert(a.count > 0 && b.count > 0 && a.radius >= 0 && b.radius >= 0);
    if (a.radius == 0 && b.radius == 0) return relate_cores(a, b);
    if (a.count + b.count > 2 && relate_cores(a, b) != Relation::apart) return Relation::overlapping;
    return relate_rims(a, b, {});
}

Relation relate_rims(const ConvexPiece& a, const ConvexPiece& b, Vec2 move) {
    if (a.count + b.count == 2) {
        return relation_of(-compare_distance(a.points[0], b.points[0], {a.radius, b.radius}, move));
    }
    const int first = a.count > 1 ? compare_corners(a, b, move) : 1;
    return relation_of(-(first < 0 || b.count == 1 ? first : std::min(first, compare_corners(b, a, -move))));
}

Gap gap(const ConvexPiece& a, const ConvexPiece& b) {
    if (relate_cores(a, b) != Relation::apart) {
        const Vec2 point = common_point(a, b);
        return {0, point, point};
    }
    const Nearest cores = nearest_rims(a, b);
    const double distance = std::sqrt(cores.distance_squared);
    const Vec2 way = normalized(cores.way);
    if (distance > a.radius + b.radius) {
        return {distance - (a.radius + b.radius), cores.on_a + way * a.radius, cores.on_b - way * b.radius};
    }
    const double middle = (std::max(distance - b.radius, -a.radius) + std::min(a.radius, distance + b.radius)) / 2;
    return {0, cores.on_a + way * middle, cores.on_a + way * middle};
}

Penetration shortest_move(const ConvexPiece& a, const ConvexPiece& b) {
    const double radii = a.radius + b.radius;
    if (relate_cores(a, b) == Relation::apart) {
        const Nearest cores = nearest_rims(a, b);
        return {radii - std::sqrt(cores.distance_squared), normalized(cores.way)};
    }
    Penetration best{unbounded, {1, 0}};
    try_edges(a, b, 1, best);
    try_edges(b, a, -1, best);
    return {(best.depth < unbounded ? std::max(best.depth, 0.0) : 0) + radii, best.normal};
}

Contacts contacts(const ConvexPiece& a, const ConvexPiece& b, Vec2 normal) {
    const auto [a_edge, a_cosine] = facing_edge(a, normal);
    const auto [b_edge, b_cosine] = facing_edge(b, -normal);
    Contacts found;
    if (a.count > 1 && b.count > 1 && std::max(a_cosine, b_cosine) > 1 - 1e-12) {
        found =
            a_cosine >= b_cosine ? sunk_side(a, a_edge, b, b_edge, normal) : sunk_side(b, b_edge, a, a_edge, -normal);
    }
    if (found.empty()) found.push_back(gap(a, b).on_a);
    return found;
}

}  // namespace hitlab
