#include "analysis/costs.hpp"

#include <cmath>

#include "analysis/stopwatch.hpp"

namespace hitlab {
namespace {

constexpr std::size_t move_count = 256;
constexpr double timing_ms = 2;

}  // namespace

ModeCosts::ModeCosts(const Subject& a, const Subject& b, const Detection& settings)
    : a_(a), b_(b), settings_(settings) {
    const Aabb room = meeting_moves(frame_bounds(a.body), frame_bounds(b.body));
    // Steps by powers of the plastic number cover a rectangle evenly however few of them are taken.
    Vec2 share{0.5, 0.5};
    while (moves_.size() < move_count) {
        moves_.push_back(
            {std::round(room.min.x + room.size().x * share.x), std::round(room.min.y + room.size().y * share.y)});
        share = {std::fmod(share.x + 0.7548776662, 1.0), std::fmod(share.y + 0.5698402910, 1.0)};
    }
}

bool ModeCosts::work() {
    if (done()) return true;
    const std::size_t mode = taken_++ % mode_names.size();
    Detection detection = settings_;
    detection.mode = static_cast<Mode>(mode);
    const Subject a = a_.subject();
    Subject b = b_.subject();
    [[maybe_unused]] volatile bool verdict = hits(a, b, detection);  // the first call prepares the stand-ins
    const double milliseconds = time_calls(timing_ms, [&] {
        b.body.pose.position = b_.position() + moves_[next_move_++ % move_count];
        verdict = hits(a, b, detection);
    });
    timings_[mode].push_back(milliseconds * 1e6);
    return done();
}

std::optional<double> ModeCosts::nanoseconds(Mode mode) const {
    const std::vector<double>& timings = timings_[static_cast<std::size_t>(mode)];
    return timings.empty() ? std::nullopt : std::optional(typical(timings));
}

}  // namespace hitlab
