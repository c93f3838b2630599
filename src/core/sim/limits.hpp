#pragma once

#include <cstddef>

namespace hitlab {

// What a run may come to. docs/simulation.md says what happens past each.

inline constexpr std::size_t max_run_bodies = 1'000'000;
/// That hit in one tick.
inline constexpr std::size_t max_pairs = 4'000'000;
/// Pairs of solid bodies, in one tick.
inline constexpr std::size_t max_overlaps = 1'000'000;
/// Of all bodies together in one tick, at borders and at each other.
inline constexpr std::size_t max_bounces = 2'000'000;
/// Of one body in one tick, across each axis.
inline constexpr int max_border_bounces = 32;
/// Of one body in one tick, with `sweep`.
inline constexpr int max_impacts = 128;

/// Convex pieces within one hero's reach in one tick.
inline constexpr std::size_t max_hero_solids = 50'000;
/// Moving bodies, likewise.
inline constexpr std::size_t max_hero_platforms = 256;

/// A body beyond this coordinate meets nothing.
inline constexpr double lost_beyond = 1e12;

}  // namespace hitlab
