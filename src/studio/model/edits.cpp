#include "studio/model/edits.hpp"

#include <algorithm>

#include "core/text/format.hpp"

namespace hitlab {
namespace {

const std::string& key_of(const SpriteStudio& studio, int frame) { return studio.document().finder->keys()[frame]; }

std::string free_name(const Project& project, std::string_view wanted) {
    std::string name(wanted);
    for (int number = 2; std::ranges::count(project.hitboxes, name, &HitboxRule::name) > 0; ++number)
        name = fmt::format("{}{}", wanted, number);
    return name;
}

/// Sprites mostly face right, and strike that way.
ImageRect front_of(const SpriteStudio& studio) {
    const SheetFrame& frame = studio.sheet().frames[studio.frame()];
    Aabb box = solid_bounds(mask_of(frame, studio.project().cutout));
    if (box.empty()) box = {{}, {frame.width + 0.0, frame.height + 0.0}};
    box.min.x = box.max.x - box.size().x / 3;
    return pixels_around(box);
}

HitboxRule suited(const SpriteStudio& studio, HitboxRule rule, Purpose purpose) {
    const bool on_all = rule.frames == HitboxRule{}.frames;
    if (rule.purpose == Purpose::attack) rule.region.reset();
    if (rule.purpose == Purpose::attack && rule.frames.size() == 1 && rule.frames[0] == key_of(studio, studio.frame()))
        rule.frames = HitboxRule{}.frames;
    rule.purpose = purpose;
    rule.kind = rule_for(purpose).kind;
    rule.combine.reset();
    if (purpose == Purpose::attack && !rule.slice && !rule.shape && rule.drawn.empty()) {
        rule.region = front_of(studio);
        if (on_all && studio.sheet().frames.size() > 1) rule.frames = {key_of(studio, studio.frame())};
    }
    return rule;
}

/// Whatever name the frame had when it was drawn on.
void erase_own_shape(const SpriteStudio& studio, HitboxRule& rule, int frame) {
    std::erase_if(rule.drawn,
                  [&](const auto& drawn) { return studio.document().finder->frame_of(drawn.first) == frame; });
}

void switch_frame(const SpriteStudio& studio, HitboxRule& rule, int frame, bool on) {
    const std::string& key = key_of(studio, frame);
    std::erase_if(rule.frames, [&](const std::string& pattern) { return pattern == key || pattern == "!" + key; });
    if (std::ranges::binary_search(studio.document().finder->find(rule.frames), frame) != on)
        rule.frames.push_back(on ? key : "!" + key);
}

}  // namespace

void add_hitbox(SpriteStudio& studio, Purpose purpose) {
    Project project = studio.project();
    if (project.hitboxes.size() == max_rules) return;
    project.hitboxes.push_back(suited(studio, {free_name(project, rule_for(purpose).name)}, purpose));
    studio.edit(std::move(project));
    studio.select(studio.project().hitboxes.size() - 1);
}

void remove_hitbox(SpriteStudio& studio) {
    Project project = studio.project();
    if (project.hitboxes.size() == 1) return;
    project.hitboxes.erase(project.hitboxes.begin() + static_cast<std::ptrdiff_t>(studio.hitbox()));
    studio.edit(std::move(project));
}

void set_purpose(SpriteStudio& studio, Purpose purpose) {
    if (purpose == studio.rule().purpose) return;
    HitboxRule rule = suited(studio, studio.rule(), purpose);
    if (!rule.slice && split_number(rule.name).first == rule_for(studio.rule().purpose).name)
        rule.name = free_name(studio.project(), rule_for(purpose).name);
    studio.change_rule(std::move(rule));
}

void set_drawn(SpriteStudio& studio, bool drawn) {
    HitboxRule rule = studio.rule();
    const std::optional<Fit> fit = studio.fit();
    const ImageRect region = rule.region.value_or(fit ? pixels_around(grown(extent(fit->part), 1)) : front_of(studio));
    rule.shape = drawn ? std::optional(fit ? fit->part : box_of(region)) : std::nullopt;
    rule.region = drawn ? std::nullopt : std::optional(region);
    studio.change_rule(std::move(rule));
}

void set_on_frame(SpriteStudio& studio, bool on) {
    HitboxRule rule = studio.rule();
    switch_frame(studio, rule, studio.frame(), on);
    studio.change_rule(std::move(rule));
}

bool has_own_shape(const SpriteStudio& studio) {
    const std::optional<std::string>& slice = studio.rule().slice;
    return slice ? studio.rule().drawn.contains(key_of(studio, studio.frame()))
                 : studio.plan().drawn.contains(studio.frame());
}

void adjust(SpriteStudio& studio, const Part& part) {
    // A project's file could not hold it.
    const Aabb box = extent(part);
    if (!(box.size().x > 0 && box.size().y > 0) ||
        std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > 2 * max_image_side)
        return;
    HitboxRule rule = studio.rule();
    if (studio.plan().shared() && !studio.plan().drawn.contains(studio.frame())) {
        rule.shape = part;
        rule.shape->pose.position -= studio.plan().order(studio.sheet(), studio.frame()).shift;
    } else if (studio.sheet().frames.size() == 1 && rule.drawn.empty() && !rule.slice) {
        rule.shape = part;  // which outlasts a new name for the image
    } else {
        erase_own_shape(studio, rule, studio.frame());
        rule.drawn[key_of(studio, studio.frame())] = part;
    }
    studio.change_rule(std::move(rule));
    studio.playing = false;
}

void draw_on_frame(SpriteStudio& studio) {
    const std::optional<Fit> fit = studio.fit();
    if (!fit) return;
    HitboxRule rule = studio.rule();
    rule.drawn[key_of(studio, studio.frame())] = fit->part;
    studio.change_rule(std::move(rule));
}

void refit(SpriteStudio& studio) {
    HitboxRule rule = studio.rule();
    if (has_own_shape(studio)) {
        erase_own_shape(studio, rule, studio.frame());
    } else if (rule.purpose == Purpose::attack && !rule.region) {
        return set_drawn(studio, false);
    } else {
        rule.shape.reset();
    }
    studio.change_rule(std::move(rule));
}

std::vector<int> following_frames(const SpriteStudio& studio) {
    std::vector<int> frames = animation_around(studio.sheet(), studio.frame());
    std::erase_if(frames, [&](int frame) { return frame <= studio.frame(); });
    if (std::ranges::none_of(frames, [&](int frame) { return studio.plan().is_on(frame); })) {
        frames.resize(std::min<std::size_t>(frames.size(), 1));
    } else {
        std::erase_if(frames, [&](int frame) { return !studio.plan().is_on(frame); });
    }
    return frames;
}

void copy_to_following(SpriteStudio& studio) {
    const std::optional<Fit> fit = studio.fit();
    const std::vector<int> frames = following_frames(studio);
    if (!fit || frames.empty()) return;
    HitboxRule rule = studio.rule();
    if (!studio.plan().is_on(frames.front())) switch_frame(studio, rule, frames.front(), true);
    for (const int frame : frames) rule.drawn[key_of(studio, frame)] = fit->part;
    studio.change_rule(std::move(rule));
    studio.show_frame(frames.front());
}

void drop_strays(SpriteStudio& studio) {
    Project project = studio.project();
    const FrameFinder& finder = *studio.document().finder;
    for (HitboxRule& rule : project.hitboxes) {
        std::vector<std::string> unmatched;
        finder.find(rule.frames, &unmatched);
        for (const std::string& pattern : unmatched) std::erase(rule.frames, pattern);
        std::erase_if(rule.drawn, [&](const auto& drawn) { return !finder.frame_of(drawn.first); });
        if (rule.slice && std::ranges::count(studio.sheet().slices, *rule.slice, &Slice::name) == 0) {
            rule.slice.reset();
            rule.frames.clear();
            for (const auto& [key, part] : rule.drawn) rule.frames.push_back(key);
        }
    }
    studio.edit(std::move(project));
}

const ExportRule* export_of(const Project& project, const Exporter& exporter) {
    const auto found = std::ranges::find(project.exports, &exporter, &ExportRule::exporter);
    return found != project.exports.end() ? &*found : nullptr;
}

void keep_export(SpriteStudio& studio, const ExportRule& rule) {
    Project project = studio.project();
    std::vector<ExportRule>& all = project.exports;
    std::erase_if(all,
                  [&](const ExportRule& other) { return other.path == rule.path && other.exporter != rule.exporter; });
    auto kept = std::ranges::find(all, rule.path, &ExportRule::path);
    if (kept == all.end()) kept = std::ranges::find(all, rule.exporter, &ExportRule::exporter);
    if (kept == all.end()) kept = all.emplace(kept);
    *kept = {rule.exporter, rule.path, applicable(rule.options, *rule.exporter)};
    studio.end_gesture();
    studio.edit(std::move(project));
}

}  // namespace hitlab
