#include <algorithm>
#include <array>
#include <bit>
#include <xsimd/xsimd.hpp>

#include "core/broadphase/buffer.hpp"
#include "core/sim/candidates.hpp"
#include "core/sim/pair_test.hpp"
#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

/// A solid pair that meets again this early in a tick has been resting on each other.
constexpr double resting_time = 0.01;
/// The time at which a hit ends is found to this many binary places.
constexpr int end_time_bits = 12;

/// The narrow phase.
class HitFinder final : public PairSink {
public:
    HitFinder(Run& run, Workspace& work) : run_(run), work_(work), boxes_(run, work) {}

    bool take(std::span<const BoxPair> pairs) override {
        work_.enter(TickStage::narrow_phase);
        run_.candidate_count += pairs.size();
        for (std::size_t first = 0; first < pairs.size() && !run_.fault; first += batch_size) {
            test(pairs.subspan(first, std::min(batch_size, pairs.size() - first)));
            if (work_.found_count + run_.still_pairs().size() > max_pairs)
                run_.fault = too_many(max_pairs, "pairs hit");
        }
        work_.enter(TickStage::broad_phase);
        return !overworked(run_, work_);
    }

    /// Pairs that deflected each other hit, although they were kept a hair apart.
    void add_impacts() {
        for (const TimedPair& impact : run_.impacts) {
            at_least(work_.found, work_.found_count + 1)[work_.found_count] = impact.key;
            ++work_.found_count;
            if (impact.time > resting_time || !hit_before(impact.key)) work_.begin_times.push_back(impact);
        }
    }

private:
    static constexpr std::size_t batch_size = 1024;
    static constexpr std::size_t fetched_ahead = 24;

    void test(std::span<const BoxPair> pairs) {
        PairKey* found = at_least(work_.found, work_.found_count + pairs.size());
        if (run_.compiled->layered) pairs = those_tested(pairs);
        std::size_t doubtful = 0;
        if (run_.compiled->quick && !run_.sweeping()) {
            doubtful = test_circles(pairs, found);
        } else {
            for (const auto [a, b] : pairs) doubtful_[doubtful++] = key_of(a, b);
        }
        if (run_.compiled->convex) doubtful = test_pieces(doubtful, found);
        for (const PairKey key : std::span{doubtful_.data(), doubtful}) {
            const BodyPair pair = pair_of(key);
            if (clearly_pass_by(run_, pair) || !worth_testing(run_, boxes_, pair)) continue;
            const PairTest test{run_, pair, work_.extensions};
            const CertaintyScope scope;
            if (run_.sweeping() ? hits_on_the_way(key, test) : test.hits_at(1)) found[work_.found_count++] = key;
            if (!scope.certain()) run_.uncertain.push_back(key);
            if (overworked_after_step(run_, work_)) return;
        }
    }

    std::span<const BoxPair> those_tested(std::span<const BoxPair> pairs) {
        const auto tested = [&](BoxPair pair) { return are_tested(run_, pair.a, pair.b); };
        return {tested_.begin(), std::ranges::copy_if(pairs, tested_.begin(), tested).out};
    }

    /// Settles the pairs of quick circles that clearly hit or miss, with no branch on which. Returns how many are left.
    std::size_t test_circles(std::span<const BoxPair> pairs, PairKey* found) {
        using Lanes = xsimd::make_sized_batch_t<double, 2>;
        const HotBody* hot = run_.bodies.hot.data();
        const auto key_at = [&](std::size_t place) {
            const auto either = std::bit_cast<PairKey>(pairs[place]);
            return std::min(either, std::rotl(either, 32));
        };
        PairKey* out = found + work_.found_count;
        std::size_t doubtful = 0;
        std::size_t next = 0;
        const auto test_two = [&]() __attribute__((always_inline)) {
            const std::array<const HotBody*, 4> four{hot + pairs[next].a, hot + pairs[next].b, hot + pairs[next + 1].a,
                                                     hot + pairs[next + 1].b};
            const Lanes radius_a(four[0]->radius, four[2]->radius);
            const Lanes radius_b(four[1]->radius, four[3]->radius);
            const Lanes reach = (radius_a + radius_b) * (radius_a + radius_b);
            const auto across = [&](double Vec2::*axis) {
                return Lanes(four[0]->position.*axis, four[2]->position.*axis) -
                       Lanes(four[1]->position.*axis, four[3]->position.*axis);
            };
            const Lanes x = across(&Vec2::x);
            const Lanes y = across(&Vec2::y);
            const Lanes excess = x * x + y * y - reach;
            if (xsimd::all(xsimd::min(xsimd::min(radius_a, radius_b), xsimd::abs(excess) - reach * circle_doubt) > 0.0))
                [[likely]] {
                const auto hit = (excess < 0.0).mask();
                const std::array keys{key_at(next), key_at(next + 1)};
                *out = keys[0];
                out += hit & 1;
                *out = keys[1];
                out += hit >> 1;
            } else {
                doubtful_[doubtful++] = key_at(next);
                doubtful_[doubtful++] = key_at(next + 1);
            }
        };
        for (; next + 2 + fetched_ahead <= pairs.size(); next += 2) {
            // Bodies that are near each other lie anywhere in memory.
            const BoxPair* coming = &pairs[next + fetched_ahead];
#pragma GCC unroll 4
            for (const BodyId id : {coming[0].a, coming[0].b, coming[1].a, coming[1].b})
                __builtin_prefetch(&hot[id].position.y);
            test_two();
        }
        for (; next + 2 <= pairs.size(); next += 2) test_two();
        if (next < pairs.size()) doubtful_[doubtful++] = key_of(pairs[next].a, pairs[next].b);
        work_.found_count = static_cast<std::size_t>(out - found);
        return doubtful;
    }

    /// The same for those of the doubtful pairs that are of convex bodies and quick circles.
    std::size_t test_pieces(std::size_t count, PairKey* found) {
        static constexpr PosedPiece none;
        const auto stored = [&](BodyId id) -> const PosedPiece& {
            return id < work_.pieces.size() ? work_.pieces[id] : none;
        };
        const auto posed = [&](BodyId id) {
            if (!run_.compiled->quick || run_.bodies.hot[id].radius <= 0) return stored(id);
            return posed_disc(run_.bodies.hot[id].position, run_.bodies.hot[id].radius);
        };
        const auto coming = [&](std::size_t place) { return pair_of(doubtful_[std::min(place, count - 1)]); };
        std::size_t doubtful = 0;
        for (std::size_t i = 0; i < count; ++i) {
            // First the pose, and later the outline that it points to.
            for (const BodyId id : {coming(i + 16).a, coming(i + 16).b}) {
                __builtin_prefetch(&stored(id).position);
                __builtin_prefetch(&stored(id).reach);
            }
            for (const BodyId id : {coming(i + 8).a, coming(i + 8).b}) prefetch_lanes(stored(id));
            const PairKey key = doubtful_[i];
            const Clearly clearly = relate_posed(posed(pair_of(key).a), posed(pair_of(key).b));
            found[work_.found_count] = doubtful_[doubtful] = key;
            work_.found_count += static_cast<std::size_t>(clearly == Clearly::overlapping);
            doubtful += static_cast<std::size_t>(clearly == Clearly::unsure);
        }
        return doubtful;
    }

    [[nodiscard]] bool hit_before(PairKey key) const {
        const auto [a, b] = pair_of(key);
        return std::binary_search(run_.pairs.begin(), run_.pairs.end(), key) && !run_.bodies.cold[a].jumped &&
               !run_.bodies.cold[b].jumped;
    }

    bool hits_on_the_way(PairKey key, const PairTest& test) {
        const auto impact = std::lower_bound(run_.impacts.begin(), run_.impacts.end(), TimedPair{key, 0});
        if (impact != run_.impacts.end() && impact->key == key) return false;

        const bool hits_now = test.hits_at(1);
        if (test.hits_at(0) && hit_before(key)) {
            if (!hits_now) work_.end_times.push_back({key, last_hit(test)});
            return hits_now;
        }
        const std::optional<Meeting> meeting = test.first_meeting(0, run_.scene().detection.touching);
        if (!hits_now && !meeting) return false;
        const double time = meeting ? meeting->impact.time : 1;
        // A sweep with spin may come early, which is no reason to begin a hit again and again.
        if (time > 0 || !hit_before(key)) work_.begin_times.push_back({key, time});
        return true;
    }

    static double last_hit(const PairTest& test) {
        double time = 0;
        double step = 0.5;
        for (int bit = 0; bit < end_time_bits; ++bit, step /= 2) {
            if (test.hits_at(time + step)) time += step;
        }
        return time;
    }

    Run& run_;
    Workspace& work_;
    RunBoxes boxes_;
    std::array<BoxPair, batch_size> tested_;
    std::array<PairKey, batch_size> doubtful_;
};

}  // namespace

void find_hits(Run& run, Workspace& work) {
    work.found_count = 0;
    for (std::vector<TimedPair>* times : {&work.begin_times, &work.end_times}) {
        make_room(*times, times->size());
        times->clear();
    }
    store_boxes(run, work);
    if (run.fault) return;
    HitFinder finder{run, work};
    finder.add_impacts();
    find_candidates(run, work, finder);
    std::ranges::sort(run.uncertain);
    run.uncertain.erase(std::unique(run.uncertain.begin(), run.uncertain.end()), run.uncertain.end());
}

}  // namespace hitlab
