#pragma once

// Short ways for the tests of levels and heroes to set one up.

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "core/geometry/tiles.hpp"
#include "core/math/random.hpp"
#include "core/scene/hero.hpp"
#include "hitlab/scene_file.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab::levels {

inline constexpr std::size_t slide = 0;
inline constexpr std::size_t push = 1;
inline constexpr std::size_t by_axes = 2;
inline constexpr std::size_t substeps = 3;

inline Scene parsed(const std::string& json) {
    Warnings warnings;
    const Result<Scene> scene = read_scene(json, warnings);
    INFO((scene ? "" : scene.error().message));
    REQUIRE(scene);
    CHECK(warnings.empty());
    return *scene;
}

/// In cells of 16 px.
inline Body tiles(std::initializer_list<std::string_view> rows) {
    const Vec2 cell{16, 16};
    TileGrid grid{cell, {0, 0, static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}};
    for (const char sign : plain_signs) grid.kinds.push_back(plain_tile(sign, cell));
    for (const std::string_view row : rows) {
        for (const char sign : row) grid.cells.push_back(plain_signs.find(sign) + 1);
    }
    return {tiles_of(std::move(grid))};
}

/// 12 by 14 px.
inline Body hero(Vec2 feet, const Gait& gait = {}, bool round = false) {
    return {.shape = round ? Shape{Capsule{{0, -1}, {0, 1}, 6}} : Box{12, 14},
            .pose = {feet - Vec2{0, 7}},
            .behaviours = {platformer_with(gait)}};
}

inline Behaviour shuttle(Vec2 way, double speed) {
    return {find_behaviour_kind("shuttle"), {{way.x}, {way.y}, {speed}}};
}

inline Simulation started(const Scene& scene) {
    Result<Simulation> run = Simulation::start(std::make_shared<const Scene>(scene));
    REQUIRE(run);
    return std::move(*run);
}

inline void play(Simulation& run, int ticks, const Input& input = {}) {
    for (int i = 0; i < ticks; ++i) run.step(input);
    REQUIRE_FALSE(run.fault());
}

/// Of the first body.
inline Vec2 feet_of(const Simulation& run) { return run.body(0).subject.body.pose.position + Vec2{0, 7}; }
inline bool close(Vec2 a, Vec2 b, double within = 1e-4) { return length(a - b) <= within; }

inline constexpr Input right{.steer_x = 1};
inline constexpr Input left{.steer_x = -1};
inline constexpr Input jump{.jump = true};

}  // namespace hitlab::levels
