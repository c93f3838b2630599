#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

// The stage of a check.

/// A grid with its numbers, in place of the world.
void draw_axes(Painter& painter);
/// Only the two of the case, and with no sign of what the scene's mode says.
void draw_case_bodies(const App& app, Painter& painter);
/// The move, the function's answer and the truth.
void draw_answers(const Ui& ui, Painter& painter);
/// The two answers in words, at the top of `room`, which it takes that much from.
void answers_card(const Ui& ui, Aabb& room);

}  // namespace hitlab::ui
