#pragma once

#include <span>
#include <vector>

#include "hitlab/check.hpp"

namespace hitlab::checking {

/// A shape in the world, in the numbers that the function is given.
struct GameShape {
    Kind kind = Kind::point;
    std::vector<Vec2> points;  ///< its position, its two ends, or its vertices
    Vec2 size;                 ///< w and h, rx and ry, or r in x
    double angle = 0;          ///< radians

    friend bool operator==(const GameShape&, const GameShape&) = default;
};

/// What the function is asked once.
struct Case {
    GameShape a;
    GameShape b;
    Vec2 move;  ///< of b, in a sweep

    friend bool operator==(const Case&, const Case&) = default;
};

constexpr bool has_vertices(Kind kind) { return kind >= Kind::triangle; }
constexpr bool has_ends(Kind kind) { return kind == Kind::segment || kind == Kind::capsule; }
constexpr bool is_box(Kind kind) { return kind == Kind::rect || kind == Kind::turned_rect; }
constexpr bool has_corners(Kind kind) { return has_vertices(kind) || is_box(kind); }
constexpr bool has_area(Kind kind) { return kind > Kind::segment; }

/// "rectangle", for a sentence.
std::string_view noun_of(Kind kind);

/// In the order of `numbers_of`; none for a shape that is a list of vertices.
std::span<const std::string_view> field_names(Kind kind);
/// How many of `size`'s two numbers it uses.
int size_count(Kind kind);

std::vector<double*> numbers_of(GameShape& shape);
/// With the move's last.
std::vector<double*> numbers_of(Case& asked);

GameShape moved(GameShape shape, Vec2 by);
Case moved(Case asked, Vec2 by);
/// About the origin.
Case scaled(Case asked, double factor);
/// Each number to the nearest multiple of 1 / `parts`.
Case rounded(Case asked, double parts = 1);

/// The largest number, without its sign.
double magnitude(const Case& asked);
bool is_whole(const Case& asked);

/// The corners of a box or a polygon, the ends of a segment or a capsule, or else the centre.
std::vector<Vec2> corners_of(const GameShape& shape);
/// The straight sides; of a capsule, its middle line.
std::vector<Segment> edges_of(const GameShape& shape);
Aabb bounds_of(const GameShape& shape);
/// The shortest side or radius, or infinity for a point.
double least_size(const GameShape& shape);
bool is_concave(const GameShape& shape);
/// `either` for a shape that has no winding.
Winding winding_of(const GameShape& shape);

/// A size of zero, or vertices that repeat or all lie on one line.
bool is_degenerate(const GameShape& shape);
/// Whether it is what its kind says, and the settings allow it.
bool is_valid(const GameShape& shape, const Settings& settings);
inline bool is_valid(const Case& asked, const Settings& settings) {
    return is_valid(asked.a, settings) && is_valid(asked.b, settings);
}

/// The same as one of hitlab's shapes.
Part part_of(const GameShape& shape);
/// The reverse, less the rounding of its pose. The error says how it is not of that kind.
Result<GameShape> game_shape_of(const Part& part, Kind kind);

}  // namespace hitlab::checking
