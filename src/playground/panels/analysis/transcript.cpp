#include "playground/panels/analysis/transcript.hpp"

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"

namespace hitlab::ui {

bool step_controls(App& app, std::size_t current, std::size_t steps) {
    const double side = ImGui::GetFrameHeight() + 2;
    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    constexpr double next_width = 76;
    const double width = ImGui::GetContentRegionAvail().x;
    const auto step = static_cast<int>(current);
    const int last = static_cast<int>(steps) - 1;

    ImGui::BeginDisabled(step == 0);
    if (icon_button(Icon::left, "Previous step", Look::plain)) app.set_bookmark({app.bookmark().topic, step - 1});
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(step == last);
    if (button("Next", {.icon = Icon::right, .look = Look::primary, .width = next_width}))
        app.set_bookmark({app.bookmark().topic, step + 1});
    ImGui::EndDisabled();
    ImGui::SameLine();
    const std::string count = grouped(step + 1) + " of " + grouped(last + 1);
    const double count_width = text_width(grouped(last + 1)) * 2 + 26;
    double place = step;
    if (track("Step of the explanation", place, {0, static_cast<double>(last), 0},
              width - 2 * side - next_width - count_width - 4 * spacing)) {
        app.set_bookmark({app.bookmark().topic, static_cast<int>(place)});
    }
    ImGui::SameLine();
    draw_small(take_line(ImGui::GetFrameHeight(), count_width), count, colors::muted, 0.5);
    ImGui::SameLine();
    return icon_button(Icon::close, "Stop explaining");
}

std::optional<std::size_t> transcript_rows(std::span<const std::string> sentences, std::size_t first,
                                           std::optional<std::size_t> current) {
    std::optional<std::size_t> chosen;
    constexpr double number_width = 34;
    const FontScope small(Font::small);
    const auto wrap = static_cast<float>(ImGui::GetContentRegionAvail().x - number_width - 8);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        const std::size_t step = first + i;
        const char* sentence = sentences[i].c_str();
        const double height = ImGui::CalcTextSize(sentence, nullptr, false, wrap).y + 10;
        const Pressable item = pressable("Go to step " + grouped(step + 1), {fill_width, height});
        if (step == current || item.hovered)
            fill_box(item.box, step == current ? faded(colors::accent, 0.2) : colors::raised, 6);
        draw_text({item.box.min, item.box.min + Vec2{number_width, 26}}, std::to_string(step + 1), colors::faint, 0.5);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(item.box.min + Vec2{number_width, 5}),
                                            packed(step == current ? colors::text : colors::muted), sentence, nullptr,
                                            wrap);
        if (item.pressed) chosen = step;
    }
    ImGui::PopStyleVar();
    return chosen;
}

}  // namespace hitlab::ui
