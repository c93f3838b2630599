#include "core/checking/game_shape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/geometry/hull.hpp"
#include "core/geometry/polygon.hpp"
#include "core/math/exact.hpp"

namespace hitlab::checking {
namespace {

struct KindFacts {
    std::string_view noun;
    std::array<std::string_view, 5> fields;
    int sizes = 0;
};

constexpr std::array<KindFacts, kind_names.size()> kinds{{
    {"point", {"x", "y"}},
    {"segment", {"x1", "y1", "x2", "y2"}},
    {"circle", {"x", "y", "r"}, 1},
    {"rectangle", {"x", "y", "w", "h"}, 2},
    {"turned rectangle", {"x", "y", "w", "h", "angle"}, 2},
    {"capsule", {"x1", "y1", "x2", "y2", "r"}, 1},
    {"ellipse", {"x", "y", "rx", "ry"}, 2},
    {"triangle"},
    {"convex polygon"},
    {"polygon"},
}};

const KindFacts& facts_of(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }

Ring without_repeats(Ring ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    return ring;
}

bool segments_meet(Vec2 p, Vec2 q, Vec2 r, Vec2 s) {
    return meet(merged({p, p}, q), merged({r, r}, s)) && orientation(p, q, r) * orientation(p, q, s) <= 0 &&
           orientation(r, s, p) * orientation(r, s, q) <= 0;
}

/// It neither crosses nor touches itself. For so few vertices this is far quicker than `find_crossing`.
bool is_simple(const Ring& ring) {
    const std::size_t count = ring.size();
    for (std::size_t i = 0; i + 2 < count; ++i) {
        for (std::size_t k = i + 2; k < (i == 0 ? count - 1 : count); ++k) {
            if (segments_meet(ring[i], ring[i + 1], ring[k], ring[(k + 1) % count])) return false;
        }
    }
    return true;
}

/// Drops what a pose's rounding has added: 0.10000000000000009 is 0.1 again.
double tidy(double value) { return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 + 0.0 : value; }

}  // namespace

std::string_view noun_of(Kind kind) { return facts_of(kind).noun; }

std::span<const std::string_view> field_names(Kind kind) {
    const auto& fields = facts_of(kind).fields;
    return {fields.begin(), std::ranges::find(fields, "")};
}

int size_count(Kind kind) { return facts_of(kind).sizes; }

std::vector<double*> numbers_of(GameShape& shape) {
    std::vector<double*> numbers;
    numbers.reserve(2 * shape.points.size() + 3);
    for (Vec2& point : shape.points) numbers.insert(numbers.end(), {&point.x, &point.y});
    if (size_count(shape.kind) > 0) numbers.push_back(&shape.size.x);
    if (size_count(shape.kind) > 1) numbers.push_back(&shape.size.y);
    if (shape.kind == Kind::turned_rect) numbers.push_back(&shape.angle);
    return numbers;
}

std::vector<double*> numbers_of(Case& asked) {
    std::vector<double*> numbers = numbers_of(asked.a);
    for (double* number : numbers_of(asked.b)) numbers.push_back(number);
    numbers.insert(numbers.end(), {&asked.move.x, &asked.move.y});
    return numbers;
}

GameShape moved(GameShape shape, Vec2 by) {
    for (Vec2& point : shape.points) point += by;
    return shape;
}

Case moved(Case asked, Vec2 by) { return {moved(std::move(asked.a), by), moved(std::move(asked.b), by), asked.move}; }

Case scaled(Case asked, double factor) {
    for (GameShape* shape : {&asked.a, &asked.b}) {
        for (Vec2& point : shape->points) point = point * factor;
        shape->size = shape->size * factor;
    }
    asked.move = asked.move * factor;
    return asked;
}

Case rounded(Case asked, double parts) {
    for (double* number : numbers_of(asked)) *number = std::round(*number * parts) / parts + 0.0;
    return asked;
}

double magnitude(const Case& asked) {
    double largest = 0;
    const auto add = [&](Vec2 v) { largest = std::max({largest, std::abs(v.x), std::abs(v.y)}); };
    for (const GameShape* shape : {&asked.a, &asked.b}) {
        std::ranges::for_each(shape->points, add);
        add(shape->size);
    }
    add(asked.move);
    return largest;
}

bool is_whole(const Case& asked) { return rounded(asked) == asked; }

std::vector<Vec2> corners_of(const GameShape& shape) {
    if (!is_box(shape.kind)) return shape.points;
    const Vec2 half = shape.size / 2;
    const Vec2 centre = shape.kind == Kind::rect ? shape.points[0] + half : shape.points[0];
    const Vec2 turn = direction(shape.angle / radians_per_degree);
    std::vector<Vec2> corners{-half, {half.x, -half.y}, half, {-half.x, half.y}};
    for (Vec2& corner : corners) corner = centre + rotated(corner, turn);
    return corners;
}

std::vector<Segment> edges_of(const GameShape& shape) {
    const std::vector<Vec2> corners = corners_of(shape);
    std::vector<Segment> edges(corners.size() > 2 ? corners.size() : corners.size() - 1);
    for (std::size_t i = 0; i < edges.size(); ++i) edges[i] = {corners[i], corners[(i + 1) % corners.size()]};
    return edges;
}

Aabb bounds_of(const GameShape& shape) {
    Aabb box;
    for (const Vec2 corner : corners_of(shape)) box = merged(box, corner);
    if (shape.kind == Kind::ellipse) return {box.min - shape.size, box.max + shape.size};
    return size_count(shape.kind) == 1 ? grown(box, shape.size.x) : box;
}

double least_size(const GameShape& shape) {
    double least = std::numeric_limits<double>::infinity();
    for (const Segment& edge : edges_of(shape)) least = std::min(least, length(edge.b - edge.a));
    if (size_count(shape.kind) > 0) least = std::min(least, shape.size.x);
    return size_count(shape.kind) > 1 ? std::min(least, shape.size.y) : least;
}

bool is_concave(const GameShape& shape) {
    if (!has_vertices(shape.kind)) return false;
    const Ring ring = without_repeats(shape.points);
    std::array<bool, 3> turns{};
    for (std::size_t i = 0; i < ring.size(); ++i) {
        turns[1 + orientation(ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()])] = true;
    }
    return turns[0] && turns[2];
}

Winding winding_of(const GameShape& shape) {
    const double area = has_vertices(shape.kind) ? signed_area(shape.points) : 0;
    return area == 0 ? Winding::either : area > 0 ? Winding::clockwise : Winding::anticlockwise;
}

bool is_degenerate(const GameShape& shape) {
    return least_size(shape) == 0 || (has_vertices(shape.kind) && convex_hull(shape.points).size() < 3);
}

bool is_valid(const GameShape& shape, const Settings& settings) {
    if (shape.size.x < 0 || shape.size.y < 0 || (!settings.degenerate && is_degenerate(shape))) return false;
    if (!has_vertices(shape.kind)) return true;
    const std::size_t count = shape.points.size();
    if (count < 3 || (shape.kind == Kind::triangle && count != 3)) return false;
    const std::size_t hull_size = convex_hull(shape.points).size();
    if (hull_size < 3) return true;
    if (settings.winding != Winding::either && winding_of(shape) != settings.winding) return false;
    const Ring ring = without_repeats(shape.points);
    return (shape.kind == Kind::polygon || hull_size == ring.size()) && is_simple(ring);
}

Part part_of(const GameShape& shape) {
    const Vec2 first = shape.points[0];
    const Vec2 size = shape.size;
    switch (shape.kind) {
        case Kind::point: return {Point{}, {first}};
        case Kind::circle: return {size.x > 0 ? Shape(Circle{size.x}) : Point{}, {first}};
        case Kind::rect: return {Box{size.x, size.y}, {first + size / 2}};
        case Kind::turned_rect: return {Box{size.x, size.y}, {first, shape.angle / radians_per_degree}};
        case Kind::ellipse:
            return {least_size(shape) > 0 ? Shape(Ellipse{size.x, size.y}) : Box{2 * size.x, 2 * size.y}, {first}};
        default: break;
    }
    const Vec2 middle = bounds_of(shape).center();
    const Pose pose{{std::round(2 * middle.x) / 2 + 0.0, std::round(2 * middle.y) / 2 + 0.0}};
    const Ring points = moved(shape, -pose.position).points;
    if (size.x > 0) return {Capsule{points[0], points[1], size.x}, pose};
    if (has_ends(shape.kind)) return {Segment{points[0], points[1]}, pose};
    const Ring hull = convex_hull(points);
    return {hull.size() < 3 ? Shape(Segment{hull.front(), hull.back()}) : Polygon{points}, pose};
}

Result<GameShape> game_shape_of(const Part& part, Kind kind) {
    const Pose& pose = part.pose;
    const std::string noun = (kind == Kind::ellipse ? "an " : "a ") + std::string(noun_of(kind));
    GameShape shape{kind, {pose.position}};
    const auto place = [&](const Ring& points, std::size_t least_count) {
        shape.points.clear();
        for (const Vec2 point : points) shape.points.push_back(to_world(pose, point));
        shape.points.resize(std::max(points.size(), least_count), shape.points.back());
    };
    const bool fits = std::visit(
        Overloaded{
            [&](const Point&) { return kind == Kind::point || kind == Kind::circle; },
            [&](const Circle& it) { return shape.size.x = it.radius * pose.scale, kind == Kind::circle; },
            [&](const Ellipse& it) {
                return shape.size = Vec2{it.rx, it.ry} * pose.scale, kind == Kind::ellipse;
            },
            [&](const Box& it) {
                shape.size = Vec2{it.width, it.height} * (kind == Kind::ellipse ? pose.scale / 2 : pose.scale);
                return is_box(kind) || (kind == Kind::ellipse && it.width * it.height == 0);
            },
            [&](const Segment& it) {
                place({it.a, it.b}, has_vertices(kind) ? 3 : 2);
                return has_ends(kind) || has_vertices(kind);
            },
            [&](const Capsule& it) {
                place({it.a, it.b}, 2);
                return shape.size.x = it.radius * pose.scale, kind == Kind::capsule;
            },
            [&](const Polygon& it) { return place(it.points, 3), has_vertices(kind) && it.holes.empty(); },
            [](const OneOf<Bezier, Sprite, Compound, Tiles> auto&) { return false; },
        },
        part.shape);
    if (!fits) return Error{"is not " + noun};
    if (kind == Kind::rect || kind == Kind::ellipse) {
        if (std::remainder(pose.angle, 90) != 0) return Error{"is turned, which " + noun + " cannot be"};
        if (std::remainder(pose.angle, 180) != 0) std::swap(shape.size.x, shape.size.y);
    }
    if (kind == Kind::rect) shape.points[0] -= shape.size / 2;
    if (kind == Kind::turned_rect) shape.angle = pose.angle * radians_per_degree;
    for (double* number : numbers_of(shape)) *number = tidy(*number);
    if (kind == Kind::triangle && shape.points.size() > 3) return Error{"has more than three corners"};
    if (kind == Kind::convex && is_concave(shape)) return Error{"is not convex"};
    return shape;
}

}  // namespace hitlab::checking
