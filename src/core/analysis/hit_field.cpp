#include "core/analysis/hit_field.hpp"

#include <cassert>
#include <cmath>

#include "core/analysis/footprint.hpp"
#include "core/analysis/offsets.hpp"
#include "core/collision/raster.hpp"
#include "core/geometry/bit_rows.hpp"
#include "core/geometry/collider_data.hpp"
#include "core/methods/method.hpp"
#include "core/methods/owned_subject.hpp"

namespace hitlab {
namespace {

/// The first picture has at most this many positions a side.
constexpr int coarse_side = 24;

bool is_whole(double value) { return value == std::floor(value); }

bool upright_sprite(const OwnedSubject& shape) {
    return std::holds_alternative<Sprite>(shape.collider.shape()) && std::fmod(shape.pose.angle, 90) == 0;
}

bool made_of_unit_pixels(const OwnedSubject& shape) { return upright_sprite(shape) && shape.pose.scale == 1; }

/// Whether rounding could decide if two grids, at these coordinates, are in step.
bool barely_in_step(double a, double b) {
    const bool exact = is_whole(a * 1024) && is_whole(b * 1024);
    return !exact && std::abs(std::remainder(a - b, 0.5)) < 1e-4;
}

/// With its frame's top left at the origin.
OwnedSubject cornered(OwnedSubject sprite) {
    sprite.pose.position = {};
    sprite.pose.position = -frame_bounds(sprite.placed()).min;
    return sprite;
}

/// The move that takes the last cell of b's frame onto the first of a's.
Vec2 first_move(const PixelRect& a, const PixelRect& b) {
    return {static_cast<double>(a.x - b.x - b.width + 1), static_cast<double>(a.y - b.y - b.height + 1)};
}

/// Each solid pixel also fills so many to its right and below it.
Mask spread(const Mask& mask, int right, int down) {
    Mask result(mask.width() + right, mask.height() + down);
    for (int y = 0; y < mask.height(); ++y) {
        for (int word = 0; word < result.words_per_row(); ++word) {
            std::uint64_t bits = 0;
            for (int dx = 0; dx <= right; ++dx) bits |= bits_from(mask.row(y), word * 64 - dx);
            for (int dy = 0; dy <= down; ++dy) result.row(y + dy)[word] |= bits;
        }
    }
    return result;
}

/// The pixels whose eight neighbours are solid too.
Mask eroded(const Mask& mask) {
    Mask result(mask.width(), mask.height());
    for (int y = 0; y < mask.height(); ++y) {
        for (int word = 0; word < mask.words_per_row(); ++word) {
            std::uint64_t bits = ~std::uint64_t{0};
            for (int i = 0; i < 9; ++i) bits &= mask.bits(word * 64 + i % 3 - 1, y + i / 3 - 1);
            result.row(y)[word] = bits;
        }
    }
    return result;
}

/// `shift` is how far a's pixels really lie from b's, beyond what the two frames say.
HitField pixel_field(const OwnedSubject& a, const OwnedSubject& b, Vec2 shift, Touching touching,
                     const Progress& progress) {
    const PixelRect a_frame = pixel_frame(a.placed());
    const PixelRect b_frame = pixel_frame(b.placed());
    if (a_frame.empty() || b_frame.empty()) return {};
    // Along one axis, two pixels out of step overlap at two moves. In step they overlap at one, and touch at two more.
    const int in_step_spread = touching == Touching::hit ? 2 : 0;
    const int right = is_whole(shift.x) ? in_step_spread : 1;
    const int down = is_whole(shift.y) ? in_step_spread : 1;
    const Mask a_pixels = spread(pixels_of(a.placed(), a_frame, part_of(progress, 0, 0.15)), right, down);
    const Mask b_pixels = pixels_of(b.placed(), b_frame, part_of(progress, 0.15, 0.3));
    return {first_move(a_frame, b_frame) +
                Vec2{std::floor(shift.x) - (right == 2 ? 1 : 0), std::floor(shift.y) - (down == 2 ? 1 : 0)},
            overlapping_offsets(a_pixels, b_pixels, part_of(progress, 0.3, 1))};
}

/// Asks at the unknown positions on every `stride`th row and column.
void ask(HitField& field, int stride, const Subject& a, const Subject& b, const Detection& detection,
         const Progress& progress) {
    for (int y = 0, asked = 0; y < field.hits.height(); y += stride) {
        for (int x = 0; (x = find_bit(field.known.row(y), x, false)) < field.hits.width(); x += stride - x % stride) {
            if (x % stride != 0) continue;
            if (asked++ % 16 == 0 && !progress(1.0 * y / field.hits.height())) return;
            const CertaintyScope scope;
            field.hits.set(x, y, hits(a, moved(b, {field.origin + Vec2{1.0 * x, 1.0 * y}}), detection));
            field.known.set(x, y);
            if (scope.certain()) continue;
            if (field.uncertain.width() == 0) field.uncertain = Mask(field.hits.width(), field.hits.height());
            field.uncertain.set(x, y);
        }
    }
}

}  // namespace

bool HitField::likely_hit(int x, int y) const {
    for (int stride = 2; !done() && !known.solid(x, y) && stride <= coarsest; stride *= 2) {
        x -= x % stride;
        y -= y % stride;
    }
    return hits.solid(x, y);
}

Aabb moves_of(const Subject& a, const Subject& b, const Detection& detection) {
    // A sprite is sampled with its whole frame, however little of that is solid.
    const auto extent = [&](const Subject& subject) {
        return merged(proxy_bounds(subject, detection), frame_bounds(subject.body));
    };
    return grown(meeting_moves(extent(a), extent(b)), 1);
}

HitField coarse_field(const Subject& a, const Subject& b, const Detection& detection, const Progress& progress) {
    const auto one = owned_proxy(a, Role::a, detection);
    const auto other = owned_proxy(b, Role::b, detection);
    if (!one || !other) return {};
    if (method_of(detection.mode).proxy.kind == Proxy::Kind::pixels)
        return pixel_field(*one, *other, {}, detection.touching, progress);
    if (made_of_unit_pixels(*one) && made_of_unit_pixels(*other) &&
        !barely_in_step(one->pose.position.x, other->pose.position.x) &&
        !barely_in_step(one->pose.position.y, other->pose.position.y)) {
        const Vec2 shift = frame_bounds(one->placed()).min - frame_bounds(other->placed()).min;
        return pixel_field(cornered(*one), cornered(*other), shift, detection.touching, progress);
    }
    const PixelRect a_frame = cells_around(bounds(one->placed()));
    const PixelRect b_frame = cells_around(bounds(other->placed()));
    const Mask blank(static_cast<int>(a_frame.width + b_frame.width - 1),
                     static_cast<int>(a_frame.height + b_frame.height - 1));
    const auto coarsest =
        static_cast<int>(std::bit_ceil<unsigned>(std::max(blank.width(), blank.height()) / coarse_side + 2));
    HitField field{first_move(a_frame, b_frame), blank, blank, coarsest};
    ask(field, coarsest, a, b, detection, progress);
    return field;
}

void refine(HitField& field, const Subject& a, const Subject& b, const Detection& detection, const Progress& progress) {
    if (field.done() || !progress(0)) return;
    const OwnedSubject one = *owned_proxy(a, Role::a, detection);
    const OwnedSubject other = *owned_proxy(b, Role::b, detection);
    const auto footprint = [&](const OwnedSubject& proxy, const Subject& body, double from) {
        const bool curved = proxy.collider.data().curved || body.body.collider->data().curved;
        return footprint_of(proxy.placed(), cells_around(bounds(proxy.placed())), curved,
                            part_of(progress, from, from + 0.05));
    };
    Footprint a_print = footprint(one, a, 0);
    Footprint b_print = footprint(other, b, 0.05);
    if (!one.collider.data().has_area && upright_sprite(other) && other.pose.scale >= 1) {
        // Points have no inner cells. But a pixel no smaller than a cell always covers a spot, so a cell with solid
        // spots all round is solid throughout, and any point that is near it is inside.
        a_print.inner = a_print.outer;
        b_print.inner = eroded(b_print.inner);
    }
    const Mask inner = overlapping_offsets(a_print.inner, b_print.inner, part_of(progress, 0.1, 0.2));
    const Mask outer = overlapping_offsets(a_print.outer, b_print.outer, part_of(progress, 0.2, 0.3));
    assert(outer.width() == field.hits.width() && outer.height() == field.hits.height());
    if (!progress(0.3)) return;
    for (int y = 0; y < outer.height(); ++y) {
        for (int word = 0; word < outer.words_per_row(); ++word) {
            std::uint64_t& known = field.known.row(y)[word];
            field.hits.row(y)[word] |= inner.row(y)[word] & ~known;
            known |= inner.row(y)[word] | (~outer.row(y)[word] & bits_within(word, 0, outer.width()));
        }
    }
    // Each pass asks about four times as often as the one before.
    for (int stride = field.coarsest / 2; stride > 0; stride /= 2) {
        const double share = 0.7 / stride / stride;
        ask(field, stride, a, b, detection, part_of(progress, 0.3 + share / 4, 0.3 + share));
    }
    if (progress(1)) field.known = {};
}

}  // namespace hitlab
