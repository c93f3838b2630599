#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/terrain.hpp"

namespace hitlab {

enum class DefectKind : std::uint8_t { lip, gap, sliver, narrow, thin };
inline constexpr std::array<std::string_view, 5> defect_names{"lip", "gap", "sliver", "narrow_passage", "thin_wall"};

/// Something about a level that will trouble a hero.
struct Defect {
    DefectKind kind = DefectKind::lip;
    Vec2 from;  ///< it is measured from here to there
    Vec2 to;

    [[nodiscard]] Vec2 middle() const { return lerp(from, to, 0.5); }
    [[nodiscard]] double size() const { return length(to - from); }
    /// Whether `welded` may mend it.
    [[nodiscard]] bool weldable() const { return kind <= DefectKind::gap; }
};

/// Whom a level is inspected for.
struct Yardstick {
    Vec2 hero{12, 14};     ///< its size
    Vec2 speed{2.5, 6.5};  ///< across, and up or down
    double tolerance = 1;  ///< up to which a step is a lip, a space a gap, and a solid a sliver

    friend bool operator==(const Yardstick&, const Yardstick&) = default;
};

/// For the scene's hero, if it has one, with a tolerance to suit its size.
Yardstick yardstick_for(const Scene& scene);

inline constexpr std::size_t max_defects_of_a_kind = 500;

/// By kind, and then from left to right.
std::vector<Defect> find_defects(const Terrain& terrain, const Yardstick& yardstick);

/// "Lip of 0.5 px".
std::string title_of(const Defect& defect);
/// What comes of such a defect, in a sentence.
std::string_view consequence_of(DefectKind kind);

}  // namespace hitlab
