#include "playground/model/identities.hpp"

#include "desk/bench.hpp"
#include "gui/model/typed_number.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/sharing.hpp"

namespace hitlab {
namespace {

/// The ball hits the box, which is called "right", at tick 71, and the right border at tick 291.
constexpr std::string_view scoring = R"({"bodies": [
    {"name": "right", "shape": {"type": "box", "width": 80, "height": 60}, "position": [400, 300]},
    {"name": "ball", "shape": {"type": "circle", "radius": 20}, "position": [200, 300], "velocity": [2, 0], "behaviours": [
        {"type": "count", "counter": "hits", "with": "right"}, {"type": "count", "counter": "exits", "on": "border", "with": "right"}]},
    {"name": "post", "shape": {"type": "point"}, "position": [400, 100]}],
    "spawners": [{"count": 3, "scale": [1, 2], "body": {"shape": {"type": "circle", "radius": 2}, "background": true}},
                 {"count": 2, "scale": [1, 2], "body": {"shape": {"type": "circle", "radius": 3}, "background": true}}],
    "counters": [{"name": "hits", "fills": "right"}, {"name": "exits"}]})";

bool rename(App& app, BodyId id, const char* name) {
    return edit_body(app, id, "Rename", [&](Body& body) { body.name = name; });
}

std::vector<std::int64_t> final_scores(App& app) {
    app.step(400);
    return {app.simulation().counters().begin(), app.simulation().counters().end()};
}

}  // namespace

TEST_CASE("a new name is followed by what meant the body, and not by what meant a border") {
    Bench bench(scoring);
    bench.app.step(5);
    REQUIRE(rename(bench.app, 0, "crate"));
    CHECK(bench.app.timeline().first_tick() == 0);
    CHECK(bench.app.scene().counters[0].fills == "crate");
    CHECK(final_scores(bench.app) == std::vector<std::int64_t>{1, 1});
}

TEST_CASE("a name that would cut a reference is refused, and one that widens it is pointed out") {
    Bench bench(scoring);
    CHECK_FALSE(rename(bench.app, 0, ""));
    CHECK_FALSE(bench.app.edit("Counters", [](Scene& scene) { scene.counters[0].name = "exits"; }));
    CHECK(rename(bench.app, 2, "right"));
    CHECK(bench.said("every body of that name"));
}

TEST_CASE("what meant either of two joined bodies means the whole") {
    Bench bench(scoring);
    join_bodies(bench.app, 2, 0);
    CHECK(final_scores(bench.app) == std::vector<std::int64_t>{1, 1});
}

TEST_CASE("selection, colours and sizes stay with their bodies, also in a link") {
    Bench bench(scoring);
    App& app = bench.app;
    app.step(5);
    app.select({7, 1});
    const Color color = color_of_source(app.scene(), source_index(app.scene(), 7));
    const Pose pose = bench.pose(7);
    delete_body(app, 3);
    delete_body(app, 0);
    REQUIRE(app.selection() == std::vector<BodyId>{3, 0});
    CHECK(bench.pose(3) == pose);

    Bench receiver(share_moment(app).link);
    CHECK(receiver.app.simulation().hash() == app.simulation().hash());
    CHECK(color_of_source(receiver.app.scene(), source_index(app.scene(), 3)) == color);
}

TEST_CASE("a moment whose last tick no longer leads to its state opens at that state") {
    Bench bench(scoring);
    bench.app.step(5);
    move_body(bench.app, 2, {10, 10});
    bench.app.step(5);
    Scene scene = share_moment(bench.app).scene;
    REQUIRE(scene.moment->arrival);
    scene.moment->arrival->from.bodies[1].position.x += 1;
    Bench receiver;
    REQUIRE_FALSE(receiver.app.open(scene));
    CHECK(receiver.app.simulation().hash() == bench.app.simulation().hash());
}

TEST_CASE("numbers are read as people type them") {
    const std::vector<std::pair<const char*, double>> read{{"1,200", 1200},
                                                           {"-12,345,678.5", -12345678.5},
                                                           {"1,2", 1.2},
                                                           {"0,125", 0.125},
                                                           {"1234,567", 1234.567},
                                                           {" 1 200 ", 1200},
                                                           {"−3", -3},
                                                           {"30px", 30},
                                                           {"45 °", 45},
                                                           {"2×", 2},
                                                           {"1e3", 1000}};
    for (const auto& [typed, value] : read) CHECK(read_typed_number(typed) == value);
    for (const char* typed : {"", "px", "-", ",", "1,2,3", "1.200,5", "3o", "inf", "nan"})
        CHECK_FALSE(read_typed_number(typed));
}

}  // namespace hitlab
