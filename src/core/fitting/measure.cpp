#include "core/fitting/measure.hpp"

#include <algorithm>
#include <numbers>

#include "core/fitting/field.hpp"
#include "core/geometry/polygon.hpp"

namespace hitlab {
namespace {

/// A piece of an outline that runs down the screen and to one side only: a line or a quarter circle.
struct Boundary {
    Vec2 top;
    Vec2 bottom;
    int opens = 1;  ///< 1 with the inside to its right, -1 with it to the left
    Vec2 center{};
    double radius = 0;  ///< 0 for a line

    [[nodiscard]] double half_chord(double offset) const {
        return std::sqrt(std::max(0.0, (radius - offset) * (radius + offset)));
    }

    [[nodiscard]] double x_at(double y) const {
        if (radius > 0) return center.x - opens * half_chord(y - center.y);
        return top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
    }

    [[nodiscard]] double y_at(double x) const {
        if (radius > 0) return center.y + (top.y < center.y ? -1 : 1) * half_chord(x - center.x);
        return top.y + (bottom.y - top.y) * (x - top.x) / (bottom.x - top.x);
    }

    /// The area between the stroke and the vertical at `x`, from one height down to another.
    [[nodiscard]] double area_from(double x, double from, double to) const {
        const Vec2 a{x_at(from), from};
        const Vec2 b{x_at(to), to};
        const double trapezoid = ((a.x + b.x) / 2 - x) * (to - from);
        if (radius == 0) return trapezoid;
        const double sine = std::abs(cross(a - center, b - center));
        const double turn = angle_of({dot(a - center, b - center), sine}) * (std::numbers::pi / 180);
        return trapezoid - opens * (radius * radius * turn - sine) / 2;
    }
};

void add_ring(std::vector<Boundary>& boundaries, const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        if (a.y != b.y) boundaries.push_back(a.y < b.y ? Boundary{a, b, -1} : Boundary{b, a, 1});
    }
}

void add_disc(std::vector<Boundary>& boundaries, Vec2 center, double radius) {
    if (radius <= 0) return;
    for (const int opens : {1, -1}) {
        const Vec2 side = center - Vec2{opens * radius, 0};
        boundaries.push_back({center - Vec2{0, radius}, side, opens, center, radius});
        boundaries.push_back({side, center + Vec2{0, radius}, opens, center, radius});
    }
}

std::vector<Boundary> boundaries_of(const Part& hitbox) {
    std::vector<Boundary> boundaries;
    for (const Part& leaf : leaves(hitbox)) {
        if (const auto* circle = std::get_if<Circle>(&leaf.shape)) {
            add_disc(boundaries, leaf.pose.position, circle->radius * leaf.pose.scale);
        } else if (const auto* capsule = std::get_if<Capsule>(&leaf.shape)) {
            const Vec2 a = to_world(leaf.pose, capsule->a);
            const Vec2 b = to_world(leaf.pose, capsule->b);
            const double radius = capsule->radius * leaf.pose.scale;
            const Vec2 side = perpendicular(normalized(b - a)) * radius;
            add_disc(boundaries, a, radius);
            add_disc(boundaries, b, radius);
            add_ring(boundaries, {a - side, b - side, b + side, a + side});
        } else {
            const Polygon polygon = corners_of(leaf);
            add_ring(boundaries, polygon.points);
            for (const Ring& hole : polygon.holes) add_ring(boundaries, hole);
        }
    }
    return boundaries;
}

/// Adds the heights at which the lines or circles of two strokes meet, where both strokes are present.
void add_crossings(std::vector<double>& heights, const Boundary& a, const Boundary& b) {
    if (a.radius > 0 && b.radius == 0) return add_crossings(heights, b, a);
    const double from = std::max(a.top.y, b.top.y);
    const double to = std::min(a.bottom.y, b.bottom.y);
    if (from >= to) return;
    const auto add = [&](double y) {
        if (y > from && y < to) heights.push_back(y);
    };
    if (b.radius == 0) {
        const double gap_above = a.x_at(from) - b.x_at(from);
        const double gap_below = a.x_at(to) - b.x_at(to);
        if (gap_above * gap_below < 0) add(from + (to - from) * gap_above / (gap_above - gap_below));
        return;
    }
    // Two circles meet on a line too.
    Vec2 along = normalized(a.bottom - a.top);
    Vec2 foot = a.top + along * dot(b.center - a.top, along);
    if (a.radius > 0) {
        const double apart = length(a.center - b.center);
        if (apart == 0) return;
        const Vec2 toward = (a.center - b.center) / apart;
        foot = b.center + toward * ((apart * apart + b.radius * b.radius - a.radius * a.radius) / (2 * apart));
        along = perpendicular(toward);
    }
    const double reach = b.half_chord(length(foot - b.center));
    add(foot.y - along.y * reach);
    add(foot.y + along.y * reach);
}

/// The solid area to the left of a stroke between two heights within one row of pixels.
double solid_left_of(const Boundary& boundary, const Mask& mask, double from, double to) {
    if (from < 0 || from >= mask.height()) return 0;
    const auto row = static_cast<int>(from);
    const double x_from = boundary.x_at(from);
    const double x_to = boundary.x_at(to);
    const double left = std::min(x_from, x_to);
    const double right = std::min<double>(std::max(x_from, x_to), mask.width() + 1);
    if (right <= 0) return 0;
    const auto first = static_cast<int>(std::clamp<double>(left, 0, mask.width()));

    int whole = 0;
    const std::span<const std::uint64_t> words = mask.row(row);
    for (int word = 0; word * 64 < first; ++word) {
        whole += std::popcount(first - word * 64 >= 64 ? words[word] : words[word] << (64 - first % 64));
    }
    // Each start of a run adds the area between itself and the stroke, and each end takes that away.
    double area = whole * (to - from);
    bool in_run = false;
    for (int x = first; x < right; ++x) {
        if (mask.solid(x, row) == in_run) continue;
        in_run = !in_run;
        double beyond = 0;
        if (x <= left) {
            beyond = boundary.area_from(x, from, to);
        } else {
            const double y = std::clamp(boundary.y_at(x), from, to);
            beyond = x_from < x_to ? boundary.area_from(x, y, to) : boundary.area_from(x, from, y);
        }
        area += in_run ? beyond : -beyond;
    }
    return area;
}

/// Of the strokes at a height, those where the union begins or ends, from left to right.
template <class Place>
std::vector<const Boundary*> borders(const std::vector<Boundary>& boundaries, double y, Place place) {
    std::vector<fitting::Ranked> present;
    for (std::size_t i = 0; i < boundaries.size(); ++i) {
        if (boundaries[i].top.y <= y && y < boundaries[i].bottom.y) present.emplace_back(place(boundaries[i]), i);
    }
    fitting::sort_ranked(present);
    std::vector<const Boundary*> found;
    int depth = 0;
    for (const auto& [x, index] : present) {
        const bool was_inside = depth > 0;
        depth += boundaries[index].opens;
        if (was_inside != (depth > 0)) found.push_back(&boundaries[index]);
    }
    return found;
}

void add_leaves(std::vector<Part>& found, const Shape& shape, const Pose& pose) {
    if (const auto* compound = std::get_if<Compound>(&shape)) {
        for (const Part& part : compound->parts) add_leaves(found, part.shape, compose(pose, part.pose));
    } else {
        found.push_back({shape, pose});
    }
}

}  // namespace

std::vector<Part> leaves(const Part& hitbox) {
    std::vector<Part> found;
    add_leaves(found, hitbox.shape, hitbox.pose);
    return found;
}

Polygon corners_of(const Part& leaf) {
    Polygon polygon;
    const auto corners = Overloaded{
        [&](Box box) {
            const Vec2 half{box.width / 2, box.height / 2};
            polygon.points = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
        },
        [&](const Polygon& given) { polygon = given; },
        [](const OneOf<Circle, Capsule, Point, Segment, Ellipse, Bezier, Sprite, Compound, Tiles> auto&) {},
    };
    std::visit(corners, leaf.shape);
    const auto place = [&](Ring& ring, double sign) {
        for (Vec2& point : ring) point = to_world(leaf.pose, point);
        if (signed_area(ring) * sign < 0) std::reverse(ring.begin(), ring.end());
    };
    place(polygon.points, 1);
    for (Ring& hole : polygon.holes) place(hole, -1);
    return polygon;
}

Aabb extent(const Part& hitbox) {
    Aabb box;
    for (const Boundary& boundary : boundaries_of(hitbox)) box = merged(merged(box, boundary.top), boundary.bottom);
    return box;
}

FitError measure(const Part& hitbox, const Mask& mask) {
    // Cut into slabs within which no boundaries cross and the row of pixels stays the same.
    const std::vector<Boundary> boundaries = boundaries_of(hitbox);
    std::vector<double> heights;
    for (int y = 0; y <= mask.height(); ++y) heights.push_back(y);
    for (std::size_t i = 0; i < boundaries.size(); ++i) {
        heights.push_back(boundaries[i].top.y);
        heights.push_back(boundaries[i].bottom.y);
        for (std::size_t j = 0; j < i; ++j) add_crossings(heights, boundaries[i], boundaries[j]);
    }
    std::sort(heights.begin(), heights.end());

    double area = 0;
    double shared = 0;
    for (std::size_t i = 1; i < heights.size(); ++i) {
        const double from = heights[i - 1];
        const double to = heights[i];
        if (from == to) continue;
        const auto area_left_of = [&](const Boundary& boundary) { return boundary.area_from(0, from, to); };
        for (const Boundary* boundary : borders(boundaries, from, area_left_of)) {
            area -= boundary->opens * area_left_of(*boundary);
            shared -= boundary->opens * solid_left_of(*boundary, mask, from, to);
        }
    }
    const auto solid = static_cast<double>(mask.count());
    const double rounding = 1e-13 * (mask.width() + 100.0) * (mask.height() + 100.0);
    const auto cleaned = [&](double value) { return value > rounding ? value : 0; };
    return {cleaned(area - shared), cleaned(solid - shared), solid};
}

Mask rasterize(const Part& hitbox, const Aabb& window, int columns, int rows) {
    const std::vector<Boundary> boundaries = boundaries_of(hitbox);
    Mask covered(columns, rows);
    for (int row = 0; row < rows; ++row) {
        const double y = window.min.y + (row + 0.5) * window.size().y / rows;
        const auto column_of = [&](const Boundary& boundary) {
            const double column = (boundary.x_at(y) - window.min.x) / window.size().x * columns;
            return static_cast<int>(std::clamp<double>(column + 0.5, 0, columns));
        };
        const auto found = borders(boundaries, y, [&](const Boundary& boundary) { return boundary.x_at(y); });
        for (std::size_t i = 1; i < found.size(); i += 2) {
            const int end = column_of(*found[i]);
            for (int column = column_of(*found[i - 1]); column < end; ++column) covered.set(column, row);
        }
    }
    return covered;
}

}  // namespace hitlab
