#include "core/broadphase/grid_level.hpp"

#include <bit>
#include <numbers>
#include <utility>

namespace hitlab {
namespace {

/// Adding this leaves a double's nearest whole number in its low bits.
constexpr double rounder = 0x1.8p52;
constexpr std::size_t fewest_slots = 1024;
constexpr std::uint32_t smallest_block = 4;
constexpr std::uint32_t largest_block = 512;

/// Tiles that lie a vast way apart may share a key. That only adds pairs that do not meet: no box spans so far.
std::uint32_t key_of(std::int64_t column, std::int64_t row) {
    return (static_cast<std::uint32_t>(column) & 0x7fff) << 16 | (static_cast<std::uint32_t>(row) & 0xffff);
}

/// The rows of a column take slots that follow each other, so a compact world has hardly a collision.
std::uint32_t home_of(std::uint32_t key) { return key + (key >> 16) * 0x9e3779b1; }

std::int16_t within_tile(std::int64_t units) { return static_cast<std::int16_t>(units & tile_edge); }

}  // namespace

void GridLevel::reset(const GridScale& scale) {
    scale_ = scale;
    const std::size_t slots = std::max(fewest_slots, std::bit_ceil(2 * corners_.size()));
    make_room(slots_, slots);
    slots_.assign(slots, Slot{});
    make_room(corners_, corners_.size());
    make_room(lists_, lists_.size());
    make_room(blocks_, blocks_.size());
    corners_.clear();
    lists_.clear();
    blocks_.assign(1, Block{});
}

void GridLevel::to_units(std::span<const Aabb> boxes, Units* units) const {
    using Pair = xsimd::make_sized_batch_t<double, 2>;
    const Pair factor(scale_.units_per_pixel.x, scale_.units_per_pixel.y);
    const auto convert = [&](const Vec2& corner, std::int64_t* out) {
        const Pair scaled = Pair::load_unaligned(&corner.x) * factor;
        const Pair bounded = xsimd::min(xsimd::max(scaled, Pair(-farthest_unit)), Pair(farthest_unit));
        xsimd::bitwise_cast<std::int64_t>(bounded + Pair(rounder)).store_unaligned(out);
    };
    for (const Aabb& box : boxes) {
        convert(box.min, &units->min_x);
        convert(box.max, &units->max_x);
        ++units;
    }
}

GridLevel::Slot& GridLevel::slot_for(std::uint32_t key) {
    const std::size_t last = slots_.size() - 1;
    const std::uint32_t step = (key * 0x85ebca6b) >> 8 | 1;
    std::size_t place = home_of(key) & last;
    while (slots_[place].key != key && slots_[place].key != vacant) place = (place + step) & last;
    return slots_[place];
}

std::uint32_t GridLevel::tile_at(std::int64_t column, std::int64_t row) {
    const std::uint32_t key = key_of(column, row);
    Slot& slot = slot_for(key);
    if (slot.key == key) return slot.tile;

    const auto tile = static_cast<std::uint32_t>(corners_.size());
    slot = {key, tile};
    const auto pixels = [](std::int64_t tiles, double units_per_pixel) {
        return static_cast<double>((tiles << tile_bits) - std::bit_cast<std::int64_t>(rounder)) / units_per_pixel;
    };
    corners_.push_back({pixels(column, scale_.units_per_pixel.x), pixels(row, scale_.units_per_pixel.y)});
    lists_.resize(2 * corners_.size());
    if (2 * corners_.size() > slots_.size()) {
        const std::vector<Slot> crowded = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        for (const Slot& old : crowded) {
            if (old.key != vacant) slot_for(old.key) = old;
        }
    }
    return tile;
}

std::uint32_t GridLevel::size_of(const List& list) const {
    return blocks_[list.block].before + list.next - blocks_[list.block].first;
}

void GridLevel::extend(List& list) {
    const std::uint32_t size = size_of(list);
    const std::uint32_t first = blocks_.back().end;
    const std::uint32_t end = first + std::clamp(2 * size, smallest_block, largest_block);
    at_least(entries_, end);
    blocks_.push_back({first, end, list.block, size});
    list = {first, end, static_cast<std::uint32_t>(blocks_.size() - 1)};
}

void GridLevel::gather(const List& list, std::vector<std::span<const TileEntry>>& parts) const {
    parts.clear();
    for (std::uint32_t index = list.block; index != 0; index = blocks_[index].previous) {
        const Block& block = blocks_[index];
        parts.emplace_back(&entries_[block.first], (index == list.block ? list.next : block.end) - block.first);
    }
}

void GridLevel::file_parts(const Units& box, std::uint32_t index, bool guest) {
    const std::int64_t left = box.min_x >> tile_bits;
    const std::int64_t right = box.max_x >> tile_bits;
    const std::int64_t top = box.min_y >> tile_bits;
    const std::int64_t bottom = box.max_y >> tile_bits;
    for (std::int64_t column = left; column <= right; ++column) {
        for (std::int64_t row = top; row <= bottom; ++row) {
            const Slot slot = slot_for(key_of(column, row));
            if (slot.key == vacant && guest) continue;
            const std::uint32_t list = 2 * (slot.key == vacant ? tile_at(column, row) : slot.tile) + (guest ? 1 : 0);
            const TileEntry entry{{column == left ? within_tile(box.min_x) : TileEntry::earlier,
                                   within_tile(column == right ? box.max_x : tile_edge),
                                   row == top ? within_tile(box.min_y) : TileEntry::earlier,
                                   within_tile(row == bottom ? box.max_y : tile_edge)},
                                  index};
            file(lists_[list], entry);
        }
    }
}

void GridLevel::add_members(std::uint32_t first, std::span<const Aabb> boxes, std::vector<std::uint32_t>& larger) {
    std::array<Units, chunk_size> units;
    to_units(boxes, units.data());

    // Most boxes lie within one tile. They are told from the rest without a branch.
    std::array<std::uint8_t, chunk_size> inside;
    std::array<std::uint8_t, chunk_size> crossing;
    std::size_t inside_count = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Units& box = units[i];
        inside[inside_count] = crossing[i - inside_count] = static_cast<std::uint8_t>(i);
        inside_count += static_cast<std::size_t>(((box.min_x ^ box.max_x) | (box.min_y ^ box.max_y)) <= tile_edge);
    }

    for (const std::uint32_t i : std::span{inside.data(), inside_count}) {
        const Units& box = units[i];
        const std::uint32_t key = key_of(box.min_x >> tile_bits, box.min_y >> tile_bits);
        const Slot home = slots_[home_of(key) & (slots_.size() - 1)];
        const std::uint32_t tile =
            home.key == key ? home.tile : tile_at(box.min_x >> tile_bits, box.min_y >> tile_bits);
        file(lists_[2 * tile],
             {{within_tile(box.min_x), within_tile(box.max_x), within_tile(box.min_y), within_tile(box.max_y)},
              first + i});
    }

    for (const std::uint32_t i : std::span{crossing.data(), boxes.size() - inside_count}) {
        if (boxes[i].empty()) continue;
        const Units& box = units[i];
        // By size alone, so that a box stays on its level as it moves.
        const std::int64_t columns = ((box.max_x - box.min_x) >> tile_bits) + 1;
        const std::int64_t rows = ((box.max_y - box.min_y) >> tile_bits) + 1;
        if (std::max(columns, rows) > scale_.most_tiles || columns * rows > scale_.most_tiles) {
            larger.push_back(first + i);
        } else {
            file_parts(box, first + i, false);
        }
    }
}

void GridLevel::add_guest(std::uint32_t index, const Aabb& box) {
    Units units{};
    to_units({&box, 1}, &units);
    file_parts(units, index, true);
}

void GridLevel::find_pairs(SortedTile& members, SortedTile& guests, PairWriter& writer) {
    for (std::size_t list = 0; list < lists_.size() && !writer.stopped(); list += 2) {
        const std::uint32_t member_count = size_of(lists_[list]);
        const std::uint32_t guest_count = size_of(lists_[list + 1]);
        if (member_count + guest_count < 2) continue;
        gather(lists_[list], parts_);
        members.sort(parts_, member_count);
        members.pair_within(writer);
        if (guest_count == 0) continue;
        gather(lists_[list + 1], parts_);
        guests.sort(parts_, guest_count);
        members.pair_with(guests, writer);
    }
}

void GridLevel::list_cells(int level, const Aabb& area, std::size_t limit, std::vector<Region>& cells) const {
    const Vec2 tile_size = scale_.tile_size();
    // The cells are far narrower than they are high. They are listed in runs that are about square.
    const double square = std::clamp(tile_size.y / tile_size.x, 0x1p-10, 1.0) * (1 << tile_bits);
    const int shift = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(square * std::numbers::sqrt2))) - 1;
    std::vector<std::uint32_t> counts;
    std::vector<std::span<const TileEntry>> parts;
    for (std::size_t tile = 0; tile < corners_.size() && cells.size() < limit; ++tile) {
        if (!meet({corners_[tile], corners_[tile] + tile_size}, area)) continue;
        gather(lists_[2 * tile], parts);

        counts.assign(std::size_t{1} << (tile_bits - shift), 0);
        for (const std::span<const TileEntry> part : parts) {
            for (const TileEntry& entry : part) ++counts[std::max<int>(entry.sides.min_x, 0) >> shift];
        }
        const Vec2 size{tile_size.x / static_cast<double>(counts.size()), tile_size.y};
        for (std::size_t cell = 0; cell < counts.size() && cells.size() < limit; ++cell) {
            const Vec2 corner = corners_[tile] + Vec2{size.x * static_cast<double>(cell), 0};
            const Aabb box{corner, corner + size};
            if (meet(box, area)) cells.push_back({Region::Kind::cell, box, level, counts[cell]});
        }
    }
}

std::size_t GridLevel::memory_bytes() const { return bytes_of(slots_, corners_, lists_, blocks_, entries_, parts_); }

}  // namespace hitlab
