#ifdef HITLAB_HAS_PEERS

#include <box2d/box2d.h>

#include <algorithm>
#include <numbers>

#include "peers/peers.hpp"

namespace bench {
namespace {

b2Vec2 vector_of(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// The turns are worked out beforehand, as a Box2D world keeps them with its bodies.
struct PosedPair {
    const b2PolygonShape* a;
    const b2PolygonShape* b;
    b2Transform at_a;
    b2Transform at_b;
};

Answer test_all(const std::vector<PosedPair>& pairs, bool by_distance, bool with_depth) {
    Answer answer;
    for (std::uint32_t i = 0; i < pairs.size(); ++i) {
        const auto& [a, b, at_a, at_b] = pairs[i];
        if (by_distance) {
            if (b2TestOverlap(a, 0, b, 0, at_a, at_b)) answer.add(i, 0);
            continue;
        }
        b2Manifold manifold;
        b2CollidePolygons(&manifold, a, at_a, b, at_b);
        if (manifold.pointCount == 0) continue;
        answer.add(i, 0);
        if (!with_depth) continue;
        b2WorldManifold contact;
        contact.Initialize(&manifold, at_a, 0, at_b, 0);
        answer.total -= std::min(contact.separations[0], contact.separations[manifold.pointCount - 1]);
    }
    return answer;
}

}  // namespace

void race_box2d_polygons(Workload& workload, const std::string& job) {
    std::vector<b2PolygonShape> shapes(static_cast<std::size_t>(workload.number()));
    for (b2PolygonShape& shape : shapes) {
        std::vector<b2Vec2> points;
        for (const Corner corner : workload.list<Corner>()) points.push_back(vector_of(corner.x, corner.y));
        shape.Set(points.data(), static_cast<int>(points.size()));
        shape.m_radius = 0;
    }
    const auto pose = [](const auto& body) {
        return b2Transform{vector_of(body.x, body.y), b2Rot{static_cast<float>(body.angle * std::numbers::pi / 180)}};
    };
    std::vector<PosedPair> pairs;
    for (const auto& [a, b] : workload.list<PolygonPair>()) {
        pairs.push_back(
            {&shapes[static_cast<std::size_t>(a.shape)], &shapes[static_cast<std::size_t>(b.shape)], pose(a), pose(b)});
    }
    contend(pairs.size(), [&] { return test_all(pairs, job == "distance", job == "depth"); });
}

}  // namespace bench

#endif
