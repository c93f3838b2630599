#include "io/scene/lessons.hpp"

#include <algorithm>

#include "hitlab/scene_file.hpp"
#include "io/text/embedded.hpp"
#include "io/text/names.hpp"

namespace hitlab {

std::span<const EmbeddedFile> lesson_files();

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> list;
        // Each is the file lessons/NAME.json.
        const auto chapter = [&](std::string_view title, std::initializer_list<std::string_view> names) {
            for (const std::string_view name : names) list.push_back({name, title});
        };
        chapter("Start here", {"welcome", "rectangles", "intersection", "circles"});
        chapter("Points", {"point-point", "point-segment", "point-circle", "point-rect", "point-polygon"});
        chapter("Line segments", {"segment-segment", "segment-circle", "segment-rect", "segment-polygon"});
        chapter("Circles and rectangles", {"circle-circle", "circle-rect", "rect-rect", "write-it"});
        chapter("Polygons and curves",
                {"circle-polygon", "rect-polygon", "polygon-polygon", "separating-axes", "gjk", "concave", "curve"});
        chapter("Pushing apart", {"push-circle-circle", "push-rect-rect", "push-rect-circle"});
        chapter("Fast things", {"bullet", "rays", "sweep-rect-ray", "sweep-rect-rect", "sweep-circle-circle"});
        chapter("Sprites", {"blobs", "point", "probes", "inset", "pixels", "six-corners"});
        chapter("Small games", {"bouncing", "rain"});
        chapter("Platformers", {"snagging", "seams", "slopes", "one-way", "falling-through"});
        chapter("Crowds", {"broad-phases", "swarm"});
        return list;
    }();
    return all;
}

const Lesson* find_lesson(std::string_view name) {
    const auto found =
        std::ranges::find_if(lessons(), [&](const Lesson& lesson) { return same_name(lesson.name, name); });
    return found == lessons().end() ? nullptr : &*found;
}

Result<Scene> load_lesson(std::string_view name) {
    Warnings warnings;
    if (const Lesson* lesson = find_lesson(name))
        return read_scene(find_file(lesson_files(), std::string(lesson->name) + ".json"), warnings);
    std::vector<std::string_view> names;
    for (const Lesson& lesson : lessons()) names.push_back(lesson.name);
    return Error{unknown_name("lesson", name, names)};
}

}  // namespace hitlab
