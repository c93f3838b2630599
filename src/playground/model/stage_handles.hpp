#pragma once

#include <optional>
#include <vector>

#include "gui/model/handles.hpp"
#include "playground/model/app.hpp"

namespace hitlab {

/// Those of the selected body and of every ray.
std::vector<Handle> handles_of(const App& app);

/// The handle within `reach` window pixels of a point of the world, the nearest if there are several.
std::optional<Handle> handle_near(const App& app, Vec2 world, double reach);

/// The same for a finger, which is too blunt to tell a body from the handles on it: there it mostly means the body.
std::optional<Handle> handle_under_finger(const App& app, Vec2 world, double reach);

/// The topmost body under a point of the world, or else the nearest within `reach` window pixels.
std::optional<BodyId> body_near(const App& app, Vec2 world, double reach, bool with_followers = true);

/// From a body's position to the tip of its velocity arrow, in window pixels, and the reverse. The arrow grows with
/// the square root of the speed, so that a snail's and a bullet's both fit the screen.
Vec2 arrow_of(Vec2 velocity);
Vec2 velocity_of(Vec2 arrow);

/// To whole pixels, or to quarters when they are large on screen, so that shapes can be made to touch exactly.
inline double grid_at(double zoom) { return zoom > 12 ? 0.25 : 1; }
inline Vec2 snapped(Vec2 point, double zoom) { return rounded_to(point, grid_at(zoom)); }

/// What a handle of that body reshapes, in the world: with the leaf 0 the body itself, and with n its nth hitbox.
Part part_in_hand(const App& app, BodyId id, std::size_t leaf);

}  // namespace hitlab
