// Aseprite's JSON numbers tags and slice keys by the sprite's own frames, and lists them all whatever was exported: one
// tag, no empty frames, each layer apart, or several files. The frames' names tell which frame is which.

#include <algorithm>
#include <map>
#include <utility>

#include "io/atlas/atlas.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

using Span = Atlas::Span;

/// Frames in a row whose names differ only in a number at the end.
struct Series {
    std::string_view stem;
    int first = 0;             ///< in the sheet
    std::vector<int> numbers;  ///< in the sprite, once it is placed
    bool counts_from_zero = false;
    std::vector<const Span*> tags;

    [[nodiscard]] int size() const { return static_cast<int>(numbers.size()); }
    [[nodiscard]] bool has_gaps() const { return numbers.back() - numbers.front() + 1 != size(); }
    void count_from(int start) { numbers = frames_between(start, start + size() - 1); }
};

constexpr std::string_view separators = " _-:#/.";

std::vector<Series> series_of(const Sheet& sheet) {
    std::vector<Series> all;
    for (int i = 0; i < std::ssize(sheet.frames); ++i) {
        const std::string& name = sheet.frames[i].name;
        auto [stem, number] = split_number(name);
        stem = stem.substr(0, stem.find_last_not_of(separators) + 1);
        if (all.empty() || all.back().stem != stem || number.value_or(0) <= all.back().numbers.back())
            all.push_back({stem, i, {}, name.ends_with(".aseprite") || name.ends_with(".ase")});
        all.back().numbers.push_back(number.value_or(0));
    }
    // Other patterns may count from one.
    for (Series& series : all) {
        if (!series.counts_from_zero && series.numbers.front() == 1 && !series.has_gaps()) series.count_from(0);
    }
    return all;
}

/// The longest tag whose name ends the series' own, and that has room for it.
const Span* namesake_of(const Series& series, std::span<const Span> tags) {
    const Span* best = nullptr;
    for (const Span& tag : tags) {
        if (tag.name.empty() || !series.stem.ends_with(tag.name) || series.size() > tag.length()) continue;
        const std::size_t start = series.stem.size() - tag.name.size();
        if (start > 0 && separators.find(series.stem[start - 1]) == std::string_view::npos) continue;
        if (best == nullptr || tag.name.size() > best->name.size()) best = &tag;
    }
    return best;
}

/// A layer's name stands in brackets.
bool are_layers(const std::vector<Series>& all) {
    const auto title = [](const Series& series) { return series.stem.substr(0, series.stem.rfind('(')); };
    return std::ranges::all_of(
        all, [&](const Series& series) { return series.stem.ends_with(')') && title(series) == title(all.front()); });
}

class Numbering {
public:
    Numbering(const Sheet& sheet, const Atlas& atlas, Warnings& warnings)
        : all_(series_of(sheet)),
          count_(static_cast<int>(sheet.frames.size())),
          tags_(atlas.spans),
          warnings_(warnings) {
        for (const Span& tag : tags_) end_ = std::max(end_, tag.last + 1);
        const bool restarts = std::ranges::count(tags_, 0, &Span::first) > 1;
        if (by_names()) {
            one_sprite = !restarts || all_.size() == 1;
        } else if (all_.size() == 1 || are_layers(all_)) {
            for (Series& series : all_) as_one_sprite(series);
        } else if (!by_files(restarts)) {
            in_order();
        }
    }

    [[nodiscard]] const std::vector<Series>& series() const { return all_; }
    /// Whether a frame's number says which of a slice's keys holds.
    bool one_sprite = true;

private:
    /// As from "Split tags", or a pattern with {tag}.
    bool by_names() {
        std::vector<const Span*> namesakes;
        if (all_.size() * tags_.size() > max_tagged_frames) return false;
        namesakes.reserve(all_.size());
        for (const Series& series : all_) namesakes.push_back(namesake_of(series, tags_));
        const auto is_named = [&](const Span& tag) { return std::ranges::count(namesakes, &tag) > 0; };
        const bool all_placed = std::ranges::count(namesakes, nullptr) == 0;
        if (tags_.empty() || (!all_placed && !std::ranges::all_of(tags_, is_named))) return false;
        // A sprite may simply be called like one of its tags.
        if (all_.size() == 1 && all_[0].numbers.back() + 1 >= end_) return false;
        for (std::size_t i = 0; i < all_.size(); ++i) {
            const Span* tag = namesakes[i];
            if (tag == nullptr) continue;
            Series& series = all_[i];
            series.tags = {tag};
            if (series.numbers.front() >= tag->first && series.numbers.back() <= tag->last) continue;
            if (series.numbers.back() >= tag->length()) series.count_from(0);
            for (int& number : series.numbers) number += tag->first;
        }
        return true;
    }

    void as_one_sprite(Series& series) {
        // A number that the artist gave, such as in frame100.png, is no frame's.
        if (!series.counts_from_zero && !series.has_gaps() && series.size() >= end_) series.count_from(0);
        if (series.numbers.back() + 1 >= end_ || series.has_gaps()) {
            for (const Span& tag : tags_) series.tags.push_back(&tag);
            return;
        }
        if (std::ranges::count(tags_, series.size(), &Span::length) != 1) return give_up();
        const Span& tag = *std::ranges::find(tags_, series.size(), &Span::length);
        series.tags = {&tag};
        series.count_from(tag.first);
        warn("it has only a part of its sprite, which by its length is taken for the tag " + in_quotes(tag.name));
    }

    /// Each file's tags count from its own first frame.
    bool by_files(bool restarts) {
        const auto starts_anew = [](const Series& series) {
            return series.numbers.front() == 0 && (series.counts_from_zero || series.size() > 1);
        };
        const bool fits_each = std::ranges::any_of(all_, [&](const Series& each) { return each.size() >= end_; });
        if (!std::ranges::all_of(all_, starts_anew) || (!restarts && !fits_each)) return false;
        one_sprite = false;
        if (tags_.empty() && !all_[0].counts_from_zero) return false;
        std::size_t file = 0;
        bool sound = true;
        for (const Span& tag : tags_) {
            if (&tag != tags_.data() && tag.first <= (&tag - 1)->first) ++file;
            sound = sound && file < all_.size() && tag.last <= all_[file].numbers.back();
            if (sound) all_[file].tags.push_back(&tag);
        }
        if (!tags_.empty() && (!sound || file + 1 != all_.size())) give_up();
        return true;
    }

    void in_order() {
        one_sprite = true;
        all_ = {{.numbers = frames_between(0, count_ - 1)}};
        as_one_sprite(all_.front());
    }

    void give_up() {
        one_sprite = false;
        for (Series& series : all_) series.tags.clear();
        warn(
            "its frames' names do not tell which frames its tags mean, so those are left out; open the .aseprite file "
            "itself, or export with {tag} in the frames' names");
    }

    void warn(const std::string& text) {
        if (std::ranges::count(warnings_, text) == 0) warnings_.push_back(text);
    }

    std::vector<Series> all_;
    int count_;
    std::span<const Span> tags_;
    Warnings& warnings_;
    int end_ = 0;  ///< of the last tag
};

}  // namespace

std::optional<Error> place_tags_and_slices(const Atlas& atlas, Sheet& sheet, Warnings& warnings) {
    if (atlas.spans.empty() && atlas.slices.empty()) return {};
    if (std::ssize(sheet.frames) * std::int64_t(atlas.spans.size() + atlas.slices.size()) > 8 * max_tagged_frames)
        return Error{"it has too many tags and slices for so many frames: split the atlas"};
    const Numbering numbering(sheet, atlas, warnings);
    std::map<const Span*, std::vector<int>> tagged;
    for (const Series& series : numbering.series()) {
        for (const Span* tag : series.tags) {
            for (int i = 0; i < series.size(); ++i) {
                if (series.numbers[i] >= tag->first && series.numbers[i] <= tag->last)
                    tagged[tag].push_back(series.first + i);
            }
        }
    }
    for (auto& [tag, frames] : tagged) sheet.tags.push_back({tag->name, std::move(frames), tag->direction});

    for (const Slice& slice : atlas.slices) {
        const bool steady = slice.keys.size() == 1 && slice.keys[0].frame == 0 && numbering.series().size() == 1;
        if (!numbering.one_sprite && !steady) {
            if (warnings.size() < 8)
                warnings.push_back("the slice " + in_quotes(slice.name) + " is left out: its frames cannot be told");
            continue;
        }
        Slice& placed = sheet.slices.emplace_back(Slice{slice.name});
        const Slice::Key* last = nullptr;
        for (const Series& series : numbering.series()) {
            for (int i = 0; i < series.size(); ++i) {
                const Slice::Key* key = slice.at(series.numbers[i]);
                if (key == std::exchange(last, key)) continue;
                placed.keys.push_back(key != nullptr ? *key : Slice::Key{});
                placed.keys.back().frame = series.first + i;
            }
        }
    }
    take_slice_pivots(sheet);
    return {};
}

}  // namespace hitlab
