#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/explain/diagram.hpp"
#include "core/methods/method.hpp"
#include "hitlab/broad_phase.hpp"

namespace hitlab {

/// The topic that tells how this pair is being tested.
Topic topic_for(const Subject& a, const Subject& b, const Detection& detection);

/// The scene's settings, with the mode that the topic is about.
Detection detection_for(Topic topic, Detection settings);

/// The two words of one AND; bit 0 is the leftmost pixel.
struct Words {
    int count = 0;
    std::uint64_t a = 0;
    std::uint64_t b = 0;
};

/// One step of an explanation. It calls the two bodies A and B.
struct Slide {
    std::string sentence;
    Diagram diagram;
    std::optional<Words> words;
    bool elsewhere = false;  ///< it shows the bodies where they are not
};

/// A trace can be thousands of steps long, so a slide is made only when it is asked for. It owns all that it needs.
struct Explanation {
    std::size_t size = 0;
    std::function<Slide(std::size_t index)> slide;
};

/// The steps that a mode's test takes for this pair, between an opening and the verdict.
Explanation explain_test(const Subject& a, const Subject& b, const Detection& detection);

/// The steps of a sweep over the coming moves, for as many ticks as it takes to show a contact.
/// `past` says that the bodies stand where the last tick's move began.
Explanation explain_sweep(const Subject& a, Motion a_motion, const Subject& b, Motion b_motion,
                          const Detection& detection, bool past = false);

/// What a broad phase of this kind does with the boxes. Only what is in `view` is drawn.
Explanation explain_broad_phase(BroadPhaseKind kind, std::span<const Aabb> boxes, BoxPair pair, const Aabb& view);

}  // namespace hitlab
