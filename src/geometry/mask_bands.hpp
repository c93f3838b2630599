#pragma once

#include <cstdint>
#include <vector>

#include "geometry/mask.hpp"

namespace hitlab {

/// Two spans of columns for each band of eight rows of a mask, wherever the band starts: one around all its solid
/// pixels, and one that is solid throughout in its first row. They settle most tests of two masks without a look at
/// any pixel.
class MaskBands {
public:
    static constexpr int rows = 8;
    /// Up to this width, sums of columns fit in 16 bits.
    static constexpr int widest = 16000;

    /// Columns from `left` up to `right`, of one band after another. After the mask's last come at least seven empty
    /// spans, so eight can be loaded at once.
    struct Spans {
        const std::int16_t* left;
        const std::int16_t* right;
    };

    MaskBands() = default;
    /// A mask that is too wide gets none.
    explicit MaskBands(const Mask& mask);

    [[nodiscard]] bool empty() const { return columns_.empty(); }
    /// From the band that starts at a row of the mask.
    [[nodiscard]] Spans around(int y) const { return spans(y, 0); }
    [[nodiscard]] Spans within(int y) const { return spans(y, 2); }

private:
    [[nodiscard]] std::size_t index(int y, std::size_t field) const {
        const auto row = static_cast<std::size_t>(y);
        return (row % rows * 4 + field) * stride_ + row / rows;
    }
    [[nodiscard]] Spans spans(int y, std::size_t field) const {
        return {columns_.data() + index(y, field), columns_.data() + index(y, field + 1)};
    }

    std::vector<std::int16_t> columns_;
    std::size_t stride_ = 0;
};

}  // namespace hitlab
