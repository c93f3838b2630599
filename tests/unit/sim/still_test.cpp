#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

/// A run with a broad phase of its own sets no body aside.
Simulation with_all_bodies(const Scene& scene) {
    return started(scene, {.broad_phase = [] { return make_broad_phase(BroadPhaseKind::brute); }});
}

/// Every shape, as still bodies that overlap and as movers among them.
Scene cluttered(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    Scene scene = level(seed % 2 == 0 ? 3 : 1, seed % 4 < 2);
    scene.world.y = 192;
    scene.detection.mode = std::array{Mode::exact, Mode::exact, Mode::inset, Mode::exact, Mode::circle}[seed % 5];
    scene.detection.touching = seed % 3 == 0 ? Touching::hit : Touching::miss;
    if (seed % 7 == 6) scene.broad_phase = BroadPhaseKind::tree;
    const auto anywhere = [&] { return Vec2{random.between(20, 380), random.between(10, 180)}; };
    for (const Shape& shape : every_shape()) {
        Body still = body(shape, anywhere());
        still.one_way = random.whole(0, 5) == 0;
        if (random.whole(0, 3) == 0) still.behaviours = {does("sensor")};
        scene.bodies.insert(scene.bodies.begin() + random.whole(0, 25), still);
        Body mover = body(shape, anywhere(), direction(random.between(0, 360)) * 3, {does("bounce")});
        mover.spin = random.whole(-1, 1);
        if (random.whole(0, 2) == 0) mover.behaviours.push_back(does("rebound"));
        if (random.whole(0, 1) == 0) scene.bodies.insert(scene.bodies.begin() + random.whole(0, 25), mover);
    }
    scene.bodies.push_back(body(Box{10, 14}, {200, 20}, {}, {does("platformer")}));
    return scene;
}

void require_alike(const Simulation& a, const Simulation& b) {
    CAPTURE(a.tick());
    REQUIRE((a.hash() == b.hash() && a.events() == b.events() && a.pairs() == b.pairs() &&
             a.pair_count() == b.pair_count()));
    const auto same = [](const Judgement& p, const Judgement& q) {
        return p.pair == q.pair && p.verdict == q.verdict && p.tunnelled == q.tunnelled;
    };
    if (a.tick() % 4 != 0) return;
    REQUIRE(std::ranges::equal(a.judge(), b.judge(), same));
    for (BodyId id = 0; id < a.body_count(); ++id) REQUIRE(a.body(id).hit == b.body(id).hit);
}

}  // namespace

TEST_CASE("setting still bodies aside changes nothing, whatever is done to the run") {
    for (int seed = 0; seed < 14; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        Scene scene = cluttered(seed);
        std::array runs{started(scene), with_all_bodies(scene)};
        RunState saved = runs[0].capture();
        for (int tick = 0; tick < 40; ++tick) {
            const auto id = static_cast<BodyId>(random.whole(0, static_cast<int>(scene.bodies.size()) - 1));
            const int action = random.whole(0, 19);
            if (action == 0) scene.bodies[id].pose.position.x += 5;
            if (action == 1) scene.bodies[id].velocity = {static_cast<double>(tick % 2), 0};
            if (action == 6) scene.title += "!";  // a new compiled scene under the same run
            if (action == 2) saved = runs[0].capture();
            for (Simulation& run : runs) {
                if (action <= 1 || action == 6) REQUIRE_FALSE(run.amend(std::make_shared<Scene>(scene)));
                if (action == 3) REQUIRE_FALSE(run.restore(saved));
                if (action == 4) run.place(id, {{100, 50}}, {});
                if (action == 5) run = Simulation{run};
            }
            if (action <= 6) require_alike(runs[0], runs[1]);
            for (Simulation& run : runs) advance(run, 1);
            require_alike(runs[0], runs[1]);
        }
    }
}

TEST_CASE("a tick looks at no more of a large level than of a small one") {
    for (const bool sweep : {false, true}) {
        std::array runs{started(level(4, sweep)), started(level(100, sweep))};
        for (int tick = 0; tick < 30; ++tick) {
            for (Simulation& run : runs) {
                // A body that a program steers is no reason to look at the others again.
                run.place(static_cast<BodyId>(run.body_count() - 1), {{300.0 + tick, 45}}, {});
                advance(run, 1);
                REQUIRE(run.broad_phase().box_tests() <= 3);
                REQUIRE(run.candidate_count() <= 9);
            }
            REQUIRE(runs[0].pair_count() == runs[1].pair_count());
        }
        CHECK(runs[1].pair_count() >= 2);
    }
}

TEST_CASE("the pairs of still bodies are kept, and end when one is taken away") {
    Scene scene = level(4, false);
    scene.detection.touching = Touching::hit;
    Simulation run = started(scene);
    advance(run, 2);
    CHECK((run.pair_count() == 4 * 24 && run.candidate_count() == 0 && run.body(0).hit));
    run.place(1, {{24, 20}}, {});
    CHECK(told(run) == "end 0 1, end 1 2");
    for (int tick = 0; tick < 3; ++tick) {
        run.place(1, {{24.0 + tick, 20}}, {});
        advance(run, 1);
    }
    CHECK((run.pair_count() == 4 * 24 - 2 && run.candidate_count() == 0 && !run.body(0).hit));
}

TEST_CASE("a broad phase that offers every pair finds no body before it is spawned") {
    struct EveryPair final : BroadPhase {
        bool find_pairs(const Boxes& /*boxes*/, PairSink& sink) override {
            return sink.take(std::array{BoxPair{0, 1}});
        }
    };
    Scene scene;
    scene.spawners.push_back({body(Box{5, 5}, {}), 2, 3, Aabb{{50, 50}, {50, 50}}});
    Simulation run = started(scene, {.broad_phase = [] { return std::make_unique<EveryPair>(); }});
    CHECK(story(run, 5) == "3: begin 0 1");
}
