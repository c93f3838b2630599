#pragma once

#include <optional>

#include "collision/pair.hpp"

namespace hitlab {

// The fast path for two sprites that are neither turned, scaled nor flipped.

/// Whether the shape is a sprite whose pixels have the size and the directions of the world's.
inline bool is_plain_sprite(const ColliderData& data, const Pose& pose) {
    return data.form == Form::mask && pose.angle == 0 && pose.scale == 1 && !pose.flip;
}

inline bool are_plain_sprites(const Placed& a, const Placed& b) {
    return is_plain_sprite(a.collider->data(), a.pose) && is_plain_sprite(b.collider->data(), b.pose);
}

/// Whether a pixel is solid in both, with b's first pixel on a's pixel (x, y).
bool masks_overlap(const ColliderData& a, const ColliderData& b, std::int64_t x, std::int64_t y);

/// The same, but neighbours count too, those across a corner included.
bool masks_meet(const ColliderData& a, const ColliderData& b, std::int64_t x, std::int64_t y);

/// The true relation of plain sprites; nothing when rounding could play a part in it.
std::optional<Relation> relate_masks(const Placed& a, const Placed& b);

}  // namespace hitlab
