#include <algorithm>
#include <utility>

#include "core/sim/candidates.hpp"
#include "core/sim/pair_test.hpp"
#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

/// True shapes that were this close when their proxy shapes deflected each other did meet.
constexpr double impact_gap = 0.025;

/// Of a pair that the mode says does not hit: nothing unless that is a miss; else whether it tunnelled.
std::optional<bool> missed(const Run& run, const Workspace& work, BodyPair pair) {
    const PairTest truth{run, pair};
    if (truth.hits_at(1)) {
        return PairTest{run, pair, work.extensions}.truthful() ? std::nullopt : std::optional{false};
    }
    const bool tunnelled = run.moved && !truth.hits_at(0) && truth.first_meeting(0, run.scene().detection.touching);
    return tunnelled ? std::optional{true} : std::nullopt;
}

/// The same as a verdict, which is "no hit" where there is no miss.
Judgement judge_no_hit(const Run& run, const Workspace& work, BodyPair pair) {
    const CertaintyScope scope;
    const std::optional<bool> tunnelled = missed(run, work, pair);
    return {pair, tunnelled ? Verdict::miss : Verdict::no_hit, tunnelled.value_or(false), scope.certain()};
}

bool tests_true_shapes(const Run& run, const Workspace& work) {
    return !work.extensions.finer_test && std::ranges::equal(run.compiled->modes, std::array{Mode::exact});
}

/// Whether the run has tested just what the truth would.
bool cannot_miss(const Run& run, const Workspace& work) {
    return tests_true_shapes(run, work) && (run.sweeping() || !run.moved);
}

/// Around the true shapes, all along their ways.
class TrueBoxes final : public Boxes {
public:
    TrueBoxes(const Run& run, const Workspace& work, bool still_ones_stored)
        : run_(run), work_(work), all_(still_ones_stored) {}

    [[nodiscard]] std::uint32_t size() const override { return run_.body_count(); }
    void read(std::uint32_t first, std::span<Aabb> out) const override {
        for (Aabb& box : out) {
            box = all_ || !run_.is_still(first) ? work_.true_boxes[first] : work_out(run_, first);
            ++first;
        }
    }
    static Aabb work_out(const Run& run, BodyId id) { return box_of(run, id, std::array{Mode::exact}, run.moved); }

private:
    const Run& run_;
    const Workspace& work_;
    bool all_;
};

/// Finds the pairs that the truth says hit, and the mode does not.
class MissFinder final : public PairSink {
public:
    MissFinder(const Run& run, Workspace& work, const Boxes& boxes, std::span<const PairKey> hits)
        : run_(run), work_(work), boxes_(boxes), hits_(hits) {}

    bool take(std::span<const BoxPair> pairs) override {
        for (const auto [a, b] : pairs) {
            const PairKey key = key_of(a, b);
            if (!worth_testing(run_, boxes_, pair_of(key))) continue;
            if (std::binary_search(hits_.begin(), hits_.end(), key)) continue;
            const Judgement judgement = judge_no_hit(run_, work_, pair_of(key));
            if (judgement.verdict == Verdict::miss || !judgement.certain) misses.push_back(judgement);
            if (work_.cancelled_after_step() || misses.size() > max_pairs) return false;
        }
        return true;
    }

    std::vector<Judgement> misses;

private:
    const Run& run_;
    Workspace& work_;
    const Boxes& boxes_;
    std::span<const PairKey> hits_;
};

Verdict verdict_on_hit(const Run& run, const Workspace& work, PairKey key) {
    const BodyPair pair = pair_of(key);
    if (PairTest{run, pair, work.extensions}.truthful()) return Verdict::hit;
    const PairTest truth{run, pair};
    if (truth.hits_at(1) || (run.sweeping() && truth.first_meeting(0, run.scene().detection.touching))) {
        return Verdict::hit;
    }
    const auto impact = std::lower_bound(run.impacts.begin(), run.impacts.end(), TimedPair{key, 0});
    if (impact == run.impacts.end() || impact->key != key) return Verdict::false_hit;
    const auto near_at = [&](double time) {
        return gap(run.subject_at(pair.a, time).body, run.subject_at(pair.b, time).body).distance <= impact_gap;
    };
    return near_at(impact->time) || near_at(1) ? Verdict::hit : Verdict::false_hit;
}

Judgement judge_hit(const Run& run, const Workspace& work, PairKey key) {
    const CertaintyScope scope;
    const Verdict verdict = verdict_on_hit(run, work, key);
    return {pair_of(key), verdict, false, scope.certain()};
}

/// Marks the verdicts on the pairs whose test ran out of work in the tick itself, and adds those that are not listed.
void mark_uncertain(const Run& run, std::vector<Judgement>& all) {
    const auto listed = std::ssize(all);
    for (const PairKey key : run.uncertain) {
        const auto found =
            std::ranges::lower_bound(all.begin(), all.begin() + listed, pair_of(key), {}, &Judgement::pair);
        if (found != all.begin() + listed && found->pair == pair_of(key)) {
            found->certain = false;
        } else {
            all.push_back({pair_of(key), Verdict::no_hit, false, false});
        }
    }
    if (std::ssize(all) > listed) std::ranges::sort(all, {}, &Judgement::pair);
}

std::vector<Judgement> find_misses(const Run& run, Workspace& work, std::span<const PairKey> hits) {
    if (cannot_miss(run, work)) return {};
    // Still bodies cannot tunnel through each other, so only a mode could miss their pairs.
    const bool all = !mostly_still(run) || !tests_true_shapes(run, work);
    work.true_boxes.resize(run.body_count());
    for (std::uint32_t i = 0; i < (all ? run.body_count() : run.mover_count()); ++i) {
        const BodyId id = all ? i : run.mover(i);
        work.true_boxes[id] = TrueBoxes::work_out(run, id);
        if (run.bodies.hot[id].radius == 0 && work.cancelled_after_step()) return {};
    }
    if (work.true_phase == nullptr) work.true_phase = make_broad_phase(BroadPhaseKind::automatic);
    const TrueBoxes boxes{run, work, all};
    MissFinder finder{run, work, boxes, hits};
    if (all) {
        work.true_phase->find_pairs(boxes, finder);
    } else {
        find_movers_pairs(run, work, *work.true_phase, boxes, finder);
    }
    return std::move(finder.misses);
}

/// Whether pushes took a pair off the way on which it would have met. A box that sinks into one tile and is lifted
/// again has not passed through the tile before.
bool pushed_clear(const Run& run, BodyPair pair) {
    const ColdBody& a = run.bodies.cold[pair.a];
    const ColdBody& b = run.bodies.cold[pair.b];
    return (a.displaced || b.displaced) && !a.jumped && !b.jumped &&
           !PairTest{run, pair}.first_meeting(0, Touching::miss);
}

}  // namespace

Judgement judge_pair(Run& run, Workspace& work, BodyPair pair) {
    const PairKey key = key_of(pair.a, pair.b);
    Judgement judgement{pair_of(key), Verdict::no_hit};
    if (run.fault) return judgement;
    run.swap_places();
    const auto has_it = [&](std::span<const PairKey> keys) { return std::ranges::binary_search(keys, key); };
    if (has_it(run.pairs) || has_it(run.still_pairs()) || has_it(run.parted)) {
        judgement = judge_hit(run, work, key);
    } else if (!cannot_miss(run, work) && run.can_be_met(pair.a) && run.can_be_met(pair.b) &&
               are_tested(run, pair.a, pair.b)) {
        judgement = judge_no_hit(run, work, judgement.pair);
    }
    run.swap_places();
    if (judgement.tunnelled && pushed_clear(run, judgement.pair)) judgement = {judgement.pair, Verdict::no_hit};
    if (std::ranges::binary_search(run.uncertain, key)) judgement.certain = false;
    return judgement;
}

std::vector<Judgement> judge_run(Run& run, Workspace& work) {
    work.cancelled.reset();
    if (run.fault) return {};
    work.begin(TickStage::judge);
    // For as long as this takes, the bodies go back to where they were tested.
    run.swap_places();

    std::vector<PairKey> hits = run.pairs;
    add_sorted(hits, run.still_pairs());
    add_sorted(hits, run.parted);
    std::vector<Judgement> misses = find_misses(run, work, hits);
    std::sort(misses.begin(), misses.end(), [](const Judgement& a, const Judgement& b) { return a.pair < b.pair; });

    std::vector<Judgement> all;
    all.reserve(hits.size() + misses.size());
    auto miss = misses.begin();
    for (const PairKey key : hits) {
        if (work.cancelled_after_step()) break;
        for (; miss != misses.end() && miss->pair < pair_of(key); ++miss) all.push_back(*miss);
        all.push_back(judge_hit(run, work, key));
    }
    all.insert(all.end(), miss, misses.end());

    run.swap_places();
    if (work.cancelled) all.clear();
    std::erase_if(all,
                  [&](const Judgement& judgement) { return judgement.tunnelled && pushed_clear(run, judgement.pair); });
    if (!work.cancelled) mark_uncertain(run, all);
    work.enter(TickStage::idle);
    return all;
}

}  // namespace hitlab
