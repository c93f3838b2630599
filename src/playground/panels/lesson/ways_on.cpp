#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

bool way(std::string_view title, std::string_view promise, Icon icon, Color color) {
    const bool roomy = ImGui::GetIO().DisplaySize.y >= 560 && ImGui::GetFrameHeight() <= 30;
    const Pressable item = pressable(title, {roomy ? fill_width : ImGui::CalcItemWidth(), roomy ? 60.0 : 46.0});
    fill_box(item.box, item.hovered || item.held ? colors::hover : colors::raised, 8);
    Aabb rest = grown(item.box, roomy ? -10 : -8);
    const Aabb badge = cut_left(rest, roomy ? 40 : 20);
    if (roomy) fill_box(badge, faded(color, 0.18), 8);
    draw_icon(*ImGui::GetWindowDrawList(), icon, badge.center(), color);
    cut_left(rest, roomy ? 12 : 6);
    if (roomy) draw_small(cut_bottom(rest, 19), promise, colors::muted);
    const FontScope bold(roomy ? Font::strong : Font::caption);
    draw_text(rest, title, colors::text);
    if (!roomy && ImGui::GetItemRectMax().x + 60 < ImGui::GetWindowPos().x + ImGui::GetWindowWidth()) ImGui::SameLine();
    return item.pressed;
}

}  // namespace

void ways_on(Ui& ui) {
    ImGui::PushItemWidth(static_cast<float>(share_of_line(2)));
    if (way("Learn a test", "Short lessons, with code in six languages", Icon::book, colors::accent)) {
        ui.sides.lessons = true;
        ui.syllabus.course() && !ui.syllabus.entries().empty() ? ui.syllabus.open(0) : void(ui.app.load("circle-rect"));
    }
    ui.requests.check |= way("Check my code", "See the smallest case where it is wrong", Icon::code, colors::true_hit);
    if (way("Fix my platformer", "Why it snags, shivers or falls through", Icon::hero, colors::false_hit))
        ui.app.load("snagging");
    ui.requests.studio |=
        way("Hitboxes for my art", "Fitted, measured, and ready for your engine", Icon::sprite, colors::miss);
    ImGui::PopItemWidth();
}

}  // namespace hitlab::ui
