#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <variant>
#include <vector>

#include "hitlab/mask.hpp"
#include "hitlab/pose.hpp"
#include "hitlab/vec2.hpp"

namespace hitlab {

// Shapes as people describe them, about their own origin. `make_collider` checks one and prepares it for queries.

struct Point {
    friend bool operator==(Point, Point) = default;
};

struct Circle {
    double radius = 1;
    friend bool operator==(Circle, Circle) = default;
};

/// Centred. With a side of zero it is the segment or point that is left.
struct Box {
    double width = 1;
    double height = 1;
    friend bool operator==(Box, Box) = default;
};

struct Ellipse {
    double rx = 1;
    double ry = 1;
    friend bool operator==(Ellipse, Ellipse) = default;
};

/// With equal ends it is a point.
struct Segment {
    Vec2 a;
    Vec2 b;
    friend bool operator==(const Segment&, const Segment&) = default;
};

struct Capsule {
    Vec2 a;
    Vec2 b;
    double radius = 1;
    friend bool operator==(const Capsule&, const Capsule&) = default;
};

/// A closed outline: the last point joins the first.
using Ring = std::vector<Vec2>;

/// Convex or not, in either winding; repeated and collinear vertices are fine.
struct Polygon {
    Ring points;
    std::vector<Ring> holes;
    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// A quadratic or cubic curve, stroked when the radius is above zero.
struct Bezier {
    std::vector<Vec2> points;
    double radius = 0;
    friend bool operator==(const Bezier&, const Bezier&) = default;
};

/// The picture and the other frames behind a sprite's mask. Geometry only carries it along.
struct SpriteArt;

/// The union of the mask's solid pixels, each a closed unit square. Centred. Copies share their pixels,
/// and are equal only when they do.
struct Sprite {
    std::shared_ptr<const Mask> mask;
    std::shared_ptr<const SpriteArt> art;  ///< null for a bare mask
    int frame = 0;                         ///< which frame of the art the mask is
    friend bool operator==(const Sprite&, const Sprite&) = default;
};

struct Part;

/// The union of its parts.
struct Compound {
    std::vector<Part> parts;
    friend bool operator==(const Compound& a, const Compound& b);
};

/// Internal; see core/geometry/tiles.hpp.
struct TileGrid;

/// A grid of tiles, as scenes and levels have them: the union of what is solid in each. Copies share the grid.
struct Tiles {
    std::shared_ptr<const TileGrid> grid;

    /// The same shape, with a part for each solid. A visitor that has no case for tiles gets them as that.
    operator Compound() const;
    friend bool operator==(const Tiles& a, const Tiles& b);
};

using Shape = std::variant<Point, Circle, Box, Ellipse, Segment, Capsule, Polygon, Bezier, Sprite, Compound, Tiles>;

/// In the order of Shape's alternatives.
inline constexpr auto shape_names = std::to_array<std::string_view>(
    {"point", "circle", "box", "ellipse", "segment", "capsule", "polygon", "bezier", "sprite", "compound", "tiles"});
static_assert(shape_names.size() == std::variant_size_v<Shape>);

/// A shape with a pose.
struct Part {
    Shape shape;
    Pose pose;
    friend bool operator==(const Part&, const Part&) = default;
};

inline bool operator==(const Compound& a, const Compound& b) { return a.parts == b.parts; }

/// Internal: the alternative with this index, with its usual values.
template <std::size_t Index = 0>
Shape blank_shape(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Shape>) {
        if (index != Index) return blank_shape<Index + 1>(index);
    }
    return Shape(std::in_place_index<Index>);
}

/// For the cases that a visitor passes over. Naming them keeps a new shape from slipping through.
template <class T, class... Kinds>
concept OneOf = (std::is_same_v<T, Kinds> || ...);

/// Joins lambdas into one visitor, for `std::visit` over a Shape.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hitlab
