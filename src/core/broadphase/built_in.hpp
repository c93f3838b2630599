#pragma once

// What the built-in broad phases share.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "hitlab/broad_phase.hpp"

namespace hitlab {

std::unique_ptr<BroadPhase> make_brute_force();
std::unique_ptr<BroadPhase> make_grid();
std::unique_ptr<BroadPhase> make_sort_and_sweep();
std::unique_ptr<BroadPhase> make_tree();

/// Boxes that are already stored.
class BoxList final : public Boxes {
public:
    explicit BoxList(std::span<const Aabb> boxes) : boxes_(boxes) {}

    [[nodiscard]] std::uint32_t size() const override { return static_cast<std::uint32_t>(boxes_.size()); }
    void read(std::uint32_t first, std::span<Aabb> out) const override {
        std::copy_n(boxes_.begin() + first, out.size(), out.begin());
    }

private:
    std::span<const Aabb> boxes_;
};

/// So many boxes are read at a time: few enough to stay in the fastest cache.
inline constexpr std::uint32_t chunk_size = 256;

/// Calls `visit(first, chunk)` over all the boxes, in order.
template <class Visit>
void for_each_chunk(const Boxes& boxes, Visit&& visit) {
    std::array<Aabb, chunk_size> chunk;
    const std::uint32_t total = boxes.size();
    for (std::uint32_t first = 0; first < total; first += chunk_size) {
        const std::span<Aabb> part{chunk.data(), std::min(chunk_size, total - first)};
        boxes.read(first, part);
        visit(first, std::span<const Aabb>{part});
    }
}

/// Gathers pairs into batches for a sink, and counts the work.
class PairWriter {
public:
    /// How many pairs may be written at `end()` before `advance`.
    static constexpr std::size_t room = 512;

    void open(PairSink& sink) {
        sink_ = &sink;
        count_ = 0;
        tests_ = 0;
        stopped_ = false;
    }

    [[nodiscard]] BoxPair* end() { return batch_.data() + count_; }
    void advance(const BoxPair* new_end) {
        count_ = static_cast<std::size_t>(new_end - batch_.data());
        if (count_ >= batch_size) flush();
    }
    void add(std::uint32_t a, std::uint32_t b) {
        *end() = {a, b};
        advance(end() + 1);
    }

    void count_tests(std::uint64_t more) { tests_ += more; }
    [[nodiscard]] std::uint64_t tests() const { return tests_; }
    [[nodiscard]] bool stopped() const { return stopped_ || tests_ > max_box_tests; }
    void give_up() { stopped_ = true; }

    /// What `find_pairs` returns.
    bool close() {
        flush();
        return !stopped();
    }

private:
    static constexpr std::size_t batch_size = 2048;

    void flush();

    std::array<BoxPair, batch_size + room> batch_;
    std::size_t count_ = 0;
    std::uint64_t tests_ = 0;
    PairSink* sink_ = nullptr;
    bool stopped_ = false;
};

}  // namespace hitlab
