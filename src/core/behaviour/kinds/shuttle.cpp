#include "core/behaviour/parameters.hpp"

namespace hitlab::kinds {
namespace {

enum : std::uint8_t { x, y, speed };
constexpr std::array parameters{
    number("x", "How far it goes to the right before it turns.", 100, -farthest, farthest),
    number("y", "How far it goes down before it turns.", 0, -farthest, farthest),
    number("speed", "Pixels a tick.", 1, 0, 1000),
};

/// It goes by the way that it has really come, so that one which had to wait still turns at the same places.
enum : std::uint8_t { covered, returning, last_x, last_y, last_step, remembered };

void tick(const Call& call) {
    const Vec2 way{call.settings[x].number, call.settings[y].number};
    const Vec2 along = normalized(way);
    const Vec2 position = call.actor.position;
    const std::span<double> memory = call.memory;
    const double moved = dot(position - Vec2{memory[last_x], memory[last_y]}, along);
    // Whatever else has moved it, such as a drag, takes its whole way along.
    memory[covered] += std::clamp(moved, std::min(memory[last_step], 0.0), std::max(memory[last_step], 0.0));
    constexpr double arrived = 1e-6;
    if (memory[covered] > length(way) - arrived) memory[returning] = 1;
    if (memory[covered] < arrived) memory[returning] = 0;
    const double pace = call.settings[speed].number;
    memory[last_step] = std::clamp((memory[returning] != 0 ? 0 : length(way)) - memory[covered], -pace, pace);
    memory[last_x] = position.x;
    memory[last_y] = position.y;
    call.actor.velocity = along * memory[last_step];
}

constexpr Hooks hooks{.memory = remembered, .tick = tick};

}  // namespace

extern const BehaviourKind shuttle{"shuttle", "Goes there and back, as a moving platform does.", parameters, &hooks};

}  // namespace hitlab::kinds
