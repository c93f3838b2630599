#include "core/sim/swept_island.hpp"

#include <algorithm>
#include <limits>

namespace hitlab {
namespace {

constexpr double pile_gap = 0.01;
/// A body that slides over a curve leaves it by a little in each tick. Up to this gap it is still resting on it.
constexpr double widest_rest = 0.25;
/// After so many impacts in a tick, a body is solved with every piece and border that could be in its way.
constexpr int trusted_impacts = 4;
/// A push is spread over at least this much of a tick.
constexpr double shortest_push = 0.25;

constexpr Traits border_traits;

/// Bodies that were left out of the solving cannot be slowed, so they could drive the rest without end.
bool gains_energy(const Island& island) {
    double gain = 0;
    for (const ContactBody& body : island.bodies) {
        if (body.inverse_mass == 0) continue;
        gain += (length_squared(body.new_course) - length_squared(body.course) - 1e-4) / body.inverse_mass;
    }
    return gain > 0;
}

}  // namespace

double resting_gap(const Run& run, BodyPair pair) {
    const Group& a = run.group(pair.a);
    const Group& b = run.group(pair.b);
    const double skin = skin_at(run.bodies.starts[a.responds() ? pair.a : pair.b]);
    return a.responds() && b.responds() && piles_up(a.traits, b.traits) ? skin + pile_gap : skin;
}

MovingBody moving_on(const Run& run, BodyId id, const Leg& leg, double time) {
    return {id, leg.at(time), run.angle_at(id, time), leg.rate, run.spin_at(id, time)};
}

void SweptIsland::solve(std::span<const BodyId> seeds, std::size_t most_bodies) {
    while (true) {
        gather(seeds, most_bodies);
        solve_velocities(island_);
        if (cut_short_ && gains_energy(island_)) {
            most_bodies *= 4;
            continue;
        }
        solve_rates(island_);
        if (std::ranges::none_of(island_.contacts, &Contact::jammed) || overworked(run_, work_)) return;
        if (cut_short_) {
            most_bodies *= 4;
        } else if (!stop_jammed_spin(run_, island_, time_) && !crush_jammed(run_, island_, time_)) {
            return;
        }
    }
}

MovingBody SweptIsland::moving(BodyId id) const { return moving_on(run_, id, run_.leg_at(id, time_), time_); }

bool SweptIsland::cautious(BodyId id) const { return work_.progress[id].impacts > trusted_impacts; }

std::uint32_t SweptIsland::join(BodyId id, bool gives_way) {
    if (island_.holds(id)) return island_.place_of(id);
    const BodyProgress& progress = work_.progress[id];
    gives_way = gives_way && run_.group(id).responds() && !progress.held();
    Leg leg = run_.leg_at(id, time_);
    const bool led = !gives_way || progress.waits() || progress.led;
    if (gives_way && progress.waits()) leg.rate = {};
    // A velocity is that of the middle of the tick, and so has had support that an earlier impact may end. Left in, it
    // would keep a body swinging in a hollow for ever.
    if (!led && time_ < 0.5) leg.velocity -= progress.support * (0.5 - time_);
    return join_island(run_, island_, id, leg, led, gives_way);
}

void SweptIsland::gather(std::span<const BodyId> seeds, std::size_t most_bodies) {
    island_.clear(run_.body_count());
    cut_short_ = false;
    for (const BodyId id : seeds) join(id, true);
    for (std::uint32_t place = 0; place < island_.bodies.size() && !overworked_after_step(run_, work_); ++place) {
        if (island_.bodies[place].inverse_mass == 0) continue;
        const BodyId id = island_.bodies[place].id;
        work_.graph.each_neighbour(id, [&](BodyId other) {
            const bool done = island_.holds(other) && island_.place_of(other) < place &&
                              island_.bodies[island_.place_of(other)].inverse_mass > 0;
            if (!done && !is_crushed(run_, id, other)) add_neighbour(id, other, island_.bodies.size() < most_bodies);
        });
        if (run_.compiled->obstacles) add_obstacles(id);
    }
    for (std::uint32_t place = 0, count = island_.bodies.size(); place < count; ++place) {
        const ContactBody& body = island_.bodies[place];
        if (body.inverse_mass > 0 && body.traits->bounces && cautious(body.id)) add_borders(place);
    }
}

void SweptIsland::add_neighbour(BodyId id, BodyId other, bool gives_way) {
    const std::size_t before = island_.bodies.size();
    if (run_.bodies.hot[id].radius > 0 && run_.bodies.hot[other].radius > 0) {
        const Vec2 offset = run_.leg_at(other, time_).at(time_) - run_.leg_at(id, time_).at(time_);
        const double gap = length(offset) - (run_.bodies.hot[id].radius + run_.bodies.hot[other].radius);
        if (gap > 2 * widest_rest || !counts(id, other, gap, normalized(offset))) return;
        join(other, gives_way);
        add(contact_of_circles(run_, island_, id, other, offset));
    } else {
        work_.touches.clear();
        const bool may_rest = piles_up(run_.group(id).traits, run_.group(other).traits);
        const double margin = std::max(2 * resting_gap(run_, {id, other}), may_rest ? widest_rest : 0);
        SolidPair{run_, work_.extensions, id, other}.find_touches(moving(id), moving(other), margin, touch_depth,
                                                                  work_.touches);
        add_touches(id, gives_way);
    }
    cut_short_ |= !gives_way && island_.bodies.size() > before;
}

void SweptIsland::add_obstacles(BodyId id) {
    const double skin = skin_at(run_.bodies.starts[id]);
    const double margin = std::max(2 * skin, run_.group(id).traits.gravity != Vec2{} ? widest_rest : 0);
    const MovingBody own = moving(id);
    find_obstacles(run_, work_, id, grown(box_at(run_, id, own.position), margin));
    work_.touches.clear();
    for (const BodyId other : work_.obstacles_near) {
        SolidPair{run_, work_.extensions, id, other}.find_touches(own, moving(other), margin, touch_depth,
                                                                  work_.touches);
    }
    add_touches(id, false);
}

void SweptIsland::add_touches(BodyId id, bool gives_way) {
    const double skin = skin_at(run_.bodies.starts[id]);
    close_seams(work_.touches, skin, cautious(id));
    for (const Touch& touch : work_.touches) {
        const double gap = resting_gap(run_, {id, touch.other});
        if (touch.gap > 2 * gap && (touch.inner || !counts(id, touch.other, touch.gap, touch.normal))) continue;
        join(touch.other, gives_way);
        add(contact_of(run_, island_, id, touch));
        if (!touch.spins() || (touch.gap < -touch_depth && run_.group(touch.other).responds())) continue;
        // The more often a body has been in the way, the farther it is sent clear.
        const double angle = least_clear_angle * (1 + work_.progress[id].impacts / 8.0);
        island_.contacts.back().least =
            least_parting(touch.own_piece, touch.other_piece, touch.normal, std::min(touch.gap, gap), angle, 1 - time_);
    }
}

/// Whether pieces at this gap are a contact: they touch, or they have been resting on each other and still do.
bool SweptIsland::counts(BodyId id, BodyId other, double gap, Vec2 normal) const {
    if (gap <= 2 * resting_gap(run_, {id, other})) return true;
    const Traits& a = run_.group(id).traits;
    const Traits& b = run_.group(other).traits;
    if (gap > widest_rest || !piles_up(a, b) || a.response == Response::stop || b.response == Response::stop)
        return false;
    const double closing = dot(run_.leg_at(id, time_).rate - run_.leg_at(other, time_).rate, normal);
    return closing < least_rebound + dot(a.gravity - b.gravity, normal) &&
           std::ranges::binary_search(run_.pairs, key_of(id, other));
}

void SweptIsland::add(Contact contact) {
    const BodyId a = island_.bodies[contact.a].id;
    const BodyId b = island_.bodies[contact.b].id;
    const double gap = resting_gap(run_, {a, b});
    const double left = 1 - time_;
    contact.time = time_;
    contact.least = -std::max(contact.gap - gap, 0.0) / left;
    contact.room = contact.gap > 2 * gap ? -contact.least : 0;
    if (contact.gap < -touch_depth) {
        contact.slack = pile_gap;
        if (!contact.inner) contact.push = std::min(gap - contact.gap, push_a_tick(-contact.gap));
    } else {
        contact.slack = std::clamp(contact.gap, 0.0, gap) / 2;
        if (contact.gap < gap / 2 && !contact.inner) contact.push = (gap - contact.gap) / std::max(left, shortest_push);
    }
    contact.inner |= work_.progress[a].waits() || work_.progress[b].waits();
    island_.contacts.push_back(contact);
}

/// A body that is pressed on a border would be thrown back by it again and again.
void SweptIsland::add_borders(std::uint32_t place) {
    const BodyId id = island_.bodies[place].id;
    const Aabb box = shifted(run_.extent(id), moving(id).position);
    const Vec2 beyond = run_.scene().world - box.max;
    for (const auto& [normal, gap] : {std::pair{Vec2{-1, 0}, box.min.x}, std::pair{Vec2{0, -1}, box.min.y},
                                      std::pair{Vec2{1, 0}, beyond.x}, std::pair{Vec2{0, 1}, beyond.y}}) {
        if (gap > pile_gap) continue;
        Contact contact{place, static_cast<std::uint32_t>(island_.bodies.size()), normal, gap};
        contact.inner = contact.distant = true;
        island_.contacts.push_back(contact);
        island_.bodies.push_back({id, &border_traits});
    }
}

}  // namespace hitlab
