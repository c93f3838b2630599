#include "playground/model/syllabus.hpp"

#include <algorithm>

#include "core/text/format.hpp"
#include "io/image/codec.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/limits.hpp"
#include "io/scene/task.hpp"
#include "io/text/bytes.hpp"
#include "playground/model/thumbnail.hpp"

namespace hitlab {
namespace {

const Shelf::Entry* marked_course(const Shelf& shelf, const std::string& mark) {
    const auto found = std::ranges::find_if(shelf.entries(), [&](const Shelf::Entry& entry) {
        return entry.card.kind == course_kind && entry.card.mark == mark;
    });
    return mark.empty() || found == shelf.entries().end() ? nullptr : &*found;
}

}  // namespace

const std::vector<Syllabus::Entry>& Syllabus::lesson_entries() {
    static const std::vector<Syllabus::Entry> entries = [] {
        std::vector<Syllabus::Entry> read;
        for (const Lesson& lesson : lessons()) {
            const Result<Scene> scene = load_lesson(lesson.name);
            read.push_back({scene ? scene->title : "", std::string(lesson.chapter), scene ? task_code(*scene) : ""});
        }
        return read;
    }();
    return entries;
}

const std::vector<Syllabus::Entry>& Syllabus::entries() const { return course_ ? course_entries_ : lesson_entries(); }

/// A course's scene is known by its title, which outlasts edits and a reload.
std::optional<std::size_t> Syllabus::place() const {
    if (!course_) {
        const Lesson* lesson = find_lesson(app_.history().current().lesson);
        return lesson != nullptr ? std::optional<std::size_t>(lesson - lessons().data()) : std::nullopt;
    }
    for (std::size_t i = 0; i < course_entries_.size(); ++i) {
        const std::size_t at = (last_opened_ + i) % course_entries_.size();
        if (course_entries_[at].title == app_.scene().title) return at;
    }
    return {};
}

bool Syllabus::is_done(const Entry& entry) const {
    return !entry.task.empty() && !app_.host().preferences().get(Preferences::goal(entry.task)).empty();
}

const Syllabus::Entry* Syllabus::source_of(const std::string& task) const {
    for (const std::vector<Entry>* list : {&entries(), &lesson_entries()}) {
        if (const auto found = std::ranges::find(*list, task, &Entry::task); found != list->end()) return &*found;
    }
    return nullptr;
}

void Syllabus::open(std::size_t place) {
    last_opened_ = place;
    if (!course_) return void(app_.load(lessons()[place].name));
    app_.open(course_->entries[place].scene, {}, {course_->entries[place].lesson});
}

void Syllabus::use(Course course, std::string key) {
    course_entries_.clear();
    for (const Course::Entry& entry : course.entries)
        course_entries_.push_back({entry.scene.title, {}, task_code(entry.scene)});
    mark_ = fmt::format("{:08x}", crc32(write_course(course)));
    key_ = std::move(key);
    course_ = std::move(course);
}

void Syllabus::go_on() {
    std::size_t next = 0;
    for (std::size_t i = 0; i + 1 < course_entries_.size(); ++i) next = is_done(course_entries_[i]) ? i + 1 : next;
    course_entries_.empty() ? app_.notify("This course has no scenes yet.") : open(next);
}

void Syllabus::shelve() {
    if (!course_) return;
    Shelf& shelf = app_.host().shelf();
    const std::string replaced = shelf.successor(key_);
    const Shelf::Entry* before = shelf.find(replaced);
    std::string picture = before != nullptr ? before->card.picture : encode_png(thumbnail_of(app_.simulation()));
    key_ = shelf.put({{std::string(course_kind), course_->title, 0, std::move(picture), mark_}, write_course(*course_)},
                     replaced);
    app_.host().preferences().set(Preferences::course, mark_);
}

void Syllabus::follow(Course course) {
    use(std::move(course), {});
    go_on();
    app_.host().preferences().set(Preferences::course, mark_);
    // A link that is followed again must not fill the shelf.
    app_.host().shelf().refresh([this, mark = mark_] {
        if (mark != mark_ || !key_.empty()) return;
        const Shelf::Entry* known = marked_course(app_.host().shelf(), mark);
        known != nullptr ? void(key_ = known->key) : shelve();
    });
}

void Syllabus::read_shelved(const std::string& key, bool opens) {
    app_.host().shelf().read(key, [this, key, opens](const ShelvedDocument& document) {
        if (!opens && course_) return;
        Warnings warnings;
        Result<Course> course = read_course(document.text, warnings).value_or(Error{"it is no course"});
        if (!course)
            return app_.notify(fmt::format("“{}” cannot be opened: {}", document.card.title, course.error().message),
                               Severity::error);
        course->title = document.card.title;
        use(std::move(*course), key);
        if (!opens) return;
        go_on();
        mark_ == document.card.mark ? app_.host().preferences().set(Preferences::course, mark_) : shelve();
    });
}

void Syllabus::follow_shelved(const std::string& key) { read_shelved(key, true); }

void Syllabus::resume() {
    app_.host().shelf().refresh([this] {
        const Shelf::Entry* last =
            marked_course(app_.host().shelf(), app_.host().preferences().get(Preferences::course));
        if (last != nullptr && !course_) read_shelved(last->key, false);
    });
}

void Syllabus::edit(const std::function<void(Course&)>& change) {
    Course course = course_.value_or(Course{"My course"});
    change(course);
    use(std::move(course), key_);
    shelve();
}

void Syllabus::rename(const std::string& title) {
    if (title.size() > limits::name_bytes) return app_.notify("That title is too long.", Severity::warning);
    edit([&](Course& course) { course.title = title; });
}

void Syllabus::add(Course::Entry entry) {
    if (course_entries_.size() == most_course_scenes)
        return app_.notify(fmt::format("A course holds up to {} scenes.", most_course_scenes), Severity::warning);
    edit([&](Course& course) { course.entries.push_back(std::move(entry)); });
}

void Syllabus::add_open_scene() {
    Course::Entry entry{app_.scene()};
    if (entry.scene.goal) entry.scene.goal->handed_in = false;
    if (app_.fragment().starts_with("#lesson=")) entry.lesson = app_.history().current().lesson;
    last_opened_ = course_entries_.size();
    add(std::move(entry));
}

void Syllabus::add_lesson(std::size_t place) {
    const std::string name(lessons()[place].name);
    if (Result<Scene> scene = load_lesson(name)) add({std::move(*scene), name});
}

void Syllabus::leave() {
    course_.reset();
    course_entries_.clear();
    mark_ = key_ = {};
    app_.host().preferences().set(Preferences::course, {});
}

}  // namespace hitlab
