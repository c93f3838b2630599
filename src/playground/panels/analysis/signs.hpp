#pragma once

#include <string_view>

#include "core/sim/timeline.hpp"
#include "gui/kit/theme.hpp"
#include "gui/render/sketch.hpp"
#include "hitlab/error_map.hpp"

namespace hitlab::ui {

// How a verdict looks, wherever it shows. Each has a word, a sign and a texture, so that none rests on colour alone.

inline constexpr std::array judged_verdicts{Verdict::hit, Verdict::false_hit, Verdict::miss};

Color color_of(Verdict verdict);
/// "true hits", "false hits" or "misses".
std::string_view plural_of(Verdict verdict);
/// For an area of the error map.
Ink ink_of(Verdict verdict);

inline std::int64_t count_of(const VerdictCounts& counts, Verdict verdict) {
    if (verdict == Verdict::hit) return counts.true_hits;
    return verdict == Verdict::false_hit ? counts.false_hits : counts.misses;
}

/// A disc for a true hit, a triangle for a false one, a diamond for a miss and a ring for none, in the current window.
void draw_sign(Verdict verdict, Vec2 center, double radius = 5);
/// The same on the timeline, where a hit may be true or false, and so has neither's colour.
void draw_mark(Verdict mark, Vec2 center, double radius = 5);
/// A sample of the error map's texture.
void draw_swatch(Verdict verdict, const Aabb& box);

/// Says how many of the counts are uncertain, if any are.
void note_uncertain(std::int64_t count, const std::string& subject = {});

/// "12%", with more places for a small share, so that only nothing shows as 0.
std::string percent(std::int64_t part, std::int64_t whole);

}  // namespace hitlab::ui
