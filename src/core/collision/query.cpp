#include "hitlab/query.hpp"

#include <algorithm>
#include <cassert>

#include "core/collision/masks.hpp"
#include "core/collision/pair.hpp"
#include "core/collision/quick.hpp"
#include "core/collision/tracer.hpp"

namespace hitlab {
namespace {

std::optional<Impact> find_ray_impact(Vec2 from, Vec2 to, const Placed& target, Touching touching) {
    const Vec2 way = to - from;
    const LonePiece point(point_piece({}));
    NoTrace trace;
    std::optional<Impact> impact = sweep(Pair(target, point.at({from})), {}, {way}, touching, trace);
    if (touching == Touching::hit) {
        // The way is rounded, and may just miss a corner that the ray ends on. The segment between the ends is exact.
        const LonePiece ray(segment_piece(from, to));
        const Pair pair(target, ray.at());
        const Witness witness = find_witness(pair);
        if (witness.relation == Relation::apart) return std::nullopt;
        if (!impact) {
            const double along = dot(gap(witness.a, witness.b).on_b - from, way);
            const Vec2 side = shortest_move(witness.a, witness.b).normal;
            impact = {
                along > 0 ? std::min(along / length_squared(way), 1.0) : 0, {}, dot(side, way) > 0 ? -side : side};
        }
    }
    if (impact) impact->point = lerp(from, to, impact->time);
    return impact;
}

}  // namespace

Relation relate(const Placed& a, const Placed& b) {
    if (are_single_pieces(a, b)) return relate_quickly(a, b);
    if (are_plain_sprites(a, b)) {
        if (const std::optional<Relation> relation = relate_masks(a, b)) return *relation;
    }
    return relate(Pair(a, b));
}

Gap gap(const Placed& a, const Placed& b) {
    const CertaintyScope scope;
    Gap found = gap(Pair(a, b));
    found.certain = scope.certain();
    return found;
}

std::optional<Penetration> penetration(const Placed& a, const Placed& b, DepthSearch extent) {
    if (are_single_pieces(a, b)) return penetration_quickly(a, b);
    if (are_plain_sprites(a, b) && relate(a, b) != Relation::overlapping) return std::nullopt;
    return with_certainty([&] { return penetration(Pair(a, b), extent); });
}

std::optional<Penetration> penetration(const Placed& a, const Placed& b) {
    return penetration(a, b, DepthSearch::shortest);
}

std::optional<Impact> sweep(const Placed& a, Motion a_motion, const Placed& b, Motion b_motion, Touching touching) {
    NoTrace trace;
    const std::optional<Impact> impact =
        with_certainty([&] { return sweep(Pair(a, b), a_motion, b_motion, touching, trace); });
    assert(!impact || (impact->time >= 0 && impact->time <= 1));
    return impact;
}

std::optional<Impact> cast_ray(Vec2 from, Vec2 to, const Placed& target, Touching touching) {
    return with_certainty([&] { return find_ray_impact(from, to, target, touching); });
}

}  // namespace hitlab
