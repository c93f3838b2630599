#include "sim/workspace.hpp"

#include <chrono>

#include "broadphase/buffer.hpp"

namespace hitlab {

double now_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Deadline::start() {
    started_ms_ = now_ms();
    started_clock_ = std::clock();
    passed_ = false;
}

bool Deadline::passed() {
    // The processor's clock is slow to read, but does not count the time that other programs took.
    if (!passed_ && now_ms() - started_ms_ > 1000 * max_tick_seconds) {
        const auto spent = static_cast<std::make_unsigned_t<std::clock_t>>(std::clock()) - started_clock_;
        passed_ = static_cast<double>(spent) > max_tick_seconds * CLOCKS_PER_SEC;
    }
    return passed_;
}

std::size_t Workspace::memory_bytes() const {
    return broad_phase->memory_bytes() + tree.memory_bytes() +
           (true_phase != nullptr ? true_phase->memory_bytes() : 0) +
           bytes_of(boxes, found, spare, begun, begin_times, end_times, jump_times, overlaps, collisions, turns, nearby,
                    true_boxes, hit);
}

}  // namespace hitlab
