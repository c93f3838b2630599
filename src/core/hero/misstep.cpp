#include "core/hero/misstep.hpp"

#include <algorithm>

#include "core/collision/pieces.hpp"
#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

/// In pixels: less than this is not worth a mark.
constexpr double noticeable = 0.01;

/// Whether the face that pushed the hero lies inside the level, against another solid.
bool is_seam(const Stride& stride, const Shift& shift) {
    const ConvexPiece& solid = stride.solids[shift.solid].piece;
    const Contacts points = contacts(solid, stride.hero_at(shift.from), shift.normal);
    if (points.empty()) return false;
    const Vec2 middle = lerp(points.front(), points[points.size() - 1], 0.5);
    const Vec2 before =
        middle + shift.normal * (reach_along(solid, shift.normal) - dot(middle, shift.normal) + noticeable);
    return std::ranges::any_of(stride.solids, [&](const Solid& other) {
        return !other.one_way && relate(other.piece, point_piece(before)) != Relation::apart;
    });
}

bool pushed_by(const Stride& stride, std::uint32_t solid) {
    return std::ranges::any_of(stride.shifts,
                               [&](const Shift& shift) { return shift.presses() && shift.solid == solid; });
}

/// The hero's middle is in no solid between its steps, so a line from one to the next shows what it has crossed.
std::optional<Misstep> find_crossing(const Stride& stride) {
    const Vec2 middle = box_around(stride.hero).center();
    for (std::size_t first = 0; first < stride.shifts.size(); ++first) {
        if (stride.shifts[first].kind != Shift::Kind::moved) continue;
        std::size_t last = first;
        while (last + 1 < stride.shifts.size() && stride.shifts[last + 1].kind != Shift::Kind::moved) ++last;
        const Vec2 from = stride.shifts[first].from;
        const Vec2 way = stride.shifts[last].to - from;
        for (std::uint32_t i = 0; i < stride.solids.size() && length(way) > noticeable; ++i) {
            const Solid& solid = stride.solids[i];
            const std::optional<ToiInterval> inside = toi_interval(solid.piece, point_piece(middle + from), way);
            if (!inside || inside->grazes || inside->enter < 0 || inside->enter > 1) continue;
            const bool was_above = box_around(stride.hero).max.y <= box_around(solid.piece).min.y + noticeable;
            if (solid.one_way && !was_above) continue;
            const bool pushed = pushed_by(stride, i);
            return Misstep{pushed ? MisstepKind::wrong_side : MisstepKind::through, pushed ? last : first, i};
        }
    }
    return std::nullopt;
}

/// A push that does more than take back the move, and whatever the solid itself moved.
bool is_thrown(const Stride& stride, const Shift& shift) {
    const Solid& solid = stride.solids[shift.solid];
    const double earned = length(stride.wanted) + length(solid.move) + 1;
    return length(shift.to - shift.from) > earned && (solid.one_way || solid.move != Vec2{});
}

std::optional<Misstep> find_bad_push(const Stride& stride, const Stride& right) {
    constexpr int most_looked_at = 32;
    int looked_at = 0;
    const bool both_stand = stride.stood && right.has_met(Facing::floor);
    for (std::size_t i = 0; i < stride.shifts.size(); ++i) {
        const Shift& shift = stride.shifts[i];
        if (shift.kind != Shift::Kind::pushed) continue;
        if (is_thrown(stride, shift)) return Misstep{MisstepKind::wrong_side, i, shift.solid};
        const bool lost_speed = dot(stride.velocity - right.velocity, shift.normal) > noticeable;
        if (right.has_met(shift.facing) || !lost_speed) continue;
        if (++looked_at > most_looked_at) break;
        const bool seam = is_seam(stride, shift);
        if (seam || (both_stand && shift.facing == Facing::wall))
            return Misstep{MisstepKind::snag, i, shift.solid, seam};
    }
    return std::nullopt;
}

std::optional<Misstep> find_bad_footing(const Stride& stride, const Stride& right) {
    if (!stride.stood || !right.has_met(Facing::floor) || stride.wanted.y < 0) return std::nullopt;
    const Shift& last = right.shifts.back();
    const std::size_t end = stride.shifts.size() - 1;
    if (stride.wanted.x == 0 && std::abs(stride.end.x - right.end.x) > noticeable)
        return Misstep{MisstepKind::shiver, end, last.solid};
    if (!stride.has_met(Facing::floor) && std::abs(last.normal.x) > noticeable &&
        right.end.y > stride.end.y + noticeable)
        return Misstep{MisstepKind::left_slope, end, last.solid};
    return std::nullopt;
}

}  // namespace

std::optional<Misstep> judge_stride(const Stride& stride) {
    if (stride.gait.resolver == 0 || stride.shifts.empty()) return std::nullopt;
    Stride right = stride;
    right.gait.resolver = 0;
    resolve(right);
    // Of a hero that began inside something, nothing can be expected.
    if (right.shifts.empty() || right.shifts.front().kind == Shift::Kind::freed) return std::nullopt;
    std::optional<Misstep> misstep = find_crossing(stride);
    if (!misstep) misstep = find_bad_push(stride, right);
    if (!misstep) misstep = find_bad_footing(stride, right);
    if (misstep) misstep->right_end = right.end;
    return misstep;
}

}  // namespace hitlab
