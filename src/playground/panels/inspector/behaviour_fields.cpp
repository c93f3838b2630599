// The controls come from each kind's list of parameters, so a new behaviour needs nothing here.

#include <algorithm>

#include "core/scene/references.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

/// Over a wider range than this a slider would set nothing useful.
constexpr double widest_slider = 300;
constexpr std::size_t most_choices = 300;
constexpr const char* undo_label = "Behaviours";

std::string label_of(std::string_view name) {
    std::string label(name);
    std::replace(label.begin(), label.end(), '_', ' ');
    return label;
}

bool number_setting(const Parameter& parameter, const std::string& label, double& value) {
    const int decimals = parameter.type == Parameter::Type::whole ? 0 : 3;
    Scale scale{parameter.min, parameter.max, decimals, false, parameter.min, parameter.max};
    if (scale.max - scale.min > widest_slider && parameter.initial > 0) {
        scale.min = std::max(scale.min, -5 * parameter.initial);
        scale.max = std::min(scale.max, (decimals == 0 ? 20 : 5) * parameter.initial);
    }
    if (scale.max - scale.min <= widest_slider) return slider(label, value, scale);
    field_label(label);
    return number_box(label + " value", value, decimals, ImGui::GetContentRegionAvail().x,
                      {parameter.min, parameter.max});
}

/// One of these names, or what `name` is when that is none of them.
std::optional<std::size_t> name_choice(std::string_view label, std::vector<std::string> names,
                                       std::optional<std::size_t> current, const std::string& name) {
    auto chosen = static_cast<int>(current.value_or(names.size()));
    if (!current) names.push_back(name.empty() ? "none" : name + " (gone)");
    const std::vector<std::string_view> shown(names.begin(), names.end());
    const bool changed = choice(label, shown, chosen) && (current || chosen + 1 < std::ssize(names));
    return changed ? std::optional<std::size_t>(chosen) : std::nullopt;
}

std::optional<std::size_t> place_of(const std::vector<std::string>& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

void counter_choice(App& app, const std::string& label, std::string& name) {
    std::vector<std::string> names;
    for (const Counter& counter : app.scene().counters) names.push_back(counter.name);
    const std::optional<std::size_t> current = place_of(names, name);
    names.emplace_back("a new counter");
    const std::optional<std::size_t> chosen = name_choice(label, names, current, name);
    if (chosen && *chosen + 1 < names.size()) name = names[*chosen];
    if (chosen && *chosen + 1 == names.size()) app.edit(undo_label, [&](Scene& scene) { name = add_counter(scene); });
}

void border_choice(const std::string& label, std::string& name) {
    std::vector<std::string> names{"any border"};
    names.insert(names.end(), border_names.begin(), border_names.end());
    const std::optional<std::size_t> chosen = name_choice(label, names, name.empty() ? 0 : place_of(names, name), name);
    if (chosen) name = *chosen == 0 ? "" : names[*chosen];
}

bool setting_field(App& app, Behaviour& behaviour, std::size_t index) {
    const Parameter& parameter = behaviour.kind->parameters[index];
    Setting& setting = behaviour.settings[index];
    const std::string label = label_of(parameter.name);
    const Behaviour unchanged = behaviour;
    const Setting before = setting;
    const Parameter::Names names = named_by(behaviour, index);
    if (names == Parameter::Names::counter) {
        counter_choice(app, label, setting.text);
    } else if (names == Parameter::Names::body) {
        setting.text = body_choice(app, label, setting.text, "any body", true, undo_label).value_or(setting.text);
    } else if (parameter.type == Parameter::Type::text) {
        border_choice(label, setting.text);
    } else if (parameter.type == Parameter::Type::flag) {
        if (bool on = setting.number != 0; toggle(label, on)) setting.number = on ? 1 : 0;
    } else if (parameter.type == Parameter::Type::choice) {
        if (int chosen = static_cast<int>(setting.number); chips_field(label, parameter.choices, chosen))
            setting.number = chosen;
    } else {
        number_setting(parameter, label, setting.number);
    }
    // A body's name means nothing at a border, nor a border's to a body.
    for (std::size_t i = 0; i < behaviour.settings.size() && setting != before; ++i) {
        if (named_by(behaviour, i) != named_by(unchanged, i)) behaviour.settings[i].text.clear();
    }
    tooltip(parameter.summary);
    return setting != before;
}

void add_menu(App& app, BodyId id) {
    if (!begin_menu("behaviours", button("Add behaviour", {Icon::plus}), 300)) return;
    for (const BehaviourKind* kind : behaviour_kinds()) {
        if (menu_row(kind->name)) add_behaviour(app, id, *kind);
        ImGui::Indent(8);
        help_text(kind->summary);
        ImGui::Unindent(8);
    }
    end_menu();
}

}  // namespace

std::optional<std::string> body_choice(App& app, std::string_view label, const std::string& name, std::string_view none,
                                       bool with_crowds, const std::string& step) {
    const Scene& scene = app.scene();
    std::vector<std::string> names{std::string(none)};
    std::vector<std::size_t> sources{0};
    std::optional<std::size_t> current = name.empty() ? std::optional<std::size_t>(0) : std::nullopt;
    for (std::size_t i = 0; i < (with_crowds ? source_count(scene) : scene.bodies.size()); ++i) {
        const std::string& own = source_at(scene, i).name;
        const bool meant = !current && own == name;
        if (!meant && (names.size() > most_choices || (!own.empty() && place_of(names, own).value_or(0) > 0))) continue;
        if (meant) current = names.size();
        const bool listed = i < scene.bodies.size();
        names.push_back(listed        ? name_of(app.simulation(), static_cast<BodyId>(i))
                        : own.empty() ? fmt::format("crowd {}", i - scene.bodies.size() + 1)
                                      : own);
        sources.push_back(i);
    }
    const std::optional<std::size_t> chosen = name_choice(label, names, current, name);
    if (!chosen) return {};
    std::string given;
    if (*chosen > 0) app.edit(step, [&](Scene& edited) { given = give_name(edited, sources[*chosen]); });
    return given;
}

void behaviour_fields(App& app, BodyId id) {
    std::vector<Behaviour> behaviours = source_of(app.scene(), id).behaviours;
    bool changed = false;
    std::optional<std::size_t> removed;
    std::optional<std::size_t> raised;
    for (std::size_t i = 0; i < behaviours.size(); ++i) {
        const BehaviourKind& kind = *behaviours[i].kind;
        const std::string name(kind.name);
        ImGui::PushID(static_cast<int>(i));
        heading_line(name, i > 0 ? 2 : 1);
        if (i > 0 && icon_button(Icon::up, "Run " + name + " earlier")) raised = i;
        if (i > 0) ImGui::SameLine(0, 0);
        if (icon_button(Icon::close, "Remove " + name)) removed = i;
        help_text(kind.summary);
        for (std::size_t k = 0; k < kind.parameters.size(); ++k) {
            ImGui::PushID(static_cast<int>(k));
            changed |= setting_field(app, behaviours[i], k);
            ImGui::PopID();
        }
        ImGui::PopID();
    }
    if (raised) std::swap(behaviours[*raised], behaviours[*raised - 1]);
    if (removed) behaviours.erase(behaviours.begin() + static_cast<std::ptrdiff_t>(*removed));
    if (changed || raised || removed) edit_body(app, id, undo_label, [&](Body& body) { body.behaviours = behaviours; });
    add_menu(app, id);
}

}  // namespace hitlab::ui
