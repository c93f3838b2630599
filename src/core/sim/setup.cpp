#include "core/sim/setup.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/scene/references.hpp"

namespace hitlab {
namespace {

constexpr BodyId gone = ~BodyId{0};

int first_frame(const Body& body) {
    const auto* sprite = std::get_if<Sprite>(&body.shape);
    return sprite != nullptr ? sprite->frame : 0;
}

/// Which of a body's values are to be taken from the scene.
struct ChangedValues {
    bool position = true;
    bool velocity = true;
    bool angle = true;
    bool scale = true;
    bool spin = true;
    bool flip = true;
    bool frame = true;

    [[nodiscard]] bool any() const { return position || velocity || angle || scale || spin || flip || frame; }
};

ChangedValues changed_values(const Group& now, const Scene& scene, const Group& was, const Scene& scene_before) {
    const Body& a = *now.body;
    const Body& b = *was.body;
    ChangedValues changed{a.pose.position != b.pose.position,
                          a.velocity != b.velocity,
                          a.pose.angle != b.pose.angle,
                          a.pose.scale != b.pose.scale,
                          a.spin != b.spin,
                          a.pose.flip != b.pose.flip,
                          first_frame(a) != first_frame(b) || now.frames->size() != was.frames->size()};
    if (now.spawner == nullptr) return changed;
    if (scene.seed != scene_before.seed) return {};
    const Spawner& s = *now.spawner;
    const Spawner& t = *was.spawner;
    changed.position = s.area != t.area || (!s.area && scene.world != scene_before.world);
    changed.velocity |= s.speed != t.speed || s.heading != t.heading;
    changed.angle |= s.angle != t.angle;
    changed.scale |= s.scale != t.scale;
    return changed;
}

/// Gives the bodies of one group their values from the scene.
class Scatter {
public:
    Scatter(Run& run, std::uint32_t index) : run_(run), index_(index), group_(run.compiled->groups[index]) {
        if (group_.spawner == nullptr) return;
        const Body& body = *group_.body;
        const Aabb box = bounds({&group_.frames->front().collider, {{}, body.pose.angle, 1, body.pose.flip}});
        if (!box.empty()) extent_ = box;
    }

    void apply(BodyId id, ChangedValues values) const {
        const Body& body = *group_.body;
        Pose pose = body.pose;
        Vec2 velocity = body.velocity;
        if (const Spawner* spawner = group_.spawner) {
            // Each copy draws from a stream of its own, so a change of count leaves the others as they were.
            const std::uint64_t stream = std::uint64_t{run_.scene().seed} << 32 | (index_ - run_.scene().bodies.size());
            Random random{mix(mix(stream) + (id - group_.first))};
            pose.scale *= random.between(spawner->scale.min, spawner->scale.max);
            pose.angle += random.between(spawner->angle.min, spawner->angle.max);
            const Aabb area = spawner->area.value_or(room_for(pose.scale));
            pose.position.x = random.between(area.min.x, area.max.x);
            pose.position.y = random.between(area.min.y, area.max.y);
            const double speed = random.between(spawner->speed.min, spawner->speed.max);
            const double heading = random.between(spawner->heading.min, spawner->heading.max);
            if (values.velocity) velocity += direction(heading) * speed;
        }
        ColdBody& cold = run_.bodies.cold[id];
        if (values.position) run_.bodies.hot[id].position = pose.position;
        if (values.velocity) run_.bodies.velocities[id] = velocity;
        if (values.angle) cold.angle = pose.angle;
        if (values.scale) cold.scale = pose.scale;
        if (values.spin) cold.spin = body.spin;
        if (values.flip) cold.flip = pose.flip;
        if (values.frame) cold.frame = first_frame(body);
    }

private:
    /// Where a copy lies within the world.
    [[nodiscard]] Aabb room_for(double scale) const {
        return {-extent_.min * scale, run_.scene().world - extent_.max * scale};
    }

    Run& run_;
    std::uint32_t index_;
    const Group& group_;
    Aabb extent_{{0, 0}, {0, 0}};
};

/// Where a behaviour's memory lies within its body's, now and before the edit.
struct Heritage {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::optional<std::size_t> offset_before;  ///< nothing for a new behaviour
};

/// One for each behaviour: the nth of a kind goes on from the nth of that kind.
std::vector<Heritage> match_behaviours(const Group& now, const Group& was) {
    std::vector<Heritage> heritage;
    const std::vector<Behaviour>& before = was.body->behaviours;
    std::vector<bool> taken(before.size());
    std::size_t offset = 0;
    for (const Behaviour& behaviour : now.body->behaviours) {
        Heritage own{offset, behaviour.kind->hooks->memory};
        for (std::size_t i = 0; i < before.size() && !own.offset_before; ++i) {
            if (taken[i] || before[i].kind != behaviour.kind) continue;
            taken[i] = true;
            own.offset_before = memory_of(std::span{before}.first(i));
        }
        heritage.push_back(own);
        offset += own.length;
    }
    return heritage;
}

bool same_places(const CompiledScene& before, const CompiledScene& after, const Lineage& lineage) {
    if (before.groups.size() != after.groups.size() || lineage.empty()) return false;
    for (std::size_t i = 0; i < after.groups.size(); ++i) {
        if (lineage[i] != &before.groups[i] || lineage[i]->count != after.groups[i].count) return false;
    }
    return true;
}

/// Moves the bodies that stay, and their pairs, to their new ids.
void relocate(Run& run, const Lineage& lineage) {
    Bodies before = std::exchange(run.bodies, {});
    run.bodies.resize(*run.compiled);
    std::vector<BodyId> new_ids(before.hot.size(), gone);
    for (std::size_t i = 0; i < lineage.size(); ++i) {
        const Group& group = run.compiled->groups[i];
        for (std::uint32_t k = 0; lineage[i] != nullptr && k < std::min(group.count, lineage[i]->count); ++k) {
            const BodyId from = lineage[i]->first + k;
            const BodyId to = new_ids[from] = group.first + k;
            run.bodies.hot[to] = before.hot[from];
            run.bodies.velocities[to] = before.velocities[from];
            run.bodies.cold[to] = before.cold[from];
        }
    }
    std::size_t kept = 0;
    for (const PairKey key : run.pairs) {
        const BodyId a = new_ids[pair_of(key).a];
        const BodyId b = new_ids[pair_of(key).b];
        if (a != gone && b != gone) run.pairs[kept++] = key_of(a, b);
    }
    run.pairs.resize(kept);
}

void carry_counters(Run& run, const Scene* before) {
    const std::vector<Counter>& counters = run.scene().counters;
    const std::vector<std::int64_t> values = std::exchange(run.counters, {});
    for (std::size_t i = 0; i < counters.size(); ++i) {
        run.counters.push_back(counters[i].start);
        for (std::size_t k = 0; before != nullptr && k < values.size(); ++k) {
            const Counter& was = before->counters[k];
            const bool same = values.size() == counters.size() ? k == i : was.name == counters[i].name;
            if (same && was.start == counters[i].start) run.counters.back() = values[k];
        }
    }
}

/// Gives a body the memory that its behaviours had, and starts those that are new.
void resume(Run& run, BodyId id, std::span<const Heritage> heritage, const double* memory_before) {
    const BehaviourStack stack = run.stack(id);
    for (std::size_t i = 0; i < heritage.size(); ++i) {
        const std::span<double> memory = stack.memory.subspan(heritage[i].offset, heritage[i].length);
        if (const std::optional<std::size_t> offset = heritage[i].offset_before) {
            std::copy_n(memory_before + *offset, memory.size(), memory.begin());
            continue;
        }
        Actor actor = run.actor(id);
        run_start({stack.behaviours.subspan(i, 1), memory, id}, actor, run.context());
        run.take_back(id, actor);
    }
}

void carry_group(Run& run, std::uint32_t index, const Group* was, const Scene& scene_before,
                 std::span<const double> memory_before) {
    const Group& group = run.compiled->groups[index];
    const Scatter scatter{run, index};
    const std::uint32_t staying = was != nullptr ? std::min(group.count, was->count) : 0;
    const ChangedValues changed =
        was != nullptr ? changed_values(group, run.scene(), *was, scene_before) : ChangedValues{};
    const std::vector<Heritage> heritage =
        staying > 0 && group.calls ? match_behaviours(group, *was) : std::vector<Heritage>{};
    // What hid a body may be gone; if not, it hides the body again at the next tick.
    const bool lost_behaviour = was != nullptr && was->body->behaviours.size() > group.body->behaviours.size();
    for (std::uint32_t k = 0; k < group.count; ++k) {
        const BodyId id = group.first + k;
        ColdBody& cold = run.bodies.cold[id];
        cold.group = index;
        if (k >= staying || changed.any()) scatter.apply(id, k < staying ? changed : ChangedValues{});
        if (group.birth(id) > run.tick) {
            cold.present = false;
        } else if (k >= staying || was->birth(was->first + k) > run.tick) {
            run.enter(id);
        } else if (lost_behaviour || !group.calls) {
            cold.present = true;
        }
        run.refresh(id);
        if (!heritage.empty() && k < staying && std::max(group.birth(id), was->birth(was->first + k)) <= run.tick) {
            resume(run, id, heritage, memory_before.data() + was->first_memory + std::size_t{k} * was->memory);
        }
    }
}

}  // namespace

bool changes_run(const Scene& before, const Scene& after, std::span<const std::optional<BodyId>> origins) {
    for (std::size_t i = 0; i < origins.size(); ++i) {
        if (origins[i] != i) return true;
    }
    if (before.bodies.size() != after.bodies.size() || before.spawners.size() != after.spawners.size() ||
        before.counters.size() != after.counters.size())
        return true;
    // Naming what cannot matter, rather than what can, keeps this safe when a scene gains a field.
    Scene dressed = before;
    dressed.title = after.title;
    dressed.notes = after.notes;
    dressed.view = after.view;
    dressed.moment = after.moment;
    dressed.check = after.check;
    dressed.goal = after.goal;
    dressed.speed = after.speed;
    dressed.rays = after.rays;
    dressed.origin = after.origin;
    dressed.broad_phase = after.broad_phase;
    for (std::size_t i = 0; i < after.bodies.size(); ++i) dressed.bodies[i].color = after.bodies[i].color;
    for (std::size_t i = 0; i < after.spawners.size(); ++i) {
        dressed.spawners[i].body.color = after.spawners[i].body.color;
        dressed.spawners[i].keep_density = after.spawners[i].keep_density;
    }
    for (std::size_t i = 0; i < after.counters.size(); ++i) {
        dressed.counters[i].fills = after.counters[i].fills;
        dressed.counters[i].full = after.counters[i].full;
    }
    if (dressed == after) return false;
    Scene respelt = after;
    for (Scene* scene : {&dressed, &respelt}) {
        for (Counter& counter : scene->counters) counter.fills.clear();
        number_names(*scene);
    }
    return dressed != respelt;
}

void carry_over(Run& run, std::shared_ptr<const CompiledScene> compiled, const Lineage& lineage) {
    assert(run.compiled == nullptr || lineage.size() == compiled->groups.size());
    if (run.compiled != nullptr) run.clear_tick();
    run.wake_still_bodies();
    const std::shared_ptr<const CompiledScene> before = std::exchange(run.compiled, std::move(compiled));
    const std::vector<double> memory_before =
        std::exchange(run.bodies.memory, std::vector<double>(run.compiled->memory));
    if (before == nullptr) {
        run.bodies.resize(*run.compiled);
    } else if (!same_places(*before, *run.compiled, lineage)) {
        relocate(run, lineage);
    }
    carry_counters(run, before != nullptr ? before->scene.get() : nullptr);
    for (std::uint32_t i = 0; i < run.compiled->groups.size(); ++i) {
        carry_group(run, i, before != nullptr ? lineage[i] : nullptr, before != nullptr ? *before->scene : run.scene(),
                    memory_before);
    }
    bring_to_rest(run);
}

void bring_to_rest(Run& run) {
    run.clear_tick();
    run.spinning = false;
    for (std::uint32_t number = 0; number < run.mover_count(); ++number) {
        const BodyId id = run.mover(number);
        run.bodies.starts[id] = run.bodies.hot[id].position;
        run.bodies.cold[id].jumped = false;
        run.spinning |= run.bodies.cold[id].spin != 0;
    }
}

}  // namespace hitlab
