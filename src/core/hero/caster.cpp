#include "core/hero/caster.hpp"

#include <algorithm>
#include <limits>

#include "core/collision/pieces.hpp"
#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

/// In pixels: solids that are met this close together are met at once.
constexpr double at_once = 1e-8;

ConvexPiece shrunk(ConvexPiece piece) {
    if (piece.radius > slop) {
        piece.radius -= slop;
        return piece;
    }
    Vec2 middle;
    for (const Vec2 point : piece.core()) middle += point / piece.count;
    const Vec2 size = core_bounds(piece).size() + Vec2{4 * slop, 4 * slop};
    for (int i = 0; i < piece.count; ++i) {
        const Vec2 arm = piece.points[i] - middle;
        piece.points[i] -= Vec2{arm.x / size.x, arm.y / size.y} * (2 * slop);
    }
    return piece;
}

}  // namespace

struct Caster::Entry {
    std::uint32_t solid = 0;
    Vec2 move;  ///< of the hero, as that solid sees it
    ToiInterval interval;

    [[nodiscard]] double time_along(Vec2 normal, const ConvexPiece& whole, const ConvexPiece& cast) const {
        const double margin = reach_along(whole, -normal) - reach_along(cast, -normal);
        return std::max(interval.enter + margin / dot(move, normal), 0.0);
    }
};

Caster::Caster(const Stride& stride) : stride_(stride), shrunk_(shrunk(stride.hero)) {
    for (const Solid& solid : stride.solids)
        boxes_.push_back(box_around(pieces_.emplace_back(translated(solid.piece, -solid.move))));
}

void Caster::advance(std::uint32_t body, double share) {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Solid& solid = stride_.solids[i];
        if (solid.body != body) continue;
        pieces_[i] = translated(solid.piece, solid.move * (share - 1));
        boxes_[i] = box_around(pieces_[i]);
    }
}

/// A round hero meets the corner of a low ledge at a steep angle, and still stands on it.
bool Caster::holds_up(const ConvexPiece& solid, Vec2 normal) const {
    if (facing_of(normal, stride_.gait) == Facing::floor) return true;
    const double radius = stride_.hero.radius;
    if (radius == 0 || solid.radius > 0 || normal.y > -0.1 || radius * (1 + normal.y) > stride_.gait.step) return false;
    const double top = core_bounds(solid).min.y;
    return std::ranges::all_of(solid.core(), [&](Vec2 corner) {
        return corner.y <= top + slop || dot(corner, normal) < reach_along(solid, normal) - slop;
    });
}

std::optional<Caster::Entry> Caster::enter(std::uint32_t solid, const ConvexPiece& hero, Vec2 move) const {
    const std::optional<ToiInterval> interval = toi_interval(pieces_[solid], hero, move);
    if (!interval || interval->grazes || interval->exit < 0) return std::nullopt;
    const Vec2 normal = interval->enter_normal;
    const double closing = -dot(move, normal);
    // One that the hero is well inside of is one-way, and being passed through.
    if (closing <= 0 || interval->enter * closing < -slop) return std::nullopt;
    const Entry entry{solid, move, *interval};
    // A move may end exactly on a seam, and rounding must not then leave out one of its two tiles.
    if ((entry.time_along(normal, stride_.hero, shrunk_) - 1) * closing > at_once) return std::nullopt;
    if (stride_.solids[solid].one_way && facing_of(normal, stride_.gait) != Facing::floor) return std::nullopt;
    return entry;
}

Stop Caster::cast(Vec2 from, Vec2 move, std::optional<std::uint32_t> body, Vec2 its_move) const {
    const ConvexPiece hero = translated(shrunk_, from);
    const Aabb start = grown(box_around(hero), 4 * slop);
    std::vector<Entry> entries;
    for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
        const Vec2 seen = stride_.solids[i].body == body ? move - its_move : move;
        if (length(seen) < at_once || !meet(merged(start, shifted(start, seen)), boxes_[i])) continue;
        if (const std::optional<Entry> entry = enter(i, hero, seen)) entries.push_back(*entry);
    }
    if (entries.empty()) return {};
    const double first =
        std::ranges::min(entries, {}, [](const Entry& entry) { return entry.interval.enter; }).interval.enter;
    std::erase_if(entries,
                  [&](const Entry& entry) { return (entry.interval.enter - first) * length(entry.move) > at_once; });

    constexpr std::size_t most_compared = 32;
    if (entries.size() > most_compared) entries.resize(most_compared);

    // On the very point where tiles meet, each offers a normal. The right one has all of them behind it.
    Stop best;
    double least = std::numeric_limits<double>::infinity();
    for (const Entry& entry : entries) {
        for (const Vec2 normal : {entry.interval.enter_normal, entry.interval.corner_normal.value_or(Vec2{})}) {
            if (dot(entry.move, normal) >= 0) continue;
            double rank = normal.y;
            for (const Entry& other : entries) {
                const double past = reach_along(pieces_[other.solid], normal) + reach_along(hero, -normal) -
                                    dot(other.move, normal) * first;
                if (past > slop) rank += 4;
            }
            if (rank >= least) continue;
            least = rank;
            best = {std::min(entry.time_along(normal, stride_.hero, shrunk_), 1.0), entry.solid, normal};
        }
    }
    best.facing = holds_up(pieces_[best.solid], best.normal) ? Facing::floor : facing_of(best.normal, stride_.gait);
    return best;
}

Stop Caster::floor_at(Vec2 place) const {
    constexpr double feel = 1e-3;
    const Stop stop = cast(place, {0, feel});
    return stop.on_floor() ? stop : Stop{};
}

/// How far it is along a unit direction until the hero is in no solid.
double Caster::depth_towards(const ConvexPiece& hero, Vec2 way) const {
    std::vector<std::pair<double, double>> stretches;
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const std::optional<ToiInterval> inside = toi_interval(pieces_[i], hero, way);
        if (inside && !inside->grazes && !stride_.solids[i].one_way)
            stretches.emplace_back(inside->enter, inside->exit);
    }
    std::ranges::sort(stretches);
    double depth = 0;
    for (const auto& [enter, exit] : stretches) {
        if (enter <= depth) depth = std::max(depth, exit);
    }
    return depth;
}

std::optional<Vec2> Caster::way_out(Vec2 place) const {
    const ConvexPiece hero = translated(shrunk_, place);
    const Aabb box = box_around(hero);
    std::vector<Vec2> ways;
    for (std::size_t i = 0; i < pieces_.size() && ways.size() < 8; ++i) {
        if (stride_.solids[i].one_way || !meet(box, boxes_[i])) continue;
        if (const Penetration out = shortest_move(pieces_[i], hero); out.depth > at_once) ways.push_back(out.normal);
    }
    if (ways.empty()) return std::nullopt;
    // No solid is known beyond this, so a hero that is buried deeper rises by so much in each tick.
    const double known = std::max(box.size().x, box.size().y);
    Vec2 best{0, -known};
    for (int eighth = 0; eighth < 8; ++eighth) ways.push_back(direction(45.0 * eighth - 90));
    for (const Vec2 way : ways) {
        const double depth = depth_towards(hero, way) + slop;
        if (depth < length(best) - slop) best = way * depth;
    }
    return best;
}

}  // namespace hitlab
