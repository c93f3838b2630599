#include "desk/bench.hpp"

using namespace hitlab;

// With no patience at all, any work is cancelled, however fast the machine is.

TEST_CASE("a tick that takes too long pauses the run, which goes on unchanged when the user waits") {
    Bench plain;
    Bench bench;
    plain.app.step(75);
    bench.app.step(70);
    bench.app.set_patience(0);
    bench.app.play();
    bench.app.update(0.1);
    CHECK((!bench.app.playing() && bench.app.simulation().tick() == 70 && !bench.app.simulation().fault()));
    CHECK((bench.said("was cancelled") && bench.message() == bench.app.stall()));

    bench.app.step(5);
    CHECK(bench.app.simulation().tick() == 70);
    bench.app.set_patience(1e6);
    bench.app.wait_longer();
    CHECK(bench.app.simulation().hash() == plain.app.simulation().hash());
    CHECK((bench.app.stall().empty() && bench.app.messages().empty()));
}

TEST_CASE("a seek that takes too long stops, and is taken up again") {
    Bench bench;
    bench.app.step(70);
    bench.app.set_patience(0);
    REQUIRE(bench.app.seek(90));
    bench.app.update(0);
    CHECK((!bench.app.timeline().seeking() && !bench.app.stall().empty()));
    bench.app.set_patience(1e6);
    bench.app.wait_longer();
    bench.app.step(0);
    CHECK(bench.app.simulation().tick() == 90);
}

TEST_CASE("a scene or an edit that takes too long leaves the open work as it was") {
    Bench bench;
    bench.app.step(75);
    const Scene before = bench.app.scene();
    const std::uint64_t hash = bench.app.simulation().hash();
    bench.app.set_patience(0);
    CHECK_FALSE(bench.app.edit("Move", [](Scene& scene) { scene.bodies[0].pose.position.x += 1; }));
    CHECK(bench.said("That change took more than"));
    CHECK(bench.app.load("rain"));
    CHECK((bench.said("Opening that scene") && bench.app.messages().size() == 1));
    CHECK((bench.app.scene() == before && bench.app.simulation().hash() == hash));

    bench.app.set_patience(1e6);
    bench.app.wait_longer();
    CHECK(bench.app.history().current().lesson == "rain");
}

TEST_CASE("Step on the way to a distant tick stops there, and does not wait for the rest") {
    Bench bench;
    REQUIRE(bench.app.seek(100'000));
    bench.app.step_by_hand();
    CHECK((bench.app.simulation().tick() == 1 && !bench.app.timeline().seeking()));
}
