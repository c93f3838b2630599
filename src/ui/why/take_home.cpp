#include "ui/why/take_home.hpp"

#include <algorithm>

#include "ui/kit/layout.hpp"
#include "ui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

/// With its comments dimmed.
void code_lines(std::string_view code) {
    const FontScope mono(Font::mono);
    ImGui::PushFont(nullptr, 14.5F);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    while (!code.empty()) {
        const std::string_view line = code.substr(0, code.find('\n'));
        code.remove_prefix(std::min(line.size() + 1, code.size()));
        const std::size_t comment = std::min({line.find("//"), line.find("/*"), line.starts_with(" *") ? 0 : line.npos,
                                              line.find("# "), line.find(R"(""")"), line.size()});
        ImGui::TextUnformatted(line.data(), line.data() + comment);
        ImGui::SameLine(0, 0);
        ImGui::PushStyleColor(ImGuiCol_Text, packed(colors::faint));
        ImGui::TextUnformatted(line.data() + comment, line.data() + line.size());
        ImGui::PopStyleColor();
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

void code_box(std::string_view code) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(colors::stage));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 8});
    ImGui::BeginChild("code", {0, 0}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_AlwaysHorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    code_lines(code);
    ImGui::EndChild();
}

}  // namespace

void take_home(App& app, Topic topic, Language& language) {
    const std::string_view name = topic_names[static_cast<std::size_t>(topic == Topic::probes ? Topic::point : topic)];
    if (snippet(name, language).empty()) {
        help_text(
            "This method is too long to copy. Boxes, circles, point, pixels and axes each have a short function.");
        return;
    }
    chips(language_names, language);
    code_box(snippet(name, language));
    if (!button("Copy the function", {.icon = Icon::copy, .width = fill_width})) return;
    app.host().copy_text(snippet(name, language));
    app.notify("Copied the " + std::string(language_names[static_cast<std::size_t>(language)]) + " function.");
}

}  // namespace hitlab::ui
