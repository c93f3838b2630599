#include "io/scene/task.hpp"

#include "core/scene/hero.hpp"
#include "core/scene/references.hpp"
#include "core/text/format.hpp"
#include "io/scene/format/writer.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

/// A shape that has handles may be reshaped, but keeps its kind.
void free_place(Body& body, bool with_shape) {
    body.pose = with_shape ? Pose{} : Pose{{}, body.pose.angle, body.pose.scale, body.pose.flip};
    body.velocity = {};
    if (!with_shape || std::holds_alternative<Sprite>(body.shape)) return;
    body.name += shape_names[body.shape.index()];
    body.shape = Point{};
}

void free_what_the_goal_asks_for(Scene& task, Goal::Kind kind, bool offers_methods) {
    using enum Goal::Kind;
    if (kind == function) {
        task.bodies.clear();
        if (task.check) task.check->source = {};
        if (task.check) task.check->settings.seed = 0;
    } else if (kind == flag || kind == counter) {
        task.input.clear();
        task.sweep = false;
        task.detection = {};
        if (const std::optional<BodyId> hero = hero_of(task)) {
            Gait gait = gait_of(task.bodies[*hero]);
            gait.resolver = 0;
            set_gait(task.bodies[*hero], gait);
        }
    } else {
        const bool tunes = kind == errors || kind == hitbox;
        const bool any_method = kind == hitbox || kind == mistake || (offers_methods && kind != errors);
        task.detection = {any_method ? Mode::exact : task.detection.mode};
        if (any_method) task.view.controls = {Control::method};
        for (Body& body : task.bodies) {
            free_place(body, !tunes);
            if (tunes) body.hitboxes.clear();
            if (tunes) body.probes.clear();
        }
    }
}

}  // namespace

std::string task_code(const Scene& scene) {
    if (!scene.goal) return {};
    Scene task = scene;
    task.title = task.notes = {};
    task.view = {.figure = scene.view.figure};
    task.moment.reset();
    task.speed = 1;
    task.broad_phase = BroadPhaseKind::automatic;
    task.goal->handed_in = false;
    for (std::size_t i = 0; i < source_count(task); ++i) source_at(task, i).color.reset();
    free_what_the_goal_asks_for(task, scene.goal->kind,
                                scene.view.has(Control::method) || scene.view.has(Control::compare));
    return fmt::format("{:08x}", crc32(scene_json(task, {.terse = true, .silhouettes = true})));
}

}  // namespace hitlab
