#include "gui/kit/theme.hpp"

#include <initializer_list>

#include "io/text/embedded.hpp"

namespace hitlab {
std::span<const EmbeddedFile> font_files();
}

namespace hitlab::ui {
namespace {

constexpr float body_size = 18;

/// In the order of loading.
enum Face : std::uint8_t { sans, bold, mono };

void add_font(std::string_view name, bool as_fallback) {
    const std::string_view bytes = find_file(font_files(), name);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = as_fallback;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                               body_size, &config);
}

void paint(Color color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
}

void apply_colors() {
    paint(colors::text, {ImGuiCol_Text, ImGuiCol_InputTextCursor, ImGuiCol_NavCursor});
    paint(colors::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(colors::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(colors::none, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg, ImGuiCol_TableRowBg});
    paint(colors::border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(colors::raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(colors::hover,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
           ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
    paint(colors::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                           ImGuiCol_PlotLines, ImGuiCol_TextLink});
    paint(faded(colors::accent, 0.4), {ImGuiCol_TextSelectedBg});
    paint(faded(colors::stark, 0.02), {ImGuiCol_TableRowBgAlt});
    paint(faded(colors::backdrop, 0.7), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

FontScope::FontScope(Font font) {
    const auto push = [](Face face, float size) { ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[face], size); };
    switch (font) {
        case Font::body: push(sans, body_size); break;
        case Font::small: push(sans, 16); break;
        case Font::strong: push(bold, body_size); break;
        case Font::caption: push(bold, 15); break;
        case Font::title: push(bold, 23); break;
        case Font::mono: push(mono, 16); break;
    }
}

void load_fonts(const Typesetter& typesetter) {
    if (!ImGui::GetIO().Fonts->Fonts.empty()) return;
    add_font("sans.ttf", false);
    add_system_fallback(typesetter, false);
    for (const std::string_view name : {"bold.ttf", "mono.ttf"}) {
        add_font(name, false);
        add_font("sans.ttf", true);  // the only one with Greek and Cyrillic
        add_system_fallback(typesetter, name == "bold.ttf");
    }
    ImGui::GetStyle().FontSizeBase = body_size;
}

void apply_theme(bool roomy) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {14, 12};
    style.FramePadding = {9, roomy ? 9.0F : 5.0F};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {4, 3};
    style.WindowRounding = style.PopupRounding = style.ChildRounding = 8;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 6;
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.ScrollbarSize = 9;
    style.DisabledAlpha = 0.4F;
    style.WindowMinSize = {1, 1};
    apply_colors();
}

}  // namespace hitlab::ui
