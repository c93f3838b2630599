#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hitlab/query.hpp"

namespace hitlab {

/// What a method says, held against the truth.
enum class Verdict : std::uint8_t { no_hit, hit, false_hit, miss };
inline constexpr std::array<std::string_view, 4> verdict_names{"no hit", "hit", "false hit", "miss"};

constexpr Verdict verdict_of(bool method_hits, bool truly_hits) {
    if (method_hits) return truly_hits ? Verdict::hit : Verdict::false_hit;
    return truly_hits ? Verdict::miss : Verdict::no_hit;
}

struct VerdictCounts {
    std::int64_t true_hits = 0;
    std::int64_t false_hits = 0;
    std::int64_t misses = 0;
    std::int64_t uncertain = 0;  ///< verdicts of any kind, "no hit" too, for which a query's work ran out

    [[nodiscard]] std::int64_t total() const { return true_hits + false_hits + misses; }
    friend bool operator==(const VerdictCounts&, const VerdictCounts&) = default;
    static auto bindings(auto& self) { return std::tie(self.true_hits, self.false_hits, self.misses); }
};

}  // namespace hitlab
