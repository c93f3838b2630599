#include "core/sim/approach.hpp"

#include <algorithm>

namespace hitlab {
namespace {

/// What a step of conservative advancement takes of a pair's budget.
constexpr double step_cost = 100;

/// A corner of one piece above a line that turns with the other. After a time t it is no lower than
/// `height + (parting + rise) * t - fall * t * t / 2`, where `parting` is the speed of the bodies along the normal.
struct CornerBound {
    double height = 0;
    double rise = 0;
    double fall = 0;
};

template <class Visit>
void each_corner(const MovingPiece& own, const MovingPiece& other, Vec2 normal, double span, const Visit& visit) {
    double line = -unbounded;
    for (const Vec2 corner : own.piece.core()) line = std::max(line, dot(corner, normal));
    line += own.piece.radius + other.piece.radius;
    const double own_spin = own.motion.spin * radians_per_degree;
    const double other_spin = other.motion.spin * radians_per_degree;
    const double speed = length(other.motion.rate - own.motion.rate);
    const double farthest = length(other.motion.pivot - own.motion.pivot) + speed * span;
    // The centrifugal and Coriolis terms of the turning frame.
    const double frame_fall = own_spin * own_spin * farthest + 2 * std::abs(own_spin) * speed;
    for (const Vec2 corner : other.piece.core()) {
        const Vec2 arm = corner - other.motion.pivot;
        visit(CornerBound{dot(corner, normal) - line,
                          other_spin * cross(arm, normal) - own_spin * cross(corner - own.motion.pivot, normal),
                          frame_fall + (other_spin - own_spin) * (other_spin - own_spin) * length(arm)});
    }
}

/// For so long the gap surely stays above the floor.
double clear_time(const MovingPiece& a, const MovingPiece& b, Vec2 normal, double floor, double span) {
    const double parting = dot(b.motion.rate - a.motion.rate, normal);
    const auto seen_from = [&](const MovingPiece& own, const MovingPiece& other, Vec2 axis) {
        double least = unbounded;
        each_corner(own, other, axis, span, [&](const CornerBound& corner) {
            const double room = std::max(corner.height - floor, 0.0);
            const double speed = parting + corner.rise;
            const double root = std::sqrt(speed * speed + 2 * corner.fall * room);
            if (speed < 0) {
                least = std::min(least, 2 * room / (root - speed));
            } else if (corner.fall > 0) {
                least = std::min(least, (root + speed) / corner.fall);
            }
        });
        return least;
    };
    return std::max(seen_from(a, b, normal), seen_from(b, a, -normal));
}

double time_to_turn(const RigidMotion& a, const RigidMotion& b, double angle) {
    return angle / ((std::abs(a.spin) + std::abs(b.spin)) * radians_per_degree);
}

ConvexPiece thickened(ConvexPiece piece, double by) {
    piece.radius += by;
    return piece;
}

class ApproachSearch {
public:
    ApproachSearch(const Pair& pair, const Approach& approach)
        : pair_(pair),
          approach_(approach),
          move_((approach.b.rate - approach.a.rate) * approach.span),
          limit_(approach.span) {}

    std::optional<double> run() {
        if (approach_.a.spin != 0 || approach_.b.spin != 0) {
            search(
                pair_, limit_,
                [&](const PieceGroup& a, const PieceGroup& b, double from) { return earliest_spinning(a, b, from); },
                [&](const ConvexPiece& a, const ConvexPiece& b, double from) { note(spinning(a, b, from)); });
        } else if (move_ != Vec2{}) {
            const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
                if (pair_.single()) return 0.0;
                return earliest_contact(a.piece(), b.piece(), move_, approach_.skin) * approach_.span;
            };
            search(pair_, limit_, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
                note(straight(a, b) * approach_.span);
            });
        }
        if (pair_.budget.spent()) return 0;
        return limit_ < approach_.span ? std::optional{limit_} : std::nullopt;
    }

private:
    void note(double time) { limit_ = std::min(limit_, time); }

    [[nodiscard]] bool ignored(const Penetration& now) const {
        return -now.depth <= 2 * approach_.skin && bars_way_out(now.normal, approach_.way_out);
    }

    /// A point or a line could slip along a seam or through a joint, so for those a near miss counts too.
    [[nodiscard]] bool could_slip(const ConvexPiece& a, const ConvexPiece& b) const {
        if (!pair_.single()) return a.thin() || b.thin();
        return (a.thin() && approach_.a_responds) || (b.thin() && approach_.b_responds);
    }

    [[nodiscard]] bool overlaps_on_the_way(const ConvexPiece& a, ConvexPiece b) const {
        const std::optional<ToiInterval> through = toi_interval(a, b, move_);
        if (!through || through->grazes || through->enter >= 1 || through->exit <= 0) return false;
        // Depth is concave in time, so half way it is at least half of its greatest.
        const double middle = (std::max(through->enter, 0.0) + std::min(through->exit, 1.0)) / 2;
        for (int i = 0; i < b.count; ++i) b.points[i] += move_ * middle;
        return shortest_move(a, b).depth > touch_depth / 4;
    }

    /// As a share of the move.
    [[nodiscard]] double straight(const ConvexPiece& a, const ConvexPiece& b) const {
        const Penetration now = shortest_move(a, b);
        const double gap = -now.depth;
        const double closing = -dot(move_, now.normal);
        if (closing <= 0 || closing < gap - touch_depth || ignored(now)) return unbounded;

        const bool wary = could_slip(a, b);
        if (gap <= 2 * touch_depth) {
            // Rounding alone must not hold up a body in a passage that fits it exactly.
            const double rounding = a.thin() && b.thin() ? gap / 4 : 1e-10 + 2e-11 * length(move_);
            if (closing <= rounding) return unbounded;
            if (wary || gap < -touch_depth) return 0;
        }
        if (wary) {
            const std::optional<ToiInterval> near = toi_interval(thickened(a, touch_depth), b, move_);
            if (!near || near->enter > 1 || near->exit < 0) return unbounded;
        } else if (!overlaps_on_the_way(a, b)) {
            return unbounded;
        }
        if (gap <= approach_.skin) return 0;
        const std::optional<ToiInterval> near = toi_interval(thickened(a, approach_.skin), b, move_);
        return std::max(near ? near->enter : 0, (gap - approach_.skin) / closing);
    }

    /// A few steps, until the covers are so near that their halves say more.
    [[nodiscard]] double earliest_spinning(const PieceGroup& a, const PieceGroup& b, double time) const {
        for (int step = 0; step < 3 && time < limit_ && !(a.single() && b.single()); ++step) {
            const MovingPiece a_now = MovingPiece{a.piece(), approach_.a}.after(time);
            const MovingPiece b_now = MovingPiece{b.piece(), approach_.b}.after(time);
            const Penetration now = shortest_move(a_now.piece, b_now.piece);
            pair_.budget.spend(step_cost);
            if (-now.depth <= 2 * approach_.skin) break;
            time += clear_time(a_now, b_now, now.normal, approach_.skin, approach_.span - time);
        }
        return time;
    }

    /// Conservative advancement, with a bound of the second order so that a resting contact takes few steps.
    [[nodiscard]] double spinning(const ConvexPiece& a, const ConvexPiece& b, double time) const {
        const double least_step = time_to_turn(approach_.a, approach_.b, least_clear_angle / 2);
        while (time < limit_ && !pair_.budget.spent()) {
            const MovingPiece a_now = MovingPiece{a, approach_.a}.after(time);
            const MovingPiece b_now = MovingPiece{b, approach_.b}.after(time);
            const Penetration now = shortest_move(a_now.piece, b_now.piece);
            if (ignored(now)) return unbounded;
            const double gap = -now.depth;
            const double floor = std::min(approach_.skin / 2, gap - 1e-9);
            const double step = clear_time(a_now, b_now, now.normal, floor, approach_.span - time);
            if (gap <= approach_.skin && step < std::min(least_step, approach_.span - time)) return time;
            time += step;
            pair_.budget.spend(step_cost);
        }
        return unbounded;
    }

    const Pair& pair_;
    const Approach& approach_;
    Vec2 move_;
    double limit_;
};

}  // namespace

MovingPiece MovingPiece::after(double time) const {
    if (time == 0) return *this;
    MovingPiece later = *this;
    later.motion.pivot += motion.rate * time;
    for (int i = 0; i < piece.count; ++i) later.piece.points[i] -= motion.pivot;
    later.piece = transformed(later.piece, Transform(Pose{later.motion.pivot, motion.spin * time}));
    return later;
}

double separation_along(const ConvexPiece& a, const ConvexPiece& b, Vec2 axis) {
    double a_end = -unbounded;
    double b_start = unbounded;
    for (const Vec2 corner : a.core()) a_end = std::max(a_end, dot(corner, axis));
    for (const Vec2 corner : b.core()) b_start = std::min(b_start, dot(corner, axis));
    return b_start - a_end - (a.radius + b.radius);
}

double least_parting(const MovingPiece& a, const MovingPiece& b, Vec2 normal, double gap, double angle, double span) {
    const double time = std::min(time_to_turn(a.motion, b.motion, angle), span);
    const auto seen_from = [&](const MovingPiece& own, const MovingPiece& other, Vec2 axis) {
        double most = -unbounded;
        each_corner(own, other, axis, span, [&](const CornerBound& corner) {
            most = std::max(most, std::min(gap - corner.height, 0.0) / time - corner.rise + corner.fall * time / 2);
        });
        return most;
    };
    return std::min(seen_from(a, b, normal), seen_from(b, a, -normal));
}

std::optional<double> first_approach(const Pair& pair, const Approach& approach) {
    return ApproachSearch{pair, approach}.run();
}

}  // namespace hitlab
