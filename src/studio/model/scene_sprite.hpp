#pragma once

#include "hitlab/scene.hpp"
#include "studio/model/opening.hpp"

namespace hitlab {

// From a scene into the studio.

/// A checksum of the solid pixels, by which a project knows its own sprite in a scene.
std::string mark_of(const Sprite& sprite);

/// A project of the sprite's frames, or of its bare mask.
Opening opening_of(const Sprite& sprite, std::string_view name);

/// The same for a body that is a sprite, with the hitboxes that it has as if they were made by hand.
Opening opening_of(const Body& body);

}  // namespace hitlab
