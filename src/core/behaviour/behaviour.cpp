#include "hitlab/behaviour.hpp"

// Every kind, in the order of the inspector's menu. Each is defined in a file of kinds/.
#define HITLAB_KINDS(KIND) \
    KIND(bounce)           \
    KIND(wrap)             \
    KIND(gravity)          \
    KIND(follow)           \
    KIND(steer)            \
    KIND(platformer)       \
    KIND(shuttle)          \
    KIND(animate)          \
    KIND(respawn)          \
    KIND(count)            \
    KIND(sensor)           \
    KIND(rebound)          \
    KIND(stop)             \
    KIND(slide)

namespace hitlab {

namespace kinds {
#define HITLAB_DECLARE(name) extern const BehaviourKind name;
HITLAB_KINDS(HITLAB_DECLARE)
}  // namespace kinds

std::span<const BehaviourKind* const> behaviour_kinds() {
#define HITLAB_ADDRESS(name) &kinds::name,
    static constexpr std::array all{HITLAB_KINDS(HITLAB_ADDRESS)};
    return all;
}

const BehaviourKind* find_behaviour_kind(std::string_view name) {
    for (const BehaviourKind* kind : behaviour_kinds()) {
        if (kind->name == name) return kind;
    }
    return nullptr;
}

Behaviour make_behaviour(const BehaviourKind& kind) {
    Behaviour behaviour{&kind, {}};
    behaviour.settings.reserve(kind.parameters.size());
    for (const Parameter& parameter : kind.parameters) behaviour.settings.push_back({parameter.initial, {}});
    return behaviour;
}

}  // namespace hitlab
