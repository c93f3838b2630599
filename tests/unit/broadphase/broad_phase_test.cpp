#include "hitlab/broad_phase.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <functional>
#include <string>

#include "core/broadphase/built_in.hpp"
#include "core/broadphase/packed_tree.hpp"
#include "core/broadphase/radix_sort.hpp"
#include "core/math/random.hpp"

using namespace hitlab;

namespace {

constexpr std::array all_kinds{BroadPhaseKind::automatic, BroadPhaseKind::brute, BroadPhaseKind::grid,
                               BroadPhaseKind::sweep, BroadPhaseKind::tree};

Aabb scattered(Random& random, double side, Vec2 size) {
    const double x = random.between(-side / 2, side / 2);
    const double y = random.between(-side / 2, side / 2);
    return {{x, y}, Vec2{x, y} + size};
}

Aabb square(Random& random, double side, double size) { return scattered(random, side, {size, size}); }

struct Layout {
    std::string name;
    std::function<Aabb(Random&, int)> box;
};

/// Each keeps its density when `side` grows with the root of the count.
std::vector<Layout> layouts(double side) {
    return {
        {"even", [=](Random& r, int) { return square(r, side, r.between(4, 12)); }},
        {"a few large", [=](Random& r, int i) { return square(r, side, i % 100 == 0 ? r.between(20, 400) : 4); }},
        {"one huge", [=](Random& r, int i) { return square(r, side, i == 7 ? 1e9 : 8); }},
        {"two clusters",
         [=](Random& r, int i) {
             return shifted(square(r, side, 8), Vec2{1e8, 1e8} * (i % 2));
         }},
        {"many clusters",
         [=](Random& r, int i) {
             return shifted(square(r, 100, 8), {1e6 * (i >> 5), 0});
         }},
        {"two sizes", [=](Random& r, int i) { return i % 3 == 0 ? square(r, side * 1e3, 8e3) : square(r, side, 8); }},
        {"flat",
         [=](Random& r, int) {
             return scattered(r, side, {300, 0});
         }},
        {"upright",
         [=](Random& r, int) {
             return scattered(r, side, {0, 300});
         }},
        {"points", [=](Random& r, int) { return square(r, side, 0); }},
        {"tiny", [=](Random& r, int) { return square(r, side * 1e-6, 8e-6); }},
        {"mostly empty", [=](Random& r, int i) { return i % 50 == 3 ? square(r, side / 7, 8) : Aabb{}; }},
    };
}

std::vector<Aabb> boxes_of(const Layout& layout, int count) {
    Random random{static_cast<std::uint64_t>(count)};
    std::vector<Aabb> boxes;
    boxes.reserve(count);
    for (int i = 0; i < count; ++i) boxes.push_back(layout.box(random, i));
    return boxes;
}

std::vector<BoxPair> by_definition(const std::vector<Aabb>& boxes) {
    std::vector<BoxPair> pairs;
    const Aabb* box = boxes.data();
    const auto count = static_cast<std::uint32_t>(boxes.size());
    for (std::uint32_t a = 0; a < count; ++a) {
        for (std::uint32_t b = a + 1; b < count; ++b) {
            if (meet(box[a], box[b])) pairs.push_back({a, b});
        }
    }
    return pairs;
}

struct Tally final : PairSink {
    bool take(std::span<const BoxPair> pairs) override {
        count += pairs.size();
        return count < limit;
    }
    std::size_t count = 0;
    std::size_t limit = ~std::size_t{0};
};

}  // namespace

TEST_CASE("every broad phase finds each meeting pair once, as the boxes move and change in number") {
    std::vector<Layout> cases = layouts(400);
    cases.push_back({"all sizes", [](Random& r, int) { return square(r, 1e4, std::exp(r.between(-8, 16))); }});
    cases.push_back({"crossed", [](Random& r, int i) {
                         return scattered(r, 3e3, i % 2 ? Vec2{2e3, 1} : Vec2{1, 2e3});
                     }});
    cases.push_back({"one spot", [](Random&, int i) { return i < 150 ? Aabb{{5, 5}, {5, 5}} : Aabb{}; }});
    cases.push_back(
        {"flown off", [](Random& r, int i) { return square(r, i % 4 == 0 ? 1e300 : 400, i % 40 == 1 ? 1e200 : 9); }});
    cases.push_back({"shared edges", [](Random&, int i) {
                         const std::div_t place = std::div(i, 25);
                         return shifted({{0, 0}, {16, 16}}, {1e9 + 16 * place.rem, 16.0 * place.quot});
                     }});
    std::vector<std::unique_ptr<BroadPhase>> phases;
    phases.reserve(all_kinds.size());
    for (const BroadPhaseKind kind : all_kinds) phases.push_back(make_broad_phase(kind));

    for (const Layout& layout : cases) {
        for (const int count : {0, 1, 2, 9, 70, 700}) {
            std::vector<Aabb> boxes = boxes_of(layout, count);
            Random random{5};
            for (int round = 0; round < 3; ++round) {
                const std::vector<BoxPair> expected = by_definition(boxes);
                for (std::size_t kind = 0; kind < phases.size(); ++kind) {
                    INFO(layout.name << ", " << count << " boxes, round " << round << ", " << broad_phase_names[kind]);
                    CHECK((meeting_pairs(*phases[kind], boxes) == expected));
                }
                for (Aabb& box : boxes) box = shifted(box, square(random, 30, 0).min);
            }
        }
    }
}

TEST_CASE("the grid's work follows the number of boxes and pairs, whatever the layout") {
    constexpr int count = 30000;
    for (const Layout& layout : layouts(2900)) {
        INFO(layout.name);
        const std::vector<Aabb> boxes = boxes_of(layout, count);
        const auto grid = make_broad_phase(BroadPhaseKind::grid);
        const std::size_t pairs = count_meeting_pairs(*make_broad_phase(BroadPhaseKind::tree), boxes).value_or(0);
        CHECK(count_meeting_pairs(*grid, boxes) == pairs);
        Tally candidates;
        REQUIRE(grid->find_pairs(BoxList{boxes}, candidates));
        CHECK(candidates.count <= 2 * pairs + count / 4);
        CHECK(grid->box_tests() <= 40 * (count + pairs));
        CHECK(grid->memory_bytes() <= std::size_t{150} * count);
    }
}

TEST_CASE("a sink can stop a flood of pairs") {
    const std::vector<Aabb> boxes(20000, Aabb{{0, 0}, {1, 1}});
    for (const BroadPhaseKind kind : all_kinds) {
        Tally tally;
        tally.limit = 10000;
        const auto phase = make_broad_phase(kind);
        CHECK_FALSE(phase->find_pairs(BoxList{boxes}, tally));
        CHECK(tally.count < 15000);
        CHECK(phase->box_tests() < 1000000);
    }
}

TEST_CASE("brute force tries every pair, and refuses more than it can") {
    const auto brute = make_broad_phase(BroadPhaseKind::brute);
    CHECK(count_meeting_pairs(*brute, boxes_of(layouts(400)[0], 100)));
    CHECK(brute->box_tests() == 4950);
    CHECK_FALSE(count_meeting_pairs(*brute, boxes_of(layouts(4000)[0], 50000)));
}

TEST_CASE("structures are described within an area and a limit") {
    const std::vector<Aabb> boxes = boxes_of(layouts(400)[0], 300);
    const Aabb everywhere{{-1e6, -1e6}, {1e6, 1e6}};
    const Aabb corner{{0, 0}, {50, 50}};
    for (const BroadPhaseKind kind : {BroadPhaseKind::grid, BroadPhaseKind::sweep, BroadPhaseKind::tree}) {
        const auto phase = make_broad_phase(kind);
        CHECK(phase->regions(everywhere, 10).empty());
        REQUIRE(count_meeting_pairs(*phase, boxes));
        CHECK(phase->box_tests() < 300 * 299 / 2 / 5);
        CHECK(phase->regions(everywhere, 10).size() == 10);
        const std::vector<Region> all = phase->regions(everywhere, 100000);
        const std::vector<Region> near = phase->regions(corner, 100000);
        CHECK((!near.empty() && near.size() < all.size()));
        CHECK(std::all_of(near.begin(), near.end(), [&](const Region& region) { return meet(region.box, corner); }));
        CHECK(std::all_of(boxes.begin(), boxes.end(), [&](const Aabb& box) {
            return std::any_of(all.begin(), all.end(), [&](const Region& region) {
                return region.count + (kind == BroadPhaseKind::sweep ? 1 : 0) > 0 &&
                       contains(grown(region.box, 0.1), box.min);
            });
        }));
        if (kind == BroadPhaseKind::tree) CHECK((all.size() == 599 && all[0].count == 300 && all[0].level == 0));
    }
}

TEST_CASE("a packed tree finds each box that meets another once, and few more") {
    for (const int count : {0, 1, 8, 9, 64, 65, 700}) {
        for (const Layout& layout : layouts(300)) {
            CAPTURE(count, layout.name);
            Random random{2};
            std::vector<Aabb> boxes(count);
            for (int i = 0; i < count; ++i) boxes[i] = i % 50 == 3 ? Aabb{} : layout.box(random, i);
            const PackedTree tree{boxes};
            for (int i = 0; i < 20; ++i) {
                const Aabb sought = i == 0 ? Aabb{{-1e300, -1e300}, {1e300, 1e300}} : layout.box(random, i);
                std::vector<std::uint32_t> found;
                tree.find(sought, found);
                if (layout.name == "even")
                    REQUIRE(std::ranges::all_of(found, [&](auto k) { return meet(grown(boxes[k], 1e-3), sought); }));
                std::erase_if(found, [&](std::uint32_t k) { return !meet(boxes[k], sought); });
                std::ranges::sort(found);
                std::vector<std::uint32_t> expected;
                for (std::uint32_t k = 0; k < boxes.size(); ++k) {
                    if (!boxes[k].empty() && !sought.empty() && meet(boxes[k], sought)) expected.push_back(k);
                }
                REQUIRE((found == expected));
            }
        }
    }
}

TEST_CASE("the radix sort agrees with std::sort") {
    Random random{1};
    for (const int bits : {3, 11, 17, 20, 32}) {
        std::vector<std::uint64_t> keys(1000);
        const std::uint64_t half = (std::uint64_t{1} << bits) - 1;
        for (std::uint64_t& key : keys) key = random.next() & (half << 32 | half);
        std::vector<std::uint64_t> expected = keys;
        std::sort(expected.begin(), expected.end());
        std::vector<std::uint64_t> spare(keys.size());
        radix_sort(keys, spare.data(), bits, bits);
        CHECK((keys == expected));
    }
}
