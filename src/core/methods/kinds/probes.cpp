#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab::methods {
namespace {

constexpr std::array<Vec2, 1> origin;

std::span<const Vec2> points(const Subject& subject) { return subject.probes.empty() ? origin : subject.probes; }

std::string premise(const Subject& a, const Subject&, const Detection&) {
    return fmt::format("A is replaced by {}, and each in turn is looked for in B’s true shape.",
                       counted(points(a).size(), "probe", "probes"));
}

}  // namespace

extern const Method probes{
    .name = "Probes",
    .term = "sensor points",
    .summary = "A few chosen points against the other's shape.",
    .proxy = {.kind = Proxy::Kind::points, .points = points},
    .test = test_points,
    .topic = Topic::probes,
    .premise_for = premise,
    .reads_probes = true,
};

}  // namespace hitlab::methods
