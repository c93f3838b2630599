#pragma once

#include "studio/model/studio.hpp"

namespace hitlab {

/// The studio's character and an opponent, face to face on one ground: on which frames, and from how far, does the
/// hitbox in hand reach one of the opponent's? Distances are between their origins.
class Duel {
public:
    struct Reach {
        int frame = 0;
        std::optional<double> distance;  ///< the greatest at which it touches; nothing if it passes above or below
        bool hits = false;               ///< at the present distance
    };

    /// A project on the shelf; with no key, the studio's own.
    void choose_opponent(SpriteStudio& studio, const std::string& key);
    [[nodiscard]] const std::string& opponent_key() const { return key_; }
    [[nodiscard]] const StudioDocument& opponent(const SpriteStudio& studio) const {
        return other_ ? *other_ : studio.document();
    }
    /// The opponent's hitbox on its frame, and where that frame is in the pixels of the studio's frame.
    [[nodiscard]] const std::optional<Part>& target() const { return target_; }
    [[nodiscard]] Pose opponent_pose(const SpriteStudio& studio, int frame) const;
    [[nodiscard]] double ground(const SpriteStudio& studio, int frame) const;

    /// For each frame that has the hitbox in hand.
    [[nodiscard]] const std::vector<Reach>& reaches() const { return reaches_; }

    void update(SpriteStudio& studio);
    [[nodiscard]] bool busy() const { return busy_; }

    // Within their ranges after each update.
    int opponent_frame = 0;
    int opponent_hitbox = -1;  ///< one past the last is its pixels, and -1 has one chosen
    double distance = -1;      ///< -1 has one chosen

private:
    /// True while it is being fitted.
    bool find_target(const StudioDocument& other, Jobs& jobs);
    void find_reaches(const SpriteStudio& studio, const Part& target);

    std::string key_;
    std::shared_ptr<std::optional<Opening>> arriving_;
    std::optional<Opening> opening_;
    Job<OpenedSheet> decoding_;
    std::optional<StudioDocument> other_;
    FitStore store_;
    std::optional<Part> target_;
    std::array<double, 2> heights_{};  ///< of the two origins above the ground
    std::vector<Reach> reaches_;
    /// What the reaches were found for.
    std::tuple<const Sheet*, const Sheet*, Project, std::size_t, int, Part, double> known_;
    bool busy_ = false;
};

}  // namespace hitlab
