#pragma once

#include <algorithm>
#include <optional>

#include "gui/kit/painter.hpp"
#include "playground/model/app.hpp"
#include "playground/model/code_check.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/goal_watch.hpp"
#include "playground/model/identities.hpp"
#include "playground/model/level_work.hpp"
#include "playground/model/sharing.hpp"
#include "playground/model/syllabus.hpp"

namespace hitlab::ui {

/// What one part of the screen asks of another. The playground sees to each before the next frame.
struct Requests {
    std::optional<Sharing> share;  ///< copy this link and show the dialog
    bool studio = false;           ///< open the sprite studio, on the selected sprite if there is one
    bool check = false;            ///< open a new check of a function
    bool shortcuts = false;
    bool shelf = false;
    bool course = false;                 ///< its dialog
    std::optional<std::string> shelved;  ///< show the document with this key; without a key, the open scene
    bool save = false;                   ///< the scene as a file, once what is being typed has been entered
    bool picture = false;                ///< save the stage as a PNG
};

/// Which of the side panels the user wants.
struct Sides {
    std::optional<bool> lessons;  ///< until the user says, all but the first screen has them
    bool panel = true;
};

class Notes;

/// What every part of the screen works with.
struct Ui {
    App& app;
    CodeCheck& check;
    LevelWork& level;
    GoalWatch& goal;
    Syllabus& syllabus;
    Graphics& graphics;
    std::optional<Embedding> embedding;
    Notes& notes;
    bool narrow = false;         ///< a phone's layout: the panels are a sheet under the stage or beside it
    bool calm = false;           ///< the scene's own few controls stand in place of the tools and the inspector
    std::vector<Control> shown;  ///< those of them that are in view in a panel
    Sides sides;
    std::optional<Panel> panel;        ///< the one in view, if any
    std::optional<Aabb> editor_place;  ///< where a page is to put its code editor, in this frame
    std::string project_key;           ///< of the project that is in view in place of the scene
    Requests requests;

    [[nodiscard]] bool shows(Control control) const { return std::ranges::count(shown, control) > 0; }
};

/// An embedded view has no undo, so there it also puts back what was dragged.
inline void reset(Ui& ui) { ui.embedding ? put_back(ui.app) : ui.app.reset(); }

/// The body's name, or else its kind and number.
inline std::string name_of(const Simulation& run, BodyId id) {
    const Body& body = *run.body(id).source;
    const bool spawned = id >= run.scene().bodies.size();
    if (!body.name.empty() && !spawned) return body.name;
    return (body.name.empty() ? std::string(shape_names[body.shape.index()]) : body.name) + " " + std::to_string(id);
}

/// The body's own colour, or the theme's for it.
inline Color color_of(const Simulation& run, BodyId id) {
    return legible(color_of_source(run.scene(), source_index(run.scene(), id)));
}

}  // namespace hitlab::ui
