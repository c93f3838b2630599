#include "playground/model/race.hpp"

#include "core/math/random.hpp"
#include "io/system/clock.hpp"

namespace hitlab {
namespace {

constexpr double lap_ms = 0.45;
constexpr int laps = 5;
constexpr double slowest_tick_ms = 80;

bool retires(const std::vector<double>& times, std::size_t stage) {
    if (times.size() < stage) return true;
    return stage >= 2 && times.back() * std::max(times[stage - 1] / times[stage - 2], 3.0) > slowest_tick_ms;
}

double time_ticks(BroadPhaseKind kind, std::span<const Vec2> sizes, int count, double side) {
    std::vector<Aabb> boxes;
    std::vector<Vec2> velocities;
    Random random(count);
    for (int i = 0; i < count; ++i) {
        const Vec2 corner{random.between(0, side), random.between(0, side)};
        boxes.push_back({corner, corner + sizes[random.next() % sizes.size()]});
        velocities.push_back({random.between(-1, 1), random.between(-1, 1)});
    }
    const std::unique_ptr<BroadPhase> phase = make_broad_phase(kind);
    const auto tick = [&] {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            boxes[i] = shifted(boxes[i], velocities[i]);
            if (boxes[i].min.x < 0 || boxes[i].min.x > side) velocities[i].x *= -1;
            if (boxes[i].min.y < 0 || boxes[i].min.y > side) velocities[i].y *= -1;
        }
        count_meeting_pairs(*phase, boxes);
    };
    tick();  // the first builds the structure
    // Other programs only ever add to a timing.
    double least = time_calls(lap_ms, tick);
    for (int round = 1; round < laps; ++round) least = std::min(least, time_calls(lap_ms, tick));
    return least;
}

}  // namespace

Race run_race(const RaceRequest& request, const Drafting<Race>& progress) {
    const std::vector<Vec2> sizes = request.sizes.empty() ? std::vector<Vec2>{{8, 8}} : request.sizes;
    double area_per_box = 0;
    for (const Vec2 size : sizes) area_per_box += size.x * size.y;
    area_per_box /= static_cast<double>(sizes.size()) * std::clamp(request.cover, 0.01, 0.5);
    Race race;
    for (std::size_t stage = 0; stage < Race::body_counts.size(); ++stage) {
        const int count = Race::body_counts[stage];
        for (std::size_t runner = 0; runner < Race::runners.size(); ++runner) {
            if (!progress(static_cast<double>(stage) / Race::body_counts.size(), [&] { return race; })) return race;
            if (!retires(race.times[runner], stage))
                race.times[runner].push_back(
                    time_ticks(Race::runners[runner], sizes, count, std::sqrt(area_per_box * count)));
        }
    }
    return race;
}

}  // namespace hitlab
