#include "core/sim/constraints.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <tuple>

#include "core/broadphase/buffer.hpp"

namespace hitlab {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// A body that would have to be squeezed out at more than this many times the speeds around it is jammed.
constexpr double most_leverage = 64;
/// After so many passes, all bodies that are in contact move as one.
constexpr int most_passes = 24;

double size_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }
double rounding_of(Vec2 velocity) { return 1e-13 + 1e-15 * size_of(velocity); }

/// The nearest point that is within all the bounds, by adding them one at a time.
template <class Bounds>
std::optional<Vec2> nearest_within(Vec2 wanted, const Bounds& bounds) {
    Vec2 best = wanted;
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        if (dot(best, bounds[i].normal) >= bounds[i].least - rounding_of(best)) continue;
        const Vec2 foot = bounds[i].normal * bounds[i].least;
        const Vec2 along = perpendicular(bounds[i].normal);
        double low = -infinity;
        double high = infinity;
        for (const auto& earlier : bounds.first(i)) {
            const double slope = dot(along, earlier.normal);
            const double lack = earlier.least - dot(foot, earlier.normal);
            if (std::abs(slope) < 1e-11) {
                if (lack > 1e-11 + rounding_of(foot)) return std::nullopt;
            } else if (slope > 0) {
                low = std::max(low, lack / slope);
            } else {
                high = std::min(high, lack / slope);
            }
        }
        if (low > high + 1e-11 + 16 * rounding_of(foot)) return std::nullopt;
        best = foot + along * std::min(std::max(dot(wanted, along), low), high);
    }
    return best;
}

}  // namespace

Constraints::Round Constraints::relax_once() {
    Round round;
    Vec2* const now = velocities.data();
    for (Constraint& row : rows) {
        const Vec2 a = now[row.a];
        const Vec2 b = now[row.b];
        const double pressure = std::max((row.least - dot(b - a, row.normal)) * row.mass, -row.impulse.x);
        Vec2 in_world = row.normal * pressure;
        double rubbing = 0;
        if (row.friction > 0) {
            const double grip = row.friction * (row.impulse.x + pressure);
            const double needed = row.impulse.y + (row.drift - cross(row.normal, b - a)) * row.mass;
            rubbing = std::clamp(needed, -grip, grip) - row.impulse.y;
            in_world += perpendicular(row.normal) * rubbing;
        }
        row.change = {pressure, rubbing};
        row.impulse += row.change;
        now[row.a] = a - in_world * inverse_masses[row.a];
        now[row.b] = b + in_world * inverse_masses[row.b];
        const double inverse_mass = inverse_masses[row.a] + inverse_masses[row.b];
        round.residual += length_squared(row.change) * inverse_mass;
        round.worst = std::max(round.worst, size_of(row.change) * inverse_mass);
    }
    return round;
}

/// Goes on by a share of the way that the rounds so far have been heading.
void Constraints::carry_on(double share) {
    for (Constraint& row : rows) {
        row.impulse += row.heading * share;
        row.heading = row.heading * share + row.change;
    }
    for (std::size_t i = 0; i < velocities.size(); ++i) {
        Trend& trend = trends_[i];
        velocities[i] += trend.heading * share;
        trend = {velocities[i], velocities[i] - trend.before};
    }
}

/// Projected Gauss-Seidel, with the momentum of a nonlinear conjugate gradient, which carries the weight of a pile to
/// the ground in far fewer rounds. That matters, since a run keeps no impulses from one tick to the next.
double Constraints::relax(int rounds, double tolerance, bool accelerated) {
    double fastest = 0;
    for (Constraint& row : rows) {
        const double inverse_mass = inverse_masses[row.a] + inverse_masses[row.b];
        row.mass = inverse_mass > 0 ? 1 / inverse_mass : 0;
        row.impulse = row.heading = {};
        fastest = std::max({fastest, row.least, size_of(velocities[row.a]), size_of(velocities[row.b])});
    }
    Round last;
    if (rows.size() == 1) {
        relax_once();
    } else {
        wanted_ = velocities;
        trends_.clear();
        for (const Vec2 velocity : velocities) trends_.push_back({velocity, {}});
        for (int round = 1;; ++round) {
            const double before = last.residual;
            last = relax_once();
            if (last.worst <= tolerance + 1e-15 * fastest || round >= rounds) break;
            if (accelerated) carry_on(last.residual < before ? last.residual / before : 0);
        }
        const auto flung = [&](Vec2 velocity) { return !(size_of(velocity) <= most_leverage * fastest); };
        if (fastest > 0 && std::ranges::any_of(velocities, flung)) velocities = wanted_;
    }
    for (Constraint& row : rows) row.pressed |= row.impulse.x > 1e-10 * row.mass;
    return last.worst;
}

bool Constraints::both_give(const Constraint& row) const {
    return inverse_masses[row.a] > 0 && inverse_masses[row.b] > 0;
}

bool Constraints::all_kept() const {
    return std::ranges::all_of(rows, [&](const Constraint& row) {
        const Vec2 relative = velocities[row.b] - velocities[row.a];
        return dot(relative, row.normal) >= row.least - rounding_of(relative) - (both_give(row) ? row.slack : 0);
    });
}

std::uint32_t Constraints::zone_of(std::uint32_t body) {
    while (zones_[body].parent != body) body = zones_[body].parent = zones_[zones_[body].parent].parent;
    return body;
}

/// Says whether any were joined.
bool Constraints::join_zones(bool all) {
    bool joined = false;
    for (Constraint& row : rows) {
        if (!both_give(row) || row.slack == infinity) continue;
        Zone& a = zones_[zone_of(row.a)];
        Zone& b = zones_[zone_of(row.b)];
        const Vec2 relative = b.velocity - a.velocity;
        if (&a == &b || (!all && dot(relative, row.normal) >= row.least - row.slack - rounding_of(relative))) continue;
        a.velocity += relative * (b.mass / (a.mass + b.mass));
        a.mass += b.mass;
        b.parent = a.parent;
        row.pressed = a.joined = b.joined = joined = true;
    }
    return joined;
}

void Constraints::bound_zone(std::size_t first, std::size_t end) {
    const std::span<Bound> bounds{bounds_.data() + first, end - first};
    Vec2& velocity = zones_[bounds.front().zone].velocity;
    double fastest = size_of(velocity);
    for (const Bound& bound : bounds) {
        fastest = std::max(fastest, bound.least);
        rows[bound.row].pressed |= dot(velocity, bound.normal) < bound.least - 1e-10;
    }
    if (const std::optional<Vec2> found = nearest_within(velocity, bounds);
        found && size_of(*found) <= most_leverage * fastest) {
        velocity = *found;
        return;
    }
    // Standing still keeps all the bounds but those that come at the zone, so those are the ones to give up.
    for (const Bound& bound : bounds) rows[bound.row].jammed |= bound.least > 1e-9;
    velocity = {};
}

void Constraints::bound_zones() {
    bounds_.clear();
    for (std::uint32_t i = 0; i < rows.size(); ++i) {
        const Constraint& row = rows[i];
        if (both_give(row) || row.jammed) continue;
        if (inverse_masses[row.a] > 0) {
            bounds_.push_back({zone_of(row.a), i, -row.normal, row.least - dot(velocities[row.b], row.normal)});
        } else if (inverse_masses[row.b] > 0) {
            bounds_.push_back({zone_of(row.b), i, row.normal, row.least + dot(velocities[row.a], row.normal)});
        }
    }
    std::ranges::sort(bounds_, {}, [](const Bound& bound) { return std::tuple{bound.zone, bound.row}; });
    for (std::size_t first = 0, end = 0; first < bounds_.size(); first = end) {
        while (end < bounds_.size() && bounds_[end].zone == bounds_[first].zone) ++end;
        bound_zone(first, end);
    }
}

void Constraints::enforce() {
    zones_.clear();
    if (all_kept()) return;
    for (std::uint32_t i = 0; i < velocities.size(); ++i) {
        zones_.push_back({i, inverse_masses[i] > 0 ? 1 / inverse_masses[i] : 0, velocities[i]});
    }
    int pass = 0;
    do {
        bound_zones();
    } while (join_zones(++pass >= most_passes));
    for (std::uint32_t i = 0; i < velocities.size(); ++i) velocities[i] = zones_[zone_of(i)].velocity;
    for (Constraint& row : rows)
        row.jammed |= both_give(row) && zone_of(row.a) == zone_of(row.b) && row.least > row.slack;
}

void Constraints::reserve(std::size_t bodies, std::size_t contacts) {
    velocities.reserve(bodies);
    inverse_masses.reserve(bodies);
    wanted_.reserve(bodies);
    trends_.reserve(bodies);
    zones_.reserve(bodies);
    rows.reserve(contacts);
    bounds_.reserve(contacts);
}

std::size_t Constraints::memory_bytes() const {
    return bytes_of(velocities, inverse_masses, rows, wanted_, trends_, zones_, bounds_);
}

}  // namespace hitlab
