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

}  // namespace hitlab
