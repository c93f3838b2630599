#pragma once

#include <string_view>
#include <vector>

#include "playground/model/app.hpp"
#include "playground/model/stage_editor.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

// The contents of the side panels, each laid out in the current pane.

void scene_panel(Ui& ui);
void body_panel(Ui& ui, StageEditor& editor);
void events_panel(Ui& ui);

// Groups of controls for the parts of a body. Those that take a value return true when they have changed it.

/// The numbers of a shape. `reach` is where the sliders of its sizes end.
bool shape_fields(Shape& shape, double reach);

void behaviour_fields(App& app, BodyId id);

/// A list of the scene's bodies, of which `name` is one. `none` is the word for an empty name.
/// Returns the name to use; choosing a body that has none gives it one, as part of the edit `step`.
std::optional<std::string> body_choice(App& app, std::string_view label, const std::string& name, std::string_view none,
                                       bool with_crowds, const std::string& step);

/// Those that belong to this frame of the sprite, or to all.
bool hitbox_fields(std::vector<Hitbox>& hitboxes, int frame, const Aabb& body_bounds);
bool probe_fields(std::vector<Vec2>& probes, const Aabb& body_bounds);
bool layer_fields(Body& body);

void count_slider(App& app, std::size_t spawner, std::string_view label);
void spawner_fields(App& app, std::size_t spawner);

}  // namespace hitlab::ui
