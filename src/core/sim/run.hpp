#pragma once

// All that a simulation has come to. Copying it is copying the simulation.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/broadphase/packed_tree.hpp"
#include "core/hero/stride.hpp"
#include "core/sim/compiled_scene.hpp"
#include "core/sim/limits.hpp"
#include "core/sim/paths.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab {

/// Two bodies as one number that sorts as the pair does.
using PairKey = std::uint64_t;

constexpr PairKey key_of(BodyId a, BodyId b) {
    // One comparison, which compilers make without a branch; with a min and a max of the ids they may take one.
    const PairKey key = PairKey{a} << 32 | b;
    return std::min(key, std::rotl(key, 32));
}
constexpr BodyPair pair_of(PairKey key) { return {static_cast<BodyId>(key >> 32), static_cast<BodyId>(key)}; }

/// Both are sorted, and the first stays so.
inline void add_sorted(std::vector<PairKey>& keys, std::span<const PairKey> more) {
    // From the back, since std::inplace_merge allocates.
    std::size_t own = keys.size();
    keys.resize(own + more.size());
    for (std::size_t left = more.size(); left > 0;) {
        PairKey& last = keys[own + left - 1];
        last = own > 0 && keys[own - 1] > more[left - 1] ? keys[--own] : more[--left];
    }
}

/// All that the fast path reads of a body.
struct HotBody {
    Vec2 position;
    /// Above zero for a quick circle that can be met now; below zero for any other circle; else zero.
    double radius = 0;
};

/// The rest of a body.
struct ColdBody {
    double angle = 0;
    double spin = 0;
    double scale = 1;
    std::uint32_t group = 0;
    std::uint32_t frame : 27 = 0;
    bool flip : 1 = false;
    bool present : 1 = true;
    bool displaced : 1 = false;  ///< it has one of the last tick's displacements
    bool jumped : 1 = false;     ///< teleported in the last tick
    bool restless : 1 = false;   ///< a program has placed it, and is likely to again
};

/// Each has one item a body, but for `memory`.
struct Bodies {
    std::vector<HotBody> hot;
    std::vector<Vec2> velocities;
    std::vector<Vec2> starts;  ///< of this tick's move
    std::vector<ColdBody> cold;
    std::vector<double> memory;

    void resize(const CompiledScene& compiled);
};

/// Where a body was tested, before a push or a teleport took it elsewhere.
struct Displacement {
    BodyId id = 0;
    Vec2 from;
    std::optional<double> teleport_time;  ///< of the event at which it was taken off its way
};

struct TimedPair {
    PairKey key = 0;
    double time = 0;

    friend auto operator<=>(const TimedPair&, const TimedPair&) = default;
};

/// The bodies that no tick can change, and what every tick would find out about them again. No result depends on
/// whether a run has these. They never change, so copies of a run share them.
struct StillBodies {
    std::vector<Stretch> stretches;  ///< of all the other bodies: the movers
    std::vector<BodyId> movers;
    std::vector<bool> is_still;  ///< by body
    std::vector<BodyId> ids;
    std::vector<Aabb> boxes;        ///< for each of `ids`, as `box_of` has them when they are swept
    PackedTree tree;                ///< over those and the true shapes' bounds
    std::vector<PairKey> pairs;     ///< sorted: those that hit among them
    std::vector<std::uint8_t> hit;  ///< by body: it is in one of those; empty if there are none
};

struct Run {
    std::shared_ptr<const CompiledScene> compiled;
    std::int64_t tick = 0;
    std::int64_t hits = 0;
    std::vector<std::int64_t> counters;
    Bodies bodies;
    std::shared_ptr<const StillBodies> still;  ///< may be null
    std::vector<PairKey> pairs;                ///< sorted; without those that `still` keeps
    Input input;
    bool spinning = false;  ///< false only when no plain body spins
    bool settled = false;   ///< its still bodies, if it has any, are set aside
    bool placed = false;    ///< it is no longer what its scene alone would come to
    std::uint64_t edition = 0;
    std::optional<Error> fault;

    // What happened in the last tick.
    bool moved = false;  ///< false when the pairs were found between ticks
    Paths paths;
    std::vector<TimedPair> impacts;  ///< sorted: the first time that each pair stopped or deflected each other
    std::vector<TimedPair> crushes;  ///< sorted: when an obstacle went on into a body that had nowhere to go
    std::vector<Displacement> displacements;
    std::vector<PairKey> parted;     ///< sorted: pairs that hit, and were ended by a teleport
    std::vector<PairKey> uncertain;  ///< sorted: pairs for whose test the work ran out
    std::optional<Stride> stride;    ///< of the first hero
    std::vector<Event> events;
    std::array<std::size_t, event_names.size()> event_counts{};
    std::size_t candidate_count = 0;

    [[nodiscard]] const Scene& scene() const { return *compiled->scene; }
    [[nodiscard]] BodyId body_count() const { return compiled->body_count; }
    [[nodiscard]] bool sweeping() const { return moved && scene().sweep; }
    [[nodiscard]] const Group& group(BodyId id) const { return compiled->groups[bodies.cold[id].group]; }
    [[nodiscard]] const HotGroup& hot_group(BodyId id) const { return compiled->hot_groups[bodies.cold[id].group]; }
    [[nodiscard]] const FrameColliders& colliders(BodyId id) const;
    [[nodiscard]] Pose pose(BodyId id) const {
        const ColdBody& cold = bodies.cold[id];
        return {bodies.hot[id].position, cold.angle, cold.scale, cold.flip};
    }
    [[nodiscard]] Subject subject(BodyId id) const;
    /// The true shape's bounds, less the position.
    [[nodiscard]] Aabb extent(BodyId id) const;
    /// Present, and not lost.
    [[nodiscard]] bool in_reach(BodyId id) const {
        const Vec2 position = bodies.hot[id].position;
        return bodies.cold[id].present && std::abs(position.x) <= lost_beyond && std::abs(position.y) <= lost_beyond;
    }
    [[nodiscard]] bool can_be_met(BodyId id) const { return in_reach(id) && !group(id).filtered; }

    [[nodiscard]] bool is_still(BodyId id) const { return still && still->is_still[id]; }
    // The movers are all bodies but the still ones. They have numbers of their own, from 0 and in the same order.
    [[nodiscard]] std::span<const Stretch> stretches() const { return still ? still->stretches : compiled->stretches; }
    [[nodiscard]] std::uint32_t mover_count() const {
        return still ? static_cast<std::uint32_t>(still->movers.size()) : body_count();
    }
    [[nodiscard]] BodyId mover(std::uint32_t number) const { return still ? still->movers[number] : number; }
    [[nodiscard]] std::uint32_t mover_number(BodyId id) const;

    [[nodiscard]] std::span<const PairKey> still_pairs() const {
        return still ? std::span{still->pairs} : std::span<const PairKey>{};
    }
    /// Sorted, with those of the still bodies.
    [[nodiscard]] std::vector<BodyPair> all_pairs() const;
    /// Makes the still bodies movers again, and their pairs the run's own.
    void wake_still_bodies();

    /// The first leg of the body's way, also of one that went straight.
    [[nodiscard]] Leg first_leg(BodyId id) const;
    [[nodiscard]] Leg leg_at(BodyId id, double time) const;
    [[nodiscard]] double spin_at(BodyId id, double time) const;
    [[nodiscard]] double angle_at(BodyId id, double time) const;
    [[nodiscard]] Subject subject_on(BodyId id, const Leg& leg, double time) const;
    [[nodiscard]] Subject subject_at(BodyId id, double time) const;

    /// Gives a body that went straight its first leg, so that more can follow.
    void begin_path(BodyId id);
    /// The body turns no further in this tick. A leg of its way has to begin at that time.
    void pause_spin(BodyId id, double time);

    /// Notes where a body was tested, before it is first pushed or teleported in a tick.
    void displace(BodyId id);
    /// Puts the displaced bodies back where they were tested. A second call undoes that.
    void swap_places();
    /// Brings the radius in the body's hot data up to date.
    void refresh(BodyId id);
    /// Forgets what happened in the last tick.
    void clear_tick();

    [[nodiscard]] Context context();
    [[nodiscard]] BehaviourStack stack(BodyId id);
    [[nodiscard]] Actor actor(BodyId id) const;
    void take_back(BodyId id, const Actor& actor);
    /// Brings the body into the run.
    void enter(BodyId id);

    [[nodiscard]] std::size_t memory_bytes() const;
};

/// Gives a list one item for each body, and resets those of the movers.
template <class Item>
void reset_for_movers(const Run& run, std::vector<Item>& items) {
    items.resize(run.body_count());
    for (const Stretch& stretch : run.stretches())
        std::fill(items.begin() + stretch.first, items.begin() + stretch.end, Item{});
}

}  // namespace hitlab
