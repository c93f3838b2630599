#pragma once

// Arithmetic on all the corners or edges of a piece at once.

#include <xsimd/xsimd.hpp>

#include "core/geometry/piece_lanes.hpp"

namespace hitlab::float_lanes {

/// More than a few steps in floats can be off by, as a share of the lengths that go into them.
inline constexpr double float_doubt = 2e-6;

using Floats = xsimd::make_sized_batch_t<float, 4>;

/// A float for each corner or edge of a piece.
struct Eight {
    Floats low;
    Floats high;
};

inline Eight operator+(Eight a, Eight b) { return {a.low + b.low, a.high + b.high}; }
inline Eight operator-(Eight a, Eight b) { return {a.low - b.low, a.high - b.high}; }
inline Eight operator*(Eight a, Floats factor) { return {a.low * factor, a.high * factor}; }
inline Eight operator*(Eight a, Eight b) { return {a.low * b.low, a.high * b.high}; }
inline Eight operator+(Eight a, Floats b) { return {a.low + b, a.high + b}; }
inline Eight higher(Eight a, Eight b) { return {xsimd::max(a.low, b.low), xsimd::max(a.high, b.high)}; }
inline Eight lower(Eight a, Eight b) { return {xsimd::min(a.low, b.low), xsimd::min(a.high, b.high)}; }

inline Eight load(const PieceLanes::Row& row) {
    return {Floats::load_unaligned(row.data()), Floats::load_unaligned(row.data() + 4)};
}

inline Floats all(double value) { return {static_cast<float>(value)}; }

template <unsigned Lane>
Floats all(Floats values) {
    return xsimd::swizzle(values, xsimd::batch_constant<std::uint32_t, Floats::arch_type, Lane, Lane, Lane, Lane>{});
}

inline float most(Eight values) { return xsimd::reduce_max(xsimd::max(values.low, values.high)); }
inline float least(Eight values) { return xsimd::reduce_min(xsimd::min(values.low, values.high)); }

/// The least height of eight corners along each of eight normals.
[[gnu::always_inline]] inline Eight lowest(Eight normal_x, Eight normal_y, Eight x, Eight y) {
    const auto of_four = [&](Floats xs, Floats ys) __attribute__((always_inline)) {
        return lower(
            lower(normal_x * all<0>(xs) + normal_y * all<0>(ys), normal_x * all<1>(xs) + normal_y * all<1>(ys)),
            lower(normal_x * all<2>(xs) + normal_y * all<2>(ys), normal_x * all<3>(xs) + normal_y * all<3>(ys)));
    };
    return lower(of_four(x.low, y.low), of_four(x.high, y.high));
}

}  // namespace hitlab::float_lanes
