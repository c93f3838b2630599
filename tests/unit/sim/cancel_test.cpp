#include "core/sim/timeline.hpp"
#include "io/system/tick_timer.hpp"
#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

/// Cancels at a poll of the test's choosing, and never asks for a checkpoint.
class Canceller final : public TickWatcher {
public:
    int polls_left = -1;

    void enter(TickStage /*stage*/) override {}
    bool wants_checkpoint() override { return false; }
    Result<int> poll() override { return polls_left-- == 0 ? Result<int>{Error{"cancelled"}} : 1; }
};

Scene lively(bool sweep) {
    Scene scene = medley(2);
    scene.sweep = sweep;
    scene.detection.mode = Mode::hull;
    for (Spawner& spawner : scene.spawners) spawner.body.behaviours.push_back(does("rebound"));
    scene.spawners[1].body.behaviours.push_back(does("respawn", {{"width", 100}, {"height", 100}}));
    scene.spawners[2].body.behaviours.push_back(does("steer"));
    return scene;
}

bool alike(const Simulation& a, const Simulation& b) {
    return a.tick() == b.tick() && a.hash() == b.hash() && a.events() == b.events() && !a.fault() &&
           a.body(4).previous == b.body(4).previous;
}

}  // namespace

TEST_CASE("a cancelled tick changes nothing, wherever it is cancelled") {
    for (const bool sweep : {false, true}) {
        const auto canceller = std::make_shared<Canceller>();
        std::size_t heard = 0;
        Simulation plain = started(lively(sweep));
        Simulation run = started(lively(sweep), {.listener = [&](const Event&) { ++heard; }, .watcher = canceller});
        std::size_t raised = plain.events().size();
        int cancelled = 0;
        for (int tick = 0; tick < 60; ++tick) {
            const Input input{.steer_x = tick % 3 - 1};
            canceller->polls_left = tick % 3 == 2 ? tick : -1;
            run.step(input);
            canceller->polls_left = -1;
            if (run.cancelled()) {
                ++cancelled;
                REQUIRE(alike(run, plain));
                run.step(input);
            }
            plain.step(input);
            raised += plain.events().size();
            REQUIRE((!run.cancelled() && alike(run, plain) && heard == raised));
        }
        CHECK(cancelled >= 10);
    }
}

TEST_CASE("a cancelled start is an error, and a cancelled edit, placing or judging changes nothing") {
    const auto canceller = std::make_shared<Canceller>();
    Scene scene = lively(false);
    canceller->polls_left = 0;
    CHECK_FALSE(Simulation::start(std::make_shared<Scene>(scene), {.watcher = canceller}));

    Simulation run = started(scene, {.watcher = canceller});
    advance(run, 3);
    const Simulation before = run;
    scene.spawners[0].count = 9;
    canceller->polls_left = 0;
    CHECK(run.amend(std::make_shared<Scene>(scene)));
    CHECK((run.cancelled() && alike(run, before) && run.edition() == 0 && run.scene() == before.scene()));
    canceller->polls_left = 0;
    run.place(4, {{1, 1}}, {});
    CHECK((run.cancelled() && alike(run, before)));
    canceller->polls_left = 0;
    CHECK(run.judge().empty());
    CHECK((run.cancelled() && alike(run, before)));
    CHECK((!run.judge().empty() && !run.cancelled()));
}

TEST_CASE("a history whose ticks and judging are cancelled and tried again is the same as one left in peace") {
    const auto canceller = std::make_shared<Canceller>();
    Scene scene = lively(false);
    scene.view.judge = true;
    Timeline plain(started(scene));
    Timeline harried(started(scene, {.watcher = canceller}));
    int in_tick = 0;
    int in_judging = 0;
    for (int attempt = 0; harried.tick() < 80; ++attempt) {
        const std::int64_t before = harried.tick();
        canceller->polls_left = attempt % 3 == 2 ? -1 : attempt % 97;
        harried.advance({});
        if (harried.stalled()) ++(harried.tick() == before ? in_tick : in_judging);
    }
    canceller->polls_left = -1;
    harried.advance({});
    while (plain.tick() < harried.tick()) plain.advance({});
    CHECK((in_tick > 0 && in_judging > 0));
    CHECK(harried.simulation().hash() == plain.simulation().hash());
    CHECK(harried.recent_events().size() == plain.recent_events().size());
    CHECK(plain.totals(80).total() > 0);
    for (int tick = 0; tick <= 81; ++tick) REQUIRE(harried.totals(tick) == plain.totals(tick));
}

TEST_CASE("the timer gives up only once it is given a patience") {
    const auto timer = std::make_shared<TickTimer>();
    Simulation run = started(lively(true), {.watcher = timer});
    advance(run, 2);
    timer->set_patience(0);
    run.step();
    CHECK((run.cancelled() && timer->gave_up() && run.tick() == 2 && !run.fault()));
    timer->set_patience({});
    run.step();
    CHECK((!run.cancelled() && !timer->gave_up() && run.tick() == 3));
}
