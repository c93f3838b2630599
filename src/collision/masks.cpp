#include "collision/masks.hpp"

#include <algorithm>
#include <xsimd/xsimd.hpp>

#include "collision/pixel_rows.hpp"

namespace hitlab {
namespace {

using Columns = xsimd::make_sized_batch_t<std::int16_t, 8>;

/// Which of eight bands have spans that overlap, from the band `first` on.
Columns::batch_bool_type spans_overlap(MaskBands::Spans a, MaskBands::Spans b, int first, Columns shift) {
    const auto load = [&](const std::int16_t* columns) { return Columns::load_unaligned(columns + first); };
    return xsimd::max(load(a.left), load(b.left) + shift) < xsimd::min(load(a.right), load(b.right) + shift);
}

/// A word at a time, over some rows and columns of a that b also has. (x, y) is where b's first pixel lies on a.
bool words_overlap(const Mask& a, const Mask& b, int x, int y, const Patch& area) {
    const std::ptrdiff_t a_stride = a.words_per_row();
    const std::ptrdiff_t b_stride = b.words_per_row();
    const std::uint64_t* const a_top = a.row(area.top).data();
    const std::uint64_t* const b_top = b.row(area.top - y).data();
    const int shift = -x & 63;
    for (int word = area.left >> 6; word <= (area.right - 1) >> 6; ++word) {
        // Each word of a lies across two of b, either of which may be outside it.
        const int first = (word * 64 - x) >> 6;
        const std::uint64_t low_part = first >= 0 ? low_bits(64 - shift) : 0;
        const std::uint64_t high_part = first + 1 < b_stride ? ~low_bits(64 - shift) : 0;
        const std::uint64_t* const low = b_top + std::max(first, 0);
        const std::uint64_t* const high = b_top + std::min<std::ptrdiff_t>(first + 1, b_stride - 1);
        std::uint64_t on_low = 0;
        std::uint64_t on_high = 0;
        for (std::ptrdiff_t row = 0; row < area.bottom - area.top; ++row) {
            const std::uint64_t bits = std::rotl(a_top[row * a_stride + word], shift);
            on_low |= bits & low[row * b_stride];
            on_high |= bits & high[row * b_stride];
        }
        if (((std::rotr(on_low, shift) & low_part) | (std::rotr(on_high, shift) & high_part)) != 0) return true;
    }
    return false;
}

/// Where one sprite's first pixel lies on the other, along one axis.
struct Offset {
    std::int64_t whole = 0;
    bool between = false;  ///< it lies between that pixel and the next
};

std::optional<Offset> offset_of(double a, int a_size, double b, int b_size) {
    if (!(std::abs(a) + std::abs(b) < 1e10)) return std::nullopt;
    const double offset = (b - a) + (a_size - b_size) / 2.0;
    const std::int64_t whole = floor_of(offset);
    const double rest = offset - static_cast<double>(whole);
    if (rest > 1e-4 && rest < 1 - 1e-4) return Offset{whole, true};
    const auto is_short = [](double value) { return static_cast<double>(floor_of(value * 4096)) == value * 4096; };
    return is_short(a) && is_short(b) ? std::optional(Offset{whole, false}) : std::nullopt;
}

}  // namespace

bool masks_overlap(const ColliderData& a, const ColliderData& b, std::int64_t x, std::int64_t y) {
    const Mask& a_mask = a.mask();
    const Mask& b_mask = b.mask();
    if (x >= a_mask.width() || x <= -b_mask.width() || y >= a_mask.height() || y <= -b_mask.height()) return false;
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const int first_row = std::max(top, 0);
    const int last_row = std::min(a_mask.height(), top + b_mask.height());
    const MaskBands& a_bands = a.assembly->bands;
    const MaskBands& b_bands = b.assembly->bands;
    if (a_bands.empty() || b_bands.empty()) {
        return words_overlap(a_mask, b_mask, left, top,
                             {std::max(left, 0), first_row, std::min(a_mask.width(), left + b_mask.width()), last_row});
    }

    const Columns shift(static_cast<std::int16_t>(left));
    const MaskBands::Spans a_around = a_bands.around(first_row);
    const MaskBands::Spans b_around = b_bands.around(first_row - top);
    for (int first = 0; first_row + first * MaskBands::rows < last_row; first += Columns::size) {
        if (xsimd::any(spans_overlap(a_bands.within(first_row), b_bands.within(first_row - top), first, shift))) {
            return true;
        }
        const auto in_doubt = spans_overlap(a_around, b_around, first, shift);
        if (!xsimd::any(in_doubt)) continue;
        for (std::uint64_t bands = in_doubt.mask(); bands != 0; bands &= bands - 1) {
            const int band = first + std::countr_zero(bands);
            const int row = first_row + band * MaskBands::rows;
            const Patch area{std::max<int>(a_around.left[band], b_around.left[band] + left), row,
                             std::min<int>(a_around.right[band], b_around.right[band] + left),
                             std::min(row + MaskBands::rows, last_row)};
            if (words_overlap(a_mask, b_mask, left, top, area)) return true;
        }
    }
    return false;
}

bool masks_meet(const ColliderData& a, const ColliderData& b, std::int64_t x, std::int64_t y) {
    for (const int down : {0, -1, 1}) {
        for (const int right : {0, -1, 1}) {
            if (masks_overlap(a, b, x + right, y + down)) return true;
        }
    }
    return false;
}

std::optional<Relation> relate_masks(const Placed& a, const Placed& b) {
    const ColliderData& first = a.collider->data();
    const ColliderData& second = b.collider->data();
    const auto x = offset_of(a.pose.position.x, first.mask().width(), b.pose.position.x, second.mask().width());
    const auto y = offset_of(a.pose.position.y, first.mask().height(), b.pose.position.y, second.mask().height());
    if (!x || !y) return std::nullopt;
    // Between pixels, each of b's overlaps two of a's. In line with them, it overlaps one and touches two.
    const auto any_overlap = [&](int x_from, int x_to, int y_from, int y_to) {
        for (int down = y_from; down <= y_to; ++down) {
            for (int right = x_from; right <= x_to; ++right) {
                if (masks_overlap(first, second, x->whole + right, y->whole + down)) return true;
            }
        }
        return false;
    };
    if (any_overlap(0, x->between ? 1 : 0, 0, y->between ? 1 : 0)) return Relation::overlapping;
    const bool touch = !(x->between && y->between) && any_overlap(x->between ? 0 : -1, 1, y->between ? 0 : -1, 1);
    return touch ? Relation::touching : Relation::apart;
}

}  // namespace hitlab
