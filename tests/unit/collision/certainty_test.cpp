#include <catch2/catch_test_macros.hpp>

#include "core/collision/pair.hpp"
#include "core/collision/tracer.hpp"
#include "geometry/samples.hpp"
#include "hitlab/mode.hpp"
#include "hitlab/verdict.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

template <class Query>
bool is_certain(const Query& query) {
    const CertaintyScope scope;
    query();
    return scope.certain();
}

}  // namespace

TEST_CASE("ordinary answers are certain") {
    for_pairs(300, [](int seed, const Thing& a, const Thing& b, Maker& maker) {
        CAPTURE(seed);
        const CertaintyScope scope;
        const Detection detection{static_cast<Mode>(seed / 2 % 10)};
        hits({a}, {b}, detection);
        REQUIRE(gap(a, b).certain);
        REQUIRE(penetration(a, b).value_or(Penetration{}).certain);
        const Motion motion{maker.point() * 4, maker.one_in(2) ? 40.0 : 0};
        REQUIRE(sweep(a, {}, b.moved(-motion.velocity), motion).value_or(Impact{}).certain);
        REQUIRE(scope.certain());
    });
}

TEST_CASE("a search that runs out is uncertain, unless it has found an overlap") {
    Compound pile;
    for (int i = 0; i < 100; ++i) pile.parts.push_back({Circle{100}, {{i * 1e-3, 0}}});
    const Thing a(pile);
    const auto certain_at = [&](Vec2 position) {
        const Thing b = a.moved(position);
        const Pair pair{Placed(a), Placed(b)};
        pair.budget.spend(4e6 - 4);
        return is_certain([&] { relate(pair); });
    };
    CHECK_FALSE(certain_at({150, 150}));
    CHECK(certain_at({50, 50}));

    for (const double spin : {0, 10}) {
        const Thing b = a.moved({150, 150});
        const Pair pair{Placed(a), Placed(b)};
        pair.budget.spend(4e6 - 4);
        NoTrace trace;
        const auto impact = with_certainty([&] { return sweep(pair, {}, {{-50, -50}, spin}, Touching::miss, trace); });
        CHECK((impact && impact->time == 0 && !impact->certain));
    }
}

TEST_CASE("a spinning sweep that runs out gives an early contact, and says so") {
    const Thing point(Point{}, {{0, 10.0005}});
    const CertaintyScope outer;
    const auto impact = sweep(Thing(Box{14.142, 14.142}), {{}, 1e9}, point, {}, Touching::miss);
    CHECK((impact && !impact->certain));
    CHECK(is_certain([&] { sweep(Thing(Box{20, 2}), {{}, 90}, point, {}); }));
    CHECK_FALSE(outer.certain());
}

TEST_CASE("a way out that was too much work to shorten still frees b, and is uncertain") {
    Maker maker(3, false);
    Mask noise(300, 300);
    for (int i = 0; i < 300 * 300; ++i) noise.set(i % 300, i / 300, maker.one_in(3));
    const Thing a(Sprite{std::make_shared<const Mask>(noise)});
    const Thing b = a.moved({3.3, 1.7});
    const auto found = penetration(a, b);
    REQUIRE(found);
    CHECK_FALSE(found->certain);
    CHECK(relate(a, b.moved(found->normal * (found->depth + 1e-6))) != Relation::overlapping);
}

TEST_CASE("the mode pixel is exact for long bars, and says when it estimates") {
    const auto crossing = [](double length) {
        return common_pixels(Thing(Box{length, 2}, {{}, 45}), Thing(Box{length, 2}, {{0.3, 3}, -45}));
    };
    const CertaintyScope scope;
    for (const double length : {1e2, 1e5, 1e8}) CHECK(crossing(length) == 5);
    CHECK(hits({Thing(Box{1e5, 2}, {{}, 45})}, {Thing(Box{1e5, 2}, {{0.3, 3}, -45})}, {Mode::pixel}));
    CHECK(scope.certain());
    const Thing large(Box{1e6, 1e6});
    CHECK_FALSE(is_certain([&] { common_pixels(large, large); }));
}

TEST_CASE("structured bindings of answers leave out what was added to them") {
    auto [time, point, normal] = Impact{0.5, {1, 2}, {0, 1}};
    time *= 2;
    const auto& [distance, on_a, on_b] = Gap{3, {}, {3, 0}};
    const auto [depth, way, contacts] = Penetration{2, {1, 0}};
    const auto [true_hits, false_hits, misses] = VerdictCounts{1, 2, 3, 4};
    CHECK((time == 1 && normal == Vec2{0, 1} && on_b.x == distance && depth == 2 && misses == 3));
}
