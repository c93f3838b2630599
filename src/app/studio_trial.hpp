#pragma once

#include <span>

#include "app/studio_document.hpp"
#include "sprite/export.hpp"

namespace hitlab {

// From the sprite studio into a scene.

/// As many of the frames, from the first on, as one picture in a scene can hold; at least one.
std::vector<int> playable_frames(const Sheet& sheet, std::vector<int> frames);

/// A body that plays these frames, with their hitboxes.
Body sprite_body(const StudioDocument& document, std::span<const int> frames, std::span<const FrameFits> fits);

/// A scene in the mode `hitbox` around that body, with things to hit it.
Scene trial_scene(Body body);

}  // namespace hitlab
