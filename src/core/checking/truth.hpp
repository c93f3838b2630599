#pragma once

#include <optional>

#include "core/checking/answer.hpp"
#include "core/checking/game_shape.hpp"

namespace hitlab::checking {

/// How far rounding could move a shape of this case, in floats of 32 bits too. Nothing closer than this is judged.
double margin_of(const Case& asked);

struct Ruling {
    std::optional<Flaw> flaw;
    Relation relation = Relation::apart;  ///< for a sweep, the closest on its way
    /// On the very edge, and in numbers with which any arithmetic gets there exactly (`firm`) or may by luck (`frail`).
    enum class Edge : std::uint8_t { none, firm, frail } edge = Edge::none;
    bool excused = false;  ///< the answer is not the truth, but is no fault either
};

/// One case, prepared for the true queries.
class Truth {
public:
    Truth(Case asked, Query query);

    /// The true answer. Of several pushes that are as short, it is one.
    [[nodiscard]] Answer answer(Touching touching = Touching::miss) const;
    /// Finds a flaw only where rounding cannot be to blame, but for a frail ruling, which its caller has to weigh.
    [[nodiscard]] Ruling judge(const Answer& said, std::optional<Touching> touching) const;

    [[nodiscard]] const Case& asked() const { return asked_; }
    [[nodiscard]] Query query() const { return query_; }

    // With b moved by so much.
    [[nodiscard]] Relation relation(Vec2 by = {}) const;
    /// From a towards b, across the gap or along the shortest way out; as long as the gap, or minus the depth.
    struct Separation {
        Vec2 normal;
        double distance = 0;
    };
    [[nodiscard]] Separation separation(Vec2 by = {}) const;
    [[nodiscard]] std::optional<Impact> impact(Vec2 by, Vec2 move, Touching touching = Touching::miss) const;
    [[nodiscard]] bool covers(Role role, Vec2 point) const;

private:
    [[nodiscard]] Placed a() const { return {&a_, a_pose_}; }
    [[nodiscard]] Placed b(Vec2 by) const { return {&b_, {b_pose_.position + by * zoom_, b_pose_.angle}}; }
    [[nodiscard]] Relation closest_relation() const;
    [[nodiscard]] Ruling::Edge edge(Relation closest) const;
    [[nodiscard]] double depth(Vec2 by = {}) const;
    [[nodiscard]] double distance(Vec2 by = {}) const { return gap(a(), b(by)).distance / zoom_; }
    [[nodiscard]] bool all_nearby(bool hit, double until) const;
    [[nodiscard]] bool hits_clearly(double until) const;
    [[nodiscard]] bool starts_in_doubt() const;
    [[nodiscard]] std::optional<Flaw> flaw_in_push(Vec2 push, bool overlapping) const;
    [[nodiscard]] std::optional<Flaw> flaw_in_time(double time, const Ruling& ruling) const;
    [[nodiscard]] std::optional<Flaw> flaw_in(const Answer& said, const Ruling& ruling) const;

    Case asked_;
    Query query_;
    double margin_;
    double zoom_;        ///< the queries' lengths, over the case's
    bool sound_ = true;  ///< otherwise nothing is judged
    Pose a_pose_;
    Pose b_pose_;
    Collider a_;
    Collider b_;
};

}  // namespace hitlab::checking
