#include "core/hero/platforms.hpp"

#include <algorithm>

#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

/// The hero must move along the normal at least so fast.
struct Bound {
    Vec2 normal;
    double least = 0;
};

/// The velocity nearest to `wish` within all the bounds. In the plane it lies on no more than two of them.
std::optional<Vec2> nearest_within(std::span<const Bound> bounds, Vec2 wish) {
    std::optional<Vec2> best;
    const auto offer = [&](Vec2 velocity) {
        const auto keeps = [&](const Bound& bound) { return dot(velocity, bound.normal) >= bound.least - 1e-9; };
        if (std::ranges::all_of(bounds, keeps) && (!best || length(velocity - wish) < length(*best - wish)))
            best = velocity;
    };
    offer(wish);
    for (const Bound& a : bounds) {
        offer(wish + a.normal * (a.least - dot(wish, a.normal)));
        for (const Bound& b : bounds) {
            const double turn = cross(a.normal, b.normal);
            if (turn > 1e-6) offer((perpendicular(a.normal) * b.least - perpendicular(b.normal) * a.least) / turn);
        }
    }
    return best;
}

void move_platform(Stride& stride, Caster& caster, const Solid& platform, Vec2 wish, double& allowance) {
    constexpr std::size_t most_bounds = 8;
    std::vector<Bound> bounds;
    double time = 0;
    while (bounds.size() < most_bounds) {
        const std::optional<Vec2> velocity = nearest_within(bounds, wish);
        // A narrow wedge would shoot the hero out, past the solids that are known.
        if (!velocity || length(*velocity) * (1 - time) > allowance) break;
        const Vec2 move = *velocity * (1 - time);
        const Stop stop = caster.cast(stride.end, move, platform.body, platform.move * (1 - time));
        if (move != Vec2{} || stop.hit()) {
            apply(stride, {Shift::Kind::carried, stride.end, stride.end + move * stop.time, stop.solid, stop.normal,
                           stop.facing});
        }
        allowance -= length(move) * stop.time;
        time = stop.hit() ? time + (1 - time) * stop.time : 1;
        caster.advance(platform.body, time);
        if (!stop.hit()) return;
        const bool own = stride.solids[stop.solid].body == platform.body;
        bounds.push_back({stop.normal, own ? dot(platform.move, stop.normal) : 0});
    }
    stride.waits.push_back({platform.body, time});
}

}  // namespace

void move_platforms(Stride& stride, Caster& caster) {
    std::vector<const Solid*> platforms;
    double allowance = slop;
    for (const Solid& solid : stride.solids) {
        if (solid.move == Vec2{} || std::ranges::count(platforms, solid.body, &Solid::body) > 0) continue;
        platforms.push_back(&solid);
        allowance = std::max(allowance, 2 * length(solid.move) + 1);
    }
    if (platforms.empty()) return;
    // The one that it stands on goes last, so that the others of a lift have made way.
    const Stop floor = caster.floor_at(stride.end);
    const Solid* carrier = floor.hit() && stride.wanted.y >= 0 ? &stride.solids[floor.solid] : nullptr;
    for (const Solid* platform : platforms) {
        if (carrier == nullptr || platform->body != carrier->body)
            move_platform(stride, caster, *platform, {}, allowance);
    }
    if (carrier != nullptr && carrier->move != Vec2{}) {
        const Vec2 wish = dot(stride.end, carrier->move) > 0 ? carrier->move - stride.end : carrier->move;
        move_platform(stride, caster, *carrier, wish, allowance);
    }
    stride.met[static_cast<std::size_t>(Facing::floor)] = false;
}

}  // namespace hitlab
