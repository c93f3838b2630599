#include "core/geometry/polygon.hpp"

#include <algorithm>
#include <cassert>
#include <string>

#include "core/geometry/hull.hpp"
#include "core/geometry/triangulation.hpp"
#include "core/math/exact.hpp"

namespace hitlab {
namespace {

using Index = std::uint32_t;
constexpr Index unset = ~Index{0};

/// Convex faces as linked half-edges, starting from triangles.
class Mesh {
public:
    explicit Mesh(const Triangulation& source) : vertices_(source.vertices) {
        for (const auto& triangle : source.triangles) {
            const auto base = static_cast<Index>(edges_.size());
            for (Index i = 0; i < 3; ++i) edges_.push_back({triangle[i], base + (i + 1) % 3, base + (i + 2) % 3});
        }
        std::vector<std::pair<std::uint64_t, Index>> by_ends;
        for (Index e = 0; e < edges_.size(); ++e) {
            const auto [low, high] = std::minmax(edges_[e].vertex, edges_[edges_[e].next].vertex);
            by_ends.emplace_back(std::uint64_t{low} << 32 | high, e);
        }
        std::sort(by_ends.begin(), by_ends.end());
        for (std::size_t i = 1; i < by_ends.size(); ++i) {
            if (by_ends[i - 1].first != by_ends[i].first) continue;
            edges_[by_ends[i - 1].second].twin = by_ends[i].second;
            edges_[by_ends[i].second].twin = by_ends[i - 1].second;
            diagonals_.push_back(by_ends[i].second);
        }
    }

    /// Delaunay flips turn the sweep's slivers into plump triangles. They only improve, so their number is capped.
    void fatten() {
        std::vector<Index> pending = diagonals_;
        for (std::size_t flips = 32 * edges_.size(); flips > 0 && !pending.empty();) {
            const Index e = pending.back();
            pending.pop_back();
            const Index t = edges_[e].twin;
            if (t == unset || !wants_flip(e)) continue;
            const std::array rim{edges_[e].next, edges_[e].previous, edges_[t].next, edges_[t].previous};
            edges_[e].vertex = edges_[rim[3]].vertex;
            edges_[t].vertex = edges_[rim[1]].vertex;
            link_triangle(e, rim[1], rim[2]);
            link_triangle(t, rim[3], rim[0]);
            pending.insert(pending.end(), rim.begin(), rim.end());
            --flips;
        }
    }

    /// Removes the longest diagonals first, wherever the face stays convex and small enough (Hertel and
    /// Mehlhorn, "Fast triangulation of simple polygons", 1983).
    void merge(std::size_t max_vertices) {
        std::vector<std::pair<double, Index>> by_length;
        by_length.reserve(diagonals_.size());
        for (const Index e : diagonals_) by_length.emplace_back(-length_squared(start(edges_[e].twin) - start(e)), e);
        std::sort(by_length.begin(), by_length.end());
        for (const auto& [unused, e] : by_length) {
            const Index t = edges_[e].twin;
            if (!convex_without(e) || !convex_without(t) || face_size(e) + face_size(t) - 2 > max_vertices) continue;
            link(edges_[e].previous, edges_[t].next);
            link(edges_[t].previous, edges_[e].next);
            edges_[e].vertex = edges_[t].vertex = unset;
        }
    }

    std::vector<Ring> take_faces() {
        std::vector<Ring> faces;
        for (Index first = 0; first < edges_.size(); ++first) {
            if (edges_[first].vertex == unset) continue;
            Ring& face = faces.emplace_back();
            for (Index e = first; edges_[e].vertex != unset; e = edges_[e].next) {
                face.push_back(start(e));
                edges_[e].vertex = unset;
            }
        }
        return faces;
    }

private:
    struct HalfEdge {
        Index vertex = unset;  ///< where it starts; unset once it is removed
        Index next = unset;
        Index previous = unset;
        Index twin = unset;
    };

    [[nodiscard]] Vec2 start(Index e) const { return vertices_[edges_[e].vertex]; }

    void link(Index from, Index to) {
        edges_[from].next = to;
        edges_[to].previous = from;
    }

    void link_triangle(Index a, Index b, Index c) {
        link(a, b);
        link(b, c);
        link(c, a);
    }

    /// Whether the corner at the start of a diagonal would be convex if the diagonal were gone.
    [[nodiscard]] bool convex_without(Index e) const {
        return orientation(start(edges_[e].previous), start(e), start(edges_[edges_[edges_[e].twin].next].next)) > 0;
    }

    [[nodiscard]] bool wants_flip(Index e) const {
        const Index t = edges_[e].twin;
        const Vec2 far = start(edges_[t].previous);
        const Vec2 a = start(e) - far;
        const Vec2 b = start(t) - far;
        const Vec2 c = start(edges_[e].previous) - far;
        const std::array terms{dot(a, a) * cross(b, c), dot(b, b) * cross(c, a), dot(c, c) * cross(a, b)};
        const double doubt = 1e-9 * (std::abs(terms[0]) + std::abs(terms[1]) + std::abs(terms[2]));
        return terms[0] + terms[1] + terms[2] > doubt && convex_without(e) && convex_without(t);
    }

    [[nodiscard]] std::size_t face_size(Index first) const {
        std::size_t size = 1;
        for (Index e = edges_[first].next; e != first; e = edges_[e].next) ++size;
        return size;
    }

    const std::vector<Vec2>& vertices_;
    std::vector<HalfEdge> edges_;
    std::vector<Index> diagonals_;
};

/// Cuts a piece from evenly spread vertices and goes on with the caps around it, so that pieces shrink towards the rim.
void split_convex(std::span<const Vec2> arc, std::size_t max_vertices, std::vector<Ring>& pieces) {
    const std::size_t edges = arc.size() - 1;
    const std::size_t sides = std::min(max_vertices - 1, (edges + max_vertices - 2) / (max_vertices - 1));
    if (arc.size() <= max_vertices) {
        if (arc.size() >= 3) pieces.emplace_back(arc.begin(), arc.end());
        return;
    }
    Ring middle{arc[0]};
    for (std::size_t i = 0; i < sides; ++i) {
        const std::size_t from = edges * i / sides;
        const std::size_t to = edges * (i + 1) / sides;
        middle.push_back(arc[to]);
        split_convex(arc.subspan(from, to - from + 1), max_vertices, pieces);
    }
    pieces.push_back(std::move(middle));
}

std::string ring_name(std::size_t ring) { return ring == 0 ? "the outline" : "hole " + std::to_string(ring - 1); }

const Ring& ring_at(const Polygon& polygon, std::size_t ring) {
    return ring == 0 ? polygon.points : polygon.holes[ring - 1];
}

std::string edge_name(const Polygon& polygon, EdgeId edge) {
    const std::size_t size = ring_at(polygon, edge.ring).size();
    return "edge " + std::to_string(edge.index) + " (points " + std::to_string(edge.index) + " to " +
           std::to_string((edge.index + 1) % size) + ")" + (polygon.holes.empty() ? "" : " of " + ring_name(edge.ring));
}

/// An edge of another ring that lies on this one over some length.
std::optional<EdgeId> find_edge_along(const Polygon& polygon, EdgeId edge) {
    const auto ends = [&](EdgeId of) {
        const Ring& ring = ring_at(polygon, of.ring);
        return std::minmax({ring[of.index], ring[(of.index + 1) % ring.size()]}, precedes);
    };
    const auto [low, high] = ends(edge);
    for (EdgeId other; other.ring <= polygon.holes.size(); ++other.ring) {
        for (other.index = 0; other.ring != edge.ring && other.index < ring_at(polygon, other.ring).size();
             ++other.index) {
            const auto [other_low, other_high] = ends(other);
            if (orientation(low, high, other_low) == 0 && orientation(low, high, other_high) == 0 &&
                precedes(std::max(low, other_low, precedes), std::min(high, other_high, precedes))) {
                return other;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

double signed_area(std::span<const Vec2> ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

std::optional<std::array<EdgeId, 2>> find_crossing(const Polygon& polygon) { return triangulate(polygon).crossing; }

std::optional<Error> check_polygon(const Polygon& polygon) {
    const Triangulation found = triangulate(polygon);
    if (found.flat_ring) {
        return Error{ring_name(*found.flat_ring) + " has no area: it needs three points that are not in one line"};
    }
    if (found.crossing) {
        for (const EdgeId edge : *found.crossing) {
            if (const std::optional<EdgeId> other = find_edge_along(polygon, edge)) {
                return Error{"a hole shares an edge: " + edge_name(polygon, edge) + " runs along " +
                             edge_name(polygon, *other) + "; join the two into one ring, or leave room between them"};
            }
        }
        return Error{"the polygon crosses itself: " + edge_name(polygon, (*found.crossing)[0]) + " meets " +
                     edge_name(polygon, (*found.crossing)[1]) + "; move or reorder those points"};
    }
    if (found.misplaced_ring) {
        return Error{*found.misplaced_ring == 0 ? "the holes must lie inside the outline"
                                                : ring_name(*found.misplaced_ring) +
                                                      " must lie inside the outline and outside the other holes"};
    }
    return std::nullopt;
}

std::vector<Ring> convex_pieces(const Polygon& polygon, std::size_t max_vertices) {
    assert(max_vertices >= 3);
    const Triangulation triangles = triangulate(polygon);
    if (!triangles.valid()) return {};
    max_vertices = std::max<std::size_t>(max_vertices, 3);
    if (polygon.holes.empty()) {
        const Ring hull = convex_hull(triangles.vertices);
        if (hull.size() == triangles.vertices.size() && hull.size() == triangles.triangles.size() + 2) {
            std::vector<Ring> pieces;
            split_convex(hull, std::min(max_vertices, hull.size()), pieces);
            return pieces;
        }
    }
    Mesh mesh(triangles);
    mesh.fatten();
    mesh.merge(max_vertices);
    return mesh.take_faces();
}

}  // namespace hitlab
