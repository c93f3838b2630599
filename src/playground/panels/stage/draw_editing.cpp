#include <cmath>

#include "core/geometry/polygon.hpp"
#include "core/geometry/tiles.hpp"
#include "core/text/format.hpp"
#include "playground/model/commands.hpp"
#include "playground/panels/stage/drawing.hpp"

namespace hitlab::ui {
namespace {

/// Four corners of a frame, which mark a body without looking like one of its proxy shapes.
void draw_brackets(Painter& painter, const Aabb& box, Color color) {
    const double window_pixel = 1 / painter.camera().zoom;
    const Aabb frame = grown(box, 6 * window_pixel);
    const double arm = std::min(9 * window_pixel, std::min(frame.size().x, frame.size().y) / 3);
    for (const Vec2 side : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        const Vec2 corner{side.x > 0 ? frame.min.x : frame.max.x, side.y > 0 ? frame.min.y : frame.max.y};
        painter.polyline(std::array{corner + Vec2{side.x * arm, 0}, corner, corner + Vec2{0, side.y * arm}}, false,
                         color);
    }
}

std::string caption_of(const App& app, const Handle& handle) {
    if (handle.of_ray() || app.selection().empty()) return {};
    const BodyView view = app.simulation().body(app.selection()[0]);
    const Pose& pose = view.subject.body.pose;
    switch (handle.kind) {
        case Handle::Kind::move: return number(pose.position.x, 1) + ", " + number(pose.position.y, 1);
        case Handle::Kind::turn: return "turn: " + number(std::remainder(pose.angle, 360), 1) + "°";
        case Handle::Kind::scale: return "scale: " + number(pose.scale) + "×";
        case Handle::Kind::velocity:
            if (is_one_case(app.scene())) return "move";
            return "speed: " + number(length(view.motion.velocity), 1) + " px a tick";
        case Handle::Kind::probe: return "probe " + std::to_string(handle.index + 1);
        default: return handle.kind == Handle::Kind::edge ? "drag out a new corner" : "";
    }
}

void draw_on_stage(const App& app, Painter& painter, const Handle& handle, bool lit) {
    const double size = lit ? 6 : 4.5;

    if (handle.of_ray()) {
        painter.marker(
            handle.at, size,
            {handle.kind == Handle::Kind::ray_start || lit ? colors::region : colors::backdrop, colors::region});
        return;
    }
    const BodyView view = app.simulation().body(app.selection()[0]);
    const Pose& pose = view.subject.body.pose;

    switch (handle.kind) {
        case Handle::Kind::velocity: {
            const Color color = lit ? colors::accent : view.motion.velocity == Vec2{} ? colors::muted : colors::stark;
            painter.arrow(pose.position, handle.at, colors::backdrop, 4);
            painter.arrow(pose.position, handle.at, color, 2);
            painter.marker(pose.position, 2.5, {color});
            break;
        }

        case Handle::Kind::probe:
            painter.marker(handle.at, size + 2, {.line = lit ? colors::accent : colors::stark});
            break;
        default: draw_handle(painter, handle, lit, pose.position);
    }
}

void mark_crossing(Painter& painter, const Polygon& polygon) {
    const auto crossing = find_crossing(polygon);
    if (!crossing) return;
    for (const EdgeId edge : *crossing) {
        const Ring& ring = ring_of(polygon, edge.ring);
        const Vec2 from = ring[edge.index];
        const Vec2 to = ring[(edge.index + 1) % ring.size()];
        painter.line(from, to, colors::error, 3.5);
        painter.label(lerp(from, to, 0.25), "edge " + std::to_string(edge.index) + " crosses", colors::error, {0, -16});
    }
}

/// The pixel of the selected sprite that the brush is over, and the frame around them all.
void draw_brush(const App& app, Painter& painter, Vec2 cursor, char sign) {
    const std::optional<BodyView> view =
        app.selection().empty() ? std::nullopt : std::optional(app.simulation().body(app.selection()[0]));
    const auto* sprite = view ? std::get_if<Sprite>(&view->source->shape) : nullptr;
    if (const auto* tiles = view ? std::get_if<Tiles>(&view->source->shape) : nullptr) {
        const Vec2 cell = tiles->grid->cell;
        const Vec2 place = to_local(view->subject.body.pose, cursor);
        const Vec2 corner{std::floor(place.x / cell.x) * cell.x, std::floor(place.y / cell.y) * cell.y};
        return painter.shape(Polygon{plain_tile(sign, cell).solids.front()}, compose(view->subject.body.pose, {corner}),
                             {.line = colors::stark});
    }
    if (sprite == nullptr) {
        painter.marker(cursor, 5, {.line = colors::stark}, true);
        return;
    }
    const Pose& pose = view->subject.body.pose;
    const Vec2 size{static_cast<double>(sprite->mask->width()), static_cast<double>(sprite->mask->height())};
    const Vec2 place = to_local(pose, cursor) + size / 2;
    const Vec2 middle = Vec2{std::floor(place.x) + 0.5, std::floor(place.y) + 0.5} - size / 2;
    painter.shape(Box{size.x, size.y}, pose, {.line = colors::faint, .width = 1, .dashed = true});
    painter.shape(Box{1, 1}, compose(pose, {middle}), {.line = colors::stark});
}

}  // namespace

void draw_selection(const App& app, Painter& painter, const StageEditor& editor, const std::optional<Handle>& lit) {
    const Simulation& run = app.simulation();
    for (const BodyId id : app.selection()) {
        const BodyView view = run.body(id);
        const Aabb box = bounds(view.subject.body);
        if (!view.present || box.empty()) continue;
        draw_brackets(painter, box, id == app.selection()[0] ? colors::accent : colors::muted);
        if (const auto* curve = std::get_if<Bezier>(&view.source->shape);
            curve != nullptr && id == app.selection()[0]) {
            Ring controls = curve->points;
            for (Vec2& point : controls) point = to_world(view.subject.body.pose, point);
            painter.polyline(controls, false, colors::faint, 1, true);
        }
    }
    if (editor.tool() != Tool::select) return;

    // The handle in hand is a copy from when the drag began, so it is known by what it is and not by where.
    const auto is_lit = [&](const Handle& handle) {
        return lit && lit->kind == handle.kind && lit->index == handle.index && lit->ring == handle.ring &&
               lit->leaf == handle.leaf;
    };
    for (const Handle& handle : handles_of(app)) {
        draw_on_stage(app, painter, handle, is_lit(handle));
        if (is_lit(handle)) painter.label(handle.at, caption_of(app, handle), colors::text, {0, -22});
    }
    if (lit && lit->kind == Handle::Kind::move && !app.selection().empty()) {
        const Aabb box = bounds(run.body(app.selection()[0]).subject.body);
        if (!box.empty()) painter.label({box.center().x, box.max.y}, caption_of(app, *lit), colors::text, {0, 22});
    }
}

void draw_tool(const App& app, Painter& painter, const StageEditor& editor, std::optional<Vec2> cursor) {
    if (const std::optional<Polygon>& refused = editor.refused()) {
        painter.shape(*refused, {}, {.line = colors::error, .dashed = true});
        mark_crossing(painter, *refused);
    }
    if (cursor && (editor.tool() == Tool::brush || editor.tool() == Tool::eraser))
        draw_brush(app, painter, *cursor, editor.tool() == Tool::brush ? editor.tile_sign : '#');
    if (editor.tool() != Tool::pen && editor.tool() != Tool::hole) return;

    const Ring& corners = editor.corners();
    painter.polyline(corners, false, colors::accent, 2);
    if (corners.size() > 2) painter.line(corners.back(), corners.front(), colors::faint, 1, true);
    if (corners.size() > 3) mark_crossing(painter, {corners});
    if (cursor && !corners.empty()) painter.line(corners.back(), *cursor, colors::accent, 1.25, true);
    if (cursor) painter.marker(*cursor, 4, {.line = colors::stark});
    for (const Vec2 corner : corners) {
        painter.marker(corner, corner == corners.front() ? 6 : 4, {colors::stark, colors::backdrop, 1});
    }
}

}  // namespace hitlab::ui
