#include "core/scene/hero.hpp"

#include <algorithm>

namespace hitlab {

std::optional<BodyId> hero_of(const Scene& scene) {
    for (BodyId id = 0; id < scene.bodies.size(); ++id) {
        if (platformer_in(scene.bodies[id].behaviours) != nullptr) return id;
    }
    return std::nullopt;
}

Shape hero_shape(const Body& body) {
    const auto* sprite = std::get_if<Sprite>(&body.shape);
    const int frame = sprite != nullptr ? sprite->frame : 0;
    Compound named;
    for (const Hitbox& hitbox : body.hitboxes) {
        if (hitbox.name == "body" && hitbox.frame.value_or(frame) == frame) named.parts.push_back(hitbox.part);
    }
    const Compound chosen = named.parts.empty() ? hitboxes_in(body, frame) : named;
    return chosen.parts.empty() ? body.shape : chosen;
}

Gait gait_of(const Body& hero) { return gait_of(*platformer_in(hero.behaviours)); }

void set_gait(Body& hero, const Gait& gait) {
    hero.behaviours[platformer_in(hero.behaviours) - hero.behaviours.data()] = platformer_with(gait);
}

Input with_held_keys(const Scene& scene, std::int64_t tick, Input given) {
    const auto next = std::ranges::upper_bound(scene.input, tick, {}, &HeldKeys::tick);
    if (given.live || has_keys(given) || next == scene.input.begin()) return given;
    const Input& keys = std::prev(next)->keys;
    return {given.pointer, keys.steer_x, keys.steer_y, keys.jump};
}

}  // namespace hitlab
