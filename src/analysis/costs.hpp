#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/specimen.hpp"

namespace hitlab {

/// Times every mode's verdict on one pair, on this machine. The positions are spread over those at which the two
/// bounding boxes meet, since a broad phase spares the test at all others.
class ModeCosts {
public:
    /// The mode in `settings` plays no part.
    ModeCosts(const Subject& a, const Subject& b, const Detection& settings);

    /// Takes one more timing, which lasts a few milliseconds. True once there are enough.
    bool work();
    [[nodiscard]] bool done() const { return timings_.back().size() == rounds; }
    /// Nothing before the mode's first timing.
    [[nodiscard]] std::optional<double> nanoseconds(Mode mode) const;

private:
    static constexpr std::size_t rounds = 5;

    Specimen a_;
    Specimen b_;
    Detection settings_;
    std::vector<Vec2> moves_;
    std::array<std::vector<double>, mode_names.size()> timings_;
    std::size_t taken_ = 0;
    std::size_t next_move_ = 0;
};

}  // namespace hitlab
