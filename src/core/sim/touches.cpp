#include "core/sim/touches.hpp"

#include <algorithm>
#include <utility>

#include "core/collision/ellipses.hpp"
#include "core/collision/patches.hpp"

namespace hitlab {
namespace {

/// Of one pair. One that is left out cannot be passed through, since `first_approach` still finds it.
constexpr std::size_t most_touches = 128;

double rank_by_gap(const PieceGroup& a, const PieceGroup& b, double limit) {
    if (!meet(grown(a.box(), std::max(limit, 0.0)), b.box())) return unbounded;
    if (a.single() && b.single()) return -unbounded;
    // Covers that overlap say nothing of how deep their pieces do.
    const double gap = -shortest_move(a.piece(), b.piece()).depth;
    return gap > 0 ? gap : gap - 1e9;
}

/// The pieces of a pair that are within a margin. For shapes that are convex, the nearest speaks for all.
template <class Visit>
void each_near(const Pair& pair, double margin, bool only_nearest, const Visit& visit) {
    double limit = margin;
    const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
        return rank_by_gap(a, b, limit);
    };
    const auto visit_near = [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
        const Penetration found = shortest_move(a, b);
        if (-found.depth >= limit) return;
        if (only_nearest && found.depth < 0) limit = -found.depth;
        if (!visit(a, b, found)) limit = -unbounded;
    };
    NearPatches near;
    if (only_nearest || !has_patches(pair) || !find_near_patches(pair, limit, rank_by_gap, near))
        return search(pair, limit, rank, visit_near);
    for (std::size_t i = 0; i < near.count && limit > -unbounded; ++i) {
        const auto [a, b] = groups_at(pair, near.places[i]);
        search(pair, a, b, limit, rank, visit_near);
    }
}

bool deeper_than(const Pair& pair, double depth) {
    if (!pair.single() && relate(pair) != Relation::overlapping) return false;
    bool found = false;
    each_near(pair, -depth, false, [&](const ConvexPiece&, const ConvexPiece&, const Penetration&) {
        found = true;
        return false;
    });
    return found;
}

/// Whether an ellipse and another convex shape are sure to stay apart while b moves straight, as most of a pile's do.
bool ellipses_stay_apart(const Pair& pair, Vec2 move) {
    // For a point or a line a near miss counts too.
    if (pair.a->has_thin || pair.b->has_thin) return false;
    double time = 0;
    for (int step = 0; step < 3; ++step) {
        const std::optional<Clearance> now =
            clearance_of_ellipses(pair.with_b_moved(move * time), length(move) * (1 - time));
        if (!now) break;
        const double closing = -dot(move, now->normal);
        if (closing * (1 - time) < now->gap) return true;
        time += 0.99 * now->gap / closing;
    }
    return false;
}

/// Nothing for single pieces, whose own contact is that.
std::optional<Penetration> way_out_of(const Pair& pair, double shallow) {
    if (pair.single()) return std::nullopt;
    const bool convex = pair.a->convex && pair.b->convex;
    return deeper_than(pair, convex ? touch_depth : shallow) ? penetration(pair) : std::nullopt;
}

}  // namespace

SolidPair::SolidPair(const Run& run, const Extensions& extensions, BodyId own, BodyId other)
    : run_(run),
      test_(run, pair_of(key_of(own, other)), extensions),
      both_respond_(run.group(own).responds() && run.group(other).responds()) {}

/// Visits each pair of proxy shapes with their motions, and whether its a is of the other body.
template <class Visit>
void SolidPair::each_proxy(const MovingBody& own, const MovingBody& other, const Visit& visit) const {
    for (const PairTest::BodyTest test : test_.tests()) {
        const bool swapped = test.swapped != (own.id > other.id);
        const MovingBody& a = swapped ? other : own;
        const MovingBody& b = swapped ? own : other;
        Detection detection = test_.detection(test);
        const Proxy::Kind kind = method_of(test.mode).proxy.kind;
        // Sampled pixels jump as a body moves, so nothing could rest on them.
        if (kind == Proxy::Kind::pixels) detection.mode = Mode::exact;
        const auto subject_of = [&](const MovingBody& body) {
            Subject subject = run_.subject(body.id);
            subject.body.pose.position = body.position;
            subject.body.pose.angle = body.angle;
            return subject;
        };
        each_proxy_pair(subject_of(a), subject_of(b), detection, [&](const Pair& pair) {
            const auto motion_of = [&](const MovingBody& body, const ColliderData& data) {
                const bool round = data.form == Form::piece && data.piece.count == 1 && data.piece.points[0] == Vec2{};
                return RigidMotion{body.position - pair.origin, body.rate,
                                   round || kind == Proxy::Kind::box ? 0 : body.spin};
            };
            visit(pair, motion_of(a, *pair.a), motion_of(b, *pair.b), swapped);
        });
    }
}

void SolidPair::find_touches(const MovingBody& own, const MovingBody& other, double margin, double shallow,
                             std::vector<Touch>& touches) const {
    each_proxy(
        own, other, [&](const Pair& pair, const RigidMotion& a_motion, const RigidMotion& b_motion, bool swapped) {
            const auto add = [&](const ConvexPiece& a, const ConvexPiece& b, const Penetration& found) -> Touch& {
                Touch touch{
                    other.id, swapped ? -found.normal : found.normal, -found.depth, {a, a_motion}, {b, b_motion}};
                if (swapped) std::swap(touch.own_piece, touch.other_piece);
                return touches.emplace_back(touch);
            };
            const bool spins = a_motion.spin != 0 || b_motion.spin != 0;
            if (const std::optional<Clearance> apart = spins ? std::nullopt : clearance_of_ellipses(pair, margin)) {
                if (apart->gap < margin) add(apart->a, apart->b, {-apart->gap, apart->normal});
                return;
            }
            const std::optional<Penetration> out = way_out_of(pair, shallow);
            if (out) {
                const Vec2 point = out->contacts.front() - pair.origin;
                add(point_piece(point), point_piece(point - out->normal * out->depth), *out).whole = true;
                if (both_respond_ || !run_.scene().sweep) return;
            }
            const std::optional<Vec2> way_out = out ? std::optional{out->normal} : std::nullopt;
            const bool only_nearest = pair.a->convex && pair.b->convex && !out && !spins;
            const std::size_t first = touches.size();
            each_near(pair, margin, only_nearest,
                      [&](const ConvexPiece& a, const ConvexPiece& b, const Penetration& found) {
                          if (only_nearest && found.depth < 0) touches.resize(first);
                          if (!bars_way_out(found.normal, way_out)) add(a, b, found).inner = out.has_value();
                          return touches.size() - first < most_touches;
                      });
        });
}

bool SolidPair::overlaps(const MovingBody& own, const MovingBody& other) const {
    bool found = false;
    each_proxy(own, other, [&](const Pair& pair, const RigidMotion&, const RigidMotion&, bool) {
        found = found || deeper_than(pair, touch_depth);
    });
    return found;
}

std::optional<double> SolidPair::first_approach(const MovingBody& own, const MovingBody& other, double span,
                                                double skin) const {
    std::optional<double> first;
    each_proxy(own, other,
               [&](const Pair& pair, const RigidMotion& a_motion, const RigidMotion& b_motion, bool swapped) {
                   const bool spins = a_motion.spin != 0 || b_motion.spin != 0;
                   const Vec2 move = (b_motion.rate - a_motion.rate) * span;
                   if (!spins && (has_patches(pair) ? patches_stay_apart(pair, move, 10 * touch_depth)
                                                    : ellipses_stay_apart(pair, move)))
                       return;
                   Approach approach{a_motion,
                                     b_motion,
                                     span,
                                     skin,
                                     run_.group(swapped ? other.id : own.id).responds(),
                                     run_.group(swapped ? own.id : other.id).responds()};
                   if (both_respond_) {
                       if (deeper_than(pair, touch_depth)) return;
                   } else if (const std::optional<Penetration> out = way_out_of(pair, touch_depth)) {
                       approach.way_out = out->normal;
                   }
                   const std::optional<double> time = hitlab::first_approach(pair, approach);
                   if (time && (!first || *time < *first)) first = time;
               });
    return first;
}

void close_seams(std::span<Touch> touches, double skin, bool cautious) {
    for (Touch& touch : touches) {
        for (const Touch& surface : touches) {
            if (touch.whole || touch.inner) break;
            if (surface.inner || surface.distant || surface.gap > touch.gap + skin / 2 ||
                length_squared(surface.normal - touch.normal) < 1e-24)
                continue;
            const double behind = separation_along(touch.own_piece.piece, touch.other_piece.piece, surface.normal);
            if (behind < surface.gap - skin / 2) continue;
            // Only a normal that is sure to keep the pieces apart can stand in for their own.
            touch.inner = cautious || touch.spins() || behind < -touch_depth;
            if (touch.inner) break;
            touch.distant = true;
            touch.normal = surface.normal;
            touch.gap = behind;
            break;
        }
    }
}

}  // namespace hitlab
