#include "core/collision/posed_piece.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/collision/pair.hpp"
#include "geometry/samples.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

Clearly relate_by_floats(const Thing& a, const Thing& b) {
    std::array<PosedPiece, 2> posed;
    for (const Thing* thing : {&a, &b}) {
        const Aabb box = pose_piece(thing->collider.data().lanes, thing->pose, posed[thing == &a ? 0 : 1]);
        REQUIRE(merged(box, bounds(*thing)) == box);
        REQUIRE(near(box.size(), bounds(*thing).size(), 1e-3 * (1 + thing->pose.scale)));
    }
    return relate_posed(posed[0], posed[1]);
}

bool agrees(Clearly clearly, const Thing& a, const Thing& b) {
    const Relation truth = relate(Pair(Placed(a), Placed(b)));
    return clearly == Clearly::unsure || truth == (clearly == Clearly::apart ? Relation::apart : Relation::overlapping);
}

}  // namespace

TEST_CASE("posed pieces: what is clear is true, at any size and place, and most is clear") {
    constexpr int count = 3000;
    int clear = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 4 == 0);
        std::array things{Thing{maker.piece(), maker.pose()}, Thing{maker.piece(), maker.pose()}};
        const double zoom = std::array{1.0, 1.0, 0x1p-10, 0x1p12, 1.0}[seed % 5];
        for (Thing& thing : things) {
            thing.pose.position = thing.pose.position * zoom + Vec2{seed % 7 == 0 ? 1e8 : 0, 0};
            thing.pose.scale *= zoom;
        }
        const auto& [a, b] = things;
        const Clearly clearly = relate_by_floats(a, b);
        REQUIRE(agrees(clearly, a, b));
        clear += clearly == Clearly::unsure ? 0 : 1;
        const std::optional<Penetration> way_out = penetration(Pair(Placed(a), Placed(b)));
        if (!way_out) continue;
        for (const double hair : {-1e-4, -1e-6, 0.0, 1e-6, 1e-4}) {
            const Thing close = b.moved(way_out->normal * (way_out->depth + hair * zoom));
            REQUIRE(agrees(relate_by_floats(a, close), a, close));
        }
    }
    CHECK(clear > count * 3 / 4);
}

TEST_CASE("a body without a posed form is never clear") {
    CHECK(relate_posed({}, posed_disc({}, 5)) == Clearly::unsure);
    CHECK(relate_posed(posed_disc({100, 0}, 5), {}) == Clearly::unsure);
}
