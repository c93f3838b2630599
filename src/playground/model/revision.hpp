#pragma once

#include "core/sim/renumbering.hpp"

namespace hitlab {

/// The document at one point of its history.
struct Revision {
    std::shared_ptr<const Scene> scene;
    std::string action;               ///< what led here, as in "Undo: Move"
    std::string lesson;               ///< the lesson that it began as, if any
    bool edited = false;              ///< since it was opened
    std::uint32_t document = 0;       ///< the same for all revisions of one opened scene
    std::vector<std::uint32_t> keys;  ///< one a body, kept through edits so that undo can tell which is which
    bool view_changed = false;        ///< in more than the choice of panel
};

Origins origins_between(const Revision& from, const Revision& to);

/// `next_key` is where fresh keys come from.
Revision first_revision(std::shared_ptr<const Scene> scene, std::string lesson, std::uint32_t& next_key);
Revision next_revision(const Revision& before, std::shared_ptr<const Scene> scene, std::string action,
                       const Origins& origins, std::uint32_t& next_key);
/// With a scene that differs only in its view.
Revision shown_revision(Revision revision, std::shared_ptr<const Scene> scene);

}  // namespace hitlab
