#include "sim/run.hpp"

#include "broadphase/buffer.hpp"

namespace hitlab {

void Bodies::resize(const Roster& roster) {
    spots.resize(roster.body_count);
    velocities.resize(roster.body_count);
    starts.resize(roster.body_count);
    stances.resize(roster.body_count);
    memory.resize(roster.memory);
}

const Look& Run::look(BodyId id) const {
    const Looks& looks = *group(id).looks;
    return looks[looks.size() == 1 ? 0 : bodies.stances[id].frame];
}

Pose Run::pose(BodyId id) const {
    const Stance& stance = bodies.stances[id];
    return {bodies.spots[id].position, stance.angle, stance.scale, stance.flip};
}

Subject Run::subject(BodyId id) const {
    const Look& now = look(id);
    return {{&now.collider, pose(id)}, group(id).body->probes, now.hitbox ? &*now.hitbox : nullptr};
}

Aabb Run::extent(BodyId id) const {
    if (const double radius = std::abs(bodies.spots[id].radius); radius > 0)
        return {{-radius, -radius}, {radius, radius}};
    Placed at_origin{&look(id).collider, pose(id)};
    at_origin.pose.position = {};
    const Aabb box = bounds(at_origin);
    return box.empty() ? Aabb{{0, 0}, {0, 0}} : box;
}

bool Run::can_be_met(BodyId id) const {
    const Vec2 position = bodies.spots[id].position;
    return bodies.stances[id].present && !group(id).aloof && std::abs(position.x) <= lost_beyond &&
           std::abs(position.y) <= lost_beyond;
}

Leg Run::first_leg(BodyId id) const {
    if (const Leg* leg = paths.first(id)) return *leg;
    return {0, bodies.starts[id], bodies.spots[id].position - bodies.starts[id], bodies.velocities[id]};
}

Leg Run::leg_at(BodyId id, double time) const {
    Leg leg = first_leg(id);
    while (leg.next != 0 && paths.after(leg)->time <= time) leg = *paths.after(leg);
    return leg;
}

Subject Run::subject_on(BodyId id, const Leg& leg, double time) const {
    Subject then = subject(id);
    then.body.pose.position = leg.at(time);
    then.body.pose.angle -= bodies.stances[id].spin * (1 - time);
    return then;
}

Subject Run::subject_at(BodyId id, double time) const {
    return time < 1 ? subject_on(id, leg_at(id, time), time) : subject(id);
}

void Run::displace(BodyId id) {
    if (!bodies.stances[id].displaced) displacements.push_back({id, bodies.spots[id].position});
    bodies.stances[id].displaced = true;
}

void Run::refresh(BodyId id) {
    const Group& own = group(id);
    const double radius = own.radius * bodies.stances[id].scale;
    bodies.spots[id].radius = own.quick && can_be_met(id) ? radius : -radius;
}

void Run::clear_tick() {
    moved = false;
    for (const Displacement& displacement : displacements) bodies.stances[displacement.id].displaced = false;
    paths.clear(body_count());
    const auto clear = [](auto& items) {
        make_room(items, items.size());
        items.clear();
    };
    clear(impacts);
    clear(displacements);
    clear(parted);
    clear(events);
    event_counts = {};
}

Context Run::context() { return {tick, input, scene().world, scene().seed, counters, roster->counter_names}; }

Cast Run::cast(BodyId id) {
    const Group& own = group(id);
    const std::size_t first = own.first_memory + std::size_t{id - own.first} * own.memory;
    return {own.body->behaviours, std::span{bodies.memory}.subspan(first, own.memory), id};
}

Actor Run::actor(BodyId id) const {
    const Stance& stance = bodies.stances[id];
    return {.position = bodies.spots[id].position,
            .angle = stance.angle,
            .velocity = bodies.velocities[id],
            .spin = stance.spin,
            .frame = static_cast<int>(stance.frame),
            .present = stance.present,
            .frame_count = static_cast<int>(group(id).looks->size()),
            .extent = extent(id)};
}

void Run::take_back(BodyId id, const Actor& actor) {
    Stance& stance = bodies.stances[id];
    bodies.spots[id].position = actor.position;
    bodies.velocities[id] = actor.velocity;
    stance.angle = actor.angle;
    stance.spin = actor.spin;
    if (actor.frame >= 0 && actor.frame < actor.frame_count) stance.frame = actor.frame;
    stance.present = actor.present;
    refresh(id);
}

void Run::enter(BodyId id) {
    bodies.stances[id].present = true;
    refresh(id);
    if (group(id).calls) {
        Actor newcomer = actor(id);
        run_start(cast(id), newcomer, context());
        take_back(id, newcomer);
    }
    bodies.starts[id] = bodies.spots[id].position;
}

}  // namespace hitlab
