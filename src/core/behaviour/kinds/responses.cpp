#include "core/behaviour/parameters.hpp"

namespace hitlab::kinds {
namespace {

template <Response Wanted>
constexpr Hooks asking_for{.ask = [](std::span<const Setting>, Traits& traits) { traits.response = Wanted; }};

constexpr Parameter friction_parameter =
    number("friction", "The sliding speed that it loses for each unit of speed that a contact takes.", 0, 0, 10);

enum : std::uint8_t { mass, restitution, friction };
constexpr std::array rebound_parameters{
    number("mass", "The heavier body gives way less.", 1, 1e-6, 1e9),
    number("restitution", "The share of the closing speed that comes back: 1 is elastic.", 1, 0, 1),
    friction_parameter,
};

void ask_to_rebound(std::span<const Setting> settings, Traits& traits) {
    traits.response = Response::rebound;
    traits.mass = settings[mass].number;
    traits.restitution = settings[restitution].number;
    traits.friction = settings[friction].number;
}

constexpr std::array slide_parameters{friction_parameter};

void ask_to_slide(std::span<const Setting> settings, Traits& traits) {
    traits.response = Response::slide;
    traits.friction = settings.front().number;
}

constexpr Hooks rebound_hooks{.ask = ask_to_rebound};
constexpr Hooks slide_hooks{.ask = ask_to_slide};

}  // namespace

extern const BehaviourKind sensor{
    "sensor", "Raises events, but is in nobody's way.", {}, &asking_for<Response::sensor>};
extern const BehaviourKind rebound{"rebound", "Bounces off other bodies.", rebound_parameters, &rebound_hooks};
extern const BehaviourKind stop{"stop", "Comes to rest where it meets a body.", {}, &asking_for<Response::stop>};
extern const BehaviourKind slide{"slide", "Slides along the bodies that it meets.", slide_parameters, &slide_hooks};

}  // namespace hitlab::kinds
