#pragma once

#include <span>
#include <vector>

#include "hitlab/result.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

/// All that the rings go round, more often one way than the other, to a ten-thousandth of a pixel. Outlines run
/// clockwise on screen and holes the other way, with a vertex only at corners. Parts that meet in a single point are
/// polygons of their own.
Result<std::vector<Polygon>> union_of(std::span<const Ring> rings);

}  // namespace hitlab
