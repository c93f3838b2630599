#ifdef HITLAB_HAS_PEERS

#include <CGAL/box_intersection_d.h>
#include <box2d/box2d.h>

#include <algorithm>

#include "hitlab/scene_file.hpp"
#include "peers/peers.hpp"

namespace bench {
namespace {

struct Spinner {
    std::array<double, 2> position;
    std::array<double, 2> velocity;
    double angle;
    double spin;
    b2Rot turn;
    b2PolygonShape shape;
};

std::vector<Spinner> spinners_of(const hitlab::Scene& scene) {
    std::vector<Spinner> spinners;
    for (const hitlab::Body& body : scene.bodies) {
        const auto [x, y] = body.pose.position;
        Spinner spinner{{x, y}, {body.velocity.x, body.velocity.y}, body.pose.angle, body.spin};
        std::vector<b2Vec2> points;
        for (const hitlab::Vec2 point : std::get<hitlab::Polygon>(body.shape).points)
            points.emplace_back(static_cast<float>(point.x), static_cast<float>(point.y));
        spinner.shape.Set(points.data(), static_cast<int>(points.size()));
        spinner.shape.m_radius = 0;
        spinners.push_back(spinner);
    }
    return spinners;
}

/// Turns and moves it, bounces it as the simulation does, and gives its box.
void move(Spinner& spinner, double side, NumberedBox<float>& box) {
    spinner.angle += spinner.spin;
    if (std::abs(spinner.angle) >= 360) spinner.angle -= std::copysign(360, spinner.angle);
    spinner.turn.Set(static_cast<float>(spinner.angle * hitlab::radians_per_degree));
    b2Vec2 low = b2Mul(spinner.turn, spinner.shape.m_vertices[0]);
    b2Vec2 high = low;
    for (int i = 1; i < spinner.shape.m_count; ++i) {
        const b2Vec2 corner = b2Mul(spinner.turn, spinner.shape.m_vertices[i]);
        low = b2Min(low, corner);
        high = b2Max(high, corner);
    }
    for (const int axis : {0, 1}) {
        double& place = spinner.position[axis];
        double& speed = spinner.velocity[axis];
        const double first = -low(axis);
        const double last = side - high(axis);
        if ((place + speed < first && speed < 0) || (place + speed > last && speed > 0)) {
            place = speed < 0 ? 2 * first - std::max(place, first) : 2 * last - std::min(place, last);
            speed = -speed;
        }
        place += speed;
        box.low[axis] = static_cast<float>(place + low(axis));
        box.high[axis] = static_cast<float>(place + high(axis));
    }
}

bool overlap(const Spinner& a, const Spinner& b) {
    // About the first of them, where floats have digits enough to agree with doubles.
    const b2Vec2 between(static_cast<float>(b.position[0] - a.position[0]),
                         static_cast<float>(b.position[1] - a.position[1]));
    b2Manifold manifold;
    b2CollidePolygons(&manifold, &a.shape, {b2Vec2_zero, a.turn}, &b.shape, {between, b.turn});
    return manifold.pointCount > 0;
}

}  // namespace

void race_spinners(const std::string& path, int cutoff) {
    using Box = NumberedBox<float>;
    hitlab::Warnings warnings;
    const hitlab::Result<hitlab::Scene> scene = hitlab::read_scene(text_of(path), warnings);
    if (!scene) quit(scene.error().message);
    std::vector<Spinner> spinners = spinners_of(*scene);
    std::vector<Box> boxes(spinners.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) boxes[i].index = i;
    std::vector<Box> sorted = boxes;
    Answer answer;
    const auto tick = [&] {
        answer = {};
        for (Box& box : boxes) move(spinners[box.index], scene->world.x, box);
        // The boxes stay in the order that the last tick left, which shortens the next.
        for (Box& box : sorted) box = boxes[box.index];
        const auto test = [&](const Box& a, const Box& b) {
            if (overlap(spinners[a.index], spinners[b.index])) answer.add(a.index, b.index);
        };
        CGAL::box_self_intersection_d(sorted.begin(), sorted.end(), test, std::ptrdiff_t{cutoff});
    };
    for (int i = 0; i < warm_ticks; ++i) tick();
    contend(answer, 1, tick);
}

}  // namespace bench

#endif
