#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

const std::vector<double> speeds{7, 31, 450, 1e4, 1e9};

/// Walls with no thickness around the square from (100, 100) to (300, 300).
Scene pen() {
    const Ring corners{{100, 100}, {300, 100}, {300, 300}, {100, 300}};
    Scene scene{.sweep = true};
    for (std::size_t i = 0; i < 4; ++i) scene.bodies.push_back(body(Segment{corners[i], corners[(i + 1) % 4]}, {}));
    return scene;
}

}  // namespace

TEST_CASE("with sweep, any shape that crosses a wall at any speed hits it") {
    for (const Shape& shape : every_shape()) {
        for (const double speed : speeds) {
            INFO(shape_names[shape.index()] << " at " << speed);
            Simulation run =
                started(scene_of({body(shape, {100, 100}, {speed, 0}), body(Box{0.5, 60}, {130, 100})}, true));
            advance(run, 10);
            CHECK((run.hits() == 1 && run.pair_count() == 0));
        }
    }
}

TEST_CASE("with sweep, events come in order of time and carry it") {
    const Box wall{10, 50};
    Simulation run = started(scene_of(
        {body(Point{}, {100, 100}, {1000, 0}), body(wall, {605, 100}), body(wall, {205, 100}), body(wall, {100, 100})},
        true));
    advance(run, 1);
    REQUIRE(told(run) == "end 0 3, begin 0 2, begin 0 1, border 0 right");
    const std::vector<Event> events = run.events();
    CHECK(near({events[0].time, events[1].time}, {0.005, 0.1}, 1e-3));
    CHECK(near({events[2].time, events[3].time}, {0.5, 0.7}));
}

TEST_CASE("with sweep, the way to a border and back is tested, and a teleport's is not") {
    const Body post = body(Box{2, 2}, {780, 100});
    Simulation bounced = started(scene_of({body(Point{}, {750, 100}, {100, 0}, {does("bounce")}), post}, true));
    CHECK(story(bounced, 1) == "1: begin 0 1, border 0 right");
    Simulation wrapped = started(scene_of({body(Point{}, {805, 100}, {10, 0}, {does("wrap")}), post}, true));
    CHECK(story(wrapped, 3).empty());
}

TEST_CASE("with sweep, a body that is taken away meets nothing further along its way") {
    const Box wall{10, 50};
    Simulation run = started(scene_of({body(Point{}, {100, 100}, {900, 0}, {does("respawn", {{"y", 300}})}),
                                       body(wall, {400, 100}), body(wall, {200, 100})},
                                      true));
    CHECK(story(run, 1) == "1: begin 0 2, end 0 2");
    CHECK(run.hits() == 1);
}

TEST_CASE("the bucket catches every drop over it with sweep, and without it only the slow ones") {
    const auto caught = [](double speed, bool sweep) {
        Scene scene = scene_of({body(Box{90, 30}, {275, 325})}, sweep);
        scene.counters = {{"water"}};
        const Behaviour count = does("count", {{"counter", 0, "water"}});
        Spawner drops{body(Point{}, {}, {0, speed}, {count}), 50, 1, Aabb{{231, -200}, {319, -10}}};
        drops.body.layers = 2;
        drops.body.meets = 1;
        scene.spawners = {drops, drops};
        scene.spawners[1].area = {{321, -200}, {500, -10}};
        Simulation run = started(scene);
        advance(run, 140);
        return run.counters()[0];
    };
    for (const double speed : speeds) CHECK(caught(speed, true) == 50);
    CHECK(caught(29, false) == 50);
    CHECK(caught(90, false) < 30);
}

TEST_CASE("with sweep, no solid body gets out of a pen at any speed") {
    Random random{3};
    for (const Shape& shape : every_shape()) {
        for (const char* response : {"rebound", "slide", "stop"}) {
            for (const double speed : speeds) {
                INFO(shape_names[shape.index()] << ", " << response << " at " << speed);
                Scene scene = pen();
                scene.bodies.push_back(
                    body(shape, {180, 210}, direction(random.between(0, 360)) * speed, {does(response)}));
                scene.bodies.back().pose.angle = random.between(0, 360);
                Simulation run = started(scene);
                advance(run, speed < 1e3 ? 25 : 2);
                const Aabb box = bounds(run.body(4).subject.body);
                CHECK(intersection(box, grown({{100, 100}, {300, 300}}, 0.02)) == box);
                CHECK(run.hits() > 0);
            }
        }
    }
}

TEST_CASE("with sweep, a crowd stays in its pen, spinning or falling") {
    for (const Shape& shape : {Shape{Circle{9}}, Shape{Box{22, 8}}}) {
        for (const double spin : {0, 7}) {
            for (const Behaviour& response :
                 {does("rebound"), does("rebound", {{"restitution", 0.3}}), does("slide")}) {
                INFO(shape_names[shape.index()] << ", spin " << spin << ", " << response.kind->name);
                Scene scene = pen();
                Spawner crowd{
                    body(shape, {}, {}, {does("gravity"), response}), 12, 0, Aabb{{130, 130}, {270, 270}}, {5, 90}};
                crowd.body.spin = spin;
                scene.spawners.push_back(crowd);
                Simulation run = started(scene);
                advance(run, 100);
                for (BodyId id = 4; id < 16; ++id) REQUIRE(contains({{100, 100}, {300, 300}}, position_of(run, id)));
            }
        }
    }
}

TEST_CASE("with sweep, a moving wall takes a body along, and a led body stops at a wall") {
    Simulation pushed = started(scene_of(
        {body(Circle{5}, {200, 100}, {}, {does("slide")}), body(Segment{{0, -50}, {0, 50}}, {100, 100}, {300, 0})},
        true));
    advance(pushed, 1);
    CHECK(near(position_of(pushed, 0), {405, 100}, 1e-3));

    Simulation led = started(
        scene_of({body(Box{10, 10}, {}, {}, {does("follow"), does("slide")}), body(Box{2, 400}, {300, 200})}, true));
    advance(led, 1, {Vec2{100, 100}});
    advance(led, 3, {Vec2{700, 160}});
    CHECK(near(position_of(led, 0), {294, 160}, 1e-3));
}

TEST_CASE("with sweep, a blow scatters a pile that has come to rest") {
    Scene scene = pen();
    const Body ball = body(Circle{10}, {}, {}, {does("gravity"), does("slide")});
    scene.bodies.push_back(body(Segment{{0, -200}, {0, 200}}, {-500, 200}));
    scene.spawners.push_back({ball, 25, 4, Aabb{{120, 120}, {280, 120}}});
    Simulation run = started(scene);
    advance(run, 250);
    scene.bodies[1].background = true;
    REQUIRE_FALSE(run.amend(std::make_shared<Scene>(scene)));
    run.place(4, {{-500, 200}}, {{900, 0}});
    advance(run, 1);
    for (BodyId id = 5; id < run.body_count(); ++id) CHECK(position_of(run, id).x > 400);
}

TEST_CASE("with sweep, solid bodies that start apart never overlap") {
    Random random{8};
    const std::vector<Shape> shapes = every_shape();
    for (int trial = 0; trial < 30; ++trial) {
        Scene scene{.world = {160, 120}, .sweep = true};
        const double speed = std::pow(10, random.between(0, 2.5));
        for (int i = 0; i < 12; ++i) {
            Body made = body(shapes[random.whole(0, 9)], {20.0 + 40 * (i % 4), 20 + 40 * std::floor(i / 4.0)});
            made.pose.angle = trial % 2 == 0 ? 0 : random.between(0, 360);
            if (i % 5 != 0) {
                made.velocity = direction(random.between(0, 360)) * speed;
                const std::array responses{does("rebound"), does("rebound", {{"restitution", 0.5}, {"mass", 9}}),
                                           does("slide"), does("stop")};
                made.behaviours = {does("bounce"), responses[random.whole(0, 3)]};
                if (trial % 3 == 0) made.behaviours.push_back(does("gravity"));
            }
            scene.bodies.push_back(made);
        }
        Simulation run = started(scene);
        double deepest = 0;
        for (int tick = 0; tick < 30; ++tick) {
            advance(run, 1);
            for (const auto [a, b] : run.pairs()) {
                const auto inside = penetration(run.body(a).subject.body, run.body(b).subject.body);
                if (inside) deepest = std::max(deepest, inside->depth);
            }
        }
        INFO("trial " << trial);
        CHECK(deepest <= 0.02);
    }
}

TEST_CASE("with sweep, every contact that fine steps find is a hit of that tick") {
    constexpr int steps = 16;
    const auto slowed = [](double factor) {
        Scene scene = medley(2);
        scene.sweep = factor == 1;
        for (Spawner& spawner : scene.spawners) {
            spawner.speed = {20 / factor, 60 / factor};
            spawner.body.spin *= 10 / factor;
            // Where a turning body bounces depends on the length of a step.
            if (spawner.body.spin != 0) spawner.body.behaviours.clear();
        }
        return started(scene);
    };
    Simulation run = slowed(1);
    Simulation fine = slowed(steps);
    for (int tick = 0; tick < 20; ++tick) {
        std::vector<BodyPair> known = run.pairs();
        advance(run, 1);
        for (const BodyPair pair : run.pairs()) known.push_back(pair);
        for (int step = 0; step < steps; ++step) {
            advance(fine, 1);
            for (const BodyPair pair : fine.pairs()) REQUIRE(std::ranges::count(known, pair) > 0);
        }
    }
    CHECK(fine.hits() > 100);
}
