#include "core/sim/still.hpp"

#include <cassert>

#include "core/sim/pair_test.hpp"

namespace hitlab {
namespace {

bool stays_still(const Run& run, BodyId id) {
    const ColdBody& cold = run.bodies.cold[id];
    return run.bodies.velocities[id] == Vec2{} && cold.spin == 0 && !cold.restless && !run.group(id).responds();
}

}  // namespace

void set_still_bodies_aside(Run& run) {
    assert(!run.still && !run.fault);
    run.settled = true;
    std::vector<bool> is_still(run.body_count());
    for (const Stretch& stretch : run.compiled->stretches) {
        for (BodyId id = stretch.first; id < stretch.end; ++id)
            is_still[id] = stretch.route.inert && stays_still(run, id);
    }
    // Such a pair has to be reported at every tick.
    for (const PairKey key : run.uncertain) is_still[pair_of(key).a] = is_still[pair_of(key).b] = false;
    // Telling a few from a crowd would cost more than it saves.
    constexpr std::size_t most_bodies_for_each = 32;
    if (static_cast<std::size_t>(std::ranges::count(is_still, true)) * most_bodies_for_each <= run.body_count()) return;

    auto still = std::make_shared<StillBodies>();
    std::vector<Aabb> covers;
    for (const Stretch& stretch : run.compiled->stretches) {
        for (BodyId id = stretch.first; id < stretch.end; ++id) {
            if (!is_still[id]) {
                still->movers.push_back(id);
                add_stretch(still->stretches, {id, id + 1, stretch.route});
                continue;
            }
            still->ids.push_back(id);
            still->boxes.push_back(box_of(run, id, run.compiled->modes, true));
            covers.push_back(merged(still->boxes.back(), box_of(run, id, std::array{Mode::exact}, true)));
        }
    }
    still->tree = PackedTree(covers);
    std::erase_if(run.pairs, [&](PairKey key) {
        const auto [a, b] = pair_of(key);
        if (!is_still[a] || !is_still[b]) return false;
        still->pairs.push_back(key);
        still->hit.resize(run.body_count());
        still->hit[a] = still->hit[b] = 1;
        return true;
    });
    still->is_still = std::move(is_still);
    run.still = std::move(still);
}

void find_still_bodies(const Run& run, const Aabb& area, std::vector<BodyId>& found) {
    if (!run.still) return;
    std::size_t kept = found.size();
    run.still->tree.find(area, found);
    for (const std::uint32_t index : std::span{found}.subspan(kept)) {
        if (meet(run.still->boxes[index], area)) found[kept++] = run.still->ids[index];
    }
    found.resize(kept);
}

void find_still_shapes(const Run& run, const Aabb& area, std::vector<BodyId>& found) {
    if (!run.still) return;
    const std::size_t before = found.size();
    run.still->tree.find(area, found);
    for (std::uint32_t& index : std::span{found}.subspan(before)) index = run.still->ids[index];
}

}  // namespace hitlab
