#include <algorithm>

#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/checking/lines.hpp"
#include "playground/panels/check/check_panel.hpp"

namespace hitlab::ui {
namespace {

using namespace checking;

void consent(Ui& ui, Aabb area) {
    const Color ground = blend(colors::panel, colors::warning, 0.14);
    {
        const Pane pane("run", cut_right(area, 92),
                        {{10, (area.size().y - ImGui::GetFrameHeight()) / 2}, ground, false});
        if (button("Run", {Icon::play, Look::primary, fill_width})) ui.check.run();
    }
    const Pane pane("held", area, {{14, 7}, ground, false});
    statement("This code came with the scene, and has not been run. It gets no network, storage or page.", colors::text,
              Font::small);
}

void log_pane(const std::string& log, Aabb& area) {
    if (log.empty()) return;
    const auto lines = static_cast<double>(std::ranges::count(log, '\n'));
    const Aabb strip = cut_bottom(area, std::min(46 + 19 * lines, std::round(area.size().y * 0.3)));
    const Pane pane("log", strip, {{14, 6}});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    help_text("Logged for the case on the stage");
    statement(std::string_view(log).substr(0, log.find_last_not_of('\n') + 1), colors::text, Font::mono);
    ImGui::PopStyleVar();
}

void command_form(Ui& ui) {
    CodeCheck& check = ui.check;
    const auto& [settings, source] = *ui.app.scene().check;
    text("Check a program in any language", colors::text, Font::strong);
    const bool was_typing = ImGui::GetIO().WantTextInput;
    text_field("Command", check.command, "python3 answer.py");
    const bool entered = was_typing && ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
    if (button("Run", {Icon::play, Look::primary, fill_width}) || entered) check.run();
    help_text(
        "It runs in a shell, from the folder that hitlab was started in. Run it again after you change your code.");
    section("It reads one line for each case");
    if (check.staged()) text(case_json(*check.staged(), settings.query), colors::muted, Font::mono);
    section("It answers each with one line, and flushes");
    text(answer_form(settings.query), colors::muted, Font::mono);
    help_text("docs/checking.md has a few lines that do this in Python, Lua, C++ and Node.");
    if (source.code.empty()) return;
    section("The scene’s JavaScript");
    help_text("Only the page runs this.");
    text(source.code, colors::muted, Font::mono);
}

}  // namespace

void code_pane(Ui& ui, Aabb area) {
    // The bar, which is drawn first, may have opened another scene.
    if (!ui.app.scene().check) return;
    if (ui.check.status() == CodeCheck::Status::held) consent(ui, cut_top(area, area.size().x < 400 ? 66 : 50));
    if (ui.check.live()) log_pane(ui.check.live()->log, area);
    const bool typed = ui.check.runs_commands();
    const Pane pane("code", area, {.background = typed ? colors::panel : colors::stage});
    if (typed) return command_form(ui);
    ui.editor_place = area;
    help_text("Loading the editor…");
}

}  // namespace hitlab::ui
