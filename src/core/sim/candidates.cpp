#include "core/sim/candidates.hpp"

#include <utility>
#include <xsimd/xsimd.hpp>

#include "core/sim/pair_test.hpp"
#include "core/sim/still.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

/// Passes pairs on to a sink in batches, so that most of its calls have many.
class Relay : public PairSink {
public:
    explicit Relay(PairSink& sink) : sink_(sink) {}

    bool add(BodyId a, BodyId b) {
        batch_[count_++] = {a, b};
        return count_ < batch_.size() || flush();
    }
    bool flush() { return count_ == 0 || sink_.take({batch_.data(), std::exchange(count_, 0)}); }

private:
    PairSink& sink_;
    std::array<BoxPair, 512> batch_;
    std::size_t count_ = 0;
};

class FromMoverNumbers final : public Relay {
public:
    FromMoverNumbers(const Run& run, PairSink& sink) : Relay(sink), run_(run) {}

    bool take(std::span<const BoxPair> pairs) override {
        return std::ranges::all_of(pairs, [&](BoxPair pair) { return add(run_.mover(pair.a), run_.mover(pair.b)); });
    }

private:
    const Run& run_;
};

class WithoutStillPairs final : public Relay {
public:
    WithoutStillPairs(const Run& run, PairSink& sink) : Relay(sink), still_(run.still->is_still) {}

    bool take(std::span<const BoxPair> pairs) override {
        return std::ranges::all_of(
            pairs, [&](BoxPair pair) { return (still_[pair.a] && still_[pair.b]) || add(pair.a, pair.b); });
    }

private:
    const std::vector<bool>& still_;
};

void store_convex(const Run& run, Workspace& work, const Stretch& stretch) {
    if (work.pieces.size() < stretch.end) work.pieces.resize(stretch.end);
    for (BodyId id = stretch.first; id < stretch.end; ++id) {
        work.boxes[id] = pose_piece(run.compiled->lanes[run.hot_group(id).lanes], run.pose(id), work.pieces[id]);
        if (run.in_reach(id)) continue;
        work.boxes[id] = {};
        work.pieces[id] = {};
    }
}

void store_stretches(Run& run, Workspace& work, std::span<const Stretch> stretches) {
    for (const Stretch& stretch : stretches) {
        if (stretch.route.quick && !run.scene().sweep) continue;
        if (work.boxes.size() < stretch.end) work.boxes.resize(stretch.end);
        if (stretch.route.convex) {
            store_convex(run, work, stretch);
            continue;
        }
        for (BodyId id = stretch.first; id < stretch.end; ++id) {
            work.boxes[id] = box_of(run, id, run.compiled->modes, run.sweeping() || run.is_still(id));
            if (run.bodies.hot[id].radius == 0 && overworked_after_step(run, work)) return;
        }
    }
}

bool find_pairs(const Run& run, Workspace& work, PairSink& sink) {
    const RunBoxes boxes{run, work};
    if (!run.still) return work.broad_phase->find_pairs(boxes, sink);
    // One that is chosen by name is there to be watched, and gets all the bodies.
    if (run.scene().broad_phase == BroadPhaseKind::automatic && mostly_still(run))
        return find_movers_pairs(run, work, *work.broad_phase, boxes, sink);
    WithoutStillPairs relay{run, sink};
    return work.broad_phase->find_pairs(boxes, relay) && relay.flush();
}

}  // namespace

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

void MoverBoxes::read(std::uint32_t first, std::span<Aabb> out) const {
    if (out.empty()) return;
    const auto last = static_cast<std::uint32_t>(first + out.size() - 1);
    if (run_.mover(last) - run_.mover(first) == last - first) return all_.read(run_.mover(first), out);
    for (Aabb& box : out) box = all_.at(run_.mover(first++));
}

void store_boxes(Run& run, Workspace& work) {
    store_stretches(run, work, work.has_still_boxes ? run.stretches() : run.compiled->stretches);
    work.has_still_boxes = run.still && !run.fault;
}

bool mostly_still(const Run& run) {
    constexpr std::size_t few = 32;
    return run.still && run.still->ids.size() > few + run.mover_count() / 2;
}

bool find_movers_pairs(const Run& run, Workspace& work, BroadPhase& phase, const Boxes& boxes, PairSink& sink) {
    FromMoverNumbers relay{run, sink};
    if (!phase.find_pairs(MoverBoxes{run, boxes}, relay)) return false;
    for (const BodyId id : run.still->movers) {
        work.still_near.clear();
        find_still_shapes(run, boxes.at(id), work.still_near);
        if (!std::ranges::all_of(work.still_near, [&](BodyId other) { return relay.add(id, other); })) return false;
    }
    return relay.flush();
}

void rehearse_broad_phase(const Run& run, Workspace& work) {
    struct Nowhere final : PairSink {
        bool take(std::span<const BoxPair> pairs) override { return (count += pairs.size()) <= max_pairs; }
        std::size_t count = 0;
    } nowhere;
    find_pairs(run, work, nowhere);
}

void find_candidates(Run& run, Workspace& work, PairSink& sink) {
    if (find_pairs(run, work, sink) || run.fault) return;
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
