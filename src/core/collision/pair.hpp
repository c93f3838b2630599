#pragma once

#include <cassert>
#include <optional>

#include "core/collision/pieces.hpp"
#include "core/collision/work_budget.hpp"
#include "core/geometry/piece_group.hpp"
#include "core/math/exact.hpp"

namespace hitlab {

/// A single piece that can be queried as a shape, with no allocation.
class LonePiece {
public:
    explicit LonePiece(const ConvexPiece& only) { set_piece(data_, only); }
    [[nodiscard]] Placed at(const Pose& pose = {}) const { return {&collider_, pose}; }

private:
    ColliderData data_;
    Collider collider_{{std::shared_ptr<void>(), &data_}};  ///< owns nothing
};

/// Two shapes in the frame that a query works in. Far from the world's origin, that frame has an origin of its own,
/// so that digits are spent on the shapes and not on the way to them.
struct Pair {
    const ColliderData* a;
    const ColliderData* b;
    Transform a_transform;
    Transform b_transform;
    Vec2 origin;
    WorkBudget budget{4e6 + 16 * (a->run_count + b->run_count)};

    Pair(const Placed& first, const Placed& second)
        : a(&first.collider->data()), b(&second.collider->data()), a_transform(first.pose), b_transform(second.pose) {
        assert(first.pose.scale > 0 && second.pose.scale > 0);
        const auto shared = [](double x, double y) {
            const double nearer = x > 0 ? std::min(x, y) : std::max(x, y);
            return x * y > 0 && std::abs(nearer) > 8192 ? nearer : 0;
        };
        origin = {shared(a_transform.offset.x, b_transform.offset.x),
                  shared(a_transform.offset.y, b_transform.offset.y)};
        a_transform.offset -= origin;
        b_transform.offset -= origin;
    }

    [[nodiscard]] bool empty() const { return a->form == Form::empty || b->form == Form::empty; }
    [[nodiscard]] bool single() const { return a->form == Form::piece && b->form == Form::piece; }
    [[nodiscard]] ConvexPiece a_piece() const { return transformed(a->piece, a_transform); }
    [[nodiscard]] ConvexPiece b_piece() const { return transformed(b->piece, b_transform); }
    [[nodiscard]] PieceGroup a_group() const { return {*a, a_transform, b->has_thin}; }
    [[nodiscard]] PieceGroup b_group() const { return {*b, b_transform, a->has_thin}; }

    /// No coordinate of either shape is larger in this frame, so rounding is in proportion to it.
    [[nodiscard]] double magnitude() const {
        const auto far = [](const ColliderData& data, const Transform& transform) {
            return taxi_length(transform.offset) + data.reach * transform.scale;
        };
        return far(*a, a_transform) + far(*b, b_transform);
    }

    [[nodiscard]] Pair with_b_moved(Vec2 by) const {
        Pair moved = *this;
        moved.b_transform.offset += by;
        return moved;
    }
};

/// Of two groups, a search halves the one that has more of it.
inline double girth(const PieceGroup& group) { return group.box().size().x + group.box().size().y; }

/// Branch and bound over the pairs of pieces of two shapes, lowest rank first.
template <class Rank, class Visit>
struct PairSearch {
    const WorkBudget& budget;
    const double& limit;
    const Rank& rank;
    const Visit& visit;

    void below(const PieceGroup& a, const PieceGroup& b, double own_rank) const {
        if (a.single() && b.single()) return visit(a.piece(), b.piece(), own_rank);
        const bool halve_a = b.single() || (!a.single() && girth(a) >= girth(b));
        const std::array<PieceGroup, 2> halves = (halve_a ? a : b).halves();
        const auto a_of = [&](int half) -> const PieceGroup& { return halve_a ? halves[half] : a; };
        const auto b_of = [&](int half) -> const PieceGroup& { return halve_a ? b : halves[half]; };
        const std::array ranks{rank(a_of(0), b_of(0), own_rank), rank(a_of(1), b_of(1), own_rank)};
        budget.spend(2);
        const int first = ranks[1] < ranks[0] ? 1 : 0;
        for (const int half : {first, 1 - first}) {
            if (ranks[half] < limit) below(a_of(half), b_of(half), ranks[half]);
            if (budget.spent()) return;
        }
    }
};

/// `rank(a, b, rank of their parents)` is asked of every pair of groups on the way; those that do not rank below
/// `limit` are dropped. `visit(a, b, rank)` gets the pairs of single pieces, and may lower the limit: to `-unbounded`
/// once it has an answer that no other pair could change.
template <class Rank, class Visit>
void search(const Pair& pair, const PieceGroup& a, const PieceGroup& b, const double& limit, const Rank& rank,
            const Visit& visit) {
    const double own_rank = rank(a, b, 0.0);
    if (own_rank < limit) PairSearch<Rank, Visit>{pair.budget, limit, rank, visit}.below(a, b, own_rank);
    if (pair.budget.spent() && limit > -unbounded) note_uncertain();
}

/// The same over all of both shapes.
template <class Rank, class Visit>
void search(const Pair& pair, const double& limit, const Rank& rank, const Visit& visit) {
    if (!pair.empty()) search(pair, pair.a_group(), pair.b_group(), limit, rank, visit);
}

/// A relation, and unless they are apart, a piece of each shape that shows it.
struct Witness {
    Relation relation = Relation::apart;
    ConvexPiece a;
    ConvexPiece b;
};

// The general paths. Points go in and come out in the world, and pieces in the pair's frame.
// Those with a tracer exist for the two of tracer.hpp.

template <class Tracer>
Witness find_witness(const Pair& pair, Tracer& trace);
Witness find_witness(const Pair& pair);

Gap gap(const Pair& pair);

/// Whether the gap is no wider than a distance, which is much quicker to find out than how wide it is.
bool within_reach(const Pair& pair, double distance);

/// How hard to look for the way out of shapes that are not convex.
enum class DepthSearch : std::uint8_t {
    local,     ///< the best of a few directions, which is quick
    shortest,  ///< the shortest move of all
};

std::optional<Penetration> penetration(const Pair& pair, DepthSearch extent = DepthSearch::local);

/// The same, by a fast path where there is one.
std::optional<Penetration> penetration(const Placed& a, const Placed& b, DepthSearch extent);

Relation relate(const Pair& pair);

template <class Tracer>
std::optional<Impact> sweep(const Pair& pair, Motion a_motion, Motion b_motion, Touching touching, Tracer& trace);

/// The part of `sweep` for b alone moving straight, from where it does not overlap a. Touching is a miss.
std::optional<Impact> slide(const Pair& pair, Vec2 velocity);

/// The part of `sweep` for shapes that start apart or touching, and of which one spins.
template <class Tracer>
std::optional<Impact> sweep_spinning(const Pair& pair, Motion a_motion, Motion b_motion, Touching touching,
                                     Tracer& trace);

}  // namespace hitlab
