#pragma once

// The stages of a tick, in their order. Each may leave the run with a fault.

#include "core/sim/account.hpp"
#include "core/sim/workspace.hpp"

namespace hitlab {

/// Runs the behaviours, and moves every body by its velocity and off the borders.
void move_bodies(Run& run, Workspace& work);

/// Moves each hero by its resolver, among the terrain. A platform that would crush one is held back.
void move_heroes(Run& run, Workspace& work);

/// With `sweep`: deflects solid bodies where they run into each other, in order of time.
void resolve_impacts(Run& run, Workspace& work);

/// Leaves the pairs that hit in `work.found`, in no order.
void find_hits(Run& run, Workspace& work);

/// Makes the pairs found the run's own, and the differences its events.
void raise_events(Run& run, Workspace& work);

/// Without `sweep`: deflects solid bodies that overlap, and pushes them apart.
void separate_overlaps(Run& run, Workspace& work);

/// Adds an event for each body that an obstacle crushed.
void raise_crushes(Run& run);

/// Tells the behaviours of the events, and ends the pairs of the bodies that they teleport.
void tell_behaviours(Run& run, Workspace& work);

/// Sends a body on from the start of a leg to `end`, or off the borders on the way there, and leaves it where it comes
/// to. `extent_before` is the one that it had at the start.
void travel(Run& run, BodyId id, Leg leg, Vec2 end, const Aabb& extent_before);

/// Sorts pairs of the run's bodies.
void sort_pairs(const Run& run, std::span<PairKey> keys, std::vector<PairKey>& spare);

/// See `Simulation::judge`. The run is as it was once this returns.
std::vector<Judgement> judge_run(Run& run, Workspace& work);

/// What `judge_run` says of one pair, with the verdict `no_hit` where it says nothing.
Judgement judge_pair(Run& run, Workspace& work, BodyPair pair);

/// See `Simulation::accounts` and `diverted_ways`. These too leave the run as it was.
std::vector<Account> accounts_of(Run& run, Workspace& work, std::span<const BodyPair> pairs);
std::vector<Way> diverted_ways_of(Run& run, std::size_t most);

}  // namespace hitlab
