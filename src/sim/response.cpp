#include "sim/response.hpp"

#include <algorithm>
#include <numbers>

namespace hitlab {
namespace {

/// Falling bodies that close more slowly than this, and lose speed on each other, rebound no more.
constexpr double least_rebound = 1;

/// A light body between two heavy ones could otherwise be pumped up to infinity.
Vec2 bounded(Vec2 velocity) {
    constexpr double fastest = 1e10;
    return {std::clamp(velocity.x, -fastest, fastest), std::clamp(velocity.y, -fastest, fastest)};
}

bool stops(const Party& party) { return party.give > 0 && party.traits->response == Response::stop; }

/// The least of those that rebound; 0 when neither does.
double restitution_of(const std::array<Party, 2>& parties) {
    std::optional<double> least;
    for (const Party& party : parties) {
        if (party.traits->response == Response::rebound) least = std::min(least.value_or(1), party.traits->restitution);
    }
    return least.value_or(0);
}

}  // namespace

bool solid_pair(const Run& run, BodyPair pair) {
    const Group& a = run.group(pair.a);
    const Group& b = run.group(pair.b);
    return (a.responds() || b.responds()) && a.traits.response != Response::sensor &&
           b.traits.response != Response::sensor;
}

Party party_of(const Run& run, BodyId id, const Leg& leg, double time, std::optional<Vec2> contact) {
    const Group& group = run.group(id);
    const bool led = leg.rate != leg.velocity && run.paths.first(id) != nullptr;
    Party party{&group.traits, led ? leg.rate : leg.velocity, leg.velocity, led};
    if (group.responds()) {
        party.give = 1 / group.traits.mass;
    } else if (contact) {
        party.rate += perpendicular(*contact - leg.at(time)) * (run.bodies.stances[id].spin * std::numbers::pi / 180);
    }
    return party;
}

double closing_speed(const std::array<Party, 2>& parties, Vec2 normal) {
    const Vec2 relative = parties[0].rate - parties[1].rate;
    const double closing = dot(relative, normal);
    return closing > 1e-9 + 1e-13 * (std::abs(relative.x) + std::abs(relative.y)) ? closing : 0;
}

void deflect(std::array<Party, 2>& parties, Vec2 normal, double least_parting) {
    auto& [a, b] = parties;
    for (Party& party : parties) {
        if (stops(party)) party.rate = party.velocity = {};
    }
    // A body that has stopped stands firm, but for one that does not give way at all.
    const std::array gives{stops(a) && b.give > 0 ? 0 : a.give, stops(b) && a.give > 0 ? 0 : b.give};
    const double closing = dot(a.rate - b.rate, normal);
    if (closing <= 0 || gives[0] + gives[1] == 0) return;

    const double restitution = closing < least_rebound && piles_up(parties) ? 0 : restitution_of(parties);
    double parting = restitution * closing;
    const bool against_wall = (gives[0] == 0 && a.rate == Vec2{}) || (gives[1] == 0 && b.rate == Vec2{});
    if (!against_wall) parting = std::max(parting, std::min(closing, least_parting));
    for (std::size_t i = 0; i < parties.size(); ++i) {
        if (gives[i] == 0) continue;
        Party& party = parties[i];
        const Vec2 ahead = i == 0 ? normal : -normal;
        party.rate = bounded(party.rate - ahead * ((closing + parting) * (gives[i] / (gives[0] + gives[1]))));
        if (party.led) {
            party.velocity -= ahead * ((1 + restitution) * std::max(dot(party.velocity, ahead), 0.0));
        } else if (!stops(party)) {
            party.velocity = party.rate;
        }
    }
}

bool piles_up(const std::array<Party, 2>& parties) {
    return parties[0].traits->gravity + parties[1].traits->gravity != Vec2{} && restitution_of(parties) < 1;
}

double skin_at(Vec2 position) { return 1e-5 + 1e-14 * (std::abs(position.x) + std::abs(position.y)); }

}  // namespace hitlab
