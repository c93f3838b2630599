// How to part two shapes. Convex ones have a formula. For the others, b is walked out along several directions at
// once, one overlapping pair of pieces at a time, and the direction that frees it first is then improved.
// That is the local answer. The search of way_out.hpp then looks for a shorter one.
#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/collision/way_out.hpp"

namespace hitlab {
namespace {

/// A walk of b along one direction.
struct Escape {
    Vec2 way;
    double depth = 0;  ///< it overlaps up to here
    Vec2 wall;         ///< the normal of the side that it last came out of
    Vec2 contact;      ///< on that side of a
};

class Walker {
public:
    Walker(const Pair& pair, const Witness& start) : pair_(pair), start_(start), hair_(1e-7 + doubt(pair)) {}

    /// The first of the ways to come free, unless that takes a move beyond the limit, or too much work.
    template <std::size_t Count>
    std::optional<Escape> first_free(const std::array<Vec2, Count>& ways, double limit) {
        std::array<Escape, Count> walks;
        for (std::size_t i = 0; i < Count; ++i) walks[i] = leave({ways[i], 0, ways[i]}, start_, 0);
        for (; steps_left_ > 0; --steps_left_) {
            Escape& walk = *std::min_element(walks.begin(), walks.end(),
                                             [](const Escape& a, const Escape& b) { return a.depth < b.depth; });
            if (walk.depth > limit) break;
            const double probe = walk.depth + hair_;
            const Witness witness = find_witness(pair_.with_b_moved(walk.way * probe));
            if (pair_.budget.spent()) break;
            if (witness.relation != Relation::overlapping) return walk;
            walk = leave(walk, witness, probe);
        }
        return std::nullopt;
    }

    /// The shortest move ends square on a wall, or in a corner. So b slides along the wall, towards where it began.
    Escape improve(Escape best) {
        for (int round = 0; round < 4 && dot(best.way, best.wall) < 1 - 1e-12; ++round) {
            const Vec2 from = best.way * best.depth + best.wall * hair_;
            const Vec2 foot = best.wall * dot(from, best.wall);
            const std::optional<Impact> corner = slide(pair_.with_b_moved(from), foot - from);
            if (corner && corner->time < 1e-3) break;
            const Vec2 way = corner ? normalized(lerp(from, foot, corner->time), best.way) : best.wall;
            const std::optional<Escape> next = first_free(std::array{way}, best.depth);
            if (!next || next->depth >= best.depth) break;
            best = *next;
        }
        return best;
    }

private:
    /// On to where two pieces part, which met with b moved by `moved`.
    static Escape leave(const Escape& walk, const Witness& witness, double moved) {
        const std::optional<ToiInterval> through = toi_interval(witness.a, witness.b, walk.way);
        if (!through) return {walk.way, moved, walk.wall, walk.contact};
        const ConvexPiece parted = translated(witness.b, walk.way * through->exit);
        return {walk.way, moved + std::max(through->exit, 0.0), through->exit_normal, gap(witness.a, parted).on_a};
    }

    const Pair& pair_;
    const Witness& start_;
    double hair_;
    int steps_left_ = 4000;
};

/// For shapes that are too tangled to walk through: b comes back from beside a's bounds until they touch.
Escape return_from_outside(const Pair& pair) {
    const Aabb a = tight_bounds(*pair.a, pair.a_transform);
    const Aabb b = tight_bounds(*pair.b, pair.b_transform);
    Escape best = std::min({Escape{{1, 0}, a.max.x - b.min.x}, Escape{{-1, 0}, b.max.x - a.min.x},
                            Escape{{0, 1}, a.max.y - b.min.y}, Escape{{0, -1}, b.max.y - a.min.y}},
                           [](const Escape& x, const Escape& y) { return x.depth < y.depth; });
    const Vec2 out = best.way * (best.depth + 1);
    if (const std::optional<Impact> impact = slide(pair.with_b_moved(out), -out)) {
        best.depth = (best.depth + 1) * (1 - impact->time);
        best.contact = impact->point - pair.origin;
    }
    return best;
}

Escape find_escape(const Pair& pair, const Witness& witness, DepthSearch extent) {
    std::array<Vec2, 9> ways{shortest_move(witness.a, witness.b).normal};
    for (std::size_t i = 1; i < ways.size(); ++i) ways[i] = direction(45.0 * static_cast<double>(i));
    Walker walker(pair, witness);
    const std::optional<Escape> first = walker.first_free(ways, unbounded);
    const Escape local = first ? walker.improve(*first) : return_from_outside(pair);
    if (extent == DepthSearch::local) {
        if (!first) note_uncertain();
        return local;
    }
    const std::optional<WayOut> shorter = shorter_way_out(pair, local.depth);
    if (!shorter) return local;
    return {normalized(shorter->move, ways[0]), length(shorter->move), {}, shorter->contact};
}

/// The first of the points that lies in both shapes, or else one that two of their pieces share.
Vec2 common_point(const Pair& pair, std::initializer_list<Vec2> candidates) {
    for (const Vec2 point : candidates) {
        const ConvexPiece spot = point_piece(point, 1e-7);
        const auto holds = [&](const PieceGroup& shape) {
            return any_piece(shape, grown({point, point}, spot.radius),
                             [&](const ConvexPiece& piece) { return relate(piece, spot) != Relation::apart; });
        };
        if (holds(pair.a_group()) && holds(pair.b_group())) return point;
    }
    return gap(pair).on_a - pair.origin;
}

}  // namespace

std::optional<Penetration> penetration(const Pair& pair, DepthSearch extent) {
    if (pair.single()) {
        const ConvexPiece a = pair.a_piece();
        const ConvexPiece b = pair.b_piece();
        if (relate(a, b) != Relation::overlapping) return std::nullopt;
        const Penetration move = shortest_move(a, b);
        Penetration found{std::max(move.depth, 0.0), move.normal};
        for (const Vec2 point : contacts(a, b, move.normal)) found.contacts.push_back(point + pair.origin);
        return found;
    }
    Penetration found;
    Vec2 contact;
    if (pair.a->convex && pair.b->convex) {
        if (relate(pair) != Relation::overlapping) return std::nullopt;
        found = shortest_move(pair);
        found.depth = std::max(found.depth, 0.0);
        const Vec2 half = found.normal * (found.depth / 2);
        const Vec2 a_tip = support_point(*pair.a, pair.a_transform, found.normal);
        const Vec2 b_tip = support_point(*pair.b, pair.b_transform, -found.normal);
        contact = common_point(pair, {b_tip + half, a_tip - half, b_tip, a_tip});
    } else {
        const Witness witness = find_witness(pair);
        if (witness.relation != Relation::overlapping) return std::nullopt;
        const Escape escape = find_escape(pair, witness, extent);
        found = {escape.depth, escape.way};
        const Vec2 move = escape.way * escape.depth;
        contact = common_point(pair, {escape.contact - move / 2, escape.contact, escape.contact - move});
    }
    found.contacts.push_back(contact + pair.origin);
    return found;
}

}  // namespace hitlab
