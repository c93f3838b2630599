#include "core/sim/account.hpp"

#include <algorithm>

#include "core/sim/pair_test.hpp"
#include "core/sim/response.hpp"
#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

constexpr double hair = 0.01;

// These take a run whose bodies are where they were tested.

Pose pose_at(const Run& run, BodyId id, double time) {
    return run.moved ? run.subject_at(id, time).body.pose : run.pose(id);
}

std::optional<double> first_impact(const Run& run, BodyId id) {
    std::optional<double> first;
    for (const auto [key, time] : run.impacts) {
        if (pair_of(key).a == id || pair_of(key).b == id) first = std::min(first.value_or(time), time);
    }
    return run.group(id).responds() ? first : std::nullopt;
}

Way way_through(const Run& run, BodyId id) {
    Way way{id};
    double end = 1;

    if (run.bodies.cold[id].displaced) {
        const Displacement& displacement = *std::ranges::find(run.displacements, id, &Displacement::id);
        way.diversion = displacement.teleport_time ? Diversion::teleported : Diversion::pushed;
        end = way.contact_time = displacement.teleport_time.value_or(1);
    } else if (const std::optional<double> time = first_impact(run, id)) {
        way.diversion = Diversion::deflected;
        way.contact_time = *time;
    }
    way.start = pose_at(run, id, 0);
    way.tested = pose_at(run, id, end);
    way.contact = pose_at(run, id, way.contact_time);
    way.points = {way.start.position};
    for (const Leg* leg = run.paths.first(id); leg != nullptr && leg->time < end; leg = run.paths.after(*leg)) {
        if (leg->position != way.points.back()) way.points.push_back(leg->position);
    }
    if (way.tested.position != way.points.back()) way.points.push_back(way.tested.position);
    return way;
}

Account account_of(const Run& run, const Workspace& work, BodyPair pair, const Judgement& judgement) {
    Account account{judgement, way_through(run, pair.a), way_through(run, pair.b)};
    account.swept = run.sweeping();
    const auto begin = std::ranges::find_if(run.events, [&](const Event& event) {
        return event.kind == EventKind::begin && BodyPair{event.a, event.b} == judgement.pair;
    });
    const PairKey key = key_of(pair.a, pair.b);
    const auto impact = std::ranges::lower_bound(run.impacts, key, {}, &TimedPair::key);
    account.deflected = impact != run.impacts.end() && impact->key == key;

    if (begin != run.events.end()) {
        account.time = begin->time;
    } else if (judgement.tunnelled) {
        const auto meeting = PairTest{run, judgement.pair}.first_meeting(0, run.scene().detection.touching);
        if (meeting) account.time = meeting->impact.time;
    } else if (account.said_hit() && solid_pair(run, judgement.pair)) {
        // A state that was restored knows of the hit, but not of the move that made it.
        account.resting = run.moved || !PairTest{run, judgement.pair, work.extensions}.hits_at(1);
        if (account.deflected) account.time = impact->time;
    }
    for (const BodyId id : {pair.a, pair.b}) {
        // A body is deflected a hair before its contact, and that turn is no part of the way there.
        for (const Leg* leg = run.paths.first(id); leg != nullptr && leg->time < account.time - hair;
             leg = run.paths.after(*leg)) {
            account.since = std::max(account.since, leg->time);
        }
    }
    account.a_since = pose_at(run, pair.a, account.since);
    account.b_since = pose_at(run, pair.b, account.since);
    account.a_pose = pose_at(run, pair.a, account.time);
    account.b_pose = pose_at(run, pair.b, account.time);
    return account;
}

}  // namespace

std::vector<Account> accounts_of(Run& run, Workspace& work, std::span<const BodyPair> pairs) {
    std::vector<Account> accounts;
    for (const BodyPair pair : pairs) {
        const Judgement judgement = judge_pair(run, work, pair);
        run.swap_places();
        accounts.push_back(account_of(run, work, pair, judgement));
        run.swap_places();
    }
    return accounts;
}

std::vector<Way> diverted_ways_of(Run& run, std::size_t most) {
    std::vector<BodyId> ids;
    ids.reserve(run.displacements.size() + run.impacts.size());
    for (const Displacement& displacement : run.displacements) ids.push_back(displacement.id);
    for (const TimedPair& impact : run.impacts) {
        for (const BodyId id : {pair_of(impact.key).a, pair_of(impact.key).b}) {
            if (run.group(id).responds()) ids.push_back(id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    ids.resize(std::min(ids.size(), most));

    std::vector<Way> ways;
    ways.reserve(ids.size());
    run.swap_places();
    for (const BodyId id : ids) ways.push_back(way_through(run, id));
    run.swap_places();
    return ways;
}

}  // namespace hitlab
