#include "core/sim/pair_test.hpp"

#include <algorithm>
#include <cassert>

#include "core/methods/method.hpp"

namespace hitlab {
namespace {

double farthest_corner(const Aabb& box, Vec2 from) {
    return length({std::max(from.x - box.min.x, box.max.x - from.x), std::max(from.y - box.min.y, box.max.y - from.y)});
}

double magnitude(const Aabb& box) { return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}); }

/// A box around the positions that a body takes from a time on.
Aabb way_of(const Run& run, BodyId id, double from) {
    const Aabb end{run.bodies.hot[id].position, run.bodies.hot[id].position};
    if (run.paths.first(id) == nullptr) return merged(end, run.bodies.starts[id]);
    Leg leg = run.leg_at(id, from);
    Aabb way = merged(end, leg.at(from));
    for (; leg.next != 0; leg = *run.paths.after(leg)) {
        way = merged(merged(way, leg.at(run.paths.after(leg)->time)), run.paths.after(leg)->position);
    }
    return way;
}

/// Whether `offset + way * t` is clearly longer than `reach` for every t from 0 to 1.
bool stays_clear(Vec2 offset, Vec2 way, double reach) {
    const double along = -dot(offset, way);
    const Vec2 closest = along <= 0 ? offset : offset + way * std::min(along / length_squared(way), 1.0);
    const double clear = reach + circle_doubt * (reach + std::abs(offset.x) + std::abs(offset.y));
    return length_squared(closest) > clear * clear;
}

/// With `swept`, for every angle that the body has on its way.
Aabb box_at_end(const Run& run, BodyId id, std::span<const Mode> modes, bool swept) {
    const HotBody& hot = run.bodies.hot[id];
    if (hot.radius > 0) return grown({hot.position, hot.position}, hot.radius);
    if (!run.can_be_met(id)) return {};
    const Subject subject = run.subject(id);
    Detection detection = run.scene().detection;
    const bool spins = swept && run.spin_at(id, 0) != 0;
    Aabb box = spins ? frame_bounds(subject.body) : Aabb{};
    for (const Mode mode : modes) {
        detection.mode = mode;
        box = merged(box, proxy_bounds(subject, detection));
        // On the way, other pixels are sampled than at its end.
        if (swept && method_of(mode).proxy.kind == Proxy::Kind::pixels)
            box = merged(box, grown(bounds(subject.body), 1));
    }
    if (box.empty()) return {};
    return spins ? grown({hot.position, hot.position}, farthest_corner(box, hot.position)) : box;
}

}  // namespace

bool clearly_pass_by(const Run& run, BodyPair pair) {
    const HotBody& a = run.bodies.hot[pair.a];
    const HotBody& b = run.bodies.hot[pair.b];
    if (!(a.radius > 0 && b.radius > 0) || run.paths.first(pair.a) != nullptr || run.paths.first(pair.b) != nullptr)
        return false;
    const Vec2 offset = run.bodies.starts[pair.b] - run.bodies.starts[pair.a];
    return stays_clear(offset, b.position - a.position - offset, a.radius + b.radius);
}

bool layers_meet(const Run& run, BodyId a, BodyId b) {
    const HotGroup& first = run.hot_group(a);
    const HotGroup& second = run.hot_group(b);
    return (first.layers & second.meets) != 0 && (second.layers & first.meets) != 0;
}

bool are_tested(const Run& run, BodyId a, BodyId b) {
    const auto walks_on = [&](BodyId hero, BodyId other) {
        return run.hot_group(hero).hero && run.hot_group(other).terrain;
    };
    return layers_meet(run, a, b) && !walks_on(a, b) && !walks_on(b, a);
}

Aabb box_of(const Run& run, BodyId id, std::span<const Mode> modes, bool swept, double from) {
    const HotBody& hot = run.bodies.hot[id];
    Aabb box = box_at_end(run, id, modes, swept);
    if (box.empty() || (hot.radius > 0 && !swept)) return box;
    if (swept) {
        const Aabb way = way_of(run, id, from);
        box = {box.min + (way.min - hot.position), box.max + (way.max - hot.position)};
    }
    return grown(box, 1e-6 + 1e-15 * magnitude(box));
}

Aabb box_at(const Run& run, BodyId id, Vec2 position) {
    return shifted(box_at_end(run, id, run.compiled->modes, true), position - run.bodies.hot[id].position);
}

PairTest::PairTest(const Run& run, BodyPair pair) : run_(run), pair_(pair), count_(1) {
    assert(pair.a != pair.b && std::max(pair.a, pair.b) < run.body_count());
    const double a = std::abs(run.bodies.hot[pair.a].radius);
    const double b = std::abs(run.bodies.hot[pair.b].radius);
    if (a > 0 && b > 0) reach_ = a + b;
}

PairTest::PairTest(const Run& run, BodyPair pair, const Extensions& extensions) : PairTest(run, pair) {
    if (run.bodies.hot[pair.a].radius > 0 && run.bodies.hot[pair.b].radius > 0) return;
    reach_ = 0;
    count_ = 0;
    const Body& a = *run.group(pair.a).body;
    const Body& b = *run.group(pair.b).body;
    for (const bool second : {false, true}) {
        if (extensions.finer_test) {
            const BodyId own = second ? pair.b : pair.a;
            const BodyId other = second ? pair.a : pair.b;
            if (const auto answer = extensions.finer_test(own, run.subject(own), other, run.subject(other))) {
                answered_ = true;
                said_hit_ |= *answer;
                continue;
            }
        }
        const std::optional<Mode>& chosen = (second ? b : a).test;
        BodyTest test{chosen.value_or(run.scene().detection.mode)};
        if (method_of(test.mode).proxy.kind == Proxy::Kind::points) {
            test.swapped = a.probes.empty() != b.probes.empty() ? a.probes.empty() : second && chosen;
        }
        if (count_ == 0 || test != tests_[0]) tests_[count_++] = test;
    }
}

bool PairTest::truthful() const { return !answered_ && count_ == 1 && tests_[0].mode == Mode::exact; }

Detection PairTest::detection(BodyTest test) const { return with_mode(run_.scene().detection, test.mode); }

Vec2 PairTest::offset_at(double time) const {
    if (time == 1) return run_.bodies.hot[pair_.b].position - run_.bodies.hot[pair_.a].position;
    return run_.leg_at(pair_.b, time).at(time) - run_.leg_at(pair_.a, time).at(time);
}

bool PairTest::hits_at(double time) const {
    if (said_hit_) return true;
    if (reach_ > 0) {
        const double excess = length_squared(offset_at(time)) - reach_ * reach_;
        if (std::abs(excess) > circle_doubt * reach_ * reach_) return excess < 0;
    }
    const Subject a = run_.subject_at(pair_.a, time);
    const Subject b = run_.subject_at(pair_.b, time);
    return std::any_of(tests().begin(), tests().end(), [&](BodyTest test) {
        return test.swapped ? hits(b, a, detection(test)) : hits(a, b, detection(test));
    });
}

std::optional<Impact> PairTest::first_hit_between(const Leg& a, const Leg& b, double start, double end,
                                                  Touching touching) const {
    const double span = end - start;
    if (reach_ > 0 && stays_clear(b.at(start) - a.at(start), (b.rate - a.rate) * span, reach_)) return std::nullopt;
    const std::array subjects{run_.subject_on(pair_.a, a, start), run_.subject_on(pair_.b, b, start)};
    const std::array motions{Motion{a.rate * span, run_.spin_at(pair_.a, start) * span},
                             Motion{b.rate * span, run_.spin_at(pair_.b, start) * span}};
    std::optional<Impact> first;
    for (const BodyTest test : tests()) {
        Detection settings = detection(test);
        settings.touching = touching;
        const std::size_t i = test.swapped ? 1 : 0;
        const std::optional<Impact> impact =
            first_hit(subjects[i], motions[i], subjects[1 - i], motions[1 - i], settings);
        if (!impact || (first && first->time <= impact->time)) continue;
        first = impact;
        if (test.swapped) first->normal = -first->normal;
    }
    if (first) first->time = std::min(start + first->time * span, end);
    return first;
}

std::optional<Meeting> PairTest::first_meeting(double from, Touching touching) const {
    assert(from >= 0 && from <= 1);
    std::optional<Meeting> meeting;
    each_common_leg(run_, pair_, from, [&](const Leg& a, const Leg& b, double start, double end) {
        if (const auto impact = first_hit_between(a, b, start, end, touching)) meeting = {*impact, start};
        return meeting.has_value();
    });
    return meeting;
}

}  // namespace hitlab
