#pragma once

#include <optional>

#include "core/checking/truth.hpp"

namespace hitlab::checking {

/// What traits ask about one case. What is costly is worked out once, when it is first asked for.
class Facts {
public:
    explicit Facts(const Truth& truth_of_case);

    /// Whether either shape passes the test.
    bool either(bool (*test)(const GameShape&)) const { return test(a) || test(b); }
    bool inside(Role inner);
    [[nodiscard]] bool centre_inside() const;
    [[nodiscard]] bool corner_inside() const;
    /// Where the shapes meet or come closest, none of their edges faces the other.
    bool at_corner();
    bool at_end();
    bool close_call();
    [[nodiscard]] bool would_hit_if_longer() const;
    /// If the move went on this many times as far; backwards, if that is negative.
    [[nodiscard]] bool would_hit_on_move(double times) const;
    [[nodiscard]] bool level_with_corner() const;
    [[nodiscard]] bool through_corner() const;
    [[nodiscard]] bool parallel(bool on_one_line) const;
    [[nodiscard]] bool moves_along_edge() const;

    const Truth& truth;
    const GameShape& a;
    const GameShape& b;
    const Vec2 move;
    const bool swept;
    const Aabb a_box;
    const Aabb b_box;

private:
    const Truth::Separation& contact();

    std::vector<Segment> a_edges_;
    std::vector<Segment> b_edges_;
    std::optional<Truth::Separation> contact_;
    std::array<std::optional<bool>, 2> inside_;
};

}  // namespace hitlab::checking
