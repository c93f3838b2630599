// Worlds: bodies that the script moves, and the pairs and rays among them.

#include "hosts/module/module.hpp"
#include "hosts/module/world.hpp"

namespace hitlab::module {
namespace {

Registry<World> worlds;

/// Whether the segment may meet the box; it errs only towards yes.
bool may_cross(Vec2 from, Vec2 to, const Aabb& box) {
    const Vec2 way = to - from;
    const double reach = (std::abs(way.y) * box.size().x + std::abs(way.x) * box.size().y) / 2;
    const double slack = 0.02 * (std::abs(way.x) + std::abs(way.y));
    return meet(merged({from, from}, to), grown(box, 0.02)) &&
           std::abs(cross(way, box.center() - from)) <= reach + slack;
}

}  // namespace

HITLAB_EXPORT int make_world() { return worlds.add({}); }
HITLAB_EXPORT void free_world(int id) { worlds.remove(id); }

/// Input: the body.
HITLAB_EXPORT void add_body(int id) { worlds[id].add(placed_in(input_numbers())); }
HITLAB_EXPORT void remove_body(int id, std::uint32_t slot) { worlds[id].remove(slot); }

/// Input: for each a slot, x, y, angle, scale and flip. What is NaN stays as it was.
HITLAB_EXPORT void move_bodies(int id) {
    World& world = worlds[id];
    for (std::span<const double> rest = input_numbers(); !rest.empty(); rest = rest.subspan(6)) {
        const auto slot = static_cast<std::uint32_t>(rest[0]);
        const Pose was = world.placed(slot).pose;
        const auto given = [&](std::size_t i, double before) { return std::isnan(rest[i]) ? before : rest[i]; };
        world.place(slot, {{given(1, was.position.x), given(2, was.position.y)},
                           given(3, was.angle),
                           given(4, was.scale),
                           given(5, was.flip ? 1 : 0) != 0});
    }
}

/// Gives pairs of slots, the higher first, in order of the lower.
HITLAB_EXPORT int find_pairs(int id, Touching touching) {
    const std::optional<std::vector<World::SlotPair>> pairs = worlds[id].pairs(touching);
    return pairs ? give_numbers(*pairs) : refuse({"too many bodies lie on each other for their pairs to be found"});
}

/// Gives the slot, time, point and normal of each body that the ray meets.
HITLAB_EXPORT int cast_into(int id, Touching touching, double from_x, double from_y, double to_x, double to_y) {
    const World& world = worlds[id];
    const Vec2 from{from_x, from_y};
    const Vec2 to{to_x, to_y};
    std::vector<double> out;
    for (std::uint32_t slot = 0; slot < world.boxes().size(); ++slot) {
        if (!may_cross(from, to, world.boxes()[slot])) continue;
        if (const std::optional<Impact> hit = cast_ray(from, to, world.placed(slot), touching)) {
            out.insert(out.end(), {static_cast<double>(slot), hit->time, hit->point.x, hit->point.y, hit->normal.x,
                                   hit->normal.y, hit->certain ? 1.0 : 0.0});
        }
    }
    return give_numbers(out);
}

}  // namespace hitlab::module
