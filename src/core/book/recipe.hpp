#pragma once

// The book: for each pair of plain shapes, the short test that games write, worked through with its numbers.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/checking/answer.hpp"
#include "core/checking/game_shape.hpp"
#include "core/explain/live_test.hpp"

namespace hitlab::book {

using checking::Answer;
using checking::Case;
using checking::GameShape;
using checking::Kind;
using checking::Query;

/// How a recipe came to its answer.
struct Working {
    struct Step {
        LiveTest::Line line;
        std::string sentence;
        std::size_t drawn = 0;  ///< how many of the diagram's annotations belong to it and the steps before
    };

    std::vector<Step> steps;
    Diagram diagram;

    /// Ends a step, once it has been drawn.
    void note(std::string claim, std::string numbers, std::string sentence);
    /// The same for a step that asks something. Returns `holds`.
    bool ask(std::string claim, std::string numbers, bool holds, std::string sentence);
};

/// It does what the function of the same name in io/snippets/code/book.* does. For `hit`, shapes that touch hit; a push
/// or a sweep takes no notice of them.
struct Recipe {
    std::string_view name;  ///< also of its lesson
    std::string_view title;
    Kind a = Kind::point;
    Kind b = Kind::point;
    Query query = Query::hit;
    Answer (*work)(const Case&, Working&) = nullptr;
    std::string_view mistake;                             ///< the usual one, in words
    Answer (*mistaken)(const Case&, Diagram&) = nullptr;  ///< the same, at work
};

/// In the order of the book.
std::span<const Recipe> recipes();

/// Two bodies, as a recipe takes them.
struct Exercise {
    const Recipe* recipe = nullptr;
    Case asked;
    bool swapped = false;  ///< the second body is the recipe's a
};

/// A polygon with more has no recipe, since those try every edge against every other.
inline constexpr std::size_t most_corners = 200;

/// Nothing if the book has no such pair. A turned box counts as a polygon. `move` is b's, as seen from a.
std::optional<Exercise> exercise_for(const Placed& a, const Placed& b, Vec2 move, Query query);

}  // namespace hitlab::book
