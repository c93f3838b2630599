#include "core/collision/convex.hpp"
#include "core/geometry/wrappers.hpp"
#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab::methods {
namespace {

constexpr std::array parameters{&hull_method_parameter};

std::string describe(const Subject& subject) {
    const Placed hull = hull_around(subject.body);
    if (hull.collider->data().form == Form::empty) return "nothing";
    const std::size_t count = ring_of(hull.collider->data()).size();
    const double radius = hull.collider->data().piece.radius * hull.pose.scale;
    if (radius <= 0) return counted(count, "corner", "corners");
    return count == 1 ? "a circle" : counted(count, "corner", "corners") + " rounded by " + num(radius);
}

std::string premise(const Subject& a, const Subject& b, const Detection&) {
    return fmt::format("Each body is replaced by its convex hull, as if in a rubber band: {} for A, {} for B.",
                       describe(a), describe(b));
}

}  // namespace

extern const Method hull{
    .term = "convex hull",
    .summary = "The shape that a rubber band around each body would make: its convex hull.",
    .parameters = parameters,
    .proxy = {.collider = [](const Subject& subject) { return hull_around(subject.body); }},
    .test = test_convex,
    .topic = Topic::axes,
    .premise_for = premise,
};

}  // namespace hitlab::methods
