#include "core/geometry/wrappers.hpp"
#include "core/methods/method.hpp"

namespace hitlab::methods {

extern const Method circle{
    .name = "Circle",
    .term = "bounding circle",
    .summary = "The smallest circles around the shapes.",
    .proxy = {.collider = [](const Subject& subject) { return circle_around(subject.body); }},
    .topic = Topic::circles,
    .premise = "Each body is replaced by the smallest circle around it.",
    .keeps_circles = true,
};

}  // namespace hitlab::methods
