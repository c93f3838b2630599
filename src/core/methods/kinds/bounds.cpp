#include "core/methods/method.hpp"

namespace hitlab::methods {
namespace {

Aabb box(const Subject& subject, const Detection&) { return frame_bounds(subject.body); }

}  // namespace

extern const Method bounds{
    .name = "AABB",
    .term = "axis-aligned bounding box",
    .summary = "An upright box around each shape; for a sprite, its whole frame.",
    .proxy = {.kind = Proxy::Kind::box, .box = box},
    .test = test_boxes,
    .topic = Topic::boxes,
    .premise = "Each body is replaced by its upright bounding box; the boxes meet only if four comparisons all hold.",
};

}  // namespace hitlab::methods
