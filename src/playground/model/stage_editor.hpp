#pragma once

#include <cstdint>
#include <optional>

#include "playground/model/stage_handles.hpp"

namespace hitlab {

enum class Tool : std::uint8_t { select, pen, hole, brush, eraser };

/// Turns presses and drags on the stage into commands. Points are in the world, and `reach` is how many window
/// pixels a press may be off. The keyboard drives it through the same calls as the pointer.
class StageEditor {
public:
    explicit StageEditor(App& app) : app_(app) {}

    [[nodiscard]] Tool tool() const { return tool_; }
    /// Drops whatever the last tool had begun.
    void use(Tool tool);

    /// With the select tool: takes hold of a handle of the selected body, or of that body, at a point.
    void hold(const Handle& handle, Vec2 at);
    /// With any other tool.
    void press(Vec2 at, double reach);
    void drag(Vec2 to);
    void release();
    /// The handle in hand. The run should wait while it is anything but a whole body.
    [[nodiscard]] std::optional<Handle> held() const;
    /// Which of the `plain_signs` the brush paints on a grid of tiles.
    char tile_sign = '#';
    [[nodiscard]] bool painting() const { return brush_.has_value(); }

    /// Removes the vertex, probe or ray behind a handle. False when it is not one that can go.
    bool remove(const Handle& handle);

    /// The corners that the pen has set so far.
    [[nodiscard]] const Ring& corners() const { return corners_; }
    /// Makes a body, or a hole in the selected one, of those corners. If they make no polygon, they stay.
    void close_outline();
    void remove_last_corner();
    /// The last corner while the pen has set any, and otherwise the last edit.
    void undo();
    [[nodiscard]] bool can_undo() const { return !corners_.empty() || app_.history().earlier() != nullptr; }

    /// A polygon that a drag has made unusable, in the world. The body keeps its last good shape meanwhile.
    [[nodiscard]] const std::optional<Polygon>& refused() const { return refused_; }

private:
    struct Hold {
        HandleEditor editor;
        Vec2 start;
        BodyId body = 0;
    };

    void reshape(BodyId id, std::size_t leaf, const Part& part);
    void paint(Vec2 to);
    void paint_tiles(BodyId id, Vec2 from, Vec2 to);

    App& app_;
    Tool tool_ = Tool::select;
    std::optional<Hold> hold_;
    std::optional<Vec2> brush_;
    Ring corners_;
    std::optional<Polygon> refused_;
    std::optional<Error> refusal_;
};

}  // namespace hitlab
