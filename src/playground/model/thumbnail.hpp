#pragma once

#include "core/scene/image.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab {

inline constexpr int thumbnail_width = 192;
inline constexpr int thumbnail_height = 128;

/// A small picture of the run as it stands, made without a window.
Image thumbnail_of(const Simulation& run);

}  // namespace hitlab
