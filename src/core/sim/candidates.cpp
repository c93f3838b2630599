#include "core/sim/candidates.hpp"

#include <xsimd/xsimd.hpp>

#include "core/sim/pair_test.hpp"
#include "core/text/format.hpp"

namespace hitlab {

void RunBoxes::read(std::uint32_t first, std::span<Aabb> out) const {
    if (run_.scene().sweep) {
        for (Aabb& box : out) box = stored_[first++];
        return;
    }
    using Lanes = xsimd::make_sized_batch_t<double, 2>;
    const HotBody* hot = run_.bodies.hot.data() + first;
    // The next so many are likely to be asked for, and can be fetched while these are worked on.
    const HotBody* coming = first + 2 * out.size() <= size() ? hot + out.size() : hot;
    for (std::size_t i = 0; i < out.size(); ++i) {
        __builtin_prefetch(coming + i);
        if (hot[i].radius > 0) [[likely]] {
            const Lanes position = Lanes::load_unaligned(&hot[i].position.x);
            const Lanes radius(hot[i].radius);
            (position - radius).store_unaligned(&out[i].min.x);
            (position + radius).store_unaligned(&out[i].max.x);
        } else {
            out[i] = first + i < stored_.size() ? stored_[first + i] : Aabb{};
        }
    }
}

void store_boxes(Run& run, Workspace& work) {
    for (const Stretch& stretch : run.compiled->stretches) {
        if (stretch.quick && !run.scene().sweep) continue;
        if (work.boxes.size() < stretch.end) work.boxes.resize(stretch.end);
        for (BodyId id = stretch.first; id < stretch.end; ++id) {
            work.boxes[id] = box_of(run, id, run.compiled->modes, run.sweeping());
            if (run.bodies.hot[id].radius == 0 && overworked_after_step(run, work)) return;
        }
    }
}

void find_candidates(Run& run, Workspace& work, PairSink& sink) {
    if (work.broad_phase->find_pairs(RunBoxes{run, work}, sink) || run.fault) return;
    const BroadPhaseKind kind = run.scene().broad_phase;
    const bool slow_kind = kind != BroadPhaseKind::automatic && kind != BroadPhaseKind::grid;
    run.fault =
        work.extensions.broad_phase
            ? Error{"the broad phase gave up"}
            : Error{fmt::format("the broad phase \"{}\" needs too many box tests for these {} bodies; {}",
                                broad_phase_names[static_cast<std::size_t>(kind)].data(), grouped(run.body_count()),
                                slow_kind ? "choose \"auto\" or use fewer" : "spread them out or use fewer")};
}

bool worth_testing(const Run& run, const Boxes& boxes, BodyPair pair) {
    return (!run.compiled->layered || are_tested(run, pair.a, pair.b)) && meet(boxes.at(pair.a), boxes.at(pair.b));
}

}  // namespace hitlab
