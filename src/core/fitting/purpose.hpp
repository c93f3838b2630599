#pragma once

#include "core/fitting/fitter.hpp"

namespace hitlab {

/// What a hitbox is for, which says more about its best shape than its error does.
enum class Purpose : std::uint8_t {
    hurt,    ///< follows the pixels of each frame
    body,    ///< one steady shape that stands on the ground
    attack,  ///< a part of the picture, on some frames
    tile,    ///< meets its neighbours with no lip
};
inline constexpr std::array<std::string_view, 4> purpose_names{"hurt", "body", "attack", "tile"};

/// The fit of this kind that serves the purpose. `ground` is the y on which a body stands.
Fit fit_for(Purpose purpose, Fitter& fitter, FitKind kind, double ground, const Progress& progress = {});

/// The smallest rectangle around the solid pixels; empty if there are none.
Aabb solid_bounds(const Mask& mask);

}  // namespace hitlab
