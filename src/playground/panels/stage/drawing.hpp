#pragma once

#include <optional>
#include <span>
#include <vector>

#include "playground/model/stage_editor.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

// The layers of the stage, from the back. `bodies` are those that are not drawn as dots.

/// The world's rectangle and its grid.
void draw_world(const App& app, Painter& painter);
/// The broad phase's structure and swept volumes.
void draw_underlays(const App& app, Painter& painter, std::span<const BodyId> bodies);
/// Of very many bodies it keeps in the list only those that it draws as shapes.
void draw_bodies(const App& app, Painter& painter, std::vector<Dot>& dots, std::vector<BodyId>& bodies);
/// What the mode really tests, common regions, contacts and rays.
void draw_overlays(const App& app, Painter& painter, std::span<const BodyId> bodies);
/// Each body that a contact has taken off its way, at that contact and with its way there; the pair, where it met.
void draw_ways(const App& app, Painter& painter);
/// The judge's signs, and the words for what `draw_ways` shows.
void draw_verdicts(const App& app, Painter& painter);
/// The selected bodies' marks and handles. `lit` is the handle in hand or about to be.
void draw_selection(const App& app, Painter& painter, const StageEditor& editor, const std::optional<Handle>& lit);
/// What the pen has drawn, the brush, and the edges of a polygon that cross.
void draw_tool(const App& app, Painter& painter, const StageEditor& editor, std::optional<Vec2> cursor);

}  // namespace hitlab::ui
