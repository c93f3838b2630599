#pragma once

#include "playground/model/app.hpp"
#include "playground/model/code_check.hpp"
#include "playground/model/goal_watch.hpp"
#include "playground/model/level_work.hpp"
#include "playground/model/syllabus.hpp"
#include "studio/model/studio.hpp"

namespace hitlab {

/// The playground and the studio side by side, without a window. Their work outlasts any screen that shows them.
struct Desk {
    explicit Desk(Host& host) : app(host), studio(host) {}

    /// What the user drops, pastes or picks: a scene, a course or a level with the files that it names, a saved shelf,
    /// or art or a project for the studio. `beside` finds the images that did not come along. After an error the user
    /// has been told.
    std::optional<Error> open_files(std::vector<OpenedFile> files, const FileReader& beside = {});

    /// A lesson's name, or the link or the text of a scene or a course.
    std::optional<Error> load(std::string_view source);

    /// A scene or a course in the playground, or a project in the studio.
    void open_shelved(const std::string& key);
    /// Keeps the work of both now, and tells the host which project is in view.
    void flush();
    /// Only the latter, if it has changed.
    void report_view();

    App app;
    CodeCheck check{app};
    LevelWork level{app};
    GoalWatch goal{app, check};
    Syllabus syllabus{app};
    SpriteStudio studio;
    std::string reported_key;
};

// From the sprite studio into a scene.

/// A scene in the mode `hitbox` around that body, with things to hit it.
Scene trial_scene(Body body);

/// The selected body if it is a sprite; otherwise null.
const Body* selected_sprite(const App& app);

/// Shows the studio: on the selected sprite, or while it is empty on imported art that has hitboxes in the scene, or
/// else on the latest project. A sprite that was tried from a project leads back to that.
void enter_studio(const App& app, SpriteStudio& studio);

/// The selected body if the studio is working on it, or else the hero if there is one, or else a scene of its own.
Destination usual_destination(const App& app, const SpriteStudio& studio);

/// Starts the batch that `deliver` needs.
void prepare_delivery(SpriteStudio& studio);

/// Once the batch is done, puts the sprite with its hitboxes into a scene and leaves the studio.
void deliver(App& app, SpriteStudio& studio, Destination destination);

}  // namespace hitlab
