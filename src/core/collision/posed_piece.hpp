#pragma once

// The fast path for a crowd of convex shapes: each is posed once, and then tested against all its neighbours.

#include <cstdint>

#include "core/geometry/piece_lanes.hpp"

namespace hitlab {

/// A piece with its pose worked out in floats. Its lanes must outlive it.
struct PosedPiece {
    Vec2 position;
    const PieceLanes* lanes = nullptr;  ///< null for a disc, whose position is its centre
    float cosine = 1;
    float sine = 0;
    float scale = 1;  ///< below zero when it is mirrored
    float radius = 0;
    float reach = -1;  ///< below zero for a body that has no such form; no test of that is clear
};

inline PosedPiece posed_disc(Vec2 center, double radius) {
    return {center, nullptr, 1, 0, 1, static_cast<float>(radius), static_cast<float>(radius)};
}

/// Gives a box around it, which is wider than `bounds` by what floats can be off.
Aabb pose_piece(const PieceLanes& lanes, const Pose& pose, PosedPiece& posed);

/// Whatever is too close for floats to call, as touching is, is left to `relate`.
enum class Clearly : std::uint8_t { apart, overlapping, unsure };

Clearly relate_posed(const PosedPiece& a, const PosedPiece& b);

/// Asks for the memory that a test of it will read. GCC drops a call that does nothing else, unless it is inlined.
[[gnu::always_inline]] inline void prefetch_lanes(const PosedPiece& piece) {
    if (piece.lanes == nullptr) return;
    for (const PieceLanes::Row* row :
         {&piece.lanes->x, &piece.lanes->normal_x, &piece.lanes->height, &piece.lanes->length})
        __builtin_prefetch(row);
}

}  // namespace hitlab
