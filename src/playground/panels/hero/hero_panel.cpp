#include "playground/panels/hero/hero_panel.hpp"

#include <algorithm>

#include "core/hero/resolver.hpp"
#include "core/scene/hero.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "playground/model/hero_commands.hpp"

namespace hitlab::ui {
namespace {

void draw_swatch_of(std::size_t resolver, const Aabb& room) {
    fill_box(grown({room.center(), room.center()}, 5), colors::resolvers[resolver], 3);
}

void resolver_rows(App& app, std::size_t own) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    for (std::size_t i = 0; i < resolver_names.size(); ++i) {
        const Pressable row = pressable(resolver_names[i], {fill_width, 46});
        if (i == own || row.hovered) fill_box(row.box, i == own ? faded(colors::accent, 0.2) : colors::raised, 6);
        Aabb rest = {row.box.min + Vec2{0, 3}, row.box.max - Vec2{8, 3}};
        Aabb line = cut_top(rest, 22);
        draw_swatch_of(i, cut_left(line, 28));
        cut_left(rest, 28);
        const std::size_t faults = app.replay().marks(i).size();
        draw_text(line, resolver_names[i], colors::text);
        if (app.timeline().last_tick() > app.timeline().first_tick() && app.timeline().start())
            draw_small(line, faults == 0 ? "no faults" : counted(faults, "fault", "faults"),
                       faults == 0 ? colors::muted : colors::resolvers[i], 1);
        draw_small(rest, resolvers()[i].summary, colors::muted);
        if (row.pressed && i != own) choose_resolver(app, i);
    }
    ImGui::PopStyleVar();
}

void misstep_rows(App& app) {
    constexpr std::size_t most_listed = 6;
    const std::vector<ResolverMark> all = missteps_of(app);
    section("Faults");
    if (all.empty()) help_text("Play, and the same keys run under all four. Where one goes wrong, it is listed here.");
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    for (const ResolverMark& each : std::span(all).last(std::min(all.size(), most_listed))) {
        const std::string name = fmt::format("{}: {}", resolver_names[each.resolver],
                                             misstep_names[static_cast<std::size_t>(each.mark.kind)]);
        ImGui::PushID(static_cast<int>(&each - all.data()));
        if (list_row(name, false, Icon::right, "tick " + grouped(each.mark.tick))) go_to_misstep(app, each);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (all.size() > most_listed)
        help_text("These are the latest. The timeline has all " + grouped(std::ssize(all)) + ".");
}

void key_buttons(App& app) {
    const double width = share_of_line(2);
    if (button("Keep my keys", {.width = width})) {
        const std::optional<std::vector<HeldKeys>> keys = played_keys(app);
        keys ? keep_keys(app, *keys) : app.notify("This run was changed on the way. Reset it, and play again.");
    }
    tooltip("The scene then plays them by itself, also in a link.");
    ImGui::SameLine();
    ImGui::BeginDisabled(app.scene().input.empty());
    if (button("Forget the keys", {.width = width})) keep_keys(app, {});
    ImGui::EndDisabled();
}

void gait_fields(App& app, BodyId id) {
    Gait gait = gait_of(app.scene().bodies[id]);
    const double size = std::max(std::round(frame_bounds(app.simulation().body(id).subject.body).size().y), 4.0);
    const auto field = [&](const char* label, double& value, double max, const char* help) {
        slider(label, value, {.max = std::min(max, 1000.0), .most = 1000});
        tooltip(help);
    };
    field("Speed", gait.speed, 2 * size, "Pixels a tick at a full run.");
    field("Acceleration", gait.acceleration, size / 8,
          "The speed that it gains or loses in a tick. With 0 it changes at once.");
    field("Jump", gait.jump, 2 * size, "Its upward speed at take-off.");
    field("Gravity", gait.gravity, size / 8, "Added to its downward speed each tick.");
    field("Step", gait.step, size, "With slide: the highest ledge that it walks onto.");
    slider("Slope", gait.slope, {0, 80, 0});
    tooltip("The steepest floor, in degrees.");
    if (gait != gait_of(app.scene().bodies[id])) edit_body(app, id, "Hero", [&](Body& hero) { set_gait(hero, gait); });
}

void body_fields(Ui& ui, BodyId id) {
    App& app = ui.app;
    constexpr std::array<std::string_view, 2> shapes{"box", "capsule"};
    const Shape& shape = app.scene().bodies[id].shape;
    int chosen = std::holds_alternative<Box>(shape) ? 0 : std::holds_alternative<Capsule>(shape) ? 1 : -1;
    if (chips_field("Body", shapes, chosen)) round_hero(app, chosen == 1);
    if (button("A hitbox from the studio…", {Icon::sprite, Look::plain, fill_width})) ui.requests.studio = true;
    tooltip("Open your sprite there and press Try it, and it becomes this hero.");
}

}  // namespace

void resolver_fields(Ui& ui) {
    App& app = ui.app;
    const std::optional<BodyId> id = app.hero();
    if (!id) return;
    std::size_t own = gait_of(app.scene().bodies[*id]).resolver;
    if (!ui.embedding && !ui.narrow) return resolver_rows(app, own);
    if (chips(resolver_names, own)) choose_resolver(app, own);
}

void hero_panel(Ui& ui) {
    App& app = ui.app;
    const std::optional<BodyId> id = app.hero();
    if (!id) return;
    section("Resolver");
    resolver_rows(app, gait_of(app.scene().bodies[*id]).resolver);
    if (bool shown = app.scene().view.ghosts; toggle("The others as ghosts", shown))
        app.show([&](View& view) { view.ghosts = shown; });
    if (bool shown = app.scene().view.contacts; toggle("Floor, wall and ceiling", shown))
        app.show([&](View& view) { view.contacts = shown; });
    key_buttons(app);
    misstep_rows(app);
    section("How it moves");
    gait_fields(app, *id);
    body_fields(ui, *id);
}

}  // namespace hitlab::ui
