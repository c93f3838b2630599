#pragma once

#include <map>

#include "io/atlas/sheet.hpp"

namespace hitlab {

// Naming frames, so that what is said of them outlasts new art.

/// For each frame, the name that is most likely to stay its own. One that the artist did not name goes by its place in
/// a tag, such as "punch:1", which a new frame in another animation leaves as it is. No two are the same.
std::vector<std::string> frame_keys(const Sheet& sheet);

/// Finds frames by patterns. A pattern is a frame's name, key or tag; or the same with * and ? in it; or a number or a
/// range such as "0-3". After a "!", it takes frames away.
class FrameFinder {
public:
    /// The sheet must outlive it.
    explicit FrameFinder(const Sheet& sheet);

    /// In the sheet's order. Patterns that name no frame are added to `unmatched`.
    std::vector<int> find(std::span<const std::string> patterns, std::vector<std::string>* unmatched = nullptr) const;
    /// By its key, or failing that its name.
    [[nodiscard]] std::optional<int> frame_of(std::string_view key) const;
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

private:
    [[nodiscard]] std::vector<int> matching(std::string_view pattern) const;

    const Sheet& sheet_;
    std::vector<std::string> keys_;
    std::multimap<std::string, int, std::less<>> names_;
};

/// The patterns in a list such as "0-3, walk*, idle.png". A name may itself hold a comma.
std::vector<std::string> split_patterns(const FrameFinder& finder, std::string_view list);

/// The frames of such a list, or all for an empty one. A pattern that names none is refused.
Result<std::vector<int>> select_frames(const Sheet& sheet, std::string_view list);

}  // namespace hitlab
