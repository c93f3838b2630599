#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab::methods {
namespace {

constexpr std::array<Vec2, 1> origin;

std::span<const Vec2> points(const Subject&) { return origin; }

std::string premise(const Subject& a, const Subject&, const Detection&) {
    return fmt::format(
        "A is replaced by one point, its position ({}, {}), which is looked for among B’s convex pieces.",
        num(a.body.pose.position.x), num(a.body.pose.position.y));
}

}  // namespace

extern const Method point{
    .name = "Point",
    .term = "a single point",
    .summary = "One body's position against the other's shape.",
    .proxy = {.kind = Proxy::Kind::points, .points = points},
    .test = test_points,
    .topic = Topic::point,
    .premise_for = premise,
};

}  // namespace hitlab::methods
