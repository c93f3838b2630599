// The kernels for pieces that move in a straight line.
#include <algorithm>
#include <cassert>

#include "core/collision/pieces.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// In pixels: a path that crosses the lines of two sides this close together enters by their corner.
constexpr double corner_width = 1e-9;

/// The corner that lies farthest to the right of the direction from one point to another.
Vec2 rightmost(const ConvexPiece& piece, Vec2 from, Vec2 to) {
    Vec2 best = piece.points[0];
    for (int i = 1; i < piece.count; ++i) {
        if (cross_sign(from, to, best, piece.points[i]) > 0) best = piece.points[i];
    }
    return best;
}

/// When a path that starts at `way.to` crosses the line through `way.from` that runs from a to b. `rate` is how fast
/// it moves to the right of that line. The time is on the true side of both 0 and 1.
double crossing_time(Vec2 a, Vec2 b, const ExactVector& way, double rate) {
    const double time = -accurate_cross(a, b, way.from, way.to) / rate;
    if (!(std::abs(time - 1) < 1e-11)) return time;
    const int past = cross_sign(a, b, way) * (rate > 0 ? 1 : -1);
    return past == 0 ? 1 : past > 0 ? std::min(time, 1 - 0x1p-53) : std::max(time, 1 + 0x1p-52);
}

/// Separating axes in motion: the pieces are in contact while neither has an edge with all of the other outside it
/// (Ericson, Real-Time Collision Detection, 5.5.2). It only finds the times, of pieces that are known to meet.
class EdgeCrossings {
public:
    explicit EdgeCrossings(Vec2 velocity) : velocity_(velocity), corner_time_(corner_width / length(velocity)) {}

    /// `sign` is 1 for a's edges and -1 for b's. A segment has an edge each way.
    void add(const ConvexPiece& piece, const ConvexPiece& other, double sign) {
        const Vec2 move = velocity_ * sign;
        for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
            const Vec2 from = piece.points[i];
            const Vec2 to = piece.points[piece.next(i)];
            const double rate = accurate_cross(from, to, {}, move);
            if (rate == 0) continue;
            const double time = crossing_time(from, to, {from, rightmost(other, from, to), move}, rate);
            const Vec2 normal = perpendicular(from - to) * sign;
            if (rate > 0) {
                enter(time, normal);
            } else if (time < found_.exit) {
                found_.exit = time;
                found_.exit_normal = normal;
            }
        }
    }

    ToiInterval result() {
        found_.exit = std::max(found_.exit, found_.enter);
        found_.enter_normal = normalized(found_.enter_normal);
        found_.exit_normal = normalized(found_.exit_normal);
        if (found_.corner_normal) found_.corner_normal = normalized(*found_.corner_normal);
        return found_;
    }

private:
    void enter(double time, Vec2 normal) {
        if (time > found_.enter + corner_time_) {
            found_.enter_normal = normal;
            found_.corner_normal.reset();
        } else if (time >= found_.enter - corner_time_ && cross(normal, found_.enter_normal) != 0) {
            found_.corner_normal = normal;
        }
        found_.enter = std::max(found_.enter, time);
    }

    Vec2 velocity_;
    double corner_time_;
    ToiInterval found_{-unbounded, unbounded};
};

/// For points and segments that all lie on the line of the motion.
ToiInterval end_to_end(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) {
    const Vec2 across = perpendicular(-velocity);
    const auto time = [&](Vec2 side) {
        const ExactVector way{rightmost(a, side, {}), rightmost(b, {}, side), velocity};
        return crossing_time({}, across, way, length_squared(velocity));
    };
    const Vec2 ahead = normalized(velocity);
    return {time(across), time(-across), -ahead, ahead, std::nullopt, false, a.count + b.count == 2};
}

/// Whether the difference of two pieces without a radius has no area.
bool are_flat(const ConvexPiece& a, const ConvexPiece& b) {
    return a.count <= 2 && b.count <= 2 &&
           cross_sign(a.points[0], a.points[a.count - 1], b.points[0], b.points[b.count - 1]) == 0;
}

}  // namespace

std::optional<ToiInterval> toi_interval(const ConvexPiece& a, const ConvexPiece& b, Vec2 velocity) {
    assert(velocity != Vec2{});
    if (a.radius > 0 || b.radius > 0) {
        std::array<Vec2, 2 * ConvexPiece::capacity> ring;
        const std::size_t size = minkowski_difference(a.core(), b.core(), ring);
        return toi_interval({ring.data(), size}, a.radius + b.radius, {}, velocity);
    }
    // Whether they meet depends only on the sides of the path that their corners are on. Pieces that share a corner
    // get the same sign for it, so no path can slip between them.
    const int right = cross_sign({}, velocity, rightmost(b, velocity, {}), rightmost(a, {}, velocity));
    if (right < 0) return std::nullopt;
    const int left = cross_sign(velocity, {}, rightmost(b, {}, velocity), rightmost(a, velocity, {}));
    if (left < 0) return std::nullopt;
    if (left == 0 && right == 0) return end_to_end(a, b, velocity);
    EdgeCrossings crossings(velocity);
    crossings.add(a, b, 1);
    crossings.add(b, a, -1);
    ToiInterval found = crossings.result();
    found.grazes = left == 0 || right == 0;
    found.instant = are_flat(a, b);
    return found;
}

std::optional<ToiInterval> toi_interval(std::span<const Vec2> ring, double radius, Vec2 from, Vec2 velocity) {
    // Both coordinates, along the path and beside it, are scaled by the speed. That spares exact input a square root.
    const double speed_squared = length_squared(velocity);
    const double width_squared = radius * radius * speed_squared;
    const auto on_path = [&](Vec2 point) { return Vec2{dot(velocity, point - from), cross(velocity, point - from)}; };
    ToiInterval found{unbounded, -unbounded};
    const auto add = [&](double along, Vec2 normal) {
        if (along < found.enter) found.enter = along, found.enter_normal = normal;
        if (along > found.exit) found.exit = along, found.exit_normal = normal;
    };

    bool reaches_left = false;
    bool reaches_right = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 corner = on_path(ring[i]);
        const double room = width_squared - corner.y * corner.y;
        reaches_left |= corner.y < 0 || room > 0;
        reaches_right |= corner.y > 0 || room > 0;
        const Vec2 next = ring[i + 1 == ring.size() ? 0 : i + 1];
        if (next != ring[i]) {
            const Vec2 outward = perpendicular(ring[i] - next);
            const Vec2 shift = radius > 0 ? normalized(outward) * radius : Vec2{};
            Vec2 low = on_path(ring[i] + shift);
            Vec2 high = on_path(next + shift);
            if (low.y > high.y) std::swap(low, high);
            if (low.y < 0 && high.y > 0) add(low.x + (high.x - low.x) * -low.y / (high.y - low.y), outward);
        }
        if (room < 0) continue;
        const double half = std::sqrt(room);
        const Vec2 beside = perpendicular(velocity) * -corner.y;
        add(corner.x - half, beside - velocity * half);
        add(corner.x + half, beside + velocity * half);
    }
    if (found.enter > found.exit) return std::nullopt;
    return ToiInterval{found.enter / speed_squared,
                       found.exit / speed_squared,
                       normalized(found.enter_normal),
                       normalized(found.exit_normal),
                       std::nullopt,
                       !reaches_left || !reaches_right};
}

/// De Berg and others, Computational Geometry, 13.3.
std::size_t minkowski_difference(std::span<const Vec2> a, std::span<const Vec2> b, std::span<Vec2> result,
                                 std::span<Vec2> edges) {
    assert(!a.empty() && !b.empty() && result.size() >= a.size() + b.size());
    // From the leftmost point on, the edges of a and of b turned around are merged in order of angle.
    const std::size_t a_start = std::min_element(a.begin(), a.end(), precedes) - a.begin();
    const std::size_t b_start = std::max_element(b.begin(), b.end(), precedes) - b.begin();
    const auto at = [](std::span<const Vec2> ring, std::size_t i) { return ring[i % ring.size()]; };
    const std::size_t a_end = a_start + (a.size() > 1 ? a.size() : 0);
    const std::size_t b_end = b_start + (b.size() > 1 ? b.size() : 0);
    std::size_t i = a_start;
    std::size_t j = b_start;
    std::size_t size = 0;
    do {
        const Vec2 a_edge = at(a, i + 1) - at(a, i);
        const Vec2 b_edge = at(b, j) - at(b, j + 1);
        const bool a_leads_left = precedes(a_edge, {});
        const bool a_first = a_leads_left == precedes(b_edge, {}) ? cross(a_edge, b_edge) >= 0 : !a_leads_left;
        const bool along_a = j >= b_end || (i < a_end && a_first);
        if (!edges.empty()) edges[size] = along_a ? a_edge : b_edge;
        result[size++] = at(a, i) - at(b, j);
        ++(along_a ? i : j);
    } while (i < a_end || j < b_end);
    return size;
}

}  // namespace hitlab
