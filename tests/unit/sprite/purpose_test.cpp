#include "core/fitting/purpose.hpp"

#include "core/geometry/polygon.hpp"
#include "io/project/plan.hpp"
#include "io/scene/source.hpp"
#include "sprite/masks.hpp"

namespace hitlab {
namespace {

Part tile_of(const Mask& mask, FitKind kind = FitKind::polygon) {
    Fitter fitter(mask, {});
    return fit_for(Purpose::tile, fitter, kind, 0).part;
}

/// Where a tile's surface meets one side of its cell.
double height_at(const Part& tile, double x, double side) {
    for (const Vec2 point : corners_of(tile).points) side = point.x == x ? std::min(side, point.y) : side;
    return side;
}

TEST_CASE("the tiles of a ramp meet with no lip, however their stairs were drawn") {
    for (const int side : {8, 16, 32, 64}) {
        for (const int run : {1, 2, 4}) {
            for (const double offset : {-0.4, 0.01, 0.4}) {
                for (int i = 0; i < run && side / run >= 4; ++i) {
                    CAPTURE(side, run, offset, i);
                    const Part tile = tile_of(mask_where(
                        side, side, [&](Vec2 at) { return at.y > side - (at.x + i * side) / run + offset; }));
                    // Stairs that are drawn high reach the top before the corner.
                    CHECK(corners_of(tile).points.size() <= (i == 0 ? 3 : offset < 0 ? 5 : 4));
                    CHECK(height_at(tile, 0, side) == side - 1.0 * i * side / run);
                    CHECK(height_at(tile, side, side) == side - (i + 1.0) * side / run);
                }
            }
        }
    }
}

TEST_CASE("a 45° tile is a triangle from corner to corner, also with an outline that stands proud") {
    for (const int side : {16, 18, 32, 70}) {
        for (const double proud : {-1.0, 0.0, 1.0, 2.0}) {
            CAPTURE(side, proud);
            const Ring ring = corners_of(tile_of(mask_where(side, side, [&](Vec2 at) {
                                  return at.x + at.y > side - proud + 0.5;
                              }))).points;
            CHECK(ring.size() == 3);
            CHECK(2 * signed_area(ring) == side * side);
        }
    }
}

TEST_CASE("a rough or rounded tile is a plain block, and a step stays a step") {
    const Mask grass = mask_where(16, 16, [](Vec2 at) { return at.y > 4 + static_cast<int>(at.x) * 7 % 3 - 1; });
    CHECK(extent(tile_of(grass)) == Aabb{{0, 4}, {16, 16}});
    CHECK(corners_of(tile_of(grass)).points.size() == 4);
    const Mask brick = mask_where(16, 16, [](Vec2 at) { return length(at - Vec2{8, 8}) < 10; });
    CHECK(signed_area(corners_of(tile_of(brick)).points) == 256);
    CHECK(tile_of(brick, FitKind::box) == Part{Box{16, 16}, {{8, 8}}});
    const Mask step = mask_where(16, 16, [](Vec2 at) { return at.x > 8 || at.y > 8; });
    CHECK(measure(tile_of(step), step).wrong() == 0);
}

TEST_CASE("any tile is a sound shape in its cell, and any body stands on its ground") {
    for (int seed = 0; seed < 5; ++seed) {
        const Mask mask = creature(seed, 24);
        for (const Part& leaf : leaves(tile_of(mask))) {
            CHECK_FALSE(check_polygon(corners_of(leaf)));
            CHECK(merged(extent(leaf), Aabb{{}, {24, 24}}) == Aabb{{}, {24, 24}});
        }
        Fitter fitter(mask, {});
        for (std::size_t kind = 0; kind < fit_names.size(); ++kind)
            CHECK(std::abs(extent(fit_for(Purpose::body, fitter, static_cast<FitKind>(kind), 23).part).max.y - 23) <
                  1e-9);
    }
}

TEST_CASE("pixels that meet at their corners get their exact outline") {
    const Mask diagonal = mask_where(4, 4, [](Vec2 at) { return at.x == at.y; });
    CHECK(Fitter(diagonal, {Bias::balanced, 16}).fit(FitKind::polygon).error.wrong() == 0);
}

TEST_CASE("a body stays at the origin through frames of other sizes, whatever an arm or a jump does") {
    const auto sheet = std::make_shared<Sheet>();
    for (const int width : {16, 32, 16, 24}) {
        const double lift = width == 24 ? 4 : 0;
        const Mask mask = mask_where(width, 20, [&](Vec2 at) {
            const bool arm = width == 32 && at.x > 16 && at.y > 8 && at.y < 11;
            return arm || (std::abs(at.x - width / 2.0) < 3 && at.y > 6 - lift && at.y < 18 - lift);
        });
        sheet->frames.push_back(plain_sheet("a.png", image_of(mask)).frames.front());
    }
    Warnings warnings;
    const auto plans = plans_of({.hitboxes = {rule_for(Purpose::body)}}, *sheet, FrameFinder(*sheet), warnings);
    FitCache cache(sheet, {});
    for (const int frame : all_frames(*sheet)) {
        const Part body = cache.fit_frame(plans, frame).hitboxes.at(0).fit.part;
        CHECK(body == Part{Capsule{{0, -3}, {0, 3}, 3}, {{sheet->frames[frame].width / 2.0, 12}}});
    }
}

TEST_CASE("a project of version 1 is read whole, and written as it was") {
    for (const char* name : {"hero", "tiles"}) {
        const Result<std::string> file = read_file(std::string("tests/fixtures/project-v1/") + name + ".hitlab.json");
        REQUIRE(file);
        ArtFiles packed;
        Warnings warnings;
        const Result<Project> project = read_project(*file, packed, warnings);
        REQUIRE(project);
        CHECK(warnings.empty());
        const auto bare = [](std::string text) {
            std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
            return text;
        };
        CHECK(bare(write_project(*project, packed)) == bare(*file));
    }
}

}  // namespace
}  // namespace hitlab
