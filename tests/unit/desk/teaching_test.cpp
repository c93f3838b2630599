#include "desk/bench.hpp"
#include "desk/memory_storage.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/link.hpp"
#include "io/scene/source.hpp"
#include "io/scene/task.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/hero_commands.hpp"
#include "playground/model/stage_editor.hpp"

namespace hitlab {
namespace {

struct Learner : Bench {
    explicit Learner(std::string_view source) : Bench(source) { look(); }

    bool look() {
        for (int frame = 0; frame < 3; ++frame) desk.goal.update();
        return desk.goal.answer().has_value();
    }
    bool play(int ticks) {
        for (int tick = 0; tick < ticks && !look(); ++tick) app.step();
        return look();
    }
    [[nodiscard]] std::string handed_in() const { return write_link(*desk.goal.answer()); }
    [[nodiscard]] bool has_credit(std::string_view lesson) {
        return desk.syllabus.is_done({.task = task_code(*load_lesson(lesson))});
    }

    /// The link must verify for a teacher, as an answer to that very lesson, and give the teacher no credit.
    void check_answers(std::string_view lesson) {
        REQUIRE(look());
        CHECK(has_credit(lesson));
        Learner teacher(handed_in());
        CHECK(teacher.look());
        CHECK(teacher.desk.syllabus.source_of(teacher.desk.goal.task())->title == load_lesson(lesson)->title);
        CHECK_FALSE(teacher.has_credit(lesson));
    }
};

std::string course_text() { return *read_file(HITLAB_FIXTURES "/course-v1/course.json"); }

}  // namespace

TEST_CASE("no lesson meets its goal by itself, and no two set the same task") {
    std::vector<std::string> tasks;
    for (const Lesson& lesson : lessons()) {
        const Scene scene = *load_lesson(lesson.name);
        CAPTURE(lesson.name);
        CHECK_FALSE(scene.view.controls.empty());
        if (!scene.goal) continue;
        CHECK(std::ranges::count(tasks, task_code(scene)) == 0);
        tasks.push_back(task_code(scene));
        const Result<Standing> standing = verify_goal(scene);
        CHECK((scene.check ? !standing : standing && !standing->met));
    }
}

TEST_CASE("the usual mistake is found by dragging, which leaves nothing in My work") {
    Learner learner("circle-rect");
    move_body(learner.app, 0, {140, 62});
    CHECK_FALSE(learner.look());
    move_body(learner.app, 0, {146, 56});
    learner.check_answers("circle-rect");
    move_body(learner.app, 0, {20, 20});
    learner.check_answers("circle-rect");
    learner.app.flush();
    CHECK(learner.host.shelf().entries().empty());
    CHECK(learner.app.fragment().starts_with("#v1."));
}

TEST_CASE("a false hit with the pointer is kept as a place, under a method that the lesson offers") {
    Learner learner("point");
    learner.app.edit("Method", [](Scene& scene) { scene.detection.mode = Mode::bounds; });
    learner.app.point_at(learner.pose(1).position + Vec2{1, 0});
    learner.app.step();
    learner.check_answers("point");
}

TEST_CASE("errors are counted anew for each inset, and another method is another task") {
    Learner learner("inset");
    CHECK(learner.desk.goal.status() == "25.1% are wrong.");
    SECTION("by the inset") {
        learner.app.edit("Inset", [](Scene& scene) { scene.detection.inset = 5; });
        learner.check_answers("inset");
    }
    SECTION("by the exact test") {
        learner.app.edit("Method", [](Scene& scene) { scene.detection.mode = Mode::exact; });
        CHECK(learner.look());
        CHECK(learner.desk.goal.task_changed());
        CHECK_FALSE(learner.has_credit("inset"));
    }
}

TEST_CASE("a hitbox is dragged into shape by its corners, and may not have too many") {
    Learner learner("six-corners");
    learner.app.aim({{{0, 0}, {800, 700}}, {50, 42}, 8});
    StageEditor editor(learner.app);
    const auto drag = [&](Handle::Kind kind, std::size_t index, Vec2 to) {
        const std::vector<Handle> handles = handles_of(learner.app);
        const Handle handle =
            *std::ranges::find_if(handles, [&](const Handle& it) { return it.kind == kind && it.index == index; });
        editor.hold(handle, handle.at);
        editor.drag(Vec2{50, 42} + to);
        editor.release();
    };
    const std::array<Vec2, 6> gem{{{-13, -23}, {12, -23}, {29, -4}, {9, 23}, {-16, 19}, {-29, -2}}};
    for (const std::size_t i : {2, 1, 0, 3, 4, 5}) drag(Handle::Kind::vertex, i, gem[i]);
    learner.check_answers("six-corners");

    drag(Handle::Kind::edge, 0, {0, -23});
    CHECK_FALSE(verify_goal(learner.app.scene())->met);
    learner.check_answers("six-corners");
}

TEST_CASE("the flag is reached by keys that play again") {
    Learner learner("snagging");
    REQUIRE_FALSE(learner.play(300));
    SECTION("with the resolver that works") {
        choose_resolver(learner.app, 0);
        learner.play(300);
        learner.check_answers("snagging");
    }
    SECTION("by jumping over the fault") {
        for (int turn = 0; turn < 60 && !learner.play(20); ++turn)
            learner.app.steer(learner.pose(1).position.x > 60 ? -1 : 1, 0, turn % 2 == 1);
        learner.check_answers("snagging");
    }
    SECTION("not by carrying the hero there") {
        learner.app.place("Move", 1, {{64, 157}}, {});
        CHECK_FALSE(learner.play(5));
        CHECK(learner.desk.goal.status() == "Played again from the start, it does not get there.");
    }
    SECTION("not by moving the flag") {
        learner.app.edit("Goal", [](Scene& scene) { scene.goal->flag.x = 400; });
        learner.app.reset();
        CHECK(learner.play(100));
        CHECK_FALSE(learner.has_credit("snagging"));
    }
}

TEST_CASE("a counter is raised in a run from the start") {
    Learner learner("bullet");
    REQUIRE_FALSE(learner.play(60));
    learner.app.edit("Sweep", [](Scene& scene) { scene.sweep = true; });
    learner.play(60);
    learner.check_answers("bullet");
}

TEST_CASE("a claim proves nothing, nor does a state that was written by hand") {
    Scene forged = *load_lesson("snagging");
    forged.goal->handed_in = true;
    forged.moment = {.state = Simulation::start(std::make_shared<const Scene>(forged))->capture()};
    forged.moment->state->bodies[1].position = {64, 157};
    CHECK_FALSE(Learner(write_link(forged)).look());
}

TEST_CASE("a task keeps its code when its art becomes silhouettes, or its words change") {
    Warnings warnings;
    Scene scene = *read_scene(R"({"goal": "hitbox", "bodies": [{"shape": {"type": "sprite", "image": "ground.png"}}]})",
                              warnings, files_beside(HITLAB_FIXTURES "/levels/tiles/"));
    const std::string code = task_code(scene);
    scene.title = "Mine";
    CHECK(task_code(*read_link(write_link(scene, LinkArt::silhouettes), warnings)) == code);
    scene.goal->under = 50;
    CHECK(task_code(scene) != code);
}

TEST_CASE("a course of version 1 opens whole, as a file and as a link") {
    Warnings warnings;
    const Course course = **read_course(course_text(), warnings);
    CHECK(warnings.empty());
    REQUIRE(course.entries.size() == 3);
    CHECK(course.entries[0].scene == *load_lesson("circle-rect"));
    CHECK(course.entries[2].scene.goal == Goal{.kind = Goal::Kind::flag, .flag = {100, 48}});
    // Progress is kept under these.
    CHECK(task_code(course.entries[1].scene) + task_code(course.entries[2].scene) == "266041b7c0c3026d");
    CHECK(**read_course(write_course(course), warnings) == course);
    CHECK(**read_course(*read_file(HITLAB_FIXTURES "/course-v1/course.link"), warnings) == course);
    CHECK(**read_course("See " + *course_link(course) + ".", warnings) == course);
    CHECK_FALSE(read_course(write_link(course.entries[1].scene), warnings));
}

TEST_CASE("a course takes the lessons' place, from visit to visit, until it is left") {
    MemoryStorage storage;
    Bench first;
    first.host.shelf().use(storage);
    for (int twice = 0; twice < 2; ++twice) {
        REQUIRE_FALSE(first.desk.load(course_text()));
        storage.answer();
    }
    CHECK(first.host.shelf().entries().size() == 1);
    Syllabus& syllabus = first.desk.syllabus;
    CHECK((syllabus.entries().size() == 3 && syllabus.place() == 0));
    syllabus.open(1);
    move_body(first.app, 1, {350, 400});
    for (int frame = 0; frame < 2; ++frame) first.desk.goal.update();
    CHECK((syllabus.place() == 1 && syllabus.is_done(syllabus.entries()[1])));

    const auto visit = [&](Bench& later) {
        later.host.shelf().use(storage);
        later.host.preferences() = first.host.preferences();
        later.desk.syllabus.resume();
        storage.answer();
    };
    Bench second;
    visit(second);
    CHECK(second.desk.syllabus.course() == syllabus.course());
    REQUIRE_FALSE(second.desk.load(course_text()));
    CHECK(second.app.scene().title == "To the flag");
    storage.answer();

    syllabus.leave();
    Bench third;
    visit(third);
    CHECK(third.desk.syllabus.entries().size() == lessons().size());
    third.desk.open_shelved(third.host.shelf().latest(course_kind)->key);
    storage.answer();
    CHECK(third.desk.syllabus.entries().size() == 3);
}

TEST_CASE("a bad course names its fault, and leaves the open work alone") {
    Bench bench;
    const auto refusal = [&](std::string_view text) { return bench.desk.load(text).value_or(Error{}).message; };
    CHECK(refusal(R"({"hitlab_course": 1, "scenes": ["gjk", "circle-rcet"]})")
              .ends_with(R"(scenes[1]: unknown lesson "circle-rcet"; did you mean "circle-rect"?)"));
    CHECK(refusal(R"({"hitlab_course": 1, "scenes": [{"bodies": [], "goal": "flag"}]})").find("scenes[0].goal") !=
          std::string::npos);
    CHECK(refusal(R"({"hitlab_course": 2, "scenes": []})").find("newer hitlab") != std::string::npos);
    CHECK((!bench.desk.syllabus.course() && bench.app.scene().bodies.size() == 2));
}

}  // namespace hitlab
