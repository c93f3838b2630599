#pragma once

#include <optional>

#include "core/book/reading.hpp"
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
    /// Where they are now, as the book takes them. Nothing if it has no such pair.
    [[nodiscard]] std::optional<book::Exercise> exercise(book::Query query) const {
        return book::exercise_for(a.subject.body, b.subject.body, b.motion.velocity - a.motion.velocity, query);
    }
    /// Whether the run ever tests the two against each other.
    [[nodiscard]] bool can_meet() const;
    [[nodiscard]] bool present() const { return a.present && b.present; }
};

std::optional<SelectedPair> selected_pair(const App& app);

constexpr Topic topic_of(book::Query query) {
    return static_cast<Topic>(static_cast<int>(Topic::book_hit) + static_cast<int>(query));
}
/// Of a topic from the book.
constexpr std::optional<book::Query> query_of(Topic topic) {
    if (topic < Topic::book_hit) return {};
    return static_cast<book::Query>(static_cast<int>(topic) - static_cast<int>(Topic::book_hit));
}

/// What a scene that is a figure asks of the pair.
inline std::optional<book::Exercise> figure_of(const App& app, const SelectedPair& pair) {
    const std::optional<book::Query>& query = app.scene().view.figure;
    return query ? pair.exercise(*query) : std::nullopt;
}

/// Names A and B at the top of a panel. Without a pair it says how to get one, and returns false.
bool pair_heading(const App& app);

/// Tags the two bodies on the stage with their letters.
void draw_letters(const Camera& camera, const SelectedPair& pair);

void draw_diagram(Painter& painter, const Diagram& diagram, Color a, Color b);

}  // namespace hitlab::ui
