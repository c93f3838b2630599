#pragma once

#include <compare>

#include "io/atlas/patterns.hpp"
#include "io/project/project.hpp"

namespace hitlab {

// From a project's rules to the hitboxes of each frame. The studio and `hitlab build` both go this way, and differ only
// in where the fitting is done.

/// Some pixels: those of one frame, or of several together.
struct FitTarget {
    std::vector<int> frames;
    Combine combine = Combine::any;
    /// In place of `combine`: what is solid in half the frames or more, with their origins together.
    bool steady = false;
    std::optional<ImageRect> region;

    friend auto operator<=>(const FitTarget&, const FitTarget&) = default;
};

struct Pixels {
    Mask mask;
    double ground = 0;  ///< where most of the frames end
};

Pixels pixels_of(const Sheet& sheet, const Cutout& cutout, const FitTarget& target);

/// All that a fit depends on.
struct FitRecipe {
    FitTarget target;
    Bias bias = Bias::balanced;
    int vertices = 0;
    int circles = 0;
    Purpose purpose = Purpose::hurt;
    std::optional<double> ground;
    FitKind kind = FitKind::box;

    [[nodiscard]] FitSettings settings() const { return {bias, vertices, circles}; }
    friend auto operator<=>(const FitRecipe&, const FitRecipe&) = default;
};

/// One hitbox on one frame.
struct FitOrder {
    FitRecipe recipe;
    std::optional<Part> by_hand;  ///< stands in for the fit
    Vec2 shift;                   ///< from where a steady shape is on its first frame
    FitTarget scored;             ///< what its errors are measured against

    [[nodiscard]] Part placed(Part part) const {
        part.pose.position += shift;
        return part;
    }
};

/// A rule as it falls on a sheet.
struct HitboxPlan {
    HitboxRule rule;
    std::vector<int> frames;    ///< in order; may be none
    std::map<int, Part> drawn;  ///< by hand, or from the slice

    [[nodiscard]] bool is_on(int frame) const { return std::ranges::binary_search(frames, frame); }
    /// Whether all its frames share one shape.
    [[nodiscard]] bool shared() const { return rule.shape || rule.combine || rule.purpose == Purpose::body; }
    /// With a kind, for that fit whatever has been made by hand.
    [[nodiscard]] FitOrder order(const Sheet& sheet, int frame, std::optional<FitKind> kind = {}) const;
};

/// The warnings name what finds no frame. That stays in the project, for art that has it again.
std::vector<HitboxPlan> plans_of(const Project& project, const Sheet& sheet, const FrameFinder& finder,
                                 Warnings& warnings);

/// Those that a frame has. Of two with one name, the later counts.
std::vector<const HitboxPlan*> plans_on(std::span<const HitboxPlan> plans, int frame);

Part box_of(ImageRect pixels);
/// The whole pixels that a box reaches into.
ImageRect pixels_around(const Aabb& box);

/// A rule for each slice that the artist drew.
std::vector<HitboxRule> slice_rules(const Sheet& sheet);

/// Keeps the fits and the errors that have been worked out for one sheet.
class FitCache {
public:
    FitCache() = default;
    FitCache(std::shared_ptr<const Sheet> sheet, const Cutout& cutout) : sheet_(std::move(sheet)), cutout_(cutout) {}

    [[nodiscard]] bool is_for(const std::shared_ptr<const Sheet>& sheet, const Cutout& cutout) const {
        return sheet == sheet_ && cutout == cutout_;
    }
    /// Whether `find` has the last word on it.
    [[nodiscard]] bool ready(const FitOrder& order) const { return order.by_hand || fitted_.contains(order.recipe); }
    /// Nothing until it is ready, and for a target with nothing solid.
    std::optional<Fit> find(const FitOrder& order);
    void keep(const FitRecipe& recipe, const std::optional<Fit>& fit) { fitted_[recipe] = fit; }
    std::shared_ptr<const Pixels> pixels(const FitTarget& target);

    /// Fits what is not ready, here and now.
    FrameFits fit_frame(std::span<const HitboxPlan> plans, int frame);

private:
    std::shared_ptr<const Sheet> sheet_;
    Cutout cutout_;
    std::map<FitRecipe, std::optional<Fit>> fitted_;
    std::map<FitTarget, std::vector<Fit>> scores_;                             ///< the last few of each
    std::vector<std::pair<FitTarget, std::shared_ptr<const Pixels>>> pixels_;  ///< the last few
};

/// The text of one of a project's exports.
std::string export_text(const Project& project, const ExportRule& rule, const Sheet& sheet,
                        std::span<const FrameFits> frames, Warnings& warnings);

}  // namespace hitlab
