#pragma once

#include <vector>

#include "core/checking/traits.hpp"

namespace hitlab::checking {

struct Cause {
    std::size_t trait = 0;  ///< its index in `all_traits`
    bool twin = false;      ///< for this pair it comes to the same as the one before
};

/// Failing cases that seem to fail for one reason.
struct Group {
    std::vector<std::size_t> members;  ///< indices among the failing cases
    std::vector<Cause> causes;         ///< at most three, the most telling first
};

/// Finds the traits that the failing cases share and the passing ones, which have the same true answer, mostly lack.
/// Where they share none, a few traits may each account for a part of them.
std::vector<Group> find_causes(const std::vector<Traits>& failing, const std::vector<Traits>& passing);

}  // namespace hitlab::checking
