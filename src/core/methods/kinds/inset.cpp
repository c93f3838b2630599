#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab::methods {
namespace {

constexpr MethodParameter margin{
    .key = "inset",
    .label = "Inset",
    .usual_max = 60,
    .get = [](const Detection& detection) { return detection.inset; },
    .set = [](Detection& detection, double pixels) { detection.inset = pixels; },
};
constexpr std::array parameters{&margin};

Aabb box(const Subject& subject, const Detection& detection) {
    return grown(frame_bounds(subject.body), -detection.inset);
}

std::string premise(const Subject&, const Subject&, const Detection& detection) {
    return fmt::format(
        "Each body is replaced by its bounding box, less {} px on every side; the boxes "
        "meet only if four comparisons all hold.",
        num(detection.inset));
}

}  // namespace

extern const Method inset{
    .name = "Inset AABB",
    .term = "shrunk bounding box",
    .summary = "An upright box around each shape, shrunk on every side.",
    .parameters = parameters,
    .proxy = {.kind = Proxy::Kind::box, .box = box},
    .test = test_boxes,
    .topic = Topic::boxes,
    .premise_for = premise,
};

}  // namespace hitlab::methods
