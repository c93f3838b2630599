#include "core/checking/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/hull.hpp"

namespace hitlab::checking {
namespace {

Vec2 nearest_whole(Vec2 v) { return {std::round(v.x) + 0.0, std::round(v.y) + 0.0}; }

Vec2 random_sides(Random& random, int size) {
    const double one = random.whole(1, size);
    const double other = random.whole(1, size);
    const double thin = random.whole(1, (size + 5) / 6);
    const double full = size;
    return one_of<Vec2>(random, {{one, other}, {one, other}, {one, other}, {one, one}, {full, thin}, {thin, full}});
}

Vec2 random_way(Random& random, int size) {
    const Vec2 any = whole_vector(random, size);
    const double power = std::min(1 << random.whole(0, 3), size) * (any.y < 0 ? -1 : 1);
    const double other = any.x < 0 ? -power : power;
    return one_of<Vec2>(random, {any, any, any, any, {any.x, 0}, {0, any.y}, {other, 0}, {0, other}, {power, other}});
}

/// Vertices in order about a centre, each between `inner` and all of the way out.
Ring around(Random& random, Vec2 radii, int count, double inner) {
    Ring ring;
    const double first = random.between(0, 360);
    for (int i = 0; i < count; ++i) {
        const Vec2 way = direction(first + (i + random.between(0, 0.6)) * 360 / count);
        ring.push_back(nearest_whole(Vec2{way.x * radii.x, way.y * radii.y} * random.between(inner, 1)));
    }
    return ring;
}

/// A row of columns, some of them slanted on top: steps, an L, a U or a comb, on any of its sides.
Ring skyline(Random& random, int size) {
    Ring ring{{0, 0}};
    const int columns = random.whole(2, 5);
    double x = 0;
    for (int i = 0; i < columns; ++i) {
        const double height = i % 2 == 0 ? random.whole(size / 2 + 1, size + 1) : random.whole(1, size / 2 + 1);
        if (chance(random, 0.85)) ring.push_back({x, height});
        x += random.whole(1, size / columns + 1);
        ring.push_back({x, height});
    }
    ring.push_back({x, 0});
    const Vec2 turn = direction(90 * random.whole(0, 3));
    for (Vec2& point : ring) point = rotated(point, turn);
    return ring;
}

Ring random_ring(Random& random, Kind kind, int size) {
    const Vec2 sides = random_sides(random, size);
    if (kind == Kind::triangle) {
        const Vec2 way = random_way(random, size);
        return {{}, way, random_way(random, size)};
    }
    if (kind == Kind::polygon && chance(random, 0.65)) {
        if (chance(random, 0.5)) return skyline(random, size);
        const int count = random.whole(4, chance(random, 0.2) ? 20 : 8);
        return around(random, Vec2{1, 1} * (size / 2.0 + 1), count, 0.2);
    }
    switch (random.whole(0, 7)) {
        case 0: return {{}, {sides.x, 0}, sides, {0, sides.y}};
        case 1: {
            const Vec2 one = random_way(random, size / 2 + 1);
            const Vec2 other = random_way(random, size / 2 + 1);
            return {{}, one, one + other, other};
        }
        case 2: return convex_hull(around(random, Vec2{1, 1} * (size / 2.0 + 1), random.whole(8, 40), 1));
        default: return convex_hull(around(random, sides / 2 + Vec2{1, 1}, random.whole(3, 7), 0.8));
    }
}

GameShape draft(Random& random, Kind kind, int size, Winding winding) {
    GameShape shape{kind, {{}}};
    if (has_vertices(kind)) {
        Ring& ring = shape.points = random_ring(random, kind, size);
        std::ranges::rotate(ring, ring.begin() + random.whole(0, static_cast<int>(ring.size()) - 1));
        if (winding == Winding::either ? chance(random, 0.5) : winding != winding_of(shape)) std::ranges::reverse(ring);
    }
    if (has_ends(kind)) shape.points.push_back(random_way(random, size));
    if (size_count(kind) == 1) shape.size.x = random.whole(1, (size + 1) / (kind == Kind::circle ? 2 : 3) + 1);
    if (size_count(kind) == 2) shape.size = random_sides(random, kind == Kind::ellipse ? size / 2 + 1 : size);
    if (kind == Kind::turned_rect && chance(random, 0.8)) shape.angle = random.whole(-3, 7);
    return shape;
}

}  // namespace

Vec2 whole_vector(Random& random, int reach) {
    const double x = random.whole(-reach, reach);
    return {x, static_cast<double>(random.whole(-reach, reach))};
}

GameShape random_shape(Random& random, Kind kind, int size, const Settings& settings) {
    for (;;) {
        const GameShape shape = draft(random, kind, size, settings.winding);
        if (is_valid(shape, {.winding = settings.winding}))
            return moved(shape, -nearest_whole(bounds_of(shape).center()));
    }
}

GameShape collapsed(Random& random, GameShape shape) {
    const int way = random.whole(0, 2);
    const auto vertex = shape.points.begin() + random.whole(0, static_cast<int>(shape.points.size()) - 1);
    if (has_vertices(shape.kind) && shape.kind != Kind::triangle && way > 0) {
        shape.points.insert(vertex, Vec2(*vertex));
    } else if (has_vertices(shape.kind)) {
        const Vec2 first = shape.points[0];
        shape.points = {first, shape.points[way == 2 ? 0 : 1], first};
    } else if (shape.kind == Kind::segment || (shape.kind == Kind::capsule && way > 0)) {
        shape.points[1] = shape.points[0];
    } else {
        shape.size = {way == 1 && size_count(shape.kind) == 2 ? shape.size.x : 0, way == 2 ? shape.size.y : 0};
    }
    return shape;
}

}  // namespace hitlab::checking
