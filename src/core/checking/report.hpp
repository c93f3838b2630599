#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/checking/conventions.hpp"

namespace hitlab::checking {

/// One way in which the function is wrong, with the simplest case of it.
struct Fault {
    Flaw flaw = Flaw::miss;
    std::vector<std::string> causes;
    std::string sentence;
    std::int64_t count = 0;  ///< of the cases that were tried before any was shrunk
    Case asked;
    Answer want;
    Answer got;
};

/// What the function makes of shapes that only touch.
enum class Habit : std::uint8_t { hit, miss, mixed };
inline constexpr std::array<std::string_view, 3> habit_names{"hit", "miss", "mixed"};

struct Report {
    std::int64_t cases = 0;
    Habit touching = Habit::hit;
    std::vector<Fault> faults;  ///< the simplest first; none for a right function
    std::optional<ConventionFit> convention;
};

/// "It misses", to begin a sentence.
std::string_view deed_of(Flaw flaw);

}  // namespace hitlab::checking
