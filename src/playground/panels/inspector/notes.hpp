#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/prose/markdown.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The scene's title and notes. The desktop draws them; a page is only told where to put its own elements.
class Notes {
public:
    struct Placement {
        Aabb title;
        Aabb text;
    };

    explicit Notes(bool hosted) : hosted_(hosted) {}

    /// Once a frame, before `panel`.
    void update(const Ui& ui);
    /// Fills an area of the window, with the way to the lessons before and after.
    void panel(Ui& ui, const Aabb& area);
    /// What `panel` would need to show everything, as it was last laid out.
    [[nodiscard]] double height() const;

    [[nodiscard]] const std::vector<Prose>& prose() const { return prose_; }
    /// Goes up when that changes.
    [[nodiscard]] int edition() const { return edition_; }
    /// Nothing while they are not on the screen.
    [[nodiscard]] const std::optional<Placement>& placement() const { return placement_; }
    void set_text_height(double height) { text_height_ = height; }

private:
    bool hosted_;
    std::string source_;
    std::vector<Prose> prose_;
    int edition_ = 0;
    std::optional<Placement> placement_;
    double text_height_ = 0;
};

/// To the entries before and after this one.
void lesson_buttons(Syllabus& syllabus, std::size_t place);

/// Its title, or words for the lack of one.
std::string shown_title(const std::string& title);

}  // namespace hitlab::ui
