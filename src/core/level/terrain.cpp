#include "core/level/terrain.hpp"

#include <algorithm>

#include "core/behaviour/hooks.hpp"
#include "core/geometry/hull.hpp"
#include "core/geometry/outline.hpp"
#include "core/geometry/tiles.hpp"
#include "core/level/union.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

/// In pixels: how closely a ring follows a curve.
constexpr double curve_closeness = 0.02;

/// At most, and without making them. Blocks are joined before they have any.
std::int64_t count_vertices(const Shape& shape) {
    std::int64_t count = 0;
    if (const auto* compound = std::get_if<Compound>(&shape)) {
        for (const Part& part : compound->parts) count += count_vertices(part.shape);
    } else if (const auto* tiles = std::get_if<Tiles>(&shape)) {
        const TileGrid& grid = *tiles->grid;
        std::vector<std::int64_t> each{0};
        for (const Tile& kind : grid.kinds) {
            const std::vector<Ring> solids = solids_of(grid, kind);
            each.push_back(0);
            for (const Ring& ring : solids) each.back() += fills_cell(solids, grid.cell) ? 0 : std::ssize(ring);
        }
        for (int y = 0; y < grid.range.rows; ++y) {
            for (int x = 0; x < grid.range.columns; ++x) {
                const bool starts_run = grid.at(x, y) > 0 && (x == 0 || grid.at(x - 1, y) == 0);
                count += std::max<std::int64_t>(each[grid.at(x, y)], starts_run ? 4 : 0);
            }
        }
    }
    return count;
}

/// A line with a radius is a row of capsules.
void add_stroke(const Outline& line, std::vector<Ring>& rings) {
    const Ring round = outlines(Ellipse{line.radius, line.radius}, {}, curve_closeness).front().points;
    for (std::size_t i = 0; i == 0 || i + 1 < line.points.size(); ++i) {
        Ring both;
        for (const Vec2 arm : round)
            both.insert(both.end(), {line.points[i] + arm, line.points[std::min(i + 1, line.points.size() - 1)] + arm});
        rings.push_back(convex_hull(std::move(both)));
    }
}

Result<std::vector<Polygon>> merge_parts(const std::vector<Part>& parts, Vec2 origin, std::uint64_t& lines) {
    std::vector<Ring> rings;
    std::int64_t vertices = 0;
    for (const Part& part : parts) {
        const std::size_t before = rings.size();
        if (vertices + count_vertices(part.shape) > max_merged_vertices)
            return Error{"the level has too many corners to be merged; the limit is " + grouped(max_merged_vertices)};
        Pose pose = part.pose;
        pose.position -= origin;
        for (Outline& outline : outlines(part.shape, pose, curve_closeness)) {
            if (outline.closed) {
                rings.push_back(std::move(outline.points));
            } else if (outline.radius > 0) {
                add_stroke(outline, rings);
            } else {
                ++lines;
            }
        }
        for (std::size_t i = before; i < rings.size(); ++i) vertices += std::ssize(rings[i]);
    }
    return union_of(rings);
}

}  // namespace

bool is_ground(const Body& body) {
    return !body.background && body.velocity == Vec2{} && body.spin == 0 && !needs_calls(body.behaviours) &&
           traits_of(body.behaviours).response == Response::none;
}

Ground ground_of(const Scene& scene) {
    Ground ground{.origin = scene.origin};
    for (const Body& body : scene.bodies) {
        if (is_ground(body)) (body.one_way ? ground.one_way : ground.solid).push_back({body.shape, body.pose});
    }
    return ground;
}

Result<Terrain> merge_ground(const Ground& ground) {
    std::uint64_t lines = 0;
    Result<std::vector<Polygon>> solid = merge_parts(ground.solid, ground.origin, lines);
    if (!solid) return solid.error();
    Result<std::vector<Polygon>> one_way = merge_parts(ground.one_way, ground.origin, lines);
    if (!one_way) return one_way.error();
    return Terrain{std::move(*solid), std::move(*one_way), lines};
}

}  // namespace hitlab
