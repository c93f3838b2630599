#include <algorithm>
#include <bit>
#include <functional>

#include "core/sim/setup.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

class Hasher {
public:
    void add_whole(std::uint64_t word) { state_ = mix(state_ ^ word) + 0x9e3779b97f4a7c15; }
    /// Zero counts the same with either sign, since a scene file need not keep that.
    void add(double value) { add_whole(std::bit_cast<std::uint64_t>(value + 0.0)); }
    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

/// More than any run comes to, and little enough that going on from it cannot overflow.
bool in_range(double value) { return std::abs(value) <= 1e18; }

const char* misfit(const Run& run, BodyId id, const BodyState& body, std::int64_t tick) {
    const Group& group = run.group(id);
    const auto numbers = {body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.angle, body.spin};
    if (!std::all_of(numbers.begin(), numbers.end(), in_range) ||
        !std::all_of(body.memory.begin(), body.memory.end(), in_range)) {
        return "has a number that is out of range";
    }
    if (body.scale && !(*body.scale > 0 && in_range(*body.scale))) return "has a scale that is out of range";
    if (body.memory.size() != group.memory) return "does not fit its behaviours";
    const bool frame_exists = group.frames->size() == 1 ? body.frame == static_cast<int>(run.bodies.cold[id].frame)
                                                        : static_cast<std::size_t>(body.frame) < group.frames->size();
    if (!frame_exists) return "has a frame that it cannot show";
    if (group.birth(id) > tick ? body.present : !body.present && !group.calls) {
        return body.present ? "is present before it is spawned" : "is hidden, but has nothing to hide it";
    }
    return nullptr;
}

std::optional<Error> check(const Run& run, const RunState& state) {
    if (state.bodies.size() != run.body_count() || state.counters.size() != run.counters.size()) {
        return Error{fmt::format("the saved moment has {} bodies and {} counters, but the scene has {} and {}",
                                 state.bodies.size(), state.counters.size(), std::size_t{run.body_count()},
                                 run.counters.size())};
    }
    const auto countable = [](std::int64_t count) { return in_range(static_cast<double>(count)); };
    if (state.tick < 0 || state.hits < 0 || !countable(state.tick) || !countable(state.hits) ||
        !std::all_of(state.counters.begin(), state.counters.end(), countable)) {
        return Error{"the saved moment's tick, hits or counters are out of range"};
    }
    for (BodyId id = 0; id < run.body_count(); ++id) {
        if (const char* cause = misfit(run, id, state.bodies[id], state.tick)) {
            return Error{fmt::format("body {} of the saved moment {}", id, cause)};
        }
    }
    const auto stray = [&](BodyPair pair) { return pair.a >= pair.b || pair.b >= run.body_count(); };
    if (std::any_of(state.pairs.begin(), state.pairs.end(), stray) ||
        std::adjacent_find(state.pairs.begin(), state.pairs.end(), std::greater_equal{}) != state.pairs.end()) {
        return Error{"the saved moment's pairs must be of the scene's bodies, in order, and each there once"};
    }
    return std::nullopt;
}

}  // namespace

std::uint64_t hash_of(const Run& run) {
    Hasher all;
    for (const std::int64_t count : {run.tick, run.hits}) all.add_whole(count);
    for (const std::int64_t count : run.counters) all.add_whole(count);
    for (BodyId id = 0; id < run.body_count(); ++id) {
        // A hash of its own for each body lets the processor work on several at once.
        Hasher body;
        const Vec2 position = run.bodies.hot[id].position;
        const Vec2 velocity = run.bodies.velocities[id];
        const ColdBody& cold = run.bodies.cold[id];
        for (const double value : {position.x, position.y, velocity.x, velocity.y, cold.angle, cold.spin, cold.scale}) {
            body.add(value);
        }
        body.add_whole(std::uint64_t{cold.frame} << 2 | (cold.flip ? 2 : 0) | (cold.present ? 1 : 0));
        all.add_whole(body.value());
    }
    for (const double value : run.bodies.memory) all.add(value);
    for (const auto [a, b] : run.all_pairs()) all.add_whole(key_of(a, b));
    return all.value();
}

RunState state_of(const Run& run) {
    RunState state{run.tick, run.hits, run.counters};
    state.bodies.reserve(run.body_count());
    const double* memory = run.bodies.memory.data();
    for (BodyId id = 0; id < run.body_count(); ++id) {
        const ColdBody& cold = run.bodies.cold[id];
        const std::uint32_t remembered = run.group(id).memory;
        state.bodies.push_back({run.bodies.hot[id].position,
                                cold.angle,
                                run.bodies.velocities[id],
                                cold.spin,
                                static_cast<int>(cold.frame),
                                cold.present,
                                {memory, memory + remembered},
                                cold.scale,
                                cold.flip});
        memory += remembered;
    }
    state.pairs = run.all_pairs();
    return state;
}

std::optional<Error> set_state(Run& run, const RunState& state) {
    if (std::optional<Error> error = check(run, state)) return error;
    run.wake_still_bodies();
    run.tick = state.tick;
    run.hits = state.hits;
    run.counters = state.counters;
    for (BodyId id = 0; id < run.body_count(); ++id) {
        const BodyState& body = state.bodies[id];
        ColdBody& cold = run.bodies.cold[id];
        cold.frame = body.frame;
        cold.scale = body.scale.value_or(cold.scale);
        cold.flip = body.flip.value_or(bool{cold.flip});
        run.take_back(id, {body.position, body.angle, body.velocity, body.spin, -1, body.present});
        std::copy(body.memory.begin(), body.memory.end(), run.stack(id).memory.begin());
    }
    run.pairs.clear();
    for (const BodyPair pair : state.pairs) run.pairs.push_back(key_of(pair.a, pair.b));
    run.placed = true;
    run.fault.reset();
    bring_to_rest(run);
    return std::nullopt;
}

}  // namespace hitlab
