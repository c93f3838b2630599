#pragma once

#include <string>
#include <string_view>

#include "playground/model/app.hpp"

namespace hitlab {

/// The compact view inside another page, and which controls it has.
struct Embedding {
    bool transport = true;  ///< play, step and reset
    bool mode = false;
    bool notes = false;
    bool edit = false;  ///< bodies can be dragged
};

/// With those that the scene asks for.
Embedding widened(Embedding embedding, const Scene& scene);

/// The links to one scene.
struct Sharing {
    Scene scene;
    std::string link;              ///< the one to offer first
    std::string long_link;         ///< with the full art, when `link` had to make do with silhouettes
    bool silhouettes = false;      ///< in `link`
    std::optional<Error> refusal;  ///< why the link would not open, for a scene past a link's limits
};

/// The document, from its start.
Sharing share_scene(const App& app);

/// The document at this tick, with the selection, the view and the step of the explanation.
Sharing share_moment(const App& app);

/// A scene that meets its goal.
Sharing share_answer(const App& app, const Scene& answer);

/// HTML for an iframe that shows the link.
std::string embed_snippet(std::string_view link, std::string_view title, const Embedding& embedding);

/// A file name made from a title, without an ending.
std::string file_stem(std::string_view title, std::string_view otherwise);
inline std::string file_stem(const Scene& scene) { return file_stem(scene.title, "scene"); }

void save_scene(App& app);

}  // namespace hitlab
