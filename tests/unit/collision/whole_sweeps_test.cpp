// Sweeps of points, segments and triangles on whole coordinates, against separating axes in integer arithmetic.
#include <catch2/catch_test_macros.hpp>
#include <iostream>

#include "geometry/samples.hpp"
#include "hitlab/query.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

/// Exact for whole coordinates, whose products stay far below 2^53.
std::int64_t along(Vec2 axis, Vec2 point) { return std::llround(dot(axis, point)); }

struct Fraction {
    std::int64_t over = 0;
    std::int64_t under = 1;  ///< positive

    bool operator<(const Fraction& other) const { return over * other.under < other.over * under; }
};

std::optional<Fraction> first_hit(const Ring& a, const Ring& b, Vec2 velocity, Touching touching) {
    Ring axes{{1, 0}, {0, 1}};
    for (const Ring* ring : {&a, &b}) {
        for (std::size_t i = 1; ring->size() > 1 && i <= ring->size(); ++i) {
            axes.push_back(perpendicular((*ring)[i % ring->size()] - (*ring)[i - 1]));
        }
    }
    const bool closed = touching == Touching::hit;
    Fraction enter{0};
    Fraction leave{1};
    for (Vec2 axis : axes) {
        if (along(axis, velocity) < 0) axis = -axis;
        const std::int64_t speed = along(axis, velocity);
        std::vector<std::int64_t> leads;
        for (const Vec2 of_a : a) {
            for (const Vec2 of_b : b) leads.push_back(along(axis, of_a - of_b));
        }
        const auto [least, most] = std::ranges::minmax(leads);
        if (speed == 0 && (closed ? least > 0 || most < 0 : least >= 0 || most <= 0)) return std::nullopt;
        if (speed == 0) continue;
        enter = std::max(enter, {least, speed});
        leave = std::min(leave, {most, speed});
    }
    return (closed ? !(leave < enter) : enter < leave) ? std::optional(enter) : std::nullopt;
}

Ring corners_of(int count, Maker& maker, int reach) {
    while (true) {
        Ring ring(count);
        for (Vec2& corner : ring) corner = maker.point(reach);
        if (count == 1 || (count == 2 ? ring[0] != ring[1] : cross(ring[1] - ring[0], ring[2] - ring[0]) != 0)) {
            return ring;
        }
    }
}

Thing thing_of(const Ring& corners) {
    if (corners.size() == 1) return {Point{}, {corners[0]}};
    return corners.size() == 2 ? Thing(Segment{corners[0], corners[1]}) : Thing(Polygon{corners});
}

/// Returns how many hit.
int check_sweeps(int count) {
    int hits = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Maker maker(mix(static_cast<std::uint64_t>(seed)), true);
        const int reach = std::array{2, 5, 1000}[seed % 3];
        const Ring a = corners_of(maker.random.whole(1, 3), maker, reach);
        Ring b = corners_of(maker.random.whole(1, 3), maker, reach);
        const Vec2 away = maker.point(2 * reach);
        for (Vec2& corner : b) corner += away;
        // Half are shot corner at corner, where rounding would decide.
        const Vec2 velocity = maker.one_in(2) ? (a[0] - b[0]) * maker.number(1, 3) : maker.point(3 * reach) - away;
        const Touching touching = a.size() + b.size() == 6 && maker.one_in(2) ? Touching::miss : Touching::hit;

        const std::optional<Fraction> truth = first_hit(a, b, velocity, touching);
        const std::optional<Impact> impact = sweep(thing_of(a), {}, thing_of(b), {velocity}, touching);
        REQUIRE(impact.has_value() == truth.has_value());
        if (!impact) continue;
        ++hits;
        const double time = static_cast<double>(truth->over) / static_cast<double>(truth->under);
        REQUIRE(std::abs(impact->time - time) * length(velocity) < 1e-6);
    }
    return hits;
}

}  // namespace

TEST_CASE("a sweep on whole coordinates hits when integer arithmetic says so") {
    const int hits = check_sweeps(6000);
    CHECK((hits > 3000 && hits < 5000));
}

// Hidden for its length: `test_collision "[sweeps]"`.
TEST_CASE("a million sweeps hit when integer arithmetic says so", "[.][sweeps]") {
    std::cout << check_sweeps(1'000'000) << " of 1000000 sweeps hit\n";
}
