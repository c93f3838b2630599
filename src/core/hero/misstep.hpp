#pragma once

#include <optional>

#include "core/hero/stride.hpp"

namespace hitlab {

enum class MisstepKind : std::uint8_t { snag, through, wrong_side, shiver, left_slope };
inline constexpr std::array<std::string_view, 5> misstep_names{"snagged", "passed through", "wrong side", "shivered",
                                                               "left the slope"};

/// What a resolver got wrong in one tick.
struct Misstep {
    MisstepKind kind = MisstepKind::snag;
    std::size_t shift = 0;  ///< the one at fault
    std::uint32_t solid = Shift::no_solid;
    bool at_seam = false;  ///< of a snag: on a face that another solid covers, and not on a slope or a low ledge
    Vec2 right_end;        ///< where the hero should have come to
};

/// Holds a stride against what `slide` makes of the same start, and against the solids themselves.
std::optional<Misstep> judge_stride(const Stride& stride);

}  // namespace hitlab
