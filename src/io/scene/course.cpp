#include "io/scene/course.hpp"

#include "core/text/format.hpp"
#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/link.hpp"
#include "io/text/foreign.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

constexpr std::string_view course_key = "hitlab_course";

Course::Entry read_entry(SceneReader& reader, Json json) {
    if (!json.is(Json::Kind::text)) return {read_root(reader, json)};
    const Lesson* lesson = find_lesson(trimmed(json.text()));
    Result<Scene> scene = load_lesson(trimmed(json.text()));
    if (lesson != nullptr && scene) return {std::move(*scene), std::string(lesson->name)};
    reader.fail(json, looks_like_link(json.text()) ? "a link cannot stand here; `hitlab scene LINK` prints its scene"
                                                   : scene.error().message);
    return {};
}

Result<Course> read_within(const limits::Totals& totals, std::string_view bytes, Warnings& warnings,
                           const FileReader& files) {
    const Result<JsonDocument> document =
        parse_json(bytes, {.bytes = totals.bytes, .top_list_length = limits::bodies, .gap_bytes = totals.bytes / 32});
    if (!document) return document.error();
    SpriteCache cache;
    SceneReader reader(warnings, totals, files, cache);
    Course course;
    {
        Fields fields(reader, document->root());
        const Json version = fields.required(course_key);
        if (version.number() > course_version) {
            reader.fail(version,
                        fmt::format("this course is of version {}, from a newer hitlab; this one reads version {}",
                                    version.describe(), course_version));
        }
        if (version.number() != course_version) reader.expected(version, std::to_string(course_version));
        reader.read(fields["title"], course.title, limits::name_bytes);
        for (const Json item : reader.list(fields.required("scenes"), "scenes", most_course_scenes)) {
            if (!reader.error()) course.entries.push_back(read_entry(reader, item));
        }
    }
    if (const std::optional<Error>& error = reader.error()) return *error;
    return course;
}

std::string course_json(const Course& course, SceneStyle style) {
    JsonWriter out;
    out.begin_object().key(course_key).whole(course_version).key("title").text(course.title).key("scenes").begin_list();
    for (const auto& [scene, lesson] : course.entries)
        lesson.empty() ? out.raw(scene_json(scene, style)) : out.text(lesson);
    return out.end_list().end_object().take();
}

}  // namespace

std::optional<Result<Course>> read_course(std::string_view source, Warnings& warnings, const FileReader& files) {
    std::string storage;
    const std::string_view text = decode_text(source, storage);
    if (has_json_key(text, course_key)) return read_within(limits::file, source, warnings, files);
    const std::optional<std::string> json = trimmed(text).starts_with('{') ? std::nullopt : unpack_link(source);
    if (!json || !has_json_key(*json, course_key)) return {};
    Result<Course> course = read_within(limits::link, *json, warnings, {});
    return course ? std::move(course) : Error{"in this link's course, " + course.error().message};
}

std::string write_course(const Course& course) { return lay_out_json(course_json(course, {})); }

Result<std::string> course_link(const Course& course) {
    const std::string json = course_json(course, {.terse = true});
    Warnings warnings;
    const Result<Course> opened = read_within(limits::link, json, warnings, {});
    if (!opened) return opened.error();
    return pack_link(json);
}

}  // namespace hitlab
