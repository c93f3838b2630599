#include "hitlab/simulation.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/broadphase/buffer.hpp"
#include "core/scene/hero.hpp"
#include "core/sim/candidates.hpp"
#include "core/sim/checkpoint.hpp"
#include "core/sim/pair_test.hpp"
#include "core/sim/setup.hpp"
#include "core/sim/stages.hpp"
#include "core/sim/still.hpp"

namespace hitlab {

struct Simulation::State {
    Run run;
    Workspace work;
    Checkpoint checkpoint;

    [[nodiscard]] bool may_be_cancelled() const {
        return work.extensions.watcher != nullptr && work.extensions.watcher->may_cancel();
    }

    /// Takes the run back to where it was before the work, if that was cancelled, and says whether it was.
    bool undo_if_cancelled() {
        if (!work.cancelled) return false;
        assert(checkpoint.valid);
        std::optional<Error> cause = std::move(work.cancelled);
        // These ticks have been watched and heard already.
        auto watcher = std::exchange(work.extensions.watcher, nullptr);
        auto listener = std::exchange(work.extensions.listener, nullptr);
        run = checkpoint.run;
        work.forget_bodies();
        work.hit.clear();
        for (const Input& input : checkpoint.inputs) tick(input);
        checkpoint.valid = false;
        work.extensions.watcher = std::move(watcher);
        work.extensions.listener = std::move(listener);
        work.cancelled = std::move(cause);
        return true;
    }

    /// Makes a change between ticks, which a checkpoint could not repeat. Says whether it was carried through.
    template <class Change>
    bool change(const Change& make) {
        if (may_be_cancelled()) checkpoint.take(run);
        make();
        const bool undone = undo_if_cancelled();
        checkpoint.valid = false;
        return !undone;
    }

    void tick(const Input& input) {
        work.begin(TickStage::move);
        follow_still_bodies();
        run.input = with_held_keys(run.scene(), run.tick++, input);
        run.clear_tick();
        run.moved = true;
        move_bodies(run, work);
        if (!run.fault && run.compiled->heroes) move_heroes(run, work);
        if (!run.fault && run.sweeping() && run.compiled->responses) resolve_impacts(run, work);
        meet();
        settle();
    }

    void follow_still_bodies() {
        if (work.still != run.still) work.forget_bodies();
        work.still = run.still;
    }

    /// Once the pairs are found. A program's own test or broad phase is asked about all bodies, at every tick.
    void settle() {
        if (run.settled || run.fault || work.extensions.finer_test || work.extensions.broad_phase) return;
        set_still_bodies_aside(run);
    }

    void choose_broad_phase() {
        if (!work.extensions.broad_phase) {
            work.broad_phase = make_broad_phase(run.scene().broad_phase);
        } else if (work.broad_phase == nullptr) {
            work.broad_phase = work.extensions.broad_phase();
        }
    }

    /// All of a tick that comes after the move.
    void meet() {
        work.enter(TickStage::broad_phase);
        run.candidate_count = 0;
        if (!run.fault) find_hits(run, work);
        work.enter(TickStage::events);

        if (!run.fault) raise_events(run, work);
        if (!run.fault && run.moved && !run.sweeping() && run.compiled->responses) separate_overlaps(run, work);
        if (!run.fault && !run.crushes.empty()) raise_crushes(run);
        if (!run.fault && run.compiled->calls) tell_behaviours(run, work);
        if (run.fault) {
            run.wake_still_bodies();
            run.pairs.clear();
            bring_to_rest(run);
        }
        for (const Event& event : run.events) ++run.event_counts[static_cast<std::size_t>(event.kind)];
        run.hits += static_cast<std::int64_t>(run.event_counts[static_cast<std::size_t>(EventKind::begin)]);
        work.hit.clear();
        work.enter(TickStage::idle);
        assert(std::adjacent_find(run.pairs.begin(), run.pairs.end(), std::greater_equal{}) == run.pairs.end());

        if (!work.extensions.listener || work.cancelled) return;
        for (const Event& event : run.events) work.extensions.listener(event);
    }

    /// Finds the pairs again after a change between ticks.
    void meet_at_rest() {
        run.fault.reset();
        work.begin(TickStage::broad_phase);
        follow_still_bodies();
        meet();
    }

    void rehearse() {
        follow_still_bodies();
        work.begin(TickStage::broad_phase);
        store_boxes(run, work);
        if (!run.fault) rehearse_broad_phase(run, work);
        // No result waits for this, so the run is none the worse if it is cut short.
        if (std::exchange(work.cancelled, std::nullopt)) run.fault.reset();
        work.enter(TickStage::idle);
    }

    void begin(std::shared_ptr<const CompiledScene> compiled) {
        if (run.compiled != nullptr) run.clear_tick();
        run.compiled = nullptr;
        run.hits = 0;
        run.wake_still_bodies();
        run.pairs.clear();
        carry_over(run, std::move(compiled), {});
    }

    const std::vector<std::uint8_t>& hit_flags() {
        if (work.hit.empty()) {
            if (run.still) work.hit = run.still->hit;
            work.hit.resize(run.body_count());
            for (const PairKey key : run.pairs) work.hit[pair_of(key).a] = work.hit[pair_of(key).b] = 1;
        }
        return work.hit;
    }
};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>()) {
    state_->run = other.state_->run;
    state_->work.extensions = other.state_->work.extensions;
    state_->choose_broad_phase();
}

Simulation& Simulation::operator=(const Simulation& other) {
    return this == &other ? *this : *this = Simulation{other};
}

Result<Simulation> Simulation::start(std::shared_ptr<const Scene> scene, Extensions extensions) {
    auto compiled = compile_scene(std::move(scene), {}, extensions.finer_test != nullptr);
    if (!compiled) return compiled.error();
    auto state = std::make_unique<State>();
    state->work.extensions = std::move(extensions);
    state->begin(*compiled);
    state->choose_broad_phase();
    state->meet_at_rest();
    state->settle();
    if (state->work.cancelled) return *state->work.cancelled;
    return Simulation{std::move(state)};
}

void Simulation::step(const Input& input) {
    auto& [run, work, checkpoint] = *state_;
    work.cancelled.reset();
    if (run.fault) return;
    if (!state_->may_be_cancelled()) {
        checkpoint.valid = false;
    } else if (work.extensions.watcher->wants_checkpoint() || !checkpoint.can_go_on()) {
        checkpoint.take(run);
    }
    state_->tick(input);
    if (!state_->undo_if_cancelled() && checkpoint.valid) checkpoint.inputs.push_back(input);
}

std::optional<Error> Simulation::amend(std::shared_ptr<const Scene> scene,
                                       std::span<const std::optional<BodyId>> origins) {
    Run& run = state_->run;
    Workspace& work = state_->work;
    work.cancelled.reset();
    const std::shared_ptr<const CompiledScene> before = run.compiled;
    const Result<Lineage> lineage = trace_lineage(*scene, *before, origins);
    if (!lineage) return lineage.error();
    const auto compiled = compile_scene(std::move(scene), *lineage, work.extensions.finer_test != nullptr);
    if (!compiled) return compiled.error();

    const bool alike = !changes_run(*before->scene, *(*compiled)->scene, origins);
    const bool new_phase = before->scene->broad_phase != (*compiled)->scene->broad_phase;
    const bool done = state_->change([&] {
        run.edition += alike ? 0 : 1;
        if (alike) {
            run.compiled = *compiled;
        } else if (run.tick == 0 && !run.placed) {
            // Before anything has happened, an edited scene is the same as one that was opened like that.
            state_->begin(*compiled);
        } else {
            carry_over(run, *compiled, *lineage);
            sort_pairs(run, run.pairs, work.spare);
        }
        if (new_phase) state_->choose_broad_phase();
        work.forget_bodies();
        if (!alike || (new_phase && run.fault)) {
            state_->meet_at_rest();
            state_->settle();
        } else if (new_phase) {
            state_->rehearse();
        }
    });
    if (!done && new_phase) state_->choose_broad_phase();
    return work.cancelled;
}

void Simulation::place(BodyId id, const Pose& pose, Motion motion) {
    Run& run = state_->run;
    state_->work.cancelled.reset();
    const bool finite = is_finite(pose.position) && is_finite(motion.velocity) && is_finite({pose.angle, motion.spin});
    if (id >= run.body_count() || !finite || !(pose.scale > 0) || !std::isfinite(pose.scale)) return;
    state_->change([&] {
        if (run.is_still(id)) run.wake_still_bodies();
        ColdBody& cold = run.bodies.cold[id];
        cold.restless = true;
        cold.scale = pose.scale;
        cold.flip = pose.flip;
        run.take_back(id, {pose.position, pose.angle, motion.velocity, motion.spin, -1, cold.present});
        run.placed = true;
        bring_to_rest(run);
        state_->meet_at_rest();
    });
}

RunState Simulation::capture() const { return state_of(state_->run); }

std::optional<Error> Simulation::restore(const RunState& state) {
    if (std::optional<Error> error = set_state(state_->run, state)) return error;
    state_->checkpoint.valid = false;
    state_->work.hit.clear();
    state_->rehearse();
    return std::nullopt;
}

const Scene& Simulation::scene() const { return state_->run.scene(); }
std::int64_t Simulation::tick() const { return state_->run.tick; }
std::uint64_t Simulation::hash() const { return hash_of(state_->run); }
std::int64_t Simulation::hits() const { return state_->run.hits; }
std::span<const std::int64_t> Simulation::counters() const { return state_->run.counters; }
const std::optional<Error>& Simulation::fault() const { return state_->run.fault; }
bool Simulation::cancelled() const { return state_->work.cancelled.has_value(); }
bool Simulation::certain() const { return state_->run.uncertain.empty(); }
std::size_t Simulation::body_count() const { return state_->run.body_count(); }

BodyView Simulation::body(BodyId id) const {
    assert(id < body_count());
    const Run& run = state_->run;
    const ColdBody& cold = run.bodies.cold[id];
    BodyView view{run.group(id).body, run.subject(id), {run.bodies.velocities[id], cold.spin},
                  run.pose(id),       cold.present,    state_->hit_flags()[id] != 0};
    if (run.moved && cold.present && !cold.jumped) view.previous = run.subject_at(id, 0).body.pose;
    return view;
}

std::vector<BodyId> Simulation::bodies_in(const Aabb& area) const {
    const Run& run = state_->run;
    std::vector<BodyId> found;
    for (BodyId id = 0; id < run.body_count(); ++id) {
        const HotBody& hot = run.bodies.hot[id];
        const Aabb box = hot.radius != 0 ? grown({hot.position, hot.position}, std::abs(hot.radius))
                                         : frame_bounds(run.subject(id).body);
        if (meet(box, area) && run.bodies.cold[id].present) found.push_back(id);
    }
    return found;
}

void Simulation::list_for_drawing(std::vector<Dot>& dots, std::vector<BodyId>& others) const {
    const Run& run = state_->run;
    const std::uint8_t* hit = state_->hit_flags().data();
    const HotBody* hot = run.bodies.hot.data();
    std::size_t count = 0;
    others.clear();
    for (const Group& group : run.compiled->groups) {
        const BodyId end = group.first + group.count;
        if (group.spawner == nullptr || group.radius == 0) {
            for (BodyId id = group.first; id < end; ++id) {
                if (run.bodies.cold[id].present) others.push_back(id);
            }
            continue;
        }
        Dot* out = at_least(dots, count + group.count);
        const auto tag = static_cast<std::uint32_t>(2 * (group.spawner - run.scene().spawners.data()));
        const bool always_present = group.plain();
        for (BodyId id = group.first; id < end; ++id) {
            out[count] = {static_cast<float>(hot[id].position.x), static_cast<float>(hot[id].position.y),
                          static_cast<float>(std::abs(hot[id].radius)), tag + hit[id]};
            count += static_cast<std::size_t>(always_present || run.bodies.cold[id].present);
        }
    }
    dots.resize(count);
}

std::size_t Simulation::pair_count() const { return state_->run.pairs.size() + state_->run.still_pairs().size(); }
std::size_t Simulation::hit_count() const { return pair_count() + state_->run.parted.size(); }

std::vector<BodyPair> Simulation::pairs() const { return state_->run.all_pairs(); }

std::size_t Simulation::event_count(EventKind kind) const {
    return state_->run.event_counts[static_cast<std::size_t>(kind)];
}

std::vector<Event> Simulation::events() const { return state_->run.events; }
std::vector<Judgement> Simulation::judge() const { return judge_run(state_->run, state_->work); }

std::vector<Account> Simulation::accounts(std::span<const BodyPair> pairs) const {
    return accounts_of(state_->run, state_->work, pairs);
}

std::vector<Way> Simulation::diverted_ways(std::size_t most) const { return diverted_ways_of(state_->run, most); }
const Stride* Simulation::stride() const {
    const std::optional<Stride>& stride = state_->run.stride;
    return stride ? &*stride : nullptr;
}

std::size_t Simulation::candidate_count() const { return state_->run.candidate_count; }
std::uint64_t Simulation::edition() const { return state_->run.edition; }
const BroadPhase& Simulation::broad_phase() const { return *state_->work.broad_phase; }

std::vector<Aabb> Simulation::boxes() const {
    const Run& run = state_->run;
    std::vector<Aabb> boxes(run.body_count());
    for (BodyId id = 0; id < run.body_count(); ++id) {
        boxes[id] = box_of(run, id, run.compiled->modes, run.sweeping() && !run.bodies.cold[id].jumped);
    }
    return boxes;
}

std::size_t Simulation::memory_bytes() const {
    const auto& [run, work, checkpoint] = *state_;
    return sizeof(State) + work.memory_bytes() + run.memory_bytes() + checkpoint.run.memory_bytes() +
           bytes_of(checkpoint.inputs);
}

}  // namespace hitlab
