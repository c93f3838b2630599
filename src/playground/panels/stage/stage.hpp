#pragma once

#include <optional>
#include <vector>

#include "playground/model/stage_editor.hpp"
#include "playground/panels/analysis/analysis_panels.hpp"
#include "playground/panels/context.hpp"
#include "playground/panels/hero/pad.hpp"

namespace hitlab::ui {

/// The view of the world, and what the pointer and the keyboard do in it.
class Stage {
public:
    Stage(App& app, AnalysisPanels& analysis) : editor(app), analysis_(analysis) {}

    void frame(Ui& ui, const Aabb& area);
    void pinch(App& app, Vec2 center, double factor, Vec2 pan);

    StageEditor editor;
    Pad pad;

private:
    enum class Gesture : std::uint8_t { none, undecided, pan, edit, map };

    // stage_pointer.cpp
    void read_pointer(Ui& ui, bool hovered, bool active);
    void point(Ui& ui, bool hovered, Vec2 world);
    void press(Ui& ui, Vec2 world, double reach);
    void begin_drag(Ui& ui);
    void click(Ui& ui, Vec2 world);
    // stage_keys.cpp
    void read_keys(Ui& ui);
    void read_arrows(Ui& ui);
    static void read_steering(App& app, unsigned pad, bool with_keys);
    void read_editing_keys(Ui& ui);
    void run_letter(Ui& ui, unsigned letter);
    void run_body_letter(Ui& ui, unsigned letter, BodyId id);
    [[nodiscard]] std::optional<Handle> keyboard_handle(const App& app) const;

    void draw(Ui& ui, const Aabb& area);

    AnalysisPanels& analysis_;
    Gesture gesture_ = Gesture::none;
    Vec2 pressed_at_;
    std::optional<BodyId> pressed_body_;
    std::optional<Vec2> cursor_;        ///< where the pen or brush is, by pointer or by keys
    std::optional<Vec2> last_pointed_;  ///< in the world, by the mouse
    double pointed_for_ = 0;            ///< seconds
    std::optional<Vec2> rested_at_;     ///< where the mouse last stayed a while
    std::optional<Vec2> followed_;      ///< where the hero was in the last frame
    std::optional<Handle> hovered_handle_;
    std::optional<std::size_t> handle_turn_;  ///< which handle the arrow keys move
    bool keys_taken_ = false;                 ///< by another control, in the last frame
    Aabb cards_;  ///< the most that they have taken, so that the camera does not follow each sentence
    std::uint32_t document_ = ~0U;
    std::vector<Dot> dots_;
    std::vector<BodyId> others_;
};

/// Zooms about the middle of the stage.
void zoom_stage(App& app, double factor);
void fit_stage(App& app);

/// The line that says what to do, the score board, and the ways back to the whole world and to the select tool.
/// Returns what they leave of `room`.
Aabb top_cards(Ui& ui, StageEditor& editor, Aabb room);

/// The app's messages, from the top of `room` down.
void message_cards(App& app, const Aabb& room);

}  // namespace hitlab::ui
