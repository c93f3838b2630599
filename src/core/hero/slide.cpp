// The swept resolver. io/snippets/code/slide.js is the same for solids that stand still.
#include <algorithm>

#include "core/hero/platforms.hpp"
#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

/// How often one tick's way may bend.
constexpr int most_bends = 32;

/// The move along a floor or a ceiling that covers so much of x.
Vec2 along(Vec2 normal, double x) { return {x, -x * normal.x / normal.y}; }

class Slider {
public:
    explicit Slider(Stride& stride) : stride_(stride), caster_(stride), known_(reach_of(stride, 0)) {}

    void move() {
        if (const std::optional<Vec2> out = caster_.way_out({})) {
            apply(stride_, {Shift::Kind::freed, {}, *out});
            if (caster_.way_out(*out)) return void(stride_.velocity = {});
        }
        move_platforms(stride_, caster_);
        known_ = shifted(known_, stride_.end);
        const Stop floor = stride_.velocity.y >= 0 ? caster_.floor_at(stride_.end) : Stop{};
        floor.hit() ? walk(stride_.velocity.x, floor.normal) : fly(stride_.velocity);
    }

private:
    Stop sweep(Vec2 move) {
        const Stop stop = caster_.cast(stride_.end, move);
        take(Shift::Kind::swept, move * stop.time, stop);
        return stop;
    }

    void take(Shift::Kind kind, Vec2 move, const Stop& stop) {
        apply(stride_, {kind, stride_.end, stride_.end + move, stop.solid, stop.normal, stop.facing});
    }

    void fly(Vec2 rest) {
        Vec2 last_wall;
        for (int bend = 0; bend < most_bends; ++bend) {
            const Stop stop = sweep(rest);
            if (!stop.hit()) return;
            rest = rest * (1 - stop.time);
            if (stop.facing == Facing::floor) return walk(rest.x, stop.normal);
            if (stop.facing == Facing::ceiling) {
                stride_.velocity.y = std::max(stride_.velocity.y, 0.0);
                rest = along(stop.normal, rest.x);
                continue;
            }
            if (stop.normal.x * last_wall.x < 0 && stop.time * length(rest) < slop) {
                // Wedged between two walls, it can go no further up or down.
                stride_.met[static_cast<std::size_t>(rest.y > 0 ? Facing::floor : Facing::ceiling)] = true;
                return void(stride_.velocity.y = 0);
            }
            last_wall = stop.normal;
            // Running at a steep slope must not lift the hero, so that part goes before the rest is deflected.
            if (rest.x * stop.normal.x < 0) rest.x = 0;
            if (stride_.velocity.x * stop.normal.x < 0) stride_.velocity.x = 0;
            rest -= stop.normal * std::min(dot(rest, stop.normal), 0.0);
        }
    }

    void walk(double run, Vec2 floor) {
        const double height = stride_.end.y;
        const Vec2 steepest = direction(stride_.gait.slope);
        const double drop = std::abs(run) * steepest.y / steepest.x + stride_.gait.step + 2 * slop;
        Vec2 rest = along(floor, run);
        for (int bend = 0; bend < most_bends && std::abs(rest.x) > slop; ++bend) {
            // A round hero may stand on a corner at any angle, but goes no steeper than it can walk.
            const double most = drop + height - stride_.end.y;
            if (rest.y < -drop || rest.y > std::max(most, 0.0)) rest = rest * std::min(drop / std::abs(rest.y), 1.0);
            if (!contains(known_, stride_.end + rest)) break;
            const Stop stop = caster_.cast(stride_.end, rest);
            const Vec2 way = rest * stop.time;
            run -= way.x;
            // Past the top of a slope it is in the air, where it may meet what it would have walked under.
            const double risen = stop.hit() && !stop.on_floor() ? height - stride_.end.y - way.y : 0;
            if (const double sink = risen > slop ? risen * caster_.cast(stride_.end + way, {0, risen}).time : 0;
                sink > slop) {
                take(Shift::Kind::swept, way, {});
                take(Shift::Kind::snapped, {0, sink}, {});
                rest = {run, 0};
                continue;
            }
            if (stop.hit() && stop.facing == Facing::wall && step_up(way, run, floor)) {
                rest = along(floor, run);
                continue;
            }
            take(Shift::Kind::swept, way, stop);
            if (stop.on_floor()) {
                rest = along(stop.normal, run);
            } else if (!stop.hit() || (rest.y < -slop && stop.normal.y > slop)) {
                rest = {run, 0};
            } else {
                stride_.velocity.x = 0;
                break;
            }
        }
        stick_to_floor(drop + height - stride_.end.y);
    }

    /// Up, on and down again, from the end of `way`. It counts only if that ends on a floor.
    bool step_up(Vec2 way, double& run, Vec2& floor) {
        const Vec2 foot = stride_.end + way;
        const double lift = stride_.gait.step * caster_.cast(foot, {0, -stride_.gait.step}).time;
        const Vec2 raised = foot - Vec2{0, lift};
        // Half of its width is enough to stand on, and further on there may be no ledge any more.
        const double half = box_around(stride_.hero).size().x / 2;
        const Vec2 stretch{std::clamp(run, -half, half), 0};
        const Vec2 on = stretch * caster_.cast(raised, stretch).time;
        const Stop landing = caster_.cast(raised + on, {0, lift});
        if (std::abs(on.x) <= 2 * slop || !landing.on_floor()) return false;
        // A round hero that is still on the ledge's corner has not risen by all of its height.
        if (lift * (1 - landing.time) + stride_.hero.radius * (1 + landing.normal.y) > stride_.gait.step + 2 * slop)
            return false;
        take(Shift::Kind::swept, way, {});
        take(Shift::Kind::stepped, {0, -lift}, {});
        take(Shift::Kind::stepped, on, {});
        take(Shift::Kind::stepped, {0, lift * landing.time}, landing);
        run -= on.x;
        floor = landing.normal;
        return true;
    }

    void stick_to_floor(double drop) {
        const Vec2 down{0, std::max(drop, 2 * slop)};
        const Stop stop = caster_.cast(stride_.end, down);
        // Between a floor and a steep slope, either may be the one that is met.
        const bool stands =
            stop.on_floor() || (stop.hit() && stride_.has_met(Facing::wall) && stop.time * down.y < slop);
        stride_.met[static_cast<std::size_t>(Facing::floor)] = stands;
        stride_.velocity.y = 0;
        if (stands) take(Shift::Kind::snapped, down * stop.time, stop);
    }

    Stride& stride_;
    Caster caster_;
    Aabb known_;  ///< no solid outside this was given
};

}  // namespace

void move_by_slide(Stride& stride) { Slider(stride).move(); }

}  // namespace hitlab
