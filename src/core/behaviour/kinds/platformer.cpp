#include "core/behaviour/gait.hpp"
#include "core/behaviour/parameters.hpp"

namespace hitlab::kinds {
namespace {

enum : std::uint8_t { speed, acceleration, jump, gravity, resolver, slope, step, substeps };
constexpr Gait usual;
constexpr std::array parameters{
    number("speed", "Pixels a tick at a full run.", usual.speed, 0, 1000),
    number("acceleration", "The speed that it gains or loses in a tick. With 0 it changes at once.", 0, 0, 1000),
    number("jump", "Its upward speed at take-off.", usual.jump, 0, 1000),
    number("gravity", "Added to its downward speed each tick.", usual.gravity, 0, 1000),
    choice("resolver", "How it is kept out of what is solid.", resolver_names),
    number("slope", "The steepest floor, in degrees. Anything steeper is a wall.", usual.slope, 0, 80),
    number("step", "With slide: the highest ledge that it walks onto.", usual.step, 0, 1000),
    whole("substeps", "With substeps: how many it takes in a tick.", usual.substeps, 1, 64),
};

enum : std::uint8_t { footing, remembered };
constexpr double fastest_fall = 1000;

/// Only the velocity: the move itself is the resolver's.
void tick(const Call& call) {
    const Input& input = call.context.input;
    Vec2& velocity = call.actor.velocity;
    const double wanted = input.steer_x * call.settings[speed].number;
    const double gain = call.settings[acceleration].number;
    velocity.x = gain > 0 ? std::clamp(wanted, velocity.x - gain, velocity.x + gain) : wanted;
    velocity.y = std::min(velocity.y + call.settings[gravity].number, fastest_fall);
    if (input.jump && !drops(input) && call.memory[footing] != 0) velocity.y = -call.settings[jump].number;
}

constexpr Hooks hooks{
    .memory = remembered, .ask = [](std::span<const Setting>, Traits& traits) { traits.hero = true; }, .tick = tick};

}  // namespace

extern const BehaviourKind platformer{
    .name = "platformer",
    .summary = "Runs and jumps with the keys, among the bodies that stand still or are moved.",
    .parameters = parameters,
    .hooks = &hooks,
    .reads_keys = true};

}  // namespace hitlab::kinds

namespace hitlab {

const Behaviour* platformer_in(std::span<const Behaviour> stack) {
    const auto found = std::ranges::find(stack, &kinds::platformer, &Behaviour::kind);
    return found == stack.end() ? nullptr : &*found;
}

Gait gait_of(const Behaviour& platformer) {
    using namespace kinds;
    const auto of = [&](std::size_t parameter) { return platformer.settings[parameter].number; };
    return {of(speed),
            of(acceleration),
            of(jump),
            of(gravity),
            static_cast<std::size_t>(of(resolver)),
            of(slope),
            of(step),
            static_cast<int>(of(substeps))};
}

Behaviour platformer_with(const Gait& gait) {
    return {&kinds::platformer,
            {{gait.speed},
             {gait.acceleration},
             {gait.jump},
             {gait.gravity},
             {static_cast<double>(gait.resolver)},
             {gait.slope},
             {gait.step},
             {static_cast<double>(gait.substeps)}}};
}

double& footing_in(const BehaviourStack& stack) {
    const std::size_t before = platformer_in(stack.behaviours) - stack.behaviours.data();
    return stack.memory[memory_of(stack.behaviours.first(before)) + kinds::footing];
}

}  // namespace hitlab
