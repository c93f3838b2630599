// The tests that methods share.

#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/collision/quick.hpp"
#include "core/collision/tracer.hpp"
#include "core/methods/method.hpp"

namespace hitlab {
namespace {

template <class Tracer>
bool boxes_hit(const Aabb& a, const Aabb& b, Touching touching, Tracer& trace) {
    using Test = BoxesCompared::Test;
    const auto passes = [&](Test test, double low, double high) {
        const bool passed = touching == Touching::hit ? low <= high : low < high;
        trace([&] { return BoxesCompared{a, b, test, low, high, passed}; });
        return passed;
    };
    return !a.empty() && !b.empty() && passes(Test::a_left_b_right, a.min.x, b.max.x) &&
           passes(Test::b_left_a_right, b.min.x, a.max.x) && passes(Test::a_top_b_bottom, a.min.y, b.max.y) &&
           passes(Test::b_top_a_bottom, b.min.y, a.max.y);
}

/// Calls `test` with the recorder or, without one, with the tracer that compiles away.
template <class Traced>
auto traced(Recorder* recorder, const Traced& test) {
    NoTrace none;
    return recorder != nullptr ? test(*recorder) : test(none);
}

template <class Tracer>
bool probes_hit(const Subject& a, const Placed& b, const Detection& detection, Tracer& trace) {
    const std::span<const Vec2> probes = method_of(detection.mode).proxy.points(a);
    for (std::size_t i = 0; i < probes.size(); ++i) {
        const LonePiece probe(point_piece(probes[i]));
        const Pair pair(probe.at(a.body.pose), b);
        const Relation relation = Tracer::on ? find_witness(pair, trace).relation : relate(pair);
        const bool hit = is_hit(relation, detection.touching);
        trace([&] { return ProbeTested{i, Transform(a.body.pose)(probes[i]), relation, hit}; });
        if (hit) return true;
    }
    return false;
}

Outline hull_outline(const Placed& hull) {
    const Transform transform(hull.pose);
    const std::span<const Vec2> ring = ring_of(hull.collider->data());
    Outline outline{{}, hull.collider->data().piece.radius * hull.pose.scale, ring.size() > 2};
    for (const Vec2 point : ring) outline.points.push_back(transform(point));
    if (hull.pose.flip) std::reverse(outline.points.begin(), outline.points.end());
    return outline;
}

Outline difference_outline(const Outline& a, const Outline& b) {
    Ring ring(a.points.size() + b.points.size());
    ring.resize(minkowski_difference(a.points, b.points, ring));
    ring = convex_hull(std::move(ring));
    return {ring, a.radius + b.radius, ring.size() > 2};
}

template <class Tracer>
Relation relate_hulls(const Placed& a, const Placed& b, HullMethod method, Tracer& trace) {
    // On single pieces the exact test is separating axes too, only faster.
    if (!Tracer::on && are_single_pieces(a, b) && method == HullMethod::sat) return relate(a, b);
    const Pair pair(a, b);
    if (pair.empty()) return Relation::apart;
    trace([&] { return HullsPlaced{hull_outline(a), hull_outline(b)}; });
    if (method == HullMethod::sat) return relate_by_axes(pair, trace);
    trace([&] { return DifferenceShown{difference_outline(hull_outline(a), hull_outline(b))}; });
    return relate_by_gjk(pair, trace);
}

}  // namespace

bool test_colliders(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    const auto proxy = method_of(detection.mode).proxy.collider;
    return is_hit(
        recorder != nullptr ? find_witness(Pair(proxy(a), proxy(b)), *recorder).relation : relate(proxy(a), proxy(b)),
        detection.touching);
}

bool test_convex(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    const auto proxy = method_of(detection.mode).proxy.collider;
    return traced(recorder, [&](auto& trace) {
        return is_hit(relate_hulls(proxy(a), proxy(b), detection.hull_method, trace), detection.touching);
    });
}

bool test_boxes(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    const auto box = method_of(detection.mode).proxy.box;
    return traced(recorder, [&](auto& trace) {
        return boxes_hit(box(a, detection), box(b, detection), detection.touching, trace);
    });
}

bool boxes_hit(const Aabb& a, const Aabb& b, Touching touching) {
    NoTrace trace;
    return boxes_hit(a, b, touching, trace);
}

bool test_points(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder) {
    return traced(recorder, [&](auto& trace) { return probes_hit(a, b.body, detection, trace); });
}

constexpr std::array<std::string_view, 2> hull_method_labels{"SAT", "GJK"};
constexpr MethodParameter hull_method_parameter{
    .key = "hull_method",
    .label = "hull method",
    .choices = hull_method_names,
    .choice_labels = hull_method_labels,
    .get = [](const Detection& detection) { return static_cast<double>(detection.hull_method); },
    .set = [](Detection& detection, double index) { detection.hull_method = static_cast<HullMethod>(index); },
};

std::optional<Aabb> common_region(const Placed& a, const Placed& b, Touching touching) {
    const Aabb a_box = frame_bounds(a);
    const Aabb b_box = frame_bounds(b);
    return boxes_hit(a_box, b_box, touching) ? std::optional(intersection(a_box, b_box)) : std::nullopt;
}

}  // namespace hitlab
