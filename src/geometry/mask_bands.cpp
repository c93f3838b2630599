#include "geometry/mask_bands.hpp"

#include <algorithm>

#include "geometry/mask_index.hpp"

namespace hitlab {
namespace {

using Span = std::pair<int, int>;

/// It meets no span, however the two are shifted.
constexpr Span no_span{MaskBands::widest, -MaskBands::widest};

/// The longest run of solid pixels, or nearly: one that lies inside a word counts only if it is that word's first.
Span long_run(std::span<const std::uint64_t> row) {
    Span best{0, 0};
    const auto offer = [&](int from, int to) {
        if (to - from > best.second - best.first) best = {from, to};
    };
    int start = 0;  // of the run that reaches the current word
    for (int x = 0; const std::uint64_t word : row) {
        offer(start, x + std::countr_one(word));
        if (word != 0) {
            const int clear = std::countr_zero(word);
            offer(x + clear, x + clear + std::countr_one(word >> clear));
        }
        x += 64;
        if (word != ~std::uint64_t{0}) start = x - std::countl_one(word);
        offer(start, x);
    }
    return best;
}

Span or_none(Span span) { return span.first < span.second ? span : no_span; }

}  // namespace

MaskBands::MaskBands(const Mask& mask) : stride_(static_cast<std::size_t>(mask.height() / rows + 8)) {
    if (mask.width() > widest) return;
    const int padded_height = static_cast<int>(stride_) * rows;
    std::vector<Span> extents(padded_height + rows, no_span);
    for (int y = 0; y < mask.height(); ++y) extents[y] = or_none(row_extent(mask.row(y)));

    columns_.resize(4 * extents.size());
    for (int y = 0; y < padded_height; ++y) {
        Span all = no_span;
        for (int i = y; i < y + rows; ++i) {
            all = {std::min(all.first, extents[i].first), std::max(all.second, extents[i].second)};
        }
        const Span run = y < mask.height() ? or_none(long_run(mask.row(y))) : no_span;
        for (std::size_t field = 0; const int column : {all.first, all.second, run.first, run.second}) {
            columns_[index(y, field++)] = static_cast<std::int16_t>(column);
        }
    }
}

}  // namespace hitlab
