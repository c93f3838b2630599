#include <array>
#include <xsimd/xsimd.hpp>

#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

struct Axis {
    double Vec2::*of;
    Border low;
    Border high;
};
constexpr std::array<Axis, 2> axes{{{&Vec2::x, Border::left, Border::right}, {&Vec2::y, Border::top, Border::bottom}}};

/// The positions at which a body is within the world; inside out on an axis where it is too large for that.
Aabb room_for(const Aabb& extent, Vec2 world) { return {-extent.min, world - extent.max}; }

/// When, if at all, a leg that ends at `end` passes the side of the room that it is heading for.
std::optional<double> time_at_edge(const Leg& leg, Vec2 end, const Aabb& room, const Axis& axis) {
    const double rate = leg.rate.*axis.of;
    const double edge = (rate < 0 ? room.min : room.max).*axis.of;
    if (!(rate < 0 ? end.*axis.of < edge : rate > 0 && end.*axis.of > edge)) return std::nullopt;
    return std::clamp(leg.time + (edge - leg.position.*axis.of) / rate, leg.time, 1.0);
}

/// Mirrors the rest of a body's way at the edge that `leg` starts on. With `hold` it stays there for the tick.
void reflect(Leg& leg, Vec2& end, double edge, const Axis& axis, bool hold) {
    double& rate = leg.rate.*axis.of;
    double& velocity = leg.velocity.*axis.of;
    if ((velocity < 0) == (rate < 0)) velocity = -velocity;
    rate = hold ? 0 : -rate;
    end.*axis.of = hold ? edge : edge + (edge - end.*axis.of);
    leg.position.*axis.of = edge;
}

/// Adds a leg for each border that the body meets on its way to `end`, and leaves `leg` as the last.
void pass_borders(Run& run, BodyId id, Leg& leg, Vec2& end, Aabb room, const Aabb& was) {
    const bool bounces = run.group(id).traits.bounces;
    // A body larger than the world goes to and fro between the places where it just covers it.
    if (bounces) room = merged(Aabb{room.min, room.min}, room.max);

    std::array<int, 2> bounces_left{};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const double from = leg.position.*axes[i].of;
        const bool was_within = leg.rate.*axes[i].of < 0 ? from >= was.min.*axes[i].of : from <= was.max.*axes[i].of;
        bounces_left[i] = !bounces                      ? static_cast<int>(was_within)
                          : room.size().*axes[i].of > 0 ? max_border_bounces
                                                        : 1;
    }

    while (true) {
        const double never = 2;
        std::array<double, 2> times{never, never};
        for (std::size_t i = 0; i < axes.size(); ++i) {
            if (bounces_left[i] > 0) times[i] = time_at_edge(leg, end, room, axes[i]).value_or(never);
        }
        const std::size_t first = times[1] < times[0] ? 1 : 0;
        if (times[first] == never) break;

        if (run.paths.first(id) == nullptr) run.paths.turn(id, leg);
        const Axis& axis = axes[first];
        const bool low = leg.rate.*axis.of < 0;
        const double edge = (low ? room.min : room.max).*axis.of;
        // One that is already outside comes back to the border at once.
        const double outside = leg.position.*axis.of - edge;
        if (bounces && (outside < 0) == low) end.*axis.of -= outside;
        leg.position = leg.at(times[first]);
        leg.time = times[first];
        leg.border = low ? axis.low : axis.high;
        --bounces_left[first];
        if (bounces) reflect(leg, end, edge, axis, bounces_left[first] == 0);
        run.paths.turn(id, leg);
    }
}

void turn_by_spin(ColdBody& cold) {
    if (cold.spin == 0) return;
    cold.angle += cold.spin;
    if (!(std::abs(cold.angle) < 360)) cold.angle = std::fmod(cold.angle, 360);
}

/// Whether the body passes no border on its way, however it is turned. That spares working out its bounds.
bool clear_of_borders(const Run& run, BodyId id, Vec2 start, Vec2 end, Vec2 rate) {
    const HotGroup& group = run.hot_group(id);
    const double reach = group.reach * run.bodies.cold[id].scale;
    const Vec2 world = run.scene().world;
    if (contains({{reach, reach}, world - Vec2{reach, reach}}, end)) [[likely]]
        return true;
    return std::ranges::all_of(axes, [&](const Axis& axis) {
        const double side = world.*axis.of;
        return rate.*axis.of < 0 ? end.*axis.of >= reach || (!group.bounces && start.*axis.of < -reach)
                                 : end.*axis.of <= side - reach || (!group.bounces && start.*axis.of > side + reach);
    });
}

void move_plain(Run& run, Workspace& work, const Stretch& stretch) {
    using Lanes = xsimd::make_sized_batch_t<double, 2>;
    const Lanes world = Lanes::load_unaligned(&run.scene().world.x);
    HotBody* hot = run.bodies.hot.data();
    Vec2* starts = run.bodies.starts.data();
    const Vec2* velocities = run.bodies.velocities.data();
    for (std::size_t id = stretch.first, last = stretch.end; id < last; ++id) {
        const Lanes start = Lanes::load_unaligned(&hot[id].position.x);
        const Lanes end = start + Lanes::load_unaligned(&velocities[id].x);
        const Lanes radius = xsimd::abs(Lanes(hot[id].radius));
        start.store_unaligned(&starts[id].x);
        end.store_unaligned(&hot[id].position.x);
        if (xsimd::any((end < radius) | (end > world - radius))) [[unlikely]] {
            const auto body = static_cast<BodyId>(id);
            travel(run, body, {0, starts[id], velocities[id], velocities[id]}, hot[id].position, run.extent(body));
            if (overworked_after_step(run, work)) return;
        }
    }
    if (!run.spinning) return;
    for (BodyId id = stretch.first; id < stretch.end; ++id) turn_by_spin(run.bodies.cold[id]);
}

void move_one(Run& run, BodyId id, const Context& context) {
    const Group& group = run.group(id);
    ColdBody& cold = run.bodies.cold[id];
    cold.jumped = false;
    if (group.birth(id) == run.tick) run.enter(id);
    if (group.birth(id) >= run.tick) return;

    Vec2& start = run.bodies.starts[id];
    Actor actor = run.actor(id);
    start = actor.position;
    if (group.calls) {
        run_tick(run.stack(id), actor, context);
        cold.jumped = actor.teleported || actor.present != cold.present;
        run.take_back(id, actor);
        if (cold.jumped || !cold.present) start = actor.position;
    }
    if (!cold.present) return;

    turn_by_spin(cold);
    if (group.hero) return void(start = actor.position);
    const Leg leg{0, start, actor.velocity + (actor.position - start), actor.velocity};
    if (leg.rate != leg.velocity) run.paths.turn(id, leg);
    travel(run, id, leg, actor.position + actor.velocity, actor.extent);
}

void move_inert(Run& run, Workspace& work, const Stretch& stretch, const Context& context) {
    for (BodyId id = stretch.first; id < stretch.end; ++id) {
        const Vec2 start = run.bodies.hot[id].position;
        const Vec2 velocity = run.bodies.velocities[id];
        if (clear_of_borders(run, id, start, start + velocity, velocity)) [[likely]] {
            run.bodies.starts[id] = start;
            run.bodies.hot[id].position = start + velocity;
            turn_by_spin(run.bodies.cold[id]);
        } else {
            move_one(run, id, context);
            if (overworked_after_step(run, work)) return;
        }
    }
}

}  // namespace

void travel(Run& run, BodyId id, Leg leg, Vec2 end, const Aabb& extent_before) {
    if (!clear_of_borders(run, id, leg.position, end, leg.rate)) {
        const bool same_extent = run.bodies.cold[id].spin == 0 && run.group(id).frames->size() == 1;
        const Aabb room = room_for(same_extent ? extent_before : run.extent(id), run.scene().world);
        if (!contains(room, end)) pass_borders(run, id, leg, end, room, room_for(extent_before, run.scene().world));
    }
    run.bodies.hot[id].position = end;
    run.bodies.velocities[id] = leg.velocity;
    run.refresh(id);
}

void move_bodies(Run& run, Workspace& work) {
    const Context context = run.context();
    for (const Stretch& stretch : run.stretches()) {
        if (stretch.route.plain) {
            move_plain(run, work, stretch);
        } else if (stretch.route.inert) {
            move_inert(run, work, stretch, context);
        }
        for (BodyId id = stretch.first; id < stretch.end && !stretch.route.inert && !run.fault; ++id) {
            move_one(run, id, context);
            overworked_after_step(run, work);
        }
        if (run.fault) return;
    }
}

}  // namespace hitlab
