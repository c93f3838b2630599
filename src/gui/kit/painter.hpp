#pragma once

#include <imgui.h>

#include <deque>
#include <functional>
#include <optional>
#include <string_view>

#include "gui/kit/theme.hpp"
#include "gui/model/handles.hpp"
#include "gui/render/renderer.hpp"
#include "gui/render/sketch.hpp"

namespace hitlab::ui {

/// The renderer, and the drawings of one frame. Each is drawn at its turn among ImGui's own lists.
class Graphics {
public:
    /// Lets go of the last frame's drawings.
    void begin_frame();

    /// An empty drawing, placed at this point of the current window's list and clipped to `area`.
    Drawing& add_drawing(const Aabb& area);

    /// Reads back what is in `area` at this point of the current window's list. `done` is called in the next frame.
    void capture(const Aabb& area, std::function<void(const Image&)> done);
    [[nodiscard]] bool capturing() const { return static_cast<bool>(on_captured_); }

    SketchCaches caches;

private:
    struct Pass {
        Graphics* graphics = nullptr;
        Drawing drawing;
        Aabb clip;
    };

    std::optional<Renderer> renderer_;  ///< from the first frame that is painted
    std::deque<Pass> passes_;           ///< kept from frame to frame for their memory
    std::size_t passes_used_ = 0;
    Aabb capture_area_;
    Image captured_;
    std::function<void(const Image&)> on_captured_;
};

/// Draws a world through a camera into the camera's viewport, in the current window. Labels go on top of all instances.
class Painter : public Sketch {
public:
    Painter(Graphics& graphics, const Camera& camera)
        : Sketch(graphics.add_drawing(camera.viewport), graphics.caches, camera), list_(*ImGui::GetWindowDrawList()) {}

    /// Words on a dark tag, centred `offset` window pixels from a point of the world, and kept inside the viewport.
    /// Returns the tag's place in the window, of which the first `indent` pixels are left free; empty when out of view.
    Aabb label(Vec2 at, std::string_view words, Color color = colors::text, Vec2 offset = {}, double indent = 0);

private:
    ImDrawList& list_;
};

/// One that changes a shape or its pose. `center` is what it turns about.
void draw_handle(Sketch& sketch, const Handle& handle, bool lit, Vec2 center);

}  // namespace hitlab::ui
