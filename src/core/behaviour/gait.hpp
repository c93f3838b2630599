#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "core/behaviour/hooks.hpp"

namespace hitlab {

// What the behaviour `platformer` and the resolvers that move its body have in common.

/// In the order of `resolvers()`.
inline constexpr std::array<std::string_view, 4> resolver_names{"slide", "push", "axes", "substeps"};

/// How a hero runs and jumps, in pixels and ticks.
struct Gait {
    double speed = 3;
    double acceleration = 0;  ///< 0 reaches the speed at once
    double jump = 8;
    double gravity = 0.4;
    std::size_t resolver = 0;
    double slope = 50;  ///< the steepest floor, in degrees
    double step = 4;
    int substeps = 4;

    friend bool operator==(const Gait&, const Gait&) = default;
};

/// The first behaviour `platformer` of a stack; null without one.
const Behaviour* platformer_in(std::span<const Behaviour> stack);
Gait gait_of(const Behaviour& platformer);
Behaviour platformer_with(const Gait& gait);

/// The number in a hero's memory that says whether it stands on a floor.
double& footing_in(const BehaviourStack& stack);

/// Down and jump together let a hero fall through what is one-way.
inline bool drops(const Input& input) { return input.jump && input.steer_y > 0; }

}  // namespace hitlab
