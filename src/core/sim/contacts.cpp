#include "core/sim/contacts.hpp"

#include <algorithm>
#include <limits>

#include "core/broadphase/buffer.hpp"
#include "core/broadphase/built_in.hpp"
#include "core/sim/still.hpp"

namespace hitlab {

bool link_solid_pairs(Run& run, Workspace& work) {
    make_room(work.seeds, std::min(run.pairs.size(), max_overlaps));
    work.seeds.clear();
    for (const PairKey key : run.pairs) {
        const auto [a, b] = pair_of(key);
        if (!solid_pair(run, {a, b}) || !run.can_be_met(a) || !run.can_be_met(b)) continue;
        if (work.seeds.size() == max_overlaps) {
            run.fault = too_many(max_overlaps, "pairs of solid bodies overlap");
            return false;
        }
        if (run.group(a).responds() && run.group(b).responds()) work.graph.link(a, b);
        work.seeds.push_back(run.group(a).responds() ? a : b);
    }
    return !work.seeds.empty();
}

void index_obstacles(const Run& run, Workspace& work) {
    work.obstacles.clear();
    work.obstacle_boxes.clear();
    for (const Stretch& stretch : run.stretches()) {
        for (BodyId id = stretch.first; stretch.route.obstacle && id < stretch.end; ++id) {
            work.obstacles.push_back(id);
            work.obstacle_boxes.push_back(box_of(run, id, run.compiled->modes, true));
        }
    }
    work.obstacle_tree.update(BoxList{work.obstacle_boxes});
    make_room(work.obstacles_near, 0);
    make_room(work.touches, 0);
}

void find_obstacles(const Run& run, Workspace& work, BodyId id, const Aabb& box) {
    std::vector<BodyId>& found = work.obstacles_near;
    found.clear();
    work.obstacle_tree.find(box, found);
    for (BodyId& index : found) index = work.obstacles[index];
    find_still_bodies(run, box, found);
    std::erase_if(found, [&](BodyId other) {
        return !run.group(other).is_obstacle() || !layers_meet(run, id, other) || passes_one_way(run, {id, other}) ||
               is_crushed(run, id, other);
    });
    std::ranges::sort(found);
}

std::uint32_t join_island(const Run& run, Island& island, BodyId id, const Leg& leg, bool led, bool gives_way) {
    if (island.holds(id)) return island.place_of(id);
    const Traits& traits = run.group(id).traits;
    return island.add({id, &traits, gives_way ? 1 / traits.mass : 0, leg.velocity, led ? leg.rate : leg.velocity, led});
}

Contact contact_of(const Run& run, const Island& island, BodyId own, const Touch& touch) {
    Contact contact{island.place_of(own), island.place_of(touch.other), touch.normal, touch.gap};
    contact.push = -std::numeric_limits<double>::infinity();
    contact.inner = touch.inner;
    contact.distant = touch.distant;
    contact.spins = touch.spins();
    // Only an obstacle's spin gives speed. A body's own would be energy from nowhere, since no contact slows it.
    if (const double spin = run.bodies.cold[touch.other].spin; spin != 0 && !run.group(touch.other).responds()) {
        const Vec2 point = gap(touch.own_piece.piece, touch.other_piece.piece).on_b;
        contact.surface = perpendicular(point - touch.other_piece.motion.pivot) * (spin * radians_per_degree);
    }
    return contact;
}

Contact contact_of_circles(const Run& run, const Island& island, BodyId own, BodyId other, Vec2 offset) {
    const double distance = length(offset);
    const Vec2 normal = distance > 0 ? offset / distance : parting_of_twins(own, other);
    Contact contact{island.place_of(own), island.place_of(other), normal,
                    distance - (run.bodies.hot[own].radius + run.bodies.hot[other].radius)};
    contact.push = -std::numeric_limits<double>::infinity();
    return contact;
}

bool stop_jammed_spin(Run& run, const Island& island, double time) {
    // First those at the jam itself. Failing that, one that spins elsewhere may be what presses the rest.
    for (const bool at_jam : {true, false}) {
        bool any = false;
        for (const Contact& contact : island.contacts) {
            if (!contact.spins || !(at_jam ? contact.jammed : contact.least > 0)) continue;
            for (const std::uint32_t place : {contact.a, contact.b}) {
                const ContactBody& body = island.bodies[place];
                if (body.inverse_mass == 0 || run.spin_at(body.id, time) == 0) continue;
                run.pause_spin(body.id, time);
                run.bodies.cold[body.id].spin = 0;
                any = true;
            }
        }
        if (any) return true;
    }
    return false;
}

bool crush_jammed(Run& run, const Island& island, double time) {
    const Contact* worst = nullptr;
    double fastest = -std::numeric_limits<double>::infinity();
    for (const Contact& contact : island.contacts) {
        const ContactBody& other = island.bodies[contact.b];
        const double speed = contact.least - dot(other.rate, contact.normal);
        if (!contact.jammed || other.inverse_mass > 0 || speed <= fastest) continue;
        worst = &contact;
        fastest = speed;
    }
    if (worst != nullptr) crush(run, island.bodies[worst->a].id, island.bodies[worst->b].id, time);
    return worst != nullptr;
}

void crush(Run& run, BodyId body, BodyId obstacle, double time) {
    const TimedPair crushed{key_of(body, obstacle), time};
    if (!is_crushed(run, body, obstacle)) run.crushes.insert(std::ranges::lower_bound(run.crushes, crushed), crushed);
}

bool is_crushed(const Run& run, BodyId a, BodyId b) {
    return std::ranges::binary_search(run.crushes, key_of(a, b), {}, &TimedPair::key);
}

}  // namespace hitlab
