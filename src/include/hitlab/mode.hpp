#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hitlab/query.hpp"

namespace hitlab {

// Every detection method, in the order of the screen. Each is defined in a file of core/methods/kinds/.
#define HITLAB_METHODS(METHOD) \
    METHOD(exact)              \
    METHOD(bounds)             \
    METHOD(circle)             \
    METHOD(point)              \
    METHOD(probes)             \
    METHOD(inset)              \
    METHOD(oriented)           \
    METHOD(hull)               \
    METHOD(pixel)              \
    METHOD(hitbox)

/// Names one of those methods, as in `Mode::bounds`. All but `exact` put proxy shapes in place of the true ones.
#define HITLAB_ENUMERATOR(name) name,
enum class Mode : std::uint8_t { HITLAB_METHODS(HITLAB_ENUMERATOR) };
#undef HITLAB_ENUMERATOR
#define HITLAB_NAME(name) std::string_view{#name},
inline constexpr std::array mode_names{HITLAB_METHODS(HITLAB_NAME)};
#undef HITLAB_NAME

enum class HullMethod : std::uint8_t { sat, gjk };
inline constexpr std::array<std::string_view, 2> hull_method_names{"sat", "gjk"};

/// A mode with its settings.
struct Detection {
    Mode mode = Mode::exact;
    Touching touching = Touching::miss;
    HullMethod hull_method = HullMethod::sat;
    double inset = 4;  ///< pixels taken off each side of a box in the mode `inset`

    friend bool operator==(const Detection&, const Detection&) = default;
};

/// A body as the modes see it. It owns nothing.
struct Subject {
    Placed body;
    std::span<const Vec2> probes;      ///< about the body's origin; without any, its position is the probe
    const Collider* hitbox = nullptr;  ///< about the body's origin; without one, its true shape
};

/// The mode's verdict.
bool hits(const Subject& a, const Subject& b, const Detection& detection);

/// The first moment within the tick at which the mode's proxy shapes hit.
std::optional<Impact> first_hit(const Subject& a, Motion a_motion, const Subject& b, Motion b_motion,
                                const Detection& detection);

/// Where a ray first meets the mode's proxy shape, under its touching rule. The body is in the role of b.
std::optional<Impact> cast_ray(Vec2 from, Vec2 to, const Subject& target, const Detection& detection);

/// How to part the mode's proxy shapes; nothing unless they overlap. It is the quick answer that responses need: for
/// shapes that are not convex, a move shorter than this one may lead into a narrow pocket.
std::optional<Penetration> penetration(const Subject& a, const Subject& b, const Detection& detection);

/// What the mode really tests in this body's place, posed in the world. Empty when nothing is left of it.
std::vector<Part> proxy_shape(const Subject& subject, Role role, const Detection& detection);

/// A box around the proxy shape in either role: bodies whose boxes do not meet cannot hit.
Aabb proxy_bounds(const Subject& subject, const Detection& detection);

/// The common rectangle of the two `frame_bounds`, when they hit under the touching rule.
std::optional<Aabb> common_region(const Placed& a, const Placed& b, Touching touching);

}  // namespace hitlab
