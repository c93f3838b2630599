#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "analysis/budget.hpp"
#include "analysis/specimen.hpp"
#include "math/result.hpp"

namespace hitlab {

class HitField;

/// A mode's verdict beside the true one.
enum class Outcome : std::uint8_t { clear, true_hit, false_hit, miss };
inline constexpr std::array<std::string_view, 4> verdict_names{"no hit", "hit", "false hit", "miss"};

constexpr Outcome outcome_of(bool mode_hits, bool truly_hits) {
    if (mode_hits) return truly_hits ? Outcome::true_hit : Outcome::false_hit;
    return truly_hits ? Outcome::miss : Outcome::clear;
}

struct ErrorCounts {
    std::int64_t true_hits = 0;
    std::int64_t false_hits = 0;
    std::int64_t misses = 0;

    [[nodiscard]] std::int64_t total() const { return true_hits + false_hits + misses; }
    friend bool operator==(const ErrorCounts&, const ErrorCounts&) = default;
};

/// Where b is judged each way, as masks of one size.
struct MapPicture {
    Aabb moves;  ///< what the masks cover; each whole-pixel move is the middle of a unit square
    Mask true_hits;
    Mask false_hits;
    Mask misses;
};

/// A map may be this many positions wide or high, and hold this many in all.
inline constexpr int max_map_side = 65'536;
inline constexpr std::int64_t max_map_positions = std::int64_t{8200} * 8200;

/// The modes held against the truth at every whole-pixel move of b. Only what is asked for is worked out, in slices.
class ErrorMap {
public:
    ErrorMap(const Subject& a, const Subject& b, const Detection& detection);
    ErrorMap(ErrorMap&& other) noexcept;
    ErrorMap& operator=(ErrorMap&& other) noexcept;
    ~ErrorMap();

    [[nodiscard]] const Specimen& a() const { return a_; }
    [[nodiscard]] const Specimen& b() const { return b_; }
    [[nodiscard]] const Detection& detection() const { return detection_; }
    /// Chooses the mode that is mapped. What the change cannot affect is kept.
    void set_detection(const Detection& detection);

    /// Why this mode's map is not made: it would be too large.
    [[nodiscard]] std::optional<Error> refusal(Mode mode) const;
    /// Works on a mode's counts, and on its map when it is the chosen one. True once nothing is left to do.
    bool work(Mode mode, Budget& budget);
    /// Nothing until they are final.
    [[nodiscard]] std::optional<ErrorCounts> counts(Mode mode) const { return counts_[static_cast<std::size_t>(mode)]; }

    // The map of the chosen mode.

    [[nodiscard]] double progress() const;
    /// Whether there is at least a coarse picture.
    [[nodiscard]] bool sketched() const;
    /// Coarse until the work is done. A map that is wider or higher than `most_side` is shown by samples.
    [[nodiscard]] MapPicture picture(int most_side) const;

private:
    [[nodiscard]] Detection with_mode(Mode mode) const;
    [[nodiscard]] const HitField* chosen() const;

    Specimen a_;
    Specimen b_;
    Detection detection_;
    /// Of the truth, the chosen mode and those being worked on; the others leave only their counts.
    std::array<std::unique_ptr<HitField>, mode_names.size()> fields_;
    std::array<std::optional<ErrorCounts>, mode_names.size()> counts_;
};

/// The counts, in one go.
Result<ErrorCounts> count_errors(const Subject& a, const Subject& b, const Detection& detection);

}  // namespace hitlab
