#include "core/geometry/wrappers.hpp"
#include "core/methods/method.hpp"

namespace hitlab::methods {
namespace {

constexpr std::array parameters{&hull_method_parameter};

}  // namespace

extern const Method oriented{
    .name = "OBB",
    .term = "oriented bounding box",
    .summary = "The smallest boxes, turned to fit the shapes.",
    .parameters = parameters,
    .proxy = {.collider = [](const Subject& subject) { return box_around(subject.body); }},
    .test = test_convex,
    .topic = Topic::axes,
    .premise = "Each body is replaced by the smallest box around it, turned whichever way fits best.",
};

}  // namespace hitlab::methods
