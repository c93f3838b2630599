#pragma once

#include <array>

#include "core/geometry/piece.hpp"

namespace hitlab {

/// A piece's core in floats, laid out for SIMD. Spare places repeat the last corner and the last edge.
struct PieceLanes {
    using Row = std::array<float, ConvexPiece::capacity>;

    int count = 0;
    float radius = 0;
    float reach = 0;  ///< of the whole piece, from the origin
    Row x{};
    Row y{};
    Row normal_x{};  ///< of the edge from each corner to the next: unit, outwards
    Row normal_y{};
    Row height{};  ///< of that edge along its normal; a point has no edge, and its height is infinite
    Row length{};
};

PieceLanes lanes_of(const ConvexPiece& piece);

}  // namespace hitlab
