// Dear ImGui's text fields do not wrap. This one shows some spaces as line breaks, which leaves every letter at its
// index, and carries each edit of what is shown over to the real text.

#include <imgui_internal.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "gui/kit/fields.hpp"
#include "gui/kit/typing.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_steps = 300;

struct Editing {
    std::string& value;
    std::string shown;
    double width = 0;
};

std::string wrapped(std::string words, double width) {
    const double space = text_width(" ");
    double used = 0;
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find_first_of(" \n", start), words.size());
        const double word = ImGui::CalcTextSize(words.data() + start, words.data() + end).x;
        if (used > 0 && used + word > width) {
            words[start - 1] = '\n';
            used = 0;
        }
        used = end < words.size() && words[end] == '\n' ? 0 : used + word + space;
        start = end + 1;
    }
    return words;
}

/// How many bytes the two share at their starts, and how many of the rest at their ends.
std::pair<std::size_t, std::size_t> shared_ends(std::string_view before, std::string_view after) {
    const auto start = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    before.remove_prefix(start);
    after.remove_prefix(start);
    return {start, std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin()};
}

std::size_t end_of_change(std::string_view before, std::string_view after) {
    std::size_t end = after.size() - shared_ends(before, after).second;
    while (end < after.size() && (after[end] & 0xc0) == 0x80) ++end;  // to the end of a letter
    return end;
}

void carry_over(std::string_view before, std::string_view after, std::string& value) {
    const auto [start, end] = shared_ends(before, after);
    value.replace(start, before.size() - start - end, after.substr(start, after.size() - start - end));
}

/// The real texts before and after the present one. Dear ImGui's own undo would bring back what was shown.
struct Steps {
    ImGuiID id = 0;
    std::vector<std::string> earlier;
    std::vector<std::string> later;
};

/// Takes a step if its keys are pressed, and says whether it did.
bool take_step(Steps& steps, std::string& value) {
    const bool redo = ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Y) ||
                      ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z);
    std::vector<std::string>& from = redo ? steps.later : steps.earlier;
    if (from.empty() || !(redo || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z))) return false;
    (redo ? steps.earlier : steps.later).push_back(std::exchange(value, from.back()));
    from.pop_back();
    return true;
}

/// While it lasts, what Dear ImGui copies from the field reaches the clipboard with its real spaces.
class RealClipboard {
public:
    RealClipboard(const std::string& value, const ImGuiInputTextState* state) {
        if (state != nullptr && state->HasSelection()) {
            const auto [from, to] = std::minmax({state->GetSelectionStart(), state->GetSelectionEnd()});
            selected = value.substr(std::min<std::size_t>(from, value.size()), to - from);
        } else {
            selected = value;
        }
        hosts = std::exchange(ImGui::GetPlatformIO().Platform_SetClipboardTextFn,
                              [](ImGuiContext* gui, const char*) { hosts(gui, selected.c_str()); });
    }
    ~RealClipboard() { ImGui::GetPlatformIO().Platform_SetClipboardTextFn = hosts; }
    RealClipboard(const RealClipboard&) = delete;
    RealClipboard& operator=(const RealClipboard&) = delete;

private:
    static inline std::string selected;
    static inline void (*hosts)(ImGuiContext*, const char*) = nullptr;
};

int on_change(ImGuiInputTextCallbackData* data) {
    auto& editing = *static_cast<Editing*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        editing.shown.resize(data->BufTextLen);
        data->Buf = editing.shown.data();
        return 0;
    }
    carry_over(editing.shown, {data->Buf, static_cast<std::size_t>(data->BufTextLen)}, editing.value);
    const std::string next = wrapped(editing.value, editing.width);
    data->BufDirty = !std::equal(next.begin(), next.end(), data->Buf);
    std::copy(next.begin(), next.end(), data->Buf);
    return 0;
}

}  // namespace

bool text_area(std::string_view label, std::string& value, int lines) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const double width = ImGui::GetContentRegionAvail().x - 2 * style.FramePadding.x - style.ScrollbarSize - 4;
    const float height = ImGui::GetFontSize() * static_cast<float>(lines - 1) + ImGui::GetFrameHeight();
    const std::string before = value;
    ImGui::PushID(label.data(), label.data() + label.size());
    const ImGuiID id = ImGui::GetID("##text");
    ImGuiInputTextState* state = ImGui::GetActiveID() == id ? ImGui::GetInputTextState(id) : nullptr;
    static Steps steps;
    if ((state != nullptr) != (steps.id == id)) steps = {state != nullptr ? id : 0};
    const bool stepped = state != nullptr && take_step(steps, value);
    if (stepped) {
        state->ReloadUserBufAndMoveToEnd();
        state->ReloadSelectionStart = state->ReloadSelectionEnd = static_cast<int>(end_of_change(before, value));
    }

    Editing editing{value, wrapped(value, width), width};
    const RealClipboard clipboard(value, state);
    ImGui::InputTextMultiline(
        "##text", editing.shown.data(), editing.shown.capacity() + 1, {-FLT_MIN, height},
        ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_NoUndoRedo,
        on_change, &editing);
    ImGui::PopID();
    list_widget(label, true);
    keep_on_escape();
    if (value != before && !stepped) {
        if (steps.earlier.size() == most_steps) steps.earlier.erase(steps.earlier.begin());
        steps.earlier.push_back(before);
        steps.later.clear();
    }
    return value != before;
}

}  // namespace hitlab::ui
