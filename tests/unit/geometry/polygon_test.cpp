#include <catch2/catch_test_macros.hpp>

#include "core/geometry/hull.hpp"
#include "core/math/exact.hpp"
#include "geometry/samples.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

std::string refusal(Shape shape) {
    const Result<Collider> made = make_collider(std::move(shape));
    return made ? "" : made.error().message;
}

bool encloses(const Ring& ring, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        if ((from.y > point.y) != (to.y > point.y)) inside ^= (orientation(from, to, point) > 0) == (to.y > from.y);
    }
    return inside;
}

}  // namespace

TEST_CASE("convex pieces tile a polygon") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 2 == 0);
        const Polygon polygon = maker.polygon(16);
        const std::size_t most = 3 + seed % 6;
        const std::vector<Ring> pieces = convex_pieces(polygon, most);
        REQUIRE(std::all_of(pieces.begin(), pieces.end(), [&](const Ring& piece) {
            return piece.size() <= most && convex_hull(piece).size() == piece.size() && signed_area(piece) > 0;
        }));
        for (int i = 0; i < 10; ++i) {
            const Vec2 point{maker.random.between(-5, 5), maker.random.between(-5, 5)};
            const auto holds = [&](const Ring& ring) { return encloses(ring, point); };
            const bool inside =
                holds(polygon.points) && std::none_of(polygon.holes.begin(), polygon.holes.end(), holds);
            REQUIRE(std::count_if(pieces.begin(), pieces.end(), holds) == (inside ? 1 : 0));
        }
    }
}

TEST_CASE("a polygon that crosses itself is refused with the two edges named") {
    const Polygon bow{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}};
    CHECK(refusal(bow).find("edge 0 (points 0 to 1) meets edge 2 (points 2 to 3)") != std::string::npos);
    const Ring square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    CHECK(refusal(Polygon{square, {{{5, 5}, {6, 5}, {6, 6}}}}).find("inside") != std::string::npos);
    CHECK(refusal(Polygon{square, {{{3, 1}, {6, 1}, {3, 2}}}}).find("of hole 0") != std::string::npos);
    CHECK(refusal(Polygon{{{0, 0}, {1, 1}, {2, 2}}}).find("no area") != std::string::npos);
    CHECK(refusal(Polygon{}).find("no area") != std::string::npos);
}

TEST_CASE("a hole that shares an edge is refused in those words") {
    const Ring square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
    CHECK(refusal(Polygon{square, {{{1, 0}, {2, 0}, {2, 1}, {1, 1}}}}).starts_with("a hole shares an edge: edge 0"));
    CHECK(refusal(Polygon{square, {{{1, 1}, {2, 1}, {2, 2}}, {{2, 1}, {3, 1}, {2, 2}}}}).starts_with("a hole shares"));
}

TEST_CASE("repeated and collinear vertices, and a hole that touches the outline, are fine") {
    CHECK(refusal(Polygon{{{0, 0}, {0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}}}).empty());
    CHECK(refusal(Polygon{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}, {{{2, 0}, {3, 2}, {1, 2}}}}).empty());
}

TEST_CASE("shapes without meaning are refused by the name of the field") {
    CHECK(refusal(Circle{0}).starts_with("radius"));
    CHECK(refusal(Box{1, std::nan("")}).starts_with("height"));
    CHECK(refusal(Box{-1, 0}).starts_with("width"));
    CHECK(refusal(Segment{{}, {1e300, 0}}).starts_with("coordinates"));
    CHECK(refusal(Bezier{{{}, {}}}).starts_with("a bezier needs"));
    CHECK(refusal(Compound{{{Point{}}, {Ellipse{-1, 1}}}}).starts_with("parts[1]: rx"));
}
