#include "core/behaviour/parameters.hpp"

namespace hitlab::kinds {
namespace {

constexpr std::array<std::string_view, 3> occasions{"either", "hit", "leave"};
constexpr double only_on_hit = 1;
constexpr double only_on_leaving = 2;

enum : std::uint8_t { on, with, x, y, width, height, reset_velocity };
constexpr std::array parameters{
    choice("on", "When it hits a body, when it has left the world, or at either.", occasions),
    name_of(Parameter::Names::body, "with", "Only hits with a body of this name count."),
    number("x", "Where it starts again.", 0, -farthest, farthest),
    number("y", "Where it starts again.", 0, -farthest, farthest),
    number("width", "Up to this much is added to x at random.", 0, 0, farthest),
    number("height", "Up to this much is added to y at random.", 0, 0, farthest),
    flag("reset_velocity", "Goes back to the velocity that it began the run with."),
};

enum : std::uint8_t { first_velocity_x, first_velocity_y, remembered };
constexpr std::uint64_t stream = 2;

void start_again(const Call& call) {
    Random random = call.random(stream);
    call.actor.position.x = call.settings[x].number + random.between(0, call.settings[width].number);
    call.actor.position.y = call.settings[y].number + random.between(0, call.settings[height].number);
    call.actor.teleported = true;
    if (call.settings[reset_velocity].number != 0) {
        call.actor.velocity = {call.memory[first_velocity_x], call.memory[first_velocity_y]};
    }
}

void start(const Call& call) {
    call.memory[first_velocity_x] = call.actor.velocity.x;
    call.memory[first_velocity_y] = call.actor.velocity.y;
}

void tick(const Call& call) {
    if (call.settings[on].number == only_on_hit) return;
    const Aabb bounds = call.actor.bounds();
    const Vec2 velocity = call.actor.velocity;
    if (side_left_by(bounds.min.x, bounds.max.x, velocity.x, call.context.world.x) != 0 ||
        side_left_by(bounds.min.y, bounds.max.y, velocity.y, call.context.world.y) != 0) {
        start_again(call);
    }
}

void event(const Call& call, const Notice& notice) {
    if (call.settings[on].number == only_on_leaving) return;
    if (notice.kind == EventKind::begin && is_with(call.settings[with], notice)) start_again(call);
}

constexpr Hooks hooks{.memory = remembered, .start = start, .tick = tick, .event = event};

}  // namespace

extern const BehaviourKind respawn{"respawn", "Starts again after a hit, or once it has left the world.", parameters,
                                   &hooks};

}  // namespace hitlab::kinds
