#include <algorithm>
#include <limits>
#include <tuple>

#include "core/broadphase/buffer.hpp"
#include "core/sim/candidates.hpp"
#include "core/sim/stages.hpp"
#include "core/sim/still.hpp"
#include "core/sim/swept_island.hpp"

namespace hitlab {
namespace {

/// How many bodies of a pile feel the gentlest impact, and how many more for each pixel a tick of it.
constexpr double least_felt = 8;
constexpr double felt_by_speed = 2;
/// Where nothing falls there is no ground to take up a blow, so it is carried much further.
constexpr double felt_afloat = 256;

bool comes_later(const Collision& first, const Collision& second) {
    return std::tie(first.time, first.key) > std::tie(second.time, second.key);
}

/// `first_approach` for two circles, the second at an offset. Its time is a share of the move.
std::optional<double> circles_approach(Vec2 offset, Vec2 move, double reach, double skin) {
    const double along = -dot(offset, move);
    if (along <= 0 || length_squared(offset) < (reach - touch_depth) * (reach - touch_depth)) return std::nullopt;
    const double speed_squared = length_squared(move);
    const double nearest = length(offset + move * std::min(along / speed_squared, 1.0));
    if (nearest >= reach - touch_depth / 4) return std::nullopt;
    const double aside = cross(offset, move);
    const double root = std::sqrt(std::max((reach + skin) * (reach + skin) * speed_squared - aside * aside, 0.0));
    return std::max((along - root) / speed_squared, 0.0);
}

/// Solves the contacts that bodies begin the tick in. Then it foresees collisions on their ways, and solves the
/// contacts around the earliest, until none is left.
class ImpactSolver final : public PairSink {
public:
    ImpactSolver(Run& run, Workspace& work) : run_(run), work_(work), island_(work.island), boxes_(run, work) {}

    void solve() {
        reset_for_movers(run_, work_.progress);
        for (const BodyId id : run_.paths.bent()) {
            work_.progress[id].led = run_.paths.first(id)->rate != run_.paths.first(id)->velocity;
        }
        work_.collisions.clear();
        work_.graph.clear(run_.body_count());
        index_obstacles(run_, work_);
        solve_resting();
        if (!run_.fault) store_boxes(run_, work_);
        if (!run_.fault) find_candidates(run_, work_, *this);

        if (!work_.collisions.empty() && !run_.fault) work_.tree.update(MoverBoxes{run_, boxes_});
        while (!work_.collisions.empty() && !given_up()) {
            std::pop_heap(work_.collisions.begin(), work_.collisions.end(), comes_later);
            const Collision next = work_.collisions.back();
            work_.collisions.pop_back();
            if (next.versions == versions_of(pair_of(next.key))) collide(next);
        }
        std::vector<TimedPair>& impacts = run_.impacts;
        std::sort(impacts.begin(), impacts.end());
        const auto same_pair = [](const TimedPair& first, const TimedPair& second) { return first.key == second.key; };
        impacts.erase(std::unique(impacts.begin(), impacts.end(), same_pair), impacts.end());
    }

    bool take(std::span<const BoxPair> pairs) override {
        for (const auto [a, b] : pairs) {
            foresee(key_of(a, b));
            if (given_up()) return false;
        }
        return true;
    }

private:
    bool given_up() {
        if (work_.collisions.size() > max_overlaps)
            run_.fault = too_many(max_overlaps, "pairs of solid bodies collide");
        return overworked_after_step(run_, work_);
    }

    [[nodiscard]] std::array<std::uint32_t, 2> versions_of(BodyPair pair) const {
        return {work_.progress[pair.a].version, work_.progress[pair.b].version};
    }

    [[nodiscard]] bool responds(BodyId id) const { return run_.group(id).responds(); }

    /// The pairs of the tick before tell which bodies may be in contact.
    void solve_resting() {
        if (!link_solid_pairs(run_, work_)) return;
        for (const BodyId& id : work_.seeds) {
            if (work_.progress[id].solved) continue;
            SweptIsland{run_, work_, 0}.solve({&id, 1}, run_.body_count());
            if (given_up()) return;
            for (const ContactBody& body : island_.bodies) work_.progress[body.id].solved = true;
            note_impacts(0);
            for (const ContactBody& body : island_.bodies) {
                if (!turns(body, 0)) continue;
                send_on(body, 0);
                const Vec2 support = body.new_course - body.course;
                if (length_squared(support) <= 1.01 * length_squared(body.traits->gravity))
                    work_.progress[body.id].support = support;
            }
        }
    }

    void foresee(PairKey key) {
        const BodyPair pair = pair_of(key);
        if (clearly_pass_by(run_, pair) || !worth_testing(run_, boxes_, pair) || !solid_pair(run_, pair)) return;
        if (!run_.crushes.empty() && is_crushed(run_, pair.a, pair.b)) return;
        const double from = std::max(work_.progress[pair.a].time, work_.progress[pair.b].time);
        const double skin = resting_gap(run_, pair);
        const double reach = run_.bodies.hot[pair.a].radius + run_.bodies.hot[pair.b].radius;
        const bool circles = run_.bodies.hot[pair.a].radius > 0 && run_.bodies.hot[pair.b].radius > 0 &&
                             responds(pair.a) && responds(pair.b);
        each_common_leg(run_, pair, from, [&](const Leg& a, const Leg& b, double start, double end) {
            const CertaintyScope scope;
            std::optional<double> time;
            if (circles) {
                time = circles_approach(b.at(start) - a.at(start), (b.rate - a.rate) * (end - start), reach, skin);
                if (time) *time *= end - start;
            } else {
                time = SolidPair{run_, work_.extensions, pair.a, pair.b}.first_approach(
                    moving_on(run_, pair.a, a, start), moving_on(run_, pair.b, b, start), end - start, skin);
            }
            if (!time || start + *time >= 1) return false;
            work_.collisions.push_back({start + *time, key, versions_of(pair), scope.certain()});
            std::push_heap(work_.collisions.begin(), work_.collisions.end(), comes_later);
            return true;
        });
    }

    /// How many bodies around an impact are solved with it.
    [[nodiscard]] std::size_t felt_by(BodyPair pair, double time) const {
        const Traits& a = run_.group(pair.a).traits;
        const Traits& b = run_.group(pair.b).traits;
        const Vec2 a_rate = run_.leg_at(pair.a, time).rate;
        const Vec2 b_rate = run_.leg_at(pair.b, time).rate;
        const auto drives = [&](BodyId id, Vec2 rate) {
            return !responds(id) && (rate != Vec2{} || run_.bodies.cold[id].spin != 0);
        };
        if (drives(pair.a, a_rate) || drives(pair.b, b_rate)) return run_.body_count();
        const double blow = length(a_rate - b_rate) * std::max(a.mass / b.mass, b.mass / a.mass);
        const double felt = (piles_up(a, b) ? least_felt : felt_afloat) + felt_by_speed * blow;
        return static_cast<std::size_t>(std::min<double>(felt, run_.body_count()));
    }

    void collide(const Collision& collision) {
        const BodyPair pair = pair_of(collision.key);
        const std::array ids{pair.a, pair.b};
        const auto gives_way = [&](BodyId id) { return responds(id) && !work_.progress[id].held(); };
        if (!gives_way(pair.a) && !gives_way(pair.b)) {
            if (!responds(pair.a) || !responds(pair.b)) crush(run_, pair.a, pair.b, collision.time);
            return;
        }
        // Where the work ran out, nothing is known of the way ahead.
        if (!collision.certain) run_.uncertain.push_back(collision.key);
        for (const BodyId id : ids) {
            if (!gives_way(id)) continue;
            BodyProgress& progress = work_.progress[id];
            progress.impacts = collision.certain ? progress.impacts + 1 : BodyProgress::most_impacts;
            if (progress.waits()) run_.pause_spin(id, collision.time);
            if (progress.held()) {
                send_on({.id = id, .new_velocity = run_.leg_at(id, collision.time).velocity}, collision.time);
            }
        }
        if (responds(pair.a) && responds(pair.b) && !work_.graph.linked(pair.a, pair.b))
            work_.graph.link(pair.a, pair.b);

        SweptIsland{run_, work_, collision.time}.solve(ids, felt_by(pair, collision.time));
        if (run_.fault) return;
        note_impacts(collision.time);
        std::vector<BodyId>& turned = work_.seeds;
        turned.clear();
        for (const ContactBody& body : island_.bodies) {
            const bool collided =
                (body.id == pair.a || body.id == pair.b) && body.traits == &run_.group(body.id).traits;
            if (body.inverse_mass > 0 && (collided || turns(body, collision.time))) {
                send_on(body, collision.time);
            } else if (!collided || !responds(body.id)) {
                continue;
            }
            turned.push_back(body.id);
            work_.boxes[body.id] = box_of(run_, body.id, run_.compiled->modes, true, collision.time);
            work_.tree.move(run_.mover_number(body.id), work_.boxes[body.id]);
        }
        look_ahead(turned);
    }

    void note_impacts(double time) {
        for (const Contact& contact : island_.contacts) {
            const ContactBody& a = island_.bodies[contact.a];
            const ContactBody& b = island_.bodies[contact.b];
            if (contact.distant) continue;
            const PairKey key = key_of(a.id, b.id);
            // A body in a pile goes on resting on one that bears none of its weight just now.
            const auto lingers = [&] {
                const double parting = dot(b.rate - a.rate, contact.normal);
                return time == 0 && piles_up(*a.traits, *b.traits) &&
                       contact.gap + parting <= 2 * resting_gap(run_, {a.id, b.id}) &&
                       std::ranges::binary_search(run_.pairs, key);
            };
            if (contact.pressed || lingers()) run_.impacts.push_back({key, time});
        }
    }

    [[nodiscard]] bool turns(const ContactBody& body, double time) const {
        if (body.inverse_mass == 0) return false;
        const Leg leg = run_.leg_at(body.id, time);
        return body.rate != leg.rate || body.new_velocity != leg.velocity || run_.paths.pause_of(body.id).time == time;
    }

    void send_on(const ContactBody& body, double time) {
        BodyProgress& progress = work_.progress[body.id];
        ++progress.version;
        progress.time = time;
        progress.support = {};
        const Leg leg{time, run_.leg_at(body.id, time).at(time), body.rate, body.new_velocity};
        run_.begin_path(body.id);
        run_.paths.turn(body.id, leg);
        travel(run_, body.id, leg, leg.at(1), run_.extent(body.id));
    }

    /// A pair of which both have turned is looked at once.
    void look_ahead(std::span<const BodyId> turned) {
        for (const BodyId id : turned) work_.progress[id].pending = true;
        for (const BodyId id : turned) {
            work_.nearby.clear();
            work_.tree.find(work_.boxes[id], work_.nearby);
            for (BodyId& number : work_.nearby) number = run_.mover(number);
            find_still_bodies(run_, work_.boxes[id], work_.nearby);
            for (const BodyId other : work_.nearby) {
                if (!work_.progress[other].pending && !given_up()) foresee(key_of(id, other));
            }
            work_.progress[id].pending = false;
        }
    }

    Run& run_;
    Workspace& work_;
    Island& island_;
    RunBoxes boxes_;
};

}  // namespace

void resolve_impacts(Run& run, Workspace& work) { ImpactSolver{run, work}.solve(); }

}  // namespace hitlab
