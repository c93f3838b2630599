#include "studio/model/document.hpp"

#include <algorithm>
#include <set>

#include "io/image/codec.hpp"

namespace hitlab {
namespace {

Image thumbnail_of(const SheetFrame& frame, const Cutout& cutout) {
    constexpr Color ground{0x23, 0x2a, 0x37};
    Image image{192, 128, std::vector<Color>(std::size_t{192} * 128, ground)};
    const double step = std::max(frame.width / (image.width - 16.0), frame.height / (image.height - 16.0));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Color pixel =
                frame.at(static_cast<int>(std::floor(frame.width / 2.0 + (x - image.width / 2.0) * step)),
                         static_cast<int>(std::floor(frame.height / 2.0 + (y - image.height / 2.0) * step)));
            if (cutout.solid(pixel)) image.at(x, y) = laid_over(pixel, ground);
        }
    }
    return image;
}

/// However each is packed, and whatever colour its clear pixels have.
bool look_alike(const SheetFrame& a, const SheetFrame& b) {
    if (a.width != b.width || a.height != b.height || a.pivot != b.pivot || a.milliseconds != b.milliseconds)
        return false;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            const Color one = a.at(x, y);
            const Color other = b.at(x, y);
            if (one != other && (one.a > 0 || other.a > 0)) return false;
        }
    }
    return true;
}

}  // namespace

StudioDocument planned(StudioDocument document) {
    if (!document.finder) document.finder = std::make_shared<const FrameFinder>(*document.sheet);
    document.plans = plans_of(document.project, *document.sheet, *document.finder, document.strays = {});
    return document;
}

std::vector<HitboxRule> first_rules(const Sheet& sheet) {
    std::vector<HitboxRule> rules = slice_rules(sheet);
    HitboxRule fitted = rule_for(Purpose::hurt);
    if (std::ranges::count(rules, fitted.name, &HitboxRule::name) > 0) fitted.name += " (fitted)";
    rules.insert(rules.begin(), fitted);
    return rules;
}

std::vector<int> animation_around(const Sheet& sheet, int frame) {
    for (const FrameTag& tag : sheet.tags) {
        const std::set<int> frames(tag.frames.begin(), tag.frames.end());
        if (frames.size() > 1 && frames.contains(frame)) return {frames.begin(), frames.end()};
    }
    return all_frames(sheet);
}

std::size_t bytes_of(const ArtFiles& files) {
    std::size_t bytes = 0;
    for (const auto& [name, file] : files) bytes += file->size();
    return bytes;
}

ShelvedDocument shelved(const StudioDocument& document, const std::string& title, const std::string& mark) {
    const std::string picture = encode_png(thumbnail_of(document.sheet->frames.front(), document.project.cutout));
    return {
        {std::string(project_kind), title, 0, picture, mark},
        write_project(document.project, bytes_of(*document.files) <= most_kept_bytes ? *document.files : ArtFiles{})};
}

ArtChanges changes_between(const StudioDocument& before, const StudioDocument& now) {
    ArtChanges changes{before.sheet};
    std::map<std::string_view, int> earlier;
    for (const int frame : all_frames(*before.sheet)) earlier[before.finder->keys()[frame]] = frame;
    for (const int frame : all_frames(*now.sheet)) {
        const std::string& key = now.finder->keys()[frame];
        auto was = earlier.extract(key);
        // One picture is that picture under any name.
        if (!was && before.sheet->frames.size() == 1 && now.sheet->frames.size() == 1)
            was = earlier.extract(earlier.begin());
        if (!was) {
            changes.frames.push_back({FrameChange::Kind::came, key, -1, frame});
        } else if (!look_alike(before.sheet->frames[was.mapped()], now.sheet->frames[frame])) {
            changes.frames.push_back({FrameChange::Kind::changed, key, was.mapped(), frame});
        }
    }
    for (const auto& [key, frame] : earlier)
        changes.frames.push_back({FrameChange::Kind::went, std::string(key), frame});
    return changes;
}

}  // namespace hitlab
