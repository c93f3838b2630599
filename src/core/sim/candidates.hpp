#pragma once

// From a run's bodies to the pairs that need a closer look.

#include "core/sim/workspace.hpp"

namespace hitlab {

/// The boxes of a run's bodies. Those of quick circles are made as they are read, unless the scene sweeps.
class RunBoxes final : public Boxes {
public:
    RunBoxes(const Run& run, const Workspace& work) : run_(run), stored_(work.boxes) {}

    [[nodiscard]] std::uint32_t size() const override { return run_.body_count(); }
    void read(std::uint32_t first, std::span<Aabb> out) const override;

private:
    const Run& run_;
    const std::vector<Aabb>& stored_;
};

/// The movers' boxes, by their own numbers.
class MoverBoxes final : public Boxes {
public:
    MoverBoxes(const Run& run, const Boxes& all) : run_(run), all_(all) {}

    [[nodiscard]] std::uint32_t size() const override { return run_.mover_count(); }
    void read(std::uint32_t first, std::span<Aabb> out) const override;

private:
    const Run& run_;
    const Boxes& all_;
};

/// Fills `work.boxes` and `work.pieces`: for the still bodies once, and for the movers each time.
void store_boxes(Run& run, Workspace& work);

/// Whether it is quicker to look each mover up among the still bodies than to give a broad phase all of them.
bool mostly_still(const Run& run);

/// Gives the sink the pairs of which at least one is a mover. The broad phase sees only the movers, which are then
/// looked up among the still bodies. False when it gave up, or the sink stopped it.
bool find_movers_pairs(const Run& run, Workspace& work, BroadPhase& phase, const Boxes& boxes, PairSink& sink);

/// Gives the sink what the broad phase finds, but no pair of still bodies. When that gives up, the run has a fault.
void find_candidates(Run& run, Workspace& work, PairSink& sink);

/// Runs the broad phase for the sake of its structure alone.
void rehearse_broad_phase(const Run& run, Workspace& work);

/// Whether a pair that a broad phase passed on can hit: one may pass on more than another.
bool worth_testing(const Run& run, const Boxes& boxes, BodyPair pair);

}  // namespace hitlab
