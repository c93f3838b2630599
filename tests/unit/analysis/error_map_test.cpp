#include "hitlab/error_map.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>
#include <cstdlib>

#include "analysis/bodies.hpp"
#include "core/methods/method.hpp"

namespace hitlab {
namespace {

Verdict ask(const TestBody& a, const TestBody& b, Vec2 move, const Detection& detection) {
    const bool truth = is_hit(relate(a.subject().body, b.subject(move).body), detection.touching);
    return verdict_of(hits(a.subject(), b.subject(move), detection), truth);
}

/// A box around all that any mode could test of the body, found without the map's own reckoning.
Aabb reach_of(const TestBody& body, const Detection& detection) {
    Aabb box = frame_bounds(body.subject().body);
    for (const Role role : {Role::a, Role::b}) {
        for (const Part& part : proxy_shape(body.subject(), role, detection)) {
            box = merged(box, bounds(TestBody(part.shape, part.pose).subject().body));
        }
    }
    return grown(box, 1);
}

std::array<std::int64_t, 3> brute_force(const TestBody& a, const TestBody& b, const Detection& detection) {
    const Aabb moves = meeting_moves(reach_of(a, detection), reach_of(b, detection));
    std::array<std::int64_t, 4> counts{};
    for (int y = static_cast<int>(std::floor(moves.min.y)); y <= moves.max.y; ++y) {
        for (int x = static_cast<int>(std::floor(moves.min.x)); x <= moves.max.x; ++x) {
            ++counts[static_cast<std::size_t>(ask(a, b, {1.0 * x, 1.0 * y}, detection))];
        }
    }
    return {counts[1], counts[2], counts[3]};
}

std::array<std::int64_t, 3> counted(const TestBody& a, const TestBody& b, const Detection& detection) {
    const VerdictCounts counts = *count_errors(a.subject(), b.subject(), detection);
    return {counts.true_hits, counts.false_hits, counts.misses};
}

TEST_CASE("moves at which the work ran out are counted") {
    // At one move the piles lie corner to corner, and every circle has to be compared with every other.
    Compound pile;
    for (int i = 0; i < 2100; ++i) pile.parts.push_back({Circle{0.2}, {{i * 1e-7, 0}}});
    const TestBody a(pile);
    const TestBody b(pile, {{0.3, 0.3}});
    CHECK(count_errors(a.subject(), b.subject(), {Mode::bounds})->uncertain == 1);
    CHECK(count_errors(a.subject(), TestBody(Circle{3}).subject(), {Mode::bounds})->uncertain == 0);
}

TEST_CASE("the counts equal brute force in every mode, for every shape, under both touching rules") {
    Random random(GENERATE(range(1, 4)));
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        for (std::size_t kind = 0; kind < shape_names.size(); ++kind) {
            for (const Touching touching : {Touching::miss, Touching::hit}) {
                // Over the modes, each shape meets each other in both roles.
                const std::size_t other = (kind + mode + (touching == Touching::hit ? 3 : 0)) % shape_names.size();
                const TestBody a = random_body(random, kind);
                const TestBody b = random_body(random, other);
                Detection detection = random_detection(random, mode);
                detection.touching = touching;
                CAPTURE(mode_names[mode], shape_names[kind], shape_names[other], touching, a.pose.angle, b.pose.angle);
                CHECK(counted(a, b, detection) == brute_force(a, b, detection));
            }
        }
    }
}

TEST_CASE("two upright sprites count as brute force does, in step with each other or not") {
    Random random(12);
    for (const Vec2 shift : {Vec2{}, Vec2{0.5, 0}, Vec2{0.25, 0.75}, Vec2{0.1, 3}, Vec2{1e-7, 0}}) {
        for (const Mode mode : {Mode::bounds, Mode::pixel}) {
            for (const Touching touching : {Touching::miss, Touching::hit}) {
                const TestBody a(random_sprite(random, 6, 5, 0.2), {{1e6, -3}, 90});
                const TestBody b(random_sprite(random, 4, 7, 0.2), {Vec2{1e6, 2} + shift, 0, 1, true});
                CAPTURE(shift.x, shift.y, mode, touching);
                CHECK(counted(a, b, {mode, touching}) == brute_force(a, b, {mode, touching}));
            }
        }
    }
}

TEST_CASE("points and lines against a dense sprite count as brute force does") {
    Random random(14);
    for (int i = 0; i < 60; ++i) {
        const TestBody a = random_body(random, i % 2 == 0 ? 0 : 4);
        const Pose pose{{i % 4 * 0.25, i % 5 * 0.1}, 90.0 * (i % 4), std::array{1.0, 1.3, 0.7}[i % 3]};
        const TestBody b(random_sprite(random, 12, 11, 0.93), pose);
        const Detection detection = random_detection(random, random.whole(3, 4));
        CAPTURE(i);
        CHECK(counted(a, b, detection) == brute_force(a, b, detection));
    }
}

TEST_CASE("a box that the inset takes all of counts as brute force does, wherever it is") {
    const TestBody a(Box{9, 9});
    const Detection detection{.mode = Mode::inset, .inset = 2};
    for (int i = 0; i < 40; ++i) {
        const TestBody b(Circle{2}, {{i * 0.137, 1 - i * 0.071}});
        CHECK(counted(a, b, detection) == brute_force(a, b, detection));
    }
}

TEST_CASE("two boxes hit at the moves that arithmetic gives") {
    const TestBody a(Box{60, 50});
    const TestBody b(Box{40, 40});
    using Counts = std::array<std::int64_t, 3>;
    CHECK(counted(a, b, {Mode::bounds, Touching::miss}) == Counts{99 * 89, 0, 0});
    CHECK(counted(a, b, {Mode::bounds, Touching::hit}) == Counts{101 * 91, 0, 0});
    CHECK(counted(a, b, {.mode = Mode::inset, .inset = 5}) == Counts{79 * 69, 0, 99 * 89 - 79 * 69});
}

TEST_CASE("each pixel of the picture is the verdict at its move, and reports of progress change nothing") {
    const TestBody a(Polygon{{{-20, -20}, {0, 5}, {20, -20}, {0, 25}}}, {{100, 50}, 20});
    const TestBody b(Capsule{{-12, 0}, {12, 0}, 4}, {{130.5, 61.25}, 45});
    const Detection detection{Mode::inset};
    for (const int most_side : {1000, 30}) {
        std::vector<double> shares;
        const ErrorMap picture =
            *map_errors(a.subject(), b.subject(), detection, most_side, [&](double share, const auto& /*draft*/) {
                shares.push_back(share);
                return true;
            });
        CHECK(shares.size() > 3);
        CHECK(shares.back() == 1);
        CHECK(picture.counts == *count_errors(a.subject(), b.subject(), detection));
        const double stride = picture.moves.size().x / picture.misses.width();
        CHECK(picture.misses.width() <= most_side);
        CHECK(picture.misses.count() > 0);
        CHECK(picture.false_hits.count() > 0);
        int wrong = 0;
        for (int y = 0; y < picture.misses.height(); ++y) {
            for (int x = 0; x < picture.misses.width(); ++x) {
                const Verdict real = ask(a, b, picture.moves.min + Vec2{x + 0.5, y + 0.5} * stride, detection);
                const bool right = picture.true_hits.solid(x, y) == (real == Verdict::hit) &&
                                   picture.false_hits.solid(x, y) == (real == Verdict::false_hit) &&
                                   picture.misses.solid(x, y) == (real == Verdict::miss);
                wrong += right ? 0 : 1;
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a rough picture comes long before the counts") {
    const TestBody a(Circle{150});
    const TestBody b(Box{200, 40}, {{}, 30});
    std::optional<ErrorMap> first;
    double share_by_then = 1;
    const Result<ErrorMap> map =
        map_errors(a.subject(), b.subject(), {Mode::bounds}, 256, [&](double share, const auto& draft) {
            if (draft && !first) share_by_then = share;
            if (draft && !first) first = draft();
            return true;
        });
    CHECK_FALSE(first->counts);
    CHECK(share_by_then < 0.5);
    const std::int64_t rough = first->true_hits.count();
    CHECK(std::abs(rough - map->true_hits.count()) < rough / 10);
}

TEST_CASE("a map can be cancelled at any step") {
    Random random(15);
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        const TestBody a = random_body(random, mode % shape_names.size());
        const TestBody b = random_body(random, 8);
        bool cancelled = true;
        for (int allowed = 0; cancelled; allowed += 1 + allowed / 2) {
            int asked = 0;
            cancelled = !map_errors(a.subject(), b.subject(), {static_cast<Mode>(mode)}, 50,
                                    [&](double, const auto&) { return asked++ < allowed; });
            CHECK(cancelled == (asked > allowed));
        }
    }
}

TEST_CASE("a map and the table of all methods agree with the counts, under any settings") {
    Random random(13);
    const TestBody a = random_body(random, 6);
    const TestBody b = random_body(random, 5);

    for (int i = 0; i < 40; ++i) {
        const Detection detection = random_detection(random, i % 2 == 0 ? random.whole(0, 9) : 5);
        const ErrorMap map = *map_errors(a.subject(), b.subject(), detection);
        CHECK(map.counts == *count_errors(a.subject(), b.subject(), detection));
        CHECK(map.false_hits.count() == map.counts->false_hits);
        const ErrorTable table =
            compare_methods(a.subject(), b.subject(), detection, [](double, const auto&) { return true; });
        CHECK(table.at(static_cast<std::size_t>(detection.mode)) == map.counts);
    }
}

TEST_CASE("shapes too large to map are refused, with the limit") {
    const TestBody small(Circle{1});
    for (const Shape& shape : {Shape{Circle{1e9}}, Shape{Box{9000, 9000}}, Shape{Segment{{0, 0}, {1e6, 0}}}}) {
        const Result<VerdictCounts> counts = count_errors(TestBody(shape).subject(), small.subject(), {Mode::pixel});
        REQUIRE_FALSE(counts);
        CHECK(counts.error().message.find("67,240,000") != std::string::npos);
    }
}

}  // namespace
}  // namespace hitlab
