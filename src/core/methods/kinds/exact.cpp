#include "core/methods/method.hpp"

namespace hitlab::methods {
namespace {

/// It takes so little time that the way to it counts.
bool test(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    return recorder != nullptr ? test_colliders(a, b, detection, recorder)
                               : is_hit(relate(a.body, b.body), detection.touching);
}

}  // namespace

extern const Method exact{
    .name = "Exact",
    .term = "no shortcuts",
    .summary = "The true shapes, against which all other methods are judged.",
    .test = test,
    .topic = Topic::exact,
    .premise = "The true shapes are cut into convex pieces, and boxes around groups of them guide the search.",
    .keeps_circles = true,
};

}  // namespace hitlab::methods
