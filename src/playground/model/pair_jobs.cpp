#include "playground/model/pair_jobs.hpp"

#include <cmath>
#include <numeric>

#include "core/methods/method.hpp"
#include "io/system/clock.hpp"

namespace hitlab {
namespace {

constexpr int map_side = 1100;
constexpr std::size_t batches = 4;
constexpr std::size_t batch_size = 32;
constexpr std::size_t rounds = 5;
constexpr double timing_ms = 0.45;
constexpr double longest_batch_ms = 6;

std::vector<Subject> spread_around(const Subject& a, const Subject& b) {
    const Aabb room = meeting_moves(frame_bounds(a.body), frame_bounds(b.body));
    std::vector<Subject> spread;
    // Steps by powers of the plastic number cover a rectangle evenly however few of them are taken.
    for (Vec2 share{0.5, 0.5}; spread.size() < batches * batch_size;) {
        spread.push_back(moved(
            b, {{std::round(room.min.x + room.size().x * share.x), std::round(room.min.y + room.size().y * share.y)}}));
        share = {std::fmod(share.x + 0.7548776662, 1.0), std::fmod(share.y + 0.5698402910, 1.0)};
    }
    return spread;
}

}  // namespace

MapAnswer draw_map(const PairRequest& request, const Drafting<MapAnswer>& progress) {
    const Deadline patience(request.patience_ms);
    std::optional<MapAnswer> left;
    Result<ErrorMap> map = map_errors(request.a.subject(), request.b.subject(), request.detection, map_side,
                                      [&](double share, const auto& draft) {
                                          const auto answer = [&] { return MapAnswer{draft ? draft() : ErrorMap{}}; };
                                          if (!left && request.patience_ms > 0 && patience.passed()) left = answer();
                                          return !left && progress(share, answer);
                                      });
    if (left) return *left;
    return map ? MapAnswer{std::move(*map)} : MapAnswer{{}, map.error()};
}

ErrorTable count_methods(const PairRequest& request, const Drafting<ErrorTable>& progress) {
    return compare_methods(request.a.subject(), request.b.subject(), request.detection, progress);
}

/// Other programs only ever add to a timing, and seldom to a short one. So the positions are timed in small batches,
/// each several times over, and the best time of each batch counts.
Costs time_methods(const PairRequest& request, const Drafting<Costs>& progress) {
    const Subject a = request.a.subject();
    const std::vector<Subject> spread = spread_around(a, request.b.subject());
    const std::vector<ListedMethod>& methods = listed_methods();
    std::vector<std::size_t> sizes(methods.size());
    std::vector<std::array<double, batches>> best(methods.size());
    for (std::size_t turn = 0; turn < rounds * batches && progress(static_cast<double>(turn) / (rounds * batches), {});
         ++turn) {
        for (std::size_t row = 0; row < methods.size(); ++row) {
            const Detection detection = methods[row].applied_to(request.detection);
            // A game makes a body's box once a frame, for its broad phase, and not for each pair.
            const auto box = method_of(detection.mode).proxy.box;
            const Aabb a_box = box != nullptr ? box(a, detection) : Aabb{};
            std::vector<Aabb> boxes;
            for (std::size_t i = 0; box != nullptr && i < spread.size(); ++i)
                boxes.push_back(box(spread[i], detection));
            const auto test = [&](std::size_t first, std::size_t count) {
                for (std::size_t i = first; i < first + count; ++i) {
                    [[maybe_unused]] const volatile bool verdict =
                        box != nullptr ? boxes_hit(a_box, boxes[i], detection.touching) : hits(a, spread[i], detection);
                }
            };
            std::size_t& size = sizes[row];
            if (size == 0) {
                test(0, 1);  // the first prepares the proxy shapes
                // A slow test gets fewer positions.
                for (const Deadline deadline(longest_batch_ms); size == 0 || (size < batch_size && !deadline.passed());)
                    test(size++, 1);
            }
            const double each =
                1e6 * time_calls(timing_ms, [&] { test(turn % batches * size, size); }) / static_cast<double>(size);
            double& least = best[row][turn % batches];
            least = turn < batches ? each : std::min(least, each);
        }
    }
    Costs costs;
    for (const auto& times : best) costs.push_back(std::accumulate(times.begin(), times.end(), 0.0) / batches);
    return costs;
}

std::string coarse_ratio(double cost, double exact_cost) {
    const double factor = std::min(std::max(cost / exact_cost, exact_cost / cost), 1e9);
    std::int64_t step = 1;
    for (std::int64_t next = 3; static_cast<double>(next) <= factor; next = next % 3 == 0 ? next / 3 * 10 : next * 3)
        step = next;
    const std::string digits = step < 1000 ? std::to_string(step) : std::to_string(step / 1000) + "k";
    return cost < exact_cost && step > 1 ? "1/" + digits : digits + "×";
}

}  // namespace hitlab
