#include "desk/bench.hpp"
#include "io/scene/source.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/hero_commands.hpp"
#include "playground/model/sharing.hpp"
#include "playground/model/stage_editor.hpp"

using namespace hitlab;

namespace {

OpenedFile level_file(const std::string& name, const std::string& folder = "") {
    return {folder + name, *read_file("tests/fixtures/levels/" + name)};
}

std::size_t sheets_in(const Scene& scene) { return std::get<Tiles>(scene.bodies.at(0).shape).grid->sheets.size(); }

void hold_keys(App& app, int x, int ticks) {
    app.steer(x, 0);
    app.step(ticks);
    app.steer(0, 0);
    while (app.update(0), !app.replay().place(0, app.simulation().tick())) continue;
}

}  // namespace

TEST_CASE("a level opens with its files in their folders or loose, and without its art") {
    Bench bench;
    REQUIRE_FALSE(bench.desk.open_files({level_file("hill.tmx", "game/"),
                                         level_file("tiles/ground.tsx", "game/"),
                                         level_file("tiles/ground.png", "game/"),
                                         {"game/old/ground.png", "not this one"}}));
    CHECK(bench.app.scene().title == "hill");
    CHECK(sheets_in(bench.app.scene()) == 1);
    CHECK(bench.message().empty());

    REQUIRE_FALSE(
        bench.desk.open_files({{"GROUND.tsx", level_file("tiles/ground.tsx").bytes}, level_file("hill.tmx")}));
    CHECK(sheets_in(bench.app.scene()) == 0);
    CHECK(bench.said("ground.png is missing"));
    bench.app.step(60);
    CHECK(bench.app.simulation().stride()->has_met(Facing::floor));

    const Scene open = bench.app.scene();
    CHECK(bench.desk.open_files({level_file("hill.tmx")}));
    CHECK(bench.said("hill.tmx: line 3: ground.tsx is missing"));
    CHECK(bench.app.scene() == open);
}

TEST_CASE("the levels of a project are offered while one of them is open") {
    Bench bench;
    LevelWork& work = bench.desk.level;
    REQUIRE_FALSE(bench.desk.open_files({level_file("world.ldtk"), level_file("world/Cellar.ldtkl")}));
    CHECK(work.choices() == std::vector<std::string_view>{"Yard", "Cellar"});
    REQUIRE_FALSE(work.choose(1));
    CHECK(bench.app.scene().title == "Cellar");
    bench.app.load("welcome");
    CHECK(work.choices().empty());
}

TEST_CASE("defects follow the level through a weld and its undo, and an export is of the level as it is") {
    Bench bench;
    LevelWork& work = bench.desk.level;
    REQUIRE_FALSE(bench.desk.open_files({level_file("hill.tmx"), level_file("tiles/ground.tsx")}));
    const auto defects = [&] {
        work.update();
        return work.inspection().value().defects.size();
    };
    CHECK(defects() == 2);
    work.weld();
    CHECK(defects() == 0);
    work.export_as(0, {});
    work.update();
    CHECK(bench.host.saved.name == "hill-solids.tscn");
    CHECK(bench.host.saved.bytes.find(".5") == std::string::npos);
    bench.app.undo();
    CHECK(defects() == 2);
}

TEST_CASE("keys that were played go into a shared moment, and are played again by another resolver") {
    Bench bench("slopes");
    App& app = bench.app;
    hold_keys(app, -1, 5);
    hold_keys(app, 1, 60);
    hold_keys(app, 0, 20);
    const std::vector<ResolverMark> missteps = missteps_of(app);
    REQUIRE_FALSE(missteps.empty());

    Bench other(share_moment(app).link);
    other.app.step(0);
    hold_keys(other.app, 0, 0);
    CHECK(other.app.simulation().hash() == app.simulation().hash());
    CHECK(missteps_of(other.app).size() == missteps.size());

    const std::optional<Vec2> ghost = app.replay().place(0, 85);
    choose_resolver(app, 0);
    app.step(85);
    CHECK(bench.pose(*app.hero()).position == ghost);
    app.undo();
    CHECK(app.simulation().tick() == 85);
}

TEST_CASE("tiles are painted on the stage, and a hero is added on them and takes a hitbox") {
    Bench bench(R"({"bodies": [{"shape": {"type": "tiles", "rows": ["#"]}, "position": [0, 400]}]})");
    App& app = bench.app;
    StageEditor editor(app);
    app.select({0});
    editor.use(Tool::brush);
    editor.press({8, 408}, 4);
    editor.drag({200, 408});
    editor.release();
    CHECK(bounds(app.simulation().body(0).subject.body) == Aabb{{0, 400}, {208, 416}});
    add_hero(app);
    play_as(app, {.shape = Circle{50}, .hitboxes = {{"body", {Box{20, 28}}}}});
    REQUIRE(app.hero() == 1);
    CHECK(bench.pose(1).scale == 0.5);
    app.step(30);
    CHECK(std::abs(bench.pose(1).position.y - 393) < 1e-4);
}
