#pragma once

#include <string>

#include "playground/panels/analysis/analysis_panels.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

// What a learner and a teacher see. All but the flag and the dialog are laid out in the current pane.

/// The way to the user's own scenes, and the lessons or the course. True when one of them was chosen.
bool lesson_list(Ui& ui);

/// Those of the scene's own controls that a panel shows. Where it is `cramped`, the numbers stay on the stage.
std::vector<Control> controls_to_show(const Ui& ui, bool cramped);
/// The goal, and those controls.
void lesson_panel(Ui& ui, AnalysisPanels& analysis);

/// The four jobs that people come with.
void ways_on(Ui& ui);

/// Nothing for a scene without a goal.
void goal_card(Ui& ui);
std::string spoken_goal(const Ui& ui);
void draw_flag(const Ui& ui, Painter& painter);

/// For setting the scene's goal and its few controls.
void teaching_fields(Ui& ui);

class CourseDialog {
public:
    void frame(Ui& ui, bool opens);

private:
    void share(Ui& ui, const Course& course);

    bool open_ = false;
    std::string outcome_;  ///< of the last try to share it
};

}  // namespace hitlab::ui
