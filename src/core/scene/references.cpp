#include "core/scene/references.hpp"

#include <map>
#include <utility>

namespace hitlab {

Parameter::Names named_by(const Behaviour& behaviour, std::size_t index) {
    const std::span<const Parameter> parameters = behaviour.kind->parameters;
    if (parameters[index].names != Parameter::Names::body_or_border) return parameters[index].names;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const auto choice = static_cast<std::size_t>(behaviour.settings[i].number);
        if (!parameters[i].choices.empty() && parameters[i].choices[choice] == "border")
            return Parameter::Names::nothing;
    }
    return Parameter::Names::body;
}

std::size_t source_count(const Scene& scene) { return scene.bodies.size() + scene.spawners.size(); }

const Body& source_at(const Scene& scene, std::size_t index) {
    return index < scene.bodies.size() ? scene.bodies[index] : scene.spawners[index - scene.bodies.size()].body;
}

Body& source_at(Scene& scene, std::size_t index) { return const_cast<Body&>(source_at(std::as_const(scene), index)); }

void for_each_reference(Scene& scene, Parameter::Names names, const std::function<void(std::string&)>& visit) {
    for (std::size_t source = 0; source < source_count(scene); ++source) {
        for (Behaviour& behaviour : source_at(scene, source).behaviours) {
            for (std::size_t i = 0; i < behaviour.settings.size(); ++i) {
                std::string& text = behaviour.settings[i].text;
                if (!text.empty() && named_by(behaviour, i) == names) visit(text);
            }
        }
    }
    for (Counter& counter : scene.counters) {
        if (names == Parameter::Names::body && !counter.fills.empty()) visit(counter.fills);
    }
    if (names == Parameter::Names::counter && scene.goal && !scene.goal->counter.empty()) visit(scene.goal->counter);
}

void number_names(Scene& scene) {
    std::map<std::string, std::size_t> numbers;
    const auto number = [&](std::string& name) {
        if (!name.empty()) name = std::to_string(numbers.emplace(name, numbers.size()).first->second);
    };
    // A body's name matters only if something refers to it.
    for_each_reference(scene, Parameter::Names::body, number);
    for (std::size_t source = 0; source < source_count(scene); ++source) {
        std::string& name = source_at(scene, source).name;
        if (numbers.contains(name)) {
            number(name);
        } else {
            name.clear();
        }
    }
    numbers.clear();
    for (Counter& counter : scene.counters) number(counter.name);
    for_each_reference(scene, Parameter::Names::counter, number);
}

}  // namespace hitlab
