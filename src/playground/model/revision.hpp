#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/sim/timeline.hpp"

namespace hitlab {

/// The run, and what the user had chosen in it, as a revision was left.
struct Situation {
    Timeline timeline;
    std::vector<BodyId> selection;
    std::optional<BodyPair> pair;
};

/// The document at one point of its history.
struct Revision {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Scene> opened;       ///< as it was before any edit
    std::uint32_t document = 0;                ///< the same for all revisions of one opened scene
    std::string lesson;                        ///< the lesson that it began as, if any
    bool own = false;                          ///< it has been edited, or came from the shelf
    bool view_changed = false;                 ///< in more than the choice of panel, or its figure was played with
    bool same_run = false;                     ///< the step that led here left the run alone
    std::shared_ptr<const Situation> left_in;  ///< where undo or redo brings the user back to; null when too large
};

}  // namespace hitlab
