#include <algorithm>
#include <numbers>
#include <tuple>

#include "broadphase/buffer.hpp"
#include "sim/pair_test.hpp"
#include "sim/response.hpp"
#include "sim/stages.hpp"

namespace hitlab {
namespace {

/// Beyond undoing this tick's move, bodies are pushed apart by a pixel a tick or this share of their overlap.
constexpr double share_a_tick = 0.2;
/// Parting one pair can press another together, as in a stack.
constexpr int rounds = 4;

/// How far this tick's move can have taken the body in a direction.
double advance(const Run& run, BodyId id, Vec2 direction) {
    const double straight = dot(run.bodies.spots[id].position - run.bodies.starts[id], direction);
    const double spin = run.bodies.stances[id].spin;
    if (spin == 0 || run.bodies.spots[id].radius != 0) return straight;
    return straight + length(run.extent(id).size()) * std::abs(spin) * std::numbers::pi / 180;
}

/// Moves a body, but one that bounces no further out of the world.
void push(Run& run, BodyId id, Vec2 by) {
    Vec2& position = run.bodies.spots[id].position;
    run.displacements.push_back({id, position});
    Vec2 wanted = position + by;
    if (run.group(id).traits.bounces) {
        const Aabb extent = run.extent(id);
        const Aabb room = merged(merged({position, position}, -extent.min), run.scene().world - extent.max);
        wanted = {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)};
    }
    position = wanted;
}

Party party_now(const Run& run, BodyId id, const Penetration& penetration) {
    Leg leg = run.leg_at(id, 1);
    leg.rate = run.bodies.velocities[id] + (leg.rate - leg.velocity);
    leg.velocity = run.bodies.velocities[id];
    return party_of(run, id, leg, 1,
                    penetration.contacts.empty() ? std::nullopt : std::optional{penetration.contacts[0]});
}

/// Says whether the pair still overlapped.
bool separate(Run& run, Workspace& work, Overlap& overlap) {
    const auto [a, b] = pair_of(overlap.key);
    const std::optional<Penetration> found = PairTest{run, {a, b}, work.extensions}.penetration_at(1);
    if (!found) return false;

    std::array parties{party_now(run, a, *found), party_now(run, b, *found)};
    if (closing_speed(parties, found->normal) > 0) {
        deflect(parties, found->normal, 0);
        run.bodies.velocities[a] = parties[0].velocity;
        run.bodies.velocities[b] = parties[1].velocity;
    }

    const double distance = std::min(found->depth + skin_at(run.bodies.spots[a].position), overlap.allowance);
    if (distance <= 0) return false;
    overlap.allowance -= distance;
    const double total = parties[0].give + parties[1].give;
    if (parties[0].give > 0) push(run, a, found->normal * (-distance * (parties[0].give / total)));
    if (parties[1].give > 0) push(run, b, found->normal * (distance * (parties[1].give / total)));
    return true;
}

}  // namespace

void separate_overlaps(Run& run, Workspace& work) {
    std::vector<Overlap>& overlaps = work.overlaps;
    overlaps.clear();
    make_room(overlaps, run.pairs.size());
    for (const PairKey key : run.pairs) {
        const BodyPair pair = pair_of(key);
        if (!solid_pair(run, pair)) continue;
        const std::optional<Penetration> found = PairTest{run, pair, work.extensions}.penetration_at(1);
        if (work.deadline.passed_after_step() && overworked(run, true)) return;
        if (!found) continue;
        const double closed = advance(run, pair.a, found->normal) + advance(run, pair.b, -found->normal);
        overlaps.push_back({key, found->depth, std::max(closed, 0.0) + std::max(1.0, share_a_tick * found->depth)});
    }

    // The deepest first: once a box is lifted out of the tile that it stands on, it no longer catches on the next.
    std::sort(overlaps.begin(), overlaps.end(), [](const Overlap& first, const Overlap& second) {
        return std::tie(second.depth, first.key) < std::tie(first.depth, second.key);
    });
    for (int round = 0; round < rounds; ++round) {
        bool any = false;
        for (Overlap& overlap : overlaps) {
            any |= separate(run, work, overlap);
            const bool late = work.deadline.passed_after_step() || run.displacements.size() > 2 * max_pairs;
            if (late && overworked(run, true)) return;
        }
        if (!any) break;
    }
}

}  // namespace hitlab
