#include "core/fitting/purpose.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/polygon.hpp"

namespace hitlab {
namespace {

/// A box or a capsule is upright and reaches down to the ground; any other shape is set down on it.
Part standing(Fitter& fitter, FitKind kind, double ground, const Progress& progress) {
    if (kind != FitKind::box && kind != FitKind::capsule) {
        Part part = fitter.fit(kind, progress).part;
        part.pose.position.y += ground - extent(part).max.y;
        return part;
    }
    const Aabb box = extent(fitter.fit(FitKind::box, progress).part);
    const Vec2 size{box.size().x, std::max(ground - box.min.y, 1.0)};
    const Pose pose{{box.center().x, ground - size.y / 2}};
    if (kind == FitKind::box) return {Box{size.x, size.y}, pose};
    const double radius = std::min(size.x, size.y) / 2;
    const Vec2 end = size / 2 - Vec2{radius, radius};
    return {Capsule{-end, end, radius}, pose};
}

/// To a side of the cell, else to one of its quarters, else to a whole pixel. Neighbours that nearly meet then do.
double snapped(double at, double side) {
    const double reach = std::max(1.25, side / 16);
    if (at < reach || at > side - reach) return at < side / 2 ? 0 : side;
    const double quarter = std::round(at * 4 / side) * side / 4;
    return std::abs(at - quarter) <= reach * 0.6 ? quarter : std::round(at);
}

/// The part of a ring on one side of a line (Sutherland and Hodgman, "Reentrant polygon clipping", 1974).
Ring clipped(const Ring& ring, Vec2 from, Vec2 to) {
    Ring kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        const double here = cross(to - from, ring[i] - from);
        const double there = cross(to - from, next - from);
        if (here >= 0) kept.push_back(ring[i]);
        if (here * there < 0) kept.push_back(lerp(ring[i], next, here / (here - there)));
    }
    return kept;
}

Ring outline_of(Vec2 cell) { return {{}, {cell.x, 0}, cell, {0, cell.y}}; }

double wrong_area(const Part& part, const Mask& mask) {
    const FitError error = measure(part, mask);
    return error.false_area + error.missed_area;
}

struct Slope {
    Part part;
    double wrong_area = 0;
    double length = 0;
    bool from_corner = false;
};

/// The cell as it is best cut by one line between the quarters of its sides, where slopes are drawn to end. A search
/// would follow the stairs of a gentle slope instead. The diagonal is by far the commonest, so it may be worse by
/// `slack`.
Slope best_slope(const Mask& mask, Vec2 cell, double slack) {
    const Ring corners = outline_of(cell);
    const auto mark = [&](int i) { return lerp(corners[i / 4], corners[(i / 4 + 1) % 4], i % 4 / 4.0); };
    Slope best{{Polygon{corners, {}}, {}}};
    double least = best.wrong_area = wrong_area(best.part, mask);
    for (int from = 0; from < 16; ++from) {
        for (int to = 0; to < 16; ++to) {
            const Ring ring = clipped(corners, mark(from), mark(to));
            if (ring.size() < 3 || signed_area(ring) <= 0) continue;
            const Part part{Polygon{ring, {}}, {}};
            const double area = wrong_area(part, mask);
            const double score = from % 4 == 0 && to == (from + 8) % 16 ? area - slack : area;
            if (score >= least) continue;
            least = score;
            best = {part, area, length(mark(to) - mark(from)), from % 4 == 0 || to % 4 == 0};
        }
    }
    return best;
}

Ring snapped(const Ring& fitted, Vec2 cell) {
    Ring ring = fitted;
    const Ring corners = outline_of(cell);
    for (std::size_t i = 0; i < 4; ++i) ring = clipped(ring, corners[i], corners[(i + 1) % 4]);
    // A floor or a wall that is only rough must not lean, or it would not meet a copy of itself.
    for (std::size_t i = 0; i < ring.size(); ++i) {
        Vec2& a = ring[i];
        Vec2& b = ring[(i + 1) % ring.size()];
        const Vec2 run{std::abs(b.x - a.x), std::abs(b.y - a.y)};
        if (run.y < 1.5 && run.x > cell.x / 2) a.y = b.y = (a.y + b.y) / 2;
        if (run.x < 1.5 && run.y > cell.y / 2) a.x = b.x = (a.x + b.x) / 2;
    }
    for (Vec2& point : ring) point = {snapped(point.x, cell.x), snapped(point.y, cell.y)};
    for (std::size_t i = 0; i < ring.size();) {
        const Vec2 before = ring[(i + ring.size() - 1) % ring.size()];
        const bool needless = cross(ring[i] - before, ring[(i + 1) % ring.size()] - ring[i]) == 0;
        if (needless) ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
        i = needless ? 0 : i + 1;
    }
    return ring;
}

/// Nothing if no sound shape is left.
std::optional<Part> snapped(const Part& fitted, Vec2 cell) {
    std::vector<Part> islands;
    for (const Part& leaf : leaves(fitted)) {
        const Polygon corners = corners_of(leaf);
        Polygon polygon{snapped(corners.points, cell), {}};
        if (polygon.points.empty()) continue;
        for (const Ring& hole : corners.holes) polygon.holes.push_back(snapped(hole, cell));
        std::erase(polygon.holes, Ring{});
        if (check_polygon(polygon)) return {};
        islands.push_back({std::move(polygon), {}});
    }
    if (islands.empty()) return {};
    if (std::holds_alternative<Box>(fitted.shape) && fitted.pose.angle == 0) {
        const Aabb box = extent(islands.front());
        return Part{Box{box.size().x, box.size().y}, {box.center()}};
    }
    return islands.size() == 1 ? islands.front() : Part{Compound{std::move(islands)}, {}};
}

/// The plainest snapped shape that is no worse than the best but for the stairs of a slope, or a rough surface.
Part tile(Fitter& fitter, FitKind kind, const Progress& progress) {
    const Mask& mask = fitter.mask();
    const Vec2 cell{mask.width() + 0.0, mask.height() + 0.0};
    const double side = std::max(cell.x, cell.y);
    const double coarseness = std::max(1.0, side / 32);
    const double slack = 0.6 * side * coarseness;
    std::vector<Part> fitted;
    if (kind == FitKind::polygon || kind == FitKind::convex) {
        if (fitter.settings().vertices > 3) {
            const Slope slope = best_slope(mask, cell, slack);
            fitted = {{corners_of(fitter.fit(FitKind::box).part), {}}, slope.part};
            if (slope.wrong_area < wrong_area(fitted[0], mask)) {
                // A slope from a corner is meant to meet the next tile there, even if its outline stands a pixel proud.
                if (slope.from_corner && slope.wrong_area <= 1.25 * coarseness * slope.length) return slope.part;
                std::swap(fitted[0], fitted[1]);
            }
        }
        for (int vertices = 3; vertices < std::min(fitter.settings().vertices, 7); ++vertices)
            fitted.push_back(Fitter(mask, {fitter.settings().bias, vertices}).fit(kind, progress).part);
    }
    fitted.push_back(fitter.fit(kind, progress).part);
    std::vector<std::pair<Part, double>> tiles;
    double least = std::numeric_limits<double>::infinity();
    for (const Part& each : fitted) {
        const std::optional<Part> part = snapped(each, cell);
        if (!part) continue;
        least = std::min(least, tiles.emplace_back(*part, wrong_area(*part, mask)).second);
    }
    for (const auto& [part, area] : tiles) {
        if (area <= least + slack) return part;
    }
    return fitted.back();
}

}  // namespace

Fit fit_for(Purpose purpose, Fitter& fitter, FitKind kind, double ground, const Progress& progress) {
    if (purpose != Purpose::body && purpose != Purpose::tile) return fitter.fit(kind, progress);
    const Part part =
        purpose == Purpose::body ? standing(fitter, kind, ground, progress) : tile(fitter, kind, progress);
    return {part, measure(part, fitter.mask())};
}

Aabb solid_bounds(const Mask& mask) {
    Aabb bounds;
    for (int y = 0; y < mask.height(); ++y) {
        for (int word = 0; word < mask.words_per_row(); ++word) {
            const std::uint64_t bits = mask.row(y)[word];
            if (bits == 0) continue;
            bounds = merged(bounds, Aabb{{64.0 * word + std::countr_zero(bits), y + 0.0},
                                         {64.0 * word + 64 - std::countl_zero(bits), y + 1.0}});
        }
    }
    return bounds;
}

}  // namespace hitlab
