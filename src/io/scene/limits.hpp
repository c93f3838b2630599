#pragma once

#include <cstddef>
#include <cstdint>

namespace hitlab::limits {

// What the readers accept; docs/scene-format.md has the same table. An editor that keeps within these can read back
// whatever it writes.

inline constexpr double coordinate = 1e9;  ///< also sizes, speeds, angles and spins
inline constexpr double min_scale = 1e-9;
inline constexpr double max_scale = 1e9;
inline constexpr double min_speed = 0.001;  ///< of playing
inline constexpr double max_speed = 1000;

inline constexpr std::size_t bodies = 1'000'000;      ///< with every spawner's copies
inline constexpr std::size_t behaviours = 4'000'000;  ///< on all of those
inline constexpr std::size_t stack = 32;              ///< behaviours on one body
inline constexpr std::size_t polygon_vertices = 10'000;
inline constexpr std::size_t parts = 10'000;        ///< of one compound, and hitboxes of one body
inline constexpr std::size_t tile_parts = 100'000;  ///< solids of one tile, and its pictures
inline constexpr std::size_t key_changes = 100'000;
inline constexpr int nesting = 16;  ///< compounds within compounds
inline constexpr std::size_t probes = 256;
inline constexpr std::size_t spawners = 1000;
inline constexpr std::size_t counters = 100;
inline constexpr std::size_t rays = 1000;
inline constexpr std::size_t name_bytes = 1000;  ///< also titles and hints
inline constexpr std::size_t notes_bytes = 100'000;
inline constexpr std::size_t code_bytes = 200'000;          ///< of a check, and of its adapter
inline constexpr std::int64_t replayed_ticks = 10'000'000;  ///< of a moment that has no state
inline constexpr std::size_t question_bytes = std::size_t{32} << 20;

/// Totals over a whole document. Those of a link are lower, as it comes from a stranger and opens unasked.
struct Totals {
    std::size_t bytes = 0;     ///< of JSON
    std::int64_t pixels = 0;   ///< of pictures and masks
    std::int64_t details = 0;  ///< vertices, control points, parts, frames and the runs of solid pixels in masks
};
inline constexpr Totals file{std::size_t{256} << 20, 80'000'000, 10'000'000};
inline constexpr Totals link{std::size_t{8} << 20, 20'000'000, 250'000};

}  // namespace hitlab::limits
