#include <catch2/catch_test_macros.hpp>

#include "geometry/samples.hpp"
#include "hitlab/mode.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

Polygon slab_with_hole(double side) {
    const double half = side / 2;
    return {{{-100, -100}, {100, -100}, {100, 100}, {-100, 100}},
            {{{-half, -half}, {half, -half}, {half, half}, {-half, half}}}};
}

Vec2 way_out(const Thing& a, const Thing& b) {
    const std::optional<Penetration> found = penetration(a, b);
    REQUIRE((found && found->certain));
    return found->normal * found->depth;
}

}  // namespace

TEST_CASE("the shortest way out may lead into a hole") {
    CHECK(near(way_out(Thing(slab_with_hole(12)), Thing(Box{10, 10}, {{5, 2}})), {-4, -1}));
    CHECK(near(way_out(Thing(slab_with_hole(12)), Thing(Circle{5}, {{25, 12}})), {-24, -11}));
    const Thing holed(sprite({"#######", "#######", "####.##", "#######", "#######", "#######", "#######"}));
    CHECK(near(way_out(holed, Thing(Box{0.5, 0.5}, {{0, -0.25}})), {0.75, -0.5}));
}

TEST_CASE("a hole that fits exactly is a way out, at any angle") {
    for (int angle = 0; angle < 360; angle += 13) {
        CAPTURE(angle);
        const Thing slab(slab_with_hole(10), {{}, 1.0 * angle});
        for (const Shape& shape : {Shape(Box{10, 10}), Shape(Circle{5})}) {
            REQUIRE(near(way_out(slab, Thing(shape, {{7, 3}, 1.0 * angle})), {-7, -3}, 1e-6));
        }
        const Vec2 turn = direction(angle);
        const Thing line(Segment{{-5, 0}, {5, 0}}, {rotated({3, 7}, turn), 1.0 * angle});
        REQUIRE(near(way_out(slab, line), rotated({-3, -2}, turn), 1e-6));
    }
}

TEST_CASE("a seam is no way out") {
    const Thing halves(Compound{{{Box{10, 20}, {{-5, 0}}}, {Box{10, 20}, {{5, 0}}}}});
    CHECK(near(way_out(halves, Thing(Point{}, {{0.5, 2}})), {0, 8}, 1e-6));
    CHECK(near(way_out(halves, Thing(Segment{{0, -1}, {0, 1}}, {{0.5, 2}})), {0, 9}, 1e-6));
    const Thing joined(Compound{{{Segment{{-9, 0}, {}}}, {Segment{{}, {9, 0}}}}});
    CHECK(near(way_out(joined, Thing(Segment{{0, -3}, {0, 4}}, {{0.5, 0}})), {0, 3}, 1e-6));
}

TEST_CASE("no shorter move parts any two shapes") {
    int shorter_than_local = 0;
    for_pairs(800, [&](int seed, const Thing& a, const Thing& b, Maker& maker) {
        CAPTURE(seed);
        const std::optional<Penetration> found = penetration(a, b);
        if (!found || found->depth < 0.02) return;
        REQUIRE(found->certain);
        const double local = penetration({a}, {b}, Detection{})->depth;
        REQUIRE(found->depth <= local);
        shorter_than_local += found->depth < local - 0.01 ? 1 : 0;
        for (int i = 0; i < 100; ++i) {
            const double share = i % 2 == 0 ? 1 : maker.random.unit();
            const Vec2 move = direction(maker.random.between(0, 360)) * (share * (found->depth - 0.01));
            REQUIRE(relate(a, b.moved(move)) == Relation::overlapping);
        }
    });
    CHECK(shorter_than_local > 10);
}
