#include "core/collision/raster.hpp"

#include <algorithm>

#include "core/collision/masks.hpp"
#include "core/collision/pixel_rows.hpp"

namespace hitlab {
namespace {

/// A pose less its whole pixels, which are added back as integers. So a move by whole pixels changes no rounding.
struct Anchored {
    std::int64_t x;
    std::int64_t y;
    Pose rest;

    explicit Anchored(const Pose& pose) : x(floor_of(pose.position.x)), y(floor_of(pose.position.y)), rest(pose) {
        rest.position -= Vec2{static_cast<double>(x), static_cast<double>(y)};
    }
};

/// The pixels whose centres are in the box.
PixelRect pixels_within(const Aabb& box) {
    const std::int64_t x = first_pixel(box.min.x);
    const std::int64_t y = first_pixel(box.min.y);
    return {x, y, first_pixel(box.max.x) - x, first_pixel(box.max.y) - y};
}

/// From pixel `from` up to `to`, of a row of the world that the target has.
void fill(const PixelRows& target, std::int64_t y, std::int64_t from, std::int64_t to) {
    from = std::max<std::int64_t>(from - target.area.x, 0);
    to = std::min(to - target.area.x, target.area.width);
    std::uint64_t* const row = target.row(y - target.area.y);
    for (; from < to; from = (from | 63) + 1) row[from / 64] |= low_bits(to - from) << (from % 64);
}

void paint_line(const ConvexPiece& line, const PixelRows& target) {
    Vec2 top = line.points[0];
    Vec2 bottom = line.points[line.count - 1];
    if (top.y > bottom.y) std::swap(top, bottom);
    const auto x_at = [&](double y) { return top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y); };
    const PixelRect rows = intersection(pixels_under(core_bounds(line)), target.area);
    for (std::int64_t y = rows.y; y < rows.y + rows.height; ++y) {
        const auto level = static_cast<double>(y);
        const double start = level <= top.y ? top.x : x_at(level);
        const bool goes_on = level + 1 <= bottom.y;
        const double end = goes_on ? x_at(level + 1) : bottom.x;
        // Where it leaves the row, it is in the next one.
        const std::int64_t past = goes_on && end > start ? -floor_of(-end) : floor_of(std::max(start, end)) + 1;
        fill(target, y, floor_of(std::min(start, end)), past);
    }
}

void paint_area(const ConvexPiece& piece, const PixelRows& target) {
    const PixelRect rows = intersection(pixels_within(grown(core_bounds(piece), piece.radius)), target.area);
    for (std::int64_t y = rows.y; y < rows.y + rows.height; ++y) {
        if (const auto across = toi_interval(piece.core(), piece.radius, {0, static_cast<double>(y) + 0.5}, {1, 0})) {
            fill(target, y, first_pixel(across->enter), first_pixel(across->exit));
        }
    }
}

void paint_plain_sprite(const Mask& mask, Vec2 position, const PixelRows& target) {
    const PixelRect frame = plain_frame(mask, position);
    const PixelRect common = intersection(frame, target.area);
    const std::int64_t left = common.x - target.area.x;
    for (std::int64_t y = common.y; y < common.y + common.height; ++y) {
        std::uint64_t* const row = target.row(y - target.area.y);
        for (std::int64_t x = left / 64 * 64; x < left + common.width; x += 64) {
            row[x / 64] |= mask.bits(static_cast<int>(target.area.x + x - frame.x), static_cast<int>(y - frame.y)) &
                           low_bits(target.area.width - x);
        }
    }
}

/// Looks up the sprite's pixel under each centre.
void paint_sprite(const ColliderData& data, const Transform& transform, const PixelRows& target) {
    const Mask& mask = data.mask();
    const Vec2 middle{mask.width() / 2.0, mask.height() / 2.0};
    // A centre on the line between two pixels belongs to the one on its right in the world, or else below it.
    const bool x_rises = !precedes(transform.x_axis, {});
    const bool y_rises = !precedes(transform.y_axis, {});
    const auto cell = [](double at, bool rises) {
        const int whole = static_cast<int>(at);
        return whole - (!rises && whole == at ? 1 : 0);
    };
    const PixelRect area = intersection(pixels_within(transform(data.box)), target.area);
    for (std::int64_t y = area.y; y < area.y + area.height; ++y) {
        std::uint64_t* const row = target.row(y - target.area.y);
        for (std::int64_t x = area.x; x < area.x + area.width; ++x) {
            const Vec2 at =
                transform.local_point({static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5}) + middle;
            if (!contains({{}, middle * 2}, at)) continue;
            const std::uint64_t solid = mask.solid(cell(at.x, x_rises), cell(at.y, y_rises)) ? 1 : 0;
            row[(x - target.area.x) / 64] |= solid << ((x - target.area.x) % 64);
        }
    }
}

void paint_near_origin(const Placed& placed, double weld, const PixelRows& target) {
    const ColliderData& data = placed.collider->data();
    if (data.form == Form::empty) return;
    if (is_plain_sprite(data, placed.pose)) return paint_plain_sprite(data.mask(), placed.pose.position, target);
    const Transform transform(placed.pose);
    if (data.form == Form::mask) return paint_sprite(data, transform, target);
    const Aabb area = box_of(target.area);
    if (data.form == Form::compound) {
        for (const Member& member : data.assembly->members) {
            if (!meet(transform(member.transform(member.collider.data().box)), area)) continue;
            paint_near_origin({&member.collider, compose(placed.pose, member.pose)},
                              transform.upright() ? 0 : weld_width, target);
        }
        return;
    }
    if (data.form == Form::tiles && !transform.upright()) weld = weld_width;
    any_piece(PieceGroup(data, transform), area, [&](ConvexPiece piece) {
        if (piece.thin()) {
            paint_line(piece, target);
        } else {
            piece.radius += weld;
            paint_area(piece, target);
        }
        return false;
    });
}

}  // namespace

void paint(const Placed& placed, const PixelRows& target) {
    if (is_plain_sprite(placed.collider->data(), placed.pose)) return paint_near_origin(placed, 0, target);
    const Anchored anchored(placed.pose);
    const PixelRect& area = target.area;
    paint_near_origin({placed.collider, anchored.rest}, 0,
                      {{area.x - anchored.x, area.y - anchored.y, area.width, area.height}, target.words});
}

PixelRect pixel_frame(const Placed& placed) {
    const ColliderData& data = placed.collider->data();
    if (is_plain_sprite(data, placed.pose)) return plain_frame(data.mask(), placed.pose.position);
    const Anchored anchored(placed.pose);
    const Aabb box = frame_bounds({placed.collider, anchored.rest});
    const bool spills = data.has_thin || ((data.form == Form::compound || data.form == Form::tiles) &&
                                          !Transform(placed.pose).upright());
    const PixelRect frame = spills ? pixels_under(box) : pixels_within(box);
    return {frame.x + anchored.x, frame.y + anchored.y, frame.width, frame.height};
}

Mask sample(const Placed& placed, const PixelRect& area) {
    if (area.empty()) return {};
    Mask mask(static_cast<int>(area.width), static_cast<int>(area.height));
    paint(placed, {area, {mask.row(0).data(), static_cast<std::size_t>(mask.words_per_row()) * mask.height()}});
    return mask;
}

}  // namespace hitlab
