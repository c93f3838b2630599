#pragma once

#include "core/checking/game_shape.hpp"
#include "hitlab/scene.hpp"

namespace hitlab::checking {

/// Puts the case in place of the scene's bodies.
void stage_case(Scene& scene, const Case& asked);

/// The scene's first two bodies as a case for its check. The error says why they are none.
Result<Case> staged_case(const Scene& scene);

/// What a view must hold to show those two, their move, and the places where b would hit.
Aabb staged_area(const Scene& scene);

/// "Circle against rectangle", or the like for a push or a sweep.
std::string title_for(const Settings& settings);

/// A check with one case on the stage.
Scene check_scene(const Check& check, const Case& asked);

}  // namespace hitlab::checking
