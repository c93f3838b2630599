#pragma once

#include "core/checking/game_shape.hpp"
#include "core/math/random.hpp"

namespace hitlab::checking {

/// The largest number of a case that counts as small.
inline constexpr double small_reach = 16;

enum class Numbers : std::uint8_t {
    small_whole,
    any,  ///< also of a game's size, fractional, tiny or huge
};

/// A valid case of the sort where functions go wrong.
Case random_case(Random& random, const Settings& settings, Numbers numbers);

}  // namespace hitlab::checking
