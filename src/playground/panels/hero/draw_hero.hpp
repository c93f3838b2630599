#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

// What a level has on the stage, over its bodies.

/// The outlines of what is solid in art, and the level's defects.
void draw_level_marks(const Ui& ui, Painter& painter);
/// The other resolvers' ghosts, where each went wrong, and the hero's contacts.
void draw_hero_marks(const App& app, Painter& painter);

/// Keeps the hero, or the ghost that is being explained, in view as it moves. `last` is where it was.
void follow_hero(App& app, std::optional<Vec2>& last);

}  // namespace hitlab::ui
