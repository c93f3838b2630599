#pragma once

#include "studio/panels/panels.hpp"

namespace hitlab::ui {

/// The workspace that leads from a sprite to its hitboxes. While it is open it has the whole window.
class Studio {
public:
    explicit Studio(SpriteStudio& model) : model_(model) {}

    /// Once a frame, while it is in view.
    void update();
    /// Lays out its panes in `area` of the root window.
    void frame(StudioUi& ui, const Aabb& area);
    /// Two fingers: zoom by `factor` about a point of the window, and move by `pan`.
    void pinch(Vec2 center, double factor, Vec2 pan) { canvas_.pinch(center, factor, pan); }
    [[nodiscard]] bool busy() const { return model_.busy() || (duelling_ && duel_.busy()); }

private:
    void opening_dialog() const;
    void sending_dialog(StudioUi& ui) const;
    void more_menu(StudioUi& ui);
    void bar(StudioUi& ui);
    enum class Tab : std::uint8_t { image, frames, hitbox, reach };
    /// Some of the tabs in a row, and under them the chosen one's panel.
    void side(StudioUi& ui, Aabb area, Tab first, int count, Tab& chosen);
    void workspace(StudioUi& ui, Aabb area);

    SpriteStudio& model_;
    Welcome welcome_;
    Canvas canvas_;
    ImagePanel image_;
    HitboxPanel hitboxes_;
    FramesPanel frames_;
    Duel duel_;
    FilmStrip film_;
    ExportDialog exporting_;

    double advice_height_ = 0;
    Tab left_tab_ = Tab::image;
    Tab right_tab_ = Tab::hitbox;
    Tab only_tab_ = Tab::hitbox;  ///< where there is room for one panel
    bool saving_ = false;
    bool duelling_ = false;
    bool had_changes_ = false;
};

}  // namespace hitlab::ui
