#include "hitlab/broad_phase.hpp"

#include <algorithm>

#include "core/broadphase/built_in.hpp"

namespace hitlab {
namespace {

/// Up to here, trying every pair costs less than building anything.
constexpr std::size_t few_boxes = 64;

class Automatic final : public BroadPhase {
public:
    bool find_pairs(const Boxes& boxes, PairSink& sink) override {
        const BroadPhaseKind wanted = chosen_broad_phase(BroadPhaseKind::automatic, boxes.size());
        if (wanted != kind_) phase_ = make_broad_phase(wanted);
        kind_ = wanted;
        return phase_->find_pairs(boxes, sink);
    }

    [[nodiscard]] std::uint64_t box_tests() const override { return phase_->box_tests(); }
    [[nodiscard]] std::vector<Region> regions(const Aabb& area, std::size_t limit) const override {
        return phase_->regions(area, limit);
    }
    [[nodiscard]] std::size_t memory_bytes() const override { return phase_->memory_bytes(); }

private:
    BroadPhaseKind kind_ = BroadPhaseKind::brute;
    std::unique_ptr<BroadPhase> phase_ = make_brute_force();
};

/// Counts the pairs that really meet, and keeps them if it is given a list.
class Confirmer final : public PairSink {
public:
    Confirmer(std::span<const Aabb> boxes, std::vector<BoxPair>* list) : boxes_(boxes), list_(list) {}

    bool take(std::span<const BoxPair> pairs) override {
        for (const auto [a, b] : pairs) {
            if (!meet(boxes_[a], boxes_[b]) || boxes_[a].empty() || boxes_[b].empty()) continue;
            ++count_;
            if (list_ != nullptr) list_->push_back({std::min(a, b), std::max(a, b)});
        }
        return true;
    }

    [[nodiscard]] std::size_t count() const { return count_; }

private:
    std::span<const Aabb> boxes_;
    std::vector<BoxPair>* list_;
    std::size_t count_ = 0;
};

}  // namespace

void PairWriter::flush() {
    if (count_ > 0 && !stopped_) stopped_ = !sink_->take({batch_.data(), count_});
    count_ = 0;
}

BroadPhaseKind chosen_broad_phase(BroadPhaseKind kind, std::size_t box_count) {
    if (kind != BroadPhaseKind::automatic) return kind;
    return box_count <= few_boxes ? BroadPhaseKind::brute : BroadPhaseKind::grid;
}

std::unique_ptr<BroadPhase> make_broad_phase(BroadPhaseKind kind) {
    switch (kind) {
        case BroadPhaseKind::brute: return make_brute_force();
        case BroadPhaseKind::grid: return make_grid();
        case BroadPhaseKind::sweep: return make_sort_and_sweep();
        case BroadPhaseKind::tree: return make_tree();
        case BroadPhaseKind::automatic: break;
    }
    return std::make_unique<Automatic>();
}

std::optional<std::vector<BoxPair>> meeting_pairs(BroadPhase& phase, std::span<const Aabb> boxes) {
    std::vector<BoxPair> pairs;
    Confirmer confirmer{boxes, &pairs};
    if (!phase.find_pairs(BoxList{boxes}, confirmer)) return std::nullopt;
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

std::optional<std::size_t> count_meeting_pairs(BroadPhase& phase, std::span<const Aabb> boxes) {
    Confirmer confirmer{boxes, nullptr};
    if (!phase.find_pairs(BoxList{boxes}, confirmer)) return std::nullopt;
    return confirmer.count();
}

}  // namespace hitlab
