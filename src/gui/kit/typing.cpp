#include "gui/kit/typing.hpp"

#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>
#include <algorithm>
#include <map>
#include <utility>

#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

struct Draft {
    std::string text;
    std::optional<std::string> refused_over;  ///< what the box showed when this text was refused
    int frame = 0;                            ///< in which the box was last laid out
};

struct Typing {
    std::map<ImGuiID, Draft> drafts;
    std::vector<std::string> complaints;
    bool entering = false;
    ImGuiID number_box = 0;  ///< the last that was active
};

Typing& typing() {
    static Typing state;
    return state;
}

bool input(ImGuiID id, std::string& text, std::string_view placeholder, ImGuiInputTextFlags flags) {
    // While it is edited, a text has to be drawn letter by letter.
    std::string storage;
    const bool redrawn = ImGui::GetActiveID() != id && shaped(text, storage) != text;
    if (redrawn) ImGui::PushStyleColor(ImGuiCol_Text, 0);
    const bool changed = ImGui::InputTextWithHint("", std::string(placeholder).c_str(), &text, flags);
    if (!redrawn) return changed;
    ImGui::PopStyleColor();
    const Vec2 padding{ImGui::GetStyle().FramePadding.x, 0};
    draw_text({vec(ImGui::GetItemRectMin()) + padding, vec(ImGui::GetItemRectMax()) - padding}, text, colors::text);
    return changed;
}

}  // namespace

std::optional<std::string> entry_box(std::string_view label, const std::string& shown, Typed typed, double width,
                                     std::string_view placeholder) {
    std::map<ImGuiID, Draft>& drafts = typing().drafts;
    ImGui::PushID(label.data(), label.data() + label.size());
    const ImGuiID id = ImGui::GetID("");
    std::erase_if(drafts, [&](const auto& entry) {
        return entry.first == id && entry.second.refused_over.value_or(shown) != shown;
    });
    const bool drafted = drafts.contains(id);
    std::string text = drafted ? drafts[id].text : shown;
    const bool escapes = ImGui::GetActiveID() == id && ImGui::IsKeyPressed(ImGuiKey_Escape, false);
    const bool was_active = ImGui::GetActiveID() == id;

    ImGui::SetNextItemWidth(static_cast<float>(width));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(drafted && drafts[id].refused_over ? colors::error : colors::text));
    const bool changed = input(id, text, placeholder, typed == Typed::number ? ImGuiInputTextFlags_AutoSelectAll : 0);
    ImGui::PopStyleColor();
    ImGui::PopID();
    list_widget(label, true);
    if (typed == Typed::words) keep_on_escape();
    if (typed == Typed::number && ImGui::IsItemActive()) typing().number_box = id;

    // An active box that was not typed in also reports a change, when the value moves on beneath it.
    const ImGuiInputTextState* state = ImGui::GetInputTextState(id);
    if (changed && was_active && state != nullptr && state->Edited) drafts[id] = {text};
    if (escapes && typed == Typed::number) drafts.erase(id);
    const auto draft = drafts.find(id);
    if (draft == drafts.end()) return {};
    draft->second.frame = ImGui::GetFrameCount();
    if (draft->second.refused_over || (ImGui::IsItemActive() && !typing().entering)) return {};
    return drafts.extract(draft).mapped().text;
}

void refuse_entry(std::string text, const std::string& shown, std::string complaint) {
    typing().drafts[ImGui::GetItemID()] = {std::move(text), shown, ImGui::GetFrameCount()};
    complain(std::move(complaint));
}

void complain(std::string complaint) { typing().complaints.push_back(std::move(complaint)); }

bool live_box(std::string_view label, std::string& value, double width, std::string_view placeholder) {
    ImGui::PushID(label.data(), label.data() + label.size());
    ImGui::SetNextItemWidth(static_cast<float>(width));
    const bool changed = input(ImGui::GetID(""), value, placeholder, 0);
    ImGui::PopID();
    list_widget(label, true);
    keep_on_escape();
    return changed;
}

void keep_on_escape() {
    ImGuiInputTextState* state = ImGui::IsItemActive() ? ImGui::GetInputTextState(ImGui::GetActiveID()) : nullptr;
    if (state == nullptr) return;
    state->TextToRevertTo.resize(state->TextLen + 1);
    std::copy_n(state->TextA.Data, state->TextLen + 1, state->TextToRevertTo.Data);
}

bool has_pending_entry() {
    return std::ranges::any_of(typing().drafts, [](const auto& entry) { return !entry.second.refused_over; });
}

void enter_pending() { typing().entering = true; }

void drop_typing() {
    ImGuiContext& gui = *ImGui::GetCurrentContext();
    if (ImGui::GetInputTextState(gui.ActiveId) != nullptr) ImGui::ClearActiveID();
    gui.InputTextDeactivatedState.ID = 0;
    typing().drafts.clear();
}

bool typing_a_number() { return ImGui::GetActiveID() != 0 && ImGui::GetActiveID() == typing().number_box; }

std::vector<std::string> end_typing_frame() {
    std::erase_if(typing().drafts, [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
    typing().entering = false;
    return std::exchange(typing().complaints, {});
}

}  // namespace hitlab::ui
