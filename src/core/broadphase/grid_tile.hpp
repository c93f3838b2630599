#pragma once

// Pairs within one tile of the grid.

#include <cstdint>
#include <span>
#include <vector>

#include "core/broadphase/lanes.hpp"

namespace hitlab {

/// A tile is a row of cells. Across it, and down it, coordinates are whole numbers of this many bits.
inline constexpr int tile_bits = 15;
inline constexpr std::int64_t tile_edge = (1 << tile_bits) - 1;

/// The part of a box that lies in one tile.
struct TileEntry {
    /// The low side of a box that began in a tile further left, or further up. Two that both did meet there too.
    static constexpr std::int16_t earlier = -1;

    BoxLanes<std::int16_t>::Sides sides;
    std::uint32_t index;
};

/// A tile's boxes, counting-sorted by the cell in which they begin.
class SortedTile {
public:
    /// The parts have `count` entries in all.
    void sort(std::span<const std::span<const TileEntry>> parts, std::uint32_t count);

    /// Each pair of these boxes that meets.
    void pair_within(PairWriter& writer);
    /// Each pair of one of these and one of the others that meets.
    void pair_with(const SortedTile& others, PairWriter& writer) const;

    [[nodiscard]] std::size_t memory_bytes() const { return lanes_.memory_bytes() + bytes_of(ends_); }

private:
    /// The place after the last box that begins in the cell at x.
    [[nodiscard]] std::uint32_t end_of_cell(std::int16_t x) const { return ends_[(x >> shift_) + 2]; }
    [[nodiscard]] std::uint32_t start_of_cell(std::int16_t x) const { return ends_[(x >> shift_) + 1]; }

    BoxLanes<std::int16_t> lanes_;
    std::vector<std::uint32_t> ends_;
    std::uint32_t count_ = 0;
    int shift_ = 0;
};

}  // namespace hitlab
