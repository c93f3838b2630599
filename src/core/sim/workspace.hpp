#pragma once

// What a tick works with, and no result depends on.

#include <cstdint>
#include <memory>
#include <vector>

#include "core/broadphase/box_tree.hpp"
#include "core/collision/posed_piece.hpp"
#include "core/sim/island.hpp"
#include "core/sim/run.hpp"
#include "core/sim/touches.hpp"

namespace hitlab {

/// Two solid bodies that will run into each other unless one of them is deflected before.
struct Collision {
    double time = 0;
    PairKey key = 0;
    std::array<std::uint32_t, 2> versions{};  ///< of their ways when this was foreseen
    bool certain = true;
};

/// How far a body has come through a swept tick.
struct BodyProgress {
    static constexpr int most_impacts = 4 * max_impacts;

    double time = 0;            ///< at which its way last changed
    Vec2 support;               ///< what the contacts that it began in did against its gravity
    std::uint32_t version = 0;  ///< how often it has
    std::int16_t impacts = 0;
    bool led = false;      ///< its way is not of its velocity's making
    bool solved = false;   ///< with the contacts that it began in
    bool pending = false;  ///< its new way is still to be looked along

    /// It moves only as it is pushed, until the next tick.
    [[nodiscard]] bool waits() const { return impacts >= max_impacts; }
    /// Nor even then.
    [[nodiscard]] bool held() const { return impacts >= most_impacts; }
};

struct Workspace {
    Extensions extensions;
    std::unique_ptr<BroadPhase> broad_phase;
    int steps_to_poll = 1;
    std::optional<Error> cancelled;  ///< by the watcher

    std::vector<Aabb> boxes;                   ///< by body, but none for a quick circle unless the scene sweeps
    std::vector<PosedPiece> pieces;            ///< by body, for the convex ones
    std::shared_ptr<const StillBodies> still;  ///< those that the lists by body were filled for
    bool has_still_boxes = false;
    std::vector<BodyId> still_near;
    std::vector<PairKey> found;
    std::size_t found_count = 0;
    std::vector<PairKey> spare;
    std::vector<PairKey> begun;
    std::vector<TimedPair> begin_times;  ///< with `sweep`; for a pair that hit before, it begins again
    std::vector<TimedPair> end_times;
    std::vector<double> jump_times;  ///< by body

    ContactGraph graph;
    Island island;
    std::vector<BodyId> seeds;
    std::vector<std::uint8_t> solved;  ///< by body
    std::vector<Aabb> pile_boxes;      ///< by mover
    std::unique_ptr<BroadPhase> pile_phase;
    std::vector<Touch> touches;
    std::vector<BodyId> obstacles;  ///< that move
    std::vector<Aabb> obstacle_boxes;
    BoxTree obstacle_tree;
    std::vector<BodyId> obstacles_near;

    std::vector<BodyId> terrain;  ///< that moves
    std::vector<Aabb> terrain_boxes;

    BoxTree tree;  ///< of the movers
    std::vector<Collision> collisions;
    std::vector<BodyProgress> progress;  ///< by body
    std::vector<BodyId> nearby;

    std::vector<Aabb> true_boxes;  ///< for judging
    std::unique_ptr<BroadPhase> true_phase;

    std::vector<std::uint8_t> hit;  ///< by body; empty until it is asked for

    /// For when the bodies have changed in any other way than by a tick.
    void forget_bodies();

    /// Tells the watcher. `begin` is for the first stage of some work.
    void enter(TickStage stage) const {
        if (extensions.watcher) extensions.watcher->enter(stage);
    }
    void begin(TickStage stage);
    /// Whether the watcher has cancelled the work. For a loop of many steps, ask only when it is `due`.
    bool poll();
    bool due() { return --steps_to_poll <= 0; }
    bool cancelled_after_step() { return due() ? poll() : cancelled.has_value(); }

    [[nodiscard]] std::size_t memory_bytes() const;
};

/// `what` goes on from the number: "pairs hit".
Error too_many(std::size_t limit, const char* what);

/// Faults the run if its tick has made too many bounces or been cancelled, and says whether it has a fault.
bool overworked(Run& run, Workspace& work);

/// Like `overworked`, and cheap enough for each step of a long loop.
inline bool overworked_after_step(Run& run, Workspace& work) {
    return work.due() ? overworked(run, work) : run.fault.has_value();
}

}  // namespace hitlab
