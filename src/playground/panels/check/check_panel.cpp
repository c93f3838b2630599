#include "playground/panels/check/check_panel.hpp"

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/checking/code_text.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

using namespace checking;

void choose(Ui& ui, const Settings& settings) {
    if (settings == ui.app.scene().check->settings) return;
    ui.app.end_gesture();
    ui.check.choose(settings);
}

void question_fields(Ui& ui) {
    Settings settings = ui.app.scene().check->settings;
    for (const std::size_t i : {0, 1}) {
        int kind = static_cast<int>(settings.pair[i]);
        if (choice(i == 0 ? "Shape A" : "Shape B", kind_names, kind)) settings.pair[i] = static_cast<Kind>(kind);
    }
    chips_field("Question", query_names, settings.query);
    choose(ui, settings);
}

void rule_fields(Ui& ui) {
    if (!fold("Which cases count")) return;
    Settings settings = ui.app.scene().check->settings;
    constexpr std::array<std::string_view, 3> rules{"either", "no hit", "hit"};
    int rule = settings.touching ? 1 + static_cast<int>(*settings.touching) : 0;
    field_label("Touching");
    ImGui::PushID("touching");  // the question has a "hit" too
    if (chips(rules, rule))
        settings.touching = rule == 0 ? std::nullopt : std::optional(static_cast<Touching>(rule - 1));
    ImGui::PopID();
    int winding = static_cast<int>(settings.winding);
    if (std::ranges::any_of(settings.pair, has_vertices) && choice("Winding", winding_names, winding)) {
        settings.winding = static_cast<Winding>(winding);
    }
    toggle("Shapes of no size too", settings.degenerate);
    if (button("Try other cases", {Icon::reset, Look::plain, fill_width})) ++settings.seed;
    choose(ui, settings);
}

/// True when it is pressed.
bool fault_row(const Fault& fault, bool shown) {
    constexpr Vec2 padding{10, 8};
    constexpr double sign_width = 20;
    const auto width = static_cast<float>(ImGui::GetContentRegionAvail().x - 2 * padding.x - sign_width);
    const double height = ImGui::CalcTextSize(fault.sentence.c_str(), nullptr, false, width).y;
    const Pressable item = pressable(fault.sentence, {fill_width, height + 2 * padding.y});
    fill_box(item.box, shown ? faded(colors::accent, 0.2) : item.hovered ? colors::hover : colors::raised, 6);
    const Vec2 corner = item.box.min + padding;
    draw_sign(fault.got.hit ? Verdict::false_hit : Verdict::miss, corner + Vec2{5, ImGui::GetFontSize() / 2 + 1});
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(corner + Vec2{sign_width, 0}), packed(colors::text),
                                        fault.sentence.c_str(), nullptr, width);
    return item.pressed;
}

void faults(Ui& ui) {
    CodeCheck& check = ui.check;
    const Report& report = *check.report();
    if (report.convention) {
        statement(report.convention->sentence, colors::warning);
        if (!check.runs_commands() && check.status() == CodeCheck::Status::done &&
            button("Adapt to that", {Icon::check, Look::primary, fill_width})) {
            check.adapt();
        }
        help_text("As hitlab gives its shapes:");
    }
    const std::optional<std::size_t> shown = check.shown_fault();
    for (std::size_t i = 0; i < report.faults.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (fault_row(report.faults[i], i == shown)) check.show_fault(i);
        ImGui::PopID();
    }
    if (report.faults.empty()) return;
    if (button(check.runs_commands() ? "Copy as a shell command" : "Copy as a unit test",
               {Icon::copy, Look::plain, fill_width})) {
        ui.app.host().copy_text(check.test_for(shown.value_or(0)));
        ui.app.notify("Copied, with the fault’s smallest case.");
    }
}

void findings(Ui& ui) {
    const CodeCheck& check = ui.check;
    verdict_line(check);
    if (const std::optional<Mishap>& mishap = check.mishap()) {
        statement(mishap->message, colors::error);
        if ((mishap->asked || mishap->line == 0) && button("Try again", {Icon::reset, Look::plain, fill_width}))
            ui.check.run();
    }
    if (check.status() == CodeCheck::Status::held) help_text("Read the code, and run it if you trust it.");
    if (check.status() == CodeCheck::Status::empty) {
        help_text(check.runs_commands() ? "Type the command that runs your function."
                                        : "Write or paste a function. It is checked as you type.");
    }
    if (!check.report()) return;
    faults(ui);
    constexpr std::array habits{"a hit", "no hit", "now a hit and now none"};
    statement(fmt::format("It was tried on {} cases. Shapes that only touch are {} to it.",
                          grouped(check.report()->cases), habits[static_cast<std::size_t>(check.report()->touching)]),
              colors::muted, Font::small);
}

void case_on_stage(Ui& ui) {
    section("On the stage");
    const Result<Case>& staged = ui.check.staged();
    if (!staged) {
        statement(staged.error().message, colors::warning);
        if (button("Put the shapes back", {Icon::reset, Look::plain, fill_width})) ui.check.reset_stage();
        return;
    }
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    statement("a = " + js_text(staged->a), colors::text, Font::mono);
    statement("b = " + js_text(staged->b), colors::text, Font::mono);
    if (ui.app.scene().check->settings.query == Query::sweep)
        statement("move = " + js_text(staged->move), colors::text, Font::mono);
    ImGui::PopStyleVar();
    help_text("Drag a shape, or select it and pull its handles.");
    bool mapped = ui.app.scene().view.error_map;
    if (toggle("Paint the error map", mapped)) ui.app.show([&](View& view) { view.error_map = mapped; });
    if (mapped) help_text("Each spot of it is a place for B’s white dot. Click one to move B there.");
}

}  // namespace

void verdict_line(const CodeCheck& check, bool with_reason) {
    const std::optional<Report>& report = check.report();
    const bool checking = check.status() == CodeCheck::Status::checking;
    const bool fits = report && report->convention && report->convention->explains_all;
    Color color = check.mishap() ? colors::error : !report ? colors::muted : fits ? colors::warning : colors::error;
    const bool right = report && report->faults.empty() && !check.mishap();
    color = faded(right ? colors::true_hit : color, checking ? 0.5 : 1);
    Aabb line = take_line(30);
    list_widget(checking ? "Checking…" : check.verdict(), line);
    if (report || check.mishap()) {
        const Icon icon = right ? Icon::check : fits ? Icon::help : Icon::close;
        draw_icon(*ImGui::GetWindowDrawList(), icon, cut_left(line, 26).center() - Vec2{4, 0}, color);
    }
    {
        const FontScope font(with_reason ? Font::strong : Font::title);
        draw_text(cut_left(line, std::min(text_width(check.verdict()) + 10, line.size().x)), check.verdict(), color);
    }
    if (!with_reason || right || !(report || check.mishap())) return;
    draw_small(line,
               check.mishap()       ? check.mishap()->message
               : report->convention ? report->convention->sentence
                                    : report->faults[0].sentence,
               colors::muted);
}

void check_panel(Ui& ui) {
    // In a low pane the verdict must not be below the fold.
    const bool low = ImGui::GetWindowHeight() < 400;
    if (!low) question_fields(ui);
    ImGui::Spacing();
    findings(ui);
    if (low) {
        section("The question");
        question_fields(ui);
    }
    case_on_stage(ui);
    rule_fields(ui);
}

}  // namespace hitlab::ui
