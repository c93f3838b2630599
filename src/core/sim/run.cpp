#include "core/sim/run.hpp"

#include "core/broadphase/buffer.hpp"

namespace hitlab {

void Bodies::resize(const CompiledScene& compiled) {
    hot.resize(compiled.body_count);
    velocities.resize(compiled.body_count);
    starts.resize(compiled.body_count);
    cold.resize(compiled.body_count);
    memory.resize(compiled.memory);
}

const FrameColliders& Run::colliders(BodyId id) const {
    const Frames& frames = *group(id).frames;
    return frames[frames.size() == 1 ? 0 : bodies.cold[id].frame];
}

Subject Run::subject(BodyId id) const {
    const FrameColliders& now = colliders(id);
    return {{&now.collider, pose(id)}, group(id).body->probes, now.hitbox ? &*now.hitbox : nullptr};
}

Aabb Run::extent(BodyId id) const {
    if (const double radius = std::abs(bodies.hot[id].radius); radius > 0)
        return {{-radius, -radius}, {radius, radius}};
    Placed at_origin{&colliders(id).collider, pose(id)};
    at_origin.pose.position = {};
    const Aabb box = bounds(at_origin);
    return box.empty() ? Aabb{{0, 0}, {0, 0}} : box;
}

std::uint32_t Run::mover_number(BodyId id) const {
    return still ? static_cast<std::uint32_t>(std::ranges::lower_bound(still->movers, id) - still->movers.begin()) : id;
}

std::vector<BodyPair> Run::all_pairs() const {
    std::vector<BodyPair> all(pairs.size() + still_pairs().size());
    std::vector<PairKey> keys(all.size());
    std::ranges::merge(pairs, still_pairs(), keys.begin());
    std::ranges::transform(keys, all.begin(), pair_of);
    return all;
}

void Run::wake_still_bodies() {
    settled = false;
    add_sorted(pairs, still_pairs());
    still.reset();
}

Leg Run::first_leg(BodyId id) const {
    if (const Leg* leg = paths.first(id)) return *leg;
    return {0, bodies.starts[id], bodies.hot[id].position - bodies.starts[id], bodies.velocities[id]};
}

Leg Run::leg_at(BodyId id, double time) const {
    Leg leg = first_leg(id);
    while (leg.next != 0 && paths.after(leg)->time <= time) leg = *paths.after(leg);
    return leg;
}

double Run::spin_at(BodyId id, double time) const {
    const SpinPause pause = paths.pause_of(id);
    return pause.spin == 0 ? bodies.cold[id].spin : time < pause.time ? pause.spin : 0;
}

double Run::angle_at(BodyId id, double time) const {
    return bodies.cold[id].angle - spin_at(id, time) * (paths.pause_of(id).time - time);
}

void Run::begin_path(BodyId id) {
    if (paths.first(id) == nullptr) paths.turn(id, first_leg(id));
}

void Run::pause_spin(BodyId id, double time) {
    const double spin = spin_at(id, time);
    if (spin == 0) return;
    bodies.cold[id].angle = angle_at(id, time);
    begin_path(id);
    paths.pause_spin(id, {time, spin});
}

Subject Run::subject_on(BodyId id, const Leg& leg, double time) const {
    Subject then = subject(id);
    then.body.pose.position = leg.at(time);
    then.body.pose.angle = angle_at(id, time);
    return then;
}

Subject Run::subject_at(BodyId id, double time) const {
    return time < 1 ? subject_on(id, leg_at(id, time), time) : subject(id);
}

void Run::displace(BodyId id) {
    if (!bodies.cold[id].displaced) displacements.push_back({id, bodies.hot[id].position});
    bodies.cold[id].displaced = true;
}

void Run::swap_places() {
    for (Displacement& displacement : displacements) std::swap(bodies.hot[displacement.id].position, displacement.from);
}

void Run::refresh(BodyId id) {
    const Group& own = group(id);
    const double radius = own.radius * bodies.cold[id].scale;
    bodies.hot[id].radius = own.quick && can_be_met(id) ? radius : -radius;
}

void Run::clear_tick() {
    moved = false;
    for (const Displacement& displacement : displacements) bodies.cold[displacement.id].displaced = false;
    paths.clear(body_count());
    const auto clear = [](auto& items) {
        make_room(items, items.size());
        items.clear();
    };
    clear(impacts);
    clear(displacements);
    clear(parted);
    uncertain.clear();
    crushes.clear();
    stride.reset();
    clear(events);
    event_counts = {};
}

Context Run::context() { return {tick, input, scene().world, scene().seed, counters, compiled->counter_names}; }

BehaviourStack Run::stack(BodyId id) {
    const Group& own = group(id);
    const std::size_t first = own.first_memory + std::size_t{id - own.first} * own.memory;
    return {own.body->behaviours, std::span{bodies.memory}.subspan(first, own.memory), id};
}

Actor Run::actor(BodyId id) const {
    const ColdBody& cold = bodies.cold[id];
    return {.position = bodies.hot[id].position,
            .angle = cold.angle,
            .velocity = bodies.velocities[id],
            .spin = cold.spin,
            .frame = static_cast<int>(cold.frame),
            .present = cold.present,
            .frame_count = static_cast<int>(group(id).frames->size()),
            .extent = extent(id)};
}

void Run::take_back(BodyId id, const Actor& actor) {
    ColdBody& cold = bodies.cold[id];
    bodies.hot[id].position = actor.position;
    bodies.velocities[id] = actor.velocity;
    cold.angle = actor.angle;
    cold.spin = actor.spin;
    if (actor.frame >= 0 && actor.frame < actor.frame_count) cold.frame = actor.frame;
    cold.present = actor.present;
    refresh(id);
}

void Run::enter(BodyId id) {
    bodies.cold[id].present = true;
    refresh(id);
    if (group(id).calls) {
        Actor newcomer = actor(id);
        run_start(stack(id), newcomer, context());
        take_back(id, newcomer);
    }
    bodies.starts[id] = bodies.hot[id].position;
}

std::size_t Run::memory_bytes() const {
    const std::size_t of_still =
        still ? still->tree.memory_bytes() +
                    bytes_of(still->stretches, still->movers, still->ids, still->boxes, still->pairs, still->hit)
              : 0;
    return of_still + paths.memory_bytes() +
           bytes_of(bodies.hot, bodies.velocities, bodies.starts, bodies.cold, bodies.memory, pairs, impacts, crushes,
                    displacements, parted, uncertain, events);
}

}  // namespace hitlab
