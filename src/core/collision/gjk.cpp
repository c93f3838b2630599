// GJK walks a simplex through the Minkowski difference of two convex cores towards the origin (Gilbert, Johnson and
// Keerthi, "A fast procedure for computing the distance between complex objects in three-dimensional space", 1988).
// When it gets there, EPA grows the simplex out to the nearest side (van den Bergen, "Proximity queries and penetration
// depth computation on 3D game objects", 2001).
#include <algorithm>
#include <cassert>
#include <tuple>
#include <vector>

#include "core/collision/convex.hpp"
#include "core/collision/tracer.hpp"

namespace hitlab {
namespace {

/// Enough for EPA to find every vertex of two concentric polygons of the largest size.
constexpr int most_steps = 1 << 15;

std::pair<Vec2, Vec2> supports(const Pair& pair, Vec2 direction) {
    return {support(*pair.a, pair.a_transform, direction).point, support(*pair.b, pair.b_transform, -direction).point};
}

/// On curves neither method ever arrives, so they stop this near.
double near_enough(const Pair& pair) { return doubt(pair) / 4 + (pair.a->curved || pair.b->curved ? 1e-7 : 0); }

struct Simplex {
    std::array<Vec2, 3> points;
    std::size_t size = 0;
    Vec2 direction;       ///< unit, from the simplex to the origin
    double distance = 0;  ///< of the origin; below zero inside a triangle

    /// Drops the points that play no part in the nearest one.
    void reduce() {
        if (size == 1) return keep(points[0]);
        if (size == 2) return keep(points[0], points[1]);
        if (cross(points[1] - points[0], points[2] - points[0]) < 0) std::swap(points[0], points[1]);
        const auto inside = [&](int i) { return cross(points[i], normalized(points[(i + 1) % 3] - points[i])); };
        const double room = std::min({inside(0), inside(1), inside(2)});
        if (room > 0) {
            distance = -room;
            return;
        }
        Simplex other;
        other.keep(points[1], points[2]);
        keep(points[0], points[2]);
        if (other.distance < distance) *this = other;
    }

    void keep(Vec2 point) { *this = {{point}, 1, normalized(-point, direction), length(point)}; }

    void keep(Vec2 from, Vec2 to) {
        if (dot(from, to - from) >= 0) return keep(from);
        if (dot(to, to - from) <= 0) return keep(to);
        const Vec2 normal = normalized(perpendicular(to - from));
        *this = {{from, to}, 2, dot(normal, from) > 0 ? -normal : normal, std::abs(dot(normal, from))};
    }
};

template <class Tracer>
Simplex run_gjk(const Pair& pair, Tracer& trace) {
    const double close = near_enough(pair);
    Simplex simplex{{}, 0, normalized(pair.b_transform.offset - pair.a_transform.offset), unbounded};
    for (int step = 0; step < 256 && simplex.distance > close; ++step) {
        const std::pair<Vec2, Vec2> found = supports(pair, simplex.direction);
        const Vec2 point = found.first - found.second;
        const bool progressed = simplex.distance + dot(point, simplex.direction) > close;
        Simplex grown = simplex;
        grown.points[grown.size++] = point;
        if (progressed) (simplex = grown).reduce();
        trace([&] {
            return SimplexGrown{grown.direction,
                                found.first + pair.origin,
                                found.second + pair.origin,
                                {grown.points.begin(), grown.points.begin() + grown.size},
                                simplex.direction * -std::max(simplex.distance, 0.0),
                                progressed};
        });
        if (!progressed) break;
    }
    return simplex;
}

struct Side {
    double distance;
    int serial;  ///< makes the order total
    Vec2 from;
    Vec2 to;
    Vec2 normal;

    bool operator<(const Side& other) const {
        return std::tie(other.distance, other.serial) < std::tie(distance, serial);
    }
};

Ring polytope_of(const std::vector<Side>& sides) {
    Ring corners;
    for (const Side& side : sides) corners.push_back(side.from);
    return convex_hull(std::move(corners));
}

/// The shortest move that parts the cores; below zero when they are apart.
template <class Tracer>
MoveFound run_epa(const Pair& pair, const Simplex& simplex, Tracer& trace) {
    const double close = near_enough(pair);
    if (simplex.distance > close) return {-simplex.distance, simplex.direction};

    thread_local std::vector<Side> sides;  // a heap, nearest first
    sides.clear();
    int serial = 0;
    const auto add = [&](Vec2 from, Vec2 to) {
        const Vec2 normal = normalized(perpendicular(from - to), simplex.direction);
        sides.push_back({dot(normal, from), serial++, from, to, normal});
        std::push_heap(sides.begin(), sides.end());
    };
    for (std::size_t i = 0; i < simplex.size; ++i) add(simplex.points[i], simplex.points[(i + 1) % simplex.size]);

    MoveFound best{unbounded, simplex.direction};
    for (int step = 0; step < most_steps; ++step) {
        const Side side = sides.front();
        const std::pair<Vec2, Vec2> found = supports(pair, side.normal);
        const Vec2 point = found.first - found.second;
        const double depth = dot(point, side.normal);
        const bool progressed = depth - side.distance > close;
        if (depth < best.depth) best = {depth, side.normal};
        // A step holds the whole polytope, so a long run shows only its beginning and its end.
        if (step < 200 || !progressed) {
            trace([&] {
                return PolytopeGrown{polytope_of(sides), side.from, side.to,   side.normal,
                                     side.distance,      point,     progressed};
            });
        }
        if (!progressed) break;
        std::pop_heap(sides.begin(), sides.end());
        sides.pop_back();
        add(side.from, point);
        add(point, side.to);
    }
    // On round shapes the steps can run out long after the depth is well within the tolerance.
    if (best.depth - sides.front().distance > 2 * close + (pair.a->curved || pair.b->curved ? curve_tolerance : 0))
        note_uncertain();
    return best;
}

}  // namespace

template <class Tracer>
Relation relate_by_gjk(const Pair& pair, Tracer& trace) {
    const Simplex simplex = run_gjk(pair, trace);
    const double clearance = simplex.distance - radii(pair);
    if (clearance > doubt(pair)) return Relation::apart;
    const Relation relation = clearance < -doubt(pair) ? Relation::overlapping : relate(pair);
    if (Tracer::on && relation == Relation::overlapping) {
        const MoveFound move = run_epa(pair, simplex, trace);
        trace([&] { return MoveFound{move.depth + radii(pair), move.normal}; });
    }
    return relation;
}

template Relation relate_by_gjk(const Pair&, NoTrace&);
template Relation relate_by_gjk(const Pair&, Recorder&);

Penetration shortest_move(const Pair& pair) {
    assert(pair.a->convex && pair.b->convex);
    NoTrace trace;
    const MoveFound move = run_epa(pair, run_gjk(pair, trace), trace);
    return {move.depth + radii(pair), move.normal};
}

}  // namespace hitlab
