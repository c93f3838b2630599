#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "hitlab/vec2.hpp"

namespace hitlab::checking {

/// What a function says of a case, or what is true of it.
struct Answer {
    bool hit = false;  ///< true, a push or a time, as against false or null
    Vec2 push;         ///< this and the time need not be finite
    double time = 0;
    std::string error;  ///< what it threw, in place of all that
    int line = 0;       ///< where, counted through the code and then the adapter; 0 if that is not known

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// The ways of being wrong.
enum class Flaw : std::uint8_t {
    miss,
    false_hit,
    short_push,  ///< it leaves the shapes overlapping
    long_push,
    early,
    late,
    not_a_number,
    error,
    touching,
};
inline constexpr std::array<std::string_view, 9> flaw_names{"miss", "false_hit",    "short_push", "long_push", "early",
                                                            "late", "not_a_number", "error",      "touching"};

}  // namespace hitlab::checking
