#include <catch2/generators/catch_generators.hpp>

#include "core/explain/stride_steps.hpp"
#include "core/hero/resolver.hpp"
#include "core/sim/replay.hpp"
#include "io/scene/lessons.hpp"
#include "level/levels.hpp"

using namespace hitlab;
using namespace hitlab::levels;

namespace {

Body floor_at_48() { return tiles({"................", "................", "................", "################"}); }

/// The kinds of misstep that each resolver has in so many ticks.
std::array<std::vector<MisstepKind>, 4> missteps_in(const Scene& scene, int ticks, const Input& input = {}) {
    Timeline timeline(started(scene));
    for (int i = 0; i < ticks; ++i) timeline.advance(input);
    Replay replay;
    REQUIRE(replay.follow(timeline, [] { return true; }));
    std::array<std::vector<MisstepKind>, 4> found;
    for (std::size_t resolver = 0; resolver < found.size(); ++resolver) {
        for (const MisstepMark& mark : replay.marks(resolver)) {
            found[resolver].push_back(mark.kind);
            const std::optional<Stride> stride = replay.stride(resolver, mark.tick);
            REQUIRE(stride);
            CHECK(judge_stride(*stride)->kind == mark.kind);
            CHECK(explain_stride(*stride).back().sentence.ends_with("where slide ends."));
        }
    }
    return found;
}

bool has(const std::vector<MisstepKind>& kinds, MisstepKind kind) { return std::ranges::count(kinds, kind) > 0; }

}  // namespace

TEST_CASE("a hero runs at its speed, and jumps as high as its take-off takes it") {
    const bool round = GENERATE(false, true);
    Simulation run =
        started({.bodies = {hero({20, 48}, {.speed = 2.2, .jump = 4, .gravity = 0.5}, round), floor_at_48()}});
    play(run, 50, right);
    CHECK(close(feet_of(run), {130, 48}));
    CHECK(run.pairs() == std::vector<BodyPair>{{0, 1}});
    CHECK(run.hits() == 1);
    play(run, 8, jump);
    CHECK(close(feet_of(run), {130, 48 - 18}));
    CHECK(run.pair_count() == 0);
}

TEST_CASE("it climbs slopes up to its limit, stands still on them, and keeps to them downhill") {
    const bool round = GENERATE(false, true);
    const Body hill = tiles({"..........", "...../\\...", "..../##\\..", "##########"});
    Simulation run = started({.bodies = {hero({20, 48}, {.speed = 4}, round), hill}});
    play(run, 14, right);
    const Vec2 halfway = feet_of(run);
    CHECK(halfway.y < 36);
    play(run, 30);
    CHECK(close(feet_of(run), halfway));
    for (int tick = 0; tick < 18; ++tick) {
        play(run, 1, right);
        CHECK(run.stride()->has_met(Facing::floor));
    }
    CHECK(close(feet_of(run), {148, 48}));

    run = started({.bodies = {hero({20, 48}, {.speed = 4, .slope = 40}, round), hill}});
    play(run, 40, right);
    CHECK(feet_of(run).x < 66);
    CHECK(close({0, feet_of(run).y}, {0, 48}));
    CHECK(run.stride()->has_met(Facing::wall));
}

TEST_CASE("it steps onto a ledge of its step height, at any speed, and not onto a higher one") {
    const bool round = GENERATE(false, true);
    const double speed = GENERATE(0.25, 3.0, 20.0);
    for (const double height : {4.0, 4.5}) {
        Simulation run = started(
            {.bodies = {hero({40, 48}, {.speed = speed}, round), floor_at_48(), {Box{140, 2 * height}, {{130, 48}}}}});
        play(run, static_cast<int>(60 / speed), right);
        CAPTURE(round, speed, height, feet_of(run).x, feet_of(run).y);
        CHECK((height == 4 ? close(feet_of(run), {100, 44}) : feet_of(run).x < 56));
    }
}

TEST_CASE("it fits a gap of exactly its size, and meets floor, wall and ceiling there") {
    Body square = hero({24, 47});
    square.shape = Box{16, 16};
    Simulation run = started({.bodies = {square, tiles({"......#", "..#####", "......#", "#######"})}});
    play(run, 40, right);
    CHECK(close(run.body(0).subject.body.pose.position, {88, 40}));
    CHECK(run.stride()->met == std::array{true, true, false});
    play(run, 1, jump);
    CHECK(run.stride()->has_met(Facing::ceiling));
}

TEST_CASE("what is one-way holds a hero only from above, until it drops through") {
    Body ledge{Box{60, 4}, {{40, 22}}};
    ledge.one_way = true;
    Simulation run = started({.bodies = {hero({40, 48}), floor_at_48(), ledge}});
    play(run, 2, jump);
    play(run, 60);
    CHECK(close(feet_of(run), {40, 20}));
    play(run, 2, {.steer_y = 1, .jump = true});
    play(run, 30);
    CHECK(close(feet_of(run), {40, 48}));
}

TEST_CASE("it holds other bodies only from above too") {
    Scene scene = parsed(R"({"bodies": [
        {"shape": {"type": "circle", "radius": 5}, "position": [100, 300], "velocity": [0, -9], "behaviours": ["gravity", "slide"]},
        {"shape": {"type": "box", "width": 80, "height": 10}, "position": [100, 220], "one_way": true}]})");
    scene.sweep = GENERATE(false, true);
    Simulation run = started(scene);
    play(run, 35);
    CHECK(run.body(0).subject.body.pose.position.y < 160);
    play(run, 100);
    CHECK(close(run.body(0).subject.body.pose.position, {100, 210}, 0.05));
}

TEST_CASE("a platform carries a hero any way, and one that would crush it waits") {
    const Vec2 way = GENERATE(Vec2{60, 0}, Vec2{0, 60}, Vec2{0, -60}, Vec2{36, 48});
    Simulation run = started({.bodies = {hero({200, 196}), {Box{40, 8}, {{200, 200}}, {}, 0, "", {shuttle(way, 6)}}}});
    play(run, 10);
    CHECK(close(feet_of(run), Vec2{200, 196} + way));
    play(run, 10);
    CHECK(close(feet_of(run), {200, 196}));

    run = started(
        {.bodies = {hero({40, 48}), floor_at_48(), {Box{40, 8}, {{40, 10}}, {}, 0, "", {shuttle({0, 34}, 3)}}}});
    play(run, 20);
    CHECK(close(run.body(2).subject.body.pose.position, {40, 30}));
    CHECK(run.event_count(EventKind::crush) == 1);
    play(run, 30, right);
    CHECK(feet_of(run).x > 100);
}

TEST_CASE("a hero that starts inside the ground comes out on top") {
    Simulation run = started({.bodies = {hero({100, 56}), floor_at_48()}});
    play(run, 5);
    CHECK(close(feet_of(run), {100, 48}));
}

TEST_CASE("a crowd of platforms around a hero stops the run, and says so") {
    Simulation run =
        started({.bodies = {hero({100, 100})},
                 .spawners = {{.body = {Box{2, 2}, {}, {1, 0}}, .count = 300, .area = Aabb{{90, 90}, {110, 110}}}}});
    run.step();
    CHECK(run.fault().value_or(Error{}).message.find("moving bodies") != std::string::npos);
}

TEST_CASE("a sprite moves as its hitbox named body") {
    Simulation run = started(parsed(R"({"bodies": [
        {"shape": {"type": "sprite", "image": "art:ship"}, "position": [40, 0], "behaviours": ["platformer"],
         "hitboxes": [{"name": "fist", "shape": {"type": "circle", "radius": 30}},
                      {"name": "body", "shape": {"type": "box", "width": 10, "height": 10}, "position": [0, 2]}]},
        {"shape": {"type": "box", "width": 200, "height": 10}, "position": [40, 105]}]})"));
    play(run, 60);
    CHECK(close(feet_of(run), {40, 100}));
}

TEST_CASE("a scene's keys are held from their tick on, unless the user has taken over") {
    Scene scene{.bodies = {hero({20, 48}), floor_at_48()}, .input = {{5, right}, {15, {}}}};
    CHECK(parsed(write_scene(scene)) == scene);
    Simulation run = started(scene);
    play(run, 5);
    CHECK(close(feet_of(run), {20, 48}));
    Simulation other = run;
    play(run, 20);
    CHECK(close(feet_of(run), {50, 48}));
    play(other, 20, {.live = true});
    CHECK(close(feet_of(other), {20, 48}));
}

TEST_CASE("each lesson shows its fault, and slide is the cure") {
    const auto [name, resolver, kind] =
        GENERATE(table<const char*, std::size_t, MisstepKind>({{"snagging", push, MisstepKind::snag},
                                                               {"slopes", by_axes, MisstepKind::snag},
                                                               {"slopes", push, MisstepKind::shiver},
                                                               {"slopes", push, MisstepKind::left_slope},
                                                               {"one-way", by_axes, MisstepKind::wrong_side},
                                                               {"falling-through", push, MisstepKind::wrong_side}}));
    CAPTURE(name, resolver, kind);
    const auto found = missteps_in(*load_lesson(name), 300);
    CHECK(has(found[resolver], kind));
    CHECK(found[slide].empty());
}

TEST_CASE("a thin wall stops only slide at speed, and substeps at less") {
    const auto through_at = [](double speed) {
        const auto found = missteps_in(
            {.bodies = {hero({20, 48}, {.speed = speed}), floor_at_48(), {Box{2, 40}, {{70, 28}}}}}, 3, right);
        std::array<bool, 4> through{};
        for (std::size_t i = 0; i < found.size(); ++i) through[i] = has(found[i], MisstepKind::through);
        return through;
    };
    CHECK(through_at(32) == std::array{false, true, true, false});
    CHECK(through_at(128) == std::array{false, true, true, true});
}

TEST_CASE("the judge finds nothing where nothing goes wrong") {
    const Body room = tiles({"........#", "........#", "........#", "#########"});
    for (const std::vector<MisstepKind>& found : missteps_in({.bodies = {hero({20, 30}), room}}, 100, right))
        CHECK(found.empty());
}

TEST_CASE("the ghosts follow a history that has branched") {
    Timeline timeline(started({.bodies = {hero({20, 48}, {.speed = 0.25}), floor_at_48()}}));
    Replay replay;
    const auto agrees = [&] {
        REQUIRE(replay.follow(timeline, [] { return true; }));
        CHECK(replay.place(slide, timeline.tick()) == timeline.simulation().body(0).subject.body.pose.position);
        CHECK_FALSE(replay.place(slide, timeline.last_tick() + 1));
    };
    for (int i = 0; i < 700; ++i) timeline.advance(right);
    agrees();
    timeline.seek(600);
    timeline.continue_seek(1000);
    timeline.branch();
    for (int i = 0; i < 100; ++i) timeline.advance(left);
    agrees();
    timeline.place(0, {{100, 10}}, {});
    timeline.advance({});
    agrees();
}
