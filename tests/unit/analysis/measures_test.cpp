#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "analysis/bodies.hpp"
#include "core/analysis/tunnelling.hpp"
#include "io/system/clock.hpp"
#include "playground/model/pair_jobs.hpp"

namespace hitlab {
namespace {

bool near(double value, double expected) { return std::abs(value - expected) < 1e-3; }

TEST_CASE("a pair can tunnel from the length of its contact") {
    const TestBody wall(Box{8, 240}, {{380, 180}});
    const TestBody ball(Circle{5}, {{50, 180}});
    const Tunnelling ahead = tunnelling(wall.subject(), ball.subject(), {60, 0}, {});
    CHECK(ahead.on_course);
    CHECK(near(ahead.speed, 18));
    CHECK(near(tunnelling(wall.subject(), ball.subject(), {60, 0}, {.mode = Mode::inset, .inset = 2}).speed, 10));

    const Tunnelling passing = tunnelling(wall.subject(), ball.subject({0, 500}), {60, 0}, {});
    CHECK_FALSE(passing.on_course);
    CHECK(near(passing.speed, 18));
    CHECK(near(
        tunnelling(TestBody(Segment{{0, -9}, {0, 9}}).subject(), TestBody(Point{}).subject({-9, 0}), {1, 0}, {}).speed,
        0));
}

TEST_CASE("below the tunnelling speed no start slips through, and above it one does") {
    const TestBody ring(
        Polygon{{{-30, -30}, {30, -30}, {30, 30}, {-30, 30}}, {{{-27, -20}, {21, -20}, {21, 20}, {-27, 20}}}});
    const TestBody ball(Circle{2}, {{-60, 3}});
    const double limit = tunnelling(ring.subject(), ball.subject(), {1, 0}, {}).speed;
    const auto slips = [&](double speed) {
        for (int start = 0; start < 200; ++start) {
            bool seen = false;
            for (int tick = 0; tick < 12; ++tick) {
                seen = seen || hits(ring.subject(), ball.subject({speed * (tick + start / 200.0), 0}), {});
            }
            if (!seen) return true;
        }
        return false;
    };
    CHECK(near(limit, 13));
    CHECK_FALSE(slips(limit * 0.99));
    CHECK(slips(limit * 1.05));
}

TEST_CASE("the stopwatch measures well on a clock of whole milliseconds") {
    double time = 0.37;
    const auto coarse_clock = [&] { return std::floor(time += 1e-5); };
    const double measured = time_calls(
        2, [&] { time += 0.001; }, coarse_clock);
    CHECK(std::abs(measured - 0.001) < 0.00005);
    CHECK(typical({9, 1, 2, 50}) == 2);
}

TEST_CASE("every mode gets a cost") {
    const TestBody a(Circle{5});
    const Costs costs =
        time_methods({owned(a.subject()), owned(a.subject())}, [](double, const auto&) { return true; });
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) CHECK(costs.at(mode) > 0.0);
}

TEST_CASE("a cost is a ratio in steps that noise does not reach") {
    for (const double cost : {34.0, 60.0, 100.0, 150.0, 299.0}) CHECK(coarse_ratio(cost, 100) == "1×");
    CHECK(coarse_ratio(300, 100) == "3×");
    CHECK(coarse_ratio(2900, 100) == "10×");
    CHECK(coarse_ratio(4e6, 100) == "30k×");
    CHECK(coarse_ratio(30, 100) == "1/3");
    CHECK(coarse_ratio(0.9, 100) == "1/100");
}

}  // namespace
}  // namespace hitlab
