#pragma once

#include <string>
#include <vector>

#include "core/checking/answer.hpp"
#include "core/checking/game_shape.hpp"

namespace hitlab::checking {

/// A case, and what the function said of it.
struct Exchange {
    Case asked;
    Answer said;
};

/// Another meaning of the same numbers, under which a function's answers would be right.
struct ConventionFit {
    std::vector<std::string> names;  ///< one or two
    std::string sentence;
    bool explains_all = false;  ///< otherwise a few faults are left even then
};

/// Judges the answers again under each convention that games are known to have. `wrong_share` is the share of them
/// that is wrong under hitlab's.
std::optional<ConventionFit> find_convention(std::span<const Exchange> exchanges, double wrong_share,
                                             const Settings& settings);

}  // namespace hitlab::checking
