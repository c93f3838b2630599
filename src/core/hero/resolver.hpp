#pragma once

#include <span>
#include <string_view>

#include "core/hero/stride.hpp"
#include "hitlab/collider.hpp"

namespace hitlab {

/// A way of keeping a hero out of what is solid.
struct Resolver {
    std::string_view summary;
    void (*move)(Stride& stride) = nullptr;
};

/// In the order of `resolver_names`. The first is right, and the others are judged by it.
std::span<const Resolver> resolvers();

/// Fills in the outcome, by the resolver that the gait names.
void resolve(Stride& stride);

/// All that a resolver could touch in one tick, from the hero's place, if nothing moves further than `carry`.
Aabb reach_of(const Stride& stride, double carry);

/// The one convex piece that a hero moves as: its hull, or an octagon around one with more corners.
ConvexPiece hero_piece(const Placed& placed);

// For the resolvers themselves.

/// In pixels: pieces that overlap by less only touch. It lets a hero pass a gap of exactly its size.
inline constexpr double slop = 1e-6;

void move_by_slide(Stride& stride);
void move_by_push(Stride& stride);
void move_by_axes(Stride& stride);
void move_by_substeps(Stride& stride);

Facing facing_of(Vec2 normal, const Gait& gait);

/// Takes the hero to the end of the shift, and notes what it met.
void apply(Stride& stride, const Shift& shift);

/// How far a piece reaches along a unit axis.
double reach_along(const ConvexPiece& piece, Vec2 axis);

inline Aabb box_around(const ConvexPiece& piece) { return grown(core_bounds(piece), piece.radius); }

}  // namespace hitlab
