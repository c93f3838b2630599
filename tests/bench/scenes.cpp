// bench_scenes SCENE pairs|rows|fall: whole ticks of a scene file. It uses public names alone, so that it also builds
// against an earlier release.

#include <hitlab/hitlab.hpp>

#include "contender.hpp"

using namespace hitlab;

namespace {

/// From the drop until the pile has lain still for about as long.
constexpr int fall_ticks = 300;
/// As in games.js.
constexpr double row_pitch = 64;

Simulation start(const std::string& path) {
    Warnings warnings;
    Result<Scene> scene = read_scene(bench::text_of(path), warnings);
    if (!scene) bench::quit(scene.error().message);
    Result<Simulation> run = Simulation::start(std::make_shared<Scene>(std::move(*scene)));
    if (!run) bench::quit(run.error().message);
    return std::move(*run);
}

void advance(Simulation& run, int ticks) {
    for (int i = 0; i < ticks; ++i) run.step();
    if (const std::optional<Error>& fault = run.fault()) bench::quit(fault->message);
}

bench::Answer pairs_of(const Simulation& run) {
    bench::Answer answer;
    for (const BodyPair pair : run.pairs()) answer.add(pair.a, pair.b);
    return answer;
}

/// The bodies that slide on something, each with its row.
bench::Answer rows_of(const Simulation& run) {
    bench::Answer answer;
    for (BodyId id = 0; id < run.body_count(); ++id) {
        const BodyView body = run.body(id);
        if (body.motion.velocity.x != 0 && body.motion.velocity.y == 0)
            answer.add(id, static_cast<std::uint32_t>(body.subject.body.pose.position.y / row_pitch));
    }
    return answer;
}

}  // namespace

int main(int count, char** words) {
    if (count != 3) bench::quit("usage: bench_scenes SCENE pairs|rows|fall");
    Simulation run = start(words[1]);
    const std::string question = words[2];
    if (question == "fall") {
        bench::contend(fall_ticks, [&] {
            Simulation copy = run;
            advance(copy, fall_ticks);
            return pairs_of(copy);
        });
    } else {
        advance(run, bench::warm_ticks);
        bench::contend(question == "rows" ? rows_of(run) : pairs_of(run), 1, [&] { advance(run, 1); });
    }
}
