// The relation of any two shapes, and the gap between them.
#include <algorithm>

#include "core/collision/ellipses.hpp"
#include "core/collision/patches.hpp"
#include "core/collision/seams.hpp"
#include "core/collision/tracer.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

void record_pieces(const ConvexPiece& a, const ConvexPiece& b, Relation relation, Vec2 origin, Recorder& trace) {
    if (a.count == 1 && b.count == 1) {
        return trace([&] {
            return CirclesCompared{{a.points[0] + origin, a.radius}, {b.points[0] + origin, b.radius}, relation};
        });
    }
    const ConvexPiece& point = a.count == 1 ? a : b;
    const ConvexPiece& ring = a.count == 1 ? b : a;
    for (int i = 0; point.count == 1 && point.thin() && ring.count > 2 && i < ring.count; ++i) {
        const Vec2 from = ring.points[i];
        const Vec2 to = ring.points[ring.next(i)];
        const int side = orientation(from, to, point.points[0]);
        trace([&] { return SideTested{point.points[0] + origin, from + origin, to + origin, side}; });
        if (side < 0) break;
    }
    trace([&] {
        return PiecesCompared{outline_of(a, origin), outline_of(b, origin), relation, shifted(gap(a, b), origin)};
    });
}

double box_distance(const Aabb& a, const Aabb& b) {
    const Vec2 overlap = intersection(a, b).size();
    return length({std::min(overlap.x, 0.0), std::min(overlap.y, 0.0)});
}

/// No two of their pieces are nearer. It is made no tighter than it takes to reach the limit.
double least_gap(const PieceGroup& a, const PieceGroup& b, double limit) {
    const double between_boxes = box_distance(a.box(), b.box());
    if (between_boxes >= limit || (a.boxy() && b.boxy()) || (a.single() && b.single())) return between_boxes;
    return std::max(between_boxes, -shortest_move(a.piece(), b.piece()).depth);
}

}  // namespace

template <class Tracer>
Witness find_witness(const Pair& pair, Tracer& trace) {
    Witness found;
    SeamFinder seams(pair);
    double limit = unbounded;
    const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
        if (pair.single()) return 0.0;
        const bool singles = a.single() && b.single();
        const bool near = meet(a.box(), b.box()) &&
                          (singles || (a.boxy() && b.boxy()) || relate(a.piece(), b.piece()) != Relation::apart);
        if (!singles || !near) {
            trace([&] {
                return GroupsCompared{corners_of(a.piece(), pair.origin), corners_of(b.piece(), pair.origin), near};
            });
        }
        // Any order gives the same relation. This one tends to come on an overlap soon.
        return !near ? unbounded : singles ? 0.0 : length_squared(a.box().center() - b.box().center());
    };
    search(pair, limit, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
        Relation relation = relate(a, b);
        if constexpr (Tracer::on) record_pieces(a, b, relation, pair.origin, trace);
        if (relation == Relation::touching) {
            if (const std::optional<Vec2> point = seams.find(a, b)) {
                trace([&] { return SeamFound{*point + pair.origin}; });
                relation = Relation::overlapping;
            }
        }
        if (relation > found.relation) found = {relation, a, b};
        if (relation == Relation::overlapping) limit = -unbounded;
    });
    return found;
}

template Witness find_witness(const Pair&, NoTrace&);
template Witness find_witness(const Pair&, Recorder&);

Witness find_witness(const Pair& pair) {
    NoTrace trace;
    return find_witness(pair, trace);
}

Relation relate(const Pair& pair) {
    if (pair.single()) return relate(pair.a_piece(), pair.b_piece());
    const std::optional<Relation> quick = has_patches(pair) ? relate_patches(pair) : relate_ellipses(pair);
    return quick ? *quick : find_witness(pair).relation;
}

Gap gap(const Pair& pair) {
    if (const Witness witness = find_witness(pair); witness.relation != Relation::apart) {
        const Vec2 point = gap(witness.a, witness.b).on_a + pair.origin;
        return {0, point, point};
    }
    Gap best{unbounded, pair.a_transform.offset, pair.b_transform.offset};
    double limit = unbounded;
    const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
        // Of groups whose covers meet, those with the nearer centres go first.
        const double least = least_gap(a, b, limit);
        return least > 0 ? least : -1e-3 / (1 + length_squared(a.box().center() - b.box().center()));
    };
    search(pair, limit, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
        const Gap found = gap(a, b);
        if (found.distance < best.distance) best = found;
        // Along parallel sides, countless pairs are as near as the best but for rounding.
        limit = best.distance - 10 * weld_width;
    });
    // They are apart, even if by less than rounding can show.
    best.distance = std::max(best.distance, std::numeric_limits<double>::min());
    return shifted(best, pair.origin);
}

bool within_reach(const Pair& pair, double distance) {
    double limit = distance;
    const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
        return least_gap(a, b, limit);
    };
    search(pair, limit, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
        if (gap(a, b).distance <= distance) limit = -unbounded;
    });
    return limit < 0;
}

}  // namespace hitlab
