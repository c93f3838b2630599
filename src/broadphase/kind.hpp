#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hitlab {

/// All find the same pairs; they differ only in cost.
enum class BroadPhaseKind : std::uint8_t { automatic, brute, grid, sweep, tree };
inline constexpr std::array<std::string_view, 5> broad_phase_names{"auto", "brute", "grid", "sweep", "tree"};

}  // namespace hitlab
