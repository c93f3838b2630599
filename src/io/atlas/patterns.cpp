#include "io/atlas/patterns.hpp"

#include <algorithm>
#include <set>

#include "core/text/format.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// "3" or "3-7".
std::optional<std::pair<int, int>> parse_range(std::string_view text) {
    const auto read = [](std::string_view digits) {
        const auto [rest, number] = split_number(trimmed(digits));
        return rest.empty() && digits.find('.') == std::string_view::npos ? number : std::nullopt;
    };
    const std::size_t dash = text.find('-');
    const std::optional<int> first = read(text.substr(0, dash));
    const std::optional<int> last = read(text.substr(dash + 1));
    return first && last ? std::optional(std::pair{*first, *last}) : std::nullopt;
}

bool matches(std::string_view pattern, std::string_view name) {
    std::size_t star = std::string_view::npos;
    std::size_t resume = 0;
    std::size_t at = 0;
    for (std::size_t i = 0; i < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = ++at;
            resume = i;
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[i])) {
            ++i;
            // A "?" stands for a whole character.
            while (pattern[at] == '?' && i < name.size() && (name[i] & 0xc0) == 0x80) ++i;
            ++at;
        } else if (star == std::string_view::npos) {
            return false;
        } else {
            at = star;
            i = ++resume;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// Whether the name is just what a program counted: "3", "hero/3" or "hero 3.aseprite".
bool is_counted(std::string_view name) {
    const auto [stem, number] = split_number(name);
    const bool bare = (stem.empty() || stem.ends_with('/')) && is_digit(name.empty() ? ' ' : name.back());
    return number && (bare || name.ends_with(".aseprite") || name.ends_with(".ase"));
}

}  // namespace

std::vector<std::string> frame_keys(const Sheet& sheet) {
    std::vector<std::string> keys(sheet.frames.size());
    for (const FrameTag& tag : sheet.tags) {
        for (std::size_t i = 0; i < tag.frames.size(); ++i) {
            std::string& key = keys[tag.frames[i]];
            if (key.empty() && is_counted(sheet.frames[tag.frames[i]].name)) key = fmt::format("{}:{}", tag.name, i);
        }
    }
    std::set<std::string> taken;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i].empty()) keys[i] = decode_text(sheet.frames[i].name);
        while (!taken.insert(keys[i]).second) keys[i] += fmt::format("#{}", i);
    }
    return keys;
}

FrameFinder::FrameFinder(const Sheet& sheet) : sheet_(sheet), keys_(frame_keys(sheet)) {
    for (int i = 0; i < std::ssize(keys_); ++i) {
        const std::string_view name = sheet.frames[i].name;
        names_.emplace(name, i);
        if (keys_[i] != name) names_.emplace(keys_[i], i);
        if (base_name(name) != name && !is_counted(name)) names_.emplace(base_name(name), i);
    }
}

std::optional<int> FrameFinder::frame_of(std::string_view key) const {
    const auto [first, end] = names_.equal_range(key);
    const auto own = std::find_if(first, end, [&](const auto& named) { return keys_[named.second] == key; });
    return first == end ? std::nullopt : std::optional((own != end ? own : first)->second);
}

std::vector<int> FrameFinder::matching(std::string_view pattern) const {
    std::vector<int> frames;
    const auto add_tags = [&](auto is_meant) {
        for (const FrameTag& tag : sheet_.tags) {
            if (is_meant(tag.name)) frames.insert(frames.end(), tag.frames.begin(), tag.frames.end());
        }
    };
    if (pattern == "*") return all_frames(sheet_);
    add_tags([&](std::string_view name) { return name == pattern; });
    for (auto [named, end] = names_.equal_range(pattern); named != end; ++named) frames.push_back(named->second);
    if (!frames.empty()) return frames;
    if (const auto range = parse_range(pattern))
        return frames_between(range->first, std::min(range->second, static_cast<int>(keys_.size()) - 1));
    for (int i = 0; i < std::ssize(keys_); ++i) {
        const std::string_view name = sheet_.frames[i].name;
        if (matches(pattern, name) || matches(pattern, base_name(name)) || matches(pattern, keys_[i]))
            frames.push_back(i);
    }
    add_tags([&](std::string_view name) { return matches(pattern, name); });
    return frames;
}

std::vector<int> FrameFinder::find(std::span<const std::string> patterns, std::vector<std::string>* unmatched) const {
    std::vector<bool> marks(keys_.size());
    for (const std::string& pattern : patterns) {
        const bool excludes = pattern.starts_with('!') && !names_.contains(pattern);
        if (excludes && &pattern == patterns.data()) marks.flip();
        const std::vector<int> frames = matching(std::string_view(pattern).substr(excludes ? 1 : 0));
        if (frames.empty() && unmatched != nullptr) unmatched->push_back(pattern);
        for (const int frame : frames) marks[frame] = !excludes;
    }
    std::vector<int> frames = all_frames(sheet_);
    std::erase_if(frames, [&](int frame) { return !marks[frame]; });
    return frames;
}

std::vector<std::string> split_patterns(const FrameFinder& finder, std::string_view list) {
    std::vector<std::string> patterns{std::string(list)};
    if (list.find(',') != std::string_view::npos && !finder.find(patterns).empty() && !list.starts_with('!'))
        return patterns;
    for (patterns.clear(); !list.empty();) {
        const std::size_t comma = std::min(list.find(','), list.size());
        if (const std::string_view item = trimmed(list.substr(0, comma)); !item.empty()) patterns.emplace_back(item);
        list.remove_prefix(std::min(comma + 1, list.size()));
    }
    return patterns;
}

Result<std::vector<int>> select_frames(const Sheet& sheet, std::string_view list) {
    if (trimmed(list).empty()) return all_frames(sheet);
    const FrameFinder finder(sheet);
    const std::vector<std::string> patterns = split_patterns(finder, list);
    const int last = static_cast<int>(sheet.frames.size()) - 1;
    for (const std::string& pattern : patterns) {
        const auto range = parse_range(pattern);
        const auto is_named = [&](const auto& each) { return each.name == pattern || base_name(each.name) == pattern; };
        if (range && (range->first > range->second || range->second > last) &&
            std::ranges::none_of(sheet.frames, is_named) && std::ranges::none_of(sheet.tags, is_named))
            return Error{fmt::format("there are no frames {}: they run from 0 to {}", in_quotes(pattern), last)};
    }
    std::vector<std::string> unmatched;
    std::vector<int> frames = finder.find(patterns, &unmatched);
    if (!unmatched.empty()) return Error{"there is no frame or tag called " + in_quotes(unmatched.front())};
    if (frames.empty()) return Error{"the list names no frame"};
    return frames;
}

}  // namespace hitlab
