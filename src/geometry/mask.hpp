#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hitlab {

/// A grid of solid and clear pixels. Pixel x of a row is bit x % 64 of word x / 64; bits past the width are zero.
class Mask {
public:
    Mask() = default;
    Mask(int width, int height)
        : width_(width), height_(height), words_(static_cast<std::size_t>(words_per_row()) * height) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int words_per_row() const { return (width_ + 63) / 64; }

    [[nodiscard]] std::span<const std::uint64_t> row(int y) const {
        return {words_.data() + index(0, y), static_cast<std::size_t>(words_per_row())};
    }
    [[nodiscard]] std::span<std::uint64_t> row(int y) {
        return {words_.data() + index(0, y), static_cast<std::size_t>(words_per_row())};
    }

    /// Everything outside the grid is clear.
    [[nodiscard]] bool solid(int x, int y) const {
        return x >= 0 && y >= 0 && x < width_ && y < height_ && (words_[index(x, y)] >> (x % 64) & 1) != 0;
    }

    void set(int x, int y, bool solid = true) {
        const std::uint64_t bit = std::uint64_t{1} << (x % 64);
        words_[index(x, y)] = solid ? words_[index(x, y)] | bit : words_[index(x, y)] & ~bit;
    }

    /// How many pixels are solid.
    [[nodiscard]] std::int64_t count() const {
        std::int64_t total = 0;
        for (const std::uint64_t word : words_) total += std::popcount(word);
        return total;
    }

    friend bool operator==(const Mask&, const Mask&) = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * words_per_row() + x / 64;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint64_t> words_;
};

}  // namespace hitlab
