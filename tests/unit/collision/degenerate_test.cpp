#include <catch2/catch_test_macros.hpp>

#include "core/collision/pair.hpp"
#include "core/collision/trace.hpp"
#include "core/methods/method.hpp"
#include "geometry/samples.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

std::vector<Thing> awkward_things() {
    return {
        {Point{}},
        {Segment{{1, 1}, {1, 1}}},
        {Segment{{}, {1e-200, 0}}},
        {Capsule{{}, {}, 1e-200}},
        {Circle{1e9}, {{0, 1e9}}},
        {Box{1e9, 1e-9}, {{}, 30}},
        {Box{1, 1}, {{}, 1e300, 1e-300}},
        {Ellipse{1e9, 1e-9}},
        {Ellipse{2, 2.0000001}},
        {Bezier{{{}, {}, {}, {}}}},
        {Bezier{{{}, {4, 0}, {}}}},
        {Bezier{{{-2, 0}, {2, 2}, {-2, 2}, {2, 0}}, 1e-12}},
        {Polygon{{{0, 0}, {1, 1}, {3, 3 + 1e-15}}}, {{}, 10}},
        {Polygon{{{0, 0}, {4, 0}, {4, 4}, {2, 1e-14}, {0, 4}}}},
        {sprite({"#.", ".#"}), {{}, 45, 1e-9}},
        {sprite({"."})},
        {Compound{{{Point{}}, {Point{}}, {Segment{{}, {1, 0}}}}}},
    };
}

bool is_sound(Vec2 point, Vec2 normal) { return is_finite(point) && near(length(normal), 1); }

}  // namespace

TEST_CASE("a query that has run out of comparisons still finds the pieces that look nearest") {
    Compound pile;
    for (int i = 0; i < 100; ++i) pile.parts.push_back({Circle{100}, {{i * 1e-3, 0}}});
    const Thing a(pile);
    const Thing b = a.moved({150, 150});
    const Pair pair{Placed(a), Placed(b)};
    pair.with_b_moved({}).budget.spend(4e6);
    CHECK_FALSE(pair.budget.spent());
    CHECK(near(gap(pair).distance, gap(a, b).distance));
    CHECK(pair.budget.spent());
}

TEST_CASE("degenerate shapes get finite answers") {
    const std::vector<Thing> things = awkward_things();
    for (std::size_t i = 0; i < things.size() * things.size(); ++i) {
        CAPTURE(i / things.size(), i % things.size());
        const Thing& a = things[i / things.size()];
        const Thing& b = things[i % things.size()];
        const Gap between = gap(a, b);
        CHECK((between.distance >= 0 && is_finite(between.on_a) && is_finite(between.on_b)));
        for (const Mode mode : {Mode::exact, static_cast<Mode>(1 + i % 9)}) {
            CAPTURE(mode);
            const Detection detection{mode, static_cast<Touching>(i % 2), static_cast<HullMethod>(i / 2 % 2)};
            CHECK(hits({a}, {b}, detection) == trace_hits({a}, {b}, detection).hit);
            if (const auto found = penetration({a}, {b}, detection)) {
                CHECK((found->depth >= 0 && std::isfinite(found->depth)));
                CHECK(is_sound(found->contacts.front(), found->normal));
            }
            const Motion motion{{0, i % 5 == 0 ? 1e-200 : 20}, i % 19 == 0 ? 1.0 : 0.0};
            if (const auto impact = first_hit({a}, {}, {b.moved({0, -10})}, motion, detection)) {
                CHECK((impact->time >= 0 && impact->time <= 1 && is_sound(impact->point, impact->normal)));
            }
        }
    }
}

TEST_CASE("a box with a side of zero is the segment or point that is left of it") {
    for_pairs(400, [](int seed, const Thing& a, const Thing& b, Maker& maker) {
        CAPTURE(seed);
        const Vec2 half{maker.one_in(2) ? 0 : 3.0, 0};
        const Vec2 end = maker.one_in(2) ? half : perpendicular(half);
        const Thing box(Box{2 * std::abs(end.x), 2 * end.y}, b.pose);
        const Thing line(Segment{-end, end}, b.pose);
        const Detection detection{static_cast<Mode>(seed / 2 % 10), static_cast<Touching>(seed / 20 % 2)};
        REQUIRE(relate(a, box) == relate(a, line));
        REQUIRE(gap(a, box).distance == gap(a, line).distance);
        REQUIRE(hits({a}, {box}, detection) == hits({a}, {line}, detection));
    });
}
