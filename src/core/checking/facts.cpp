#include "core/checking/facts.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab::checking {
namespace {

bool are_parallel(Vec2 one, Vec2 other, double slack = 1e-9) {
    return one != Vec2{} && other != Vec2{} && std::abs(cross(one, other)) <= slack * length(one) * length(other);
}

bool on_line(Vec2 point, Vec2 from, Vec2 way) {
    return way != Vec2{} && (point == from || are_parallel(point - from, way));
}

/// Contact with an ellipse is known only roughly.
bool faces(const std::vector<Segment>& edges, Vec2 normal, double slack) {
    return std::ranges::any_of(
        edges, [&](const Segment& edge) { return are_parallel(edge.b - edge.a, perpendicular(normal), slack); });
}

/// Enough points of its outline to tell whether all of it lies in another shape.
std::vector<Vec2> outline_of(const GameShape& shape) {
    std::vector<Vec2> points = corners_of(shape);
    for (const Segment& edge : edges_of(shape)) {
        for (int i = 1; i < 6; ++i) points.push_back(lerp(edge.a, edge.b, i / 6.0));
    }
    if (is_box(shape.kind) || shape.size.x == 0) return points;
    const Vec2 radii = shape.kind == Kind::ellipse ? shape.size : Vec2{shape.size.x, shape.size.x};
    for (const Vec2 centre : shape.points) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Vec2 way = direction(degrees);
            points.push_back(centre + Vec2{way.x * radii.x, way.y * radii.y});
        }
    }
    return points;
}

}  // namespace

Facts::Facts(const Truth& truth_of_case)
    : truth(truth_of_case),
      a(truth.asked().a),
      b(truth.asked().b),
      move(truth.asked().move),
      swept(truth.query() == Query::sweep),
      a_box(bounds_of(a)),
      b_box(bounds_of(b)),
      a_edges_(edges_of(a)),
      b_edges_(edges_of(b)) {}

bool Facts::inside(Role inner) {
    const bool is_a = inner == Role::a;
    std::optional<bool>& known = inside_[is_a ? 0 : 1];
    const auto covered = [&](Vec2 point) { return truth.covers(is_a ? Role::b : Role::a, point); };
    if (!known) {
        known =
            merged(a_box, b_box) == (is_a ? b_box : a_box) && std::ranges::all_of(outline_of(is_a ? a : b), covered);
    }
    return *known;
}

bool Facts::centre_inside() const {
    const auto round = [](const GameShape& shape) { return shape.kind == Kind::circle || shape.kind == Kind::ellipse; };
    return (round(a) && truth.covers(Role::b, a.points[0])) || (round(b) && truth.covers(Role::a, b.points[0]));
}

bool Facts::corner_inside() const {
    return std::ranges::any_of(corners_of(a), [&](Vec2 corner) { return truth.covers(Role::b, corner); }) ||
           std::ranges::any_of(corners_of(b), [&](Vec2 corner) { return truth.covers(Role::a, corner); });
}

const Truth::Separation& Facts::contact() {
    if (contact_) return *contact_;
    const std::optional<Impact> impact = swept ? truth.impact({}, move) : std::nullopt;
    if (impact && impact->time > 0) return contact_.emplace(Truth::Separation{impact->normal, std::nan("")});
    contact_ = truth.separation();
    if (!swept || impact || dot(contact_->normal, move) >= 0) return *contact_;
    contact_ = truth.separation(move);
    // It comes nearer and then leaves, so it is closest while it passes by.
    if (dot(contact_->normal, move) > 0) contact_ = {perpendicular(normalized(move)), std::nan("")};
    return *contact_;
}

bool Facts::at_corner() {
    if (!has_corners(a.kind) && !has_corners(b.kind)) return false;
    const double slack = a.kind == Kind::ellipse || b.kind == Kind::ellipse ? 1e-3 : 1e-6;
    const Vec2 normal = contact().normal;
    return normal != Vec2{} && !(has_corners(a.kind) && faces(a_edges_, normal, slack)) &&
           !(has_corners(b.kind) && faces(b_edges_, normal, slack));
}

bool Facts::at_end() {
    const GameShape& line = has_ends(a.kind) ? a : b;
    const GameShape& other = has_ends(a.kind) ? b : a;
    if (!has_ends(line.kind) || line.points[0] == line.points[1]) return false;
    if (!swept && (other.kind == Kind::point || other.kind == Kind::circle)) {
        const Vec2 way = line.points[1] - line.points[0];
        return dot(other.points[0] - line.points[0], way) <= 0 || dot(other.points[0] - line.points[1], way) >= 0;
    }
    const Vec2 normal = contact().normal;
    return normal != Vec2{} && !(has_ends(a.kind) && faces(a_edges_, normal, 1e-6)) &&
           !(has_ends(b.kind) && faces(b_edges_, normal, 1e-6));
}

bool Facts::close_call() {
    const double size = std::max(length(a_box.size()), length(b_box.size()));
    return std::abs(contact().distance) < 0.05 * size;
}

bool Facts::would_hit_if_longer() const {
    if ((!has_ends(a.kind) && !has_ends(b.kind)) || truth.answer().hit) return false;
    Case longer = truth.asked();
    const double reach = 100 * length(merged(a_box, b_box).size()) + length(move);
    for (GameShape* shape : {&longer.a, &longer.b}) {
        if (!has_ends(shape->kind)) continue;
        const Vec2 way = shape->points[1] - shape->points[0];
        // A whole multiple keeps a point that is on the line exactly on it.
        const double times = way == Vec2{} ? 0 : std::min(std::ceil(reach / length(way)), 1e8 / length(way));
        shape->points = {shape->points[0] - way * times, shape->points[1] + way * times};
    }
    return Truth(longer, swept ? Query::sweep : Query::hit).answer(Touching::hit).hit;
}

bool Facts::would_hit_on_move(double times) const {
    return swept && move != Vec2{} && !truth.answer().hit && truth.impact({}, move * times, Touching::hit);
}

bool Facts::level_with_corner() const {
    const auto level = [](const GameShape& cornered, const GameShape& other) {
        if (!has_vertices(cornered.kind) || has_corners(other.kind)) return false;
        return std::ranges::any_of(cornered.points, [&](Vec2 corner) {
            return std::ranges::any_of(other.points, [&](Vec2 at) { return at.x == corner.x || at.y == corner.y; });
        });
    };
    return level(a, b) || level(b, a);
}

bool Facts::through_corner() const {
    const auto through = [&](const GameShape& cornered, const GameShape& other) {
        const Vec2 way = other.kind == Kind::point ? move : other.points.back() - other.points.front();
        if (!has_corners(cornered.kind) || has_area(other.kind)) return false;
        return std::ranges::any_of(corners_of(cornered), [&](Vec2 at) { return on_line(at, other.points[0], way); });
    };
    return through(a, b) || through(b, a);
}

bool Facts::parallel(bool on_one_line) const {
    for (const Segment& one : a_edges_) {
        for (const Segment& other : b_edges_) {
            const Vec2 way = one.b - one.a;
            if (are_parallel(way, other.b - other.a) && (!on_one_line || on_line(other.a, one.a, way))) return true;
        }
    }
    return false;
}

bool Facts::moves_along_edge() const {
    if (move == Vec2{}) return swept && a_edges_.size() + b_edges_.size() > 0;
    return faces(a_edges_, perpendicular(move), 1e-9) || faces(b_edges_, perpendicular(move), 1e-9);
}

}  // namespace hitlab::checking
