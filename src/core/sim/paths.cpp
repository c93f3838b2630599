#include "core/sim/paths.hpp"

#include <cassert>

#include "core/broadphase/buffer.hpp"

namespace hitlab {

void Paths::clear(std::size_t body_count) {
    for (const BodyId id : bent_) first_[id] = 0;
    if (!pauses_.empty()) {
        for (const BodyId id : bent_) pauses_[id] = {};
        pauses_.resize(body_count);
    }
    first_.resize(body_count);
    make_room(legs_, legs_.size());
    make_room(bent_, bent_.size());
    legs_.clear();
    bent_.clear();
}

void Paths::turn(BodyId id, const Leg& leg) {
    assert(leg.time >= 0 && leg.time <= 1 && (first(id) != nullptr || leg.time == 0));
    legs_.push_back(leg);
    legs_.back().next = 0;
    if (first_[id] == 0) bent_.push_back(id);
    std::uint32_t* link = &first_[id];
    while (*link != 0 && legs_[*link - 1].time <= leg.time) link = &legs_[*link - 1].next;
    *link = static_cast<std::uint32_t>(legs_.size());
}

void Paths::pause_spin(BodyId id, SpinPause pause) {
    assert(first(id) != nullptr);
    pauses_.resize(first_.size());
    pauses_[id] = pause;
}

std::size_t Paths::memory_bytes() const { return bytes_of(legs_, first_, bent_, pauses_); }

}  // namespace hitlab
