#include "playground/panels/analysis/snippet_view.hpp"

#include <algorithm>
#include <vector>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

constexpr const char* dialog_title = "Take it home";
constexpr int preview_lines = 6;
constexpr double code_line_height = 18;

struct CodeLine {
    std::string_view text;
    std::size_t comment = 0;  ///< where that starts; the end when there is none
};

std::vector<CodeLine> lines_of(std::string_view code) {
    std::vector<CodeLine> lines;
    while (!code.empty()) {
        const std::string_view line = code.substr(0, code.find('\n'));
        code.remove_prefix(std::min(line.size() + 1, code.size()));
        const std::size_t mark = std::min({line.find("//"), line.find("/*"), line.find("# "), line.find(R"(""")")});
        lines.push_back({line, line.starts_with(" *") ? 0 : std::min(mark, line.size())});
    }
    return lines;
}

/// The function's first lines, without its comments.
void preview(std::string_view code) {
    Aabb box = take_line(preview_lines * code_line_height + 16);
    fill_box(box, colors::stage, 6);
    box = {box.min + Vec2{10, 8}, box.max - Vec2{6, 8}};
    const FontScope mono(Font::mono);
    ImGui::PushFont(nullptr, 14);
    int shown = 0;
    for (const auto& [line, comment] : lines_of(code)) {
        if (shown == preview_lines || line.find_first_not_of(' ') >= comment) continue;
        draw_text(cut_top(box, code_line_height), line.substr(0, comment), faded(colors::muted, 1 - 0.1 * shown++));
    }
    ImGui::PopFont();
}

/// Lines that are too long for the screen wrap.
void listing(std::string_view code) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(colors::stage));
    ImGui::BeginChild("code", {0, 0}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    const float space = [] {
        const FontScope mono(Font::mono);
        return static_cast<float>(text_width("M"));
    }();
    for (const auto& [line, comment] : lines_of(code)) {
        const std::size_t indent = std::min(line.find_first_not_of(' '), comment);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + space * static_cast<float>(indent));
        text(line.substr(indent, comment - indent), colors::text, Font::mono);
        if (comment == line.size()) continue;
        ImGui::SameLine(0, 0);
        text(line.substr(comment), colors::faint, Font::mono);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace

void SnippetView::show(App& app, Topic topic) {
    const std::string_view name = topic_names[static_cast<std::size_t>(topic == Topic::probes ? Topic::point : topic)];
    const std::string_view code = snippet(name, Language::javascript);
    if (code.empty()) {
        help_text(
            "This method takes more than a few lines. Choose Boxes, Circles, Point, Pixels or Axes for a "
            "function to copy.");
        open_ = false;
    } else {
        offer(code);
        help_text("In JavaScript, Python and C++.");
    }
    if (!begin_dialog(dialog_title, open_, 720)) return;
    if (chips(language_names, language_)) copied_ = false;
    finish_dialog(app, snippet(name, language_));
}

void SnippetView::show_resolver(App& app, std::size_t resolver) {
    const std::string code = resolver_snippet(resolver_names[resolver]);
    offer(code);
    help_text("In JavaScript, for a box among tiles that stand still.");
    if (begin_dialog(dialog_title, open_, 720)) finish_dialog(app, code);
}

void SnippetView::offer(std::string_view code) {
    preview(code);
    if (!button("Show the function", {.icon = Icon::copy, .width = fill_width})) return;
    open_ = true;
    copied_ = false;
}

void SnippetView::finish_dialog(App& app, std::string_view code) {
    if (button("Copy the function", {copied_ ? Icon::check : Icon::copy, Look::primary, fill_width})) {
        app.host().copy_text(code);
        copied_ = true;
    }
    listing(code);
    help_text("This very text is tested against hitlab’s own answers.");
    end_dialog();
}

}  // namespace hitlab::ui
