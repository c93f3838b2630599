#include "gui/kit/painter.hpp"

#include <algorithm>
#include <cmath>

#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

Surface current_surface() { return {vec(ImGui::GetIO().DisplaySize), ImGui::GetIO().DisplayFramebufferScale.x}; }

}  // namespace

void Graphics::begin_frame() {
    passes_used_ = 0;
    caches.sprites.drop_unused();
    caches.polygons.drop_unused();
    caches.tiles.drop_unused();
    if (on_captured_) std::exchange(on_captured_, {})(std::exchange(captured_, {}));
}

Drawing& Graphics::add_drawing(const Aabb& area) {
    if (passes_used_ == passes_.size()) passes_.push_back({this});
    Pass& pass = passes_[passes_used_++];
    pass.drawing.instances.clear();
    pass.drawing.batches.clear();
    pass.drawing.crowd = {};
    pass.drawing.instances_under_crowd = 0;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    pass.clip = intersection(area, {vec(list.GetClipRectMin()), vec(list.GetClipRectMax())});
    const auto draw = [](const ImDrawList*, const ImDrawCmd* command) {
        const Pass& due = *static_cast<const Pass*>(command->UserCallbackData);
        std::optional<Renderer>& renderer = due.graphics->renderer_;
        (renderer ? *renderer : renderer.emplace()).draw(due.drawing, current_surface(), due.clip);
    };
    list.AddCallback(draw, &pass);
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_ResetRenderState, nullptr);
#else
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr): ImGui's marker
#endif
    return pass.drawing;
}

void Graphics::capture(const Aabb& area, std::function<void(const Image&)> done) {
    capture_area_ = area;
    on_captured_ = std::move(done);
    const auto read = [](const ImDrawList*, const ImDrawCmd* command) {
        Graphics& graphics = *static_cast<Graphics*>(command->UserCallbackData);
        graphics.captured_ = read_pixels(current_surface(), graphics.capture_area_);
    };
    ImGui::GetWindowDrawList()->AddCallback(read, this);
}

void draw_handle(Sketch& sketch, const Handle& handle, bool lit, Vec2 center) {
    using Kind = Handle::Kind;
    const double size = lit ? 6 : 4.5;
    const double pixel = 1 / sketch.camera().zoom;
    const Ink solid{lit ? colors::accent : colors::stark, colors::backdrop, 1};
    const Ink hollow{lit ? colors::accent : colors::backdrop, colors::stark, 1.5};
    if (handle.kind == Kind::move) {
        sketch.marker(handle.at, size + 4, solid);
        for (const Vec2 arm : {Vec2{5, 0}, Vec2{0, 5}})
            sketch.line(handle.at - arm * pixel, handle.at + arm * pixel, colors::backdrop);
    } else if (handle.kind == Kind::turn) {
        sketch.line(handle.at, handle.at + normalized(center - handle.at) * (22 * pixel), colors::muted, 1);
        sketch.marker(handle.at, size + 0.5, hollow);
    } else if (handle.kind == Kind::edge && !lit) {
        sketch.marker(handle.at, 3, {colors::muted, colors::backdrop, 1});
    } else {
        sketch.marker(handle.at, size, handle.kind == Kind::scale ? hollow : solid,
                      handle.kind == Kind::scale || handle.kind == Kind::size);
    }
}

Aabb Painter::label(Vec2 at, std::string_view words, Color color, Vec2 offset, double indent) {
    const Aabb& viewport = camera().viewport;
    const Vec2 wanted = camera().to_window(at) + offset;
    if (words.empty() || !contains(grown(viewport, 30), wanted)) return {};
    const FontScope font(Font::small);
    const Vec2 half{std::min((text_width(words) + indent) / 2 + 6, viewport.size().x / 2),
                    ImGui::GetFontSize() / 2 + 2};
    const Vec2 center{std::max(std::min(wanted.x, viewport.max.x - half.x), viewport.min.x + half.x),
                      std::max(std::min(wanted.y, viewport.max.y - half.y), viewport.min.y + half.y)};
    const Vec2 corner{std::round(center.x - half.x), std::round(center.y - half.y)};
    list_.PushClipRect(im(viewport.min), im(viewport.max), true);
    list_.AddRectFilled(im(corner), im(corner + half * 2), packed(faded(colors::backdrop, 0.93)), 5);
    std::string storage;
    words = shaped(words, storage);
    list_.AddText(im(corner + Vec2{6 + indent, 2}), packed(color), words.data(), words.data() + words.size());
    list_.PopClipRect();
    return {corner, corner + half * 2};
}

}  // namespace hitlab::ui
