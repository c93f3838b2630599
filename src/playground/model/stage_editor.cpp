#include "playground/model/stage_editor.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/polygon.hpp"
#include "core/geometry/tiles.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/new_shapes.hpp"

namespace hitlab {
namespace {

Polygon in_world(Polygon polygon, const Pose& pose) {
    for (Vec2& point : polygon.points) point = to_world(pose, point);
    for (Ring& hole : polygon.holes) {
        for (Vec2& point : hole) point = to_world(pose, point);
    }
    return polygon;
}

template <class Kind>
std::optional<BodyId> selected(const App& app) {
    if (app.selection().empty()) return {};
    const BodyId id = app.selection()[0];
    return std::holds_alternative<Kind>(source_of(app.scene(), id).shape) ? std::optional(id) : std::nullopt;
}

Pose pose_now(const App& app, BodyId id) { return app.simulation().body(id).subject.body.pose; }

Shape& shape_in(Body& body, std::size_t leaf) { return leaf == 0 ? body.shape : body.hitboxes[leaf - 1].part.shape; }

}  // namespace

void StageEditor::use(Tool tool) {
    tool_ = tool;
    hold_.reset();
    brush_.reset();
    corners_.clear();
    refused_.reset();
    refusal_.reset();
}

void StageEditor::hold(const Handle& handle, Vec2 at) {
    hold_ = {{.handle = handle, .magnet = 3}, at};
    if (app_.selection().empty()) return;
    hold_->body = app_.selection()[0];
    hold_->editor.part = part_in_hand(app_, hold_->body, handle.leaf);
    hold_->editor.grid = grid_at(app_.camera().zoom * hold_->editor.part.pose.scale);
}

std::optional<Handle> StageEditor::held() const { return hold_ ? std::optional(hold_->editor.handle) : std::nullopt; }

void StageEditor::press(Vec2 at, double reach) {
    const double zoom = app_.camera().zoom;
    if (tool_ == Tool::pen || tool_ == Tool::hole) {
        const auto near = [&](Vec2 corner) { return length(corner - at) * zoom < reach; };
        if (corners_.size() >= 3 && (near(corners_.front()) || near(corners_.back()))) {
            close_outline();
        } else if (corners_.empty() || corners_.back() != snapped(at, zoom)) {
            corners_.push_back(snapped(at, zoom));
        }
        return;
    }

    const auto has_canvas = [&] { return selected<Sprite>(app_) || selected<Tiles>(app_); };
    if (const auto under = body_near(app_, at, 0); under && !has_canvas()) {
        const Shape& shape = source_of(app_.scene(), *under).shape;
        if (std::holds_alternative<Sprite>(shape) || std::holds_alternative<Tiles>(shape)) app_.select({*under});
    }
    if (!has_canvas() && tool_ == Tool::brush) {
        // Pixels about ten window pixels wide are easy to paint with a finger too.
        Mask first_pixel(1, 1);
        first_pixel.set(0, 0);
        add_body(app_, {Sprite{std::make_shared<const Mask>(std::move(first_pixel))},
                        {snapped(at, zoom), 0, std::max(std::round(10 / zoom), 1.0)}});
    }
    brush_ = at;
    paint(at);
}

void StageEditor::paint_tiles(BodyId id, Vec2 from, Vec2 to) {
    const Pose pose = pose_now(app_, id);
    const TileGrid& grid = *std::get<Tiles>(source_of(app_.scene(), id).shape).grid;
    if (is_one_tile(grid)) return app_.notify("This is a layer of objects, which has no cells to paint.");
    const Tile tile = plain_tile(tile_sign, grid.cell);
    TileGrid after = painted(grid, to_local(pose, from), to_local(pose, to), tool_ == Tool::brush ? &tile : nullptr);
    if (after != grid) edit_body(app_, id, "Paint", [&](Body& body) { body.shape = tiles_of(std::move(after)); });
}

void StageEditor::paint(Vec2 to) {
    if (const std::optional<BodyId> grid = selected<Tiles>(app_); grid && brush_) {
        const Vec2 from = *brush_;
        brush_ = to;
        return paint_tiles(*grid, from, to);
    }
    const std::optional<BodyId> id = selected<Sprite>(app_);
    if (!id || !brush_) return;
    const Pose pose = pose_now(app_, *id);
    const Vec2 from = *std::exchange(brush_, to);
    const Sprite before = std::get<Sprite>(source_of(app_.scene(), *id).shape);
    const Sprite after = painted(before, to_local(pose, from), to_local(pose, to), tool_ == Tool::brush);
    if (after == before) return;
    if (before.art) app_.notify("Painting changes the mask, so the sprite now shows without its picture.");
    edit_body(app_, *id, "Paint", [&](Body& body) {
        body.shape = after;
        std::erase_if(body.hitboxes,
                      [&](const Hitbox& box) { return box.frame.value_or(before.frame) != before.frame; });
        for (Hitbox& hitbox : body.hitboxes) hitbox.frame.reset();
    });
}

void StageEditor::drag(Vec2 to) {
    paint(to);
    if (!hold_) return;
    const Hold& hold = *hold_;
    const Handle& handle = hold.editor.handle;
    const Pose& pose = hold.editor.part.pose;
    // Undo, or a program that loads another scene, can take away what is in hand.
    if (handle.of_ray() ? handle.index >= app_.scene().rays.size()
                        : app_.selection().empty() || app_.selection()[0] != hold.body ||
                              handle.leaf > source_of(app_.scene(), hold.body).hitboxes.size()) {
        hold_.reset();
        return;
    }

    const double zoom = app_.camera().zoom;
    const Vec2 target = handle.at + (to - hold.start);
    switch (handle.kind) {
        case Handle::Kind::move: {
            // Halves stay, since a sprite of odd size sits on them to meet the pixel grid.
            const Vec2 start = snapped(pose.position * 2, zoom) / 2;
            move_body(app_, hold.body, start + snapped(to - hold.start, zoom));
            break;
        }
        case Handle::Kind::turn: turn_body(app_, hold.body, hold.editor.dragged(target).pose.angle); break;
        case Handle::Kind::scale:
            edit_body(app_, hold.body, "Resize",
                      [&](Body& body) { body.pose.scale = hold.editor.dragged(target).pose.scale; });
            break;
        case Handle::Kind::velocity: {
            const Vec2 arrow = target - pose.position;
            set_velocity(app_, hold.body, is_one_case(app_.scene()) ? snapped(arrow, zoom) : velocity_of(arrow * zoom));
            break;
        }
        case Handle::Kind::probe:
            edit_body(app_, hold.body, "Move probe", [&](Body& body) {
                if (handle.index >= body.probes.size()) return;
                body.probes[handle.index] = snapped(to_local(pose, target), zoom * pose.scale);
            });
            break;
        case Handle::Kind::ray_start:
        case Handle::Kind::ray_end:
            app_.edit("Move ray", [&](Scene& scene) {
                Ray& ray = scene.rays[handle.index];
                (handle.kind == Handle::Kind::ray_start ? ray.from : ray.to) = snapped(target, zoom);
            });
            break;
        default: reshape(hold.body, handle.leaf, hold.editor.dragged(target));
    }
}

void StageEditor::reshape(BodyId id, std::size_t leaf, const Part& part) {
    const auto* polygon = std::get_if<Polygon>(&part.shape);
    refusal_ = polygon != nullptr ? check_polygon(*polygon) : std::nullopt;
    refused_ = refusal_ ? std::optional(in_world(*polygon, part.pose)) : std::nullopt;
    if (!refusal_) edit_body(app_, id, "Reshape", [&](Body& body) { shape_in(body, leaf) = part.shape; });
}

void StageEditor::release() {
    if (refusal_) app_.notify("The polygon keeps its last good shape: " + refusal_->message, Severity::warning);
    hold_.reset();
    brush_.reset();
    refused_.reset();
    refusal_.reset();
    app_.end_gesture();
}

bool StageEditor::remove(const Handle& handle) {
    const auto erase = [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(handle.index)); };
    if (handle.of_ray()) {
        return app_.edit("Delete ray", [&](Scene& scene) { erase(scene.rays); });
    }
    const BodyId id = app_.selection()[0];
    if (handle.kind == Handle::Kind::probe) {
        return edit_body(app_, id, "Delete probe", [&](Body& body) { erase(body.probes); });
    }
    const std::optional<Part> smaller = HandleEditor{part_in_hand(app_, id, handle.leaf), handle}.without_vertex();
    return smaller &&
           edit_body(app_, id, "Delete vertex", [&](Body& body) { shape_in(body, handle.leaf) = smaller->shape; });
}

void StageEditor::close_outline() {
    const std::optional<BodyId> host = tool_ == Tool::hole ? selected<Polygon>(app_) : std::nullopt;
    Aabb extent;
    for (const Vec2 corner : corners_) extent = merged(extent, corner);
    const Pose pose = host ? pose_now(app_, *host) : Pose{snapped(extent.center(), 1)};
    Ring ring;
    for (const Vec2 corner : corners_) ring.push_back(snapped(to_local(pose, corner), app_.camera().zoom * pose.scale));

    Polygon polygon = host ? std::get<Polygon>(source_of(app_.scene(), *host).shape) : Polygon{ring};
    if (host) polygon.holes.push_back(ring);
    if (const std::optional<Error> error = check_polygon(polygon)) {
        app_.notify("That is no polygon yet: " + error->message, Severity::warning);
        return;
    }
    if (host) edit_body(app_, *host, "Cut a hole", [&](Body& body) { body.shape = polygon; });
    if (!host) add_body(app_, {polygon, pose});
    use(Tool::select);
}

void StageEditor::remove_last_corner() {
    if (!corners_.empty()) corners_.pop_back();
}

void StageEditor::undo() { corners_.empty() ? app_.undo() : corners_.pop_back(); }

}  // namespace hitlab
