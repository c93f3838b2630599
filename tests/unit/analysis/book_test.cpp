#include <catch2/catch_test_macros.hpp>

#include "core/book/reading.hpp"
#include "core/checking/checker.hpp"
#include "hitlab/simulation.hpp"
#include "io/checking/lines.hpp"
#include "io/scene/lessons.hpp"

namespace hitlab::book {
namespace {

template <class Function>
checking::Report checked(const Recipe& recipe, Function function) {
    checking::Checker checker({{recipe.a, recipe.b}, recipe.query});
    std::vector<Answer> answers;
    for (std::vector<Case> cases; !(cases = checker.next(answers)).empty();) {
        answers.clear();
        for (const Case& asked : cases) answers.push_back(function(asked));
    }
    return checker.report();
}

Collider collider_of(Shape shape) { return *make_collider(std::move(shape)); }

}  // namespace

TEST_CASE("what the book works out on the stage passes the check") {
    REQUIRE(recipes().size() == 21);
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        const checking::Report report = checked(recipe, [&](const Case& asked) {
            Working working;
            return recipe.work(asked, working);
        });
        CAPTURE(report.faults.empty() ? "" : case_json(report.faults[0].asked, recipe.query));
        CHECK(report.faults.empty());
    }
}

TEST_CASE("each lesson of the book opens where the usual mistake is right, and can show it failing") {
    for (const Recipe& recipe : recipes()) {
        CAPTURE(recipe.name);
        const Simulation run = *Simulation::start(std::make_shared<const Scene>(*load_lesson(recipe.name)));
        const std::optional<Exercise> exercise = exercise_for(run.body(0).subject.body, run.body(1).subject.body,
                                                              run.body(1).motion.velocity, *run.scene().view.figure);
        REQUIRE((exercise && exercise->recipe == &recipe && !exercise->swapped));
        CHECK_FALSE(blunder_of(*exercise).wrong);

        const Aabb world{{}, run.scene().world};
        const std::optional<Case> failing = failing_case(*exercise, world);
        REQUIRE(failing);
        const Blunder blunder = blunder_of({&recipe, *failing});
        CHECK((blunder.wrong && blunder.says != blunder.truth));
        CHECK(merged(world, bounds_of(failing->b)) == world);

        const Explanation explanation = explain(*exercise, world);
        CHECK(explanation.size == card_of(*exercise).lines.size() + 2);
        CHECK(explanation.slide(explanation.size - 1).elsewhere);
    }
}

TEST_CASE("any two plain shapes find their recipe, in either order") {
    const Collider circle = collider_of(Circle{5});
    const Collider box = collider_of(Box{10, 4});
    const auto name_for = [](const Placed& a, const Placed& b, Query query) {
        const std::optional<Exercise> exercise = exercise_for(a, b, {}, query);
        return exercise ? exercise->recipe->name : "";
    };
    CHECK(name_for({&box}, {&circle}, Query::hit) == "circle-rect");
    CHECK(name_for({&circle}, {&box}, Query::push) == "push-rect-circle");
    CHECK(name_for({&box, {{}, 90}}, {&circle}, Query::hit) == "circle-rect");
    CHECK(name_for({&box, {{}, 30}}, {&circle}, Query::hit) == "circle-polygon");
    CHECK(name_for({&box}, {&circle}, Query::sweep).empty());
    const Collider ellipse = collider_of(Ellipse{4, 2});
    CHECK(name_for({&ellipse}, {&circle}, Query::hit).empty());

    // A box that moves left at a point is a ray that goes right.
    const Collider point = collider_of(Point{});
    const std::optional<Exercise> swept = exercise_for({&point}, {&box, {{15, 0}}}, {-20, 0}, Query::sweep);
    REQUIRE((swept && swept->swapped));
    Working working;
    CHECK(swept->recipe->work(swept->asked, working).time == 0.5);
}

TEST_CASE("a mistake that these shapes cannot bring out is not said to fail") {
    const Collider point = collider_of(Point{});
    const Collider triangle = collider_of(Polygon{{{0, 0}, {30, 0}, {0, 30}}});
    const Exercise exercise = *exercise_for({&point, {{50, 50}}}, {&triangle}, {}, Query::hit);
    CHECK_FALSE(failing_case(exercise, {{-200, -200}, {200, 200}}));
}

}  // namespace hitlab::book
