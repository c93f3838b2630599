// The script's pointer, key and text events, on their way to Dear ImGui. All need the screen to be open.

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

#include "gui/kit/typing.hpp"
#include "hosts/page/page.hpp"
#include "io/text/json_writer.hpp"
#include "playground/model/stage_handles.hpp"

namespace hitlab {
namespace {

ImGuiID scrolled_window = 0;

void tap(ImGuiKey key) {
    ImGui::GetIO().AddKeyEvent(key, true);
    ImGui::GetIO().AddKeyEvent(key, false);
}

}  // namespace

HITLAB_EXPORT bool has_input() { return Screen::has_input(); }
HITLAB_EXPORT int cursor() { return ImGui::GetMouseCursor(); }

/// Where the text cursor is and whether it is in a number, or null when no field is being edited.
HITLAB_EXPORT const char* caret() {
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    const Vec2 at = to_page(ui::vec(gui.PlatformImeData.InputPos));
    if (gui.WantTextInputNextFrame != 1) return "null";
    return answer(JsonWriter().begin_list().number(at.x).number(at.y).flag(ui::typing_a_number()).end_list().take());
}

// The pointer.

HITLAB_EXPORT void move_pointer(float x, float y, bool touch) {
    ImGui::GetIO().AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    const ImVec2 at = ui::im(from_page({x, y}));
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}

HITLAB_EXPORT void remove_pointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }
HITLAB_EXPORT void set_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
HITLAB_EXPORT void turn_wheel(float x, float y) { ImGui::GetIO().AddMouseWheelEvent(x, y); }

HITLAB_EXPORT void pinch(double x, double y, double factor, double pan_x, double pan_y) {
    page().screen->workspaces().pinch(from_page({x, y}), factor, from_page({pan_x, pan_y}));
    page().screen->wake();
}

/// Chooses the panel at a point for `scroll`, and returns whether there is one with more than it shows.
HITLAB_EXPORT bool begin_scroll(float x, float y) {
    ImGuiWindow* window = nullptr;
    const ImVec2 at = ui::im(from_page({x, y}));
    ImGui::FindHoveredWindowEx(at, true, &window, nullptr);
    const auto scrolls = [&] {
        return window->ScrollMax.y > 0 && !(window->Flags & ImGuiWindowFlags_NoScrollWithMouse);
    };
    while (window != nullptr && !scrolls()) {
        window = (window->Flags & ImGuiWindowFlags_ChildWindow) ? window->ParentWindow : nullptr;
    }
    // A finger on the scroll bar drags that instead.
    scrolled_window = window != nullptr && at.x < window->InnerRect.Max.x ? window->ID : 0;
    return scrolled_window != 0;
}

HITLAB_EXPORT void scroll(float down) {
    ImGuiWindow* window = ImGui::FindWindowByID(scrolled_window);
    if (window == nullptr) return;
    const float from = window->ScrollTarget.y < FLT_MAX ? window->ScrollTarget.y : window->Scroll.y;
    ImGui::SetScrollY(window, std::clamp(from + down / page().screen->zoom(), 0.0F, window->ScrollMax.y));
    page().screen->wake();
}

/// Whether a finger put down here in an embedded view is meant for a body, and not for the page around.
HITLAB_EXPORT bool grabs_body(double x, double y) {
    if (!widened(page().embedding.value_or(Embedding{}), page().app.scene()).edit) return false;
    const Workspaces& workspaces = page().screen->workspaces();
    const Vec2 origin = workspaces.to_window({0, 0});
    const double zoom = workspaces.to_window({1, 0}).x - origin.x;
    const Vec2 finger = from_page({x, y}) - origin;
    const Vec2 reach{16, 16};
    if (handle_near(page().app, finger / zoom, reach.x)) return true;
    return !page().app.simulation().bodies_in({(finger - reach) / zoom, (finger + reach) / zoom}).empty();
}

/// The bit of the hero's button at a point; 0 where there is none.
HITLAB_EXPORT unsigned pad_button(double x, double y) {
    return page().screen->workspaces().pad().button_at(from_page({x, y}));
}

HITLAB_EXPORT void hold_pad(unsigned buttons) {
    page().screen->workspaces().pad().hold(buttons);
    page().screen->wake();
}

// The keyboard.

HITLAB_EXPORT void set_modifiers(bool control, bool shift, bool alt, bool meta) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
    io.AddKeyEvent(ImGuiMod_Super, meta);
}

/// Whether an embedded view has a use for a key that scrolls the page around it. A mere click gives it none.
HITLAB_EXPORT bool takes_scrolling_key(bool arrow) {
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    return gui.NavCursorVisible || !gui.OpenPopupStack.empty() || (arrow && page().app.steered());
}

/// Passed: Dear ImGui's name for the key.
HITLAB_EXPORT void set_key(bool down) {
    const std::string name = take_passed();
    for (int number = ImGuiKey_NamedKey_BEGIN; number <= ImGuiKey_KeypadEqual; ++number) {
        const auto key = static_cast<ImGuiKey>(number);
        if (name == ImGui::GetKeyName(key)) ImGui::GetIO().AddKeyEvent(key, down);
    }
}

/// Passed: the text, which follows the removal of so many characters.
HITLAB_EXPORT void type_text(int removed) {
    for (int i = 0; i < removed; ++i) tap(ImGuiKey_Backspace);
    ImGui::GetIO().AddInputCharactersUTF8(take_passed().c_str());
}

/// Passed: the text.
HITLAB_EXPORT void paste() {
    page().clipboard = take_passed();
    if (page().screen->open_pasted(page().clipboard)) return;
    const bool apple_keys = ImGui::GetIO().ConfigMacOSXBehaviors;
    set_modifiers(!apple_keys, false, false, apple_keys);
    tap(ImGuiKey_V);
    set_modifiers(false, false, false, false);
}

/// After the frame in which Tab went down: whether it found a control to go to. Where it would start over from the
/// other end, it goes nowhere, so that the browser can move on.
HITLAB_EXPORT bool tab_stays() {
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    if (!gui.OpenPopupStack.empty() || !gui.NavMoveSubmitted) return !gui.OpenPopupStack.empty() || gui.ActiveId != 0;
    const bool entering = gui.NavTabbingDir == 0 && gui.NavTabbingResultFirst.ID != 0;
    if (entering || !gui.NavMoveScoringItems) return true;
    ImGui::NavMoveRequestCancel();
    ImGui::ClearActiveID();
    ImGui::SetNavCursorVisible(false);
    ImGui::SetNavID(0, ImGuiNavLayer_Main, 0, {});
    return false;
}

}  // namespace hitlab
