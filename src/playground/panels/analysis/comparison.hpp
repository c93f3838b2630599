#pragma once

#include <optional>
#include <vector>

#include "playground/panels/analysis/pair_tracker.hpp"
#include "playground/panels/analysis/refresh.hpp"

namespace hitlab::ui {

/// The table of every method on one pair: its verdict now, its errors over all positions, and its cost.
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

    /// Without a method it is the user's function, whose cost in a sandbox would not compare.
    static bool table_row(const ListedMethod* method, const Row& row, bool chosen, std::string_view remark);

    PairTracker tracker_;
    Job<ErrorTable> counting_;
    Job<Costs> timing_;
    std::vector<Row> rows_{listed_methods().size()};
    Refresh verdicts_;
};

}  // namespace hitlab::ui
