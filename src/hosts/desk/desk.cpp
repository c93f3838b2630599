#include "hosts/desk/desk.hpp"

#include <algorithm>
#include <utility>

#include "io/atlas/sheet.hpp"
#include "io/image/codec.hpp"
#include "io/level/level_files.hpp"
#include "io/project/project.hpp"
#include "io/scene/link.hpp"
#include "io/shelf/shelf_file.hpp"
#include "io/text/names.hpp"
#include "playground/model/my_work.hpp"

namespace hitlab {
namespace {

/// The name counts too, so that a damaged image is refused as an image.
bool is_art(const OpenedFile& file) {
    constexpr std::array<std::string_view, 10> endings{"png", "apng", "jpg", "jpeg", "bmp",
                                                       "gif", "webp", "xml", "ase",  "aseprite"};
    const std::string_view ending = std::string_view(file.name).substr(file.name.rfind('.') + 1);
    return looks_like_image(file.bytes) || find_name(endings, ending) || looks_like_atlas(file.bytes) ||
           looks_like_project(file.bytes);
}

void follow(Desk& desk, Course course, const Warnings& warnings) {
    desk.syllabus.follow(std::move(course));
    desk.studio.in_view = false;
    for (const std::string& warning : warnings) desk.app.notify(warning, Severity::warning);
}

}  // namespace

std::optional<Error> Desk::load(std::string_view source) {
    Warnings warnings;
    std::optional<Result<Course>> course = read_course(source, warnings);
    if (!course) return app.load(source);
    if (!*course) {
        app.notify(course->error().message, Severity::error);
        return course->error();
    }
    follow(*this, std::move(**course), warnings);
    return {};
}

std::optional<Error> Desk::open_files(std::vector<OpenedFile> files, const FileReader& beside) {
    if (std::ranges::any_of(files, [](const OpenedFile& file) { return is_level_file(file.name, file.bytes); })) {
        std::optional<Error> error = level.open(std::move(files), beside);
        if (!error) studio.in_view = false;
        return error;
    }
    const auto document = std::find_if_not(files.begin(), files.end(), is_art);
    if (document == files.end()) {
        if (files.empty()) return {};
        studio.open_files(std::move(files));
        studio.in_view = true;
        return {};
    }
    const FileReader find_image = [&](const std::string& path) -> Result<std::string> {
        for (const OpenedFile& file : files) {
            if (file_name(file.name) == file_name(path)) return file.bytes;
        }
        return beside ? beside(path) : Error{"open " + in_quotes(file_name(path)) + " together with the scene file"};
    };
    const auto refuse = [&](const Error& cause) {
        Error error{std::string(file_name(document->name)) + ": " + cause.message};
        app.notify(error.message, Severity::error);
        return error;
    };
    if (looks_like_shelf_file(document->bytes)) {
        const std::optional<Error> error = add_to_shelf(app, document->bytes);
        return error ? std::optional(refuse(*error)) : std::nullopt;
    }
    Warnings warnings;
    if (std::optional<Result<Course>> course = read_course(document->bytes, warnings, find_image)) {
        if (!*course) return refuse(course->error());
        follow(*this, std::move(**course), warnings);
        return {};
    }
    Result<Scene> scene = read_source(document->bytes, warnings, find_image);
    if (!scene) return refuse(scene.error());
    const std::optional<Error> error = app.open(std::move(*scene), warnings);
    if (!error) studio.in_view = false;
    return error;
}

void Desk::open_shelved(const std::string& key) {
    const Shelf::Entry* entry = app.host().shelf().find(key);
    if (entry != nullptr && entry->card.kind == project_kind) return studio.open_shelved(key);
    studio.in_view = false;
    if (entry != nullptr && entry->card.kind == course_kind) return syllabus.follow_shelved(key);
    if (!key.empty() && (key != app.shelf_key() || !app.history().current().own)) open_from_shelf(app, key);
}

void Desk::flush() {
    app.flush();
    studio.flush();
    report_view();
}

void Desk::report_view() {
    if (!studio.in_view) studio.flush();
    const std::string key = studio.in_view ? studio.shelf_key() : "";
    if (std::exchange(reported_key, key) != key) app.host().remember_project(key);
}

}  // namespace hitlab
