#pragma once

#include <cstdint>
#include <vector>

#include "hitlab/simulation.hpp"

namespace hitlab {

/// What a contact did to a body. Of several in one tick, the last named counts.
enum class Diversion : std::uint8_t { none, deflected, pushed, teleported };

/// How one body went through the last tick.
struct Way {
    BodyId id = 0;
    std::vector<Vec2> points;  ///< from its start, by each turn, to where it was last tested
    Pose start;
    Pose tested;   ///< at the last of the points
    Pose contact;  ///< where it was diverted; as `tested` if it was not
    double contact_time = 1;
    Diversion diversion = Diversion::none;
};

/// What the last tick did with one pair. All that is shown of a pair comes from here, so that it cannot disagree.
struct Account {
    Judgement judgement;
    Way a;  ///< of the pair's bodies, in the order in which they were asked for
    Way b;
    double time = 1;  ///< of their contact on the way, found by the method or else by the truth; 1 without one
    Pose a_pose;      ///< at that time
    Pose b_pose;
    double since = 0;  ///< from when both had gone straight to it
    Pose a_since;
    Pose b_since;
    bool swept = false;    ///< the method tested their whole ways, and not only where those end
    bool resting = false;  ///< solid bodies that go on bearing on each other, whatever hair's breadth they are kept at
    bool deflected = false;  ///< by each other, at that time

    [[nodiscard]] bool said_hit() const {
        return judgement.verdict == Verdict::hit || judgement.verdict == Verdict::false_hit;
    }
};

}  // namespace hitlab
