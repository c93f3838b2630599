#pragma once

#include <optional>

#include "core/explain/diagram.hpp"
#include "core/explain/tested_pair.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The pair that is compared and explained, as it is now. It lasts until the run next changes.
struct SelectedPair {
    BodyPair ids;
    BodyView a;
    BodyView b;
    Detection detection;  ///< the scene's, or with a body's own test
    Color a_color;
    Color b_color;  ///< never the same as a's

    const Account* account = nullptr;

    /// Where the tick tested them, which `a` and `b` may have left since.
    [[nodiscard]] TestedPair tested() const { return {*account, a.subject, b.subject, detection}; }
    /// Whether the run ever tests the two against each other.
    [[nodiscard]] bool can_meet() const;
    [[nodiscard]] bool present() const { return a.present && b.present; }
};

std::optional<SelectedPair> selected_pair(const App& app);

/// Names A and B at the top of a panel. Without a pair it says how to get one, and returns false.
bool pair_heading(const App& app);

/// Tags the two bodies on the stage with their letters.
void draw_letters(const Camera& camera, const SelectedPair& pair);

void draw_diagram(Painter& painter, const Diagram& diagram, Color a, Color b);

}  // namespace hitlab::ui
