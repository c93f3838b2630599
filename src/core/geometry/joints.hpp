#pragma once

#include <vector>

#include "core/geometry/collider_data.hpp"

namespace hitlab {

/// Lines that are placed end to end by different poses miss each other by rounding, and a point could slip through.
/// This makes such ends one point.
void close_joints(std::vector<Member>& members);

}  // namespace hitlab
