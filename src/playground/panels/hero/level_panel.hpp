#pragma once

#include "playground/model/stage_editor.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// A level's layers, its own defects, and the ways out to an engine.
class LevelPanel {
public:
    void lay_out(Ui& ui, StageEditor& editor);

private:
    void export_fields(Ui& ui);

    int exporter_ = 0;
    LevelExport options_;
};

/// The brushes for the selected grid of tiles.
void tile_tools(StageEditor& editor);

}  // namespace hitlab::ui
