#include "core/level/weld.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/geometry/polygon.hpp"
#include "core/level/terrain.hpp"

namespace hitlab {
namespace {

/// The vertices of a curve are no corners, and would only be dented.
bool is_corner(const Ring& ring, std::size_t i) {
    const Vec2 before = ring[i] - ring[(i + ring.size() - 1) % ring.size()];
    return dot(normalized(before), normalized(ring[(i + 1) % ring.size()] - ring[i])) < 0.95;
}

/// Where each coordinate along one axis goes. The cell's sides attract first, and then the commonest values.
std::map<double, double> lines_along(const TileGrid& grid, double Vec2::*axis, double tolerance) {
    std::map<double, int> uses;
    for (const Tile& kind : grid.kinds) {
        for (const Ring& ring : kind.solids) {
            for (std::size_t i = 0; i < ring.size(); ++i) uses[ring[i].*axis] += is_corner(ring, i) ? 1 : 0;
        }
    }
    std::vector<double> order;
    for (const auto& [value, count] : uses) {
        if (count > 0) order.push_back(value);
    }
    const auto rank = [&](double value) { return std::tuple{uses[value], value == std::floor(value), -value}; };
    std::sort(order.begin(), order.end(), [&](double a, double b) { return rank(a) > rank(b); });
    if (grid.cell.*axis > 2 * tolerance) order.insert(order.begin(), {0, grid.cell.*axis});

    std::map<double, double> lines;
    for (const double line : order) {
        if (!lines.try_emplace(line, line).second) continue;
        for (auto near = uses.lower_bound(line - tolerance); near != uses.end() && near->first <= line + tolerance;
             ++near)
            lines.try_emplace(near->first, line);
    }
    return lines;
}

}  // namespace

TileGrid welded(TileGrid grid, double tolerance) {
    std::map<double, double> columns = lines_along(grid, &Vec2::x, tolerance);
    std::map<double, double> rows = lines_along(grid, &Vec2::y, tolerance);
    for (Tile& kind : grid.kinds) {
        for (Ring& ring : kind.solids) {
            Ring moved = ring;
            for (std::size_t i = 0; i < ring.size(); ++i) {
                if (is_corner(ring, i)) moved[i] = {columns[ring[i].x], rows[ring[i].y]};
            }
            moved.erase(std::unique(moved.begin(), moved.end()), moved.end());
            if (moved.size() > 1 && moved.back() == moved.front()) moved.pop_back();
            if (ring.size() == 2 ? moved.size() == 2 : !check_polygon({moved})) ring = std::move(moved);
        }
    }
    return grid;
}

void weld_ground(Scene& scene, double tolerance) {
    for (Body& body : scene.bodies) {
        const auto* tiles = std::get_if<Tiles>(&body.shape);
        if (tiles != nullptr && is_ground(body))
            body.shape = tiles_of(welded(*tiles->grid, tolerance / body.pose.scale));
    }
}

}  // namespace hitlab
