#pragma once

#include <array>
#include <optional>

#include "analysis/costs.hpp"
#include "ui/why/refresh.hpp"
#include "ui/why/survey.hpp"

namespace hitlab::ui {

/// The table of every mode on one pair: its verdict now, its errors over all positions, and its cost.
class Comparison {
public:
    void update(const App& app, const Couple& couple, Budget& budget);
    /// Out of view it does no work, and keeps what it has.
    void rest() { working_ = false; }
    [[nodiscard]] bool busy() const { return working_; }

    void table(App& app, const Couple& couple) const;

private:
    struct Row {
        Outcome now = Outcome::clear;
        std::optional<ErrorCounts> counts;
        std::optional<double> nanoseconds;
        bool counted = false;  ///< otherwise the counts are those of a moment ago, if any
    };

    void follow(const App& app, const Couple& couple);
    bool count(Budget& budget);
    static bool table_row(Mode mode, const Row& row, bool chosen, std::string_view remark);

    Survey survey_;
    std::optional<ModeCosts> costs_;
    std::array<Row, mode_names.size()> rows_;
    Refresh verdicts_;
    double begun_ms_ = 0;
    bool working_ = false;
};

}  // namespace hitlab::ui
