#include "playground/panels/analysis/snippet_view.hpp"

#include <algorithm>
#include <vector>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/snippets/snippets.hpp"

namespace hitlab::ui {
namespace {

struct CodeLine {
    std::string_view text;
    std::size_t comment = 0;  ///< where that starts; the end when there is none
};

std::vector<CodeLine> lines_of(std::string_view code) {
    std::vector<CodeLine> lines;
    while (!code.empty()) {
        const std::string_view line = code.substr(0, code.find('\n'));
        code.remove_prefix(std::min(line.size() + 1, code.size()));
        const std::size_t mark =
            std::min({line.find("//"), line.find("/*"), line.find("# "), line.find("-- "), line.find(R"(""")")});
        lines.push_back({line, line.starts_with(" *") ? 0 : std::min(mark, line.size())});
    }
    return lines;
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
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), comment);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                             space * static_cast<float>(line.starts_with('\t') ? 4 * indent : indent));
        text(line.substr(indent, comment - indent), colors::text, Font::mono);
        if (comment == line.size()) continue;
        ImGui::SameLine(0, 0);
        text(line.substr(comment), colors::faint, Font::mono);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace

bool SnippetView::offer(App& app, std::string_view name, double width) {
    if (name != name_) {
        *this = {};
        name_ = name;
        for (std::size_t i = 0; i < language_names.size(); ++i) {
            std::string code = snippet(name, static_cast<Language>(i));
            if (code.empty()) continue;
            languages_.push_back(language_names[i]);
            texts_.push_back(std::move(code));
        }
    }
    if (texts_.empty()) return false;
    if (button("Show the code", {.icon = Icon::code, .width = width})) {
        open_ = true;
        copied_ = false;
    }
    dialog(app);
    return true;
}

void SnippetView::dialog(App& app) {
    if (!begin_dialog("Take it home", open_, 740)) return;
    Preferences& preferences = app.host().preferences();
    const auto preferred = std::ranges::find(languages_, preferences.get(Preferences::language));
    int chosen = preferred == languages_.end() ? 0 : static_cast<int>(preferred - languages_.begin());
    if (chips(languages_, chosen, languages_.size() > 3 && ImGui::GetContentRegionAvail().x < 560 ? 3 : 0)) {
        preferences.set(Preferences::language, std::string(languages_[chosen]));
        copied_ = false;
    }
    if (button("Copy the code", {copied_ ? Icon::check : Icon::copy, Look::primary, fill_width})) {
        app.host().copy_text(texts_[chosen]);
        copied_ = true;
    }
    listing(texts_[chosen]);
    help_text("This very text is tested against hitlab’s own answers.");
    end_dialog();
}

}  // namespace hitlab::ui
