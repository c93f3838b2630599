#pragma once

#include <array>

#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// A hero's buttons, for a screen without keys. Dear ImGui knows one finger, so the host reports them all.
class Pad {
public:
    enum Button : std::uint8_t { left = 1, right = 2, drop = 4, jump = 8 };

    /// Draws them in the bottom corners of `room`, if the screen calls for it. Gives those that are held.
    unsigned frame(Ui& ui, const Aabb& room);

    /// 0 where there is none.
    [[nodiscard]] unsigned button_at(Vec2 window) const;
    void hold(unsigned buttons) {
        held_ = buttons;
        tapped_ |= buttons;
    }

private:
    std::array<Aabb, 4> boxes_;
    unsigned held_ = 0;
    unsigned tapped_ = 0;  ///< since the last frame
};

}  // namespace hitlab::ui
