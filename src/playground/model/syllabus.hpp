#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/scene/course.hpp"
#include "playground/model/app.hpp"

namespace hitlab {

/// What there is to work through: the lessons, or a course in their place. A course is kept on the shelf, and is
/// followed from visit to visit until it is left.
class Syllabus {
public:
    struct Entry {
        std::string title;
        std::string chapter;
        std::string task;  ///< the code of its goal, if it has one
    };

    explicit Syllabus(App& app) : app_(app) {}

    static const std::vector<Entry>& lesson_entries();
    [[nodiscard]] const std::vector<Entry>& entries() const;
    /// That of the open scene.
    [[nodiscard]] std::optional<std::size_t> place() const;
    [[nodiscard]] bool is_done(const Entry& entry) const;
    /// The entry of the course, or else the lesson, that sets this task. Null if none does.
    [[nodiscard]] const Entry* source_of(const std::string& task) const;
    void open(std::size_t place);

    [[nodiscard]] const std::optional<Course>& course() const { return course_; }
    /// Opens its first scene after the last that is done.
    void follow(Course course);
    void follow_shelved(const std::string& key);
    /// Takes up the course of the last visit, and opens nothing.
    void resume();
    /// Without a course, it begins one.
    void edit(const std::function<void(Course&)>& change);
    void rename(const std::string& title);
    void add_open_scene();
    /// By its place among the lessons.
    void add_lesson(std::size_t place);
    void leave();

private:
    void use(Course course, std::string key);
    void read_shelved(const std::string& key, bool opens);
    void add(Course::Entry entry);
    void go_on();
    void shelve();

    App& app_;
    std::optional<Course> course_;
    std::vector<Entry> course_entries_;
    std::string mark_;
    std::string key_;
    std::size_t last_opened_ = 0;
};

}  // namespace hitlab
