// Each method's verdict on two bodies that move. Most proxy shapes move with their bodies, and are swept as shapes.
// Pixels, and the upright boxes of spinning bodies, change on the way, so those are tested in small steps.
#include <algorithm>

#include "core/collision/pixels.hpp"
#include "core/collision/raster.hpp"
#include "core/collision/tracer.hpp"
#include "core/methods/owned_subject.hpp"
#include "core/methods/proxies.hpp"

namespace hitlab {
namespace {

/// With more steps than this in a tick, they are made longer.
constexpr int most_steps = 2048;
/// In pixels.
constexpr double pixel_step = 0.5;
constexpr double box_step = 1e-3;

bool by_pixels(const Detection& detection) { return method_of(detection.mode).proxy.kind == Proxy::Kind::pixels; }

/// Two bodies on their ways through one tick.
struct Sweep {
    const Subject& a;
    Motion a_motion;
    const Subject& b;
    Motion b_motion;

    [[nodiscard]] Subject a_at(double time) const { return moved(a, a_motion, time); }
    [[nodiscard]] Subject b_at(double time) const { return moved(b, b_motion, time); }
    [[nodiscard]] Vec2 velocity() const { return b_motion.velocity - a_motion.velocity; }
};

/// No point of its frame moves faster about its position.
double rim_speed(const Subject& subject, Motion motion) {
    const Aabb box = frame_bounds({subject.body.collider, {{}, 0, subject.body.pose.scale}});
    const double reach = length({std::max(-box.min.x, box.max.x), std::max(-box.min.y, box.max.y)});
    return std::abs(motion.spin) * radians_per_degree * reach;
}

/// Two outlines, a gap, and how much of that gap is surely clear of the proxy shapes.
struct Clearance {
    ConvexPiece a;
    ConvexPiece b;
    Gap gap;
    double clear = 0;
};

Clearance clearance(const Subject& a, const Subject& b, const Detection& detection) {
    if (by_pixels(detection)) {
        const Gap between = gap(a.body, b.body);
        return {box_piece(bounds(a.body)), box_piece(bounds(b.body)), between, between.distance - 2 * pixel_slack};
    }
    // A box of which nothing is left now may come back as its body turns.
    const Aabb a_box = method_of(detection.mode).proxy.box(a, detection);
    const Aabb b_box = method_of(detection.mode).proxy.box(b, detection);
    const double clear = std::max({a_box.min.x - b_box.max.x, b_box.min.x - a_box.max.x, a_box.min.y - b_box.max.y,
                                   b_box.min.y - a_box.max.y, -a_box.size().x / 2, -a_box.size().y / 2,
                                   -b_box.size().x / 2, -b_box.size().y / 2});
    const auto piece_of = [](const Aabb& box) { return box.empty() ? point_piece(box.center()) : box_piece(box); };
    return {piece_of(a_box), piece_of(b_box), gap(piece_of(a_box), piece_of(b_box)), clear};
}

Impact impact_between(const Subject& a, const Subject& b, const Detection& detection, double time, Vec2 velocity) {
    if (const std::optional<Penetration> found = penetration(a, b, detection)) {
        return {time, found->contacts.front(), found->normal};
    }
    const Clearance near = clearance(a, b, detection);
    const Vec2 normal = by_pixels(detection) ? normalized(near.gap.on_b - near.gap.on_a, normalized(-velocity))
                                             : shortest_move(near.a, near.b).normal;
    return {time, (near.gap.on_a + near.gap.on_b) * 0.5, normal};
}

/// No two points of theirs close in faster.
double closing_speed(const Sweep& way) {
    return length(way.velocity()) + rim_speed(way.a, way.a_motion) + rim_speed(way.b, way.b_motion);
}

/// For pixels too many to step through: the true shapes are swept, and only both ends are sampled.
template <class Tracer>
std::optional<Impact> sweep_between_samples(const Sweep& way, const Detection& detection, Tracer& trace) {
    const auto sampled_at = [&](double time) -> std::optional<Impact> {
        if (!hits(way.a_at(time), way.b_at(time), detection)) return std::nullopt;
        return impact_between(way.a_at(time), way.b_at(time), detection, time, way.velocity());
    };
    std::optional<Impact> impact = sampled_at(0);
    if (impact || closing_speed(way) == 0) return impact;
    note_uncertain();
    impact = sweep(Pair(way.a.body, way.b.body), way.a_motion, way.b_motion, detection.touching, trace);
    return impact ? impact : sampled_at(1);
}

template <class Tracer>
std::optional<Impact> step_to_hit(const Sweep& way, const Detection& detection, Tracer& trace) {
    const Vec2 velocity = way.velocity();
    const double speed = closing_speed(way);
    const double least_step = by_pixels(detection) ? pixel_step : box_step;
    const auto hit_at = [&](double time) { return hits(way.a_at(time), way.b_at(time), detection); };
    double before = 0;
    double time = 0;
    for (int step = 0; !hit_at(time); ++step) {
        if (time == 1) return std::nullopt;
        const Clearance near = clearance(way.a_at(time), way.b_at(time), detection);
        const double jump = speed > 0 ? std::max(near.clear, least_step) / speed : 1;
        if (step >= most_steps && jump < 1.0 / most_steps) note_uncertain();
        before = time;
        time = std::min(time + std::max(jump, step < most_steps ? 0 : 1.0 / most_steps), 1.0);
        trace([&] { return SweepAdvanced{outline_of(near.a, {}), outline_of(near.b, {}), before, near.gap, time}; });
    }
    for (int halving = 0; halving < 12 && before < time; ++halving) {
        const double middle = (before + time) / 2;
        (hit_at(middle) ? time : before) = middle;
    }
    Impact impact = impact_between(way.a_at(time), way.b_at(time), detection, time, velocity);
    // Pixels jump into each other. Their time is that of the hit, and a box's the last moment before it.
    if (!by_pixels(detection)) impact.time = before;
    return impact;
}

template <class Tracer>
std::optional<Impact> first_hit(const Sweep& way, const Detection& detection, Tracer& trace) {
    if (by_pixels(detection)) {
        const double steps = std::min<double>(closing_speed(way) / pixel_step, most_steps);
        if (!can_sample_often(way.a.body, way.b.body, steps + 2)) return sweep_between_samples(way, detection, trace);
    }
    const bool boxes = method_of(detection.mode).proxy.kind == Proxy::Kind::box;
    if (by_pixels(detection) || (boxes && (way.a_motion.spin != 0 || way.b_motion.spin != 0))) {
        return step_to_hit(way, detection, trace);
    }
    std::optional<Impact> first;
    each_proxy_pair(way.a, way.b, detection, [&](const Pair& pair) {
        const std::optional<Impact> found = sweep(pair, way.a_motion, way.b_motion, detection.touching, trace);
        if (found && (!first || found->time < first->time)) first = found;
    });
    return first;
}

}  // namespace

std::optional<Impact> first_hit(const Subject& a, Motion a_motion, const Subject& b, Motion b_motion,
                                const Detection& detection) {
    NoTrace trace;
    return with_certainty([&] { return first_hit({a, a_motion, b, b_motion}, detection, trace); });
}

std::optional<Impact> cast_ray(Vec2 from, Vec2 to, const Subject& target, const Detection& detection) {
    if (by_pixels(detection)) {
        if (pixel_frame(target.body).empty()) return std::nullopt;
        return cast_ray(from, to, pixel_collider(target.body).placed(), detection.touching);
    }
    const std::optional<OwnedSubject> proxy = owned_proxy(target, Role::b, detection);
    return proxy ? cast_ray(from, to, proxy->placed(), detection.touching) : std::nullopt;
}

Trace trace_first_hit(const Subject& a, Motion a_motion, const Subject& b, Motion b_motion,
                      const Detection& detection) {
    Recorder recorder;
    const std::optional<Impact> impact = with_certainty([&] {
        return first_hit({a, a_motion, b, b_motion}, detection, recorder);
    });
    return recorder.finish(impact.has_value(), impact);
}

}  // namespace hitlab
