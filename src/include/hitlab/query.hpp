#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "hitlab/bindable.hpp"
#include "hitlab/collider.hpp"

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

/// Which of the two shapes of a query.
enum class Role : std::uint8_t { a, b };

/// Queries count their work, so that none can hang, and one that runs out answers from what it has seen. Its result
/// is then not `certain`. This tells the same of an answer with no room for that: a relation, a verdict, a count, or
/// a sweep that found nothing.
class CertaintyScope {
public:
    CertaintyScope();
    /// Whether every query that this thread has asked since the scope was made was answered in full.
    [[nodiscard]] bool certain() const;

private:
    std::uint64_t uncertain_before_;
};

Relation relate(const Placed& a, const Placed& b);

/// The gap between two shapes, and a point of each across it. Zero, at a common point, unless they are apart.
/// A sprite with no solid pixel is infinitely far from everything.
struct Gap {
    double distance = 0;
    Vec2 on_a;
    Vec2 on_b;
    bool certain = true;

    static auto bindings(auto& self) { return std::tie(self.distance, self.on_a, self.on_b); }
};
Gap gap(const Placed& a, const Placed& b);

/// One or two points, held in place so that a query allocates nothing.
class Contacts {
public:
    [[nodiscard]] const Vec2* begin() const { return points_.data(); }
    [[nodiscard]] const Vec2* end() const { return points_.data() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Vec2 front() const { return points_[0]; }
    Vec2 operator[](std::size_t index) const { return points_[index]; }

    void push_back(Vec2 point) {
        if (size_ < points_.size()) points_[size_++] = point;
    }

private:
    std::array<Vec2, 2> points_;
    std::size_t size_ = 0;
};

/// Moving b by `depth` along the unit `normal` leaves the shapes just touching.
struct Penetration {
    double depth = 0;
    Vec2 normal;
    Contacts contacts;  ///< points of both shapes, where they press on each other
    bool certain = true;

    static auto bindings(auto& self) { return std::tie(self.depth, self.normal, self.contacts); }
};
/// The shortest such move, for any shapes. Nothing unless they overlap.
std::optional<Penetration> penetration(const Placed& a, const Placed& b);

/// How many of the world's pixels are solid in both.
std::int64_t common_pixels(const Placed& a, const Placed& b);

/// What a body does in one tick.
struct Motion {
    Vec2 velocity;
    double spin = 0;  ///< degrees, about its position
};

struct Impact {
    double time = 0;  ///< from 0 to 1
    Vec2 point;
    Vec2 normal;  ///< unit, from a towards b
    bool certain = true;

    static auto bindings(auto& self) { return std::tie(self.time, self.point, self.normal); }
};
/// The first contact within the tick. With Touching::miss, shapes that only graze or slide along each other have
/// none. Exact for translation; with spin it may come slightly early, never late.
std::optional<Impact> sweep(const Placed& a, Motion a_motion, const Placed& b, Motion b_motion,
                            Touching touching = Touching::hit);

/// Where the ray from `from` to `to` first meets the shape. The time is the share of that way, and the normal
/// points out of the shape.
std::optional<Impact> cast_ray(Vec2 from, Vec2 to, const Placed& target, Touching touching = Touching::hit);

}  // namespace hitlab
