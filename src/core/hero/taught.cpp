// The resolvers that tutorials teach: move first, and mend the overlaps afterwards. Their faults are left in.
// io/snippets/code has the same in JavaScript.
#include <optional>

#include "core/collision/pieces.hpp"
#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

/// The usual way: whatever the platform under its feet moves by is added to the hero's place.
void ride_along(Stride& stride) {
    if (!stride.stood) return;
    constexpr double within = 0.01;
    for (const Solid& solid : stride.solids) {
        if (solid.move == Vec2{}) continue;
        const Penetration out = shortest_move(translated(solid.piece, -solid.move), stride.hero);
        if (out.depth > -within && facing_of(out.normal, stride.gait) == Facing::floor)
            return apply(stride, {Shift::Kind::carried, {}, solid.move});
    }
}

/// The shortest way out of a solid, if the hero is in it.
std::optional<Penetration> try_solid(Stride& stride, std::uint32_t index) {
    const ConvexPiece hero = stride.hero_at(stride.end);
    const ConvexPiece& solid = stride.solids[index].piece;
    if (!meet(box_around(hero), box_around(solid))) return std::nullopt;
    const Penetration out = shortest_move(solid, hero);
    if (out.depth > slop) return out;
    if (stride.shifts.size() < most_told_shifts) apply(stride, {Shift::Kind::cleared, stride.end, stride.end, index});
    return std::nullopt;
}

void push_by(Stride& stride, std::uint32_t solid, Vec2 normal, double depth) {
    const Facing facing = facing_of(normal, stride.gait);
    apply(stride, {Shift::Kind::pushed, stride.end, stride.end + normal * depth, solid, normal, facing});
    double Vec2::*const axis = facing == Facing::wall ? &Vec2::x : &Vec2::y;
    if (stride.velocity.*axis * normal.*axis < 0) stride.velocity.*axis = 0;
}

void move_and_push(Stride& stride, int steps) {
    ride_along(stride);
    for (int step = 0; step < steps; ++step) {
        apply(stride, {Shift::Kind::moved, stride.end, stride.end + stride.velocity / steps});
        for (std::uint32_t i = 0; i < stride.solids.size(); ++i) {
            const std::optional<Penetration> out = try_solid(stride, i);
            if (!out) continue;
            const bool lands = stride.velocity.y > 0 && facing_of(out->normal, stride.gait) == Facing::floor;
            if (!stride.solids[i].one_way || lands) push_by(stride, i, out->normal, out->depth);
        }
    }
}

void move_and_back_out(Stride& stride, Vec2 move) {
    if (move == Vec2{}) return;
    apply(stride, {Shift::Kind::moved, stride.end, stride.end + move});
    const Vec2 back = normalized(-move);
    for (std::uint32_t i = 0; i < stride.solids.size(); ++i) {
        if ((stride.solids[i].one_way && move.y <= 0) || !try_solid(stride, i)) continue;
        const std::optional<ToiInterval> inside =
            toi_interval(stride.solids[i].piece, stride.hero_at(stride.end), back);
        if (inside) push_by(stride, i, back, inside->exit);
    }
}

}  // namespace

void move_by_push(Stride& stride) { move_and_push(stride, 1); }

void move_by_substeps(Stride& stride) { move_and_push(stride, stride.gait.substeps); }

void move_by_axes(Stride& stride) {
    ride_along(stride);
    move_and_back_out(stride, {stride.velocity.x, 0});
    move_and_back_out(stride, {0, stride.velocity.y});
}

}  // namespace hitlab
