#pragma once

#include <bitset>
#include <string>

#include "core/checking/truth.hpp"

namespace hitlab::checking {

/// Something that a case may have, and that may be why a function fails on it.
struct Trait {
    std::string_view cause;   ///< its name in a report, which several share
    std::string_view clause;  ///< "{a}" and "{b}" stand for the shapes, "{line}" for the one with ends
    /// A trait of the numbers is gone from a simpler case if it can be, and was then no cause. A minor one is named
    /// only for what the others leave unexplained.
    enum class Sort : std::uint8_t { geometry, numbers, minor } sort = Sort::geometry;
    bool (*test)(class Facts& facts) = nullptr;
};

std::span<const Trait> all_traits();

/// By the index in `all_traits`.
using Traits = std::bitset<64>;

/// Those among `wanted` that the case has.
Traits traits_of(const Truth& truth, Traits wanted = ~Traits{});

/// "the segment lies wholly inside the rectangle".
std::string clause_of(const Trait& trait, const Settings& settings);

}  // namespace hitlab::checking
