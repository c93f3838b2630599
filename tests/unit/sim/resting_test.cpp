#include <algorithm>

#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

/// The farthest that any body goes in one of so many ticks, none of which may begin or end a hit.
double stirring(Simulation& run, int ticks) {
    double most = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const RunState before = run.capture();
        advance(run, 1);
        REQUIRE(run.pairs() == before.pairs);
        REQUIRE(run.event_count(EventKind::begin) == 0);
        for (BodyId id = 0; id < run.body_count(); ++id) {
            most = std::max(most, length(position_of(run, id) - before.bodies[id].position));
        }
    }
    return most;
}

Body turned(Body made, double angle) {
    made.pose.angle = angle;
    return made;
}

}  // namespace

TEST_CASE("a body goes over a row of tiles, level or sloping, as over one long box") {
    Random random{12};
    const std::vector<Shape> shapes{Box{16, 16}, Box{5, 30}, Circle{8}, Capsule{{-6, 0}, {6, 0}, 5}, Ellipse{10, 5}};
    for (int trial = 0; trial < 200; ++trial) {
        const double slope = trial % 3 == 0 ? 0 : random.between(-40, 40);
        const Pose frame{{100.1, 200.3}, slope};
        const double width = random.whole(1, 4) * 8;
        const Behaviour response =
            trial % 4 < 2 ? does("slide") : does("rebound", {{"restitution", random.whole(4, 10) / 10.0}});
        const Vec2 start = to_world(frame, {random.between(-20, 20), -random.between(42, 120)});
        const Body mover = turned(
            body(shapes[trial % 5], start, direction(slope) * random.between(-3, 3), {does("gravity"), response}),
            trial % 7 < 4 ? slope : 0);
        Scene whole = scene_of({mover, turned(body(Box{1200, 48}, frame.position), slope)}, trial % 2 == 0);
        Scene tiled = scene_of({mover}, whole.sweep);
        for (double x = -600; x < 600; x += width) {
            tiled.bodies.push_back(turned(body(Box{width, 48}, to_world(frame, {x, 0})), slope));
        }
        Simulation over_one = started(whole);
        Simulation over_tiles = started(tiled);
        INFO("trial " << trial);
        for (int tick = 0; tick < 50; ++tick) {
            advance(over_one, 1);
            advance(over_tiles, 1);
        }
        CHECK(over_tiles.hits() > 0);
        CHECK(near(velocity_of(over_tiles, 0), velocity_of(over_one, 0), 0.02));
        CHECK(near(position_of(over_tiles, 0), position_of(over_one, 0), 0.2));
    }
}

TEST_CASE("a ball comes to rest in a corner of any angle") {
    for (const bool sweep : {false, true}) {
        for (const double half : {5, 20, 45, 65, 75, 80, 85}) {
            for (const double gravity : {0.25, 1.33}) {
                INFO("sweep " << sweep << ", half angle " << half << ", gravity " << gravity);
                const Vec2 up = direction(-half) * 400;
                const Vec2 down = direction(half) * 400;
                const Vec2 back{-60, 0};
                const Vec2 rest{100 + 8 / direction(half).y, 300};
                const Body ball = body(Circle{8}, rest + Vec2{30, 2}, {},
                                       {does("gravity", {{"x", -gravity}, {"y", 0}}), does("slide")});
                const Polygon corner{{{0, 0}, up, up + back * 9, down + back * 9, down}};
                Simulation run = started(scene_of({ball, body(corner, {100, 300})}, sweep));
                advance(run, 1500);
                CHECK(stirring(run, 20) < 1e-6);
                CHECK(near(position_of(run, 0), rest, 0.01));
            }
        }
    }
}

TEST_CASE("on a slope a body stays if it stops or has friction enough, and else slides as friction lets it") {
    for (const bool sweep : {false, true}) {
        const auto on_slope = [&](const Behaviour& response) {
            const Body box =
                turned(body(Box{16, 16}, to_world({{400, 300}, 20}, {0, -28}), {}, {does("gravity"), response}), 20);
            Simulation run = started(scene_of({box, turned(body(Box{2000, 40}, {400, 300}), 20)}, sweep));
            advance(run, 40);
            return run;
        };
        for (const Behaviour& response : {does("stop"), does("slide", {{"friction", 0.4}})}) {
            Simulation run = on_slope(response);
            CHECK(stirring(run, 100) < 1e-9);
            CHECK(near(position_of(run, 0), to_world({{400, 300}, 20}, {0, -28}), 0.01));
        }
        for (const double friction : {0.0, 0.2}) {
            const double gain = 0.25 * (direction(20).y - friction * direction(20).x);
            CHECK(near(velocity_of(on_slope(does("slide", {{"friction", friction}})), 0), direction(20) * (40 * gain),
                       1e-6));
        }
    }
}

TEST_CASE("a stack and a pushed row come to rest, and keep their lengths") {
    for (const bool sweep : {false, true}) {
        INFO("sweep " << sweep);
        Scene stack = scene_of({body(Box{800, 40}, {400, 520})}, sweep);
        Scene row = scene_of({stack.bodies[0], body(Box{40, 200}, {420, 400})}, sweep);
        for (int i = 0; i < 10; ++i) {
            stack.bodies.push_back(body(Box{40, 40}, {400, 480.0 - 40 * i}, {}, {does("gravity"), does("slide")}));
            const Behaviour gravity = does("gravity", {{"x", i == 9 ? 0.5 : 0}, {"y", 0.083}});
            row.bodies.push_back(body(Box{24, 22}, {350.0 - 30 * i, 489}, {}, {gravity, does("slide")}));
        }
        for (const auto& [scene, last] : {std::pair{stack, Vec2{400, 120}}, std::pair{row, Vec2{172, 489}}}) {
            Simulation run = started(scene);
            advance(run, 300);
            CHECK(stirring(run, 30) < 1e-6);
            CHECK(near(position_of(run, run.body_count() - 1), last, 0.15));
        }
    }
}

TEST_CASE("a pile of balls or ellipses comes to a full rest") {
    Random random{5};
    for (const bool sweep : {false, true}) {
        for (const auto& [shape, count] : {std::pair{Shape{Circle{8}}, 30}, std::pair{Shape{Ellipse{12, 6}}, 8}}) {
            INFO(shape_names[shape.index()] << ", sweep " << sweep);
            Scene scene = scene_of(
                {body(Box{300, 40}, {400, 520}), body(Box{40, 900}, {310, 50}), body(Box{40, 900}, {483, 50})}, sweep);
            for (int i = 0; i < count; ++i) {
                const Vec2 place{345 + 34 * (i % 4) + random.between(-2, 2), 480 - 30 * std::floor(i / 4.0)};
                scene.bodies.push_back(
                    body(shape, place, {}, {does("gravity"), does("rebound", {{"restitution", 0.3}})}));
            }
            Simulation run = started(scene);
            advance(run, 900);
            CHECK(stirring(run, 30) < 1e-3);
        }
    }
}

TEST_CASE("bodies ride a lift, up or down") {
    for (const bool sweep : {false, true}) {
        for (const double speed : {-14.0, -3.0, 2.0}) {
            for (int stopping = 0; stopping < 4; ++stopping) {
                INFO("sweep " << sweep << ", speed " << speed << ", stopping " << stopping);
                const auto rider = [&](double y, int bit) {
                    return body(Box{16, 12}, {400, y}, {},
                                {does("gravity"), does((stopping & bit) != 0 ? "stop" : "slide")});
                };
                const Box lift{100, sweep ? 2.0 : 40.0};
                Simulation run = started(scene_of(
                    {rider(280, 1), rider(260, 2), body(lift, {400, 300 + lift.height / 2}, {0, speed})}, sweep));
                advance(run, 70);
                CHECK(near(position_of(run, 0), {400, 294 + 70 * speed}, 0.02));
                CHECK(near(position_of(run, 1), {400, 282 + 70 * speed}, 0.04));
            }
        }
    }
}

TEST_CASE("an elastic ball comes back to its height") {
    for (const bool sweep : {false, true}) {
        for (const double start : {135.17, 300.0, 470.4}) {
            const Body ball = body(Circle{20}, {400, start}, {}, {does("gravity", {{"y", 0.27}}), does("rebound")});
            Simulation run = started(scene_of({ball, body(Box{800, 40}, {400, 520})}, sweep));
            advance(run, 3000);
            double highest = 600;
            for (int tick = 0; tick < 120; ++tick) {
                advance(run, 1);
                highest = std::min(highest, position_of(run, 0).y);
            }
            CHECK(std::abs(highest - start) < 0.04);  // a tick need not end at the very top
        }
    }
}

TEST_CASE("a body that has no room to turn stops spinning") {
    for (const bool sweep : {false, true}) {
        Scene scene = scene_of({body(Box{36, 2}, {400, 300}, {}, {does("slide")}), body(Box{900, 40}, {400, 270}),
                                body(Box{900, 40}, {400, 330})},
                               sweep);
        scene.bodies[0].spin = 7;
        Simulation run = started(scene);
        advance(run, 30);
        CHECK(run.body(0).motion.spin == 0);
        const Aabb box = bounds(run.body(0).subject.body);
        CHECK((box.min.y >= 290 && box.max.y <= 310 && box.size().y > 15));
    }
}

TEST_CASE("a body that a press leaves no room is crushed, and stays on its side of the still wall") {
    for (const bool sweep : {false, true}) {
        Scene scene = scene_of(
            {body(Box{10, 10}, {400, 295}, {}, {does("slide"), does("count", {{"counter", 0, "crushes"}, {"on", 3}})}),
             body(Box{200, 20}, {400, 310}), body(Box{100, 20}, {400, 261}, {0, 2})},
            sweep);
        scene.counters = {{"crushes"}};
        Simulation run = started(scene);
        advance(run, 9);
        CHECK(run.counters()[0] == 0);
        advance(run, 1);
        CHECK(told(run).find("crush 0 2") != std::string::npos);
        CHECK(run.counters()[0] == 1);
        for (int tick = 0; tick < 30; ++tick) {
            advance(run, 1);
            REQUIRE(position_of(run, 0).y <= 295.001);
        }
    }
}

TEST_CASE("a state that is restored goes on exactly as the run that it was taken from") {
    for (const bool sweep : {false, true}) {
        Scene scene = medley(2);
        scene.sweep = sweep;
        scene.bodies = {body(Box{400, 20}, {80, scene.world.y})};
        for (Spawner& spawner : scene.spawners) {
            spawner.body.behaviours = {does("bounce"), does("gravity"),
                                       does("rebound", {{"restitution", 0.3}, {"friction", 0.2}})};
        }
        Simulation run = started(scene);
        for (int tick = 0; tick < 40; ++tick) {
            Simulation restored = started(scene);
            REQUIRE_FALSE(restored.restore(run.capture()));
            advance(run, 1);
            advance(restored, 1);
            REQUIRE((restored.hash() == run.hash() && restored.events() == run.events()));
        }
    }
}
