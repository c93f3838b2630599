#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/explain/diagram.hpp"
#include "hitlab/mode.hpp"
#include "hitlab/verdict.hpp"

namespace hitlab {

/// The test of one pair, written out with its numbers. It is cheap enough to make at every tick.
struct LiveTest {
    struct Line {
        std::string claim;
        std::string numbers;
        std::optional<bool> holds;  ///< nothing for a line that only states a value
    };

    std::string title;
    std::vector<Line> lines;
    Verdict verdict = Verdict::no_hit;
    bool resting = false;
    bool certain = true;
    Diagram diagram;

    [[nodiscard]] std::string verdict_name() const;
    /// All of it as prose, for a screen reader.
    [[nodiscard]] std::string spoken() const;
};

/// `with_region` adds the common rectangle.
LiveTest live_test(const Subject& a, const Subject& b, const Detection& detection, bool with_region = false);

}  // namespace hitlab
