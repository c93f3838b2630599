#include <array>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/chrome/chrome.hpp"

namespace hitlab::ui {
namespace {

/// Without keys, it is a heading.
struct Shortcut {
    const char* keys;
    const char* effect;
};

constexpr std::array shortcuts = std::to_array<Shortcut>({
    {nullptr, "Pointer and touch"},
    {"Drag", "Move a body, a handle or the view"},
    {"Wheel, pinch", "Zoom"},
    {"Shift+click", "Choose the second body of the pair"},
    {"Double click", "Remove a corner, a probe or a ray"},
    {nullptr, "Run and view"},
    {"Space", "Play or pause"},
    {".  ,", "One tick on, one tick back"},
    {"R", "Reset"},
    {"M", "Next method; with Shift, the one before"},
    {"+  -  F", "Zoom in, zoom out, show all"},
    {"W A S D", "Move the view"},
    {nullptr, "A hero, while it runs"},
    {"Up, Space", "Jump; with Down, drop through what is one-way"},
    {nullptr, "Everywhere"},
    {"Tab", "Next control; after the last, the browser's"},
    {"Ctrl+Z  Ctrl+Y", "Undo, redo"},
    {"Ctrl+O  Ctrl+S", "Open, save"},
    {"Ctrl+V", "Open a copied image, link or scene"},
    {nullptr, "Bodies"},
    {"1 to 0", "Add a shape"},
    {"N", "Select the next; with Shift, the one before"},
    {"O", "Choose the second body of the pair"},
    {"Arrows", "Move it, unless they steer; with Shift, ten times as far"},
    {"Q  E", "Turn it; with Shift, by one degree"},
    {"[  ]", "Shrink it, grow it"},
    {"H", "Take its next handle, for the arrows to move"},
    {"C", "Duplicate it"},
    {"Delete", "Delete it, or the corner in hand"},
    {"Escape", "Let go"},
    {nullptr, "Drawing"},
    {"V  P  B  X", "Select, pen, brush, eraser"},
    {"Arrows, Enter", "Move the pen or brush, and press it"},
    {nullptr, "Sprite studio"},
    {"[  ]  Arrows", "Choose a handle, and move it"},
    {"Space  .  ,", "Play the frames, or go through them"},
    {"C  O", "Copy onward, onion skin"},
});
constexpr std::size_t second_column = 19;

void list(std::span<const Shortcut> part, double width) {
    ImGui::BeginGroup();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + static_cast<float>(width));
    for (const Shortcut& shortcut : part) {
        if (shortcut.keys == nullptr) {
            ImGui::Dummy({0, 2});
            section(shortcut.effect);
            continue;
        }
        const float left = ImGui::GetCursorPosX();
        text(shortcut.keys, colors::accent, Font::small);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + 104);
        text(shortcut.effect, colors::text, Font::small);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndGroup();
}

}  // namespace

void shortcuts_dialog(bool& open) {
    if (!begin_dialog("Keys and gestures", open, 800)) return;
    const bool side_by_side = ImGui::GetIO().DisplaySize.x > 760;
    const double width = share_of_line(side_by_side ? 2 : 1);
    const float left = ImGui::GetCursorPosX();
    list(std::span(shortcuts).first(second_column), width);
    if (side_by_side) ImGui::SameLine(left + static_cast<float>(width));
    list(std::span(shortcuts).subspan(second_column), width);
    end_dialog();
}

}  // namespace hitlab::ui
