#include "io/scene/lessons.hpp"

#include "hitlab/scene_file.hpp"
#include "io/text/embedded.hpp"
#include "io/text/names.hpp"

namespace hitlab {

std::span<const EmbeddedFile> lesson_files();

const std::vector<Lesson>& lessons() {
    constexpr std::string_view start = "Start here";
    constexpr std::string_view simple = "Simple tests";
    constexpr std::string_view odd = "Odd shapes";
    constexpr std::string_view moving = "In motion";
    constexpr std::string_view convex = "Polygons and curves";
    constexpr std::string_view platformers = "Platformers";
    constexpr std::string_view crowds = "Crowds";
    // Each is the file lessons/NAME.json.
    static const std::vector<Lesson> all{
        {"welcome", start, HintNeeds::dragging},
        {"rectangles", simple, HintNeeds::pointer},
        {"intersection", simple, HintNeeds::pointer},
        {"circles", simple, HintNeeds::pointer},
        {"blobs", odd, HintNeeds::pointer},
        {"point", odd},
        {"probes", odd, HintNeeds::dragging},
        {"inset", odd},
        {"pixels", odd, HintNeeds::transport},
        {"separating-axes", convex, HintNeeds::dragging},
        {"gjk", convex, HintNeeds::dragging},
        {"concave", convex},
        {"curve", convex, HintNeeds::dragging},
        {"bouncing", moving},
        {"rain", moving, HintNeeds::pointer},
        {"bullet", moving},
        {"rays", moving, HintNeeds::dragging},
        {"seams", moving, HintNeeds::dragging},
        {"snagging", platformers},
        {"slopes", platformers},
        {"one-way", platformers},
        {"falling-through", platformers},
        {"broad-phases", crowds},
        {"swarm", crowds},
    };
    return all;
}

Result<Scene> load_lesson(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Lesson& lesson : lessons()) names.push_back(lesson.name);
    const std::optional<std::size_t> index = find_name(names, name);
    if (!index) return Error{unknown_name("lesson", name, names)};
    Warnings warnings;
    return read_scene(find_file(lesson_files(), std::string{names[*index]} + ".json"), warnings);
}

}  // namespace hitlab
