#include "core/goal/goal.hpp"

#include <algorithm>
#include <utility>

#include "core/book/reading.hpp"
#include "core/fitting/measure.hpp"
#include "core/scene/hero.hpp"
#include "core/text/format.hpp"
#include "hitlab/error_map.hpp"

namespace hitlab {
namespace {

/// A minute after the last key, and an hour in all.
constexpr std::int64_t spare_ticks = 3600;
constexpr std::int64_t most_ticks = 216'000;

std::string per_cent(double share) { return number(100 * share, 1) + "%"; }

/// The first two bodies, as the scene tests them.
struct FirstPair {
    explicit FirstPair(const Simulation& run) : a(run.body(0)), b(run.body(1)), detection(run.scene().detection) {
        if (a.subject.probes.empty() && !b.subject.probes.empty()) std::swap(a, b);
        detection.mode = a.source->test.value_or(b.source->test.value_or(detection.mode));
    }

    BodyView a;
    BodyView b;
    Detection detection;
};

Standing by_verdict(const Simulation& run, Verdict wanted) {
    const auto& [a, b, detection] = FirstPair(run);
    // A body that follows the pointer is hidden until there is one.
    if (run.tick() > 0 && !(a.present && b.present)) return {};
    const bool truth = is_hit(relate(a.subject.body, b.subject.body), detection.touching);
    return {verdict_of(hits(a.subject, b.subject, detection), truth) == wanted};
}

Standing by_mistake(const Simulation& run) {
    const BodyView a = run.body(0);
    const BodyView b = run.body(1);
    const std::optional<book::Exercise> exercise =
        book::exercise_for(a.subject.body, b.subject.body, b.motion.velocity - a.motion.velocity,
                           run.scene().view.figure.value_or(checking::Query::hit));
    if (!exercise) return {false, "The book has no test for the first two shapes."};
    return {book::blunder_of(*exercise).wrong};
}

Standing by_errors(const Simulation& run) {
    const auto& [a, b, detection] = FirstPair(run);
    const Result<VerdictCounts> counts = count_errors(a.subject, b.subject, detection);
    if (!counts) return {false, "The errors cannot be counted: " + counts.error().message + "."};
    if (counts->total() == 0) return {false, "The first two bodies never hit."};
    const double share =
        static_cast<double>(counts->false_hits + counts->misses) / static_cast<double>(counts->total());
    return {100 * share < run.scene().goal->under, per_cent(share) + " are wrong."};
}

Standing by_hitbox(const Simulation& run) {
    const Goal& goal = *run.scene().goal;
    const Body& body = run.scene().bodies[0];
    const auto* sprite = std::get_if<Sprite>(&body.shape);
    if (sprite == nullptr) return {false, "The first body is no sprite."};
    const Vec2 size{1.0 * sprite->mask->width(), 1.0 * sprite->mask->height()};
    const Part hitbox{hitboxes_in(body, sprite->frame), {size / 2}};
    std::size_t corners = 0;
    for (const Part& leaf : leaves(hitbox)) {
        const Polygon polygon = corners_of(leaf);
        if (polygon.points.empty()) return {false, "The hitbox has a part without corners."};
        corners += polygon.points.size();
        for (const Ring& hole : polygon.holes) corners += hole.size();
    }
    if (corners == 0) return {false, "The sprite has no hitbox."};
    const std::string count = counted(corners, "corner", "corners");
    if (corners > max_fit_vertices) return {false, "It has " + count + "."};
    const double wrong = measure(hitbox, *sprite->mask).wrong();
    return {100 * wrong < goal.under && std::cmp_less_equal(corners, goal.vertices),
            per_cent(wrong) + " wrong, with " + count + "."};
}

Standing by_flag(const Simulation& run) {
    const std::optional<BodyId> hero = hero_of(run.scene());
    if (!hero) return {false, "The scene has no hero."};
    return {meet(bounds(run.body(*hero).subject.body), flag_area(run)), {}, run.tick()};
}

Standing by_counter(const Simulation& run) {
    const Goal& goal = *run.scene().goal;
    const std::vector<Counter>& counters = run.scene().counters;
    const auto found = std::ranges::find(counters, goal.counter, &Counter::name);
    if (found == counters.end()) return {false, "The scene has no such counter."};
    return {run.counters()[found - counters.begin()] >= goal.count, {}, run.tick()};
}

}  // namespace

std::string sentence_of(const Goal& goal) {
    switch (goal.kind) {
        case Goal::Kind::false_hit: return "Find a false hit: the test says hit, but the shapes are apart.";
        case Goal::Kind::miss: return "Find a miss: the shapes hit, but the test does not see it.";
        case Goal::Kind::mistake: return "Make the usual mistake give a wrong answer.";
        case Goal::Kind::errors:
            return fmt::format("Get false hits and misses together under {}%.", number(goal.under));
        case Goal::Kind::hitbox:
            return fmt::format("Get the hitbox under {}% wrong, with at most {} corners.", number(goal.under),
                               goal.vertices);
        case Goal::Kind::function: return "Write a function that passes the check.";
        case Goal::Kind::flag: return "Get the hero to the flag.";
        case Goal::Kind::counter: break;
    }
    return fmt::format("Get “{}” up to {}.", goal.counter, grouped(goal.count));
}

Aabb flag_area(const Simulation& run) {
    const std::optional<BodyId> hero = hero_of(run.scene());
    const double height = hero ? std::max(frame_bounds(run.body(*hero).subject.body).size().y, 1.0) : 24;
    const Vec2 foot = run.scene().goal->flag;
    return {foot - Vec2{0, height}, foot + Vec2{height / 2, 0}};
}

std::optional<Standing> glance_at_goal(const Simulation& run) {
    const Goal::Kind kind = run.scene().goal->kind;
    const std::size_t needed = kind == Goal::Kind::hitbox ? 1 : kind <= Goal::Kind::errors ? 2 : 0;
    if (run.scene().bodies.size() < needed) return Standing{false, "The scene has too few bodies for that."};
    switch (kind) {
        case Goal::Kind::false_hit: return by_verdict(run, Verdict::false_hit);
        case Goal::Kind::miss: return by_verdict(run, Verdict::miss);
        case Goal::Kind::mistake: return by_mistake(run);
        case Goal::Kind::hitbox: return by_hitbox(run);
        case Goal::Kind::flag: return by_flag(run);
        case Goal::Kind::counter: return by_counter(run);
        case Goal::Kind::errors:
        case Goal::Kind::function: break;
    }
    return {};
}

Result<Standing> verify_goal(const Scene& scene, const Progress& progress) {
    if (scene.goal->kind == Goal::Kind::function)
        return Error{"its goal is a function, which only the page runs; open it there"};
    Result<Simulation> run = Simulation::start(std::make_shared<const Scene>(scene));
    if (!run) return run.error();
    std::optional<Standing> standing = glance_at_goal(*run);
    if (!standing) return by_errors(*run);
    if (!takes_a_run(scene.goal->kind)) return *standing;

    const std::int64_t played =
        std::max(scene.input.empty() ? 0 : scene.input.back().tick, scene.moment ? scene.moment->tick : 0);
    const std::int64_t last = std::min(played + spare_ticks, most_ticks);
    while (standing && !standing->met && standing->status.empty()) {
        if (run->fault()) return *run->fault();
        if (progress && !progress(static_cast<double>(run->tick()) / static_cast<double>(last)))
            return Error{"cancelled"};
        if (run->tick() == last) return Standing{false, "Played again from the start, it does not get there."};
        run->step();
        standing = glance_at_goal(*run);
    }
    return standing.value_or(Standing{});
}

}  // namespace hitlab
