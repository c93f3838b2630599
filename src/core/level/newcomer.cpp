#include "core/level/newcomer.hpp"

#include <algorithm>

#include "core/behaviour/gait.hpp"
#include "core/level/terrain.hpp"
#include "hitlab/query.hpp"

namespace hitlab {
namespace {

/// The first place, by columns and from the bottom up, with a floor below it and room to move.
Vec2 find_footing(const Scene& scene, Vec2 size, double tile) {
    constexpr int most_tries = 20'000;
    std::vector<std::pair<Collider, Pose>> ground;
    for (const Body& body : scene.bodies) {
        const Result<Collider> collider = is_ground(body) && ground.size() < 2000 ? make_collider(body.shape) : Error{};
        if (collider) ground.emplace_back(*collider, body.pose);
    }
    const Collider room = *make_collider(Box{size.x + 2 * tile, size.y + tile});
    const Collider hero = *make_collider(Box{size.x, size.y});
    int tries = 0;
    for (int column = 1; column * tile < scene.world.x; ++column) {
        for (int row = 0; row * tile < scene.world.y; ++row) {
            if ((tries += 1 + static_cast<int>(ground.size() / 16)) > most_tries) break;
            const Vec2 feet{(column + 0.5) * tile, scene.world.y - (row + 0.01) * tile};
            const Placed standing{&hero, {feet - Vec2{0, size.y / 2}}};
            double fall = 2;
            for (const auto& [collider, pose] : ground) {
                if (relate({&collider, pose}, {&room, {standing.pose.position - Vec2{0, tile / 2}}}) ==
                    Relation::overlapping)
                    fall = -1;
                if (fall < 0) break;
                if (const auto impact = sweep({&collider, pose}, {}, standing, {{0, tile}}, Touching::miss))
                    fall = std::min(fall, impact->time);
            }
            if (fall >= 0 && fall <= 1) return {feet.x, std::floor((feet.y + fall * tile) * 64 + 1e-6) / 64};
        }
        if (tries > most_tries) break;
    }
    return {std::min(1.5 * tile, scene.world.x / 2), 2 * tile};
}

}  // namespace

Body new_hero(const Scene& scene, double tile, std::optional<Vec2> feet) {
    const double unit = std::clamp(tile, 1.0, 2000.0) / 16;
    const Vec2 size{12 * unit, 14 * unit};
    const Vec2 place = (feet ? *feet : find_footing(scene, size, 16 * unit)) - Vec2{0, size.y / 2};
    Behaviour respawn = make_behaviour(*find_behaviour_kind("respawn"));
    for (const auto& [name, value] : {std::pair{"on", 2.0}, {"x", place.x}, {"y", place.y}, {"reset_velocity", 1.0}}) {
        const auto parameters = respawn.kind->parameters;
        respawn.settings[std::ranges::find(parameters, name, &Parameter::name) - parameters.begin()].number = value;
    }
    // Like most heroes it takes a moment to get going, which is what turns a catch into a standstill.
    const Gait gait{.speed = 2.5 * unit,
                    .acceleration = 0.25 * unit,
                    .jump = 6.5 * unit,
                    .gravity = 0.375 * unit,
                    .step = 4 * unit};
    return {
        .shape = Box{size.x, size.y}, .pose = {place}, .name = "hero", .behaviours = {platformer_with(gait), respawn}};
}

}  // namespace hitlab
