#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "core/broadphase/buffer.hpp"
#include "core/broadphase/radix_sort.hpp"
#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

constexpr double no_jump = 2;

Event event_of(EventKind kind, PairKey key, double time) {
    return {kind, pair_of(key).a, pair_of(key).b, Border::left, time};
}

/// At one time, what ends comes before what begins.
bool happens_before(const Event& first, const Event& second) {
    const auto rank = [](const Event& event) {
        return std::tuple{event.time, event.kind != EventKind::end, event.kind, event.a, event.b, event.border};
    };
    return rank(first) < rank(second);
}

struct Differences {
    std::span<const PairKey> ended;
    std::span<const PairKey> begun;
};

/// Of two sorted lists. The walk takes no branch that depends on them.
Differences differences(std::span<const PairKey> before, std::span<const PairKey> now, PairKey* ended, PairKey* begun) {
    std::size_t old_place = 0;
    std::size_t new_place = 0;
    std::size_t ends = 0;
    std::size_t begins = 0;
    while (old_place < before.size() && new_place < now.size()) {
        const PairKey old_key = before[old_place];
        const PairKey new_key = now[new_place];
        ended[ends] = old_key;
        begun[begins] = new_key;
        ends += static_cast<std::size_t>(old_key < new_key);
        begins += static_cast<std::size_t>(new_key < old_key);
        old_place += static_cast<std::size_t>(old_key <= new_key);
        new_place += static_cast<std::size_t>(new_key <= old_key);
    }
    while (old_place < before.size()) ended[ends++] = before[old_place++];
    while (new_place < now.size()) begun[begins++] = now[new_place++];
    return {{ended, ends}, {begun, begins}};
}

/// A jump ends a body's pairs, even those that hit again where it lands.
void end_pairs_of_jumpers(Run& run) {
    std::erase_if(run.pairs, [&](PairKey key) {
        const auto [a, b] = pair_of(key);
        if (!run.bodies.cold[a].jumped && !run.bodies.cold[b].jumped) return false;
        run.events.push_back(event_of(EventKind::end, key, run.sweeping() ? 0 : 1));
        return true;
    });
}

void add_timed_events(Run& run, Workspace& work, const Differences& changes) {
    std::sort(work.end_times.begin(), work.end_times.end());
    for (const PairKey key : changes.ended) {
        const auto end = std::lower_bound(work.end_times.begin(), work.end_times.end(), TimedPair{key, 0});
        const bool timed = end != work.end_times.end() && end->key == key;
        run.events.push_back(event_of(EventKind::end, key, timed ? end->time : 0));
    }
    for (const auto [key, time] : work.begin_times) {
        if (!std::binary_search(changes.begun.begin(), changes.begun.end(), key)) {
            run.events.push_back(event_of(EventKind::end, key, 0));
        }
        run.events.push_back(event_of(EventKind::begin, key, time));
    }
}

void add_border_events(Run& run) {
    for (const BodyId id : run.paths.bent()) {
        for (const Leg* leg = run.paths.first(id); leg != nullptr; leg = run.paths.after(*leg)) {
            const std::optional<Border> border = leg->border;
            if (border) run.events.push_back({EventKind::border, id, id, *border, run.sweeping() ? leg->time : 1});
        }
    }
}

/// Tells behaviours of events, and keeps track of the bodies that they take away.
class Teller {
public:
    Teller(Run& run, Workspace& work)
        : run_(run),
          work_(work),
          context_(run.context()),
          jump_times_(work.jump_times),
          begin_times_(work.begin_times) {
        jump_times_.resize(run.body_count(), no_jump);
    }

    void tell_all() {
        std::size_t kept = 0;
        for (const Event event : run_.events) {
            if (overworked_after_step(run_, work_)) break;
            // What lay further along a body's way never happened once it was taken off that way.
            if (event.kind != EventKind::end && jump_time(event.a, event.b) < event.time) continue;
            run_.events[kept++] = event;
            tell(event);
        }
        run_.events.resize(kept);
        if (jumped_) end_pairs();
        for (Displacement& displacement : run_.displacements) {
            const double time = std::exchange(jump_times_[displacement.id], no_jump);
            if (time != no_jump) displacement.teleport_time = time;
        }
    }

private:
    [[nodiscard]] double jump_time(BodyId a, BodyId b) const { return std::min(jump_times_[a], jump_times_[b]); }

    void tell(const Event& event) {
        const bool alone = event.kind == EventKind::border;
        tell(event.a, {event.kind, alone ? std::string_view{} : run_.group(event.b).body->name, event.border},
             event.time);
        if (!alone) tell(event.b, {event.kind, run_.group(event.a).body->name, event.border}, event.time);
    }

    void tell(BodyId id, const Notice& notice, double time) {
        if (!run_.group(id).calls) return;
        Actor actor = run_.actor(id);
        const Vec2 from = actor.position;
        const bool was_present = actor.present;
        run_event(run_.stack(id), actor, context_, notice);
        const bool jumps = actor.teleported || actor.position != from || actor.present != was_present;
        if (jumps) run_.displace(id);
        run_.take_back(id, actor);
        if (!jumps) return;
        run_.bodies.cold[id].jumped = true;
        jump_times_[id] = std::min(jump_times_[id], time);
        jumped_ = true;
    }

    void end_pairs() {
        std::erase_if(run_.pairs, [&](PairKey key) {
            if (jump_time(pair_of(key).a, pair_of(key).b) == no_jump) return false;
            run_.parted.push_back(key);
            return true;
        });
        // A pair whose beginning was struck out never hit.
        std::erase_if(run_.parted, [&](PairKey key) {
            const auto begin = std::lower_bound(begin_times_.begin(), begin_times_.end(), TimedPair{key, 0});
            return begin != begin_times_.end() && begin->key == key &&
                   begin->time > jump_time(pair_of(key).a, pair_of(key).b);
        });
        for (const PairKey key : run_.parted) {
            if (overworked_after_step(run_, work_)) return;
            run_.events.push_back(event_of(EventKind::end, key, 1));
            tell(run_.events.back());
        }
    }

    Run& run_;
    Workspace& work_;
    Context context_;
    std::vector<double>& jump_times_;
    std::span<const TimedPair> begin_times_;
    bool jumped_ = false;
};

}  // namespace

void sort_pairs(const Run& run, std::span<PairKey> keys, std::vector<PairKey>& spare) {
    const auto bits = static_cast<int>(std::bit_width(run.body_count()));
    radix_sort(keys, at_least(spare, keys.size()), bits, bits);
}

void raise_events(Run& run, Workspace& work) {
    const std::span<PairKey> found{work.found.data(), work.found_count};
    sort_pairs(run, found, work.spare);
    if (run.moved && run.compiled->calls) end_pairs_of_jumpers(run);
    const Differences changes =
        differences(run.pairs, found, at_least(work.spare, run.pairs.size()), at_least(work.begun, found.size()));
    make_room(run.pairs, found.size());
    run.pairs.assign(found.begin(), found.end());

    make_room(run.events, changes.ended.size() + changes.begun.size() + run.paths.bent().size());
    if (run.sweeping()) {
        std::sort(work.begin_times.begin(), work.begin_times.end());
        add_timed_events(run, work, changes);
    } else {
        for (const PairKey key : changes.ended) run.events.push_back(event_of(EventKind::end, key, 1));
        for (const PairKey key : changes.begun) run.events.push_back(event_of(EventKind::begin, key, 1));
    }
    add_border_events(run);
    if (run.sweeping()) std::sort(run.events.begin(), run.events.end(), happens_before);
}

void raise_crushes(Run& run) {
    for (const auto [key, time] : run.crushes) run.events.push_back(event_of(EventKind::crush, key, time));
    if (run.sweeping()) std::sort(run.events.begin(), run.events.end(), happens_before);
}

void tell_behaviours(Run& run, Workspace& work) { Teller{run, work}.tell_all(); }

}  // namespace hitlab
