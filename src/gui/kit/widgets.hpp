#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gui/kit/icons.hpp"
#include "gui/kit/theme.hpp"
#include "hitlab/aabb.hpp"

namespace hitlab::ui {

// Text and buttons in the project's style. A label is shown as it is, whatever it holds: no "%" or "##" means
// anything. It is also the control's id, and the name under which the control is listed.

/// Wraps at the edge of the window.
void text(std::string_view words, Color color = colors::text, Font font = Font::body);
/// Small and quiet, for what helps.
void help_text(std::string_view words);
/// The heading of a group of controls.
void section(std::string_view title);
/// The same for a group that opens and closes. True while it is open.
bool fold(std::string_view title, bool open_at_first = false);
/// A name in bold at the start of a line, which leaves room for so many icon buttons at its end.
void heading_line(std::string_view name, int buttons, Font font = Font::strong);
/// One line in a box of the window, cut short with an ellipsis if need be. `align` is 0 for left and 1 for right.
void draw_text(const Aabb& box, std::string_view words, Color color, double align = 0);
double text_width(std::string_view words);
/// Shows when the pointer or the keyboard rests on the last control.
void tooltip(std::string_view words);

enum class Look : std::uint8_t { plain, primary, quiet, chosen };

/// Takes the rest of the line.
inline constexpr double fill_width = -1;

struct ButtonStyle {
    Icon icon = Icon::none;
    Look look = Look::plain;
    double width = 0;  ///< 0 fits the label
};

bool button(std::string_view label, ButtonStyle style = {});
/// The label, and the keys if any, become the tooltip.
bool icon_button(Icon icon, std::string_view label, Look look = Look::quiet, std::string_view keys = {});
/// A line of a list or a menu, with a quiet remark at its right end.
bool list_row(std::string_view label, bool chosen = false, Icon icon = Icon::none, std::string_view remark = {},
              double width = fill_width);
/// The width of each of so many controls that share the rest of the line.
double share_of_line(int count);

/// One of a few names, all in view. With 0 columns they share one line.
bool chips(std::span<const std::string_view> names, int& chosen, int columns = 0);
/// The same, underlined, for switching between pages. `chosen` may be -1. True when any is pressed.
bool tabs(std::span<const std::string_view> names, int& chosen);

/// For enums whose values follow their table of names.
template <class Enum>
bool chips(std::span<const std::string_view> names, Enum& chosen, int columns = 0) {
    int index = static_cast<int>(chosen);
    const bool changed = chips(names, index, columns);
    chosen = static_cast<Enum>(index);
    return changed;
}

bool toggle(std::string_view label, bool& on);
void progress_bar(double share, double width = fill_width);

/// A control that its caller draws.
struct Pressable {
    Aabb box;
    bool pressed = false;
    bool hovered = false;
    bool held = false;
};
Pressable pressable(std::string_view label, Vec2 size);

/// For a surface that reads the arrows, Space and Enter itself. Otherwise they would also work the panels' controls.
void claim_navigation_keys();
void claim_arrow_keys();

/// A control, in window coordinates.
struct WidgetBox {
    std::string label;
    Aabb box;
    bool takes_text = false;
    bool in_view = true;  ///< otherwise its panel has to be scrolled to reach it
};

/// Lists the last ImGui item under this label. The controls here do so themselves.
void list_widget(std::string_view label, bool takes_text = false);
void list_widget(std::string_view label, const Aabb& box);
/// The controls listed since it was last cleared.
std::vector<WidgetBox>& listed_widgets();

// For tables and plots, which are drawn rather than made of controls. All work in the current window.

/// Takes the rest of the line, or this much of it, and says where that is.
Aabb take_line(double height, double width = 0);
void fill_box(const Aabb& box, Color color, double rounding = 0);
void draw_line(Vec2 from, Vec2 to, Color color, double width = 1);
void draw_small(const Aabb& box, std::string_view words, Color color, double align = 0);
/// Wrapped text, listed as a widget under its own words.
void statement(std::string_view words, Color color = colors::text, Font font = Font::body);

/// "12 ns", "3.4 µs" or "1.2 ms".
std::string duration_text(double nanoseconds);

}  // namespace hitlab::ui
