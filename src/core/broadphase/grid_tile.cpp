#include "core/broadphase/grid_tile.hpp"

#include <bit>
#include <utility>

namespace hitlab {
namespace {

using Lanes = BoxLanes<std::int16_t>;
using Batch = Lanes::Batch;

constexpr int most_cell_bits = 11;
/// Every box is tried against this many that follow it, eight boxes at a time. Few reach further.
constexpr std::uint32_t near = 8;
/// So many boxes are tried before their findings are written out.
constexpr std::uint32_t stretch = PairWriter::room / near;

/// Bit n says that a box meets the one n + 1 places on, and bit `near` that it may meet later ones too.
Batch near_findings(const Lanes& lanes, std::uint32_t first, Batch within_cell) {
    const Lanes::Block own = lanes.block(first);
    const auto as_bits = [](auto truth) { return xsimd::bitwise_cast(truth); };
    // A comparison gives -1 for true, so doubling and subtracting shifts it in as a bit.
    Batch missed =
        Batch(0) - as_bits(Batch::load_unaligned(lanes.min_x + first + near + 1) > (own.max_x | within_cell));
#pragma GCC unroll 8
    for (std::uint32_t ahead = near; ahead > 0; --ahead) {
        missed = missed + missed - as_bits(own.misses(lanes.block(first + ahead)));
    }
    return missed ^ Batch((2 << near) - 1);
}

}  // namespace

void SortedTile::sort(std::span<const std::span<const TileEntry>> parts, std::uint32_t count) {
    count_ = count;
    shift_ = tile_bits - std::min<int>(std::bit_width(count), most_cell_bits);
    const int shift = shift_;
    const int cells = 1 << (tile_bits - shift);
    // The boxes that began earlier have the cell -1.
    std::uint32_t* next = at_least(ends_, (1U << most_cell_bits) + 2) + 2;
    std::fill(next - 1, next + cells, 0);
    for (const std::span<const TileEntry> part : parts) {
        for (const TileEntry& entry : part) ++next[entry.sides.min_x >> shift];
    }
    std::uint32_t total = 0;
    for (int cell = -1; cell < cells; ++cell) total += std::exchange(next[cell], total);
    lanes_.resize(count_);
    for (const std::span<const TileEntry> part : parts) {
        for (const TileEntry& entry : part) lanes_.set(next[entry.sides.min_x >> shift]++, entry.sides, entry.index);
    }
}

void SortedTile::pair_within(PairWriter& writer) {
    const Batch within_cell(static_cast<std::int16_t>((1 << shift_) - 1));
    const std::uint32_t* index = lanes_.index;
    std::array<std::int16_t, stretch> findings;
    // Each holds a box's place within the stretch above its findings. Nothing below branches on what was found.
    std::array<std::uint32_t, stretch * near + 1> queue;
    std::array<std::uint32_t, stretch> reaching;

    for (std::uint32_t first = 0; first < count_ && !writer.stopped(); first += stretch) {
        const std::uint32_t count = std::min(stretch, count_ - first);
        for (std::uint32_t i = 0; i < count; i += Lanes::width) {
            near_findings(lanes_, first + i, within_cell).store_unaligned(&findings[i]);
        }
        std::uint32_t queued = 0;
        std::uint32_t far = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
            const auto found = static_cast<std::uint32_t>(findings[i]);
            queue[queued] = i << near | (found & 0xff);
            queued += static_cast<std::uint32_t>((found & 0xff) != 0);
            reaching[far] = first + i;
            far += found >> near;
        }
        BoxPair* out = writer.end();
        for (std::uint32_t i = 0; i < queued; ++i) {
            const std::uint32_t item = queue[i];
            const std::uint32_t place = first + (item >> near);
            out[i] = {index[place], index[place + 1 + std::countr_zero(item)]};
            const std::uint32_t rest = item & (item - 1);
            queue[queued] = rest;
            queued += static_cast<std::uint32_t>((rest & 0xff) != 0);
        }
        writer.advance(out + queued);
        for (const std::uint32_t place : std::span{reaching.data(), far}) {
            lanes_.scan(lanes_.get(place), index[place], place + near + 1, end_of_cell(lanes_.max_x[place]), writer);
            if (writer.stopped()) return;
        }
    }
    const std::uint64_t tail = std::min(count_, near);
    writer.count_tests((count_ - tail) * near + tail * (tail - 1) / 2);
}

void SortedTile::pair_with(const SortedTile& others, PairWriter& writer) const {
    // The others are the smaller boxes, so none that begins more than its width to the left can reach.
    int widest = 0;
    for (std::uint32_t i = 0; i < others.count_; ++i) {
        widest = std::max(widest, others.lanes_.max_x[i] - others.lanes_.min_x[i]);
    }
    for (std::uint32_t i = 0; i < count_ && !writer.stopped(); ++i) {
        const Lanes::Sides sides = lanes_.get(i);
        const auto from = static_cast<std::int16_t>(std::max<int>(sides.min_x - widest, TileEntry::earlier));
        others.lanes_.scan(sides, lanes_.index[i], others.start_of_cell(from), others.end_of_cell(sides.max_x), writer);
    }
}

}  // namespace hitlab
