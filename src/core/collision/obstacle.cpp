#include "core/collision/obstacle.hpp"

#include <algorithm>

#include "core/collision/pieces.hpp"

namespace hitlab {
namespace {

Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    const double along = dot(point - from, to - from);
    const double size = length_squared(to - from);
    return along <= 0 ? from : along >= size ? to : lerp(from, to, along / size);
}

/// Whether a direction lies strictly between an arc's ends.
bool spans(const BoundaryCurve& arc, Vec2 way) {
    return cross(arc.from, way) > 0 && cross(way, arc.to) > 0 && dot(way, arc.from + arc.to) > 0;
}

/// For a turn of at most a half.
void add_arc(Vec2 center, double radius, Vec2 from, Vec2 to, std::vector<BoundaryCurve>& curves) {
    if (dot(from, to) < 0) {
        curves.push_back({from, perpendicular(from), center, radius});
        from = perpendicular(from);
    }
    if (cross(from, to) > 0) curves.push_back({from, to, center, radius});
}

/// The shares of the way along a curve at which it crosses some lines and circles.
class Crossings {
public:
    explicit Crossings(const BoundaryCurve& curve) : curve_(curve) {}

    /// The line lies `height` beyond the point, along the unit normal.
    void add_line(Vec2 point, Vec2 normal, double height) {
        if (curve_.radius > 0) return add_on_arc(normal, (dot(point - curve_.center, normal) + height) / curve_.radius);
        const double start = dot(curve_.from - point, normal) - height;
        const double end = dot(curve_.to - point, normal) - height;
        if ((start < 0) != (end < 0)) add(start / (start - end));
    }

    void add_circle(Vec2 center, double radius) {
        if (curve_.radius > 0) {
            const double apart = length(center - curve_.center);
            if (apart == 0) return;
            // By the law of cosines, factored so that a small circle keeps its digits beside a large one.
            const double excess = apart - curve_.radius;
            const double versine = (radius - excess) * (radius + excess) / (2 * apart * curve_.radius);
            return add_on_arc((center - curve_.center) / apart, 1 - versine, versine * (2 - versine));
        }
        const double size = length(curve_.to - curve_.from);
        if (size == 0) return;
        const Vec2 way = (curve_.to - curve_.from) / size;
        const double beside = cross(way, center - curve_.from);
        const double room = (radius - beside) * (radius + beside);
        if (room <= 0) return;
        for (const double sign : {-1.0, 1.0}) add((dot(way, center - curve_.from) + sign * std::sqrt(room)) / size);
    }

    /// From 0 to 1, both included.
    std::span<const double> sorted() {
        std::sort(shares_.begin(), shares_.begin() + count_);
        return {shares_.data(), static_cast<std::size_t>(count_)};
    }

private:
    void add(double share) {
        if (share > 0 && share < 1) shares_[count_++] = share;
    }

    void add_on_arc(Vec2 axis, double cosine) { add_on_arc(axis, cosine, (1 - cosine) * (1 + cosine)); }

    /// The two directions at an angle to the axis.
    void add_on_arc(Vec2 axis, double cosine, double sine_squared) {
        if (!(sine_squared > 0)) return;
        for (const double sign : {-1.0, 1.0}) {
            const Vec2 way = axis * cosine + perpendicular(axis) * (sign * std::sqrt(sine_squared));
            const double before = cross(curve_.from, way);
            if (spans(curve_, way)) add(before / (before + cross(way, curve_.to)));
        }
    }

    const BoundaryCurve& curve_;
    /// The two ends, and two crossings for each side and each corner of an obstacle.
    std::array<double, 2 + 8 * ConvexPiece::capacity> shares_{0, 1};
    int count_ = 2;
};

}  // namespace

Vec2 BoundaryCurve::at(double share) const {
    const Vec2 on_chord = lerp(from, to, share);
    return radius > 0 ? center + normalized(on_chord) * radius : on_chord;
}

BoundaryCurve BoundaryCurve::between(double start, double end) const {
    const auto cut = [&](double share) { return radius > 0 ? normalized(lerp(from, to, share)) : at(share); };
    return {start == 0 ? from : cut(start), end == 1 ? to : cut(end), center, radius};
}

Vec2 BoundaryCurve::nearest_to_origin() const {
    if (radius == 0) return nearest_on_segment(from, to, {});
    const Vec2 way = spans(*this, -center) ? normalized(-center) : dot(from, center) <= dot(to, center) ? from : to;
    return center + way * radius;
}

Aabb BoundaryCurve::box() const {
    const Aabb ends = merged(Aabb{from, from}, to);
    if (radius == 0) return ends;
    // An arc of up to a quarter turn rises above its chord by less than this.
    const Aabb unit = grown(ends, length_squared(to - from) / 6);
    return {center + unit.min * radius, center + unit.max * radius};
}

PieceObstacle::PieceObstacle(const ConvexPiece& a, const ConvexPiece& b, double rounding, std::array<bool, 2> widened)
    : count_(minkowski_difference(a.core(), b.core(), corners_, normals_)),
      radius_(a.radius + b.radius),
      rounding_(rounding) {
    const bool widen_a = widened[0] && a.thin();
    const bool widen_b = widened[1] && b.thin();
    const ConvexPiece& thin = widen_a ? a : b;
    const double width = widen_a || widen_b ? widening(rounding) : 0;
    // A line against corners is widened only sideways, so that it still fits a slot of its own length.
    const bool all_round = radius_ > 0 || (a.thin() && b.thin()) || (width > 0 && thin.count == 1);
    if (all_round) radius_ = std::max(radius_ + width, widening(rounding));
    const Vec2 along = all_round || width == 0 ? Vec2{} : normalized(thin.edge(0));
    for (std::size_t i = 0; i < count_; ++i) {
        normals_[i] = normalized(perpendicular(-normals_[i]));
        margins_[i] = radius_ + width * std::abs(cross(along, normals_[i]));
    }
}

double PieceObstacle::depth(Vec2 move) const {
    double least = unbounded;
    for (std::size_t i = 0; i < side_count(); ++i) {
        least = std::min(least, margins_[i] - dot(move - corners_[i], normals_[i]));
    }
    if (count_ > 1 && (radius_ == 0 || least < 0 || least > radius_ + rounding_)) return least;
    double nearest = unbounded;
    for (std::size_t i = 0; i < count_; ++i) {
        nearest = std::min(nearest, length_squared(nearest_on_segment(corners_[i], corner_after(i), move) - move));
    }
    return radius_ - std::sqrt(nearest);
}

Aabb PieceObstacle::box() const {
    Aabb box;
    for (std::size_t i = 0; i < count_; ++i) box = merged(box, corners_[i]);
    return grown(box, radius_ + widening(rounding_));
}

void PieceObstacle::add_boundary(std::vector<BoundaryCurve>& curves) const {
    if (count_ == 1) {
        for (const double x : {1.0, -1.0}) add_arc(corners_[0], radius_, {x, 0}, {-x, 0}, curves);
    }
    for (std::size_t i = 0; i < side_count(); ++i) {
        const Vec2 out = normals_[i] * margins_[i];
        curves.push_back({corners_[i] + out, corner_after(i) + out});
        if (radius_ > 0) add_arc(corner_after(i), radius_, normals_[i], normals_[(i + 1) % count_], curves);
    }
}

void PieceObstacle::add_outside(const BoundaryCurve& curve, std::vector<BoundaryCurve>& curves) const {
    Crossings crossings(curve);
    for (std::size_t i = 0; i < side_count(); ++i)
        crossings.add_line(corners_[i], normals_[i], margins_[i] - rounding_);
    for (std::size_t i = 0; radius_ > 0 && i < count_; ++i) crossings.add_circle(corners_[i], radius_ - rounding_);
    const std::span<const double> shares = crossings.sorted();
    double start = 0;
    for (std::size_t i = 1; i < shares.size(); ++i) {
        if (depth(curve.at((shares[i - 1] + shares[i]) / 2)) <= rounding_) continue;
        if (start < shares[i - 1]) curves.push_back(curve.between(start, shares[i - 1]));
        start = shares[i];
    }
    if (start < 1) curves.push_back(curve.between(start, 1));
}

}  // namespace hitlab
