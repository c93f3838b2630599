#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "geometry/collider.hpp"

namespace hitlab {

// The true answers for any two shapes. docs/collision.md has the touching rule and the tolerances.

enum class Relation : std::uint8_t { apart, touching, overlapping };
inline constexpr std::array<std::string_view, 3> relation_names{"apart", "touching", "overlapping"};

/// How shapes count that have common points but no common interior.
enum class Touching : std::uint8_t { miss, hit };
inline constexpr std::array<std::string_view, 2> touching_names{"miss", "hit"};

constexpr bool is_hit(Relation relation, Touching touching) {
    return relation == Relation::overlapping || (relation == Relation::touching && touching == Touching::hit);
}

Relation relate(const Placed& a, const Placed& b);

/// The gap between two shapes, and a point of each across it. Zero, at a common point, unless they are apart.
struct Gap {
    double distance = 0;
    Vec2 on_a;
    Vec2 on_b;
};
Gap gap(const Placed& a, const Placed& b);

/// Moving b by `depth` along the unit `normal` leaves the shapes just touching.
/// For convex shapes it is the shortest such move.
struct Penetration {
    double depth = 0;
    Vec2 normal;
    std::vector<Vec2> contacts;  ///< where the shapes press on each other
};
/// Nothing unless the shapes overlap.
std::optional<Penetration> penetration(const Placed& a, const Placed& b);

/// What a body does in one tick.
struct Motion {
    Vec2 velocity;
    double spin = 0;  ///< degrees, about its position
};

struct Impact {
    double time = 0;  ///< from 0 to 1
    Vec2 point;
    Vec2 normal;  ///< unit, from a towards b
};
/// The first contact within the tick. With Touching::miss, shapes that only graze or slide along each other have
/// none. Exact for translation; with spin it may come slightly early, never late.
std::optional<Impact> sweep(const Placed& a, Motion a_motion, const Placed& b, Motion b_motion,
                            Touching touching = Touching::hit);

/// Where the ray from `from` to `to` first meets the shape. The time is the share of that way, and the normal
/// points out of the shape.
std::optional<Impact> cast_ray(Vec2 from, Vec2 to, const Placed& target);

}  // namespace hitlab
