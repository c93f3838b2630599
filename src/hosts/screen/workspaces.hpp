#pragma once

#include <string>
#include <vector>

#include "gui/kit/widgets.hpp"
#include "hosts/desk/desk.hpp"
#include "playground/panels/chrome/shelf_dialog.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/lesson/lesson.hpp"
#include "playground/panels/workbench.hpp"
#include "studio/panels/studio.hpp"

namespace hitlab {

/// What assistive technology is told, since a canvas tells it nothing.
struct Narration {
    std::string title;
    std::string notes;
    std::string verdict;
    std::string notice;

    friend bool operator==(const Narration&, const Narration&) = default;
};

/// How a host differs in what it shows.
struct ScreenOptions {
    std::optional<Embedding> embedding;
    ui::Typesetter typesetter;
    bool hosts_notes = false;  ///< it lays the title and notes over the canvas itself
};

/// The whole screen: the playground or the studio. It needs a current GL context and a Dear ImGui context, and owns
/// nothing that a scene needs: after a lost context, make a new one over the same Desk.
class Workspaces {
public:
    Workspaces(Desk& desk, const ScreenOptions& options);

    Workspaces(const Workspaces&) = delete;
    Workspaces& operator=(const Workspaces&) = delete;

    /// Advances the app by the time since the last frame and lays out the screen.
    /// Call it between ImGui::NewFrame and ImGui::Render; the stage is drawn along with ImGui's own lists.
    void frame(double seconds);

    /// Two fingers: zoom by `factor` about a point of the window, and move by `pan`.
    void pinch(Vec2 center, double factor, Vec2 pan);

    /// Whether the next frame would differ even without input.
    [[nodiscard]] bool busy() const;
    /// Whether this frame's pixels are to be read back.
    [[nodiscard]] bool capturing() const { return graphics_.capturing(); }
    [[nodiscard]] Narration narration() const;
    [[nodiscard]] const std::vector<ui::WidgetBox>& widgets() const;
    [[nodiscard]] Vec2 to_window(Vec2 world) const;
    [[nodiscard]] ui::Pad& pad() { return workbench_.stage.pad; }
    [[nodiscard]] ui::Notes& notes() { return notes_; }
    /// Where a page is to put its code editor; nothing while that is not on the screen.
    [[nodiscard]] const std::optional<Aabb>& editor_place() const { return ui_.editor_place; }

    /// The editor has the keyboard, and all that is typed there is one step of undo.
    bool writing_code = false;

private:
    void follow_document();
    void update_studio();
    void lay_out(const Aabb& window);
    void dialogs();

    Desk& desk_;
    SpriteStudio& model_;
    ui::Graphics graphics_;
    ui::Notes notes_;
    ui::Ui ui_;
    ui::StudioUi studio_ui_;
    ui::AnalysisPanels analysis_;
    ui::Studio studio_{model_};
    ui::Workbench workbench_{ui_.app, analysis_};
    ui::ShareDialog share_;
    ui::ShelfDialog shelf_;
    ui::CourseDialog course_;
    std::optional<Embedding> embedding_;  ///< as the host asked for it
    bool shows_shortcuts_ = false;
    std::uint32_t document_ = 0;
};

}  // namespace hitlab
