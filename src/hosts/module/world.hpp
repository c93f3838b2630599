#pragma once

#include <optional>
#include <vector>

#include "core/broadphase/packed_tree.hpp"
#include "core/collision/posed_piece.hpp"
#include "hitlab/broad_phase.hpp"
#include "hitlab/query.hpp"

namespace hitlab::module {

/// Bodies that a script moves. The script keeps their ids; here each has a slot, and the last fills one that falls
/// empty. Those that have not moved for a while are set aside with their pairs, so a search pays only for the rest.
class World {
public:
    /// Two slots, with the lower in the upper half.
    using SlotPair = std::uint64_t;

    void add(const Placed& body);
    void remove(std::uint32_t slot);
    void place(std::uint32_t slot, const Pose& pose);

    [[nodiscard]] Placed placed(std::uint32_t slot) const { return {&colliders_[slot], poses_[slot]}; }
    /// By slot, around each body.
    [[nodiscard]] std::span<const Aabb> boxes() const { return boxes_; }

    /// Those that hit, sorted. Nothing when the broad phase gave up.
    std::optional<std::vector<SlotPair>> pairs(Touching touching);

private:
    struct Meetings {
        std::vector<SlotPair> overlapping;
        std::vector<SlotPair> touching;
    };

    void wake(std::uint32_t slot);
    void wake_all();
    void test(std::uint32_t a, std::uint32_t b, Meetings& found) const;
    std::optional<Meetings> find_movers_pairs();
    void set_idle_bodies_aside(const Meetings& all);
    [[nodiscard]] bool both_still(SlotPair pair) const {
        return still_[pair >> 32] && still_[static_cast<std::uint32_t>(pair)];
    }

    std::vector<Collider> colliders_;
    std::vector<Pose> poses_;
    std::vector<PosedPiece> pieces_;
    std::vector<Aabb> boxes_;
    std::unique_ptr<BroadPhase> phase_ = make_broad_phase(BroadPhaseKind::automatic);

    // These also have the slots that have fallen empty.
    std::vector<bool> still_;
    std::vector<bool> moved_;            ///< since the last search
    std::vector<std::uint32_t> movers_;  ///< all that are not still

    PackedTree still_tree_;
    Meetings kept_;           ///< of the bodies in that tree, some of which may have moved since
    std::size_t wasted_ = 0;  ///< how often a search has looked at a mover that had not moved
};

}  // namespace hitlab::module
