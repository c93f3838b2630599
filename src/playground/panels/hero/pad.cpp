#include "playground/panels/hero/pad.hpp"

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {

unsigned Pad::frame(Ui& ui, const Aabb& room) {
    constexpr double side = 54;
    constexpr std::array names{"Run left", "Run right", "Drop through", "Leap"};
    constexpr std::array icons{Icon::left, Icon::right, Icon::down, Icon::up};
    boxes_ = {};
    unsigned held = held_ | std::exchange(tapped_, 0);
    const bool by_touch = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
    if (!ui.app.hero() || !ui.app.playing() || !(by_touch || (ui.narrow && !ui.embedding))) return 0;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const double x = i < 2 ? room.min.x + static_cast<double>(i) * (side + 8)
                               : room.max.x - static_cast<double>(4 - i) * (side + 8) + 8;
        const Card card(names[i], {x, room.max.y}, {.pivot = {0, 1}, .padding = {0, 0}});
        const Pressable item = pressable(names[i], {side, side});
        if (item.held) held |= 1U << i;
        if ((held >> i & 1) != 0) fill_box(item.box, faded(colors::accent, 0.5), 8);
        draw_icon(*ImGui::GetWindowDrawList(), icons[i], item.box.center(), colors::text);
        boxes_[i] = grown(item.box, 4);
    }
    // What lies over them takes the finger.
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) boxes_ = {};
    return held;
}

unsigned Pad::button_at(Vec2 window) const {
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        if (contains(boxes_[i], window)) return 1U << i;
    }
    return 0;
}

}  // namespace hitlab::ui
