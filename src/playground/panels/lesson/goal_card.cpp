#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

bool is_handed_in(const Ui& ui) { return ui.app.scene().goal.value_or(Goal{}).handed_in; }

std::string_view heading_of(const Ui& ui) {
    if (!is_handed_in(ui)) return ui.goal.answer() ? "Goal met" : "Goal";
    if (ui.goal.answer()) return "Handed in, and verified";
    const bool waits = ui.app.scene().check && !ui.check.report();
    return ui.goal.busy() || waits ? "Handed in, not yet verified" : "Handed in, but the goal is not met";
}

/// Whether it is still the task that was set.
std::string provenance_of(const Ui& ui) {
    if (!is_handed_in(ui))
        return ui.goal.task_changed() ? "This is no longer the task that was set. Undo brings that back." : "";
    const Syllabus::Entry* source = ui.syllabus.source_of(ui.goal.task());
    if (source != nullptr) return "It answers “" + shown_title(source->title) + "”, unchanged.";
    return "It answers task " + ui.goal.task() + ". That must be the code of the scene that you set.";
}

void ways_on_from_goal(Ui& ui, const Scene& answer) {
    const std::optional<std::size_t> place = ui.syllabus.place();
    const bool leads_on = place && *place + 1 < ui.syllabus.entries().size() && (!ui.embedding || ui.syllabus.course());
    // A command is no part of a scene, so a link could not show what it did.
    const bool hands_in = !(answer.check && ui.check.runs_commands());
    ImGui::Spacing();
    const double width = ImGui::GetContentRegionAvail().x;
    const double each = leads_on && hands_in ? (width - ImGui::GetStyle().ItemSpacing.x) / 2 : width;
    if (hands_in && button("Hand in", {Icon::share, Look::chosen, each}))
        ui.requests.share = share_answer(ui.app, answer);
    if (leads_on && hands_in) ImGui::SameLine();
    if (leads_on && button("Go on", {Icon::right, Look::primary, each})) ui.syllabus.open(*place + 1);
}

}  // namespace

std::string spoken_goal(const Ui& ui) {
    return std::string(heading_of(ui)) + ": " + sentence_of(ui.app.scene().goal.value_or(Goal{})) + " " +
           ui.goal.status();
}

void goal_card(Ui& ui) {
    const std::optional<Goal> goal = ui.app.scene().goal;
    if (!goal) return;
    const std::optional<Scene>& answer = ui.goal.answer();
    const bool refused = goal->handed_in && heading_of(ui).ends_with("not met");
    const Color color = answer ? colors::true_hit : refused ? colors::error : colors::accent;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(faded(color, 0.12)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 7});
    ImGui::BeginChild("goal", {0, 0},
                      ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize |
                          ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    Aabb line = take_line(18);
    list_widget(heading_of(ui), line);
    draw_icon(*ImGui::GetWindowDrawList(), answer ? Icon::check : Icon::flag, cut_left(line, 22).center() - Vec2{3, 0},
              color);
    {
        const FontScope bold(Font::caption);
        draw_text(line, heading_of(ui), color);
    }
    statement(sentence_of(*goal), colors::text, Font::small);
    if (!ui.goal.status().empty()) statement(ui.goal.status(), colors::muted, Font::small);
    if (const std::string words = provenance_of(ui); !words.empty()) {
        const bool known = goal->handed_in && ui.syllabus.source_of(ui.goal.task()) != nullptr;
        statement(words, known ? colors::muted : colors::warning, Font::small);
    }
    ImGui::PopStyleVar();
    if (answer && !goal->handed_in) ways_on_from_goal(ui, *answer);
    ImGui::EndChild();
    ImGui::Spacing();
}

void draw_flag(const Ui& ui, Painter& painter) {
    const std::optional<Goal>& goal = ui.app.simulation().scene().goal;
    if (!goal || goal->kind != Goal::Kind::flag) return;
    const Aabb area = flag_area(ui.app.simulation());
    const Color color = ui.goal.answer() ? colors::true_hit : colors::accent;
    const double height = area.size().y;
    painter.convex(std::array{area.min, area.min + Vec2{0.7, 0.25} * height, area.min + Vec2{0, 0.5} * height},
                   {color, color, 1});
    painter.line(area.min, goal->flag, colors::text, 2);
}

}  // namespace hitlab::ui
