#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

TEST_CASE("a body without behaviours moves by its velocity and spin, through others") {
    Scene scene = scene_of({body(Circle{5}, {100, 100}, {4, 0}), body(Box{10, 10}, {120, 100})});
    scene.bodies[1].spin = 90;
    Simulation run = started(scene);
    CHECK(story(run, 10) == "3: begin 0 1; 8: end 0 1");
    CHECK(position_of(run, 0) == Vec2{140, 100});
    CHECK(run.body(0).previous.position == Vec2{136, 100});
    CHECK(run.body(1).subject.body.pose.angle == 180);
    CHECK(run.hits() == 1);
}

TEST_CASE("pairs that hit at the start begin at tick 0, under the touching rule") {
    for (const Shape& shape : {Shape{Circle{5}}, Shape{Box{10, 10}}}) {
        Scene scene = scene_of({body(shape, {100, 100}), body(shape, {110, 100}), body(shape, {119, 100})});
        CHECK(told(started(scene)) == "begin 1 2");
        scene.detection.touching = Touching::hit;
        const Simulation run = started(scene);
        CHECK(told(run) == "begin 0 1, begin 1 2");
        CHECK((run.hits() == 2 && run.tick() == 0 && run.body(0).hit));
    }
}

TEST_CASE("leaving the world is one event that names the border") {
    Simulation run = started(scene_of({body(Circle{5}, {8, 300}, {-2, 0}), body(Box{10, 10}, {400, 588}, {0, 2}),
                                       body(Point{}, {795, 300}, {1, 0}), body(Circle{5}, {400, 12}, {0, -1})}));
    CHECK(story(run, 30) == "2: border 0 left; 4: border 1 bottom; 6: border 2 right; 8: border 3 top");
}

TEST_CASE("a bouncing body is mirrored at the borders, corners included") {
    Simulation run = started(scene_of({body(Circle{5}, {6, 7}, {-3, -3}, {does("bounce")})}));
    CHECK(story(run, 1) == "1: border 0 left, border 0 top");
    CHECK(position_of(run, 0) == Vec2{7, 6});
    CHECK(velocity_of(run, 0) == Vec2{3, 3});
}

TEST_CASE("bouncing bodies stay in the world and keep their speed, however fast and wherever they start") {
    Random random{1};
    for (const Shape& shape : every_shape()) {
        for (const double speed : {0.5, 40.0, 3e3, 1e9}) {
            const Vec2 velocity = direction(random.between(0, 360)) * speed;
            Scene scene = scene_of({body(shape, {50, 50}, velocity, {does("bounce")}),
                                    body(shape, {-300, 900}, {-speed, speed}, {does("bounce")})});
            scene.world = {120, 100};
            scene.bodies[1].background = true;
            Simulation run = started(scene);
            for (int tick = 0; tick < 20; ++tick) {
                advance(run, 1);
                for (const BodyId id : {0, 1}) {
                    const Aabb box = bounds(run.body(id).subject.body);
                    REQUIRE(merged(box, grown({{0, 0}, scene.world}, 1e-5)) == grown({{0, 0}, scene.world}, 1e-5));
                }
            }
            CHECK(length(velocity_of(run, 0)) == length(velocity));
        }
    }
}

TEST_CASE("a ball that falls and bounces on the border comes back to its height") {
    Simulation run = started(scene_of({body(Circle{5}, {400, 103}, {}, {does("gravity"), does("bounce")})}));
    advance(run, 5000);
    double highest = 600;
    for (int tick = 0; tick < 200; ++tick) {
        advance(run, 1);
        highest = std::min(highest, position_of(run, 0).y);
    }
    CHECK(std::abs(highest - 103) < 16);  // what it falls in its fastest tick
}

TEST_CASE("background bodies meet the borders but no other body") {
    Scene scene = scene_of({body(Circle{5}, {12, 100}, {-2, 0}, {does("bounce")}), body(Circle{5}, {10, 100})});
    scene.bodies[0].background = true;
    Simulation run = started(scene);
    CHECK(run.pair_count() == 0);
    CHECK(story(run, 10) == "4: border 0 left");
}

TEST_CASE("two bodies meet when each is on a layer that the other meets") {
    const Body ball = body(Circle{5}, {100, 100});
    Scene scene = scene_of({ball, ball, ball, ball});
    scene.bodies[1].layers = scene.bodies[2].layers = 2;
    scene.bodies[1].meets = scene.bodies[2].meets = 1;
    scene.bodies[3].meets = 1;
    CHECK(told(started(scene)) == "begin 0 1, begin 0 2, begin 0 3");
}

TEST_CASE("a pair hits if either body's own test says so") {
    Scene scene = scene_of({body(Circle{10}, {100, 100}), body(Circle{10}, {118, 118})});
    CHECK(started(scene).pair_count() == 0);
    scene.bodies[1].test = Mode::bounds;
    CHECK(started(scene).pair_count() == 1);
    scene.detection.mode = Mode::bounds;
    scene.bodies[1].test = Mode::exact;
    CHECK(started(scene).pair_count() == 1);
    scene.bodies[0].test = Mode::exact;
    CHECK(started(scene).pair_count() == 0);
}

TEST_CASE("every behaviour of a stack is told of an event, on both bodies") {
    const Behaviour count = does("count", {{"counter", 0, "hits"}});
    const Behaviour respawn = does("respawn", {{"x", 50}, {"y", 100}});
    Scene scene = scene_of({body(Point{}, {90, 100}, {4, 0}, {count, respawn, count}),
                            body(Box{10, 10}, {100, 100}, {}, {does("count", {{"counter", 0, "hits"}, {"by", 100}})})});
    scene.counters = {{"unused", 7}, {"hits"}};
    Simulation run = started(scene);
    CHECK(story(run, 2) == "2: begin 0 1, end 0 1");
    CHECK((run.counters()[0] == 7 && run.counters()[1] == 102));
    CHECK(position_of(run, 0) == Vec2{50, 100});
    CHECK(run.pair_count() == 0);
}

TEST_CASE("a body that follows the pointer is hidden without one, and its pairs end") {
    Simulation run = started(
        scene_of({body(Box{10, 10}, {100, 100}, {}, {does("follow", {{"hide", 1}})}), body(Circle{5}, {100, 100})}));
    CHECK((!run.body(0).present && run.pair_count() == 0));
    advance(run, 1, {Vec2{104, 100}});
    CHECK(told(run) == "begin 0 1");
    advance(run, 1);
    CHECK(told(run) == "end 0 1");
}

TEST_CASE("a spawner scatters its copies by the seed, and more copies leave the first as they were") {
    Scene scene = swarm(200);
    const RunState few = started(scene).capture();
    scene.spawners[0].count = 300;
    const Simulation many = started(scene);
    for (BodyId id = 0; id < 200; ++id) {
        const Pose pose = many.body(id).subject.body.pose;
        REQUIRE(few.bodies[id].position == pose.position);
        REQUIRE((pose.scale >= 2 && pose.scale <= 6 && length(velocity_of(many, id)) <= 2));
        REQUIRE(contains(grown({{0, 0}, scene.world}, -pose.scale), pose.position));
    }
    scene.seed = 2;
    CHECK(started(scene).hash() != many.hash());
}

TEST_CASE("a staggered spawner lets its copies in one by one") {
    Scene scene;
    scene.spawners.push_back({body(Circle{2}, {}, {5, 0}), 3, 4, Aabb{{50, 50}, {50, 50}}});
    Simulation run = started(scene);
    advance(run, 7);
    CHECK(run.bodies_in({{0, 0}, scene.world}) == std::vector<BodyId>{0, 1});
    CHECK((position_of(run, 0).x == 85 && position_of(run, 1).x == 65 && run.hits() == 0));
    advance(run, 1);
    CHECK((run.body(2).present && position_of(run, 2).x == 50));
}

TEST_CASE("dots and listed bodies together are all that is present, with their hits") {
    Scene scene = swarm(300);
    scene.bodies.push_back(body(Box{40, 40}, {100, 100}));
    Simulation run = started(scene);
    advance(run, 3);
    std::vector<Dot> dots;
    std::vector<BodyId> others;
    run.list_for_drawing(dots, others);
    CHECK(others == std::vector<BodyId>{0});
    REQUIRE(dots.size() == 300);
    std::vector<std::uint32_t> hit(301);
    for (const BodyPair pair : run.pairs()) hit[pair.a] = hit[pair.b] = 1;
    for (BodyId id = 1; id <= 300; ++id) {
        REQUIRE(near({dots[id - 1].x, dots[id - 1].y}, position_of(run, id), 1e-4));
        REQUIRE(dots[id - 1].tag == hit[id]);
    }
}
