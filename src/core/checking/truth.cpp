#include "core/checking/truth.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab::checking {
namespace {

using Edge = Ruling::Edge;

bool has_ellipse(const Case& asked) { return asked.a.kind == Kind::ellipse || asked.b.kind == Kind::ellipse; }

/// Queries know an ellipse to 0.01 px, so a case with one is enlarged until that is well within its margin.
double zoom_for(const Case& asked, double margin) {
    double zoom = 1;
    while (has_ellipse(asked) && zoom * margin < 0.04) zoom *= 2;
    while (has_ellipse(asked) && zoom * margin > 0.08) zoom /= 2;
    return zoom;
}

Collider prepare(const GameShape& shape, double zoom, Pose& pose, bool& sound) {
    Part part = part_of(zoom == 1 ? shape : scaled({shape}, zoom).a);
    pose = part.pose;
    // A corner that all but lies on an edge can cross it on the way to the pose's own coordinates.
    const Result<Collider> collider = make_collider(std::move(part.shape));
    sound = sound && collider;
    return collider ? *collider : *make_collider(Point{});
}

/// Along an axis, by a power of two: dividing by it does not round.
bool is_plain(Vec2 way) {
    int exponent = 0;
    return (way.x == 0 || way.y == 0) && std::frexp(std::abs(way.x + way.y), &exponent) <= 0.5;
}

bool boxes_only_touch(const Aabb& a, const Aabb& b) {
    return a.max.x == b.min.x || b.max.x == a.min.x || a.max.y == b.min.y || b.max.y == a.min.y;
}

}  // namespace

double margin_of(const Case& asked) {
    const double reach = magnitude(asked);
    double least = reach;
    for (const double size : {least_size(asked.a), least_size(asked.b)}) {
        if (size > 0) least = std::min(least, size);
    }
    // A product of two coordinates rounds by so much, and a distance is found from it by dividing by a size.
    const double products = least > 0 ? std::min(1e-6 * reach / least, 10.0) * reach : 0;
    // Tests of ellipses iterate, and stop short.
    return std::max({2e-3, 1e-4 * reach, products}) * (has_ellipse(asked) ? 4 : 1);
}

Truth::Truth(Case asked, Query query)
    : asked_(std::move(asked)),
      query_(query),
      margin_(margin_of(asked_)),
      zoom_(zoom_for(asked_, margin_)),
      a_(prepare(asked_.a, zoom_, a_pose_, sound_)),
      b_(prepare(asked_.b, zoom_, b_pose_, sound_)) {}

Relation Truth::relation(Vec2 by) const { return relate(a(), b(by)); }

Truth::Separation Truth::separation(Vec2 by) const {
    if (const std::optional<Penetration> found = penetration(a(), b(by))) return {found->normal, -found->depth / zoom_};
    const Gap between = gap(a(), b(by));
    return {normalized(between.on_b - between.on_a, {}), between.distance / zoom_};
}

double Truth::depth(Vec2 by) const {
    const std::optional<Penetration> found = penetration(a(), b(by));
    return found ? found->depth / zoom_ : 0;
}

std::optional<Impact> Truth::impact(Vec2 by, Vec2 move, Touching touching) const {
    return sweep(a(), {}, b(by), {move * zoom_}, touching);
}

bool Truth::covers(Role role, Vec2 point) const {
    static const Collider probe = *make_collider(Point{});
    return relate(role == Role::a ? a() : b({}), {&probe, {point * zoom_}}) != Relation::apart;
}

Answer Truth::answer(Touching touching) const {
    if (query_ == Query::sweep) {
        const std::optional<Impact> first = impact({}, asked_.move, touching);
        return {.hit = first.has_value(), .time = first ? first->time : 0};
    }
    const std::optional<Penetration> found = query_ == Query::push ? penetration(a(), b({})) : std::nullopt;
    return {is_hit(relation(), touching), found ? found->normal * (found->depth / zoom_) : Vec2{}};
}

Relation Truth::closest_relation() const {
    if (query_ != Query::sweep) return relation();
    if (!impact({}, asked_.move, Touching::hit)) return Relation::apart;
    return impact({}, asked_.move) ? Relation::overlapping : Relation::touching;
}

/// Shapes that touch are on the edge, and so are points and lines that lie in each other with no depth.
Edge Truth::edge(Relation closest) const {
    const auto& [a, b, move] = asked_;
    const bool thin = !has_area(a.kind) && !has_area(b.kind);
    if (closest == Relation::apart || (closest == Relation::overlapping && !thin)) return Edge::none;
    if (a.angle != 0 || b.angle != 0 || magnitude(asked_) > 256 || !is_whole(asked_)) return Edge::none;
    if (is_degenerate(a) || is_degenerate(b)) return Edge::none;
    if (closest == Relation::touching) {
        const Aabb way = merged(bounds_of(b), shifted(bounds_of(b), move));
        if (boxes_only_touch(bounds_of(a), way) && is_plain(move)) return Edge::firm;
        return has_ellipse(asked_) ? Edge::none : Edge::frail;
    }
    if (hits_clearly(1)) return Edge::none;
    const auto plain = [](const GameShape& shape) { return is_plain(shape.points.back() - shape.points.front()); };
    return plain(a) && plain(b) && is_plain(move) ? Edge::firm : Edge::frail;
}

/// Whether the sweeps up to that time, from b's start and from just beyond the margin around it, all hit or all do not.
bool Truth::all_nearby(bool hit, double until) const {
    const Vec2 along = normalized(asked_.move) * (1.5 * margin_);
    return std::ranges::all_of(std::array{-along, along, perpendicular(along), -perpendicular(along), Vec2{}},
                               [&](Vec2 by) { return impact(by, asked_.move * until).has_value() == hit; });
}

bool Truth::hits_clearly(double until) const {
    return query_ != Query::sweep || asked_.move == Vec2{} ? depth() > margin_ : all_nearby(true, until);
}

std::optional<Flaw> Truth::flaw_in_push(Vec2 push, bool overlapping) const {
    const double shortest = depth();
    if (!is_finite(push)) return overlapping && shortest > margin_ ? std::optional(Flaw::not_a_number) : std::nullopt;
    const double excess = length(push) - shortest;
    if (excess < -2 * margin_) return Flaw::short_push;
    if (excess > 2 * margin_) return Flaw::long_push;
    return depth(push) > 2 * margin_ ? std::optional(Flaw::short_push) : std::nullopt;
}

std::optional<Flaw> Truth::flaw_in_time(double time, const Ruling& ruling) const {
    const Vec2 move = asked_.move;
    const double slack = move == Vec2{} ? 1e-3 : std::max(2 * margin_ / length(move), 1e-4);
    if (!std::isfinite(time)) {
        const bool clear = ruling.relation == Relation::apart || hits_clearly(1);
        return clear ? std::optional(Flaw::not_a_number) : std::nullopt;
    }
    const double within = std::clamp(time, 0.0, 1.0);
    const bool in_range = std::abs(time - within) <= slack;
    const bool in_contact = in_range && distance(move * within) <= 2 * margin_;
    if (ruling.relation != Relation::overlapping) {
        const bool clear = ruling.relation == Relation::apart && !in_contact && all_nearby(false, 1);
        return clear ? std::optional(Flaw::false_hit) : std::nullopt;
    }

    const double first = impact({}, move, Touching::hit).value_or(Impact{}).time;
    if (!in_contact && ruling.edge == Edge::none && !hits_clearly(1)) return std::nullopt;
    if (!in_contact) return time < first ? Flaw::early : Flaw::late;
    if (time <= first + slack) return std::nullopt;
    const bool late = ruling.edge == Edge::none ? hits_clearly(within) : time > answer().time + slack;
    return late ? std::optional(Flaw::late) : std::nullopt;
}

std::optional<Flaw> Truth::flaw_in(const Answer& said, const Ruling& ruling) const {
    const bool overlapping = ruling.relation == Relation::overlapping;
    if (!said.hit) {
        // Lines that lie in each other need no push.
        const bool on_edge = ruling.edge != Edge::none && query_ != Query::push;
        return overlapping && (on_edge || hits_clearly(1)) ? std::optional(Flaw::miss) : std::nullopt;
    }
    if (query_ == Query::sweep) return flaw_in_time(said.time, ruling);
    if (ruling.relation == Relation::apart && distance() > margin_) return Flaw::false_hit;
    return query_ == Query::push ? flaw_in_push(said.push, overlapping) : std::nullopt;
}

/// From a start in contact, rounding can put the time of the hit just before zero.
bool Truth::starts_in_doubt() const {
    if (query_ != Query::sweep ||
        (!has_area(asked_.a.kind) && !has_area(asked_.b.kind) && relation() == Relation::overlapping))
        return false;
    const bool exact =
        is_whole(asked_) && is_plain(asked_.move) && boxes_only_touch(bounds_of(asked_.a), bounds_of(asked_.b));
    return !exact && std::abs(separation().distance) <= margin_;
}

Ruling Truth::judge(const Answer& said, std::optional<Touching> touching) const {
    const CertaintyScope scope;
    Ruling ruling{.relation = closest_relation()};
    if (!said.error.empty()) return {Flaw::error, ruling.relation};
    ruling.edge = edge(ruling.relation);
    ruling.flaw = flaw_in(said, ruling);
    if ((ruling.flaw == Flaw::miss || ruling.flaw == Flaw::late) && starts_in_doubt()) ruling.flaw.reset();
    const bool touches = ruling.relation == Relation::touching;
    if (!ruling.flaw && touches && ruling.edge != Edge::none && touching && said.hit != (*touching == Touching::hit)) {
        ruling.flaw = Flaw::touching;
    }
    if (!scope.certain() || !sound_) return {.relation = ruling.relation, .excused = true};
    ruling.excused = !ruling.flaw && !touches && said.hit != (ruling.relation == Relation::overlapping);
    return ruling;
}

}  // namespace hitlab::checking
