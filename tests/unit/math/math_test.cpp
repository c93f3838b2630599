#include <catch2/catch_test_macros.hpp>

#include "core/math/exact.hpp"
#include "core/math/random.hpp"
#include "core/math/spokes.hpp"
#include "core/math/turns.hpp"
#include "hitlab/aabb.hpp"

using namespace hitlab;

TEST_CASE("directions are exact at quarter turns and agree with the C library between them") {
    for (int quarter = -9; quarter <= 9; ++quarter) {
        CHECK(direction(90.0 * quarter) == quarter_turns[quarter & 3]);
        CHECK(directions(90.0 * quarter, 1)[0] == quarter_turns[quarter & 3]);
    }
    CHECK(direction(45).x == direction(45).y);
    CHECK(direction(360e12 + 90) == Vec2{0, 1});
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const double angle = random.between(-180, 180);
        const Vec2 turn = direction(angle);
        REQUIRE(length(turn - Vec2{std::cos(angle * radians_per_degree), std::sin(angle * radians_per_degree)}) <
                1e-15);
        REQUIRE(length(turn - directions(0, angle)[1]) < 1e-15);
        REQUIRE(std::abs(angle_of(turn * 7) - angle) < 1e-12);
    }
}

TEST_CASE("orientation is right where plain doubles are wrong") {
    int plain_mistakes = 0;
    for (int x = 0; x < 32; ++x) {
        for (int y = 0; y < 32; ++y) {
            // The line is the diagonal, so the side is that of y against x.
            const Vec2 point{0.5 + x * 0x1p-53, 0.5 + y * 0x1p-53};
            const int side = y > x ? 1 : y < x ? -1 : 0;
            REQUIRE(orientation(point, {12, 12}, {24, 24}) == side);
            const double plain = cross(Vec2{12, 12} - point, Vec2{24, 24} - point);
            plain_mistakes += (plain > 0 ? 1 : plain < 0 ? -1 : 0) != side ? 1 : 0;
        }
    }
    CHECK(plain_mistakes > 0);
}

TEST_CASE("a move is added without rounding") {
    // Each move is lost when it is added to the point in doubles.
    for (const int side : {-1, 0, 1}) {
        const Vec2 move{0, side * 0x1p-70};
        CHECK(cross_sign({}, {3, 1}, {{}, {6, 2}, move}) == side);
        CHECK(dot_sign({}, {3, 1}, {{}, {-1, 3}, move}) == side);
        CHECK(compare_distance({}, {3, 4}, {2, 3}, move) == side);
        CHECK(compare_segment_distance({1, 2}, {}, {4, 0}, {2}, move) == side);
    }
}

TEST_CASE("a cross product keeps its digits where its terms cancel") {
    CHECK(accurate_cross({}, {0x1p30 + 1, 0x1p30}, {}, {0x1p30 + 2, 0x1p30 + 1}) == 1);
}

TEST_CASE("distances are compared without rounding") {
    // A right triangle whose squares need 120 bits.
    const double unit = 0x1p50 + 1;
    CHECK(compare_distance({}, {3 * unit, 4 * unit}, {2 * unit, 3 * unit}) == 0);
    CHECK(compare_distance({}, {3 * unit, 4 * unit}, {5 * unit, 1e-30}) == -1);
    CHECK(compare_distance({-1e-30, 0}, {3 * unit, 4 * unit}, {5 * unit}) == 1);

    CHECK(compare_line_distance({-4, 3}, {}, {3 * unit, 4 * unit}, {2, 3}) == 0);
    CHECK(compare_line_distance({-4, 3}, {}, {3 * unit, 4 * unit}, {5, 1e-30}) == -1);
    CHECK(compare_segment_distance({13, 4}, {}, {10, 0}, {5}) == 0);
    CHECK(compare_segment_distance({13, 4}, {}, {10, 0}, {4}) == 1);
    CHECK(compare_segment_distance({7, 4}, {}, {10, 0}, {4}) == 0);
}

TEST_CASE("random numbers are SplitMix64's, and stay in their range") {
    CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
    Random random(2);
    std::array<int, 3> counts{};
    for (int i = 0; i < 3000; ++i) ++counts.at(random.whole(-1, 1) + 1);
    for (const int count : counts) CHECK(count > 900);
}

TEST_CASE("boxes are closed, and the empty one merges with anything") {
    const Aabb box{{0, 0}, {2, 2}};
    CHECK(merged(Aabb{}, box) == box);
    CHECK(meet(box, shifted(box, {2, 2})));
    CHECK_FALSE(meet(box, Aabb{}));
    CHECK(intersection(box, shifted(box, {3, 0})).empty());
}

TEST_CASE("the nearest spoke has the bits of the long way round, also half way between two") {
    Random random{5};
    for (int i = 0; i < 20'000; ++i) {
        const int count = 1 << random.whole(2, 13);
        const double step = 360.0 / count;
        const double half_way = (random.whole(-count, count) / 2.0) * step + random.between(-1, 1) * (i % 3) * 1e-7;
        const Vec2 v =
            i == 0 ? Vec2{} : direction(i % 2 == 0 ? half_way : random.between(-180, 180)) * random.between(0.1, 90);
        CAPTURE(i);
        REQUIRE(nearest_spoke(v, count) == direction(std::floor(angle_of(v) / step + 0.5) * step));
    }
}
