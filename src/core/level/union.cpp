// The nonzero winding rule on an arrangement of the edges, with winding numbers from one sweep.
#include "core/level/union.hpp"

#include <algorithm>

#include "core/level/lattice.hpp"

namespace hitlab {
namespace {

using namespace lattice;

/// The edges that have something solid on one side only. A weight of 1 has it on the right.
std::vector<Edge> boundary_of(std::vector<Edge> edges) {
    const std::vector<std::uint32_t> above = sort_and_stack(edges);
    std::vector<int> winding_below(edges.size());
    std::vector<Edge> boundary;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const int winding = above[i] == no_edge ? 0 : winding_below[above[i]];
        winding_below[i] = winding + edges[i].weight;
        if ((winding == 0) != (winding_below[i] == 0))
            boundary.push_back({edges[i].from, edges[i].to, winding == 0 ? 1 : -1});
    }
    return boundary;
}

Node start_of(const Edge& edge) { return edge.weight > 0 ? edge.from : edge.to; }
Node end_of(const Edge& edge) { return edge.weight > 0 ? edge.to : edge.from; }
Node way_of(const Edge& edge) { return end_of(edge) - start_of(edge); }

/// Whether, after going `way`, heading for a is a sharper turn to the right than heading for b.
bool turns_further_right(Node way, Node a, Node b) {
    const bool a_right = turn(way, a) > 0;
    return a_right != (turn(way, b) > 0) ? a_right : turn(b, a) > 0;
}

class RingWalker {
public:
    explicit RingWalker(const std::vector<Edge>& edges) : owners(edges.size(), no_edge), edges_(edges) {
        for (std::uint32_t i = 0; i < edges.size(); ++i) starts_.emplace_back(start_of(edges[i]), i);
        std::ranges::sort(starts_);
    }

    Ring walk(std::uint32_t edge, std::uint32_t owner) {
        Ring ring;
        while (owners[edge] == no_edge) {
            owners[edge] = owner;
            const std::uint32_t next = after(edge);
            if (turn(way_of(edges_[edge]), way_of(edges_[next])) != 0) ring.push_back(point_at(end_of(edges_[edge])));
            edge = next;
        }
        std::ranges::rotate(ring, std::ranges::min_element(ring, precedes));
        return ring;
    }

    std::vector<std::uint32_t> owners;  ///< by edge: its polygon

private:
    /// Keeping to the right keeps to the same piece of solid.
    [[nodiscard]] std::uint32_t after(std::uint32_t edge) const {
        const Node node = end_of(edges_[edge]);
        std::uint32_t best = edge;
        for (auto out = std::ranges::lower_bound(starts_, std::pair{node, 0U});
             out != starts_.end() && out->first == node; ++out) {
            if (best == edge ||
                turns_further_right(way_of(edges_[edge]), way_of(edges_[out->second]), way_of(edges_[best])))
                best = out->second;
        }
        return best;
    }

    const std::vector<Edge>& edges_;
    std::vector<std::pair<Node, std::uint32_t>> starts_;
};

}  // namespace

Result<std::vector<Polygon>> union_of(std::span<const Ring> rings) {
    std::vector<Edge> edges;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (!(std::abs(ring[i].x) + std::abs(ring[i].y) < 1e11))
                return Error{"the shapes lie too far out to be merged"};
            add_edge(edges, node_at(ring[i]), node_at(ring[(i + 1) % ring.size()]), 1);
        }
    }
    std::optional<std::vector<Edge>> apart = untangled(std::move(edges));
    if (!apart) return Error{"the shapes cross each other too often to be merged"};
    edges = boundary_of(std::move(*apart));
    const std::vector<std::uint32_t> above = sort_and_stack(edges);

    // A ring is come upon by its leftmost, upper edge. Below that of a hole it is empty, and above it is the hole's own
    // polygon.
    std::vector<Polygon> polygons;
    RingWalker walker(edges);
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        if (walker.owners[i] != no_edge) continue;
        const bool is_hole = edges[i].weight < 0 && above[i] != no_edge;
        const std::uint32_t owner = is_hole ? walker.owners[above[i]] : static_cast<std::uint32_t>(polygons.size());
        Ring ring = walker.walk(i, owner);
        is_hole ? polygons[owner].holes.push_back(std::move(ring)) : polygons.push_back({std::move(ring)});
    }
    return polygons;
}

}  // namespace hitlab
