#include "studio/model/new_art.hpp"

#include <algorithm>
#include <set>

#include "core/text/format.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

/// Clear pixels may have any colour.
Color seen(Color pixel) { return pixel.a > 0 ? pixel : clear_color; }

/// However each is packed.
bool look_alike(const SheetFrame& a, const SheetFrame& b) {
    if (a.width != b.width || a.height != b.height) return false;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            if (seen(a.at(x, y)) != seen(b.at(x, y))) return false;
        }
    }
    return true;
}

std::uint32_t checksum(const SheetFrame& frame) {
    std::vector<Color> row(frame.width);
    std::string sums;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) row[x] = seen(frame.at(x, y));
        sums += std::to_string(crc32({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Color)}));
    }
    return crc32(sums);
}

/// What the keys of one animation share.
std::string_view series_of(const StudioDocument& art, int frame) {
    const std::string& key = art.finder->keys()[frame];
    const auto [stem, number] = split_number(key);
    return number ? stem : std::string_view(key);
}

/// The frames by series and picture; -1 where several are alike.
std::map<std::pair<std::string_view, std::uint32_t>, int> landmarks(const StudioDocument& art) {
    std::map<std::pair<std::string_view, std::uint32_t>, int> found;
    for (const int frame : all_frames(*art.sheet)) {
        const auto [place, fresh] =
            found.try_emplace({series_of(art, frame), checksum(art.sheet->frames[frame])}, frame);
        if (!fresh) place->second = -1;
    }
    return found;
}

/// For each frame, the one that it was, or -1. A picture that a series has once before and once now is the same frame,
/// and its neighbours go with it (Heckel, "A technique for isolating differences between files", 1978).
std::vector<int> earlier_frames(const StudioDocument& before, const StudioDocument& now) {
    const std::vector<std::string>& old_keys = before.finder->keys();
    const std::vector<std::string>& keys = now.finder->keys();
    // One picture is that picture under any name.
    if (old_keys.size() == 1 && keys.size() == 1) return {0};
    std::vector<int> was(keys.size(), -1);
    std::vector<bool> taken(old_keys.size());
    const auto is_free = [&](int old, int frame) {
        return old >= 0 && old < std::ssize(taken) && !taken[old] && was[frame] < 0 &&
               series_of(before, old) == series_of(now, frame);
    };
    const auto match = [&](int old, int frame) {
        if (!is_free(old, frame)) return;
        was[frame] = old;
        taken[old] = true;
    };
    const auto match_if_alike = [&](int old, int frame) {
        if (is_free(old, frame) && look_alike(before.sheet->frames[old], now.sheet->frames[frame])) match(old, frame);
    };
    const auto has_moved = [&](int frame) { return was[frame] >= 0 && old_keys[was[frame]] != keys[frame]; };

    const auto old_landmarks = landmarks(before);
    for (const auto& [picture, frame] : landmarks(now)) {
        const auto old = old_landmarks.find(picture);
        if (frame >= 0 && old != old_landmarks.end()) match_if_alike(old->second, frame);
    }
    for (int frame = static_cast<int>(keys.size()) - 1; frame > 0; --frame) {
        if (has_moved(frame)) match_if_alike(was[frame] - 1, frame - 1);
    }
    for (const int frame : all_frames(*now.sheet)) {
        if (frame > 0 && has_moved(frame - 1)) match(was[frame - 1] + 1, frame);
        if (const std::optional<int> old = before.finder->frame_of(keys[frame]); old && old_keys[*old] == keys[frame])
            match(*old, frame);
    }
    return was;
}

}  // namespace

ArtChanges changes_between(const StudioDocument& before, const StudioDocument& now) {
    using enum FrameChange::Kind;
    ArtChanges changes{before.sheet};
    const std::vector<int> was = earlier_frames(before, now);
    for (const int frame : all_frames(*now.sheet)) {
        const std::string& key = now.finder->keys()[frame];
        const SheetFrame* old = was[frame] >= 0 ? &before.sheet->frames[was[frame]] : nullptr;
        const SheetFrame& fresh = now.sheet->frames[frame];
        if (old == nullptr) {
            changes.frames.push_back({came, key, -1, frame});
        } else if (old->pivot != fresh.pivot || old->milliseconds != fresh.milliseconds || !look_alike(*old, fresh)) {
            changes.frames.push_back({changed, key, was[frame], frame});
        } else if (key != before.finder->keys()[was[frame]] && series_of(before, was[frame]) == series_of(now, frame)) {
            changes.frames.push_back({moved, key, was[frame], frame});
        }
    }
    const std::set<int> kept(was.begin(), was.end());
    for (const int frame : all_frames(*before.sheet)) {
        if (!kept.contains(frame)) changes.frames.push_back({went, before.finder->keys()[frame], frame});
    }
    return changes;
}

std::vector<HitboxRule> renumbered_rules(const StudioDocument& before, const StudioDocument& now,
                                         const ArtChanges& changes) {
    // A key that has passed to another frame must not take along what was meant for the one that had it.
    std::map<std::string, std::string> new_keys;
    for (const FrameChange& change : changes.frames) {
        const bool has_passed = change.now >= 0
                                    ? change.before >= 0 && before.finder->keys()[change.before] != change.key
                                    : now.finder->frame_of(change.key).has_value();
        if (has_passed) new_keys[change.key] = change.key + " (gone)";
    }
    for (const FrameChange& change : changes.frames) {
        if (change.before >= 0 && change.now >= 0) new_keys[before.finder->keys()[change.before]] = change.key;
    }
    const auto renamed = [&](const std::string& key) { return new_keys.contains(key) ? new_keys.at(key) : key; };

    std::vector<HitboxRule> rules = now.project.hitboxes;
    for (HitboxRule& rule : rules) {
        for (std::string& pattern : rule.frames)
            pattern = pattern.starts_with('!') ? "!" + renamed(pattern.substr(1)) : renamed(pattern);
        std::map<std::string, Part> drawn;
        for (const auto& [old_key, part] : rule.drawn) {
            std::string key = renamed(old_key);
            while (!drawn.try_emplace(key, part).second) key += " (gone)";
        }
        rule.drawn = std::move(drawn);
    }
    return rules;
}

}  // namespace hitlab
