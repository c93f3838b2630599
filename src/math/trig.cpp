#include "math/trig.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace hitlab {
namespace {

/// Taylor series, good to the last bit or two within an eighth of a turn. Terms are paired to shorten the chain of
/// dependent operations.
Vec2 small_turn(double degrees) {
    if (std::abs(degrees) == 45) return {std::numbers::sqrt2 / 2, std::copysign(std::numbers::sqrt2 / 2, degrees)};
    const double x = degrees * radians_per_degree;
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double sine = ((-1.0 / 6 + x2 * (1.0 / 120)) + x4 * (-1.0 / 5040 + x2 * (1.0 / 362880))) +
                        x8 * ((-1.0 / 39916800 + x2 * (1.0 / 6227020800)) + x4 * (-1.0 / 1307674368000));
    const double cosine =
        ((-1.0 / 2 + x2 * (1.0 / 24)) + x4 * (-1.0 / 720 + x2 * (1.0 / 40320))) +
        x8 * ((-1.0 / 3628800 + x2 * (1.0 / 479001600)) + x4 * (-1.0 / 87178291200 + x2 * (1.0 / 20922789888000)));
    return {1 + x2 * cosine, x + x * x2 * sine};
}

/// In degrees, for a slope from 0 to 1.
double arctangent(double slope) {
    if (slope == 1) return 45;
    // Halving the angle twice lets a short series do.
    for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
    double series = 0;
    for (int odd = 23; odd > 0; odd -= 2) series = 1.0 / odd - slope * slope * series;
    return 4 * slope * series / radians_per_degree;
}

}  // namespace

Vec2 direction(double degrees) {
    if (degrees == 0) return {1, 0};
    if (!(std::abs(degrees) < 1e9)) degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
    const auto quarters = static_cast<std::int32_t>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
    // Multiplying by 0 and 1 is exact, and spares a branch that cannot be predicted.
    static constexpr Vec2 quarter_turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return rotated(small_turn(degrees - 90.0 * quarters), quarter_turns[quarters & 3]);
}

double angle_of(Vec2 v) {
    const double x = std::abs(v.x);
    const double y = std::abs(v.y);
    if (x == 0 && y == 0) return 0;
    double angle = arctangent(std::min(x, y) / std::max(x, y));
    if (y > x) angle = 90 - angle;
    if (v.x < 0) angle = 180 - angle;
    return v.y < 0 && angle < 180 ? -angle : angle;
}

}  // namespace hitlab
