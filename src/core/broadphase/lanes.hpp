#pragma once

// Boxes laid out for SIMD.

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>
#include <xsimd/xsimd.hpp>

#include "core/broadphase/buffer.hpp"
#include "core/broadphase/built_in.hpp"

namespace hitlab {

/// A list of boxes with one array a side, in a type that is narrower than double. Any rounding that keeps order will
/// do: boxes that meet before it still meet after it.
template <class T>
class BoxLanes {
public:
    using Batch = xsimd::make_sized_batch_t<T, 16 / sizeof(T)>;
    static constexpr std::uint32_t width = Batch::size;

    struct Sides {
        T min_x, max_x, min_y, max_y;
    };

    /// Makes room for `count` boxes. Those that a batch reads beyond them meet nothing.
    void resize(std::uint32_t count) {
        // The stride keeps the arrays from sharing their low address bits, which makes loads wait for stores.
        const std::size_t stride = ((count + padding + 1023) & ~std::size_t{1023}) + 208;
        min_x = at_least(sides_, 4 * stride);
        max_x = min_x + stride;
        min_y = max_x + stride;
        max_y = min_y + stride;
        index = at_least(indices_, count + padding);
        end_at(count);
    }

    /// Cuts the list short.
    void end_at(std::uint32_t count) const {
        for (std::uint32_t i = count; i < count + padding; i += width) {
            Batch(std::numeric_limits<T>::max()).store_unaligned(min_x + i);
            Batch(std::numeric_limits<T>::lowest()).store_unaligned(max_y + i);
        }
    }

    void set(std::uint32_t place, Sides sides, std::uint32_t box) const {
        min_x[place] = sides.min_x;
        max_x[place] = sides.max_x;
        min_y[place] = sides.min_y;
        max_y[place] = sides.max_y;
        index[place] = box;
    }
    [[nodiscard]] Sides get(std::uint32_t place) const {
        return {min_x[place], max_x[place], min_y[place], max_y[place]};
    }

    struct Block {
        Batch min_x, max_x, min_y, max_y;

        /// In whole numbers, two that both begin below zero on an axis miss too; see `TileEntry::earlier`.
        [[nodiscard]] auto misses(const Block& other) const {
            const auto apart =
                (other.min_x > max_x) | (min_x > other.max_x) | (other.min_y > max_y) | (min_y > other.max_y);
            if constexpr (std::is_integral_v<T>) {
                return apart | (((min_x & other.min_x) | (min_y & other.min_y)) < Batch(0));
            } else {
                return apart;
            }
        }
    };
    [[nodiscard]] Block block(std::uint32_t first) const {
        return {Batch::load_unaligned(min_x + first), Batch::load_unaligned(max_x + first),
                Batch::load_unaligned(min_y + first), Batch::load_unaligned(max_y + first)};
    }

    /// Pairs one box with those that it meets from place `first` up to `last`, and in the rest of the last batch.
    void scan(Sides sides, std::uint32_t box, std::uint32_t first, std::uint32_t last, PairWriter& writer) const {
        if (first >= last) return;
        writer.count_tests(last - first);
        const Block one{Batch(sides.min_x), Batch(sides.max_x), Batch(sides.min_y), Batch(sides.max_y)};
        while (first < last) {
            BoxPair* out = writer.end();
            for (const std::uint32_t stop = std::min<std::uint32_t>(last, first + PairWriter::room); first < stop;
                 first += width) {
                // A bit for each byte is one instruction, whatever the lanes' width.
                using Bytes = xsimd::make_sized_batch_t<std::int8_t, 16>;
                const Bytes missed = xsimd::bitwise_cast<std::int8_t>(xsimd::bitwise_cast(one.misses(block(first))));
                const std::uint64_t met = Bytes::batch_bool_type(missed.data).mask() ^ 0xffff;
                if (met == 0) continue;
                const std::uint32_t* others = index + first;
                if (met == 0xffff) {
                    // As in the midst of a large box.
                    using Indices = xsimd::make_sized_batch_t<std::uint32_t, 4>;
                    for (std::uint32_t lane = 0; lane < width; lane += 4, out += 4) {
                        const Indices four = Indices::load_unaligned(others + lane);
                        xsimd::zip_lo(Indices(box), four).store_unaligned(&out[0].a);
                        xsimd::zip_hi(Indices(box), four).store_unaligned(&out[2].a);
                    }
                    continue;
                }
#pragma GCC unroll 8
                for (std::uint32_t lane = 0; lane < width; ++lane) {
                    *out = std::bit_cast<BoxPair>(std::uint64_t{others[lane]} << 32 | box);
                    out += met >> lane * sizeof(T) & 1;
                }
            }
            writer.advance(out);
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const { return bytes_of(sides_, indices_); }

    T* min_x = nullptr;
    T* max_x = nullptr;
    T* min_y = nullptr;
    T* max_y = nullptr;
    std::uint32_t* index = nullptr;

private:
    static constexpr std::uint32_t padding = 3 * width;

    std::vector<T> sides_;
    std::vector<std::uint32_t> indices_;
};

/// The nearest float that is well within the floats' range.
inline float narrowed(double value) { return static_cast<float>(std::clamp(value, -1e38, 1e38)); }

inline BoxLanes<float>::Sides narrowed(const Aabb& box) {
    return {narrowed(box.min.x), narrowed(box.max.x), narrowed(box.min.y), narrowed(box.max.y)};
}

}  // namespace hitlab
