#include "gui/kit/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

}  // namespace

Aabb cut_top(Aabb& area, double height) {
    const Aabb strip{area.min, {area.max.x, std::min(area.min.y + height, area.max.y)}};
    area.min.y = strip.max.y;
    return strip;
}

Aabb cut_bottom(Aabb& area, double height) {
    const Aabb rest = cut_top(area, std::max(area.size().y - height, 0.0));
    return std::exchange(area, rest);
}

Aabb cut_left(Aabb& area, double width) {
    const Aabb strip{area.min, {std::min(area.min.x + width, area.max.x), area.max.y}};
    area.min.x = strip.max.x;
    return strip;
}

Aabb cut_right(Aabb& area, double width) {
    const Aabb rest = cut_left(area, std::max(area.size().x - width, 0.0));
    return std::exchange(area, rest);
}

Pane::Pane(const char* id, const Aabb& area, PaneStyle style) {
    ImGui::SetCursorScreenPos(im(area.min));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(style.padding));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(style.background));
    ImGui::BeginChild(id, im({std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)}),
                      ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened,
                      style.scrolls ? ImGuiWindowFlags_None : no_scrolling);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
}

Pane::~Pane() { ImGui::EndChild(); }

Card::Card(const char* id, Vec2 anchor, CardStyle style) : id_(ImGui::GetID(id)) {
    // The size is known only after the layout, so the last frame's places this one's.
    const ImGuiStorage& sizes = *ImGui::GetStateStorage();
    const Vec2 size{style.width > 0 ? style.width : sizes.GetFloat(id_), sizes.GetFloat(id_ + 1)};
    const Vec2 corner{std::round(anchor.x - size.x * style.pivot.x), std::round(anchor.y - size.y * style.pivot.y)};
    box_ = {corner, corner + size};

    ImGui::SetCursorScreenPos(im(corner));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(style.padding));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(faded(colors::panel, 0.94)));
    const ImGuiChildFlags sizing = ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize |
                                   (style.width > 0 ? 0 : ImGuiChildFlags_AutoResizeX);
    ImGui::BeginChild(id, im({style.width, 0}), sizing | ImGuiChildFlags_Borders | ImGuiChildFlags_NavFlattened,
                      no_scrolling | (style.takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (style.width > 0) ImGui::PushTextWrapPos(static_cast<float>(style.width - style.padding.x));
    if (style.width <= 0) ImGui::PushTextWrapPos(FLT_MAX);
}

Card::~Card() {
    ImGui::PopTextWrapPos();
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const Vec2 size = vec(window.DC.CursorMaxPos) - vec(window.DC.CursorStartPos) + vec(window.WindowPadding) * 2;
    ImGui::EndChild();
    ImGui::GetStateStorage()->SetFloat(id_, static_cast<float>(size.x));
    ImGui::GetStateStorage()->SetFloat(id_ + 1, static_cast<float>(size.y));
}

bool begin_menu(const char* id, bool open, double width) {
    if (open) ImGui::OpenPopup(id);
    if (!ImGui::IsPopupOpen(id)) return false;
    const Vec2 window = vec(ImGui::GetIO().DisplaySize);
    const Aabb control{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    const bool above = control.min.y > window.y - control.max.y + 120;
    width = std::min(width, window.x - 12);
    const Vec2 anchor{std::clamp(control.min.x, 6.0, std::max(window.x - width - 6, 6.0)),
                      above ? control.min.y - 4 : control.max.y + 4};
    ImGui::SetNextWindowPos(im(anchor), ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, (above ? anchor.y : window.y - anchor.y) - 6}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6, 6});
    const bool shown = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (shown) ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    return shown;
}

bool menu_row(std::string_view label, bool chosen, Icon icon, std::string_view remark) {
    const bool pressed = list_row(label, chosen, icon, remark);
    if (pressed) ImGui::CloseCurrentPopup();
    return pressed;
}

void end_menu() {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) && !ImGui::GetIO().WantTextInput) ImGui::CloseCurrentPopup();
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

bool begin_dialog(const char* title, bool& open, double width) {
    if (open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    if (!ImGui::IsPopupOpen(title)) return false;
    const Vec2 window = vec(ImGui::GetIO().DisplaySize);
    width = std::min(width, window.x - 16);
    ImGui::SetNextWindowPos(im(window / 2), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, window.y - 24}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {18, 16});
    const bool shown = ImGui::BeginPopupModal(
        title, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!shown) return false;

    const bool alone = GImGui->OpenPopupStack.Size == GImGui->BeginPopupStack.Size;
    const bool outside = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsWindowAppearing() &&
                         !ImGui::GetCurrentWindow()->Rect().Contains(ImGui::GetMousePos());
    const bool escape = ImGui::IsKeyPressed(ImGuiKey_Escape) && !ImGui::GetIO().WantTextInput;
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    text(title, colors::text, Font::title);
    ImGui::SameLine(right - ImGui::GetFrameHeight() - 2);
    if (icon_button(Icon::close, "Close") || (alone && (outside || escape))) open = false;
    if (!open) ImGui::CloseCurrentPopup();
    return true;
}

void end_dialog() { ImGui::EndPopup(); }

bool in_dialog() { return ImGui::GetTopMostPopupModal() != nullptr; }

std::vector<Aabb> floating_boxes() {
    std::vector<Aabb> boxes;
    for (const ImGuiWindow* window : GImGui->Windows) {
        if (!window->Active || window->Hidden || !(window->Flags & (ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip)))
            continue;
        boxes.push_back({vec(window->Pos), vec(window->Pos) + vec(window->Size)});
    }
    return boxes;
}

void rule(Vec2 from, Vec2 to) {
    const Vec2 thickness = from.x == to.x ? Vec2{1, 0} : Vec2{0, 1};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRectFullScreen();
    list.AddRectFilled(im(from), im(to + thickness), packed(colors::border));
    list.PopClipRect();
}

}  // namespace hitlab::ui
