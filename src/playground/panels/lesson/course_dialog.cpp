#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/scene/link.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/lesson/lesson.hpp"

namespace hitlab::ui {
namespace {

void scene_rows(Syllabus& syllabus) {
    const std::size_t count = syllabus.entries().size();
    std::function<void(Course&)> change;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    for (std::size_t i = 0; i < count; ++i) {
        const Syllabus::Entry& entry = syllabus.entries()[i];
        const std::string title = shown_title(entry.title);
        ImGui::PushID(static_cast<int>(i));
        Aabb line = take_line(ImGui::GetFrameHeight(),
                              ImGui::GetContentRegionAvail().x - 3 * (ImGui::GetFrameHeight() + 2) - 6);
        draw_text(cut_left(line, 30), std::to_string(i + 1), colors::faint);
        if (line.size().x > 280 && !entry.task.empty())
            draw_small(cut_right(line, 104), "task " + entry.task, colors::faint, 1);
        draw_text(line, title, colors::text);
        const auto row_button = [&](Icon icon, const std::string& verb, bool enabled) {
            ImGui::SameLine(0, icon == Icon::up ? 6 : 0);
            ImGui::BeginDisabled(!enabled);
            const bool pressed = icon_button(icon, verb);
            ImGui::EndDisabled();
            listed_widgets().back().label = fmt::format("{}: {}", verb, title);
            return pressed;
        };
        if (row_button(Icon::up, "Earlier", i > 0))
            change = [i](Course& course) { std::swap(course.entries[i], course.entries[i - 1]); };
        if (row_button(Icon::down, "Later", i + 1 < count))
            change = [i](Course& course) { std::swap(course.entries[i], course.entries[i + 1]); };
        if (row_button(Icon::close, "Take out", true))
            change = [i](Course& course) {
                course.entries.erase(course.entries.begin() + static_cast<std::ptrdiff_t>(i));
            };
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (change) syllabus.edit(change);
}

/// The way to a lesson, since a course has taken the place of their list.
void lesson_menu(Syllabus& syllabus, double width) {
    if (!begin_menu("lessons", button("Add a lesson", {Icon::book, Look::plain, width}), 280)) return;
    for (std::size_t i = 0; i < Syllabus::lesson_entries().size(); ++i) {
        if (menu_row(Syllabus::lesson_entries()[i].title)) syllabus.add_lesson(i);
    }
    end_menu();
}

}  // namespace

void CourseDialog::share(Ui& ui, const Course& course) {
    Host& host = ui.app.host();
    const double half = share_of_line(2);
    if (button("Copy link", {Icon::copy, Look::primary, half})) {
        const Result<std::string> fragment = course_link(course);
        if (fragment) host.copy_text(host.page_address() + *fragment);
        outcome_ = !fragment ? "It is too much for a link (" + fragment.error().message + "). Send it as a file."
                   : fragment->size() > comfortable_link_length
                       ? "The link is copied. At " + grouped(std::ssize(*fragment)) +
                             " characters, some chat programs will cut it off. A file is safer."
                       : "The link is copied. It holds the whole course.";
    }
    ImGui::SameLine();
    if (button("Save as a file", {Icon::save, Look::plain, half})) {
        open_ = false;  // the desktop has a dialog of its own to show
        host.save_file(file_stem(course.title, "course") + ".json", write_course(course));
    }
    const bool refused = outcome_.starts_with("The link") && host.copying() == Copying::refused;
    if (!outcome_.empty())
        statement(refused ? "The browser did not allow copying. Save a file instead." : outcome_, colors::muted,
                  Font::small);
}

void CourseDialog::frame(Ui& ui, bool opens) {
    open_ |= opens;
    if (opens) outcome_.clear();
    if (!begin_dialog("Course", open_, 520)) return;
    Syllabus& syllabus = ui.syllabus;
    help_text("Scenes in order, as one link or file. For whoever opens it, they take the place of the lessons.");
    if (const std::optional<Course>& course = syllabus.course()) {
        if (std::string title = course->title; name_field("Title", title, "Untitled course")) syllabus.rename(title);
        scene_rows(syllabus);
    }
    const double half = share_of_line(2);
    if (button("Add the open scene", {Icon::plus, Look::plain, half})) syllabus.add_open_scene();
    ImGui::SameLine();
    lesson_menu(syllabus, half);
    if (const std::optional<Course>& course = syllabus.course(); course && !course->entries.empty()) {
        ImGui::Spacing();
        share(ui, *course);
    }
    if (!open_) ImGui::CloseCurrentPopup();
    end_dialog();
}

}  // namespace hitlab::ui
