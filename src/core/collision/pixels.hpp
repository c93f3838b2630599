#pragma once

#include <optional>

#include "core/collision/masks.hpp"
#include "hitlab/query.hpp"

namespace hitlab {

/// A solid pixel has no point farther than this from its shape.
inline constexpr double pixel_slack = 1.5;

bool sampled_pixels_hit(const Placed& a, const Placed& b, Touching touching);

/// The verdict of the mode `pixel`.
inline bool pixels_hit(const Placed& a, const Placed& b, Touching touching) {
    return are_plain_sprites(a, b) ? plain_pixels_hit(a, b, touching) : sampled_pixels_hit(a, b, touching);
}

/// The same by the general path. It exists for the two tracers of tracer.hpp.
template <class Tracer>
bool scan_pixels(const Placed& a, const Placed& b, Touching touching, Tracer& trace);

/// Whether it is quick enough to test the two so many times, wherever they are.
bool can_sample_often(const Placed& a, const Placed& b, double times);

/// The shape's solid pixels as a sprite in the world; the shape itself when it is too large for that.
Part as_pixels(const Placed& placed);

struct PixelCollider {
    Collider collider;
    Pose pose;

    [[nodiscard]] Placed placed() const { return {&collider, pose}; }
};

/// The same prepared for queries, for a shape whose frame is not empty. Where it is the shape itself that stands in,
/// that is noted as uncertain.
PixelCollider pixel_collider(const Placed& placed);

std::optional<Penetration> pixel_penetration(const Placed& a, const Placed& b);

}  // namespace hitlab
