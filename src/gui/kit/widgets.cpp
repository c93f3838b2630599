#include "gui/kit/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "core/text/format.hpp"

namespace hitlab::ui {
namespace {

constexpr double icon_room = 24;

const char* end_of(std::string_view words) { return words.data() + words.size(); }
double drawn_width(std::string_view glyphs) {
    return glyphs.empty() ? 0 : ImGui::CalcTextSize(glyphs.data(), end_of(glyphs)).x;
}
double line_left() { return ImGui::GetContentRegionAvail().x; }

std::string in_capitals(std::string_view words) {
    std::string capitals(words);
    for (char& letter : capitals) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
    return capitals;
}

/// ImGui dims its own controls when they are disabled, and ours follow suit.
Color dimmed(Color color) { return faded(color, ImGui::GetStyle().Alpha); }

void fill(const Aabb& box, Color color, float rounding = ImGui::GetStyle().FrameRounding) {
    fill_box(box, dimmed(color), rounding);
}

/// Paints a button's face and gives the colour for what stands on it.
Color paint_face(const Pressable& item, Look look) {
    const double glow = item.held ? 0.2 : item.hovered ? 0.1 : 0;
    switch (look) {
        case Look::primary: fill(item.box, blend(colors::accent, colors::white, glow * 1.5)); return colors::backdrop;
        case Look::chosen:
            fill(item.box, faded(colors::accent, 0.22 + glow));
            return blend(colors::accent, colors::stark, 0.45);
        case Look::plain: fill(item.box, glow > 0 ? colors::hover : colors::raised); return colors::text;
        case Look::quiet: break;
    }
    if (glow > 0) fill(item.box, colors::hover);
    return glow > 0 ? colors::text : blend(colors::muted, colors::text, 0.4);
}

void paint_icon(Icon icon, Vec2 center, Color color) {
    draw_icon(*ImGui::GetWindowDrawList(), icon, {std::round(center.x), std::round(center.y)}, dimmed(color));
}

}  // namespace

void text(std::string_view words, Color color, Font font) {
    std::string storage;
    words = shaped(words, storage);
    const FontScope scope(font);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    const bool sets_wrap = ImGui::GetCurrentWindow()->DC.TextWrapPos < 0;
    if (sets_wrap) ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : end_of(words));
    if (sets_wrap) ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void help_text(std::string_view words) { text(words, colors::muted, Font::small); }

void section(std::string_view title) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY() + 1) ImGui::Dummy({0, 6});
    text(in_capitals(title), colors::faint, Font::caption);
}

bool fold(std::string_view title, bool open_at_first) {
    const Pressable item = pressable(title, {fill_width, ImGui::GetFrameHeight()});
    bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetItemID(), open_at_first);
    open = open != item.pressed;
    const Color color = item.hovered ? colors::text : colors::faint;
    fill({item.box.min - Vec2{0, 2}, {item.box.max.x, item.box.min.y - 1}}, colors::border, 0);
    const FontScope caption(Font::caption);
    draw_text(item.box, in_capitals(title), color);
    paint_icon(open ? Icon::up : Icon::down, {item.box.max.x - 8, item.box.center().y}, color);
    return open;
}

void heading_line(std::string_view name, int buttons, Font font) {
    const double height = ImGui::GetFrameHeight();
    const Aabb line = take_line(height, line_left() - buttons * (height + 2));
    if (buttons > 0) ImGui::SameLine(0, 0);
    const FontScope scope(font);
    draw_text(line, name, colors::text);
}

double text_width(std::string_view words) {
    std::string storage;
    return drawn_width(shaped(words, storage));
}

void draw_text(const Aabb& box, std::string_view words, Color color, double align) {
    std::string storage;
    words = shaped(words, storage);
    words = words.substr(0, words.find('\n'));
    if (words.empty()) return;
    std::string shortened;
    if (drawn_width(words) > box.size().x + 0.5) {
        const char* cut = nullptr;
        const auto room = static_cast<float>(std::max(box.size().x - text_width("…"), 1.0));
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, words.data(), end_of(words), &cut);
        // A whole phrase may be one glyph, of which a part is better than none.
        if (cut == words.data() && !storage.empty()) cut += ImTextCountUtf8BytesFromChar(cut, end_of(words));
        shortened = std::string(words.data(), cut) + "…";
        words = shortened;
    }
    const Vec2 corner{box.min.x + (box.size().x - drawn_width(words)) * align,
                      box.center().y - ImGui::GetFontSize() / 2};
    const ImVec4 clip{static_cast<float>(box.min.x - 2), -FLT_MAX, static_cast<float>(box.max.x + 2), FLT_MAX};
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im({std::round(corner.x), std::floor(corner.y)}),
                                        packed(dimmed(color)), words.data(), end_of(words), 0,
                                        storage.empty() ? nullptr : &clip);
}

void claim_arrow_keys() {
    for (const ImGuiKey key : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow}) {
        ImGui::SetKeyOwner(key, ImGui::GetID("Surface keys"));
    }
}

void claim_navigation_keys() {
    claim_arrow_keys();
    for (const ImGuiKey key : {ImGuiKey_Space, ImGuiKey_Enter}) ImGui::SetKeyOwner(key, ImGui::GetID("Surface keys"));
}

void tooltip(std::string_view words) {
    if (words.empty() || ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {9, 6});
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    if (ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(280);
        text(words, colors::text, Font::small);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
    ImGui::PopStyleVar(2);
}

Pressable pressable(std::string_view label, Vec2 size) {
    ImGui::PushID(label.empty() ? "" : label.data(), label.empty() ? nullptr : end_of(label));
    const Vec2 extent{std::max(size.x < 0 ? line_left() : size.x, 1.0), std::max(size.y, 1.0)};
    const bool pressed = ImGui::InvisibleButton("", im(extent), ImGuiButtonFlags_EnableNav);
    ImGui::PopID();
    list_widget(label);
    const bool by_touch = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
    return {{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())},
            pressed,
            ImGui::IsItemHovered() && !by_touch,
            ImGui::IsItemActive()};
}

bool button(std::string_view label, ButtonStyle style) {
    const double padding = ImGui::GetStyle().FramePadding.x + 2;
    const double icon = style.icon == Icon::none ? 0 : icon_room;
    const double content = icon + text_width(label);
    const Pressable item =
        pressable(label, {style.width == 0 ? content + 2 * padding : style.width, ImGui::GetFrameHeight()});
    const Color ink = paint_face(item, style.look);
    const double left = item.box.min.x + std::max((item.box.size().x - content) / 2, 2.0);
    paint_icon(style.icon, {left + 8, item.box.center().y}, ink);
    draw_text({{left + icon, item.box.min.y}, item.box.max}, label, ink);
    return item.pressed;
}

bool icon_button(Icon icon, std::string_view label, Look look, std::string_view keys) {
    const double side = ImGui::GetFrameHeight();
    const Pressable item = pressable(label, {side + 2, side});
    paint_icon(icon, item.box.center(), paint_face(item, look));
    tooltip(keys.empty() ? std::string(label) : std::string(label) + "  (" + std::string(keys) + ")");
    return item.pressed;
}

bool list_row(std::string_view label, bool chosen, Icon icon, std::string_view remark, double width) {
    const Pressable item = pressable(label, {width, ImGui::GetFrameHeight()});
    const Color ink = paint_face(item, chosen ? Look::chosen : Look::quiet);
    Aabb inside{item.box.min + Vec2{8, 0}, item.box.max - Vec2{8, 0}};
    if (icon != Icon::none) {
        paint_icon(icon, {inside.min.x + 8, inside.center().y}, ink);
        inside.min.x += icon_room + 2;
    }
    if (!remark.empty()) {
        const FontScope small(Font::small);
        draw_text(inside, remark, colors::faint, 1);
        inside.max.x -= text_width(remark) + 8;
    }
    draw_text(inside, label, ink);
    return item.pressed;
}

double share_of_line(int count) {
    return std::floor((line_left() - ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1)) / count);
}

bool chips(std::span<const std::string_view> names, int& chosen, int columns) {
    const int count = static_cast<int>(names.size());
    const int across = columns > 0 ? columns : count;
    const int before = chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {3, 3});
    ImGui::BeginGroup();
    const double width = share_of_line(across);
    for (int i = 0; i < count; ++i) {
        if (i % across != 0) ImGui::SameLine();
        if (button(names[i], {.look = i == before ? Look::chosen : Look::plain, .width = width})) chosen = i;
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return chosen != before;
}

bool tabs(std::span<const std::string_view> names, int& chosen) {
    double spare = line_left();
    for (const std::string_view name : names) spare -= text_width(name);
    const int before = chosen;
    bool pressed = false;
    for (int i = 0; i < static_cast<int>(names.size()); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        const double width = std::floor(text_width(names[i]) + spare / static_cast<double>(names.size()));
        const Pressable tab = pressable(names[i], {width, ImGui::GetFrameHeight() + 10});
        draw_text(tab.box, names[i], i == before || tab.hovered ? colors::text : colors::muted, 0.5);
        if (i == before) fill({{tab.box.min.x + 4, tab.box.max.y - 2}, tab.box.max - Vec2{4, 0}}, colors::accent, 1);
        if (tab.pressed) chosen = i;
        pressed |= tab.pressed;
    }
    return pressed;
}

bool toggle(std::string_view label, bool& on) {
    const Pressable item = pressable(label, {fill_width, ImGui::GetFrameHeight() - 4});
    if (item.pressed) on = !on;
    const Vec2 right{item.box.max.x, std::round(item.box.center().y)};
    draw_text({item.box.min, item.box.max - Vec2{38, 0}}, label, on || item.hovered ? colors::text : colors::muted);
    fill({right - Vec2{32, 9}, right + Vec2{0, 9}}, on ? colors::accent : colors::hover, 9);
    ImGui::GetWindowDrawList()->AddCircleFilled(im(right - Vec2{on ? 9.0 : 23.0, 0}), 6,
                                                packed(dimmed(on ? colors::backdrop : colors::muted)));
    return item.pressed;
}

void progress_bar(double share, double width) {
    Aabb bar = take_line(6, width);
    fill(bar, colors::raised, 3);
    bar.max.x = bar.min.x + std::max(bar.size().x * std::min(share, 1.0), bar.size().y);
    fill(bar, colors::accent, 3);
}

void list_widget(std::string_view label, const Aabb& box) {
    const bool in_view = ImGui::IsRectVisible(im(box.center()), im(box.center()));
    listed_widgets().push_back({std::string(label), box, false, in_view});
}

void list_widget(std::string_view label, bool takes_text) {
    list_widget(label, {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())});
    listed_widgets().back().takes_text = takes_text;
}

std::vector<WidgetBox>& listed_widgets() {
    static std::vector<WidgetBox> widgets;
    return widgets;
}

Aabb take_line(double height, double width) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size{width > 0 ? width : ImGui::GetContentRegionAvail().x, height};
    ImGui::Dummy(im(size));
    return {corner, corner + size};
}

void fill_box(const Aabb& box, Color color, double rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.min), im(box.max), packed(color), static_cast<float>(rounding));
}

void draw_line(Vec2 from, Vec2 to, Color color, double width) {
    ImGui::GetWindowDrawList()->AddLine(im(from), im(to), packed(color), static_cast<float>(width));
}

void draw_small(const Aabb& box, std::string_view words, Color color, double align) {
    const FontScope small(Font::small);
    draw_text(box, words, color, align);
}

void statement(std::string_view words, Color color, Font font) {
    text(words, color, font);
    list_widget(words);
}

std::string duration_text(double nanoseconds) {
    const char* unit = nanoseconds < 999.5 ? " ns" : nanoseconds < 999'500 ? " µs" : " ms";
    const double value = nanoseconds / (nanoseconds < 999.5 ? 1 : nanoseconds < 999'500 ? 1e3 : 1e6);
    return number(value, value < 10 ? 1 : 0) + unit;
}

}  // namespace hitlab::ui
