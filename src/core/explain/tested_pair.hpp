#pragma once

#include "core/explain/explanation.hpp"
#include "core/explain/live_test.hpp"
#include "core/sim/account.hpp"

namespace hitlab {

/// A pair of a run as its last tick tested it. The card and every explanation are made from this, so they give the
/// run's own verdict, and not that of a new test wherever the bodies have been taken since.
struct TestedPair {
    /// `a_now` and `b_now` give the shapes, and `account` the places.
    TestedPair(const Account& told, const Subject& a_now, const Subject& b_now, const Detection& settings);

    const Account& account;
    Subject a;  ///< where the method found their contact, or else where it last looked
    Subject b;
    Pose a_after;  ///< where responses and behaviours then left them
    Pose b_after;
    Detection detection;

    /// Whether a sweep found them on the way, where a plain test has nothing to go on.
    [[nodiscard]] bool met_on_the_way() const;
    /// The topic that tells how the run came to its verdict.
    [[nodiscard]] Topic topic() const;
    /// What another mode would have made of the same tick.
    [[nodiscard]] Verdict verdict_in(Mode mode) const;
    [[nodiscard]] LiveTest card(bool with_region) const;
    /// Of any topic but the broad phase. The motions are those of the next tick.
    [[nodiscard]] Explanation explain(Topic topic, Motion a_motion, Motion b_motion) const;
};

/// "deflected", "pushed out" or "respawned".
std::string_view diversion_name(Diversion diversion);

}  // namespace hitlab
