#include "core/sim/response.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace hitlab {
namespace {

/// One bounce can lead to the next, as in a corner or a row of balls. What is left waits for the next contact.
constexpr int bounce_rounds = 8;
constexpr int push_rounds = 4;
/// An island with more contacts than this is not solved to the last digits.
constexpr std::size_t few_contacts = 24;
/// The closing speed that a pile may be left with when its rounds run out.
constexpr double velocity_slack = 0.05;
/// With which a body that stops holds on to what carries it.
constexpr double full_grip = 1e6;

double tolerance_for(std::size_t rows) { return rows <= few_contacts ? 1e-11 : 1e-5; }

/// A large island is solved at a cost in proportion to its size.
int rounds_for(std::size_t rows) { return static_cast<int>(std::clamp<std::size_t>(40'000 / (rows + 1), 48, 400)); }

/// A light body between two heavy ones could otherwise be pumped up to infinity.
Vec2 bounded(Vec2 velocity) {
    constexpr double fastest = 1e10;
    return {std::clamp(velocity.x, -fastest, fastest), std::clamp(velocity.y, -fastest, fastest)};
}

bool stops(const ContactBody& body) { return body.inverse_mass > 0 && body.traits->response == Response::stop; }

/// The least of those that rebound; 0 when neither does.
double restitution_of(const Traits& a, const Traits& b) {
    std::optional<double> least;
    for (const Traits* traits : {&a, &b}) {
        if (traits->response == Response::rebound) least = std::min(least.value_or(1), traits->restitution);
    }
    return least.value_or(0);
}

class VelocitySolver {
public:
    explicit VelocitySolver(Island& island)
        : bodies_(island.bodies),
          contacts_(island.contacts),
          constraints_(island.constraints),
          courses_(island.constraints.velocities),
          inverse_masses_(island.constraints.inverse_masses) {}

    void solve() {
        courses_.clear();
        inverse_masses_.clear();
        bool any_stops = false;
        for (ContactBody& body : bodies_) {
            courses_.push_back(body.course);
            inverse_masses_.push_back(body.inverse_mass);
            body.stopped = false;
            body.new_velocity = body.velocity;
            any_stops |= stops(body);
        }
        for (Contact& contact : contacts_) contact.bounced = contact.pressed = contact.jammed = false;
        if (any_stops && !driven()) stop_bodies();
        for (int round = 0; round < bounce_rounds; ++round) {
            bool any = false;
            for (Contact& contact : contacts_) any |= bounce(contact);
            if (!any || contacts_.size() == 1) break;
        }
        press();
        take_results();
    }

private:
    [[nodiscard]] double closing_speed(const Contact& contact) const {
        if (contact.inner) return 0;
        const Vec2 relative = courses_[contact.a] - courses_[contact.b] - contact.surface;
        const double closing = dot(relative, contact.normal) - contact.room;
        return closing > 1e-9 + 1e-13 * (std::abs(relative.x) + std::abs(relative.y)) ? closing : 0;
    }

    /// Whether an obstacle moves, so that standing still may be no way to stop.
    [[nodiscard]] bool driven() const {
        const auto drives = [&](const ContactBody& body) {
            return body.traits->response == Response::none && body.course != Vec2{};
        };
        return std::ranges::any_of(contacts_, [&](const Contact& contact) {
            return contact.surface != Vec2{} || drives(bodies_[contact.a]) || drives(bodies_[contact.b]);
        });
    }

    void stop_bodies() {
        for (bool any = true; any;) {
            any = false;
            for (Contact& contact : contacts_) {
                if (closing_speed(contact) == 0) continue;
                for (const std::uint32_t i : {contact.a, contact.b}) {
                    if (!stops(bodies_[i]) || bodies_[i].stopped) continue;
                    bodies_[i].stopped = contact.pressed = any = true;
                    courses_[i] = {};
                    inverse_masses_[i] = 0;
                }
            }
        }
    }

    [[nodiscard]] double friction_of(const Contact& contact) const {
        const auto own = [](const ContactBody& body) {
            return stops(body) && !body.stopped ? full_grip : body.traits->friction;
        };
        return std::max(own(bodies_[contact.a]), own(bodies_[contact.b]));
    }

    /// What gravity adds to the closing speed in a tick.
    [[nodiscard]] double weight_on(const Contact& contact) const {
        return dot(bodies_[contact.a].traits->gravity - bodies_[contact.b].traits->gravity, contact.normal);
    }

    /// Pair by pair, which keeps the energy of elastic bodies exactly.
    bool bounce(Contact& contact) {
        const double closing = closing_speed(contact);
        const double inverse_mass = inverse_masses_[contact.a] + inverse_masses_[contact.b];
        if (closing == 0 || inverse_mass == 0) return false;
        const Traits& a = *bodies_[contact.a].traits;
        const Traits& b = *bodies_[contact.b].traits;
        const double restitution = restitution_of(a, b);
        const double weight = weight_on(contact);
        const bool resting = closing <= 1.001 * weight;
        if (restitution == 0 || (piles_up(a, b) && (resting || closing < least_rebound))) return false;

        double parting = restitution * closing;
        if (resting) {
            parting = 0;
        } else if (weight != 0) {
            // A falling body's velocity is that of the middle of its tick. The one to turn back is that of the bounce.
            const double gained = weight * (contact.time - 0.5);
            const double too_deep = contact.bounced ? 0 : 2 * weight * contact.depth;
            const double at_surface = std::sqrt(std::max((closing + gained) * (closing + gained) - too_deep, 0.0));
            parting = std::max(restitution * at_surface + gained, 0.0);
        }
        Vec2 change = contact.normal * (closing + parting);
        if (const double grip = friction_of(contact) * (closing + parting); grip > 0) {
            const double sliding = cross(contact.normal, courses_[contact.a] - courses_[contact.b] - contact.surface);
            change += perpendicular(contact.normal) * std::clamp(sliding, -grip, grip);
        }
        for (const auto& [i, sign] : {std::pair{contact.a, -1}, std::pair{contact.b, 1}}) {
            if (inverse_masses_[i] > 0) courses_[i] += change * (sign * inverse_masses_[i] / inverse_mass);
        }
        contact.pressed = true;
        contact.bounced |= !resting;
        return true;
    }

    /// All together: the contacts that give nothing back.
    void press() {
        std::vector<Constraint>& rows = constraints_.rows;
        rows.clear();
        for (std::uint32_t i = 0; i < contacts_.size(); ++i) {
            const Contact& contact = contacts_[i];
            const Traits& a = *bodies_[contact.a].traits;
            const Traits& b = *bodies_[contact.b].traits;
            if (contact.inner || !stay_together(a, b)) continue;
            rows.push_back({contact.a, contact.b, contact.normal, -contact.room - dot(contact.surface, contact.normal),
                            velocity_slack, friction_of(contact), -cross(contact.normal, contact.surface), i});
        }
        if (rows.empty()) return;
        const double tolerance = tolerance_for(rows.size());
        const double last_change = constraints_.relax(rounds_for(rows.size()), tolerance);
        // A body that is pressed on something is at rest if the solving cannot tell its speed from none.
        const double least_speed = std::min(50 * std::max(last_change, tolerance), velocity_slack);
        constraints_.enforce();
        for (const Constraint& row : rows) {
            if (!row.pressed) continue;
            contacts_[row.contact].pressed = true;
            for (const std::uint32_t i : {row.a, row.b}) {
                if (inverse_masses_[i] > 0 && length_squared(courses_[i]) < least_speed * least_speed) courses_[i] = {};
            }
        }
    }

    void take_results() {
        bool any_apart = false;
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            ContactBody& body = bodies_[i];
            body.rate = body.new_course = body.inverse_mass > 0 ? bounded(courses_[i]) : body.course;
            if (body.inverse_mass > 0 && (!body.led || body.stopped)) body.new_velocity = body.new_course;
            any_apart |= body.led || stops(body);
        }
        for (const Contact& contact : contacts_) {
            if (!any_apart || !contact.pressed) continue;
            const double restitution = restitution_of(*bodies_[contact.a].traits, *bodies_[contact.b].traits);
            turn_own_velocity(bodies_[contact.a], contact.normal, restitution);
            turn_own_velocity(bodies_[contact.b], -contact.normal, restitution);
        }
    }

    /// For the bodies whose velocity is not their course. One that stops keeps the speed only of what it weighs on.
    static void turn_own_velocity(ContactBody& body, Vec2 ahead, double restitution) {
        if (stops(body) && (body.led || body.traits->gravity == Vec2{})) {
            body.new_velocity = {};
        } else if (body.led && body.inverse_mass > 0) {
            body.new_velocity -= ahead * ((1 + restitution) * std::max(dot(body.new_velocity, ahead), 0.0));
        }
    }

    std::vector<ContactBody>& bodies_;
    std::vector<Contact>& contacts_;
    Constraints& constraints_;
    std::vector<Vec2>& courses_;
    std::vector<double>& inverse_masses_;
};

/// A falling body that is held fast in a pile would otherwise gather speed where it lies.
void lose_blocked_speed(Island& island) {
    for (std::uint32_t i = 0; i < island.bodies.size(); ++i) {
        ContactBody& body = island.bodies[i];
        const Vec2 rate = island.constraints.velocities[i];
        if (island.constraints.joined(i) && !body.led && piles_up(*body.traits, *body.traits) &&
            length_squared(rate) < length_squared(body.new_velocity))
            body.new_velocity = rate;
    }
}

}  // namespace

bool solid_pair(const Run& run, BodyPair pair) {
    const Group& a = run.group(pair.a);
    const Group& b = run.group(pair.b);
    return (a.responds() || b.responds()) && a.traits.response != Response::sensor &&
           b.traits.response != Response::sensor && !passes_one_way(run, pair);
}

bool piles_up(const Traits& a, const Traits& b) { return a.gravity + b.gravity != Vec2{} && restitution_of(a, b) < 1; }

bool stay_together(const Traits& a, const Traits& b) { return restitution_of(a, b) == 0 || piles_up(a, b); }

void solve_velocities(Island& island) { VelocitySolver{island}.solve(); }

void solve_rates(Island& island) {
    Constraints& constraints = island.constraints;
    for (std::size_t i = 0; i < island.bodies.size(); ++i) {
        const ContactBody& body = island.bodies[i];
        constraints.velocities[i] = body.rate;
        constraints.inverse_masses[i] = body.stopped ? body.inverse_mass * 1e-9 : body.inverse_mass;
    }
    std::vector<Constraint>& rows = constraints.rows;
    rows.clear();
    bool pushes = false;
    bool strict = false;
    for (const Contact& contact : island.contacts) {
        rows.push_back({contact.a, contact.b, contact.normal, contact.least, contact.slack});
        pushes |= contact.push > contact.least;
        strict |= contact.slack < std::numeric_limits<double>::infinity();
    }
    const auto keep_all = [&](int rounds) {
        constraints.relax(rounds, 30 * tolerance_for(rows.size()));
        constraints.enforce();
    };
    if (strict) {
        keep_all(rounds_for(rows.size()));
        lose_blocked_speed(island);
    }
    if (!strict || (pushes && std::ranges::none_of(rows, &Constraint::jammed))) {
        // Pushes may contradict each other, so they get a few rounds and no more.
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i].least = std::max(rows[i].least, island.contacts[i].push);
        constraints.relax(push_rounds, tolerance_for(0), false);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].least = island.contacts[i].least;
            rows[i].slack += island.contacts[i].squeeze;
        }
        if (strict) keep_all(rounds_for(rows.size()) / 2);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        island.contacts[i].pressed |= rows[i].pressed;
        island.contacts[i].jammed = rows[i].jammed;
    }
    for (std::size_t i = 0; i < island.bodies.size(); ++i) island.bodies[i].rate = bounded(constraints.velocities[i]);
}

}  // namespace hitlab
