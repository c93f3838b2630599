#include "core/collision/patches.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/geometry/tiles.hpp"
#include "geometry/samples.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

/// With blocks, slopes, and a tile of two solids that reach past its cell.
Tiles some_tiles(Maker& maker, int columns) {
    TileGrid grid{.cell = {2, 3}, .range = {-columns / 2, -3, columns, 6}};
    grid.kinds = {{}, {{{{0, 3}, {2, 0}, {2, 3}}}}, {{{{0, 2}, {3, 2}, {3, 3}, {0, 3}}, {{0, 0}, {1, -1}}}}};
    for (int i = 0; i < columns * 6; ++i)
        grid.cells.push_back(i == 0 || maker.one_in(3) ? maker.random.whole(1, 3) : 0);
    return {std::make_shared<const TileGrid>(grid)};
}

/// A sprite or a grid, some wider than a word, and any shape near it, in either order.
template <class Property>
void for_patch_pairs(int count, const Property& property) {
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 2 == 0);
        const auto patched = [&]() -> Shape {
            const int size = maker.one_in(8) ? 140 : 9;
            if (maker.one_in(3)) return some_tiles(maker, size);
            return maker.sprite(size, size > 9 ? 0.02 : maker.random.between(0.2, 1));
        };
        const Thing one{patched(), maker.pose()};
        const Thing other{maker.one_in(3) ? patched() : maker.shape(), maker.pose(9)};
        const Vec2 far{seed % 5 == 0 ? 1e7 : 0, 0};
        const bool swapped = maker.one_in(2);
        property((swapped ? other : one).moved(far), (swapped ? one : other).moved(far), maker);
    }
}

double by_gap(const PieceGroup& a, const PieceGroup& b, double limit) {
    return meet(grown(a.box(), limit), b.box()) ? -shortest_move(a.piece(), b.piece()).depth - 1e3 : unbounded;
}

}  // namespace

TEST_CASE("patches: the relation is that of the general path, also a hair from touching") {
    std::array<int, 3> answered{};
    for_patch_pairs(1500, [&](const Thing& a, const Thing& b, Maker& /*maker*/) {
        const Gap between = gap(a, b);
        for (const double share : {0.0, 1 - 1e-7, 1.0, 1 + 1e-7}) {
            const Thing moved = b.moved((between.on_a - between.on_b) * share);
            const Pair pair(a, moved);
            REQUIRE(has_patches(pair));
            const std::optional<Relation> quick = relate_patches(pair);
            if (!quick) continue;
            REQUIRE(*quick == find_witness(pair).relation);
            ++answered[static_cast<std::size_t>(*quick)];
        }
    });
    CHECK(std::min(answered.front(), answered.back()) > 1000);
}

TEST_CASE("patches: shapes that are said to stay apart do") {
    int apart = 0;
    for_patch_pairs(1000, [&](const Thing& a, const Thing& b, Maker& maker) {
        const Vec2 move = maker.point(3);
        const double distance = maker.one_in(2) ? 0 : 0.5;
        if (!patches_stay_apart(Pair(a, b), move, distance)) return;
        ++apart;
        REQUIRE_FALSE(sweep(a, {}, b, {move}, Touching::hit));
        for (const double time : {0.0, 0.4, 1.0}) REQUIRE(gap(a, b.moved(move * time)).distance > distance);
    });
    CHECK(apart > 150);
}

TEST_CASE("patches: near pieces come in the order of the general search") {
    constexpr double limit = 0.7;
    int several = 0;
    for_patch_pairs(1000, [&](const Thing& a, const Thing& b, Maker& /*maker*/) {
        const Gap between = gap(a, b);
        const Thing close = b.moved((between.on_a - between.on_b) * 0.99);
        const Pair pair(a, close);
        NearPatches near;
        if (pair.a->curved || pair.b->curved || !find_near_patches(pair, limit, by_gap, near)) return;
        std::vector<Aabb> visited;
        const auto rank = [&](const PieceGroup& p, const PieceGroup& q, double) { return by_gap(p, q, limit); };
        const auto visit = [&](const ConvexPiece& p, const ConvexPiece& q, double) {
            if (gap(p, q).distance < limit) visited.insert(visited.end(), {core_bounds(p), core_bounds(q)});
        };
        search(pair, limit, rank, visit);
        const std::vector<Aabb> general = std::exchange(visited, {});
        for (std::size_t i = 0; i < near.count; ++i) {
            const auto [p, q] = groups_at(pair, near.places[i]);
            search(pair, p, q, limit, rank, visit);
        }
        REQUIRE((visited == general));
        several += general.size() > 2 ? 1 : 0;
    });
    CHECK(several > 300);
}
