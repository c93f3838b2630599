#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <numbers>

#include "core/checking/cases.hpp"
#include "core/checking/checker.hpp"
#include "core/checking/function_map.hpp"
#include "core/checking/shrink.hpp"
#include "io/checking/case_scene.hpp"
#include "io/checking/lines.hpp"

namespace hitlab::checking {
namespace {

template <class Function>
void examine(Exam& exam, Function function) {
    std::vector<Answer> answers;
    for (std::vector<Case> cases; !(cases = exam.next(answers)).empty();) {
        answers.clear();
        for (const Case& asked : cases) answers.push_back(function(asked));
    }
}

Answer by_boxes(const Case& asked) { return {meet(bounds_of(asked.a), bounds_of(asked.b))}; }

TEST_CASE("cases of every kind hit and miss, come back from the stage, and their true answers are never faults") {
    const int first = GENERATE(range(0, 10));
    const auto query = GENERATE(Query::hit, Query::push, Query::sweep);
    const Settings settings{{static_cast<Kind>(first), static_cast<Kind>((first * 3 + 2) % 10)}, query, {}, {}, true};
    Random random(first);
    std::array<int, 3> relations{};
    for (int i = 0; i < 150; ++i) {
        const Case asked = random_case(random, settings, i % 2 == 0 ? Numbers::any : Numbers::small_whole);
        CAPTURE(case_json(asked, query));
        REQUIRE((i % 2 == 0 || is_small_and_whole(asked)));
        const Truth truth(asked, query);
        for (const Touching rule : {Touching::miss, Touching::hit})
            REQUIRE_FALSE(truth.judge(truth.answer(rule), rule).flaw);
        ++relations[static_cast<std::size_t>(truth.judge({}, {}).relation)];
        traits_of(truth);
        if (is_degenerate(asked.a) || is_degenerate(asked.b)) continue;
        const Result<Case> back = staged_case(check_scene({settings}, asked));
        REQUIRE(back);
        REQUIRE(length(bounds_of(back->b).max - bounds_of(asked.b).max) < 1e-8 * (1 + magnitude(asked)));
        REQUIRE((i % 2 == 0 || *back == asked));
    }
    CHECK(relations[0] > 15);
    CHECK(relations[2] > 15);
}

TEST_CASE("an answer is judged only beyond the margin") {
    const auto circles = [](double x) {
        return Case{{Kind::circle, {{0, 0}}, {1, 0}}, {Kind::circle, {{x, 0}}, {1, 0}}};
    };
    const auto flaw = [&](double x, Query query, const Answer& said) {
        Case asked = circles(x);
        asked.move = query == Query::sweep ? Vec2{-4, 0} : Vec2{};
        return Truth(asked, query).judge(said, {}).flaw;
    };
    CHECK_FALSE(flaw(2.001, Query::hit, {true}));
    CHECK_FALSE(flaw(1.999, Query::hit, {false}));
    CHECK(flaw(2.003, Query::hit, {true}) == Flaw::false_hit);
    CHECK(flaw(1.997, Query::hit, {false}) == Flaw::miss);
    CHECK_FALSE(flaw(1, Query::push, {true, {1.001, 0}}));
    CHECK_FALSE(flaw(0, Query::push, {true, {-1.2, 1.6}}));
    CHECK(flaw(1, Query::push, {true, {1.01, 0}}) == Flaw::long_push);
    CHECK(flaw(1, Query::push, {true, {0, 1}}) == Flaw::short_push);
    CHECK_FALSE(flaw(4, Query::sweep, {true, {}, 0.5001}));
    CHECK(flaw(4, Query::sweep, {true, {}, 0.49}) == Flaw::early);
    CHECK(flaw(4, Query::sweep, {true, {}, 0.51}) == Flaw::late);
    CHECK(flaw(7, Query::sweep, {true, {}, 1.25}) == Flaw::false_hit);
}

TEST_CASE("a polygon that rounding has made to cross itself is not judged") {
    const Truth truth({{Kind::point, {{1, 2}}}, {Kind::polygon, {{0, 0}, {4, 0}, {4, 4}, {2, -1e-12}, {0, 4}}}},
                      Query::hit);
    for (const bool said : {false, true}) CHECK_FALSE(truth.judge({said}, {}).flaw);
}

TEST_CASE("boxes in place of a circle and a rectangle are wrong at a corner, in small whole numbers") {
    Checker checker({});
    examine(checker, by_boxes);
    const Report report = checker.report();
    REQUIRE(report.faults.size() == 1);
    CHECK(report.faults[0].causes == std::vector<std::string>{"corner"});
    CHECK(report.touching == Habit::hit);
    CHECK(magnitude(report.faults[0].asked) <= 4);
}

TEST_CASE("the map of boxes in place of two circles has the area of a square less a disc") {
    Mapper mapper({{Kind::circle, {{0, 0}}, {3, 0}}, {Kind::circle, {{1, 2}}, {2, 0}}}, Query::hit);
    examine(mapper, by_boxes);
    const VerdictCounts counts = mapper.map().counts;
    CHECK(counts.misses == 0);
    CHECK(std::abs(1.0 * counts.true_hits / counts.total() - std::numbers::pi / 4) < 0.005);
}

TEST_CASE("answers are read as each language prints them") {
    CHECK(read_answer(" true", Query::hit)->hit);
    CHECK(read_answer(R"({"y": 2, "x": 1e0, "depth": 3})", Query::push)->push == Vec2{1, 2});
    for (const char* line : {"NaN", "-nan", "inf", "-Infinity"})
        CHECK_FALSE(std::isfinite(read_answer(line, Query::sweep)->time));
    CHECK(std::isnan(read_answer(R"({"x": null, "y": 0})", Query::push)->push.x));
    for (const char* line : {"", "1", "null", "True", "true true", "[", "{}"})
        CHECK_FALSE(read_answer(line, Query::hit));
    for (const char* line : {"false", "[1, 2]", R"({"x": 1})", R"({"x": "1", "y": 2})"})
        CHECK_FALSE(read_answer(line, Query::push));
}

}  // namespace
}  // namespace hitlab::checking
