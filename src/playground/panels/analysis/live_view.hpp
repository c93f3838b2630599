#pragma once

#include <optional>

#include "core/explain/live_test.hpp"
#include "playground/panels/analysis/refresh.hpp"
#include "playground/panels/analysis/selected_pair.hpp"

namespace hitlab::ui {

/// The pair's test with its live numbers, and its verdict.
class LiveView {
public:
    void update(const App& app, const std::optional<SelectedPair>& pair);
    [[nodiscard]] const std::optional<LiveTest>& test() const { return test_; }

    /// Stands in the corner of `room` where it covers the fewest `subjects`, and says where. A brief one has only the
    /// verdict.
    Aabb card(const Aabb& room, bool brief, std::span<const Aabb> subjects);
    /// The same lines, across a panel.
    void lines() const;

private:
    [[nodiscard]] double width(bool brief) const;
    void heading(double width) const;
    void lines(double width, double rows) const;

    std::optional<LiveTest> test_;
    Refresh refresh_;
    std::uint32_t document_ = 0;
    Vec2 corner_{0, 1};
    int most_lines_ = 0;         ///< so far for this kind of test, so that what is under it in a panel stays put
    mutable double widest_ = 0;  ///< so far for this kind of test, so that the card does not quiver with its numbers
};

}  // namespace hitlab::ui
