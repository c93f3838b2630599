#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/math/random.hpp"
#include "hitlab/aabb.hpp"
#include "hitlab/behaviour.hpp"

namespace hitlab {

// How a simulation runs behaviours. It calls a hook of every behaviour on a body, in the order of the stack, and
// none can keep an event from the rest. To add a kind, write a file in kinds/ and name it in behaviour.cpp.

/// What a behaviour sees of its body, and may change.
struct Actor {
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double spin = 0;
    int frame = 0;
    bool present = true;  ///< a hidden body meets nothing, but its hooks still run
    /// Set along with a jump that crosses nothing on its way, and that ends the body's pairs.
    /// Any other change of position in `tick` is part of that tick's move, and is swept.
    bool teleported = false;

    int frame_count = 1;  ///< only to be read
    Aabb extent;          ///< only to be read: the true shape's bounds, less the position

    [[nodiscard]] Aabb bounds() const { return shifted(extent, position); }
};

/// What all bodies share during one tick.
struct Context {
    std::int64_t tick = 0;  ///< the one being made; 0 at the start
    Input input;
    Vec2 world;
    std::uint32_t seed = 1;
    std::span<std::int64_t> counters;
    std::span<const std::string_view> counter_names;  ///< one for each counter
};

/// An event, as one of its bodies is told of it.
struct Notice {
    EventKind kind = EventKind::begin;
    std::string_view other;  ///< the other body's name
    Border border = Border::left;
};

/// One behaviour at work on one body.
struct Call {
    Actor& actor;
    const Context& context;
    std::span<const Setting> settings;
    std::span<double> memory;  ///< this behaviour's own `Hooks::memory` numbers, zero at first; part of the run's state
    std::uint32_t body = 0;    ///< the body's place in the run

    /// Depends on nothing but the seed, the body, the tick and `stream`, which keeps kinds from drawing alike.
    [[nodiscard]] Random random(std::uint64_t stream) const {
        const std::uint64_t who = mix(std::uint64_t{context.seed} << 32 | body);
        return Random{mix(mix(who + static_cast<std::uint64_t>(context.tick)) + stream)};
    }
};

/// What a body does on meeting another. With `none` it goes on as it was, and is a fixed obstacle to those that
/// respond; a `sensor` is no obstacle either.
enum class Response : std::uint8_t { none, sensor, rebound, stop, slide };

/// What behaviours ask of the simulation, because it takes more than one body's state or has to be fast.
struct Traits {
    bool bounces = false;  ///< turns back at the world's borders
    Response response = Response::none;
    double mass = 1;  ///< above zero
    double restitution = 1;
    Vec2 gravity;  ///< tells which of two bodies rests on the other
    double friction = 0;
    bool hero = false;  ///< a resolver moves it; see core/behaviour/gait.hpp

    friend bool operator==(const Traits&, const Traits&) = default;
};

/// Any of them may be null. A body whose behaviours have only traits needs no calls while it runs.
struct Hooks {
    std::size_t memory = 0;
    void (*ask)(std::span<const Setting> settings, Traits& traits) = nullptr;
    /// When the body enters the run, before any pair is found; also when an edit gives it this behaviour.
    void (*start)(const Call& call) = nullptr;
    /// Before the body moves by its velocity.
    void (*tick)(const Call& call) = nullptr;
    /// After the move, for each of the body's events in order of time.
    void (*event)(const Call& call, const Notice& notice) = nullptr;
};

/// What a whole stack asks for. Of two responses the later one counts.
Traits traits_of(std::span<const Behaviour> stack);

/// How many numbers a whole stack remembers.
std::size_t memory_of(std::span<const Behaviour> stack);

/// Whether a stack has any hook but `ask`.
bool needs_calls(std::span<const Behaviour> stack);

/// A body with its whole stack. `memory` has `memory_of(stack)` numbers.
struct BehaviourStack {
    std::span<const Behaviour> behaviours;
    std::span<double> memory;
    std::uint32_t body = 0;
};

void run_start(const BehaviourStack& stack, Actor& actor, const Context& context);
void run_tick(const BehaviourStack& stack, Actor& actor, const Context& context);
void run_event(const BehaviourStack& stack, Actor& actor, const Context& context, const Notice& notice);

}  // namespace hitlab
