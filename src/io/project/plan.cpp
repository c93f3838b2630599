#include "io/project/plan.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/format.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

Vec2 shift_between(const Sheet& sheet, int from, int to) {
    return origin_of(sheet.frames[to]) - origin_of(sheet.frames[from]);
}

Pixels steady_pixels(const Sheet& sheet, const Cutout& cutout, std::span<const int> frames) {
    const SheetFrame& first = sheet.frames[frames.front()];
    Pixels pixels{{first.width, first.height}, first.height + 0.0};
    std::vector<std::uint16_t> votes(std::size_t(first.width) * first.height);
    std::map<double, int> bottoms;
    int voters = 0;
    for (const int frame : frames.first(std::min<std::size_t>(frames.size(), 0xffff))) {
        const Mask mask = mask_of(sheet.frames[frame], cutout);
        const Aabb bounds = solid_bounds(mask);
        if (bounds.empty()) continue;
        ++voters;
        const Vec2 shift = shift_between(sheet, frames.front(), frame);
        ++bottoms[bounds.max.y - shift.y];
        const auto left = static_cast<int>(std::floor(shift.x + 0.5));
        const auto top = static_cast<int>(std::floor(shift.y + 0.5));
        for (int y = 0; y < first.height; ++y) {
            for (int x = 0; x < first.width; ++x) votes[y * first.width + x] += mask.solid(x + left, y + top) ? 1 : 0;
        }
    }
    // Where no pixel has half the votes, those with the most stand in.
    const int needed = std::max(std::min<int>((voters + 1) / 2, *std::ranges::max_element(votes)), 1);
    for (int i = 0; i < std::ssize(votes); ++i) pixels.mask.set(i % first.width, i / first.width, votes[i] >= needed);
    for (int most = 0; const auto& [bottom, count] : bottoms) {
        if (count >= most) pixels.ground = bottom;
        most = std::max(most, count);
    }
    return pixels;
}

void crop(Mask& mask, ImageRect region) {
    for (int y = 0; y < mask.height(); ++y) {
        const bool within = y >= region.y && y < region.y + region.height;
        for (int word = 0; word < mask.words_per_row(); ++word) {
            const auto up_to = [&](int x) { return low_bits(std::clamp(x - 64 * word, 0, 64)); };
            mask.row(y)[word] &= within ? up_to(region.x + region.width) & ~up_to(region.x) : 0;
        }
    }
}

void take_slice(HitboxPlan& plan, const Sheet& sheet, const std::string& name) {
    for (const Slice& slice : sheet.slices) {
        if (slice.name != name) continue;
        for (const int frame : plan.frames) {
            const Slice::Key* key = slice.at(frame);
            if (key == nullptr) continue;
            const Part box = box_of(key->box);
            // Aseprite lets several slices have one name.
            const auto [earlier, fresh] = plan.drawn.try_emplace(frame, box);
            if (fresh) continue;
            std::vector<Part> parts = leaves(earlier->second);
            parts.push_back(box);
            earlier->second = {Compound{std::move(parts)}, {}};
        }
    }
}

}  // namespace

Part box_of(ImageRect pixels) {
    const Vec2 size{pixels.width + 0.0, pixels.height + 0.0};
    return {Box{size.x, size.y}, {Vec2{pixels.x + 0.0, pixels.y + 0.0} + size / 2}};
}

ImageRect pixels_around(const Aabb& box) {
    const auto down = [](double at) {
        return static_cast<int>(std::floor(std::clamp<double>(at, -max_image_side, max_image_side)));
    };
    return {down(box.min.x), down(box.min.y), std::max(-down(-box.max.x) - down(box.min.x), 1),
            std::max(-down(-box.max.y) - down(box.min.y), 1)};
}

Pixels pixels_of(const Sheet& sheet, const Cutout& cutout, const FitTarget& target) {
    Pixels pixels = target.steady ? steady_pixels(sheet, cutout, target.frames)
                                  : Pixels{combined(sheet, target.frames, cutout, target.combine)};
    if (target.region) crop(pixels.mask, *target.region);
    return pixels;
}

FitOrder HitboxPlan::order(const Sheet& sheet, int frame, std::optional<FitKind> kind) const {
    const bool steady = rule.purpose == Purpose::body && !frames.empty();
    const bool together = steady || (rule.combine && !frames.empty());
    const FitTarget own{.frames = {frame}, .region = rule.region};
    const FitTarget target =
        together ? FitTarget{frames, rule.combine.value_or(Combine::any), steady, rule.region} : own;
    const Purpose finish = steady || rule.purpose == Purpose::tile ? rule.purpose : Purpose::hurt;
    const auto& [bias, vertices, circles] = rule.settings;
    FitOrder order{
        {target, bias, vertices, circles, finish, steady ? rule.ground : std::nullopt, kind.value_or(rule.kind)},
        {},
        steady ? shift_between(sheet, frames.front(), frame) : Vec2{},
        steady ? own : target};
    if (kind) return order;
    order.by_hand = rule.shape;
    if (const auto found = drawn.find(frame); found != drawn.end()) order = {order.recipe, found->second, {}, own};
    // The rest of the picture is not what an attack has missed.
    if (order.by_hand && rule.purpose == Purpose::attack && !rule.region)
        order.scored.region = pixels_around(extent(*order.by_hand));
    return order;
}

std::vector<HitboxPlan> plans_of(const Project& project, const Sheet& sheet, const FrameFinder& finder,
                                 Warnings& warnings) {
    std::vector<HitboxPlan> plans;
    for (const HitboxRule& rule : project.hitboxes) {
        const auto warn = [&](std::string_view what, std::span<const std::string> names) {
            if (names.empty()) return;
            warnings.push_back(fmt::format("the hitbox {} {} {}{}, which the art does not have", in_quotes(rule.name),
                                           what, in_quotes(names.front()),
                                           names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : ""));
        };
        std::vector<std::string> missing;
        HitboxPlan& plan = plans.emplace_back(HitboxPlan{rule, finder.find(rule.frames, &missing)});
        warn("is on the frames", missing);
        if (rule.slice) take_slice(plan, sheet, *rule.slice);
        if (rule.slice && std::ranges::count(sheet.slices, *rule.slice, &Slice::name) == 0)
            warn("follows the slice", {&*rule.slice, 1});
        missing.clear();
        for (const auto& [key, part] : rule.drawn) {
            const std::optional<int> frame = finder.frame_of(key);
            if (!frame) missing.push_back(key);
            // A shape under the frame's present key comes before one from when it had no tag.
            if (frame && (finder.keys()[*frame] == key || !rule.drawn.contains(finder.keys()[*frame])))
                plan.drawn[*frame] = part;
        }
        warn("has a shape drawn on the frame", missing);
        if (rule.slice) std::erase_if(plan.frames, [&](int frame) { return !plan.drawn.contains(frame); });
    }
    return plans;
}

std::vector<const HitboxPlan*> plans_on(std::span<const HitboxPlan> plans, int frame) {
    std::vector<const HitboxPlan*> found;
    for (const HitboxPlan& plan : plans) {
        if (!plan.is_on(frame)) continue;
        std::erase_if(found, [&](const HitboxPlan* earlier) { return earlier->rule.name == plan.rule.name; });
        found.push_back(&plan);
    }
    return found;
}

std::vector<HitboxRule> slice_rules(const Sheet& sheet) {
    std::vector<HitboxRule> rules;
    for (const Slice& slice : sheet.slices) {
        if (std::ranges::count(rules, slice.name, &HitboxRule::name) == 0)
            rules.push_back({.name = slice.name, .kind = FitKind::box, .slice = slice.name});
    }
    return rules;
}

std::optional<Fit> FitCache::find(const FitOrder& order) {
    std::optional<Part> part = order.by_hand;
    if (!part) {
        const auto found = fitted_.find(order.recipe);
        if (found == fitted_.end()) return {};
        const std::optional<Fit>& fit = found->second;
        if (!fit || order.scored == order.recipe.target) return fit;
        part = fit->part;
    }
    const Part placed = order.placed(*part);
    std::vector<Fit>& known = scores_[order.scored];
    if (const auto same = std::ranges::find(known, placed, &Fit::part); same != known.end()) return *same;
    if (known.size() == 32) known.erase(known.begin());
    return known.emplace_back(Fit{placed, measure(placed, pixels(order.scored)->mask)});
}

std::shared_ptr<const Pixels> FitCache::pixels(const FitTarget& target) {
    for (const auto& [known, found] : pixels_) {
        if (known == target) return found;
    }
    if (pixels_.size() == 6) pixels_.erase(pixels_.begin());
    return pixels_.emplace_back(target, std::make_shared<const Pixels>(pixels_of(*sheet_, cutout_, target))).second;
}

FrameFits FitCache::fit_frame(std::span<const HitboxPlan> plans, int frame) {
    FrameFits fits{frame};
    for (const HitboxPlan* plan : plans_on(plans, frame)) {
        const FitOrder order = plan->order(*sheet_, frame);
        if (const FitRecipe& recipe = order.recipe; !ready(order)) {
            const std::shared_ptr<const Pixels> solid = pixels(recipe.target);
            keep(recipe, {});
            if (solid->mask.count() == 0) continue;
            Fitter fitter(solid->mask, recipe.settings());
            keep(recipe, fit_for(recipe.purpose, fitter, recipe.kind, recipe.ground.value_or(solid->ground)));
        }
        if (const std::optional<Fit> fit = find(order))
            fits.hitboxes.push_back({plan->rule.name, *fit, plan->rule.purpose});
    }
    return fits;
}

std::string export_text(const Project& project, const ExportRule& rule, const Sheet& sheet,
                        std::span<const FrameFits> frames, Warnings& warnings) {
    ExportOptions options = rule.options;
    options.folder = folder_of(rule.path);
    return export_hitboxes(*rule.exporter, sheet, project.cutout, frames, options, warnings);
}

}  // namespace hitlab
