#include "core/explain/live_test.hpp"

#include <algorithm>
#include <cmath>

#include "core/collision/raster.hpp"
#include "core/explain/wording.hpp"

namespace hitlab {
namespace {

using namespace wording;

constexpr std::size_t most_listed_probes = 6;
/// Counting takes a look at every pixel of the common rectangle.
constexpr double most_counted_pixels = 1 << 20;

/// Writes one pair's test into a LiveTest.
struct Writer {
    const Subject& a;
    const Subject& b;
    Detection detection;
    LiveTest& test;

    void add(std::string claim, std::string numbers, std::optional<bool> holds = {}) const {
        test.lines.push_back({std::move(claim), std::move(numbers), holds});
    }

    void add_less(const std::string& left, const std::string& right, double low, double high, bool holds) const {
        const char* sign = less_sign(detection.touching);
        add(fmt::format("{} {} {}", left, sign, right), fmt::format("{} {} {}", num(low), sign, num(high)), holds);
    }

    [[nodiscard]] Story traced() const { return {owned(a), owned(b), detection, trace_hits(a, b, detection)}; }

    void boxes() const {
        const Story story = traced();
        if (story.trace.steps.empty()) return add("A box has shrunk to nothing", "", false);
        // The real test stops at the first comparison that fails, but all four are worth seeing.
        BoxesCompared step = story.first<BoxesCompared>();
        const std::array<Vec2, 4> sides{{{step.a.min.x, step.b.max.x},
                                         {step.b.min.x, step.a.max.x},
                                         {step.a.min.y, step.b.max.y},
                                         {step.b.min.y, step.a.max.y}}};
        for (std::size_t i = 0; i < sides.size(); ++i) {
            step.test = static_cast<BoxesCompared::Test>(i);
            const auto [low, high] = sides[i];
            const auto names = sides_of(step);
            add_less(names[0], names[1], low, high, low < high || (low == high && detection.touching == Touching::hit));
        }
    }

    void circles() const {
        const Story story = traced();
        if (story.trace.steps.empty()) return add("A body has nothing solid", "", false);
        const CirclesCompared& step = story.first<CirclesCompared>();
        const Vec2 between = step.b.center - step.a.center;
        const double reach = step.a.radius + step.b.radius;
        add("distance",
            fmt::format("√({}² + {}²) = {}", num(std::abs(between.x)), num(std::abs(between.y)), num(length(between))));
        add("radii", fmt::format("{} + {} = {}", num(step.a.radius), num(step.b.radius), num(reach)));
        add_less("distance", "radii", length(between), reach, story.trace.hit);
        draw_triangle(test.diagram, step.a.center, step.b.center);
    }

    void point() const {
        add("A inside B", place(a.body.pose.position), hits(a, b, detection));
        const auto spot = owned_proxy(a, Role::a, detection);
        if (spot) add_gap("distance to B", gap(spot->placed(), b.body));
    }

    void probes() const {
        if (a.probes.empty()) return point();
        const bool few = a.probes.size() <= most_listed_probes;
        std::size_t fired = 0;
        for (std::size_t i = 0; i < a.probes.size(); ++i) {
            const Vec2 at = to_world(a.body.pose, a.probes[i]);
            const bool fires = hits({a.body, a.probes.subspan(i, 1)}, b, detection);
            fired += fires ? 1 : 0;
            const bool listed = few || (fires && fired < most_listed_probes);
            const std::string name = "probe " + std::to_string(i + 1);
            if (listed) add(name + " inside B", place(at), fires);
            if (!fires) continue;
            test.diagram.dot(at, Tone::yes);
            if (listed) test.diagram.label(at, name, Tone::yes, normalized(at - a.body.pose.position, {0, -1}));
        }
        if (!few) add("probes inside B", fmt::format("{} of {}", fired, a.probes.size()), fired > 0);
    }

    void pixels() const {
        const Aabb common = intersection(box_of(pixel_frame(a.body)), box_of(pixel_frame(b.body)));
        const bool overlap = common.size().x > 0 && common.size().y > 0;
        add("frames overlap", overlap ? describe(common) : "", overlap);
        if (overlap && common.size().x * common.size().y > most_counted_pixels) {
            return add("solid in both", "", hits(a, b, detection));
        }
        const std::int64_t count = overlap ? common_pixels(a.body, b.body) : 0;
        add("solid in both", counted(count, "pixel", "pixels"), count > 0);
        if (count == 0 && detection.touching == Touching::hit) add("solid pixels touch", "", hits(a, b, detection));
    }

    void axes() const {
        const Story story = traced();
        const AxisTested* least = nullptr;
        for (const Step& step : story.trace.steps) {
            const auto* axis = std::get_if<AxisTested>(&step);
            if (axis != nullptr && (least == nullptr || axis->overlap < least->overlap)) least = axis;
        }
        add("axes tried", std::to_string(story.count<AxisTested>(story.trace.steps.size()) + story.trace.left_out));
        if (least == nullptr) return;
        add("projections overlap on all",
            (least->overlap < 0 ? "a gap of " : "way out ") + num(std::abs(least->overlap)), story.trace.hit);
        draw_projections(test.diagram, story.first<HullsPlaced>(), *least);
    }

    void gjk() const {
        const Story story = traced();
        const std::size_t end = story.trace.steps.size();
        double distance = 0;
        for (const Step& step : story.trace.steps) {
            if (const auto* grown = std::get_if<SimplexGrown>(&step)) distance = length(grown->nearest);
        }
        distance -= story.first<DifferenceShown>().difference.radius;
        add("steps of GJK, of EPA",
            std::to_string(story.count<SimplexGrown>(end)) + ", " + std::to_string(story.count<PolytopeGrown>(end)));
        add("origin inside A − B",
            distance > 0 ? num(distance) + " away" : num(story.first<MoveFound>().depth) + " deep", story.trace.hit);
    }

    void exact() const {
        const auto one = owned_proxy(a, Role::a, detection);
        const auto other = owned_proxy(b, Role::b, detection);
        if (!one || !other) return;
        const Relation relation = relate(one->placed(), other->placed());
        add("relation", std::string(relation_names[static_cast<std::size_t>(relation)]),
            is_hit(relation, detection.touching));
        // The depth of concave shapes is a long search, which the overlay of contacts does on request.
        const bool convex = one->collider.data().convex && other->collider.data().convex;
        const auto overlap = convex ? penetration(one->placed(), other->placed()) : std::nullopt;
        if (overlap) return add("depth", num(overlap->depth));
        add_gap("distance", gap(one->placed(), other->placed()));
    }

    void add_gap(const char* claim, const Gap& between) const {
        add(claim, std::isfinite(between.distance) ? num(between.distance) : "∞");
    }

    static std::string describe(const Aabb& box) {
        return fmt::format("{} × {} at {}", num(box.size().x), num(box.size().y), place(box.min));
    }
};

}  // namespace

std::string LiveTest::verdict_name() const {
    const std::string_view name =
        resting && verdict == Verdict::hit ? "resting" : verdict_names[static_cast<std::size_t>(verdict)];
    return std::string(name) + (certain ? "" : ", uncertain");
}

std::string LiveTest::spoken() const {
    std::string prose = fmt::format("{}: {}.", title, verdict_name());
    for (const Line& line : lines) {
        prose += " " + line.claim + (line.numbers.empty() ? "" : ": " + line.numbers);
        prose += !line.holds ? "." : (*line.holds ? ", yes." : ", no.");
    }
    return prose;
}

LiveTest live_test(const Subject& a, const Subject& b, const Detection& detection, bool with_region) {
    LiveTest test;
    test.verdict = verdict_of(hits(a, b, detection), is_hit(relate(a.body, b.body), detection.touching));
    const Topic topic = topic_for(a, b, detection);
    const Writer writer{a, b, detection_for(topic, detection), test};
    test.title = method_name(detection);
    switch (topic) {
        case Topic::boxes: writer.boxes(); break;
        case Topic::circles: writer.circles(); break;
        case Topic::point: writer.point(); break;
        case Topic::probes: writer.probes(); break;
        case Topic::pixels: writer.pixels(); break;
        case Topic::axes: writer.axes(); break;
        case Topic::gjk: writer.gjk(); break;
        default: writer.exact(); break;
    }
    if (with_region && topic != Topic::pixels) {
        const auto region = common_region(a.body, b.body, detection.touching);
        writer.add("in common", region ? Writer::describe(*region) : "nothing");
    }
    return test;
}

}  // namespace hitlab
