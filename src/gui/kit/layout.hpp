#pragma once

#include <string_view>
#include <vector>

#include "gui/kit/icons.hpp"
#include "gui/kit/theme.hpp"
#include "hitlab/aabb.hpp"

namespace hitlab::ui {

// The screen is one ImGui window, cut into panes, with cards floating over the stage and menus and dialogs on top.

/// Takes a strip off one side of `area` and returns it.
Aabb cut_top(Aabb& area, double height);
Aabb cut_bottom(Aabb& area, double height);
Aabb cut_left(Aabb& area, double width);
Aabb cut_right(Aabb& area, double width);

struct PaneStyle {
    Vec2 padding{14, 12};
    Color background = colors::panel;
    bool scrolls = true;
};

/// A rectangle of the window to put controls in, until the end of the scope.
class Pane {
public:
    Pane(const char* id, const Aabb& area, PaneStyle style = {});
    ~Pane();
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
};

struct CardStyle {
    Vec2 pivot;        ///< which point of the card is at the anchor: {0, 0} is its top left, {1, 1} its bottom right
    double width = 0;  ///< 0 fits the content, which then must not wrap
    Vec2 padding{12, 9};
    bool takes_input = true;  ///< otherwise the pointer goes through to the stage
};

/// A small panel over the stage, as high as its content, until the end of the scope.
class Card {
public:
    Card(const char* id, Vec2 anchor, CardStyle style = {});
    ~Card();
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;

    /// As it was laid out in the last frame.
    [[nodiscard]] const Aabb& box() const { return box_; }

private:
    Aabb box_;
    ImGuiID id_;
};

/// A menu under the last control, opened when `open` is true. When it returns true, finish with `end_menu`.
bool begin_menu(const char* id, bool open, double width);
/// Closes the menu when it is pressed.
bool menu_row(std::string_view label, bool chosen = false, Icon icon = Icon::none, std::string_view remark = {});
void end_menu();

/// A dialog in the middle of the window while `open`; its button, Escape and a click outside clear that.
/// When it returns true, finish with `end_dialog`.
bool begin_dialog(const char* title, bool& open, double width);
void end_dialog();
bool in_dialog();

/// Where menus, dialogs and tooltips are, once the frame is laid out: for a host that puts things over the canvas.
std::vector<Aabb> floating_boxes();

/// A hairline from one point of the window to another.
void rule(Vec2 from, Vec2 to);

}  // namespace hitlab::ui
