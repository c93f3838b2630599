// lesson-data FILE [SNIPPET...]: writes what the static pages show of each lesson, and those snippets, as JSON. It is
// a step of the build, for scripts/pages/.

#include <cstdio>

#include "core/book/reading.hpp"
#include "core/goal/goal.hpp"
#include "core/text/format.hpp"
#include "hosts/pages/picture.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/task.hpp"
#include "io/snippets/snippets.hpp"
#include "io/system/replace_file.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::pages {
namespace {

constexpr std::size_t most_steps = 12;

void write_points(JsonWriter& out, const std::vector<Vec2>& points) {
    out.key("points").begin_list();
    for (const Vec2 point : points) out.point(point);
    out.end_list();
}

void write_picture(JsonWriter& out, const Picture& picture) {
    constexpr std::array kinds{"line", "ring", "area", "shade", "circle", "arrow", "dot", "label"};
    constexpr std::array tones{"a", "b", "faint", "focus", "yes", "no", "miss"};
    constexpr std::array weights{"dashed", "thin", "bold", "bar"};
    out.begin_object()
        .key("min")
        .point(picture.area.min)
        .key("size")
        .point(picture.area.size())
        .key("layers")
        .begin_list();
    for (const auto& [style, color, outlines] : picture.layers) {
        out.begin_object().key("style").text(style);
        out.key("color")
            .text(fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b))
            .key("outlines")
            .begin_list();
        for (const Outline& outline : outlines) {
            write_points(out.begin_object(), outline.points);
            out.key("radius").number(outline.radius).key("closed").flag(outline.closed).end_object();
        }
        out.end_list().end_object();
    }
    out.end_list().key("marks").begin_list();
    for (const Annotation& mark : picture.diagram.annotations) {
        write_points(out.begin_object(), mark.points);
        out.key("kind")
            .text(kinds[static_cast<std::size_t>(mark.kind)])
            .key("tone")
            .text(tones[static_cast<std::size_t>(mark.tone)]);
        out.key("weight").text(weights[static_cast<std::size_t>(mark.weight)]).key("radius").number(mark.radius);
        out.key("text").text(mark.text).key("side").point(mark.side).end_object();
    }
    out.end_list().end_object();
}

void write_steps(JsonWriter& out, const Explanation& explanation, std::size_t count) {
    out.key("steps").begin_list();
    for (std::size_t i = 0; i < count; ++i) out.text(explanation.slide(i).sentence);
    out.end_list();
}

/// With room for the labels.
Aabb close_up(const Diagram& diagram) { return grown(diagram.extent(), 10); }

void write_figure(JsonWriter& out, const book::Exercise& exercise, Picture picture) {
    const Explanation explanation = book::explain(exercise, picture.area);
    const book::Recipe& recipe = *exercise.recipe;
    picture.diagram = explanation.slide(explanation.size - 2).diagram;
    picture.area = close_up(picture.diagram);
    write_picture(out.key("picture"), picture);
    write_steps(out, explanation, explanation.size - 1);
    const Slide mistake = explanation.slide(explanation.size - 1);
    write_picture(out.key("failing"), {close_up(mistake.diagram), {}, mistake.diagram});
    out.key("mistake")
        .text(mistake.sentence)
        .key("question")
        .text(checking::query_names[static_cast<std::size_t>(recipe.query)]);
    out.key("pair").begin_list();
    for (const book::Kind kind : {recipe.a, recipe.b}) out.text(checking::kind_names[static_cast<std::size_t>(kind)]);
    out.end_list();
}

void write_lesson(JsonWriter& out, const Lesson& lesson, const Simulation& run) {
    const Scene& scene = run.scene();
    out.begin_object().key("name").text(lesson.name).key("chapter").text(lesson.chapter).key("title").text(scene.title);
    out.key("notes").text(scene.notes).key("embeds").flag(!scene.check);
    if (scene.goal) out.key("goal").text(sentence_of(*scene.goal)).key("task").text(task_code(scene));
    Picture picture = picture_of(run);
    std::optional<book::Exercise> exercise;
    if (scene.view.figure) {
        exercise = book::exercise_for(run.body(0).subject.body, run.body(1).subject.body, run.body(1).motion.velocity,
                                      *scene.view.figure);
    } else if (scene.view.has(Control::steps)) {
        const Explanation explanation = explain_test(run.body(0).subject, run.body(1).subject, scene.detection);
        if (explanation.size <= most_steps) write_steps(out, explanation, explanation.size);
        picture.diagram = live_test(run.body(0).subject, run.body(1).subject, scene.detection).diagram;
        const auto region = common_region(run.body(0).subject.body, run.body(1).subject.body, scene.detection.touching);
        if (region && scene.view.region) picture.diagram.shade(*region, Tone::focus, 1);
    }
    exercise ? write_figure(out, *exercise, std::move(picture)) : write_picture(out.key("picture"), picture);
    out.end_object();
}

std::optional<Error> write_all(const std::string& file, std::span<char*> snippets) {
    JsonWriter out;
    out.begin_object().key("lessons").begin_list();
    for (const Lesson& lesson : lessons()) {
        Result<Scene> scene = load_lesson(lesson.name);
        const Result<Simulation> run =
            scene ? Simulation::start(std::make_shared<const Scene>(std::move(*scene))) : scene.error();
        if (!run) return Error{std::string(lesson.name) + ": " + run.error().message};
        write_lesson(out, lesson, *run);
    }
    out.end_list().key("snippets").begin_object();
    for (const char* name : snippets) {
        out.key(name).begin_object();
        for (std::size_t i = 0; i < language_names.size(); ++i) {
            const std::string code = snippet(name, static_cast<Language>(i));
            if (!code.empty()) out.key(language_names[i]).text(code);
        }
        out.end_object();
    }
    return replace_file(file, out.end_object().end_object().take());
}

}  // namespace
}  // namespace hitlab::pages

int main(int count, char** words) {
    if (count < 2) return 2;
    const std::optional<hitlab::Error> error = hitlab::pages::write_all(words[1], {words + 2, words + count});
    if (error) std::fprintf(stderr, "lesson-data: %s\n", error->message.c_str());
    return error ? 1 : 0;
}
