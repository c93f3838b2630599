#include "playground/model/new_shapes.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/geometry/tiles.hpp"
#include "playground/model/commands.hpp"

namespace hitlab {
namespace {

constexpr int most_painted_side = 512;

Vec2 whole(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }

/// A ring with a bite out of it, on which boxes, circles and hulls are all plainly wrong.
Sprite crescent(Vec2 size) {
    const int side = static_cast<int>(std::clamp(std::max(size.x, size.y), 8.0, 256.0));
    const double radius = side / 2.0;
    Mask mask(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 place = Vec2{x + 0.5 - radius, y + 0.5 - radius} / radius;
            mask.set(x, y, length(place) <= 1 && length(place - Vec2{0.45, -0.2}) > 0.72);
        }
    }
    return {std::make_shared<const Mask>(std::move(mask))};
}

/// A floor with a ramp up to a block.
Tiles ramp(Vec2 size) {
    const Vec2 cell = Vec2{1, 1} * std::clamp(4 * std::round(size.x / 16), 4.0, 1e5);
    return tiles_of(
        {cell, {-2, -1, 4, 2}, {}, {plain_tile('#', cell), plain_tile('/', cell)}, {0, 0, 2, 1, 1, 1, 1, 1}});
}

/// What is in view of the world, or all that is in view when the world is not.
Aabb room_in_view(const App& app) {
    const Aabb room = intersection(app.camera().visible(), {{0, 0}, app.scene().world});
    return room.empty() ? app.camera().visible() : room;
}

double suitable_size(const App& app) {
    const Vec2 room = room_in_view(app).size();
    return std::max(4 * std::round(std::min(room.x, room.y) / 28), 8.0);
}

/// Searches outwards from the middle, along a spiral.
Vec2 free_place(const App& app, double size) {
    const Aabb room = room_in_view(app);
    for (int turn = 0; turn < 60; ++turn) {
        const Vec2 place = whole(room.center() + direction(turn * 137.5) * (std::sqrt(turn) * size * 0.6));
        const Aabb needed = grown({place, place}, size * 0.6);
        if (intersection(room, needed) == needed && app.simulation().bodies_in(needed).empty()) return place;
    }
    return whole(room.center());
}

}  // namespace

Shape shape_of_kind(std::size_t kind, Vec2 size) {
    const Vec2 half = whole({std::max(size.x / 2, 4.0), std::max(size.y / 2, 4.0)});
    const auto at = [&](double x, double y) { return whole({half.x * x, half.y * y}); };
    const double thickness = std::round(std::min(half.x, half.y) * 0.55);
    const auto shapes = std::to_array<Shape>({
        Point{},
        Circle{std::round((half.x + half.y) / 2)},
        Box{2 * half.x, 2 * half.y},
        Ellipse{half.x, half.x == half.y ? std::round(half.y * 0.6) : half.y},
        Segment{at(-1, 1), at(1, -1)},
        Capsule{{thickness - half.x, 0}, {half.x - thickness, 0}, thickness},
        Polygon{{at(-1, -0.3), at(-0.2, -1), at(1, -0.6), at(0.25, 0), at(0.8, 1), at(-0.7, 0.8)}},
        Bezier{{at(-1, 0.6), at(-0.5, -2), at(0.5, 2), at(1, -0.6)}, std::round(thickness / 5)},
        crescent(size),
        Compound{{{Box{2 * half.x, thickness}, {}},
                  {Circle{thickness}, {{thickness - half.x, 0}}},
                  {Circle{thickness}, {{half.x - thickness, 0}}}}},
        ramp(size),
    });
    static_assert(std::tuple_size_v<decltype(shapes)> == std::variant_size_v<Shape>);
    assert(shapes[kind].index() == kind);
    return shapes[kind];
}

void add_shape(App& app, std::size_t kind) {
    const double size = suitable_size(app);
    add_body(app, {shape_of_kind(kind, {size * 1.25, size}), {free_place(app, size * 1.25)}});
}

void add_sprite(App& app, const Sprite& sprite) {
    add_body(app, {sprite, {free_place(app, std::max(sprite.mask->width(), sprite.mask->height()))}});
}

void add_ray(App& app) {
    const Aabb room = room_in_view(app);
    const Vec2 reach =
        rotated({room.size().x * 0.4, 0}, direction(12.0 * static_cast<double>(app.scene().rays.size())));
    app.end_gesture();
    app.edit("Add ray", [&](Scene& scene) {
        scene.rays.push_back({whole(room.center() - reach), whole(room.center() + reach)});
    });
    app.end_gesture();
}

void change_kind(App& app, BodyId id, std::size_t kind) {
    const Subject subject = app.simulation().body(id).subject;
    Vec2 size = frame_bounds({subject.body.collider, {}}).size();
    if (size == Vec2{}) size = Vec2{1, 1} * (suitable_size(app) / subject.body.pose.scale);
    app.end_gesture();
    edit_body(app, id, "Change shape", [&](Body& body) {
        body.shape = shape_of_kind(kind, size);
        std::erase_if(body.hitboxes, [](const Hitbox& hitbox) { return hitbox.frame.has_value(); });
    });
}

Sprite painted(const Sprite& sprite, Vec2 from, Vec2 to, bool solid) {
    const Mask& old = *sprite.mask;
    const auto growth = [&](int side, double reach) {
        const double needed = solid ? std::floor(reach - side / 2.0) + 1 : 0;
        return static_cast<int>(std::clamp(needed, 0.0, std::max((most_painted_side - side) / 2.0, 0.0)));
    };
    const int left = growth(old.width(), std::max(std::abs(from.x), std::abs(to.x)));
    const int top = growth(old.height(), std::max(std::abs(from.y), std::abs(to.y)));
    Mask mask = old;
    if (left > 0 || top > 0) {
        mask = Mask(old.width() + 2 * left, old.height() + 2 * top);
        for (int y = 0; y < old.height(); ++y) {
            for (int x = 0; x < old.width(); ++x) mask.set(x + left, y + top, old.solid(x, y));
        }
    }

    const Vec2 size{static_cast<double>(mask.width()), static_cast<double>(mask.height())};
    const int steps = static_cast<int>(std::min(2 * length(to - from), 20000.0)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 place = lerp(from, to, static_cast<double>(step) / steps) + size / 2;
        if (place.x < 0 || place.y < 0 || place.x >= size.x || place.y >= size.y) continue;
        mask.set(static_cast<int>(place.x), static_cast<int>(place.y), solid);
    }
    return mask == old ? sprite : Sprite{std::make_shared<const Mask>(std::move(mask))};
}

}  // namespace hitlab
