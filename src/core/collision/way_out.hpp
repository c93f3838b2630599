#pragma once

#include <optional>

#include "core/collision/pair.hpp"

namespace hitlab {

/// A move that frees b, and the point of a that b then touches, in the pair's frame.
struct WayOut {
    Vec2 move;
    Vec2 contact;
};

/// The shortest move that frees b, for any shapes that overlap, if it is shorter than one that is known. When the
/// work runs out there is none, and that is noted as uncertain.
std::optional<WayOut> shorter_way_out(const Pair& pair, double known_depth);

}  // namespace hitlab
