#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

/// Bodies that remember, count, fall and bounce off each other.
Scene busy(bool sweep) {
    Scene scene = swarm(40);
    scene.sweep = sweep;
    scene.counters = {{"hits"}};
    scene.spawners[0].body.behaviours.push_back(does("rebound"));
    const Behaviour respawn = does("respawn", {{"width", 100}, {"reset_velocity", 1}});
    const Body drop = body(Box{4, 4}, {}, {0, 1}, {does("gravity"), does("count", {{"counter", 0, "hits"}}), respawn});
    scene.spawners.push_back({drop, 8, 4});
    scene.bodies.push_back(body(Capsule{{-9, 0}, {9, 0}, 3}, {50, 50}, {1, 0}, {does("wrap")}));
    scene.bodies[0].spin = 2;
    return scene;
}

void amend(Simulation& run, const Scene& scene, std::span<const std::optional<BodyId>> origins = {}) {
    if (const auto error = run.amend(std::make_shared<Scene>(scene), origins)) FAIL(error->message);
}

}  // namespace

TEST_CASE("a copy, and a captured state restored, run on as the original does") {
    for (const bool sweep : {false, true}) {
        Simulation run = started(busy(sweep));
        advance(run, 17);
        Simulation copy = run;
        Simulation restored = started(busy(sweep));
        REQUIRE_FALSE(restored.restore(run.capture()));
        for (int tick = 0; tick < 40; ++tick) {
            REQUIRE((copy.hash() == run.hash() && restored.hash() == run.hash()));
            for (Simulation* each : {&run, &copy, &restored}) advance(*each, 1);
            REQUIRE((copy.events() == run.events() && restored.events() == run.events()));
        }
        CHECK(run.counters()[0] > 0);
    }
}

TEST_CASE("a state that does not fit the scene is refused, and changes nothing") {
    Simulation run = started(busy(false));
    advance(run, 5);
    const std::uint64_t hash = run.hash();
    std::vector<RunState> states(7, run.capture());
    states[0].bodies.pop_back();
    states[1].bodies[3].velocity.x = std::nan("");
    states[2].bodies[41].memory.clear();
    states[3].bodies[0].frame = 9;
    states[4].pairs = {{2, 1000}};
    states[5].pairs = {{2, 3}, {2, 3}};
    states[6].bodies.back().present = true;
    for (const RunState& state : states) CHECK(run.restore(state));
    CHECK(run.hash() == hash);
}

TEST_CASE("the hash follows the state, and not how it is shown") {
    Scene scene = scene_of({body(Circle{5}, {100, 100}, {1, 0})});
    const std::uint64_t hash = started(scene).hash();
    scene.title = "Another";
    scene.bodies[0].color = Color{};
    scene.view.contacts = true;
    CHECK(started(scene).hash() == hash);
    scene.bodies[0].velocity.x = std::nextafter(1.0, 2.0);
    CHECK(started(scene).hash() != hash);
}

TEST_CASE("an edit keeps every running value that it left alone") {
    Scene scene = scene_of({body(Circle{5}, {100, 100}, {1, 0}), body(Box{10, 10}, {130, 100}, {0, 0})});
    Simulation run = started(scene);
    advance(run, 10);
    scene.bodies[0].velocity = {0, 2};
    scene.bodies[0].shape = Circle{16};
    amend(run, scene);
    CHECK((position_of(run, 0) == Vec2{110, 100} && velocity_of(run, 0) == Vec2{0, 2}));
    CHECK((run.tick() == 10 && told(run) == "begin 0 1"));

    scene.bodies.insert(scene.bodies.begin(), body(Point{}, {7, 7}));
    amend(run, scene, std::vector<std::optional<BodyId>>{std::nullopt, 0, 1});
    CHECK(position_of(run, 1) == Vec2{110, 100});
    CHECK((run.pairs() == std::vector<BodyPair>{{1, 2}} && run.hits() == 1));

    const std::uint64_t hash = run.hash();
    scene.bodies[0].shape = Circle{-1};
    CHECK(run.amend(std::make_shared<Scene>(scene)));
    CHECK(run.hash() == hash);
}

TEST_CASE("an edit at tick 0 is the same as opening the edited scene") {
    Simulation run = started(swarm(50));
    amend(run, busy(true));
    Simulation opened = started(busy(true));
    advance(run, 10);
    advance(opened, 10);
    CHECK(run.hash() == opened.hash());
}

TEST_CASE("after any run of edits the pairs are those of the bodies as they stand") {
    Random random{6};
    Scene scene = swarm(60);
    Simulation run = started(scene);
    for (int round = 0; round < 60; ++round) {
        advance(run, 2);
        Spawner& spawner = scene.spawners[0];
        switch (random.whole(0, 6)) {
            case 0: spawner.count = random.whole(0, 120); break;
            case 1: spawner.body.shape = every_shape()[random.whole(1, 2)]; break;
            case 2: spawner.body.background = random.whole(0, 3) == 0; break;
            case 3: scene.detection.mode = random.whole(0, 1) == 0 ? Mode::exact : Mode::bounds; break;
            case 4: scene.bodies.resize(random.whole(0, 3), body(Box{30, 9}, {60, 60}, {1, 1})); break;
            case 5: scene.broad_phase = static_cast<BroadPhaseKind>(random.whole(0, 4)); break;
            default: spawner.scale = {0.2, random.between(0.5, 1.5)};
        }
        amend(run, scene);
        Simulation fresh = started(scene);
        REQUIRE_FALSE(fresh.restore(run.capture()));
        Simulation copy = run;
        advance(fresh, 1);
        advance(copy, 1);
        REQUIRE(fresh.hash() == copy.hash());
    }
}

TEST_CASE("placing a body finds its pairs at once, and sweeps nothing on the way") {
    Simulation run = started(
        scene_of({body(Circle{5}, {100, 100}), body(Box{10, 10}, {200, 100}), body(Box{10, 10}, {300, 100})}, true));
    advance(run, 1);
    run.place(0, {{300, 100}}, {{20, 0}});
    CHECK(told(run) == "begin 0 2");
    CHECK(story(run, 1) == "2: end 0 2");
}
