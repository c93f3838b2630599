#include "desk/bench.hpp"
#include "desk/box_examiner.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/source.hpp"
#include "playground/model/commands.hpp"

namespace hitlab {
namespace {

using namespace checking;
using Status = CodeCheck::Status;

struct CheckBench : Bench {
    explicit CheckBench(bool commands = false) {
        examiner.commands = commands;
        check.use(examiner);
        const Result<std::string> file = read_file(HITLAB_FIXTURES "/check-v1/scene.json");
        REQUIRE(file);
        REQUIRE_FALSE(app.load(*file));
        app.show([](View& view) { view.error_map = false; });
        settle();
    }

    void settle() {
        do {
            check.update();
        } while (check.busy());
    }

    BoxExaminer examiner{host.jobs()};
    CodeCheck& check = desk.check;
};

TEST_CASE("a scene's check is read whole, and written as it was") {
    const CheckBench bench;
    const Check& check = *bench.app.scene().check;
    CHECK(check.settings ==
          Settings{{Kind::circle, Kind::triangle}, Query::hit, Touching::hit, Winding::clockwise, true, 7});
    CHECK(check.source == Source{"const hit = (c, t) => true; // ✓\n", "function adapter(a, b) { return hit(a, b); }"});
    Warnings warnings;
    CHECK(*read_scene(write_scene(bench.app.scene()), warnings) == bench.app.scene());
    CHECK(warnings.empty());
}

TEST_CASE("code that came with a scene waits for the user, and its first run leaves the stage alone") {
    CheckBench bench;
    const Case sent = *bench.check.staged();
    bench.check.write({"edited"});
    bench.settle();
    CHECK(bench.check.status() == Status::held);
    CHECK(bench.examiner.checked.empty());

    bench.check.run();
    bench.settle();
    CHECK(bench.examiner.checked == std::vector<std::string>{"edited"});
    CHECK(bench.check.live()->asked == sent);

    REQUIRE_FALSE(bench.app.load(bench.app.link()));
    bench.settle();
    CHECK(bench.check.status() == Status::held);
    CHECK_FALSE(bench.check.report());
}

TEST_CASE("a new fault goes on the stage, and a case that the user has dragged stays while the fault does") {
    CheckBench bench;
    bench.check.open();
    bench.check.write({"right"});
    bench.settle();
    CHECK(bench.check.verdict() == "No fault found");
    move_body(bench.app, 1, {20, 20});
    bench.check.write({"boxes"});
    bench.settle();
    CHECK(bench.check.shown_fault() == 0U);
    CHECK(bench.check.live()->ruling.flaw == Flaw::false_hit);
    CHECK(bench.check.map()->map.counts.false_hits > 0);

    move_body(bench.app, 1, {20, 20});
    bench.check.write({"boxes, with a log"});
    bench.settle();
    CHECK(bench.pose(1).position == Vec2{20, 20});
    CHECK_FALSE(bench.check.live()->said.hit);

    bench.app.undo();
    bench.settle();
    CHECK(bench.app.history().later() != nullptr);
}

TEST_CASE("only a typed command runs on the desktop, and never in another document") {
    CheckBench bench(true);
    bench.check.run();
    bench.settle();
    CHECK(bench.examiner.checked.empty());
    bench.check.command = "./answer";
    bench.check.run();
    bench.settle();
    CHECK(write_scene(bench.app.scene()).find("./answer") == std::string::npos);
    bench.check.open();
    bench.settle();
    CHECK(bench.examiner.checked == std::vector<std::string>{"./answer"});
}

TEST_CASE("a check stands still, and says when its bodies are no case") {
    CheckBench bench;
    bench.app.play();
    bench.app.step_by_hand();
    bench.app.update(1);
    CHECK(bench.app.simulation().tick() == 0);
    edit_body(bench.app, 1, "Reshape", [](Body& body) { body.shape = Box{2, 2}; });
    CHECK(bench.check.staged().error().message == "B is not a triangle.");
    delete_body(bench.app, 0);
    CHECK_FALSE(bench.check.staged());
    bench.check.reset_stage();
    CHECK(bench.check.staged());
}

}  // namespace
}  // namespace hitlab
