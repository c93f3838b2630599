#include "playground/panels/hero/level_panel.hpp"

#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/level/level.hpp"

namespace hitlab::ui {
namespace {

/// From the front, as editors list them.
void layer_rows(App& app, StageEditor& editor) {
    constexpr int most_listed = 60;
    int listed = 0;
    for (auto id = static_cast<BodyId>(app.scene().bodies.size()); id-- > 0 && listed < most_listed;) {
        if (!std::holds_alternative<Tiles>(app.scene().bodies[id].shape)) continue;
        if (listed++ == 0) section("Layers");
        ImGui::PushID(static_cast<int>(id));
        const std::string name = name_of(app.simulation(), id);
        const bool selected = !app.selection().empty() && app.selection()[0] == id;
        if (list_row(name, selected, Icon::none, {}, ImGui::GetContentRegionAvail().x - 186)) {
            editor.use(Tool::select);
            app.select(selected ? std::vector<BodyId>{} : std::vector{id});
        }
        tooltip(name + ". Select it to paint on it.");
        ImGui::SameLine();
        const std::size_t first = listed_widgets().size();
        if (LayerRole role = role_of(app.scene().bodies[id]); chips(layer_role_names, role))
            edit_body(app, id, "Layer", [&](Body& body) { set_role(body, role); });
        for (WidgetBox& chip : std::span(listed_widgets()).subspan(first)) chip.label.insert(0, name + " ");
        if (selected && !is_one_tile(*std::get<Tiles>(app.scene().bodies[id].shape).grid)) tile_tools(editor);
        ImGui::PopID();
    }
}

void defect_rows(App& app, std::span<const Defect> defects, double room) {
    constexpr std::size_t most_listed = 40;
    constexpr std::array<const char*, defect_names.size()> titles{"Lips", "Gaps", "Slivers", "Narrow passages",
                                                                  "Thin walls"};
    for (std::size_t kind = 0; kind < titles.size(); ++kind) {
        const auto some = std::ranges::equal_range(defects, static_cast<DefectKind>(kind), {}, &Defect::kind);
        if (some.empty() || !fold(fmt::format("{}: {}{}", titles[kind], some.size(),
                                              some.size() == max_defects_of_a_kind ? " or more" : ""),
                                  defects.size() <= 6))
            continue;
        help_text(consequence_of(some.front().kind));
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
        for (const Defect& defect : std::span(some).first(std::min(some.size(), most_listed))) {
            const Vec2 at = defect.middle() - app.scene().origin;
            ImGui::PushID(static_cast<int>(&defect - defects.data()));
            if (list_row(title_of(defect), false, Icon::none, number(at.x, 0) + ", " + number(at.y, 0))) {
                app.pause();
                app.show([](View& view) { view.defects = true; });
                app.frame(grown({defect.middle(), defect.middle()}, room));
            }
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
    }
}

void defect_fields(Ui& ui) {
    App& app = ui.app;
    section("Defects");
    const Yardstick yardstick = ui.level.yardstick();
    if (double tolerance = yardstick.tolerance; slider("Tolerance", tolerance, {0.1, 8, 2, false, 0.01, 100}))
        ui.level.set_tolerance(tolerance);
    tooltip("The largest step that is a lip, and the widest space that is a gap, in pixels.");
    if (bool shown = app.scene().view.defects; toggle("Mark them on the stage", shown))
        app.show([&](View& view) { view.defects = shown; });
    const std::optional<Inspection>& found = ui.level.inspection();
    if (!found) return help_text("Looking…");
    if (found->refusal)
        return statement("This level cannot be inspected: " + found->refusal->message + ".", colors::warning,
                         Font::small);
    if (found->defects.empty())
        statement("No lips, gaps, slivers, narrow passages or thin walls.", colors::muted, Font::small);
    defect_rows(app, found->defects, 2 * std::max(yardstick.hero.x, yardstick.hero.y));
    if (std::ranges::any_of(found->defects, &Defect::weldable) &&
        button("Weld lips and gaps", {Icon::check, Look::primary, fill_width}))
        ui.level.weld();
}

}  // namespace

void tile_tools(StageEditor& editor) {
    constexpr std::array<const char*, 4> names{"Block", "Up", "Down", "Erase"};
    constexpr std::array<const char*, 4> helps{"Paint blocks", "Paint slopes that rise to the right",
                                               "Paint slopes that fall to the right", "Erase tiles"};
    const double width = share_of_line(4);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Tool tool = i < plain_signs.size() ? Tool::brush : Tool::eraser;
        const bool in_use = editor.tool() == tool && (tool == Tool::eraser || editor.tile_sign == plain_signs[i]);
        if (i > 0) ImGui::SameLine();
        if (button(names[i], {.look = in_use ? Look::chosen : Look::plain, .width = width})) {
            editor.use(in_use ? Tool::select : tool);
            if (tool == Tool::brush) editor.tile_sign = plain_signs[i];
        }
        tooltip(helps[i]);
    }
}

void LevelPanel::export_fields(Ui& ui) {
    section("Export without seams");
    std::vector<std::string_view> titles;
    for (const LevelExporter& each : level_exporters()) titles.push_back(each.title);
    choice("For", titles, exporter_);
    const LevelExporter& exporter = level_exporters()[exporter_];
    constexpr std::array<std::string_view, 2> forms{"chains", "convex pieces"};
    if (exporter.has_chains) chips_field("As", forms, options_.pieces);
    if (exporter.in_metres) {
        slider("Pixels a metre", options_.pixels_per_metre, {1, 128, 0, false, 0.001, 1e6});
        toggle("y points up", options_.y_up);
    }
    help_text(exporter.summary);
    ImGui::BeginDisabled(ui.level.exporting());
    if (button("Export the level", {Icon::save, Look::plain, fill_width})) ui.level.export_as(exporter_, options_);
    ImGui::EndDisabled();
}

void LevelPanel::lay_out(Ui& ui, StageEditor& editor) {
    App& app = ui.app;
    const std::vector<std::string_view> levels = ui.level.choices();
    if (int chosen = static_cast<int>(ui.level.chosen()); levels.size() > 1 && choice("Level", levels, chosen))
        ui.level.choose(chosen);
    if (button("Open a level…", {Icon::open, Look::plain, fill_width})) app.host().pick_files(FileKind::scene);
    tooltip("A Tiled map or an LDtk project, with its tilesets and images. You can also drop their folder.");
    layer_rows(app, editor);
    if (bool shown = app.scene().view.stand_ins; toggle("Outline what is solid", shown))
        app.show([&](View& view) { view.stand_ins = shown; });
    defect_fields(ui);
    export_fields(ui);
}

}  // namespace hitlab::ui
