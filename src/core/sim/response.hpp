#pragma once

// What solid bodies do to each other, with and without `sweep`.

#include "core/sim/island.hpp"
#include "core/sim/run.hpp"

namespace hitlab {

/// Falling bodies that close more slowly than this, and lose speed on each other, rebound no more.
inline constexpr double least_rebound = 1;

/// Whether one is one-way, and the other is not coming down on it in this tick.
bool passes_one_way(const Run& run, BodyPair pair);

/// Whether at least one of the two gives way to the other.
bool solid_pair(const Run& run, BodyPair pair);

/// Whether they fall and lose speed on each other, and so may come to rest in a pile.
bool piles_up(const Traits& a, const Traits& b);

/// Whether they may stay pressed together: they pile up, or do not bounce at all.
bool stay_together(const Traits& a, const Traits& b);

/// The gap that is left between solid bodies near this place, so that rounding cannot make them overlap.
inline double skin_at(Vec2 position) { return 2e-4 + 1e-14 * (std::abs(position.x) + std::abs(position.y)); }

/// How far bodies that overlap by a depth are pushed apart in one tick.
inline double push_a_tick(double depth) { return std::max(1.0, 0.2 * depth); }

/// Bounces, stops and slows the island's bodies, so that no contact closes.
void solve_velocities(Island& island);

/// Corrects their rates so that each contact has its `least`, or else is marked as jammed.
void solve_rates(Island& island);

}  // namespace hitlab
