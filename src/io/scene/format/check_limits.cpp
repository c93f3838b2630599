#include "hitlab/scene_file.hpp"
#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab {
namespace {

/// The body without what it shares with a sound one that is costly to write and read.
Body changes_of(Body body, const Body& sound) {
    if (body.pose.scale > sound.pose.scale) return body;
    if (body.shape == sound.shape) body.shape = Point{};
    if (body.hitboxes == sound.hitboxes) body.hitboxes.clear();
    return body;
}

}  // namespace

std::optional<Error> check_limits(const Scene& scene, const Scene& sound) {
    BodyCensus census;
    for (const Body& body : scene.bodies) census.add(body, 1);
    for (const Spawner& spawner : scene.spawners) census.add(spawner.body, std::max(spawner.count, 0));
    if (std::optional<Error> excess = census.excess()) return excess;

    // The reader itself judges the rest, so that the two cannot disagree.
    Scene changes{scene.title, scene.notes, scene.world, scene.detection};
    changes.speed = scene.speed;
    changes.spawners = scene.spawners;
    changes.counters = scene.counters;
    changes.rays = scene.rays;
    changes.view = scene.view;
    changes.check = scene.check;
    changes.goal = scene.goal;
    if (scene.input != sound.input) changes.input = scene.input;
    // Adding or deleting a body shifts the later ones.
    const std::size_t shift = sound.bodies.size() - scene.bodies.size();
    const auto is_sound = [&](const Body& body, std::size_t at) {
        return at < sound.bodies.size() && sound.bodies[at] == body;
    };
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const Body& body = scene.bodies[i];
        if (is_sound(body, i) || is_sound(body, i + shift)) continue;
        changes.bodies.push_back(i < sound.bodies.size() ? changes_of(body, sound.bodies[i]) : body);
    }
    Warnings warnings;
    const Result<Scene> read = read_scene(scene_json(changes, {.terse = true, .silhouettes = true}), warnings);
    if (read) return std::nullopt;
    // The index is one among the changed bodies, which would mislead.
    const std::string& message = read.error().message;
    return Error{message.starts_with("bodies[") ? message.substr(message.find(']') + 2) : message};
}

}  // namespace hitlab
