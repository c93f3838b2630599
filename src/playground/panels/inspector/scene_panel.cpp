#include <algorithm>

#include "gui/kit/fields.hpp"
#include "playground/model/commands.hpp"
#include "playground/panels/inspector/panels.hpp"
#include "playground/panels/inspector/settings.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_listed = 12;

struct Overlay {
    std::string_view label;
    bool View::*member;
    std::string_view summary;
};

constexpr std::array<Overlay, 9> overlays{{
    {"What the method tests", &View::stand_ins,
     "The boxes, circles or points that it takes in place of the true shapes."},
    {"Verdicts", &View::judge, "Marks each pair as a true hit, a false hit or a miss."},
    {"Error map", &View::error_map, "Every position of one body around the other, by what the method would say there."},
    {"Common rectangle", &View::region, "Where two bounding boxes overlap."},
    {"Common pixels", &View::magnifier, "The pixels that both bodies cover, enlarged."},
    {"Contacts and gaps", &View::contacts, "Closest points, or contact points with the normal and the depth."},
    {"Swept volumes", &View::sweeps, "All that a body passes over in one tick."},
    {"Broad phase's structure", &View::structure, "The cells, intervals or nodes that spare most pairs a test."},
    {"Race of the broad phases", &View::race, "Times each of them on this machine, for ever more bodies."},
}};

void detection_fields(App& app) {
    section("Method");
    method_fields(app, false);
    touching_field(app);
    sweep_field(app);
    section("Broad phase");
    broad_phase_field(app);
}

void crowd_fields(App& app) {
    const std::vector<Spawner>& spawners = app.scene().spawners;
    if (!spawners.empty()) section(spawners.size() == 1 ? "Crowd" : "Crowds");
    for (std::size_t i = 0; i < std::min(spawners.size(), most_listed); ++i) {
        ImGui::PushID(static_cast<int>(i));
        const std::string& name = spawners[i].body.name;
        count_slider(app, i, spawners.size() == 1 || name.empty() ? "Count" : name);
        if (spawners[i].count > 0 && button("Edit their shape and speed", {Icon::right, Look::quiet, fill_width})) {
            app.select({first_of_spawner(app.scene(), i)});
            app.show([](View& view) { view.panel = Panel::body; });
        }
        ImGui::PopID();
    }
}

void overlay_fields(App& app) {
    section("Show");
    for (const Overlay& overlay : overlays) {
        bool on = app.scene().view.*overlay.member;
        if (toggle(overlay.label, on)) app.show([&](View& view) { view.*overlay.member = on; });
        tooltip(overlay.summary);
    }
}

void world_fields(App& app) {
    if (Vec2 size = app.scene().world; vector_field("Size", size)) set_world(app, size);
    double seed = app.scene().seed;
    if (slider("Seed", seed, {.min = 1, .max = 100, .decimals = 0, .least = 0, .most = 1e9})) {
        app.edit("Seed", [&](Scene& scene) { scene.seed = static_cast<std::uint32_t>(seed); });
    }
    tooltip("Decides where crowds are scattered.");
}

bool whole_field(std::string_view label, std::int64_t& value, double least) {
    field_label(label);
    auto typed = static_cast<double>(value);
    if (!number_box(label, typed, 0, ImGui::GetContentRegionAvail().x, {least, 1e9})) return false;
    value = static_cast<std::int64_t>(typed);
    return true;
}

void counter_fields(App& app) {
    help_text("A body's \"count\" behaviour adds to the counter that it names.");
    for (std::size_t i = 0; i < app.scene().counters.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        Counter counter = app.scene().counters[i];
        bool changed = name_field("Counter", counter.name);
        changed |= whole_field("Starts at", counter.start, -1e9);
        const std::optional<std::string> fills = body_choice(app, "Fills", counter.fills, "no body", false, "Counters");
        counter.fills = fills.value_or(counter.fills);
        if (!counter.fills.empty()) changed |= whole_field("Full at", counter.full, 1);
        if (changed || fills) app.edit("Counters", [&](Scene& scene) { scene.counters[i] = counter; });
        if (button("Remove counter", {Icon::trash, Look::quiet})) {
            app.edit("Remove counter", [&](Scene& scene) {
                scene.counters.erase(scene.counters.begin() + static_cast<std::ptrdiff_t>(i));
            });
        }
        ImGui::PopID();
    }
    if (button("Add counter", {Icon::plus})) app.edit("Add counter", add_counter);
}

void ray_fields(App& app) {
    for (std::size_t i = 0; i < std::min(app.scene().rays.size(), most_listed); ++i) {
        ImGui::PushID(static_cast<int>(i));
        Ray ray = app.scene().rays[i];
        bool changed = vector_field("From", ray.from);
        changed |= vector_field("To", ray.to);
        if (changed) app.edit("Move ray", [&](Scene& scene) { scene.rays[i] = ray; });
        if (button("Remove ray", {Icon::trash, Look::quiet})) {
            app.edit("Remove ray",
                     [&](Scene& scene) { scene.rays.erase(scene.rays.begin() + static_cast<std::ptrdiff_t>(i)); });
        }
        ImGui::PopID();
    }
}

void word_fields(App& app) {
    if (std::string title = app.scene().title; text_field("Title", title, "Untitled scene")) {
        app.edit("Title", [&](Scene& scene) { scene.title = title; });
    }
    if (std::string hint = app.scene().view.hint; text_field("Hint", hint, "a line over the stage")) {
        app.edit("Hint", [&](Scene& scene) { scene.view.hint = hint; });
    }
    if (std::string notes = app.scene().notes; text_area("Scene notes", notes, 7)) {
        app.edit("Notes", [&](Scene& scene) { scene.notes = notes; });
    }
    help_text("Notes may have *emphasis*, **bold**, `code`, lists and links.");
}

}  // namespace

void scene_panel(Ui& ui) {
    App& app = ui.app;
    detection_fields(app);
    crowd_fields(app);
    overlay_fields(app);
    ImGui::Dummy({0, 4});
    if (fold("Title and notes")) word_fields(app);
    if (fold("Goal and lesson")) teaching_fields(ui);
    if (fold("World")) world_fields(app);
    if (fold("Counters")) counter_fields(app);
    if (!app.scene().rays.empty() && fold("Ends of the rays")) ray_fields(app);
}

}  // namespace hitlab::ui
