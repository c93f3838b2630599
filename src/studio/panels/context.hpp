#pragma once

#include "gui/kit/painter.hpp"
#include "studio/model/sprite_body.hpp"

namespace hitlab::ui {

/// What every part of the studio works with.
struct StudioUi {
    Host& host;
    Graphics& graphics;
    bool narrow = false;  ///< a phone's layout
    /// Where "Try it" leads, and whether the open scene has a selected sprite that could take the hitboxes.
    Destination usual_destination = Destination::trial;
    bool sprite_selected = false;
    /// Set by the studio for as long as its work is to go into a scene.
    std::optional<Destination> destination;
    bool shows_shelf = false;  ///< asks for "My work"
};

}  // namespace hitlab::ui
