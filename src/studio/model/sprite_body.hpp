#pragma once

#include "gui/model/jobs.hpp"
#include "hitlab/scene.hpp"
#include "studio/model/document.hpp"

namespace hitlab {

// The studio's work as a body of a scene.

enum class Destination : std::uint8_t { trial, new_body, selected_body, hero };

/// As many of the frames, from the first on, as one picture in a scene can hold; at least one.
std::vector<int> playable_frames(const StudioDocument& document);

/// Makes one picture of some playable frames.
class SceneArt {
public:
    /// Ask again, with the same frames, until it is not null. The same request gives the same picture, and no copy.
    std::shared_ptr<const SpriteArt> of(const StudioDocument& document, std::span<const int> frames, Jobs& jobs);
    [[nodiscard]] bool under_way() const { return job_.running(); }
    /// Keeps only a picture that is finished.
    void stop() {
        if (!art_) *this = {};
    }

private:
    Job<std::shared_ptr<const SpriteArt>> job_;
    std::weak_ptr<const Sheet> sheet_;
    Cutout cutout_;
    std::vector<int> placing_;
    std::shared_ptr<const SpriteArt> art_;
};

/// A body that plays these frames from their art, with their hitboxes.
Body sprite_body(const StudioDocument& document, std::span<const int> frames, std::span<const FrameFits> fits,
                 const std::shared_ptr<const SpriteArt>& art);

}  // namespace hitlab
