#pragma once

#include "ui/chrome/chrome.hpp"
#include "ui/stage/stage.hpp"

namespace hitlab::ui {

/// The stage with its bars and panels, arranged to suit the window.
class Workbench {
public:
    Workbench(App& app, Why& why) : stage(app, why), why_(why) {}

    void frame(Ui& ui, const Aabb& window);

    /// The page of the inspector that shows, if any.
    [[nodiscard]] std::optional<Panel> panel(const Ui& ui) const;

    Stage stage;

private:
    /// What the sheet under a phone's stage holds.
    enum class Sheet : std::uint8_t { closed, notes, panel };

    void lay_out_wide(Ui& ui, Aabb area);
    void lay_out_narrow(Ui& ui, Aabb area);
    void lay_out_embedded(Ui& ui, Aabb area);
    void top(Ui& ui, const Aabb& area, double margin);
    void bottom(Ui& ui, const Aabb& area);
    void sheet_tabs(Ui& ui, const Aabb& area);
    void page(Ui& ui, const Aabb& area, bool with_notes);

    Why& why_;
    StatusLine status_;
    Sheet sheet_ = Sheet::notes;
    std::uint32_t document_ = ~0U;
};

}  // namespace hitlab::ui
