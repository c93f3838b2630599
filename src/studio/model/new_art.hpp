#pragma once

#include "studio/model/document.hpp"

namespace hitlab {

// What becomes of a project when its art is replaced.

/// How a frame differs between two versions of the art. One that moved is the same under another number.
struct FrameChange {
    enum class Kind : std::uint8_t { changed, came, went, moved };
    Kind kind = Kind::changed;
    std::string key;
    int before = -1;
    int now = -1;
};

inline constexpr std::array<std::string_view, 4> change_verbs{"changed", "came", "went", "moved"};

struct ArtChanges {
    std::shared_ptr<const Sheet> before;
    std::vector<FrameChange> frames;
};

ArtChanges changes_between(const StudioDocument& before, const StudioDocument& now);

/// The rules of `now`, with what they say of single frames put under those frames' new keys.
std::vector<HitboxRule> renumbered_rules(const StudioDocument& before, const StudioDocument& now,
                                         const ArtChanges& changes);

}  // namespace hitlab
