#pragma once

#include <optional>

#include "core/behaviour/gait.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

/// The first listed body with the behaviour `platformer`.
std::optional<BodyId> hero_of(const Scene& scene);

/// What a hero moves as, whichever frame it shows: the hitboxes named "body" in its first frame, or all of that
/// frame's, or else its shape.
Shape hero_shape(const Body& body);

/// Of a body that has the behaviour `platformer`.
Gait gait_of(const Body& hero);
void set_gait(Body& hero, const Gait& gait);

/// What the tick after `tick` is given: the user's keys while any is held, and else the scene's own.
Input with_held_keys(const Scene& scene, std::int64_t tick, Input given);

inline bool has_keys(const Input& input) { return input.steer_x != 0 || input.steer_y != 0 || input.jump; }

}  // namespace hitlab
