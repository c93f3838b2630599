// The first contact of shapes that spin, by conservative advancement (Mirtich, "Impulse-based dynamic simulation of
// rigid body systems", 1996): a gap cannot close faster than a known bound, so time can jump ahead until it might have.
#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/collision/tracer.hpp"

namespace hitlab {
namespace {

/// In pixels: how near counts as contact.
constexpr double spin_tolerance = 1e-3;

/// One body's motion, applied to pieces as they are at the start.
struct Mover {
    Vec2 pivot;
    Motion motion;

    [[nodiscard]] Vec2 pivot_at(double time) const { return pivot + motion.velocity * time; }
    [[nodiscard]] double radians() const { return motion.spin * radians_per_degree; }

    [[nodiscard]] ConvexPiece at(ConvexPiece piece, double time) const {
        if (time == 0 || (motion.spin == 0 && motion.velocity == Vec2{})) return piece;
        for (int i = 0; i < piece.count; ++i) piece.points[i] -= pivot;
        return transformed(piece, Transform(Pose{pivot_at(time), motion.spin * time}));
    }

    [[nodiscard]] double reach(const ConvexPiece& piece) const {
        double farthest = 0;
        for (const Vec2 point : piece.core()) farthest = std::max(farthest, length_squared(point - pivot));
        return std::sqrt(farthest);
    }

    [[nodiscard]] double rim_speed(const ConvexPiece& piece) const {
        return motion.spin == 0 ? 0 : std::abs(radians()) * reach(piece);
    }

    /// What holds the piece however far it turns.
    [[nodiscard]] ConvexPiece envelope(const ConvexPiece& piece) const {
        return motion.spin == 0 ? piece : point_piece(pivot, reach(piece) + piece.radius + spin_tolerance);
    }
};

/// How long a gap surely lasts that opens at a rate, which falls by at most `braking` a tick.
double time_to_close(double gap, double rate, double braking) {
    const double root = std::sqrt(rate * rate + 2 * braking * gap);
    if (rate < 0) return 2 * gap / (root - rate);
    return braking > 0 ? (rate + root) / braking : unbounded;
}

/// A separating axis that turns with one body, so that only the other's corners move along it. Their speeds are known
/// and their accelerations bounded, which allows long jumps even for a body that rests or slides on a spinning one.
class TurningAxis {
public:
    /// The pieces are where they are at the time. The unit normal points from `own` towards `other`.
    TurningAxis(const Mover& mover, const ConvexPiece& own, const Mover& other_mover, const ConvexPiece& other,
                Vec2 normal, double time)
        : count_(other.count) {
        const Vec2 pivot = mover.pivot_at(time);
        const Vec2 other_pivot = other_mover.pivot_at(time);
        const Vec2 between = other_pivot - pivot;
        const Vec2 velocity = other_mover.motion.velocity - mover.motion.velocity;
        const double spin = mover.radians();
        const double relative_spin = other_mover.radians() - spin;
        // In the turning frame the other's pivot has a centrifugal and a Coriolis acceleration, and a corner circles
        // it.
        const double farthest =
            std::sqrt(std::max(length_squared(between), length_squared(between + velocity * (1 - time))));
        const double pivot_braking = spin * spin * farthest + 2 * std::abs(spin) * length(velocity);
        const double pivot_rate = dot(velocity - perpendicular(between) * spin, normal);
        double top = -unbounded;
        for (const Vec2 corner : own.core()) top = std::max(top, dot(corner - pivot, normal));
        for (int i = 0; i < count_; ++i) {
            const Vec2 arm = other.points[i] - other_pivot;
            corners_[i] = {dot(other.points[i] - pivot, normal) - top - own.radius - other.radius,
                           pivot_rate + relative_spin * cross(arm, normal),
                           pivot_braking + relative_spin * relative_spin * length(arm)};
            least_gap_ = std::min(least_gap_, corners_[i].gap);
        }
    }

    /// How long the gap surely stays above a floor, or above what it is now if that is less.
    [[nodiscard]] double time_above(double floor) const {
        floor = std::min(floor, least_gap_);
        double least = unbounded;
        for (int i = 0; i < count_; ++i) {
            least = std::min(least, time_to_close(corners_[i].gap - floor, corners_[i].rate, corners_[i].braking));
        }
        return least;
    }

private:
    struct Corner {
        double gap;
        double rate;
        double braking;
    };

    std::array<Corner, ConvexPiece::capacity> corners_;
    int count_;
    double least_gap_ = unbounded;
};

/// Two pieces at one moment of the tick.
struct PiecesAt {
    double time;
    ConvexPiece a;
    ConvexPiece b;
    Penetration move;
};

/// The longest of the jumps that three axes along the normal allow: one that is still, and one that turns with each.
struct Jumps {
    double gap;
    double closing;  ///< no faster than this does the gap along the still axis close
    std::array<TurningAxis, 2> turning;

    [[nodiscard]] double time_above(double floor) const {
        if (closing <= 0) return unbounded;
        return std::max(
            {std::max(gap - floor, 0.0) / closing, turning[0].time_above(floor), turning[1].time_above(floor)});
    }
};

/// No more than the radius of the largest circle inside.
double thickness(const ConvexPiece& piece) {
    double twice_area = 0;
    double perimeter = 0;
    for (int i = 0; piece.count > 2 && i < piece.count; ++i) {
        twice_area += cross(piece.points[i] - piece.points[0], piece.edge(i));
        perimeter += length(piece.edge(i));
    }
    return piece.radius + (perimeter > 0 ? twice_area / 2 / perimeter : 0);
}

template <class Tracer>
class Advancer {
public:
    Advancer(const Pair& pair, Motion a_motion, Motion b_motion, Touching touching, Tracer& trace)
        : pair_(pair),
          a_{pair.a_transform.offset, a_motion},
          b_{pair.b_transform.offset, b_motion},
          velocity_(b_motion.velocity - a_motion.velocity),
          margin_(std::min(10 * weld_width + doubt(pair), spin_tolerance / 4)),
          touching_(touching),
          trace_(trace) {}

    std::optional<Impact> run() {
        const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double from) {
            const double time = earliest(a, b, from);
            if (!pair_.single()) {
                trace_([&] {
                    return GroupsSwept{corners_of(a.piece(), pair_.origin), corners_of(b.piece(), pair_.origin),
                                       std::min(time, std::numeric_limits<double>::max())};
                });
            }
            return time;
        };
        search(pair_, limit_, rank,
               [&](const ConvexPiece& a, const ConvexPiece& b, double from) { advance(a, b, from); });
        return best_;
    }

private:
    [[nodiscard]] PiecesAt at(const ConvexPiece& a, const ConvexPiece& b, double time) const {
        PiecesAt now{time, a_.at(a, time), b_.at(b, time)};
        now.move = shortest_move(now.a, now.b);
        return now;
    }

    /// `rim_speed` is that of both pieces together.
    [[nodiscard]] Jumps jumps_from(const PiecesAt& now, double rim_speed) const {
        const Vec2 normal = now.move.normal;
        return {-now.move.depth,
                rim_speed - dot(velocity_, normal),
                {TurningAxis(a_, now.a, b_, now.b, normal, now.time),
                 TurningAxis(b_, now.b, a_, now.a, -normal, now.time)}};
    }

    /// A few jumps, until the covers are so near that their halves say more.
    double earliest(const PieceGroup& a, const PieceGroup& b, double time) {
        const ConvexPiece a_envelope = a_.envelope(a.piece());
        const ConvexPiece b_envelope = b_.envelope(b.piece());
        if (length_squared(velocity_) > 0) {
            const std::optional<ToiInterval> near = toi_interval(a_envelope, b_envelope, velocity_);
            if (!near || near->exit < time) return unbounded;
            time = std::max(time, near->enter);
        } else if (relate(a_envelope, b_envelope) == Relation::apart) {
            return unbounded;
        }
        if (a.single() && b.single()) return time;
        const double rim_speed = a_.rim_speed(a.piece()) + b_.rim_speed(b.piece());
        for (int jump = 0; jump < 8 && time < limit_ && steps_left_ >= 0; ++jump, --steps_left_) {
            const PiecesAt now = at(a.piece(), b.piece(), time);
            if (-now.move.depth <= 2 * margin_) break;
            const double leap = jumps_from(now, rim_speed).time_above(margin_);
            time += leap;
            if (leap < (limit_ - time) / 16 && -now.move.depth < taxi_length(a.box().size()) / 8) break;
        }
        return time;
    }

    void advance(const ConvexPiece& a, const ConvexPiece& b, double time) {
        const double rim_speed = a_.rim_speed(a) + b_.rim_speed(b);
        // In this time no two points of theirs move by the tolerance against each other.
        const double moment = spin_tolerance / (rim_speed + length(velocity_));
        // Where touching is a miss, each jump goes a little past what is safe, to see whether they really overlap.
        // Lines and slivers could jump right through each other that way, and a point could follow a seam.
        const bool overshoots = touching_ == Touching::miss && thickness(a) + thickness(b) > spin_tolerance &&
                                (pair_.single() || (!a.thin() && !b.thin()));
        for (double safe = time; safe < limit_;) {
            const PiecesAt now = at(a, b, time);
            const Jumps jumps = jumps_from(now, rim_speed);
            const double clear_for = jumps.time_above(overshoots ? 0 : margin_);
            const bool hit = overshoots
                                 ? overlaps(now)
                                 : jumps.gap < spin_tolerance && (touching_ == Touching::hit || clear_for < moment);
            if (!hit) safe = time + clear_for;
            trace_([&] {
                return SweepAdvanced{outline_of(now.a, pair_.origin), outline_of(now.b, pair_.origin), time,
                                     shifted(gap(now.a, now.b), pair_.origin), hit ? time : std::min(safe, 1.0)};
            });
            if (hit) return close_in(a, b, safe, now, moment);
            if (time == 1) return;
            if (--steps_left_ < 0) return give_up(now);
            time = std::min(overshoots ? time + jumps.time_above(-spin_tolerance) : safe, 1.0);
        }
    }

    static bool overlaps(const PiecesAt& now) { return now.move.depth > 10 * weld_width; }

    /// A jump that ends in an overlap may have gone a long way sideways, so the contact is found by bisection.
    void close_in(const ConvexPiece& a, const ConvexPiece& b, double clear, PiecesAt hit, double moment) {
        for (int halving = 0; halving < 60 && hit.time - clear > moment; ++halving) {
            const PiecesAt middle = at(a, b, (clear + hit.time) / 2);
            if (overlaps(middle)) {
                hit = middle;
            } else {
                clear = middle.time;
            }
        }
        if (clear >= limit_) return;
        limit_ = clear;
        best_ = {clear, gap(a_.at(a, clear), b_.at(b, clear)).on_a + pair_.origin, hit.move.normal};
    }

    /// Too much work. An early contact lets nothing through, and of other pairs only the start is surely not late.
    void give_up(const PiecesAt& now) {
        note_uncertain();
        best_ = {pair_.single() ? now.time : 0, gap(now.a, now.b).on_a + pair_.origin, now.move.normal};
        limit_ = -unbounded;
    }

    const Pair& pair_;
    Mover a_;
    Mover b_;
    Vec2 velocity_;
    double margin_;  ///< a gap that rounding cannot close
    Touching touching_;
    Tracer& trace_;
    double limit_ = 1 + 0x1p-52;
    int steps_left_ = 200'000;
    std::optional<Impact> best_;
};

}  // namespace

template <class Tracer>
std::optional<Impact> sweep_spinning(const Pair& pair, Motion a_motion, Motion b_motion, Touching touching,
                                     Tracer& trace) {
    return Advancer<Tracer>(pair, a_motion, b_motion, touching, trace).run();
}

template std::optional<Impact> sweep_spinning(const Pair&, Motion, Motion, Touching, NoTrace&);
template std::optional<Impact> sweep_spinning(const Pair&, Motion, Motion, Touching, Recorder&);

}  // namespace hitlab
