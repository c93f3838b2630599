#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gui/model/host.hpp"
#include "hitlab/scene.hpp"
#include "studio/model/fits.hpp"

namespace hitlab {

/// A named hitbox throughout a sheet: how it is fitted, and where a hand has changed it.
struct HitboxPlan {
    std::string name = "hit";
    FitKind kind = FitKind::polygon;
    FitSettings settings;
    std::vector<int> frames;         ///< that have it, in order; never none
    std::optional<Combine> combine;  ///< without it, each frame has a fit of its own
    /// By frame (-1 for the combined frames) and kind.
    std::map<std::pair<int, FitKind>, Part> by_hand;

    [[nodiscard]] bool is_on(int frame) const;
    [[nodiscard]] std::pair<int, FitKind> slot(int frame) const { return {combine ? -1 : frame, kind}; }
    /// For the kind that is chosen, or for another. It points into this plan.
    [[nodiscard]] FitOrder order(int frame, std::optional<FitKind> other = {}) const;

    friend bool operator==(const HitboxPlan&, const HitboxPlan&) = default;
};

/// All that undo brings back in the sprite studio.
struct StudioDocument {
    std::shared_ptr<const Sheet> sheet;  ///< null while the studio is empty
    Cutout cutout;
    std::vector<HitboxPlan> hitboxes;  ///< one or more, once there is a sheet

    friend bool operator==(const StudioDocument&, const StudioDocument&) = default;
};

inline constexpr std::size_t max_studio_hitboxes = 8;

/// With a hitbox on every frame, and one for each slice that the artist drew.
StudioDocument new_document(Sheet sheet, const Cutout& cutout);

/// The frames of a sprite in a scene, or its bare mask.
StudioDocument document_of(const Sprite& sprite, std::string_view name);

/// The same for a body that is a sprite, with the hitboxes that it has as if they were made by hand.
StudioDocument document_of(const Body& body);

struct SheetRequest {
    std::vector<OpenedFile> files;
    std::vector<OpenedFile> earlier;  ///< images
    std::optional<OpenedFile> atlas;  ///< that has been waiting for these files
};

struct OpenedSheet {
    std::optional<Sheet> sheet;
    Error error;  ///< without a sheet
    Warnings warnings;
};

/// An atlas with its images; or else the images, as the frames of one sheet. Errors and warnings name their file.
OpenedSheet decode_sheet(const SheetRequest& request, const Drafting<OpenedSheet>& progress);

std::vector<int> all_frames(const Sheet& sheet);

/// Such as "0-3, 7".
std::string frame_list(std::span<const int> frames);

}  // namespace hitlab
