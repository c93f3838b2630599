#pragma once

#include "playground/model/stage_editor.hpp"
#include "playground/panels/analysis/analysis_panels.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

// The bars around the stage, each one line in the current pane, and the dialogs.

/// The name, the tools and the commands on the document. `lessons_beside` says whether their list is open beside the
/// stage; where there is no room for that it is nothing, and the bar has them in a menu.
void top_bar(Ui& ui, StageEditor& editor, std::optional<bool> lessons_beside);

/// The menu of all that can be put on the stage.
void add_menu(Ui& ui, StageEditor& editor);

/// Undo, redo, save and open, by their usual keys.
void read_command_keys(Ui& ui, StageEditor& editor);

void transport_bar(Ui& ui);
/// What an embedded page has in its place.
void embedded_bar(Ui& ui, AnalysisPanels& analysis);

/// Counts and times per tick.
class StatusLine {
public:
    void draw(const Ui& ui);

private:
    void take_sample(const App& app);

    TickTimer::Milliseconds sum_{};
    int samples_ = 0;
    TickTimer::Milliseconds shown_{};  ///< a mean, renewed a few times a second so that it can be read
    double shown_at_ = 0;
    std::uint64_t version_ = 0;
};

class ShareDialog {
public:
    /// Copies the link too.
    void open(App& app, Sharing sharing);
    void frame(App& app);

private:
    void copy(App& app, const std::string& words, std::string_view what);
    [[nodiscard]] bool copied(const App& app, std::string_view what) const {
        return copied_ == what && app.host().copying() == Copying::done;
    }
    void link_part(App& app);
    void embed_part(App& app);

    bool open_ = false;
    Sharing sharing_;
    Embedding embedding_;
    std::string copied_;  ///< what was last sent to the clipboard
};

void shortcuts_dialog(bool& open);

}  // namespace hitlab::ui
