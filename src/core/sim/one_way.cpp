#include "core/sim/response.hpp"

namespace hitlab {
namespace {

/// It goes by where the two began the tick, so that it holds for all of it.
bool comes_down_on(const Run& run, BodyId ledge, BodyId other) {
    const auto faces_up = [](Vec2 normal) { return normal.y < -0.5; };
    const Placed below = run.subject_at(ledge, 0).body;
    const Placed above = run.subject_at(other, 0).body;
    // A body at rest has no speed to show its way.
    const Vec2 move = run.first_leg(other).rate - run.first_leg(ledge).rate + Vec2{0, 0.01};
    if (const std::optional<Penetration> sunk = penetration(below, above))
        return faces_up(sunk->normal) && (move.y > 0 || sunk->depth < 1) && sunk->depth < bounds(above).size().y / 2;
    if (const std::optional<Impact> impact = sweep(below, {}, above, {move}, Touching::miss))
        return faces_up(impact->normal);
    const Gap between = gap(below, above);
    return faces_up(normalized(between.on_b - between.on_a));
}

}  // namespace

bool passes_one_way(const Run& run, BodyPair pair) {
    return (run.group(pair.a).body->one_way && !comes_down_on(run, pair.a, pair.b)) ||
           (run.group(pair.b).body->one_way && !comes_down_on(run, pair.b, pair.a));
}

}  // namespace hitlab
