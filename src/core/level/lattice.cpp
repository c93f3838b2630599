#include "core/level/lattice.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/geometry/box_tree.hpp"

namespace hitlab::lattice {
namespace {

int side_of(const Edge& edge, Node node) {
    const Wide area = turn(edge.to - edge.from, node - edge.from);
    return area > 0 ? 1 : area < 0 ? -1 : 0;
}

/// Along each line, the weight changes only where it has to. So seams vanish, and a floor is one edge.
std::vector<Edge> summed(const std::vector<Edge>& edges) {
    struct End {
        Node heading;
        Node node;
        int change = 0;
    };
    std::vector<End> ends;
    ends.reserve(2 * edges.size());
    for (const Edge& edge : edges) {
        const Node way = edge.to - edge.from;
        const std::int64_t steps = std::gcd(way.x, way.y);
        const Node heading{way.x / steps, way.y / steps};
        ends.push_back({heading, edge.from, edge.weight});
        ends.push_back({heading, edge.to, -edge.weight});
    }
    std::ranges::sort(ends, [](const End& a, const End& b) {
        if (a.heading != b.heading) return a.heading < b.heading;
        const Wide aside = turn(a.heading, b.node - a.node);
        return aside != 0 ? aside > 0 : a.node < b.node;
    });
    std::vector<Edge> sums;
    Edge open;
    int weight = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        weight += ends[i].change;
        const bool more_here =
            i + 1 < ends.size() && ends[i + 1].node == ends[i].node && ends[i + 1].heading == ends[i].heading;
        if (more_here || weight == open.weight) continue;
        if (open.weight != 0) sums.push_back({open.from, ends[i].node, open.weight});
        open = {ends[i].node, {}, weight};
    }
    return sums;
}

/// Finds where edges cross or end on each other.
class Cutter {
public:
    explicit Cutter(const std::vector<Edge>& edges, double& work) : edges_(edges), work_(work) {
        std::vector<Aabb> boxes;
        boxes.reserve(edges.size());
        for (const Edge& edge : edges) boxes.push_back(merged(merged(Aabb{}, point_at(edge.from)), point_at(edge.to)));
        const std::vector<BoxNode> tree = build_box_tree(boxes);
        for (std::uint32_t i = 0; i < edges.size() && work_ > 0; ++i) {
            each_leaf(tree, boxes[i], [&](std::uint32_t other) {
                if (other > i) meet_edges(i, other);
                --work_;
            });
        }
    }

    /// Whether a cut fell between points of the lattice, and so bent its edges.
    [[nodiscard]] bool bent() const { return bent_; }

    std::vector<Edge> pieces() {
        std::ranges::sort(cuts_, [&](const Cut& a, const Cut& b) {
            if (a.edge != b.edge) return a.edge < b.edge;
            const Node way = edges_[a.edge].to - edges_[a.edge].from;
            return turn({way.y, -way.x}, b.node - a.node) > 0;
        });
        std::vector<Edge> all;
        auto cut = cuts_.begin();
        for (std::uint32_t i = 0; i < edges_.size(); ++i) {
            Node from = edges_[i].from;
            for (; cut != cuts_.end() && cut->edge == i; ++cut)
                add_edge(all, std::exchange(from, cut->node), cut->node, edges_[i].weight);
            add_edge(all, from, edges_[i].to, edges_[i].weight);
        }
        return all;
    }

private:
    struct Cut {
        std::uint32_t edge = 0;
        Node node;
    };

    void meet_edges(std::uint32_t first, std::uint32_t second) {
        const Edge& a = edges_[first];
        const Edge& b = edges_[second];
        if (side_of(a, b.from) * side_of(a, b.to) < 0 && side_of(b, a.from) * side_of(b, a.to) < 0) {
            const Node way = a.to - a.from;
            const double share = static_cast<double>(turn(b.from - a.from, b.to - b.from)) /
                                 static_cast<double>(turn(way, b.to - b.from));
            const Node node{a.from.x + std::llround(static_cast<double>(way.x) * share),
                            a.from.y + std::llround(static_cast<double>(way.y) * share)};
            bent_ |= side_of(a, node) != 0 || side_of(b, node) != 0;
            cuts_.insert(cuts_.end(), {{first, node}, {second, node}});
            work_ -= 40;
            return;
        }
        for (const auto& [index, node] : {Cut{first, b.from}, {first, b.to}, {second, a.from}, {second, a.to}}) {
            const Edge& edge = edges_[index];
            if (edge.from < node && node < edge.to && side_of(edge, node) == 0) cuts_.push_back({index, node});
        }
    }

    const std::vector<Edge>& edges_;
    double& work_;
    std::vector<Cut> cuts_;
    bool bent_ = false;
};

/// Of two edges that an upright line crosses.
bool lies_above(const Edge& a, const Edge& b) {
    if (a.from == b.from) return side_of(a, b.to) > 0;
    return a.from < b.from ? side_of(a, b.from) > 0 : side_of(b, a.from) < 0;
}

}  // namespace

void add_edge(std::vector<Edge>& edges, Node from, Node to, int weight) {
    if (from != to) edges.push_back(from < to ? Edge{from, to, weight} : Edge{to, from, -weight});
}

std::optional<std::vector<Edge>> untangled(std::vector<Edge> edges) {
    // An edge that rounding has bent may cross others anew.
    constexpr int most_rounds = 16;
    double work = 1e8;
    for (int round = 0; round < most_rounds; ++round) {
        edges = summed(edges);
        Cutter cutter(edges, work);
        if (work <= 0) break;
        std::vector<Edge> pieces = cutter.pieces();
        if (!cutter.bent()) return pieces;
        edges = std::move(pieces);
    }
    return std::nullopt;
}

std::vector<std::uint32_t> sort_and_stack(std::vector<Edge>& edges) {
    std::ranges::sort(
        edges, [](const Edge& a, const Edge& b) { return a.from != b.from ? a.from < b.from : lies_above(a, b); });
    const auto by_height = [&](std::uint32_t a, std::uint32_t b) { return lies_above(edges[a], edges[b]); };
    std::multiset<std::uint32_t, decltype(by_height)> crossed(by_height);
    std::multimap<Node, decltype(crossed.begin())> ends;
    std::vector<std::uint32_t> above;
    above.reserve(edges.size());
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        for (; !ends.empty() && ends.begin()->first <= edges[i].from; ends.erase(ends.begin()))
            crossed.erase(ends.begin()->second);
        const auto place = crossed.insert(i);
        above.push_back(place == crossed.begin() ? no_edge : *std::prev(place));
        ends.emplace(edges[i].to, place);
    }
    return above;
}

}  // namespace hitlab::lattice
