#include "core/math/spokes.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "hitlab/trig.hpp"

namespace hitlab {
namespace {

constexpr int listed_spokes = 2048;

/// From half a turn back to half a turn on.
const std::array<Vec2, listed_spokes + 1>& spoke_list() {
    static const auto list = [] {
        std::array<Vec2, listed_spokes + 1> spokes;
        for (int i = 0; i <= listed_spokes; ++i) spokes[i] = direction(360.0 * i / listed_spokes - 180);
        return spokes;
    }();
    return list;
}

/// In turns, and good to 1e-8 (Abramowitz and Stegun, Handbook of Mathematical Functions, 4.4.49).
double rough_angle(Vec2 v) {
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    const double slope = std::min(x, y) / std::max(x, y);
    const double s2 = slope * slope;
    const double s4 = s2 * s2;
    const double series = ((-0.3333314528 + 0.1999355085 * s2) + s4 * (-0.1420889944 + 0.1065626393 * s2)) +
                          s4 * s4 * ((-0.0752896400 + 0.0429096138 * s2) + s4 * (-0.0161657367 + 0.0028662257 * s2));
    const double eighth = slope * (1 + s2 * series) * (0.5 * std::numbers::inv_pi);
    const double quarter = 0.125 + std::copysign(0.125 - eighth, y - x);
    return std::copysign(0.25 - std::copysign(0.25 - quarter, v.x), v.y);
}

}  // namespace

Vec2 nearest_spoke(Vec2 v, int count) {
    const double place = rough_angle(v) * count;
    // Half a turn has two names, and the last bits of an angle decide half way between spokes.
    if (count <= listed_spokes && std::abs(place) < (count - 1) / 2.0) {
        const int from_first = static_cast<int>(place + (count + 1) / 2.0);
        if (std::abs(place + count / 2.0 - from_first) < 0.499)
            return spoke_list()[from_first * (listed_spokes / count)];
    }
    const double degrees = 360.0 / count;
    return direction(std::floor(angle_of(v) / degrees + 0.5) * degrees);
}

}  // namespace hitlab
