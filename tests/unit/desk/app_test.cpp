#include "core/math/random.hpp"
#include "desk/bench.hpp"
#include "hitlab/scene_file.hpp"
#include "io/image/codec.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/new_shapes.hpp"

namespace hitlab {
namespace {

void random_edit(App& app, Random& random) {
    const int listed = static_cast<int>(app.scene().bodies.size());
    const int kind = listed < 2 ? 0 : random.whole(0, 8);
    const auto id = static_cast<BodyId>(random.whole(0, std::max(listed - 1, 0)));
    const double amount = random.whole(1, 500);
    switch (kind) {
        case 0: add_shape(app, random.whole(0, 9)); break;
        case 1: delete_body(app, id); break;
        case 2: duplicate_body(app, id); break;
        case 3: move_body(app, id, {amount, 100}); break;
        case 4: turn_body(app, id, amount); break;
        case 5: change_kind(app, id, random.whole(0, 9)); break;
        case 6: join_bodies(app, id, (id + 1) % listed); break;
        case 7: split_body(app, id); break;
        default: add_ray(app);
    }
    app.end_gesture();
}

}  // namespace

TEST_CASE("any run of edits can be undone and redone, and saved at every step") {
    for (const std::uint64_t seed : {1, 2, 3}) {
        Bench bench;
        App& app = bench.app;
        Random random(seed);
        std::vector<std::string> documents{write_scene(app.scene())};
        for (int i = 0; i < 25; ++i) {
            const auto before = app.history().current().scene;
            random_edit(app, random);
            app.step(2);
            if (app.history().current().scene == before) continue;
            documents.push_back(write_scene(app.scene()));
            Warnings warnings;
            REQUIRE(read_scene(documents.back(), warnings));
        }
        REQUIRE(documents.size() > 15);
        for (std::size_t i = documents.size() - 1; i > 0; --i) {
            app.undo();
            REQUIRE(write_scene(app.scene()) == documents[i - 1]);
            REQUIRE(app.simulation().body_count() == app.scene().bodies.size());
        }
        CHECK(app.history().earlier() == nullptr);
        for (std::size_t i = 1; i < documents.size(); ++i) {
            app.redo();
            REQUIRE(write_scene(app.scene()) == documents[i]);
        }
    }
}

TEST_CASE("a whole drag is one step of undo") {
    Bench bench;
    for (const double x : {410, 420, 430}) move_body(bench.app, 0, {x, 300});
    bench.app.end_gesture();
    move_body(bench.app, 0, {500, 300});
    bench.app.undo();
    CHECK(bench.pose(0).position.x == 430);
    bench.app.undo();
    CHECK(bench.pose(0).position.x == 400);
}

TEST_CASE("editing one body leaves the others where the run has taken them") {
    Bench bench;
    bench.app.step(10);
    delete_body(bench.app, 0);
    CHECK(bench.pose(0).position == Vec2{220, 300});
    bench.app.undo();
    CHECK(bench.pose(1).position == Vec2{220, 300});
    CHECK(bench.app.simulation().tick() == 10);
    bench.app.reset();
    CHECK(bench.pose(1).position == Vec2{200, 300});
}

TEST_CASE("undo leaves the panel and the overlays alone") {
    Bench bench;
    move_body(bench.app, 0, {10, 10});
    bench.app.show([](View& view) {
        view.panel = Panel::compare;
        view.contacts = true;
    });
    bench.app.undo();
    CHECK(bench.pose(0).position == Vec2{400, 300});
    CHECK(bench.app.scene().view.panel == Panel::compare);
    CHECK(bench.app.scene().view.contacts);
}

TEST_CASE("an edit that could not be read back is refused") {
    Bench bench;
    const std::string before = write_scene(bench.app.scene());
    move_body(bench.app, 0, {2e9, 0});
    CHECK_FALSE(edit_body(bench.app, 1, "Reshape", [](Body& body) { body.shape = Circle{-1}; }));
    CHECK(write_scene(bench.app.scene()) == before);
    CHECK(bench.pose(0).position == Vec2{400, 300});
    CHECK(bench.said("radius"));
}

TEST_CASE("opening a lesson over edits can be undone") {
    Bench bench;
    move_body(bench.app, 0, {123, 45});
    REQUIRE_FALSE(bench.app.load("circles"));
    CHECK(bench.said("Undo"));
    bench.app.undo();
    CHECK(bench.pose(0).position == Vec2{123, 45});
}

TEST_CASE("a bad source or file leaves the scene open and says why") {
    Bench bench;
    bench.app.step(5);
    const std::uint64_t hash = bench.app.simulation().hash();
    CHECK(bench.app.load(R"({"bodies": [{"shape": {"type": "circel"}}]})"));
    CHECK(bench.said("circle"));
    bench.desk.open_files({{"C:\\scenes\\mine.json", R"({"bodies": [)"}});
    CHECK(bench.message().starts_with("mine.json: "));
    CHECK(bench.app.simulation().hash() == hash);
    bench.app.update(3600);
    CHECK(bench.app.messages().size() == 2);
}

TEST_CASE("files are told apart: scenes open with their images, and art goes to the studio") {
    Bench bench;
    Image picture = clear_image(3, 2);
    picture.at(1, 1) = {255, 0, 0};
    const OpenedFile png{"hero.png", encode_png(picture)};
    const OpenedFile scene{"level.json", R"({"notes": "see https://example.org/#frames", "bodies": [
        {"shape": {"type": "sprite", "image": "art/hero.png"}}]})"};

    bench.desk.open_files({scene});
    CHECK(bench.said("hero.png"));
    bench.desk.open_files({png, scene});
    REQUIRE(bench.app.scene().bodies.size() == 1);
    CHECK(std::get<Sprite>(bench.app.scene().bodies[0].shape).mask->width() == 3);
    CHECK(bench.studio.arriving().empty());

    bench.desk.open_files({png, {"hero.json", R"({"frames": {}, "meta": {"image": "hero.png"}})"}, {"torn.PNG", "?"}});
    CHECK(bench.studio.arriving().at(0).size() == 3);
}

TEST_CASE("the run does not depend on the frame rate") {
    for (const int frames_a_second : {24, 60, 144}) {
        Bench bench;
        for (int frame = 0; frame < frames_a_second; ++frame) bench.app.update(1.0 / frames_a_second);
        // A frame that overruns its budget drops ticks, so a busy machine may get fewer.
        const std::int64_t ticks = bench.app.simulation().tick();
        CHECK(ticks <= 60);
        CHECK((ticks == 60 || bench.app.pace() < 1 || ticks == 59));
        Bench stepped;
        stepped.app.step(ticks);
        CHECK(bench.app.simulation().hash() == stepped.app.simulation().hash());
    }
}

TEST_CASE("a paused app comes to rest") {
    Bench bench;
    bench.app.pause();
    move_body(bench.app, 0, {1, 2});
    bench.app.notify("done");
    CHECK(bench.app.busy());
    bench.app.update(60);
    CHECK_FALSE(bench.app.busy());
    CHECK(bench.app.simulation().tick() == 0);
}

TEST_CASE("the host hears of an opened scene at once, and of edits when they come to rest") {
    Bench bench("circles");
    REQUIRE(bench.host.remembered == decltype(bench.host.remembered){{"#lesson=circles", Change::opened}});
    for (const double x : {1, 2, 3}) {
        move_body(bench.app, 0, {x, 50});
        bench.app.update(0.01);
    }
    CHECK(bench.host.remembered.size() == 1);
    bench.app.update(1);
    REQUIRE(bench.host.remembered.size() == 2);
    CHECK(Bench(bench.host.remembered[1].first).app.scene().bodies[0].pose.position == Vec2{3, 50});
}

TEST_CASE("a lesson keeps its short link until more than the panel has changed") {
    Bench bench("circles");
    bench.app.show([](View& view) { view.panel = Panel::events; });
    CHECK(bench.app.fragment() == "#lesson=circles");
    bench.app.show([](View& view) { view.structure = true; });
    CHECK(Bench(bench.app.link()).app.scene().view.structure);
}

}  // namespace hitlab
