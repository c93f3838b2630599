#pragma once

#include <cstdint>
#include <span>

#include "collision/pair.hpp"
#include "collision/raster.hpp"

namespace hitlab {

/// Rows of the world's pixels in borrowed words, laid out as a Mask's.
struct PixelRows {
    PixelRect area;
    std::span<std::uint64_t> words;

    [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>((area.width + 63) / 64); }
    /// Counted from the top of the area.
    [[nodiscard]] std::uint64_t* row(std::int64_t y) const { return &words[static_cast<std::size_t>(y) * stride()]; }
};

/// Sets the pixels that are solid in the shape, and leaves the others.
void paint(const Operand& operand, const PixelRows& target);

/// Whether the shape is a sprite whose pixels have the size and the directions of the world's.
inline bool is_plain_sprite(const Operand& operand) {
    return operand.data->form == Form::mask && operand.pose.angle == 0 && operand.pose.scale == 1 && !operand.pose.flip;
}

/// The greatest whole number that is not above the value, cut to what leaves room for sums.
inline std::int64_t floor_of(double value) {
    if (!(std::abs(value) < 0x1p60)) return value > 0 ? std::int64_t{1} << 60 : -(std::int64_t{1} << 60);
    const auto whole = static_cast<std::int64_t>(value);
    return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

/// The first pixel whose centre is not before a coordinate.
inline std::int64_t first_pixel(double from) { return -floor_of(0.5 - from); }

/// The world's pixel that holds the first one of a plain sprite, along one axis.
inline std::int64_t sprite_start(double position, int size) {
    const std::int64_t whole = floor_of(position);
    const double rest = position - static_cast<double>(whole);
    return whole - size / 2 + (size % 2 == 0 ? (rest > 0.5 ? 1 : 0) : (rest > 0 ? 0 : -1));
}

inline PixelRect intersection(const PixelRect& a, const PixelRect& b) {
    const std::int64_t x = std::max(a.x, b.x);
    const std::int64_t y = std::max(a.y, b.y);
    const PixelRect common{x, y, std::min(a.x + a.width, b.x + b.width) - x,
                           std::min(a.y + a.height, b.y + b.height) - y};
    return common.empty() ? PixelRect{} : common;
}

}  // namespace hitlab
