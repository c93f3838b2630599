#include "core/sim/timeline.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/math/random.hpp"
#include "sim/scenes.hpp"

namespace hitlab {
namespace {

Body with(Body body, std::string_view behaviour) {
    body.behaviours.push_back(make_behaviour(*find_behaviour_kind(behaviour)));
    return body;
}

Scene crowd(int count) {
    Scene scene{.world = {200, 200}};
    scene.spawners.push_back({.body = with({.shape = Circle{6}}, "bounce"), .count = count, .speed = {1, 4}});
    return scene;
}

Scene crowd_with_player() {
    Scene scene = crowd(8);
    scene.bodies.push_back(with({.shape = Box{30, 20}}, "follow"));
    scene.bodies.push_back(with({.shape = Box{10, 40}, .pose = {{100, 100}}}, "steer"));
    return scene;
}

/// A circle flies past another, 16 px to its side: their boxes meet for longer than they do.
Scene fly_by(Mode mode, double speed) {
    Scene scene{.detection = {mode}};
    scene.bodies.push_back({.shape = Circle{10}, .pose = {{150, 100}}});
    scene.bodies.push_back({.shape = Circle{10}, .pose = {{100, 116}}, .velocity = {speed, 0}});
    return scene;
}

using scenes::started;

Input some_input(Random& random) {
    const double x = random.between(0, 200);
    const double y = random.between(0, 200);
    const int steer = random.whole(-1, 1);
    return {x < 20 ? std::nullopt : std::optional(Vec2{x, y}), steer, -steer};
}

/// The hash at each tick from 0, of a plain simulation that is given the same input.
std::vector<std::uint64_t> play(Timeline& timeline, int ticks) {
    Simulation plain = timeline.simulation();
    std::vector<std::uint64_t> hashes{plain.hash()};
    Random random(5);
    for (int i = 0; i < ticks; ++i) {
        const Input input = some_input(random);
        timeline.advance(input);
        plain.step(input);
        hashes.push_back(plain.hash());
    }
    return hashes;
}

void finish_seek(Timeline& timeline) {
    while (!timeline.continue_seek(0)) {
    }
}

std::uint64_t hash_at(Timeline& timeline, std::int64_t tick) {
    timeline.seek(tick);
    finish_seek(timeline);
    REQUIRE(timeline.tick() == tick);
    return timeline.simulation().hash();
}

TEST_CASE("scrubbing to a tick gives the hash of running to it") {
    Timeline timeline(started(crowd_with_player()));
    const auto hashes = play(timeline, 400);
    Random random(9);
    for (int i = 0; i < 60; ++i) {
        const int tick = random.whole(0, 400);
        CHECK(hash_at(timeline, tick) == hashes[tick]);
    }
}

TEST_CASE("the past replays its own input until the run branches") {
    Timeline timeline(started(crowd_with_player()));
    const auto hashes = play(timeline, 100);
    hash_at(timeline, 40);
    timeline.advance({Vec2{1, 1}});
    CHECK(timeline.simulation().hash() == hashes[41]);
    CHECK(timeline.last_tick() == 100);

    timeline.branch();
    CHECK(timeline.last_tick() == 41);
    for (int i = 0; i < 59; ++i) timeline.advance({Vec2{1, 1}});
    const std::uint64_t branched = timeline.simulation().hash();
    CHECK(branched != hashes[100]);
    CHECK(hash_at(timeline, 30) == hashes[30]);
    CHECK(hash_at(timeline, 100) == branched);
}

TEST_CASE("a seek past the end runs on in slices, without input") {
    Simulation plain = started(crowd_with_player());
    Timeline timeline(plain);
    timeline.seek(300);
    CHECK_FALSE(timeline.continue_seek(0));
    CHECK(timeline.tick() == 1);
    finish_seek(timeline);
    for (int i = 0; i < 300; ++i) plain.step();
    CHECK(timeline.simulation().hash() == plain.hash());
    CHECK(timeline.pristine());
}

TEST_CASE("only input that a behaviour reads disturbs a run") {
    Timeline unheeded(started(crowd(5)));
    play(unheeded, 20);
    CHECK(unheeded.pristine());

    Timeline heeded(started(crowd_with_player()));
    heeded.advance({});
    heeded.advance({.steer_x = 1});
    CHECK_FALSE(heeded.pristine());
    hash_at(heeded, 1);
    CHECK(heeded.pristine());
    heeded.branch();
    heeded.advance({});
    CHECK(heeded.pristine());
}

TEST_CASE("an edit starts history anew, unless it cannot change the run") {
    Scene scene = crowd(5);
    Timeline timeline(started(scene));
    const auto hashes = play(timeline, 100);

    scene.view.error_map = true;
    REQUIRE_FALSE(timeline.amend(std::make_shared<Scene>(scene)));
    CHECK(hash_at(timeline, 10) == hashes[10]);
    CHECK(timeline.simulation().scene().view.error_map);
    CHECK(timeline.pristine());

    scene.world = {300, 300};
    REQUIRE_FALSE(timeline.amend(std::make_shared<Scene>(scene)));
    CHECK(timeline.first_tick() == 10);
    CHECK(timeline.last_tick() == 10);
    CHECK_FALSE(timeline.pristine());

    timeline.advance({});
    timeline.place(0, {{50, 50}}, {});
    const auto placed = play(timeline, 50);
    CHECK(timeline.first_tick() == 11);
    CHECK(hash_at(timeline, 11) == placed[0]);
}

TEST_CASE("history stays within its memory, and what is left of it still replays") {
    const Simulation start = started(crowd_with_player());
    for (const std::size_t copies : {0, 2, 3, 12, 60}) {
        const std::size_t limit = copies * start.memory_bytes();
        Timeline timeline(start, true, limit);
        const auto hashes = play(timeline, 3000);
        CHECK(timeline.memory_bytes() <= 2 * limit + 50'000);  // a simulation grows a little, and the log is extra
        CHECK(timeline.last_tick() == 3000);
        const std::int64_t first = timeline.first_tick();
        for (const std::int64_t tick : {first, (first + 3000) / 2, std::int64_t{3000}}) {
            CHECK(hash_at(timeline, tick) == hashes[tick]);
        }
    }
}

TEST_CASE("false hits are marked where they begin, and totalled") {
    // The boxes meet while the centres are under 20 px apart in x, the circles under 12.
    Timeline timeline(started(fly_by(Mode::bounds, 1)));
    timeline.seek_next(Verdict::false_hit);
    finish_seek(timeline);
    CHECK(timeline.tick() == 31);
    CHECK(timeline.marked(Verdict::hit, 31, 31));

    timeline.pause_on(Verdict::false_hit, true);
    while (!timeline.advance({}) && timeline.tick() < 100) {
    }
    CHECK(timeline.tick() == 62);
    CHECK(timeline.previous(Verdict::false_hit) == 31);
    CHECK_FALSE(timeline.previous(Verdict::miss));

    hash_at(timeline, 100);
    CHECK(timeline.totals(100) == VerdictCounts{23, 16, 0});
    REQUIRE(timeline.recent_events().size() == 2);
    CHECK(timeline.recent_events()[1].tick == 70);

    hash_at(timeline, 31);
    CHECK(timeline.next(Verdict::false_hit) == 62);
    CHECK(timeline.recent_events().size() == 1);

    timeline.seek_next(Verdict::miss);
    finish_seek(timeline);
    CHECK(timeline.tick() == 31);
}

TEST_CASE("a contact that falls between two ticks is a miss, even in the exact mode") {
    Timeline timeline(started(fly_by(Mode::exact, 100)));
    timeline.advance({});
    REQUIRE(timeline.judgements().size() == 1);
    CHECK(timeline.judgements()[0].tunnelled);
    CHECK(timeline.totals(1) == VerdictCounts{0, 0, 1});
    CHECK(timeline.marked(Verdict::miss, 1, 1));
}

TEST_CASE("a huge scene is not judged") {
    Scene scene = crowd(Timeline::most_judged_bodies + 1);
    scene.world = {3000, 3000};
    CHECK_FALSE(Timeline(started(scene)).judging());
}

}  // namespace
}  // namespace hitlab
