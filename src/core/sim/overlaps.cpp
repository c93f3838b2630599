#include <algorithm>
#include <limits>

#include "core/broadphase/buffer.hpp"
#include "core/broadphase/built_in.hpp"
#include "core/sim/contacts.hpp"
#include "core/sim/stages.hpp"

namespace hitlab {
namespace {

/// Bodies in a pile are left this far inside each other. Falling together, they would otherwise not be found to hit.
constexpr double sink = 0.01;
/// Up to this depth the pieces of concave shapes tell well enough where they press on each other.
constexpr double shallow_depth = 5 * sink;
/// Bodies that bounce are pushed a little too far, or a heap of them would only come ever closer to being apart.
constexpr double overshoot = 1.5;
/// How much deeper into each other bodies may be pushed in one tick, where a pile is too large to make way at once.
constexpr double deepest_squeeze = 0.5;
/// Taking a body out of one obstacle can put it into the next.
constexpr int most_rounds = 6;

/// Bodies in a pile that are this near are solved together, or one would drop on the next as soon as that is stopped.
double reach_in_pile(const Traits& traits) { return std::max(length(traits.gravity), sink); }

/// Links the bodies that may stay together, and are near each other without hitting.
class PileLinker final : public PairSink {
public:
    PileLinker(Run& run, Workspace& work) : run_(run), work_(work) {}

    void link_all() {
        const auto stays = [&](PairKey key) {
            const auto [a, b] = pair_of(key);
            return solid_pair(run_, {a, b}) && stay_together(run_.group(a).traits, run_.group(b).traits);
        };
        if (!run_.compiled->piles || std::ranges::none_of(run_.pairs, stays)) return;
        work_.pile_boxes.assign(run_.mover_count(), {});
        for (std::uint32_t number = 0; number < run_.mover_count(); ++number) {
            const BodyId id = run_.mover(number);
            const Group& group = run_.group(id);
            if (!group.responds()) continue;
            work_.pile_boxes[number] =
                grown(box_of(run_, id, run_.compiled->modes, false), reach_in_pile(group.traits));
        }
        if (work_.pile_phase == nullptr) work_.pile_phase = make_broad_phase(BroadPhaseKind::automatic);
        work_.pile_phase->find_pairs(BoxList{work_.pile_boxes}, *this);
        const std::span<PairKey> near{work_.found.data(), count_};
        sort_pairs(run_, near, work_.spare);
        for (const PairKey key : near) {
            if (!work_.graph.linked(pair_of(key).a, pair_of(key).b)) work_.graph.link(pair_of(key).a, pair_of(key).b);
        }
    }

    bool take(std::span<const BoxPair> pairs) override {
        for (const BoxPair pair : pairs) {
            const BodyId a = run_.mover(pair.a);
            const BodyId b = run_.mover(pair.b);
            const Traits& first = run_.group(a).traits;
            const Traits& second = run_.group(b).traits;
            if (!meet(work_.pile_boxes[pair.a], work_.pile_boxes[pair.b]) || !stay_together(first, second) ||
                !layers_meet(run_, a, b) || passes_one_way(run_, {a, b}))
                continue;
            const HotBody& one = run_.bodies.hot[a];
            const HotBody& other = run_.bodies.hot[b];
            const double reach = one.radius + other.radius + reach_in_pile(first) + reach_in_pile(second);
            if (one.radius > 0 && other.radius > 0 && length(other.position - one.position) > reach) continue;
            at_least(work_.found, count_ + 1)[count_] = key_of(a, b);
            ++count_;
        }
        if (count_ > max_overlaps) run_.fault = too_many(max_overlaps, "pairs of solid bodies overlap");
        return !overworked(run_, work_);
    }

private:
    Run& run_;
    Workspace& work_;
    std::size_t count_ = 0;
};

/// Solves the bodies that overlap after their moves, island by island. The unknowns are those moves: each is bent as
/// little as will leave the bodies no deeper in each other than they began.
class Separator {
public:
    Separator(Run& run, Workspace& work) : run_(run), work_(work), island_(work.island) {}

    void separate_all() {
        work_.graph.clear(run_.body_count());
        if (!link_solid_pairs(run_, work_)) return;
        PileLinker{run_, work_}.link_all();
        index_obstacles(run_, work_);
        reset_for_movers(run_, work_.solved);
        for (const BodyId id : work_.seeds) {
            if (work_.solved[id] != 0) continue;
            solve(id);
            if (overworked_after_step(run_, work_)) return;
            take_results();
        }
    }

private:
    [[nodiscard]] Vec2 move_of(BodyId id) const { return run_.bodies.hot[id].position - run_.bodies.starts[id]; }

    /// The body at a time of a straight move from its start.
    [[nodiscard]] MovingBody moving(BodyId id, Vec2 move, double time) const {
        return {id, run_.bodies.starts[id] + move * time, run_.bodies.cold[id].angle, move};
    }
    [[nodiscard]] MovingBody moving(BodyId id, double time) const { return moving(id, move_of(id), time); }

    /// No point of the body's outline is moved farther by this tick's spin.
    [[nodiscard]] double swing_of(BodyId id) const {
        const double spin = run_.spin_at(id, 0);
        if (spin == 0 || run_.bodies.hot[id].radius != 0 || run_.bodies.cold[id].spin == 0) return 0;
        const Aabb extent = run_.extent(id);
        const Vec2 farthest{std::max(-extent.min.x, extent.max.x), std::max(-extent.min.y, extent.max.y)};
        return length(farthest) * std::abs(spin) * radians_per_degree;
    }

    void join(BodyId id) {
        if (island_.holds(id)) return;
        Leg leg{1, {}, run_.bodies.velocities[id], run_.bodies.velocities[id]};
        if (run_.paths.first(id) != nullptr) {
            const Leg last = run_.leg_at(id, 1);
            leg.rate += last.rate - last.velocity;
        }
        join_island(run_, island_, id, leg, leg.rate != leg.velocity, run_.group(id).responds());
    }

    void solve(BodyId seed) {
        do {
            gather(seed);
            for (int round = 1; !run_.fault; ++round) {
                solve_velocities(island_);
                choose_moves();
                solve_rates(island_);
                if (!run_.compiled->obstacles || round == most_rounds || !add_entries()) break;
            }
        } while (std::ranges::any_of(island_.contacts, &Contact::jammed) && !overworked(run_, work_) &&
                 (stop_jammed_spin(run_, island_, 0) || crush_jammed(run_, island_, 1)));
    }

    void gather(BodyId seed) {
        island_.clear(run_.body_count());
        join(seed);
        for (std::uint32_t place = 0; place < island_.bodies.size() && !overworked_after_step(run_, work_); ++place) {
            if (island_.bodies[place].inverse_mass == 0) continue;
            const BodyId id = island_.bodies[place].id;
            work_.graph.each_neighbour(id, [&](BodyId other) {
                join(other);
                if (island_.place_of(other) > place) add_neighbour(id, other);
            });
            if (run_.compiled->obstacles && !add_obstacles(id)) add_entry(id, move_of(id));
        }
    }

    void add_neighbour(BodyId id, BodyId other) {
        const HotBody& own = run_.bodies.hot[id];
        const HotBody& hot = run_.bodies.hot[other];
        const Vec2 move = move_of(other) - move_of(id);
        if (own.radius > 0 && hot.radius > 0) {
            add(contact_of_circles(run_, island_, id, other, hot.position - own.position), move, 0);
            return;
        }
        work_.touches.clear();
        const double margin = reach_in_pile(run_.group(id).traits) + reach_in_pile(run_.group(other).traits);
        SolidPair{run_, work_.extensions, id, other}.find_touches(moving(id, 1), moving(other, 1), margin,
                                                                  shallow_depth, work_.touches);
        close_seams(work_.touches, sink, false);
        const double swing = swing_of(id) + swing_of(other);
        for (const Touch& touch : work_.touches) {
            if (!touch.inner) add(contact_of(run_, island_, id, touch), move, swing);
        }
    }

    void find_obstacles_along(BodyId id, Vec2 move) {
        const Vec2 start = run_.bodies.starts[id];
        const Aabb box = grown(box_at(run_, id, start), 2 * skin_at(start));
        find_obstacles(run_, work_, id, merged(box, shifted(box, move)));
    }

    /// The contacts that a body has with obstacles as it begins its move, or if either spins, as it ends it.
    /// Says whether there are any.
    bool add_obstacles(BodyId id) {
        const std::size_t before = island_.contacts.size();
        find_obstacles_along(id, move_of(id));
        if (work_.obstacles_near.empty()) return true;
        add_touches(id, move_of(id), 0, false);
        add_touches(id, move_of(id), 1, true);
        return island_.contacts.size() > before;
    }

    /// With the obstacles near, either those with which there is spin or the others.
    void add_touches(BodyId id, Vec2 move, double time, bool spinning) {
        const double skin = skin_at(run_.bodies.starts[id]);
        const double swing = swing_of(id);
        work_.touches.clear();
        for (const BodyId other : work_.obstacles_near) {
            if ((swing + swing_of(other) > 0) != spinning) continue;
            SolidPair{run_, work_.extensions, id, other}.find_touches(moving(id, move, time), moving(other, time),
                                                                      2 * skin, shallow_depth, work_.touches);
        }
        close_seams(work_.touches, skin, false);
        for (const Touch& touch : work_.touches) {
            if (touch.inner) continue;
            join(touch.other);
            add(contact_of(run_, island_, id, touch), (move_of(touch.other) - move) * time,
                swing + swing_of(touch.other));
        }
    }

    /// If the move ends in an obstacle, adds the contacts where it entered. Taken at its end instead, the shortest way
    /// out of a tile could be through a seam.
    void add_entry(BodyId id, Vec2 move) {
        if (swing_of(id) > 0) {
            if (move != move_of(id)) add_touches(id, move, 1, true);
            return;
        }
        const double skin = skin_at(run_.bodies.starts[id]);
        double entry = 1;
        // The body may have come into that obstacle from within another.
        for (double time = 2; entry < time && entry > 0;) {
            time = entry;
            for (const BodyId other : work_.obstacles_near) {
                const SolidPair pair{run_, work_.extensions, id, other};
                if (swing_of(other) > 0 || !pair.overlaps(moving(id, move, time), moving(other, time))) continue;
                entry =
                    std::min(entry, pair.first_approach(moving(id, move, 0), moving(other, 0), 1, skin).value_or(1));
            }
        }
        if (entry > 0 && entry < 1) add_touches(id, move, entry, false);
    }

    /// Says whether the moves as they are now solved have led to new contacts.
    bool add_entries() {
        const std::size_t before = island_.contacts.size();
        for (std::size_t place = 0, count = island_.bodies.size(); place < count; ++place) {
            const ContactBody body = island_.bodies[place];
            if (body.inverse_mass == 0 || overworked_after_step(run_, work_)) continue;
            find_obstacles_along(body.id, body.rate);
            const std::size_t contacts = island_.contacts.size();
            add_entry(body.id, body.rate);
            // A contact that is kept already is nothing new.
            const auto kept = [&](const Contact& contact) {
                return dot(move_of(island_.bodies[contact.b].id) - body.rate, contact.normal) >= contact.least - 1e-6;
            };
            const auto added = island_.contacts.begin() + static_cast<std::ptrdiff_t>(contacts);
            if (std::all_of(added, island_.contacts.end(), kept)) island_.contacts.resize(contacts);
        }
        return island_.contacts.size() > before;
    }

    /// The contact was found after b had made a move, as a sees it. Spin may have closed it by up to `swing`.
    void add(Contact contact, Vec2 move, double swing) {
        const ContactBody& a = island_.bodies[contact.a];
        const ContactBody& b = island_.bodies[contact.b];
        const bool both_give = a.inverse_mass > 0 && b.inverse_mass > 0;
        const bool piled = both_give && piles_up(*a.traits, *b.traits);
        const double target = piled ? -sink : skin_at(run_.bodies.starts[a.id]);
        const bool apart = both_give && contact.gap > 0;
        contact.gap -= dot(move, contact.normal);
        const double lack = target - contact.gap;
        contact.spins = swing > 0;
        // Bodies that both give way are only pushed clear of each other's spin, which could otherwise jam a crowd.
        contact.least = std::min(lack, both_give ? 0 : swing);
        const bool loose = both_give && !stay_together(*a.traits, *b.traits);
        if (lack > std::abs(target) / 2)
            contact.push = std::min(loose ? overshoot * lack : lack, swing + push_a_tick(lack));
        if (apart || (piled && contact.gap < 0)) contact.room = std::max(-lack, 0.0);
        contact.slack = loose ? std::numeric_limits<double>::infinity() : sink;
        contact.squeeze = deepest_squeeze;
        contact.depth = std::max(lack - dot(move_of(b.id) - move_of(a.id), contact.normal), 0.0);
        island_.contacts.push_back(contact);
    }

    /// A body that began in all its contacts moves by its new course. Any other has made its move before it met them,
    /// and one that stops goes back to where it did.
    void choose_moves() {
        for (const Contact& contact : island_.contacts) {
            const BodyId a = island_.bodies[contact.a].id;
            if (!contact.bounced && (contact.room > 0 || contact.gap <= 2 * skin_at(run_.bodies.starts[a]))) continue;
            for (const std::uint32_t place : {contact.a, contact.b}) {
                ContactBody& body = island_.bodies[place];
                body.rate = move_of(body.id);
            }
        }
        for (ContactBody& body : island_.bodies) {
            if (body.inverse_mass == 0 || run_.paths.first(body.id) != nullptr) body.rate = move_of(body.id);
        }
        for (const Contact& contact : island_.contacts) {
            for (const std::uint32_t place : {contact.a, contact.b}) {
                ContactBody& body = island_.bodies[place];
                if (!body.stopped) continue;
                const Vec2 relative = move_of(island_.bodies[contact.a].id) - move_of(island_.bodies[contact.b].id);
                const double closing = dot(relative, contact.normal);
                if (closing <= 0) continue;
                const Vec2 until_then = move_of(body.id) * std::clamp(-contact.least / closing, 0.0, 1.0);
                if (length_squared(until_then) < length_squared(body.rate)) body.rate = until_then;
            }
        }
    }

    void take_results() {
        for (const ContactBody& body : island_.bodies) {
            if (body.inverse_mass == 0) continue;
            work_.solved[body.id] = 1;
            run_.bodies.velocities[body.id] = body.new_velocity;
            if (body.rate != move_of(body.id)) push(body.id, run_.bodies.starts[body.id] + body.rate);
        }
    }

    /// Moves a body, but one that bounces no further out of the world.
    void push(BodyId id, Vec2 wanted) {
        Vec2& position = run_.bodies.hot[id].position;
        run_.displace(id);
        if (run_.group(id).traits.bounces) {
            const Aabb extent = run_.extent(id);
            const Aabb room = merged(merged({position, position}, -extent.min), run_.scene().world - extent.max);
            wanted = {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)};
        }
        position = wanted;
    }

    Run& run_;
    Workspace& work_;
    Island& island_;
};

}  // namespace

void separate_overlaps(Run& run, Workspace& work) { Separator{run, work}.separate_all(); }

}  // namespace hitlab
