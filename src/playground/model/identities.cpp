#include "playground/model/identities.hpp"

#include <algorithm>

#include "core/scene/references.hpp"
#include "core/text/format.hpp"
#include "gui/model/palette.hpp"

namespace hitlab {
namespace {

using Names = Parameter::Names;

std::size_t bodies_named(const Scene& scene, const std::string& name) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < source_count(scene); ++i) count += source_at(scene, i).name == name ? 1 : 0;
    return count;
}

bool refers_to(Scene& scene, Names names, const std::string& name) {
    bool found = false;
    for_each_reference(scene, names, [&](const std::string& reference) { found = found || reference == name; });
    return found;
}

void redirect(Scene& scene, Names names, const std::string& from, const std::string& to) {
    for_each_reference(scene, names, [&](std::string& reference) {
        if (reference == from) reference = to;
    });
}

std::optional<Error> follow_body(Scene& scene, const std::string& from, const std::string& to, Warnings& warnings) {
    const bool meant = refers_to(scene, Names::body, from);
    const bool alone = bodies_named(scene, from) == 0;
    if (meant && alone && to.empty())
        return Error{fmt::format("“{}” keeps its name: a behaviour or a counter refers to it.", from)};
    if (meant && alone) redirect(scene, Names::body, from, to);
    if (meant && !alone)
        warnings.push_back(fmt::format("What refers to “{}” now means only the other bodies of that name.", from));
    if (bodies_named(scene, to) > 1 && refers_to(scene, Names::body, to)) {
        warnings.push_back(fmt::format("What refers to “{}” now means every body of that name.", to));
    }
    return {};
}

std::optional<Error> follow_counters(const Scene& before, Scene& after) {
    for (std::size_t i = 0; i < after.counters.size() && after.counters.size() == before.counters.size(); ++i) {
        const std::string& from = before.counters[i].name;
        const std::string& to = after.counters[i].name;
        if (from == to) continue;
        if (to.empty()) return Error{"A counter needs a name."};
        if (std::ranges::count(after.counters, to, &Counter::name) > 1)
            return Error{fmt::format("Another counter is called “{}”.", to)};
        redirect(after, Names::counter, from, to);
    }
    return {};
}

template <class Taken>
std::string unused_name(std::string_view stem, Taken taken) {
    std::string name(stem);
    for (int number = 2; taken(name); ++number) name = fmt::format("{} {}", stem, number);
    return name;
}

}  // namespace

Color color_of_source(const Scene& scene, std::size_t index) {
    return source_at(scene, index).color.value_or(ui::colors::bodies[index % ui::colors::bodies.size()]);
}

std::optional<Error> keep_identities(const Scene& before, Scene& after, const Origins& origins, Warnings& warnings) {
    const Origins whole = whole_origins(before, after, origins);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const std::optional<BodyId> origin = whole[i];
        if (!origin) continue;
        const Body& was = source_at(before, *origin);
        Body& body = source_at(after, i);
        const Color color = color_of_source(before, *origin);
        if (!was.color && !body.color && color_of_source(after, i) != color) body.color = color;
        if (body.name == was.name) continue;
        if (auto error = follow_body(after, was.name, body.name, warnings)) return error;
    }
    if (after.view.pair && after.view.pair == before.view.pair)
        after.view.pair = Renumbering(before, after, origins)(*after.view.pair);
    return follow_counters(before, after);
}

void redirect_references(Scene& scene, const std::string& from, const std::string& to) {
    redirect(scene, Names::body, from, to);
}

std::string give_name(Scene& scene, std::size_t index) {
    Body& body = source_at(scene, index);
    if (body.name.empty()) {
        body.name = unused_name(shape_names[body.shape.index()], [&](const std::string& name) {
            return bodies_named(scene, name) > 0 || refers_to(scene, Names::body, name);
        });
    }
    return body.name;
}

std::string add_counter(Scene& scene) {
    const auto taken = [&](const std::string& name) {
        return std::ranges::count(scene.counters, name, &Counter::name) > 0;
    };
    scene.counters.push_back({unused_name("score", taken)});
    return scene.counters.back().name;
}

}  // namespace hitlab
