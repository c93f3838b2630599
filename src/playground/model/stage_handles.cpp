#include "playground/model/stage_handles.hpp"

#include <algorithm>
#include <cmath>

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
    const Vec2 arrow = app.scene().check ? view.motion.velocity : arrow_of(view.motion.velocity) / zoom;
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

    const Aabb visible = app.camera().visible();
    for (const Handle& handle : handles_of({shape, pose}, 28 / zoom)) {
        if (contains(visible, handle.at) && handles.size() < most_handles) handles.push_back(handle);
    }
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

std::vector<Handle> handles_of(const App& app) {
    std::vector<Handle> handles;
    if (!app.selection().empty() && app.simulation().body(app.selection()[0]).present) {
        add_body_handles(app, app.selection()[0], handles);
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
