#pragma once

// The ways that bodies took within one tick.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

/// A straight part of a body's way, from `time` until the next leg's or the end of the tick.
struct Leg {
    double time = 0;
    Vec2 position;
    Vec2 rate;                     ///< how it really moves
    Vec2 velocity;                 ///< its own; another only while it is led, as by the pointer, or held up
    std::optional<Border> border;  ///< that it met at the start of this leg
    std::uint32_t next = 0;

    [[nodiscard]] Vec2 at(double later) const { return position + rate * (later - time); }
};

/// When a body stopped spinning within a tick, and how fast it spun until then.
struct SpinPause {
    double time = 1;
    double spin = 0;
};

/// Most bodies go straight from where they were to where they are. Only the others have legs here.
class Paths {
public:
    void clear(std::size_t body_count);

    /// Null for a body that went straight.
    [[nodiscard]] const Leg* first(BodyId id) const { return numbered(first_[id]); }
    /// Null after the last.
    [[nodiscard]] const Leg* after(const Leg& leg) const { return numbered(leg.next); }

    /// Replaces all of the body's way from the leg's time on. A body's first leg is at time 0.
    void turn(BodyId id, const Leg& leg);

    /// Of a body that has legs, one of which begins at that time.
    void pause_spin(BodyId id, SpinPause pause);
    [[nodiscard]] SpinPause pause_of(BodyId id) const { return id < pauses_.size() ? pauses_[id] : SpinPause{}; }

    /// The bodies that have legs.
    [[nodiscard]] std::span<const BodyId> bent() const { return bent_; }
    [[nodiscard]] std::size_t leg_count() const { return legs_.size(); }
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    /// Legs are numbered from 1.
    [[nodiscard]] const Leg* numbered(std::uint32_t number) const { return number == 0 ? nullptr : &legs_[number - 1]; }

    std::vector<Leg> legs_;
    std::vector<std::uint32_t> first_;
    std::vector<BodyId> bent_;
    std::vector<SpinPause> pauses_;  ///< by body; empty until there is one
};

}  // namespace hitlab
