#include "core/book/reading.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/book/steps.hpp"
#include "core/checking/truth.hpp"
#include "core/methods/method.hpp"

namespace hitlab::book {
namespace {

using checking::Truth;

std::string words_for(const Answer& answer, Query query) {
    if (!answer.hit) return query == Query::push ? "no push" : "no hit";
    if (query == Query::hit) return "hit";
    if (query == Query::sweep) return say("hit at t = {}", {answer.time});
    return is_finite(answer.push) ? say("push by ({}, {})", {answer.push.x, answer.push.y}) : "push by NaN";
}

Touching rule_of(Query query) { return query == Query::hit ? Touching::hit : Touching::miss; }

Diagram in_bodies_tones(Diagram diagram, const Exercise& exercise) {
    for (Annotation& annotation : diagram.annotations) {
        const bool of_body = annotation.tone == Tone::a || annotation.tone == Tone::b;
        if (of_body && exercise.swapped) annotation.tone = annotation.tone == Tone::a ? Tone::b : Tone::a;
    }
    return diagram;
}

/// The two shapes and the move, with so many of these annotations over them.
Diagram over_shapes(const Case& asked, std::span<const Annotation> annotations) {
    Diagram diagram;
    draw_shape(diagram, asked.a, Tone::a, Weight::bold);
    draw_shape(diagram, asked.b, Tone::b, Weight::bold);
    const Vec2 from = bounds_of(asked.b).center();
    diagram.arrow(from, from + asked.move, Tone::b);
    diagram.annotations.insert(diagram.annotations.end(), annotations.begin(), annotations.end());
    return diagram;
}

/// A quick look, which `Truth::judge` has to confirm.
bool seems_wrong(const Answer& said, const Truth& truth, Vec2 by) {
    if (truth.query() == Query::sweep) {
        const std::optional<Impact> impact = truth.impact(by, truth.asked().move);
        return said.hit != impact.has_value() || (impact && std::abs(said.time - impact->time) > 0.01);
    }
    if (said.hit != is_hit(truth.relation(by), rule_of(truth.query()))) return true;
    return said.hit && truth.query() == Query::push &&
           !(std::abs(length(said.push) + truth.separation(by).distance) < 0.01);
}

/// Tries b on a grid around a, and takes the place that has most wrong ones near it.
std::optional<Case> search(const Exercise& exercise, const Case& asked, const Aabb& room) {
    const std::size_t work = corners_of(asked.a).size() * corners_of(asked.b).size();
    const int half = work <= 100 ? 24 : work <= 2500 ? 8 : 3;
    const Aabb b = bounds_of(asked.b);
    const Aabb moves = meeting_moves(bounds_of(asked.a), b);
    const double reach = std::max({moves.size().x, moves.size().y, 40.0}) * 0.8 + length(asked.move) * 0.6;
    const double stride = std::max(std::round(reach / half), 1.0);
    const Truth truth(asked, exercise.recipe->query);

    std::vector<Vec2> wrong;
    for (int row = -half; row <= half; ++row) {
        for (int column = -half; column <= half; ++column) {
            const Vec2 by = moves.center() + Vec2{1.0 * column, 1.0 * row} * stride;
            Diagram drawn;
            const Answer said = exercise.recipe->mistaken({asked.a, moved(asked.b, by), asked.move}, drawn);
            const bool in_room = merged(room, merged(shifted(b, by), b.center() + by + asked.move)) == room;
            if (in_room && seems_wrong(said, truth, by)) wrong.push_back(by);
        }
    }
    const auto standing = [&](Vec2 by) {
        int nearby = 0;
        for (const Vec2 other : wrong)
            nearby += static_cast<int>(std::max(12 - length_squared((other - by) / stride), 0.0));
        return std::pair{nearby, -length(by - moves.center())};
    };
    std::optional<Case> best;
    std::pair<int, double> best_standing;
    for (const Vec2 by : wrong) {
        const auto stands = standing(by);
        if (best && stands <= best_standing) continue;
        const Case there{asked.a, moved(asked.b, by), asked.move};
        if (!blunder_of({exercise.recipe, there}).wrong) continue;
        best = there;
        best_standing = stands;
    }
    return best;
}

Slide mistake_slide(const Exercise& exercise, const Aabb& room) {
    const std::optional<Case> failing = failing_case(exercise, room);
    const Case& shown = failing ? *failing : exercise.asked;
    const Blunder blunder = blunder_of({exercise.recipe, shown});
    const std::string outcome = !failing
                                    ? " With these two shapes it gets away with that."
                                    : std::string(shown == exercise.asked ? " Here" : " Placed like this,") +
                                          " it says “" + blunder.says + "”, but the truth is “" + blunder.truth + "”.";
    return {.sentence = "The usual mistake. " + std::string(exercise.recipe->mistake) + outcome,
            .diagram = over_shapes(shown, blunder.diagram.annotations),
            .elsewhere = shown != exercise.asked};
}

}  // namespace

LiveTest card_of(const Exercise& exercise) {
    const Recipe& recipe = *exercise.recipe;
    Working working;
    const Answer answer = recipe.work(exercise.asked, working);
    LiveTest test{.title = std::string(recipe.title),
                  .verdict = verdict_of(answer.hit, answer.hit),
                  .diagram = in_bodies_tones(std::move(working.diagram), exercise)};
    for (Working::Step& step : working.steps) test.lines.push_back(std::move(step.line));
    return test;
}

Explanation explain(const Exercise& exercise, const Aabb& room) {
    const auto working = std::make_shared<Working>();
    const Answer answer = exercise.recipe->work(exercise.asked, *working);
    working->note({}, {}, "So the answer is: " + words_for(answer, exercise.recipe->query) + ".");
    return {working->steps.size() + 1, [=](std::size_t index) {
                Slide slide;
                if (index < working->steps.size()) {
                    const Working::Step& step = working->steps[index];
                    slide = {step.sentence,
                             over_shapes(exercise.asked, std::span(working->diagram.annotations).first(step.drawn))};
                } else {
                    slide = mistake_slide(exercise, room);
                }
                slide.diagram = in_bodies_tones(std::move(slide.diagram), exercise);
                return slide;
            }};
}

Blunder blunder_of(const Exercise& exercise) {
    const Query query = exercise.recipe->query;
    Diagram diagram;
    const Answer said = exercise.recipe->mistaken(exercise.asked, diagram);
    for (Annotation& annotation : diagram.annotations) annotation.tone = Tone::wrong;
    const Truth truth(exercise.asked, query);
    return {words_for(said, query), words_for(truth.answer(rule_of(query)), query),
            truth.judge(said, {}).flaw.has_value(), std::move(diagram)};
}

std::optional<Case> failing_case(const Exercise& exercise, const Aabb& room) {
    const Case& asked = exercise.asked;
    if (blunder_of(exercise).wrong) return asked;
    std::optional<Case> found = search(exercise, asked, room);
    return found || asked.move == Vec2{} ? found : search(exercise, {asked.a, asked.b, -asked.move}, room);
}

}  // namespace hitlab::book
