#include <cstdlib>
#include <new>

#include "core/sim/limits.hpp"
#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

std::size_t allocations = 0;

Scene heap_of(const Shape& shape, int count) {
    Scene scene;
    scene.spawners.push_back({body(shape, {}), count, 0, Aabb{{400, 300}, {400, 300}}});
    return scene;
}

bool says(const std::optional<Error>& error, std::string_view words) {
    UNSCOPED_INFO((error ? error->message : "no error"));
    return error && error->message.find(words) != std::string::npos;
}

}  // namespace

void* operator new(std::size_t bytes, const std::nothrow_t& /*unused*/) noexcept {
    ++allocations;
    return std::malloc(bytes + 1);
}
void* operator new(std::size_t bytes) { return operator new(bytes, std::nothrow); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

TEST_CASE("a settled tick allocates nothing") {
    std::vector<Scene> cases(7, swarm(600));
    cases[1].broad_phase = BroadPhaseKind::sweep;
    cases[2].broad_phase = BroadPhaseKind::tree;
    cases[3].spawners[0].body.behaviours.push_back(does("rebound"));
    cases[4] = cases[3];
    cases[4].sweep = true;
    cases[5].spawners[0].body.behaviours = {does("gravity"), does("respawn", {{"width", 400}, {"reset_velocity", 1}})};
    cases[6] = medley(3);
    cases.insert(cases.end(), {level(8, true), level(8, false), swarm(600)});
    cases.back().spawners[0].body.shape = Box{2, 1};
    cases.back().spawners[0].body.spin = 2;
    std::vector<Dot> dots;
    std::vector<BodyId> others;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        Simulation run = started(cases[i]);
        std::size_t before = 0;
        for (int tick = 0; tick < 250; ++tick) {
            if (tick == 200) before = allocations;
            run.step();
            run.list_for_drawing(dots, others);
        }
        const std::size_t made = allocations - before;
        INFO("case " << i);
        CHECK((before > 0 && !run.fault()));
        CHECK(made == 0);
    }
}

TEST_CASE("a swarm runs for an hour without its memory growing") {
    Scene scene = swarm(20);
    scene.broad_phase = BroadPhaseKind::grid;
    Simulation run = started(scene);
    advance(run, 3600);
    const std::size_t bytes = run.memory_bytes();
    const std::size_t before = allocations;
    advance(run, 59 * 3600);
    CHECK(allocations == before);
    CHECK(run.memory_bytes() == bytes);
}

TEST_CASE("too many bodies are refused before any is made") {
    const auto run = Simulation::start(std::make_shared<Scene>(heap_of(Circle{1}, max_run_bodies + 1)));
    CHECK((!run && says(run.error(), "1,000,001 bodies")));
}

TEST_CASE("too many pairs stop the run with the cause, and an edit lets it go on") {
    Simulation run = started(heap_of(Circle{5}, 3000));
    CHECK(says(run.fault(), "4,000,000 pairs"));
    run.step();
    CHECK((run.tick() == 0 && run.pair_count() == 0 && run.judge().empty()));
    REQUIRE_FALSE(run.amend(std::make_shared<Scene>(heap_of(Circle{5}, 10))));
    advance(run, 1);
    CHECK(run.pair_count() == 45);
}

TEST_CASE("a broad phase that cannot cope says which would") {
    Scene scene = swarm(50'000);
    scene.broad_phase = BroadPhaseKind::brute;
    Simulation run = started(scene);
    CHECK(says(run.fault(), "choose \"auto\""));
    scene.broad_phase = BroadPhaseKind::automatic;
    REQUIRE_FALSE(run.amend(std::make_shared<Scene>(scene)));
    CHECK((!run.fault() && run.pair_count() > 0));
    CHECK(run.memory_bytes() < 250 * run.body_count());
}

TEST_CASE("bodies that fly off for ever stay finite, and meet nothing") {
    for (const bool sweep : {false, true}) {
        const Behaviour fall = does("gravity", {{"y", 1000}});
        Simulation run = started(scene_of({body(Circle{5}, {}, {1e9, 0}), body(Circle{5}, {}, {1e9, 0}),
                                           body(Box{5, 5}, {}, {1e9, 1e9}, {fall, does("rebound")})},
                                          sweep));
        advance(run, 1100);
        CHECK((run.pair_count() == 0 && is_finite(position_of(run, 2))));
    }
}
