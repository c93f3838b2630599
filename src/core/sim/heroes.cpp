#include <algorithm>
#include <tuple>

#include "core/geometry/piece_group.hpp"
#include "core/hero/resolver.hpp"
#include "core/sim/pair_test.hpp"
#include "core/sim/stages.hpp"
#include "core/sim/still.hpp"

namespace hitlab {
namespace {

/// In pixels: how closely a hero's solids follow a curve.
constexpr double curve_fineness = 0.02;

/// One that turns or was teleported counts as having been where it is now.
Vec2 move_of(const Run& run, BodyId id) {
    return run.bodies.cold[id].spin != 0 ? Vec2{} : run.bodies.hot[id].position - run.bodies.starts[id];
}

/// In the world.
Aabb swept_box(const Run& run, BodyId id) {
    const Aabb box = bounds(run.subject(id).body);
    return merged(box, shifted(box, -move_of(run, id)));
}

bool is_solid_terrain(const Run& run, BodyId id) {
    return run.hot_group(id).terrain && run.can_be_met(id) && run.colliders(id).collider.data().form != Form::empty;
}

/// An error when there are more than a hero may be tested against.
std::optional<Error> gather_solids(const Run& run, Workspace& work, Stride& stride, bool with_one_way) {
    const auto each_near = [&](const Aabb& reach, const auto& visit) {
        const Aabb area = shifted(reach, stride.origin);
        std::vector<BodyId>& near = work.still_near;
        near.clear();
        find_still_shapes(run, area, near);
        std::erase_if(near, [&](BodyId id) { return !is_solid_terrain(run, id) || !meet(swept_box(run, id), area); });
        for (std::size_t i = 0; i < work.terrain.size(); ++i) {
            if (meet(work.terrain_boxes[i], area)) near.push_back(work.terrain[i]);
        }
        for (const BodyId id : near) {
            if (layers_meet(run, stride.body, id)) visit(id);
        }
    };
    double carry = 0;
    each_near(reach_of(stride, 0), [&](BodyId id) { carry = std::max(carry, length(move_of(run, id))); });
    const Aabb reach = reach_of(stride, carry);
    std::size_t platforms = 0;
    each_near(reach, [&](BodyId id) {
        const bool one_way = run.group(id).body->one_way;
        const ColliderData& data = run.colliders(id).collider.data();
        if (one_way && !with_one_way) return;
        Pose pose = run.pose(id);
        pose.position -= stride.origin;
        const Transform transform(pose);
        const Vec2 move = move_of(run, id);
        platforms += move != Vec2{} ? 1 : 0;
        any_piece(PieceGroup(data, transform, false, curve_fineness), merged(reach, shifted(reach, move)),
                  [&](const ConvexPiece& piece) {
                      stride.solids.push_back({piece, move, id, one_way});
                      return stride.solids.size() > max_hero_solids;
                  });
    });
    if (stride.solids.size() > max_hero_solids)
        return too_many(max_hero_solids, "solid pieces are within a hero's reach");
    if (platforms > max_hero_platforms) return too_many(max_hero_platforms, "moving bodies are within a hero's reach");
    // By their bottom left corners, which slopes share with the blocks in their row.
    const auto place = [](const Solid& solid) {
        const Aabb box = core_bounds(solid.piece);
        return std::tuple{box.max.y, box.min.x, box.min.y, box.max.x, solid.body};
    };
    std::ranges::sort(stride.solids, [&](const Solid& a, const Solid& b) {
        if (place(a) != place(b)) return place(a) < place(b);
        if (a.piece.radius != b.piece.radius) return a.piece.radius < b.piece.radius;
        return std::ranges::lexicographical_compare(a.piece.core(), b.piece.core(), precedes);
    });
    return std::nullopt;
}

void hold_back(Run& run, BodyId hero, const Wait& wait) {
    const Vec2 start = run.bodies.starts[wait.body];
    const Vec2 move = move_of(run, wait.body) * wait.share;
    run.bodies.hot[wait.body].position = start + move;
    run.paths.turn(wait.body, {0, start, move, run.bodies.velocities[wait.body]});
    run.crushes.push_back({key_of(hero, wait.body), wait.share});
}

Stride move_hero(Run& run, Workspace& work, BodyId id) {
    const Group& group = run.group(id);
    double& footing = footing_in(run.stack(id));
    Pose pose = run.pose(id);
    Stride stride{id, std::exchange(pose.position, {})};
    stride.hero = hero_piece({&*group.hero, pose});
    stride.gait = gait_of(*platformer_in(group.body->behaviours));
    stride.wanted = run.bodies.velocities[id];
    stride.stood = footing != 0;
    run.fault = gather_solids(run, work, stride, !drops(run.input));
    if (run.fault) return stride;
    resolve(stride);

    footing = stride.has_met(Facing::floor) ? 1 : 0;
    for (const Shift& shift : stride.shifts) {
        if (shift.presses()) run.impacts.push_back({key_of(id, stride.solids[shift.solid].body), 0});
    }
    for (const Wait& wait : stride.waits) hold_back(run, id, wait);
    const Leg leg{0, stride.origin, stride.end, stride.velocity};
    travel(run, id, leg, stride.origin + stride.end, run.extent(id));
    return stride;
}

}  // namespace

void move_heroes(Run& run, Workspace& work) {
    work.terrain.clear();
    work.terrain_boxes.clear();
    for (std::uint32_t number = 0; number < run.mover_count(); ++number) {
        const BodyId id = run.mover(number);
        if (!is_solid_terrain(run, id)) continue;
        work.terrain.push_back(id);
        work.terrain_boxes.push_back(swept_box(run, id));
    }
    for (std::uint32_t number = 0; number < run.mover_count(); ++number) {
        const BodyId id = run.mover(number);
        if (!run.hot_group(id).hero || !run.bodies.cold[id].present || run.group(id).birth(id) >= run.tick) continue;
        Stride stride = move_hero(run, work, id);
        if (!run.stride) run.stride = std::move(stride);
        if (overworked_after_step(run, work)) return;
    }
    std::ranges::sort(run.crushes);
    std::ranges::sort(run.impacts);
    run.impacts.erase(std::unique(run.impacts.begin(), run.impacts.end()), run.impacts.end());
}

}  // namespace hitlab
