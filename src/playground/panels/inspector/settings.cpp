#include "playground/panels/inspector/settings.hpp"

#include "core/methods/method.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "io/scene/limits.hpp"

namespace hitlab::ui {
namespace {

void use(App& app, const Detection& detection) {
    app.edit("Detection", [&](Scene& scene) { scene.detection = detection; });
}

}  // namespace

const std::vector<std::string_view>& method_names() {
    static const auto names = [] {
        std::vector<std::string_view> all;
        for (const ListedMethod& listed : listed_methods()) all.push_back(listed.name);
        return all;
    }();
    return names;
}

void use_method(App& app, std::size_t place) { use(app, listed_methods()[place].applied_to(app.scene().detection)); }

void method_fields(App& app, bool brief, bool with_summary) {
    auto place = static_cast<int>(place_in_list(app.scene().detection));
    if (brief ? choice("Method", method_names(), place) : chips(method_names(), place, 3)) use_method(app, place);
    const ListedMethod& listed = listed_methods()[place];
    const Method& method = method_of(listed.mode);
    if (with_summary) help_text(fmt::format("{}: {}. {}", listed.name, listed.term, method.summary));
    for (const MethodParameter* parameter : method.parameters) {
        if (parameter == &hull_method_parameter && listed.hull_method) continue;
        Detection detection = app.scene().detection;
        double value = parameter->get(detection);
        auto index = static_cast<int>(value);
        ImGui::PushID(parameter);
        const bool changed = parameter->choices.empty()
                                 ? slider(parameter->label, value,
                                          {.max = parameter->usual_max, .decimals = 1, .most = limits::coordinate})
                                 : chips_field("Tested by", parameter->choice_labels, index);
        ImGui::PopID();
        parameter->set(detection, parameter->choices.empty() ? value : index);
        if (changed) use(app, detection);
    }
}

void touching_field(App& app) {
    Detection detection = app.scene().detection;
    if (chips_field("Touching", touching_labels, detection.touching)) use(app, detection);
    tooltip("What it counts as when two shapes meet at their edges without overlapping.");
}

void sweep_field(App& app) {
    bool sweep = app.scene().sweep;
    if (toggle("Sweep between ticks", sweep)) app.edit("Sweep", [&](Scene& scene) { scene.sweep = sweep; });
    tooltip("Tests each body's whole way through a tick, so that nothing fast passes through anything thin.");
}

void broad_phase_field(App& app) {
    BroadPhaseKind kind = app.scene().broad_phase;
    if (chips(broad_phase_labels, kind)) app.edit("Broad phase", [&](Scene& scene) { scene.broad_phase = kind; });
    tooltip("How the pairs worth testing are found. All give the same answers, at different costs.");
}

}  // namespace hitlab::ui
