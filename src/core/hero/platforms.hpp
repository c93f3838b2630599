#pragma once

#include "core/hero/caster.hpp"

namespace hitlab {

/// Takes each moving body to the end of its move, one after another. It carries the hero that stands on it, and pushes
/// the one in its way. Where the hero has nowhere to go, the body waits.
void move_platforms(Stride& stride, Caster& caster);

}  // namespace hitlab
