// The first contact of two shapes that move in straight lines.
#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/collision/ellipses.hpp"
#include "core/collision/seams.hpp"
#include "core/collision/tracer.hpp"

namespace hitlab {
namespace {

/// Spinning about its own centre does nothing to a circle or a point.
Motion without_idle_spin(const ColliderData& data, Motion motion) {
    const bool idle = data.form == Form::piece && data.piece.count == 1 && data.piece.points[0] == Vec2{};
    return {motion.velocity, idle ? 0 : motion.spin};
}

/// When the moving box b first meets a within the tick. The margin only decides whether it does, so that the many
/// pieces along a flat side tie, and all but one are skipped.
double first_box_contact(const Aabb& a, const Aabb& b, Vec2 velocity, double margin) {
    double first = 0;
    Interval near{0, 1};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double low = a.min.*axis - b.max.*axis;
        const double high = a.max.*axis - b.min.*axis;
        const double rate = velocity.*axis;
        if (low - margin > std::max(rate, 0.0) || high + margin < std::min(rate, 0.0)) return unbounded;
        if (rate == 0) continue;
        const double ahead = rate > 0 ? low : -high;
        const double behind = rate > 0 ? high : -low;
        const double speed = std::abs(rate);
        first = std::max(first, ahead / speed);
        near = {std::max(near.min, (ahead - margin) / speed), std::min(near.max, (behind + margin) / speed)};
    }
    return near.min <= near.max ? std::min(first, 1.0) : unbounded;
}

/// Of the pairs that were not compared, only the start is surely not late. An early contact lets nothing through.
Impact impact_for_lack_of_work(const Pair& pair) {
    note_uncertain();
    const Gap between = gap(pair);
    return {0, between.on_a, normalized(between.on_b - between.on_a)};
}

Impact impact_at_start(const Pair& pair) {
    if (const std::optional<Penetration> found = penetration(pair)) return {0, found->contacts.front(), found->normal};
    const Witness witness = find_witness(pair);
    if (witness.relation == Relation::apart) return impact_for_lack_of_work(pair);
    return {0, gap(witness.a, witness.b).on_a + pair.origin, shortest_move(witness.a, witness.b).normal};
}

/// A sweep in a's frame, of shapes that do not hit at the start.
class Slide {
public:
    Slide(const Pair& pair, Vec2 velocity, Touching touching)
        : pair_(pair),
          velocity_(velocity),
          touching_(touching),
          end_rounding_(1e-15 * (pair.magnitude() + taxi_length(velocity)) + 0x1p-52 * taxi_length(pair.origin)),
          margin_(doubt(pair) + 8 * end_rounding_) {}

    template <class Tracer>
    std::optional<Impact> run(Tracer& trace) {
        const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
            if (pair_.single()) return 0.0;
            const double time = earliest(a, b);
            trace([&] {
                return GroupsSwept{corners_of(a.piece(), pair_.origin), corners_of(b.piece(), pair_.origin),
                                   std::min(time, std::numeric_limits<double>::max())};
            });
            return time;
        };
        search(pair_, limit_, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
            const std::optional<ToiInterval> found = first_contact(a, b);
            const bool first = found && found->enter < limit_;
            if (first) {
                limit_ = found->enter;
                best_ = found;
                pieces_ = {a, b};
            }
            trace([&] {
                const std::optional<ToiInterval> whole = toi_interval(a, b, velocity_);
                const std::optional<ToiInterval> shown = whole ? whole : found;
                return PiecesSwept{outline_of(a, pair_.origin), outline_of(b, pair_.origin),
                                   shown ? std::optional(Interval{shown->enter, shown->exit}) : std::nullopt, first};
            });
        });
        if (!best_) return std::nullopt;
        const Vec2 point = gap(pieces_[0], translated(pieces_[1], velocity_ * limit_)).on_a;
        return Impact{limit_, point + pair_.origin, normal(*best_)};
    }

private:
    [[nodiscard]] double earliest(const PieceGroup& a, const PieceGroup& b) const {
        const double by_boxes = first_box_contact(a.box(), b.box(), velocity_, margin_);
        if (by_boxes >= limit_ || (a.boxy() && b.boxy()) || (a.single() && b.single())) return by_boxes;
        return std::max(earliest_contact(a.piece(), b.piece(), velocity_, margin_), by_boxes);
    }

    [[nodiscard]] Relation relation_after(Vec2 move) const { return relate(pair_.with_b_moved(move)); }

    [[nodiscard]] std::optional<ToiInterval> first_contact(const ConvexPiece& a, const ConvexPiece& b) const {
        std::optional<ToiInterval> found = hit_on_the_way(a, b, velocity_);
        if (found || !a.thin() || !b.thin()) return found;
        // The position at which the next tick starts is rounded, which could put it past a line that this tick stops
        // just short of. Nothing would be left to show that it had crossed.
        found = toi_interval(a, b, velocity_);
        const bool just_short =
            found && found->enter > 1 && found->enter < 2 && gap(a, translated(b, velocity_)).distance <= end_rounding_;
        if (!just_short || !hit_on_the_way(a, b, velocity_ * 2)) return std::nullopt;
        found->enter = found->exit = 1;
        return found;
    }

    [[nodiscard]] std::optional<ToiInterval> hit_on_the_way(const ConvexPiece& a, const ConvexPiece& b,
                                                            Vec2 velocity) const {
        const std::optional<ToiInterval> found = contact_in_tick(a, b, velocity);
        if (!found || !found->grazes || touching_ == Touching::hit) return found;
        // What a point or a line only grazes may be interior to the whole shapes.
        if (pair_.single() || (!a.thin() && !b.thin()) || found->exit == 0) return std::nullopt;
        const bool inside = a.thin() && b.thin() ? meet_at_joint(a, b, velocity) : follows_seam(*found);
        return inside ? found : std::nullopt;
    }

    /// Lines graze with their ends. Whether an end is a joint does not change as its shape moves, so the time, which
    /// is rounded, plays no part.
    [[nodiscard]] bool meet_at_joint(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) const {
        const auto overlap = [&](const ConvexPiece& first, const ConvexPiece& second) {
            const std::optional<ToiInterval> found = contact_in_tick(first, second, velocity);
            return found && !found->grazes;
        };
        const auto joint_of_a = [&](Vec2 end) { return is_interior(pair_.a_group(), end, pair_.budget); };
        const auto joint_of_b = [&](Vec2 end) { return is_interior(pair_.b_group(), end, pair_.budget); };
        for (const Vec2 a_end : a.core()) {
            if (overlap(point_piece(a_end), b) && joint_of_a(a_end)) return true;
        }
        for (const Vec2 b_end : b.core()) {
            if (overlap(a, point_piece(b_end)) && joint_of_b(b_end)) return true;
            for (const Vec2 a_end : a.core()) {
                if (overlap(point_piece(a_end), point_piece(b_end)) && joint_of_a(a_end) && joint_of_b(b_end))
                    return true;
            }
        }
        return false;
    }

    /// Tests the shapes a little way along a side that is grazed. The time has few digits, so that the move is exact
    /// wherever the coordinates are.
    [[nodiscard]] bool follows_seam(const ToiInterval& graze) const {
        const double speed = length(velocity_);
        const double span = graze.exit - graze.enter;
        if (span * speed <= end_rounding_) return false;
        const double unit = std::ldexp(1.0, std::ilogb(std::min(span / 4, 1e-6 / speed)));
        return relation_after(velocity_ * ((std::floor(graze.enter / unit) + 2) * unit)) == Relation::overlapping;
    }

    /// Of the two sides of a piece's corner, one may be a seam. Sliding along that would lead into the shape.
    [[nodiscard]] Vec2 normal(const ToiInterval& found) const {
        if (!found.corner_normal) return found.enter_normal;
        Vec2 first = found.enter_normal;
        Vec2 second = *found.corner_normal;
        if (dot(second, velocity_) < dot(first, velocity_)) std::swap(first, second);
        if (pair_.single()) return first;
        const Vec2 along = normalized(velocity_ - first * dot(velocity_, first), {});
        return relation_after(velocity_ * limit_ + along * 1e-4 + first * 1e-6) == Relation::overlapping ? second
                                                                                                         : first;
    }

    const Pair& pair_;
    Vec2 velocity_;
    Touching touching_;
    double end_rounding_;  ///< how far rounding may move the place where the way ends
    double margin_;        ///< by which groups must miss to be skipped
    double limit_ = 1 + 0x1p-52;
    std::optional<ToiInterval> best_;
    std::array<ConvexPiece, 2> pieces_;
};

/// `velocity` is b's against a's.
template <class Tracer>
std::optional<Impact> sweep_straight(const Pair& pair, Vec2 a_velocity, Vec2 velocity, Relation start,
                                     Touching touching, Tracer& trace) {
    const auto quick = start == Relation::apart ? sweep_ellipses(pair, velocity) : std::nullopt;
    // The steps are always those of the general path.
    std::optional<Impact> impact = !quick || Tracer::on ? Slide(pair, velocity, touching).run(trace) : std::nullopt;
    if (quick) impact = *quick;
    if (impact) impact->point += a_velocity * impact->time;
    return impact;
}

}  // namespace

std::optional<Impact> slide(const Pair& pair, Vec2 velocity) {
    NoTrace trace;
    return length_squared(velocity) > 0 ? Slide(pair, velocity, Touching::miss).run(trace) : std::nullopt;
}

template <class Tracer>
std::optional<Impact> sweep(const Pair& pair, Motion a_motion, Motion b_motion, Touching touching, Tracer& trace) {
    a_motion = without_idle_spin(*pair.a, a_motion);
    b_motion = without_idle_spin(*pair.b, b_motion);
    const Vec2 velocity = b_motion.velocity - a_motion.velocity;
    const bool spins = a_motion.spin != 0 || b_motion.spin != 0;
    const Relation start = relate(pair);
    const bool hit = is_hit(start, touching);
    if (hit || (!spins && length_squared(velocity) == 0)) {
        const std::optional<Impact> impact = hit ? std::optional(impact_at_start(pair)) : std::nullopt;
        // With nothing to sweep, the steps are those of the plain test.
        if constexpr (Tracer::on) find_witness(pair, trace);
        return impact;
    }
    const std::optional<Impact> impact =
        spins ? sweep_spinning(pair, a_motion, b_motion, touching, trace)
              : sweep_straight(pair, a_motion.velocity, velocity, start, touching, trace);
    return pair.budget.spent() ? impact_for_lack_of_work(pair) : impact;
}

template std::optional<Impact> sweep(const Pair&, Motion, Motion, Touching, NoTrace&);
template std::optional<Impact> sweep(const Pair&, Motion, Motion, Touching, Recorder&);

}  // namespace hitlab
