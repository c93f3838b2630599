#pragma once

#include <memory>

#include "io/project/plan.hpp"
#include "io/shelf/shelf_file.hpp"

namespace hitlab {

/// All that undo brings back in the sprite studio.
struct StudioDocument {
    std::shared_ptr<const Sheet> sheet;  ///< null while the studio is empty
    std::shared_ptr<const ArtFiles> files;
    Project project;

    // What `planned` makes of those.
    std::shared_ptr<const FrameFinder> finder;
    std::vector<HitboxPlan> plans;  ///< one a rule
    Warnings strays;                ///< of the rules and shapes that find no frame
};

StudioDocument planned(StudioDocument document);

/// A hurt box on every frame, and a hitbox for each slice that the artist drew.
std::vector<HitboxRule> first_rules(const Sheet& sheet);

/// The frames of the first tag that has this one among several; or else all. In the sheet's order.
std::vector<int> animation_around(const Sheet& sheet, int frame);

std::size_t bytes_of(const ArtFiles& files);
/// Art beyond this is not kept with its project, since each version would take seconds to write.
inline constexpr std::size_t most_kept_bytes = std::size_t{64} << 20;

/// The project with its art inside, and a picture of its first frame.
ShelvedDocument shelved(const StudioDocument& document, const std::string& title, const std::string& mark);

}  // namespace hitlab
