#pragma once

// Short ways for the simulation's tests to set a scene and watch it run.

#include <catch2/catch_test_macros.hpp>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/math/random.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab::scenes {

struct NamedSetting {
    std::string_view name;
    double number = 0;
    const char* text = "";
};

Behaviour does(std::string_view kind, std::initializer_list<NamedSetting> settings = {});
Body body(Shape shape, Vec2 position, Vec2 velocity = {}, std::initializer_list<Behaviour> behaviours = {});
Scene scene_of(std::initializer_list<Body> bodies, bool sweep = false);

/// One of each kind of shape, about 20 px across.
std::vector<Shape> every_shape();
/// Circles of radius 2 to 6 that cover a fifth of the world, and bounce at its borders.
Scene swarm(int count);
/// Spawned copies of every shape, moving, spinning and bouncing in a small world.
Scene medley(int copies);
/// Rows of 25 still boxes, followed by three boxes that slide along the first.
Scene level(int rows, bool sweep);

Simulation started(const Scene& scene, Extensions extensions = {});
/// Fails the test at a fault.
void advance(Simulation& run, int ticks, const Input& input = {});

Vec2 position_of(const Simulation& run, BodyId id);
Vec2 velocity_of(const Simulation& run, BodyId id);
bool near(Vec2 a, Vec2 b, double tolerance = 1e-9);

/// This tick's events in words: "begin 0 1, border 2 left".
std::string told(const Simulation& run);
/// The events of so many ticks, each tick's after its number: "3: begin 0 1; 5: end 0 1".
std::string story(Simulation& run, int ticks);

}  // namespace hitlab::scenes
