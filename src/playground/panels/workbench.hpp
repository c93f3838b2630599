#pragma once

#include "playground/panels/chrome/chrome.hpp"
#include "playground/panels/hero/level_panel.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {

/// Whether the window is a phone's, upright or on its side.
bool is_narrow(Vec2 window);

/// The stage with its bars and panels, arranged to suit the window.
class Workbench {
public:
    Workbench(App& app, AnalysisPanels& analysis) : stage(app, analysis), analysis_(analysis) {}

    /// Once a frame before anything is drawn: tells `ui` which panels and controls will be in view.
    void plan(Ui& ui, const Aabb& window) const;
    void frame(Ui& ui, const Aabb& window);

    Stage stage;

private:
    /// What the sheet under a phone's stage holds.
    enum class Sheet : std::uint8_t { closed, notes, panel };

    void lay_out_wide(Ui& ui, Aabb area);
    void lay_out_check(Ui& ui, Aabb area);
    void lay_out_narrow(Ui& ui, Aabb area);
    void lay_out_low(Ui& ui, Aabb area);
    void lay_out_embedded(Ui& ui, Aabb area);
    void top(Ui& ui, const Aabb& area, std::optional<bool> lessons_beside = {});
    void bottom(Ui& ui, Aabb& room);
    void lesson(Ui& ui, Aabb area, double notes_share);
    void inspector(Ui& ui, Aabb area);
    void sheet_tabs(Ui& ui, const Aabb& area, bool closes);
    void page(Ui& ui, const Aabb& area);

    AnalysisPanels& analysis_;
    StatusLine status_;
    LevelPanel level_panel_;
    Sheet sheet_ = Sheet::notes;
    double strip_height_ = 0;  ///< what the controls under an embedded stage have needed
    bool reopened_ = false;
    std::uint32_t document_ = ~0U;
};

}  // namespace hitlab::ui
