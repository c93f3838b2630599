#include "core/collision/pixel_rows.hpp"
#include "core/collision/pixels.hpp"
#include "core/collision/tracer.hpp"
#include "core/methods/method.hpp"

namespace hitlab::methods {
namespace {

bool test(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    return recorder != nullptr ? scan_pixels(a.body, b.body, detection.touching, *recorder)
                               : pixels_hit(a.body, b.body, detection.touching);
}

}  // namespace

extern const Method pixel{
    .name = "Pixels",
    .term = "pixel-perfect test, by bitmask",
    .summary = "Both shapes as pixels, of which any one may be solid in both.",
    .proxy = {.kind = Proxy::Kind::pixels},
    .bounds = [](const Subject& subject, const Detection&) { return box_of(pixel_frame(subject.body)); },
    .test = test,
    .topic = Topic::pixels,
    .premise = "Both bodies are sampled on the world’s pixel grid, one bit to a pixel.",
};

}  // namespace hitlab::methods
