#include <algorithm>
#include <cmath>

#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

constexpr std::array<std::string_view, goal_names.size() + 1> goal_labels{
    "none",          "find a false hit", "find a miss",    "find the usual mistake", "few errors",
    "a good hitbox", "a right function", "reach the flag", "raise a counter"};
constexpr std::array<std::string_view, goal_names.size()> goal_needs{
    "It is about the first two bodies. The learner may change the method only if you offer that control.",
    "It is about the first two bodies. The learner may change the method only if you offer that control.",
    "The first two bodies must be a pair from the book.",
    "It is about the first two bodies. The learner may change the method’s settings, the probes and the hitboxes.",
    "It is about the first body, a sprite, and the polygons among its hitboxes.",
    "The scene must be a check: begin with Check my code.",
    "The scene needs a hero. The learner may choose its resolver.",
    "The run is verified from its start, with the keys of a hero and no pointer."};
constexpr std::array<std::string_view, control_names.size()> control_labels{
    "Dragging",   "Play",    "Four ways on", "Numbers",  "Steps",       "Code",  "Mistake",
    "Method",     "Compare", "Touching",     "Sweep",    "Broad phase", "Count", "Speed",
    "Background", "Probes",  "Events",       "Resolver", "Own level"};

/// Where the hero stands now, or else the middle of the world.
Vec2 feet_of_hero(const App& app) {
    const std::optional<BodyId> hero = app.hero();
    if (!hero) return app.scene().world / 2;
    const Aabb box = bounds(app.simulation().body(*hero).subject.body);
    return {std::round(box.center().x), std::round(box.max.y)};
}

void counter_choice(const Scene& scene, Goal& goal) {
    std::vector<std::string_view> names(scene.counters.size());
    std::ranges::transform(scene.counters, names.begin(), &Counter::name);
    auto chosen = static_cast<int>(std::ranges::find(names, goal.counter) - names.begin());
    if (choice("Counter", names, chosen)) goal.counter = names[chosen];
    slider("Up to", goal.count, {.min = 1, .max = 100, .most = 1e9});
}

void goal_fields(Ui& ui) {
    App& app = ui.app;
    std::optional<Goal> goal = app.scene().goal;
    int kind = goal ? static_cast<int>(goal->kind) + 1 : 0;
    if (choice("Set a goal", goal_labels, kind)) {
        goal = kind == 0 ? std::nullopt : std::optional(Goal{static_cast<Goal::Kind>(kind - 1)});
        if (goal && goal->kind == Goal::Kind::flag) goal->flag = feet_of_hero(app) + Vec2{60, 0};
        if (goal && goal->kind == Goal::Kind::counter && !app.scene().counters.empty())
            goal->counter = app.scene().counters[0].name;
    }
    if (goal) {
        using enum Goal::Kind;
        help_text(goal_needs[static_cast<std::size_t>(goal->kind)]);
        if (goal->kind == errors || goal->kind == hitbox)
            slider("Under %", goal->under, {.min = 0.5, .max = 50, .decimals = 1, .least = 0, .most = 100});
        if (goal->kind == hitbox) slider("Corners", goal->vertices, {.min = 3, .max = 16, .most = 256});
        if (goal->kind == flag) vector_field("Flag", goal->flag);
        if (goal->kind == flag && button("Put it where the hero is", {Icon::flag, Look::plain, fill_width}))
            goal->flag = feet_of_hero(app);
        if (goal->kind == counter) counter_choice(app.scene(), *goal);
        statement("Task " + ui.goal.task() + ": answers to this scene show the same code.", colors::muted, Font::small);
    }
    if (goal != app.scene().goal) app.edit("Goal", [&](Scene& scene) { scene.goal = goal; });
}

void control_fields(App& app) {
    View view = app.scene().view;
    help_text("Choose a few controls, and the scene opens with those alone.");
    ImGui::PushID("controls");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {3, 3});
    const double width = share_of_line(3);
    for (std::size_t i = 0; i < control_labels.size(); ++i) {
        const auto control = static_cast<Control>(i);
        if (i % 3 != 0) ImGui::SameLine();
        const bool pressed =
            button(control_labels[i], {.look = view.has(control) ? Look::chosen : Look::plain, .width = width});
        listed_widgets().back().label = "Offer " + std::string(control_labels[i]);
        if (pressed && std::erase(view.controls, control) == 0) view.controls.push_back(control);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    constexpr std::array<std::string_view, 4> questions{"none: it plays", "do they hit?", "push apart", "sweep"};
    int question = view.figure ? static_cast<int>(*view.figure) + 1 : 0;
    choice("Figure", questions, question);
    tooltip("A figure stands still, and the book works out this question for its pair.");
    view.figure = question == 0 ? std::nullopt : std::optional(static_cast<checking::Query>(question - 1));
    if (view == app.scene().view) return;
    // The teacher is not to lose this very panel by it.
    app.host().preferences().set(Preferences::controls, "all");
    app.edit("Lesson", [&](Scene& scene) { scene.view = view; });
}

}  // namespace

void teaching_fields(Ui& ui) {
    goal_fields(ui);
    control_fields(ui.app);
    ui.requests.course |= button("Put it in a course…", {Icon::book, Look::plain, fill_width});
}

}  // namespace hitlab::ui
