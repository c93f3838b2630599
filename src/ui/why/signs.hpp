#pragma once

#include <string_view>

#include "analysis/error_map.hpp"
#include "render/sketch.hpp"
#include "sim/timeline.hpp"
#include "ui/kit/theme.hpp"

namespace hitlab::ui {

// How a verdict looks, wherever it shows. Each has a word, a sign and a texture, so that none rests on colour alone.

inline constexpr std::array judged_outcomes{Outcome::true_hit, Outcome::false_hit, Outcome::miss};

Color color_of(Outcome outcome);
/// "true hits", "false hits" or "misses".
std::string_view plural_of(Outcome outcome);
/// For an area of the error map.
Ink ink_of(Outcome outcome);

/// Of ErrorCounts or Totals.
template <class Counts>
std::int64_t count_of(const Counts& counts, Outcome outcome) {
    if (outcome == Outcome::true_hit) return counts.true_hits;
    return outcome == Outcome::false_hit ? counts.false_hits : counts.misses;
}

/// A disc for a true hit, a triangle for a false one, a diamond for a miss and a ring for none, in the current window.
void draw_sign(Outcome outcome, Vec2 center, double radius = 5);
/// The same on the timeline, where a hit may be true or false, and so has neither's colour.
void draw_sign(Mark mark, Vec2 center, double radius = 5);
/// A sample of the error map's texture.
void draw_swatch(Outcome outcome, const Aabb& box);

/// "12%", with more places for a small share, so that only nothing shows as 0.
std::string percent(std::int64_t part, std::int64_t whole);

}  // namespace hitlab::ui
