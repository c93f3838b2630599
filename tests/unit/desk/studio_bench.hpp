#pragma once

#include "desk/bench.hpp"
#include "io/image/codec.hpp"
#include "studio/model/edits.hpp"

namespace hitlab {

/// Frames of 16 x 16 pixels in a row. Each has a block of 6 x 8, one pixel further right than the last.
inline std::string strip(int frames, int changed_frame = -1) {
    Image image = clear_image(16 * frames, 16);
    for (int i = 0; i < frames * 48; ++i) image.at(17 * (i / 48) + 2 + i % 6, 4 + i % 48 / 6) = {250, 90, 20};
    if (changed_frame >= 0) image.at(16 * changed_frame + 8, 12) = {250, 90, 20};
    return encode_png(image);
}

inline constexpr const char* strip_atlas = R"({"frames": [
    {"filename": "a", "frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 50},
    {"filename": "b", "frame": {"x": 16, "y": 0, "w": 16, "h": 16}}],
    "meta": {"image": "strip.png", "slices": [{"name": "hurt", "keys": [{"frame": 1, "bounds": {"x": 3, "y": 4, "w": 6, "h": 4}}]}]}})";

struct StudioBench : Bench {
    /// With four frames, and a box fitted to each.
    StudioBench() {
        open_art({{"strip.png", strip(4)}});
        Warnings warnings;
        REQUIRE_FALSE(studio.cut({16, 16}, warnings));
        change([](HitboxRule& rule) { rule.kind = FitKind::box; });
    }

    void change(const std::function<void(HitboxRule&)>& how) {
        HitboxRule rule = studio.rule();
        how(rule);
        studio.end_gesture();
        studio.change_rule(rule);
        studio.end_gesture();
    }

    void rest() {
        do studio.update(1);
        while (studio.busy());
    }

    Fit fit() {
        rest();
        return studio.fit().value_or(Fit{});
    }

    std::vector<FrameFits> batch(const std::vector<int>& frames) {
        studio.start_batch(frames);
        rest();
        return studio.batch().value_or(SpriteStudio::Batch{}).fits;
    }

    /// As after a reload: only the shelf is left.
    void forget() {
        desk.flush();
        studio = SpriteStudio(host);
    }
};

}  // namespace hitlab
