#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/geometry/hull.hpp"
#include "core/geometry/outline.hpp"

namespace hitlab {

/// What a stroke means; the screen chooses the colours.
enum class Tone : std::uint8_t {
    a,      ///< belongs to body A
    b,      ///< belongs to body B
    faint,  ///< scaffolding, and what is over and done
    focus,  ///< what this step looks at
    yes,    ///< speaks for a hit
    no,     ///< rules a hit out
    wrong,  ///< what a mistaken test does
};

enum class Weight : std::uint8_t { dashed, thin, bold, bar };

struct Annotation {
    enum class Kind : std::uint8_t { line, ring, area, shade, circle, arrow, dot, label };

    Kind kind = Kind::line;
    Tone tone = Tone::faint;
    Weight weight = Weight::thin;
    std::vector<Vec2> points;  ///< in the world; those of an area are a convex ring
    double radius = 0;
    std::string text;
    Vec2 side;            ///< the unit direction in which a label stands off from its point, or zero to sit on it
    double strength = 1;  ///< of a shade, up to 1
};

/// Things to draw in the world, back to front.
struct Diagram {
    std::vector<Annotation> annotations;

    void line(Vec2 from, Vec2 to, Tone tone, Weight weight = Weight::thin);
    void arrow(Vec2 from, Vec2 to, Tone tone);
    void dot(Vec2 at, Tone tone);
    void label(Vec2 at, std::string text, Tone tone, Vec2 side = {0, -1});
    void circle(const Disc& disc, Tone tone, Weight weight = Weight::thin);
    void ring(std::vector<Vec2> points, Tone tone, Weight weight = Weight::thin);
    void box(const Aabb& box, Tone tone, Weight weight = Weight::thin);
    /// A box without an outline.
    void shade(const Aabb& box, Tone tone, double strength);
    /// A convex outline, moved by `shift`.
    void outline(const Outline& convex, Tone tone, Weight weight = Weight::thin, Vec2 shift = {});
    /// Tints the inside of the ring, box or outline that was drawn last.
    void fill();

    [[nodiscard]] Aabb extent() const;
};

Aabb extent_of(const Outline& outline);

}  // namespace hitlab
