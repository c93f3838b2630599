#include "io/level/level_shapes.hpp"

#include <algorithm>

#include "core/geometry/hull.hpp"
#include "core/geometry/polygon.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

Ring without_short_edges(const Ring& ring, double shortest) {
    Ring kept;
    for (const Vec2 point : ring) {
        if (kept.empty() || length(point - kept.back()) > shortest) kept.push_back(point);
    }
    while (kept.size() > 1 && length(kept.back() - kept.front()) <= shortest) kept.pop_back();
    return kept;
}

/// The stretches that run to the right, since those face up.
void add_tops(const Ring& ring, std::vector<LevelShape>& shapes) {
    const auto at = [&](std::size_t i) { return ring[i % ring.size()]; };
    const auto faces_up = [&](std::size_t i) { return normalized(at(i + 1) - at(i)).x > 0.17; };
    for (std::size_t first = ring.size(); first < 2 * ring.size(); ++first) {
        if (!faces_up(first) || faces_up(first - 1)) continue;
        Ring top{at(first)};
        for (std::size_t i = first; faces_up(i); ++i) top.push_back(at(i + 1));
        shapes.push_back({LevelShape::Kind::chain, std::move(top), true});
    }
}

/// Gives how many parts were too small.
std::uint64_t add_pieces(const Polygon& polygon, bool one_way, const EngineLimits& limits,
                         std::vector<LevelShape>& shapes) {
    const std::vector<Ring> pieces = convex_pieces(polygon, 8);
    std::uint64_t lost = pieces.empty() ? 1 : 0;
    for (const Ring& piece : pieces) {
        Ring points = convex_hull(without_short_edges(piece, limits.shortest_edge));
        const Vec2 size = points.size() > 2 ? enclosing_box(points).size : Vec2{};
        if (std::min(size.x, size.y) > limits.thinnest_piece) {
            shapes.push_back({LevelShape::Kind::piece, std::move(points), one_way});
        } else {
            ++lost;
        }
    }
    return lost;
}

}  // namespace

std::vector<LevelShape> level_shapes(const Terrain& terrain, bool pieces, const EngineLimits& limits,
                                     Warnings& warnings) {
    std::vector<LevelShape> shapes;
    std::uint64_t lost = 0;
    for (const bool one_way : {false, true}) {
        for (const Polygon& polygon : one_way ? terrain.one_way : terrain.solid) {
            if (pieces || (one_way && !limits.one_way_chains)) {
                lost += add_pieces(polygon, one_way, limits, shapes);
                continue;
            }
            for (std::size_t i = 0; i <= polygon.holes.size(); ++i) {
                Ring ring = without_short_edges(i == 0 ? polygon.points : polygon.holes[i - 1], limits.shortest_edge);
                if (ring.size() < 3) {
                    ++lost;
                } else if (one_way) {
                    add_tops(ring, shapes);
                } else {
                    shapes.push_back({LevelShape::Kind::loop, std::move(ring)});
                }
            }
        }
    }
    if (lost > 0) warnings.push_back(counted(lost, "part is", "parts are") + " too thin for the engine, and left out");
    return shapes;
}

}  // namespace hitlab
