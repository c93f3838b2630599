#pragma once

#include <array>
#include <optional>

#include "playground/panels/analysis/pair_tracker.hpp"
#include "playground/panels/analysis/refresh.hpp"

namespace hitlab::ui {

/// The table of every mode on one pair: its verdict now, its errors over all positions, and its cost.
class Comparison {
public:
    void update(const App& app, const SelectedPair& pair);
    /// Out of view it cancels its work, and keeps what it has.
    void rest();
    [[nodiscard]] bool busy() const { return counting_.running() || timing_.running(); }

    void table(Ui& ui, const SelectedPair& pair) const;

private:
    struct Row {
        Verdict now = Verdict::no_hit;
        std::optional<VerdictCounts> counts;
        std::string cost;      ///< empty until it is timed
        bool counted = false;  ///< otherwise the counts are those of a moment ago, if any
    };

    /// Without a mode it is the user's function, whose cost in a sandbox would not compare.
    static bool table_row(std::optional<Mode> mode, const Row& row, bool chosen, std::string_view remark);

    PairTracker tracker_;
    Job<ErrorTable> counting_;
    Job<Costs> timing_;
    std::array<Row, mode_names.size()> rows_;
    Refresh verdicts_;
};

}  // namespace hitlab::ui
