#include "core/math/exact.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace hitlab {
namespace {

/// A rounded result and what the rounding lost.
struct Split {
    double rounded;
    double lost;
};

Split sum_of(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// Two halves short enough that their products do not round.
Split halves(double value) {
    const double spread = value * (0x1p27 + 1);
    const double high = spread - (spread - value);
    return {high, value - high};
}

Split product_of(double a, double b) {
    const double product = a * b;
    const auto [a_high, a_low] = halves(a);
    const auto [b_high, b_low] = halves(b);
    return {product, a_low * b_low - (((product - a_high * b_high) - a_low * b_high) - a_high * b_low)};
}

/// A number held without rounding, as doubles of rising size whose bits do not overlap (an expansion:
/// Shewchuk, "Adaptive precision floating-point arithmetic and fast robust geometric predicates", 1997).
/// Each double added takes at most one more place.
template <std::size_t Capacity>
class Sum {
public:
    operator std::span<const double>() const { return {terms_.data(), size_}; }

    [[nodiscard]] int sign() const { return size_ == 0 ? 0 : terms_[size_ - 1] > 0 ? 1 : -1; }

    /// The terms do not overlap, but the lower ones can still cancel all but the last bit of the highest.
    [[nodiscard]] double rounded() const {
        double total = 0;
        for (std::size_t i = size_; i > 0; --i) total += terms_[i - 1];
        return total;
    }

    void add(double value) {
        if (value == 0) return;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < size_; ++i) {
            const Split sum = sum_of(value, terms_[i]);
            value = sum.rounded;
            if (sum.lost != 0) terms_[kept++] = sum.lost;
        }
        if (value != 0) terms_[kept++] = value;
        size_ = kept;
    }

    void add_product(std::span<const double> a, std::span<const double> b, double sign = 1) {
        for (const double x : a) {
            for (const double y : b) {
                const Split product = product_of(sign * x, y);
                add(product.lost);
                add(product.rounded);
            }
        }
    }

private:
    std::array<double, Capacity> terms_;
    std::size_t size_ = 0;
};

Sum<3> difference(double a, double b, double more = 0) {
    Sum<3> sum;
    sum.add(a);
    sum.add(-b);
    sum.add(more);
    return sum;
}

Sum<24> cross_sum(Vec2 a, Vec2 b, const ExactVector& way) {
    Sum<24> sum;
    sum.add_product(difference(b.x, a.x), difference(way.to.y, way.from.y, way.move.y));
    sum.add_product(difference(b.y, a.y), difference(way.to.x, way.from.x, way.move.x), -1);
    return sum;
}

/// With room for a squared reach to be taken off.
Sum<44> length_squared_sum(const ExactVector& way) {
    Sum<44> sum;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const Sum<3> along = difference(way.to.*axis, way.from.*axis, way.move.*axis);
        sum.add_product(along, along);
    }
    return sum;
}

/// A cross product in plain doubles, and more than it can be off by.
struct Estimate {
    double value;
    double doubt;
};

Estimate estimate_cross(Vec2 a, Vec2 b, const ExactVector& way) {
    const Vec2 line = b - a;
    const Vec2 start = way.to - way.from;
    return {cross(line, start + way.move), 2e-15 * (std::abs(line.x) * (std::abs(start.y) + std::abs(way.move.y)) +
                                                    std::abs(line.y) * (std::abs(start.x) + std::abs(way.move.x)))};
}

Sum<8> exact_square(Reach reach) {
    const Sum<3> whole = difference(reach.first, -reach.second);
    Sum<8> sum;
    sum.add_product(whole, whole);
    return sum;
}

}  // namespace

double exact_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) { return cross_sum(a, b, {c, d}).rounded(); }

int cross_sign(Vec2 a, Vec2 b, const ExactVector& way) {
    const auto [value, doubt] = estimate_cross(a, b, way);
    if (std::abs(value) > doubt) return value > 0 ? 1 : -1;
    return doubt == 0 ? 0 : cross_sum(a, b, way).sign();
}

int compare_offset(Vec2 a, Vec2 b, const ExactVector& way, Reach reach) {
    const auto [value, doubt] = estimate_cross(a, b, way);
    const double have = std::abs(value);
    const double limit = (reach.first + reach.second) * length(b - a);
    if (std::abs(have - limit) > doubt + 2e-15 * limit) return have > limit ? 1 : -1;

    const Sum<24> area = cross_sum(a, b, way);
    Sum<1408> sum;
    sum.add_product(area, area);
    sum.add_product(length_squared_sum({a, b}), exact_square(reach), -1);
    return sum.sign();
}

int compare_distance(Vec2 a, Vec2 b, Reach reach, Vec2 move) {
    const double have = length_squared((b - a) + move);
    const double limit = (reach.first + reach.second) * (reach.first + reach.second);
    if (std::abs(have - limit) > 2e-15 * (have + limit + length_squared(move))) return have > limit ? 1 : -1;

    constexpr std::array one{1.0};
    Sum<44> sum = length_squared_sum({a, b, move});
    sum.add_product(exact_square(reach), one, -1);
    return sum.sign();
}

int compare_segment_distance(Vec2 point, Vec2 from, Vec2 to, Reach reach, Vec2 move) {
    if (dot_sign(from, to, {from, point, move}) <= 0) return compare_distance(from, point, reach, move);
    if (dot_sign(from, to, {to, point, move}) >= 0) return compare_distance(to, point, reach, move);
    return compare_offset(from, to, {from, point, move}, reach);
}

}  // namespace hitlab
