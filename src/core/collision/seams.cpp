#include "core/collision/seams.hpp"

#include <algorithm>
#include <vector>

#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// A direction, kept as two points so that comparisons stay exact.
struct Heading {
    Vec2 from;
    Vec2 to;
    bool straight = true;  ///< false when the rim leaves this way but bends inwards at once
};

int turn(const Heading& a, const Heading& b) { return cross_sign(a.from, a.to, b.from, b.to); }
bool same_way(const Heading& a, const Heading& b) {
    return turn(a, b) == 0 && dot_sign(a.from, a.to, b.from, b.to) > 0;
}

/// What a piece fills around a point of its rim: clockwise from `start` to `end`, half a turn at most.
struct Wedge {
    Heading start;
    Heading end;
};

Wedge sharp_wedge(const ConvexPiece& piece, Vec2 point) {
    int on_edge = 0;
    for (int i = 0; i < piece.count; ++i) {
        const Vec2 next = piece.points[piece.next(i)];
        if (piece.points[i] == point) return {{point, next}, {point, piece.points[piece.previous(i)]}};
        if (orientation(piece.points[i], next, point) == 0) on_edge = i;
    }
    const Vec2 from = piece.points[on_edge];
    const Vec2 to = piece.points[piece.next(on_edge)];
    return {{from, to}, {to, from}};
}

Wedge round_wedge(const ConvexPiece& piece, Vec2 point) {
    for (int i = 0; piece.count > 1 && i < piece.count; ++i) {
        const Vec2 from = piece.points[i];
        const Vec2 to = piece.points[piece.next(i)];
        const int past_start = dot_sign(from, to, from, point);
        const int before_end = dot_sign(from, to, point, to);
        if (orientation(from, to, point) < 0 && past_start >= 0 && before_end >= 0) {
            return {{from, to, before_end > 0}, {to, from, past_start > 0}};
        }
    }
    const Vec2 center = *std::min_element(piece.core().begin(), piece.core().end(), [&](Vec2 p, Vec2 q) {
        return length_squared(p - point) < length_squared(q - point);
    });
    return {{perpendicular(center), perpendicular(point), false}, {perpendicular(point), perpendicular(center), false}};
}

/// They do when each one's end is carried on by another.
bool fill_the_turn(const std::vector<Wedge>& wedges) {
    return std::all_of(wedges.begin(), wedges.end(), [&](const Wedge& wedge) {
        return std::any_of(wedges.begin(), wedges.end(), [&](const Wedge& next) {
            if (turn(next.start, wedge.end) > 0) return turn(wedge.end, next.end) > 0;
            return next.start.straight && wedge.end.straight && same_way(next.start, wedge.end);
        });
    });
}

/// A stretch of a line that a piece lies flat against. Its ends count only by how far along the line they are.
struct Flank {
    Vec2 from;
    Vec2 to;
    int side = 0;
};

/// The part of a stretch of the line that a piece flanks, if it has any length.
std::optional<Flank> find_flank(const ConvexPiece& line, const Flank& stretch, const ConvexPiece& piece) {
    const Vec2 start = line.points[0];
    const Vec2 end = line.points[1];
    const auto before = [&](Vec2 p, Vec2 q) { return dot_sign(start, end, p, q) > 0; };
    for (int i = 0; !piece.thin() && piece.count > 1 && i < piece.count; ++i) {
        const Vec2 from = piece.points[i];
        const Vec2 to = piece.points[piece.next(i)];
        if (cross_sign(start, end, from, to) != 0) continue;
        // The inside of a piece is to the right of its edges.
        const int side = before(from, to) ? 1 : -1;
        if (orientation(start, end, from) != (piece.radius > 0 ? side : 0)) continue;
        if (piece.radius > 0 && compare_line_distance(from, start, end, {piece.radius}) != 0) continue;
        const Flank flank{std::max(side > 0 ? from : to, stretch.from, before),
                          std::min(side > 0 ? to : from, stretch.to, before), side};
        if (before(flank.from, flank.to)) return flank;
    }
    return std::nullopt;
}

/// A line that enters no piece is inside only where it is flanked on both sides.
std::optional<Vec2> find_seam_along(const ConvexPiece& line, const ConvexPiece& touched, const PieceGroup& shape,
                                    const WorkBudget& budget) {
    const std::optional<Flank> first = find_flank(line, {line.points[0], line.points[1]}, touched);
    if (!first) return std::nullopt;
    std::optional<Flank> second;
    const Aabb area = grown(merged(Aabb{first->from, first->from}, first->to), touched.radius);
    const bool found = any_piece(shape, area, [&](const ConvexPiece& piece) {
        budget.spend(1);
        second = find_flank(line, *first, piece);
        return second && second->side != first->side;
    });
    if (!found || !second) return std::nullopt;
    return gap(line, point_piece((second->from + second->to) * 0.5)).on_a;
}

/// Of a point that touches anything, or of two lines that touch: that is always at an end of one.
Vec2 touching_point(const ConvexPiece& a, const ConvexPiece& b) {
    if (a.count == 1 && a.thin()) return a.points[0];
    if (b.count == 1 && b.thin()) return b.points[0];
    return gap(a, b).on_a;
}

}  // namespace

/// Where pieces with area reach the point, they alone decide. Otherwise lines do: two that meet end to end are one.
bool is_interior(const PieceGroup& shape, Vec2 point, const WorkBudget& budget) {
    thread_local std::vector<Wedge> wedges;
    wedges.clear();
    std::optional<Heading> line_end;
    bool within_line = false;
    const bool within_area = any_piece(shape, {point, point}, [&](const ConvexPiece& piece) {
        budget.spend(1 + static_cast<double>(wedges.size()) / 16);
        const Relation relation = relate(piece, point_piece(point));
        if (relation == Relation::apart) return false;
        if (!piece.thin()) {
            if (relation == Relation::overlapping) return true;
            wedges.push_back(piece.radius > 0 ? round_wedge(piece, point) : sharp_wedge(piece, point));
        } else if (relation == Relation::overlapping) {
            within_line = true;
        } else {
            const Heading away{point, piece.points[piece.points[0] == point ? 1 : 0]};
            within_line |= line_end && !same_way(*line_end, away);
            line_end = away;
        }
        return false;
    });
    return within_area || (wedges.empty() ? within_line : fill_the_turn(wedges));
}

std::optional<Vec2> SeamFinder::find(const ConvexPiece& a, const ConvexPiece& b) {
    if (pair_.single() || (!a.thin() && !b.thin())) return std::nullopt;
    if (a.count == 2 && a.thin() && !b.thin()) return find_seam_along(a, b, pair_.b_group(), pair_.budget);
    if (b.count == 2 && b.thin() && !a.thin()) return find_seam_along(b, a, pair_.a_group(), pair_.budget);
    const Vec2 point = touching_point(a, b);
    if (on_boundary_ == point) return std::nullopt;
    if (is_interior(pair_.a_group(), point, pair_.budget) && is_interior(pair_.b_group(), point, pair_.budget))
        return point;
    on_boundary_ = point;
    return std::nullopt;
}

}  // namespace hitlab
