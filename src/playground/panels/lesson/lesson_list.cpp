#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

constexpr double mark_width = 22;

bool entry_row(Ui& ui, std::size_t place, bool is_open) {
    const Syllabus::Entry& entry = ui.syllabus.entries()[place];
    const bool done = ui.syllabus.is_done(entry);
    const std::string title = shown_title(entry.title);
    ImGui::PushID(static_cast<int>(place));
    const Pressable item = pressable(title, {fill_width, ImGui::GetFrameHeight()});
    ImGui::PopID();
    if (is_open || item.hovered) fill_box(item.box, is_open ? faded(colors::accent, 0.22) : colors::hover, 6);
    Aabb words{item.box.min + Vec2{entry.chapter.empty() ? 8.0 : 14.0, 0}, item.box.max - Vec2{2, 0}};
    if (done) {
        const Aabb mark{{words.max.x - mark_width, words.min.y}, words.max};
        draw_icon(*ImGui::GetWindowDrawList(), Icon::check, mark.center(), colors::true_hit);
        list_widget("Done: " + title, mark);
        words.max.x = mark.min.x;
    }
    if (text_width(title) > words.size().x) tooltip(title);
    draw_text(words, title, is_open || item.hovered ? colors::text : blend(colors::muted, colors::text, 0.4));
    if (item.pressed) ui.syllabus.open(place);
    return item.pressed;
}

/// "2/5", or nothing before the first goal is met.
std::string progress_in(const Syllabus& syllabus, const std::string& chapter) {
    int goals = 0;
    int done = 0;
    for (const Syllabus::Entry& entry : syllabus.entries()) {
        goals += entry.chapter == chapter && !entry.task.empty() ? 1 : 0;
        done += entry.chapter == chapter && syllabus.is_done(entry) ? 1 : 0;
    }
    return done == 0 ? "" : fmt::format("{}/{}", done, goals);
}

/// One chapter is open at a time: that of the open lesson, until the user chooses another.
bool chapters(Ui& ui, std::optional<std::size_t> place) {
    const std::vector<Syllabus::Entry>& entries = ui.syllabus.entries();
    int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("followed"), -1);
    int unfolded = ImGui::GetStateStorage()->GetInt(ImGui::GetID("unfolded"), 0);
    if (place && std::exchange(followed, static_cast<int>(*place)) != static_cast<int>(*place)) unfolded = followed;
    bool opened = false;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::string& chapter = entries[i].chapter;
        const bool shown = unfolded >= 0 && entries[unfolded].chapter == chapter;
        if (i == 0 || chapter != entries[i - 1].chapter) {
            const Pressable item = pressable(chapter, {fill_width, ImGui::GetFrameHeight() + 2});
            const Color color = shown || item.hovered ? colors::text : colors::muted;
            draw_icon(*ImGui::GetWindowDrawList(), shown ? Icon::down : Icon::right,
                      {item.box.min.x + 12, item.box.center().y}, colors::faint);
            const Aabb words{item.box.min + Vec2{24, 0}, item.box.max - Vec2{4, 0}};
            draw_small(words, progress_in(ui.syllabus, chapter), colors::true_hit, 1);
            const FontScope bold(Font::caption);
            draw_text(words, chapter, color);
            if (item.pressed) unfolded = shown ? -1 : static_cast<int>(i);
        }
        if (shown) opened |= entry_row(ui, i, i == place);
    }
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("unfolded"), unfolded);
    return opened;
}

bool course_rows(Ui& ui, const Course& course, std::optional<std::size_t> place) {
    ImGui::Indent(8);
    statement(course.title.empty() ? "Untitled course" : course.title, colors::text, Font::strong);
    if (const std::string done = progress_in(ui.syllabus, ""); !done.empty()) help_text(done + " goals met");
    ImGui::Unindent(8);
    ImGui::Dummy({0, 4});
    bool chosen = false;
    for (std::size_t i = 0; i < ui.syllabus.entries().size(); ++i) chosen |= entry_row(ui, i, i == place);
    ImGui::Dummy({0, 8});
    ui.requests.course = list_row("Edit or share it", false, Icon::pen);
    if (list_row("Back to the lessons", false, Icon::left)) {
        ui.syllabus.leave();
        ui.app.notify("The course stays in My work.");
    }
    return chosen || ui.requests.course;
}

}  // namespace

bool lesson_list(Ui& ui) {
    App& app = ui.app;
    const std::optional<std::size_t> place = ui.syllabus.place();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    const std::size_t kept = app.host().shelf().entries().size();
    bool chosen =
        list_row("My work", !place && app.history().current().own, Icon::shelf, kept > 0 ? std::to_string(kept) : "");
    ui.requests.shelf |= chosen;
    if (!ui.syllabus.course() && list_row("Read the book", false, Icon::book)) app.host().open_page("learn/");
    ImGui::Dummy({0, 6});
    const std::optional<Course>& course = ui.syllabus.course();
    chosen |= course ? course_rows(ui, *course, place) : chapters(ui, place);
    ImGui::PopStyleVar();
    return chosen;
}

}  // namespace hitlab::ui
