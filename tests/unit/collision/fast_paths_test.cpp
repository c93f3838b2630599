#include <catch2/catch_test_macros.hpp>

#include "core/collision/ellipses.hpp"
#include "core/collision/raster.hpp"
#include "core/collision/trace.hpp"
#include "core/methods/method.hpp"
#include "geometry/samples.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

/// The same points as a compound of one box for each solid pixel.
Compound as_boxes(const Sprite& sprite) {
    const Mask& mask = *sprite.mask;
    Compound boxes;
    for (int i = 0; i < mask.width() * mask.height(); ++i) {
        const int x = i % mask.width();
        const int y = i / mask.width();
        const Vec2 center{x + (1 - mask.width()) / 2.0, y + (1 - mask.height()) / 2.0};
        if (mask.solid(x, y)) boxes.parts.push_back({Box{1, 1}, {center}});
    }
    return boxes;
}

std::pair<Thing, Thing> with_an_ellipse(Maker& maker) {
    const auto ellipse = [&] { return Ellipse{maker.number(1, 3), maker.number(4, 9)}; };
    const Thing one{ellipse(), maker.pose()};
    const Thing other{maker.one_in(3) ? ellipse() : maker.piece(), maker.pose(14)};
    return maker.one_in(2) ? std::pair(one, other) : std::pair(other, one);
}

}  // namespace

TEST_CASE("single pieces: floats change no answer") {
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 2 == 0);
        const Thing a{maker.piece(), maker.pose()};
        const Thing b{maker.piece(), maker.pose()};
        REQUIRE(relate(a, b) == relate(Pair(Placed(a), Placed(b))));
        const std::optional<Penetration> general = penetration(Pair(Placed(a), Placed(b)));
        const std::optional<Penetration> quick = penetration(a, b);
        REQUIRE(quick.has_value() == general.has_value());
        if (!general || !quick) continue;
        REQUIRE(near(quick->depth, general->depth));
        if (seed % 2 == 1) REQUIRE(near(quick->normal, general->normal));
        for (const double hair : {-1e-5, -1e-8, 0.0, 1e-8, 1e-5}) {
            const Thing close = b.moved(general->normal * (general->depth + hair));
            REQUIRE(relate(a, close) == relate(Pair(Placed(a), Placed(close))));
        }
    }
}

TEST_CASE("plain sprites: spans and words agree with pieces and with sampling") {
    int hit_count = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Maker maker(seed, true);
        const int size = seed % 2 == 0 ? 150 : 12;
        const double fill = std::array{0.003, 0.05, 0.97}[seed % 3];
        const Thing a{maker.sprite(size, fill)};
        const Thing b{maker.sprite(size, fill)};
        for (int i = 0; i < 40; ++i) {
            CAPTURE(seed, i);
            const Thing moved = b.moved(maker.point(2 * size) / 4);
            REQUIRE(relate(a, moved) == find_witness(Pair(Placed(a), Placed(moved))).relation);
            const Detection detection{Mode::pixel, i % 2 == 0 ? Touching::hit : Touching::miss};
            const bool hit = hits({a}, {moved}, detection);
            REQUIRE(hit == trace_hits({a}, {moved}, detection).hit);
            if (i % 2 == 1) REQUIRE(hit == (common_pixels(a, moved) > 0));
            hit_count += hit ? 1 : 0;
        }
    }
    CHECK((hit_count > 400 && hit_count < 2000));
}

TEST_CASE("large shapes: skipping empty columns loses no pixel") {
    const Thing bars(Compound{{{Box{600, 2}}, {Box{600, 2}, {{0, 10}}}}});
    CHECK(common_pixels(bars, bars) == 2400);
    for_pairs(24, [](int seed, Thing a, Thing b, Maker&) {
        CAPTURE(seed);
        for (Thing* thing : {&a, &b}) thing->pose = compose({{}, 0, 50}, thing->pose);
        const PixelRect area = pixel_frame(a);
        const Mask on_a = sample(a, area);
        const Mask on_b = sample(b, area);
        std::int64_t count = 0;
        for (int y = 0; y < on_a.height(); ++y) {
            for (int x = 0; x < on_a.width(); x += 64) count += std::popcount(on_a.bits(x, y) & on_b.bits(x, y));
        }
        REQUIRE(common_pixels(a, b) == count);
        REQUIRE(hits({a}, {b}, {Mode::pixel}) == (count > 0));
    });
}

TEST_CASE("a sprite is the union of its pixels") {
    for_pairs(800, [](int seed, const Thing& other, const Thing&, Maker& maker) {
        CAPTURE(seed);
        const Sprite made = maker.sprite();
        const Thing pixels(made, maker.pose());
        const Thing boxes(as_boxes(made), pixels.pose);
        REQUIRE(relate(pixels, other) == relate(boxes, other));
        REQUIRE(near(gap(pixels, other).distance, gap(boxes, other).distance, 1e-7));
        REQUIRE(sample(pixels, pixel_frame(pixels)) == sample(boxes, pixel_frame(pixels)));
    });
}

TEST_CASE("the fast path for ellipses agrees with their pieces") {
    int quick_impacts = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 4 == 0);
        auto [a, b] = with_an_ellipse(maker);
        const Pair pair{Placed(a), Placed(b)};
        const Relation relation = find_witness(pair).relation;
        REQUIRE(relate(a, b) == relation);
        const Vec2 velocity = a.pose.position - b.pose.position + maker.point(8);
        if (relation != Relation::apart || velocity == Vec2{}) continue;
        const auto quick = sweep_ellipses(pair, velocity);
        if (!quick) continue;
        const std::optional<Impact> found = *quick;
        const std::optional<Impact> general = slide(pair, velocity);
        REQUIRE(found.has_value() == general.has_value());
        if (!found || !general) continue;
        ++quick_impacts;
        REQUIRE(near(found->time, general->time));
        const Thing point(Point{}, {found->point});
        const Thing there = b.moved(velocity * found->time);
        REQUIRE((gap(a, point).distance < 1e-6 && gap(there, point).distance < 1e-6));
        REQUIRE(relate(a, there.moved(found->normal * 1e-7)) == Relation::apart);
        REQUIRE(relate(a, there.moved(found->normal * -1e-7)) == Relation::overlapping);
    }
    CHECK(quick_impacts > 1000);
}

TEST_CASE("the clearance of ellipses is the gap of their pieces") {
    int apart = 0;
    int answered = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 4 == 0);
        auto [a, b] = with_an_ellipse(maker);
        // Half are as near as resting bodies.
        if (const Gap far = gap(a, b); far.distance > 0 && maker.one_in(2))
            b = b.moved((far.on_a - far.on_b) * (1 - 2e-4 / far.distance));
        const Pair pair{Placed(a), Placed(b)};
        const double general = gap(pair).distance;
        apart += general > 0 ? 1 : 0;
        const std::optional<Clearance> found = clearance_of_ellipses(pair, unbounded);
        if (!found) continue;
        ++answered;
        const Penetration of_pieces = shortest_move(found->a, found->b);
        REQUIRE((general > 0 && near(found->gap, general) && near(-of_pieces.depth, general)));
        REQUIRE(length(of_pieces.normal - found->normal) < 1e-6);
        const double rough = clearance_of_ellipses(pair, general / 2).value_or(Clearance{}).gap;
        REQUIRE((rough > general / 2 && rough < general + 1e-9));
    }
    CHECK((apart > 1500 && answered > apart * 0.99));
}
