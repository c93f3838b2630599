#include "playground/model/stage_handles.hpp"

#include <algorithm>
#include <cmath>

#include "core/methods/method.hpp"
#include "playground/model/commands.hpp"

namespace hitlab {
namespace {

// In window pixels.
constexpr double arrow_at_rest = 24;
constexpr double arrow_growth = 34;
constexpr double turn_gap = 26;
constexpr double scale_gap = 12;
/// Below this size a body's handles would hide it.
constexpr double least_size_for_handles = 24;
/// From this size on, a body has room for a finger beside its handles.
constexpr double least_size_for_fingers = 100;
constexpr std::size_t most_handles = 600;

void add_body_handles(const App& app, BodyId id, std::vector<Handle>& handles) {
    const BodyView view = app.simulation().body(id);
    const Pose& pose = view.subject.body.pose;
    const Shape& shape = view.source->shape;
    const double zoom = app.camera().zoom;
    // In a check the arrow is the move itself, at its true length.
    const Vec2 arrow = is_one_case(app.scene()) ? view.motion.velocity : arrow_of(view.motion.velocity) / zoom;
    handles.push_back({Handle::Kind::velocity, pose.position + arrow});
    const Aabb frame = frame_bounds({view.subject.body.collider, {}});
    if (id >= app.scene().bodies.size() || frame.empty()) return;

    for (std::size_t i = 0; i < view.source->probes.size(); ++i) {
        handles.push_back({Handle::Kind::probe, to_world(pose, view.source->probes[i]), i});
    }
    if (std::holds_alternative<Point>(shape)) return;
    const double window_pixel = 1 / (zoom * pose.scale);
    handles.push_back({Handle::Kind::turn, to_world(pose, {0, std::min(frame.min.y, 0.0) - turn_gap * window_pixel})});
    const bool has_size = std::holds_alternative<Circle>(shape) || std::holds_alternative<Box>(shape) ||
                          std::holds_alternative<Ellipse>(shape);
    if (!has_size) handles.push_back({Handle::Kind::scale, to_world(pose, grown(frame, scale_gap * window_pixel).max)});
    if (length(frame.size()) < least_size_for_handles * window_pixel) return;

    const auto add = [&](std::size_t leaf) {
        for (Handle handle : handles_of(part_in_hand(app, id, leaf), 28 / zoom)) {
            handle.leaf = leaf;
            if (contains(app.camera().visible(), handle.at) && handles.size() < most_handles) handles.push_back(handle);
        }
    };
    add(0);
    if (!method_of(view.source->test.value_or(app.scene().detection.mode)).reads_hitboxes) return;
    const auto* sprite = std::get_if<Sprite>(&view.subject.body.collider->shape());
    const int shown = sprite != nullptr ? sprite->frame : 0;
    for (std::size_t i = 0; i < view.source->hitboxes.size(); ++i) {
        const Hitbox& hitbox = view.source->hitboxes[i];
        if (hitbox.frame.value_or(shown) == shown && std::holds_alternative<Polygon>(hitbox.part.shape)) add(i + 1);
    }
}

/// Whether the handle is of use for what a figure or a goal is about.
bool serves(const Scene& scene, BodyId id, const Handle& handle) {
    if (scene.goal && scene.goal->kind == Goal::Kind::hitbox && id == 0) return handle.leaf > 0;
    if (!scene.view.figure) return true;
    if (handle.kind == Handle::Kind::velocity) return id == 1 && scene.view.figure == checking::Query::sweep;
    return handle.kind != Handle::Kind::turn && handle.kind != Handle::Kind::scale;
}

/// Whether the handle keeps the body a shape that the function takes.
bool suits(const checking::Settings& settings, BodyId id, Handle::Kind handle) {
    using checking::Kind;
    const Kind kind = settings.pair[std::min<BodyId>(id, 1)];
    if (handle == Handle::Kind::velocity) return id == 1 && settings.query == checking::Query::sweep;
    if (handle == Handle::Kind::turn) return kind == Kind::turned_rect;
    return handle != Handle::Kind::scale && (handle != Handle::Kind::edge || kind != Kind::triangle);
}

}  // namespace

Part part_in_hand(const App& app, BodyId id, std::size_t leaf) {
    const BodyView view = app.simulation().body(id);
    const Pose& pose = view.subject.body.pose;
    if (leaf == 0 || leaf > view.source->hitboxes.size()) return {source_of(app.scene(), id).shape, pose};
    const Part& hitbox = view.source->hitboxes[leaf - 1].part;
    return {hitbox.shape, compose(pose, hitbox.pose)};
}

std::vector<Handle> handles_of(const App& app) {
    std::vector<Handle> handles;
    if (!app.selection().empty() && app.simulation().body(app.selection()[0]).present) {
        add_body_handles(app, app.selection()[0], handles);
        std::erase_if(handles, [&](const Handle& it) { return !serves(app.scene(), app.selection()[0], it); });
        if (const auto& check = app.scene().check) {
            std::erase_if(handles,
                          [&](const Handle& it) { return !suits(check->settings, app.selection()[0], it.kind); });
        }
    }
    for (std::size_t i = 0; i < app.scene().rays.size(); ++i) {
        handles.push_back({Handle::Kind::ray_start, app.scene().rays[i].from, i});
        handles.push_back({Handle::Kind::ray_end, app.scene().rays[i].to, i});
    }
    return handles;
}

std::optional<Handle> handle_near(const App& app, Vec2 world, double reach) {
    const std::vector<Handle> all = handles_of(app);
    const std::optional<std::size_t> nearest = nearest_handle(all, world, reach / app.camera().zoom);
    return nearest ? std::optional(all[*nearest]) : std::nullopt;
}

std::optional<Handle> handle_under_finger(const App& app, Vec2 world, double reach) {
    const std::optional<BodyId> body = body_near(app, world, 0);
    if (!body) return handle_near(app, world, reach);
    const std::optional<Handle> handle = handle_near(app, world, reach / 2);
    if (!handle || app.selection().empty() || app.selection()[0] != *body) return handle;
    const Vec2 size = bounds(app.simulation().body(*body).subject.body).size() * app.camera().zoom;
    const bool roomy = std::max(size.x, size.y) > least_size_for_fingers && handle->kind != Handle::Kind::velocity;
    return roomy || handle->kind == Handle::Kind::probe || handle->of_ray() ? handle : std::nullopt;
}

std::optional<BodyId> body_near(const App& app, Vec2 world, double reach, bool with_followers) {
    const Result<Collider> point = make_collider(Point{});
    double least = reach / app.camera().zoom;
    std::optional<BodyId> nearest;
    for (const BodyId id : app.simulation().bodies_in(grown({world, world}, least))) {
        const BodyView view = app.simulation().body(id);
        if (view.source->background && std::holds_alternative<Tiles>(view.source->shape)) continue;  // a level's art
        if (!with_followers && follows_pointer(*view.source)) continue;
        const double distance = gap({&*point, {world}}, view.subject.body).distance;
        if (distance > least) continue;
        nearest = id;
        least = distance;
    }
    return nearest;
}

Vec2 arrow_of(Vec2 velocity) {
    return normalized(velocity) * (arrow_at_rest + arrow_growth * std::sqrt(length(velocity)));
}

Vec2 velocity_of(Vec2 arrow) {
    const double root = std::max(length(arrow) - arrow_at_rest, 0.0) / arrow_growth;
    const Vec2 velocity = normalized(arrow) * (root * root);
    const double steps = root > 3 ? 1 : 10;
    return {std::round(velocity.x * steps) / steps + 0.0, std::round(velocity.y * steps) / steps + 0.0};
}

}  // namespace hitlab
