#pragma once

#include "studio/model/studio.hpp"

namespace hitlab {

// What the user does to the hitbox in hand. Only those that say so drop a shape that was made by hand.

void add_hitbox(SpriteStudio& studio, Purpose purpose);
void remove_hitbox(SpriteStudio& studio);
/// With the defaults that suit it.
void set_purpose(SpriteStudio& studio, Purpose purpose);
/// An attack is either one drawn shape, or fitted within a region.
void set_drawn(SpriteStudio& studio, bool drawn);
void set_on_frame(SpriteStudio& studio, bool on);

/// Puts a shape in place of the one in view: on all the frames that share that, or else on this frame.
void adjust(SpriteStudio& studio, const Part& part);
/// Whether the frame in hand has a drawn shape of its own.
bool has_own_shape(const SpriteStudio& studio);
/// Gives the frame the shape in view for its own.
void draw_on_frame(SpriteStudio& studio);
/// Drops the hand-made shape in view.
void refit(SpriteStudio& studio);
/// The rest of the frame's animation, as far as that has the hitbox. If none of that has, the next frame.
std::vector<int> following_frames(const SpriteStudio& studio);
void copy_to_following(SpriteStudio& studio);

/// Takes from every rule the patterns, shapes and slices that the art has no frame for.
void drop_strays(SpriteStudio& studio);

/// The project's first export of this format, or null.
const ExportRule* export_of(const Project& project, const Exporter& exporter);
/// Takes the place of that, and of any other with its path.
void keep_export(SpriteStudio& studio, const ExportRule& rule);

}  // namespace hitlab
