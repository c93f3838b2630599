#pragma once

// How two bodies of a run are tested against each other.

#include <array>
#include <optional>

#include "core/sim/run.hpp"

namespace hitlab {

/// Whether their layers let the two meet.
bool layers_meet(const Run& run, BodyId a, BodyId b);

/// Whether the two are tested against each other. A hero and its terrain are not: they hit when its resolver says so.
bool are_tested(const Run& run, BodyId a, BodyId b);

/// A box around all that any of these modes may test of the body; with `swept`, all along its way from `from` on.
Aabb box_of(const Run& run, BodyId id, std::span<const Mode> modes, bool swept, double from = 0);

/// A box around all that may be tested of the body at a position, at whatever angle it has in this tick.
Aabb box_at(const Run& run, BodyId id, Vec2 position);

/// Squared distances that differ by less than this share are left to the exact test.
inline constexpr double circle_doubt = 1e-9;

/// Whether the two are quick circles that went straight, and never came near to touching.
bool clearly_pass_by(const Run& run, BodyPair pair);

/// The normal between two circles on one spot. Each pair has its own, or a heap would spread along one line.
inline Vec2 parting_of_twins(BodyId own, BodyId other) {
    return direction(static_cast<double>(mix(key_of(own, other)) % 360)) * (own < other ? 1 : -1);
}

/// Calls `visit(a, b, start, end)` for each stretch of time from `from` on in which both go straight, with their legs,
/// until it returns true.
template <class Visit>
void each_common_leg(const Run& run, BodyPair pair, double from, const Visit& visit) {
    Leg a = run.leg_at(pair.a, from);
    Leg b = run.leg_at(pair.b, from);
    while (true) {
        const Leg* next_a = run.paths.after(a);
        const Leg* next_b = run.paths.after(b);
        const double until = std::min(next_a != nullptr ? next_a->time : 1, next_b != nullptr ? next_b->time : 1);
        if ((until > from && visit(a, b, from, until)) || until >= 1) return;
        if (next_a != nullptr && next_a->time == until) a = *next_a;
        if (next_b != nullptr && next_b->time == until) b = *next_b;
        from = until;
    }
}

/// A moment on the ways of two bodies at which they meet.
struct Meeting {
    Impact impact;     ///< its time is within the whole tick
    double since = 0;  ///< both have gone straight from then on
};

/// The tests of the two bodies. A pair hits if either says so, and all normals point from a to b.
class PairTest {
public:
    /// In the modes that the bodies and the scene ask for. A program's own test overrides each that it answers for.
    PairTest(const Run& run, BodyPair pair, const Extensions& extensions);
    /// Of the true shapes.
    PairTest(const Run& run, BodyPair pair);

    /// Whether it is no different from the test of the true shapes.
    [[nodiscard]] bool truthful() const;

    [[nodiscard]] bool hits_at(double time) const;
    [[nodiscard]] std::optional<Meeting> first_meeting(double from, Touching touching) const;

    struct BodyTest {
        Mode mode = Mode::exact;
        bool swapped = false;  ///< b takes the role of a

        friend bool operator==(BodyTest, BodyTest) = default;
    };

    [[nodiscard]] std::span<const BodyTest> tests() const { return {tests_.data(), count_}; }
    [[nodiscard]] Detection detection(BodyTest test) const;

private:
    [[nodiscard]] Vec2 offset_at(double time) const;
    [[nodiscard]] std::optional<Impact> first_hit_between(const Leg& a, const Leg& b, double start, double end,
                                                          Touching touching) const;

    const Run& run_;
    BodyPair pair_;
    std::array<BodyTest, 2> tests_;
    std::size_t count_ = 0;
    bool answered_ = false;  ///< by the program's own test
    bool said_hit_ = false;
    double reach_ = 0;  ///< the sum of the radii, if the tests are of two circles
};

}  // namespace hitlab
