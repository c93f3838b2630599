#pragma once

#include <catch2/catch_test_macros.hpp>

#include "hitlab/simulation.hpp"
#include "io/scene/lessons.hpp"
#include "sim/scenes.hpp"

namespace hitlab::lesson_test {

using scenes::started;

inline Scene lesson(std::string_view name) {
    const Result<Scene> scene = load_lesson(name);
    REQUIRE(scene);
    return *scene;
}

inline Scene in_mode(Scene scene, Mode mode) {
    scene.detection.mode = mode;
    return scene;
}

inline Simulation after(const Scene& scene, int ticks, const Input& input = {}) {
    Simulation run = started(scene);
    for (int i = 0; i < ticks; ++i) run.step(input);
    REQUIRE_FALSE(run.fault());
    return run;
}

inline bool hits_with_pointer_at(const Scene& scene, Vec2 pointer) {
    return after(scene, 1, {pointer}).pair_count() > 0;
}

inline Placed placed(const Simulation& run, BodyId id) { return run.body(id).subject.body; }
inline Vec2 position(const Simulation& run, BodyId id) { return placed(run, id).pose.position; }
inline Relation truth(const Simulation& run) { return relate(placed(run, 0), placed(run, 1)); }

struct Errors {
    int false_hits = 0;
    int misses = 0;
};

/// Of the scene's mode, with body 1 on a coarse grid around body 0.
inline Errors errors_around(const Scene& scene) {
    const Simulation run = started(scene);
    const Subject a = run.body(0).subject;
    Subject b = run.body(1).subject;
    Errors errors;
    for (int y = -180; y <= 180; y += 9) {
        for (int x = -180; x <= 180; x += 9) {
            b.body.pose.position = a.body.pose.position + Vec2{1.0 * x, 1.0 * y};
            const bool verdict = hits(a, b, scene.detection);
            if (verdict != hits(a, b, {})) ++(verdict ? errors.false_hits : errors.misses);
        }
    }
    return errors;
}

}  // namespace hitlab::lesson_test
