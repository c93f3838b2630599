#include "core/collision/raster.hpp"
#include "core/level/defects.hpp"
#include "core/level/union.hpp"
#include "core/level/weld.hpp"
#include "geometry/samples.hpp"
#include "io/scene/link.hpp"
#include "level/levels.hpp"

using namespace hitlab;

namespace {

/// With tiles that reach past their cells, and a line.
Tiles random_tiles(samples::Maker& maker) {
    const Vec2 cell{1.0 * maker.random.whole(2, 4), 1.0 * maker.random.whole(2, 4)};
    TileGrid grid{cell,
                  {-2, -1, maker.random.whole(1, 5), maker.random.whole(1, 4)},
                  {},
                  {{}, plain_tile('/', cell), {{maker.polygon(6).points}}}};
    if (maker.one_in(3)) grid.kinds.push_back({{{{0, 0}, cell}}});
    for (int i = 0; i < grid.range.count(); ++i)
        grid.cells.push_back(maker.random.whole(i == 0 ? 1 : 0, static_cast<int>(grid.kinds.size())));
    return tiles_of(std::move(grid));
}

double area_of(const std::vector<Polygon>& polygons) {
    double area = 0;
    for (const Polygon& polygon : polygons) {
        area += signed_area(polygon.points);
        for (const Ring& hole : polygon.holes) area += signed_area(hole);
    }
    return area;
}

std::vector<std::string> defects_in(const Scene& scene, const Yardstick& yardstick = {}) {
    std::vector<std::string> titles;
    for (const Defect& defect : find_defects(*merge_ground(ground_of(scene)), yardstick))
        titles.push_back(title_of(defect));
    return titles;
}

Scene with_solids(const std::string& solids) {
    return levels::parsed(
        R"({"bodies": [{"shape": {"type": "tiles", "rows": ["#a#"], "tiles": [{"sign": "a", "solids": )" + solids +
        "}]}}]}");
}

}  // namespace

TEST_CASE("a grid answers as the compound of its tiles does") {
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        samples::Maker maker(seed, seed % 2 == 0);
        const Tiles tiles = random_tiles(maker);
        const samples::Thing grid(tiles, maker.pose());
        const samples::Thing parts(Compound(tiles), grid.pose);
        const samples::Thing other(maker.shape(), maker.pose(9));
        CHECK(relate(grid, other) == relate(parts, other));
        CHECK(samples::near(gap(grid, other).distance, gap(parts, other).distance, 1e-6));
        CHECK(samples::near(bounds(grid).min, bounds(parts).min));
        CHECK(samples::near(bounds(grid).max, bounds(parts).max));
        CHECK(common_pixels(grid, other) == common_pixels(parts, other));
        const Motion motion{maker.point(20)};
        CHECK(samples::near(sweep(grid, {}, other, motion).value_or(Impact{2}).time,
                            sweep(parts, {}, other, motion).value_or(Impact{2}).time, 1e-6));
    }
}

TEST_CASE("a grid is the same after a file or a link, and a small level's link is short") {
    for (int seed = 0; seed < 50; ++seed) {
        samples::Maker maker(seed, false);
        const Scene scene{.bodies = {{random_tiles(maker)}}};
        Warnings warnings;
        CHECK(levels::parsed(write_scene(scene)) == scene);
        CHECK(*read_link(write_link(scene), warnings) == scene);
    }
    TileGrid grid;
    const Tile block = plain_tile('#', grid.cell);
    for (int i = 0; i < 30; ++i)
        grid = painted(grid, {53.0 * i, 37.0 * (i % 13)}, {53.0 * i + 90, 37.0 * (i % 13)}, &block);
    CHECK(grid.range.count() > 2500);
    CHECK(write_link({.bodies = {{tiles_of(grid)}}}).size() < 500);
}

TEST_CASE("painting grows a grid any way, and erasing does not") {
    const Tile block = plain_tile('#', {16, 16});
    TileGrid grid = painted({}, {-20, 5}, {20, 5}, &block);
    CHECK(grid.range == CellRange{-2, 0, 4, 1});
    grid = painted(painted(grid, {1, -1}, {1, -1}, &block), {-5, 5}, {-5, 90}, nullptr);
    CHECK(grid.range == CellRange{-2, -1, 4, 2});
    CHECK(grid.cells == std::vector<std::uint16_t>{0, 0, 1, 0, 1, 0, 1, 1});
}

TEST_CASE("a union holds just the points that some ring does, and its polygons are sound") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        samples::Maker maker(seed, seed % 2 == 0);
        Compound apart;
        std::vector<Ring> rings;
        for (int i = maker.random.whole(1, 12); i > 0; --i) {
            const Vec2 shift = maker.point(6);
            Ring ring =
                maker.one_in(2) ? ring_around({{}, {maker.number(1, 5), maker.number(1, 5)}}) : maker.polygon(6).points;
            for (Vec2& point : ring) point += shift;
            if (signed_area(ring) < 0) std::ranges::reverse(ring);
            apart.parts.push_back({Polygon{rings.emplace_back(ring)}});
        }
        const Result<std::vector<Polygon>> polygons = union_of(rings);
        REQUIRE(polygons);
        Compound merged;
        for (const Polygon& polygon : *polygons) {
            CHECK(signed_area(polygon.points) > 0);
            if (!check_polygon(polygon)) merged.parts.push_back({polygon});
        }
        REQUIRE(merged.parts.size() == polygons->size());
        const samples::Thing before(apart);
        const samples::Thing after(merged);
        for (int i = 0; i < 60; ++i) {
            const samples::Thing point(Point{}, {{maker.random.between(-10, 10), maker.random.between(-10, 10)}});
            CHECK(samples::near(gap(before, point).distance, gap(after, point).distance, 1e-3));
        }
    }
}

TEST_CASE("tiles merge into outlines with a vertex at each corner only") {
    const Terrain ring = *merge_ground(ground_of({.bodies = {levels::tiles({"./#\\.#", "/#.#\\.", "#####."})}}));
    REQUIRE(ring.solid.size() == 2);
    CHECK(ring.solid[0].points == Ring{{0, 32}, {32, 0}, {48, 0}, {80, 32}, {80, 48}, {0, 48}});
    CHECK(ring.solid[0].holes == std::vector<Ring>{{{32, 16}, {32, 32}, {48, 32}, {48, 16}}});
    CHECK(area_of(ring.solid) == 11 * 256);
    CHECK(merge_ground(ground_of({.bodies = {levels::tiles({"#.", ".#"})}}))->solid.size() == 2);
}

TEST_CASE("a level's defects are found, and welding closes lips and gaps") {
    using Titles = std::vector<std::string>;
    CHECK(defects_in({.bodies = {levels::tiles({"#...../#", "#.##./##", "########"})}}).empty());
    Scene lip = with_solids("[[[0, 0.5], [16, 0.5], [16, 16], [0, 16]]]");
    Scene gap = with_solids("[[[0, 0], [15.75, 0], [15.75, 16], [0, 16]]]");
    CHECK(defects_in(lip) == Titles{"Lip of 0.5 px", "Lip of 0.5 px"});
    CHECK(defects_in(lip, {.tolerance = 0.4}).empty());
    CHECK(defects_in(gap) == Titles{"Gap of 0.25 px"});
    for (Scene* scene : {&lip, &gap}) {
        weld_ground(*scene, 1);
        CHECK(defects_in(*scene).empty());
        CHECK(merge_ground(ground_of(*scene))->solid == std::vector<Polygon>{{ring_around({{}, {48, 16}})}});
    }
    CHECK(defects_in(with_solids("[[[0, 0], [16, 0], [16, 0.5], [0, 0.5]]]")) == Titles{"Sliver of 0.5 px"});

    const Scene shaft{.bodies = {levels::tiles({"##.##", "##.##", "##.##"})}};
    CHECK(defects_in(shaft, {.hero = {16, 30}}).empty());
    CHECK(defects_in(shaft, {.hero = {17, 30}}) == Titles{"Narrow passage of 16 px"});
    CHECK(defects_in(shaft, {.speed = {22, 0}}).empty());
    CHECK(defects_in(shaft, {.speed = {23, 0}}) == Titles{"Thin wall of 32 px", "Thin wall of 32 px"});
}

TEST_CASE("a wall is called thin from just the speed at which push gets through it") {
    for (const double speed : {13.9, 14.1}) {
        Scene scene{.bodies = {levels::hero({10, 30}, {.speed = speed, .gravity = 0, .resolver = levels::push}),
                               {Box{16, 200}, {{24, 30}}}}};
        Simulation run = levels::started(scene);
        levels::play(run, 1, levels::right);
        CHECK((levels::feet_of(run).x > 24) == (speed > 14));
        CHECK(defects_in(scene, yardstick_for(scene)).size() == (speed > 14 ? 1 : 0));
    }
}
