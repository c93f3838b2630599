#pragma once

#include <array>
#include <map>

#include "studio/model/studio.hpp"
#include "studio/panels/canvas.hpp"
#include "studio/panels/context.hpp"

namespace hitlab::ui {

// The studio's parts around the canvas. Each lays itself out in the current pane.

/// Which pixels are solid, and how the image is cut into frames.
class ImagePanel {
public:
    void frame(StudioUi& ui, SpriteStudio& studio, Canvas& canvas);

private:
    void overview(StudioUi& ui, SpriteStudio& studio);

    Preview page_;
};

/// The user is told if the grid does not fit.
void cut(StudioUi& ui, SpriteStudio& studio, const SheetGrid& grid);

/// A card over the top of the canvas, when there is something to say. Returns the height that it takes.
double advice_card(StudioUi& ui, SpriteStudio& studio, Canvas& canvas, const Aabb& area);

/// Every fit with its errors and cost, in ranks. A press chooses one.
class FitTable {
public:
    void frame(SpriteStudio& studio);

private:
    enum class Column : std::uint8_t { wrong, false_area, missed_area, cost };

    void header();
    void rank(const SpriteStudio& studio);
    /// Without a kind, that of the shape made by hand.
    void row(SpriteStudio& studio, std::optional<FitKind> kind);

    Column sorted_by_ = Column::wrong;
    bool pointed_at_ = false;
    std::array<FitKind, fit_names.size()> ranks_{FitKind::polygon, FitKind::convex, FitKind::circles,
                                                 FitKind::capsule, FitKind::hull,   FitKind::turned_box,
                                                 FitKind::box,     FitKind::circle};
};

std::string percent(double share);

/// The named hitboxes, and how the chosen one is made.
class HitboxPanel {
public:
    void frame(SpriteStudio& studio, Canvas& canvas);

private:
    FitTable table_;
};

/// The numbers of the shape in view, and what can be done with it by hand.
void shape_section(SpriteStudio& studio, Canvas& canvas);

/// What new art has changed, and all the frames in a list that can be searched and ranked.
class FramesPanel {
public:
    void frame(SpriteStudio& studio, Canvas& canvas);

private:
    std::string search_;
    int order_ = 0;
};

/// A long list, of which only the rows in view are laid out. Each is as high as a control.
void each_row(std::size_t count, const std::function<void(int)>& row);

/// Two characters face to face.
void reach_panel(SpriteStudio& studio, Duel& duel);

/// The frames in a row, with the animation's controls.
class FilmStrip {
public:
    void frame(StudioUi& ui, SpriteStudio& studio);

private:
    std::map<int, Preview> previews_;  ///< by place in the row
};

/// What the studio shows while it has no sheet.
class Welcome {
public:
    void frame(StudioUi& ui, SpriteStudio& studio, const Aabb& area);

private:
    double height_ = 0;
};

/// How far a batch has come, with a button that cancels it.
void batch_progress(SpriteStudio& studio);

class ExportDialog {
public:
    void open(SpriteStudio& studio);
    void frame(StudioUi& ui, SpriteStudio& studio);

private:
    void restart(SpriteStudio& studio);
    void choose_format(const SpriteStudio& studio);
    void project_fields(SpriteStudio& studio);
    void option_fields(const Exporter& exporter);
    void result(StudioUi& ui, SpriteStudio& studio, std::span<const FrameFits> fits);

    bool open_ = false;
    int format_ = 0;
    int scope_ = 0;
    int pivot_ = 0;
    ExportRule rule_;
    std::optional<std::string> text_;
    Warnings warnings_;
    bool copied_ = false;
};

}  // namespace hitlab::ui
