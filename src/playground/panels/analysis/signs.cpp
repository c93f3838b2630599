#include "playground/panels/analysis/signs.hpp"

#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {

Color color_of(Verdict verdict) {
    const std::array all{colors::muted, colors::true_hit, colors::false_hit, colors::miss};
    return all[static_cast<std::size_t>(verdict)];
}

std::string_view plural_of(Verdict verdict) {
    constexpr std::array<std::string_view, 4> all{"no hits", "true hits", "false hits", "misses"};
    return all[static_cast<std::size_t>(verdict)];
}

Ink ink_of(Verdict verdict) {
    const Color color = color_of(verdict);
    if (verdict == Verdict::hit) return {faded(color, 0.2), color, 1};
    if (verdict == Verdict::miss) return {faded(color, 0.58), color, 1};
    return {.fill = faded(color, 0.62), .line = faded(color, 0.9), .width = 1, .hatched = true};
}

void draw_sign(Verdict verdict, Vec2 center, double radius) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = packed(faded(color_of(verdict), ImGui::GetStyle().Alpha));
    const auto at = [&](double x, double y) { return im(center + Vec2{x, y} * radius); };
    switch (verdict) {
        case Verdict::no_hit: list.AddCircle(im(center), static_cast<float>(radius * 0.8), color, 0, 1.25F); break;
        case Verdict::hit: list.AddCircleFilled(im(center), static_cast<float>(radius * 0.9), color); break;
        case Verdict::false_hit: list.AddTriangleFilled(at(0, -1.05), at(1.1, 0.85), at(-1.1, 0.85), color); break;
        case Verdict::miss: list.AddQuadFilled(at(0, -1.15), at(1.05, 0), at(0, 1.15), at(-1.05, 0), color); break;
    }
}

void draw_mark(Verdict mark, Vec2 center, double radius) {
    if (mark != Verdict::hit) return draw_sign(mark, center, radius);
    ImGui::GetWindowDrawList()->AddCircleFilled(im(center), static_cast<float>(radius * 0.9), packed(colors::hit));
}

void draw_swatch(Verdict verdict, const Aabb& box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Ink ink = ink_of(verdict);
    fill_box(box, faded(ink.fill, ink.hatched ? 0.3 : 1), 2);
    list.PushClipRect(im(box.min), im(box.max), true);
    for (int x = 4; ink.hatched && x < box.size().x + box.size().y; x += 7) {
        const Vec2 top{box.min.x + x, box.min.y};
        list.AddLine(im(top), im(top + Vec2{-1, 1} * box.size().y), packed(ink.fill), 1.7F);
    }
    list.PopClipRect();
    list.AddRect(im(box.min), im(box.max), packed(ink.line), 2);
}

void note_uncertain(std::int64_t count, const std::string& subject) {
    if (count > 0) statement(subject + grouped(count) + " uncertain: the work ran out.", colors::warning, Font::small);
}

std::string percent(std::int64_t part, std::int64_t whole) {
    if (part == 0) return "0";
    const double share = 100 * static_cast<double>(part) / static_cast<double>(whole);
    if (share < 0.1) return "<0.1%";
    if (share > 99.9 && part < whole) return ">99.9%";
    return number(share, share < 10 || share > 90 ? 1 : 0) + "%";
}

}  // namespace hitlab::ui
