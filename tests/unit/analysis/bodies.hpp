#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/tiles.hpp"
#include "core/math/random.hpp"
#include "hitlab/mode.hpp"

namespace hitlab {

struct TestBody {
    explicit TestBody(Shape shape, Pose at = {}) : collider(*make_collider(std::move(shape))), pose(at) {}

    [[nodiscard]] Subject subject(Vec2 move = {}) const {
        Pose moved = pose;
        moved.position += move;
        return {{&collider, moved}, probes, hitbox ? &*hitbox : nullptr};
    }

    Collider collider;
    Pose pose;
    std::vector<Vec2> probes;
    std::optional<Collider> hitbox;
};

inline Sprite random_sprite(Random& random, int width, int height, double density) {
    Mask mask(width, height);
    for (int i = 0; i < width * height; ++i) mask.set(i % width, i / width, random.unit() < density);
    return {std::make_shared<const Mask>(mask)};
}

/// One of Shape's alternatives, within about 6 px of its origin and on whole numbers, so that touching is common.
inline Shape random_shape(Random& random, std::size_t kind) {
    const auto whole = [&](int low, int high) { return static_cast<double>(random.whole(low, high)); };
    const auto point = [&] { return Vec2{whole(-4, 4), whole(-4, 4)}; };
    const auto ring = [](double half) { return Ring{{-half, -half}, {half, -half}, {half, half}, {-half, half}}; };
    const std::vector<Shape> all{
        Point{},
        Circle{whole(1, 5)},
        Box{whole(1, 8), whole(1, 8)},
        Ellipse{whole(1, 5), whole(1, 3)},
        Segment{point(), point()},
        Capsule{point(), point(), whole(1, 2)},
        random.whole(0, 1) == 0 ? Polygon{ring(5), {ring(3)}} : Polygon{{{-4, -4}, {0, whole(-2, 2)}, {4, -4}, {0, 5}}},
        Bezier{{point(), point(), point()}, whole(0, 1)},
        random_sprite(random, 7, 6, 0.45),
        Compound{{Part{Circle{2}, {point()}}, Part{Box{3, 2}, {point()}}}},
        tiles_of({{3, 2}, {-2, -1, 3, 2}, {}, {plain_tile('#', {3, 2}), plain_tile('/', {3, 2})}, {0, 2, 1, 1, 0, 1}}),
    };
    return all[kind];
}

/// Half are in step with the pixel grid, and the others anywhere.
inline TestBody random_body(Random& random, std::size_t kind) {
    TestBody body(random_shape(random, kind));
    if (random.whole(0, 1) == 0) {
        body.pose = {{random.whole(-6, 6) / 2.0, random.whole(-6, 6) / 2.0}, 90.0 * random.whole(0, 3)};
    } else {
        body.pose = {{random.between(-3, 3), random.between(-3, 3)}};
        if (random.whole(0, 2) > 0) body.pose = {body.pose.position, random.between(0, 360), random.between(0.6, 1.3)};
    }
    body.pose.flip = random.whole(0, 3) == 0;
    for (int i = random.whole(0, 3); i > 0; --i)
        body.probes.push_back({1.0 * random.whole(-5, 5), random.whole(-9, 9) / 2.0});
    if (random.whole(0, 2) > 0) body.hitbox = *make_collider(random_shape(random, random.whole(1, 2)));
    return body;
}

inline Detection random_detection(Random& random, std::size_t mode) {
    return {static_cast<Mode>(mode), static_cast<Touching>(random.whole(0, 1)),
            static_cast<HullMethod>(random.whole(0, 1)), random.whole(0, 4) / 2.0};
}

}  // namespace hitlab
