#include "io/scene/question.hpp"

#include "io/scene/format/reader.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

std::optional<OwnedSubject> read_subject(SceneReader& reader, Json json, Motion& motion) {
    const Body body = read_body(reader, json);
    if (reader.error() || !reader.collider) return std::nullopt;
    OwnedSubject subject{*reader.collider, body.pose, body.probes};
    motion = {body.velocity, body.spin};
    const auto* sprite = std::get_if<Sprite>(&body.shape);
    const Compound hitboxes = hitboxes_in(body, sprite != nullptr ? sprite->frame : 0);
    if (hitboxes.parts.empty()) return subject;
    check_shape(reader, json, hitboxes, body.pose.scale);
    subject.hitbox = reader.collider;
    return subject;
}

std::optional<Question> read_ray_question(SceneReader& reader, Fields& fields, Json json, OwnedSubject target) {
    if (fields["b"]) reader.fail(json, "a ray takes the place of b: give only one of them");
    const Ray ray = read_ends(reader, json);
    Question question{.a = std::move(target), .b = {*make_collider(Point{}), {ray.from}}, .ray = ray};
    // Unless it is told otherwise, a ray meets what it touches, as in a scene.
    question.detection.touching = Touching::hit;
    read_detection(reader, fields, question.detection);
    return question;
}

std::optional<Question> read_question(SceneReader& reader, Json json) {
    if (!json.is(Json::Kind::object)) reader.expected(json, R"({"a": BODY, "b": BODY})");
    Fields fields(reader, json);
    std::array<Motion, 2> motions;
    std::optional<OwnedSubject> a = read_subject(reader, fields.required("a"), motions[0]);
    if (const Json ray = fields["ray"]; ray && a) return read_ray_question(reader, fields, ray, std::move(*a));
    std::optional<OwnedSubject> b = read_subject(reader, fields.required("b"), motions[1]);
    if (!a || !b) return std::nullopt;
    Question question{std::move(*a), std::move(*b), motions[0], motions[1]};
    read_detection(reader, fields, question.detection);
    reader.read(fields["sweep"], question.sweep);
    return question;
}

}  // namespace

QuestionReader::QuestionReader(FileReader files) : files_(std::move(files)), cache_(std::make_shared<SpriteCache>()) {}

Result<Question> QuestionReader::read(std::string_view line, Warnings& warnings) {
    // However long the input, what is kept stays bounded.
    constexpr std::size_t most_kept = 1024;
    if (cache_->pixels > limits::link.pixels || cache_->pictures.size() + cache_->colliders.size() > most_kept) {
        *cache_ = {};
    }
    if (trimmed(line) == "{" || trimmed(line) == "[") {
        return Error{"each question goes on one line of its own, with no list around them"};
    }
    const Result<JsonDocument> document = parse_json(line, {.bytes = limits::question_bytes});
    if (!document) return document.error();
    SceneReader reader(warnings, limits::file, files_, *cache_);
    std::optional<Question> question = read_question(reader, document->root());
    if (reader.error() || !question) return reader.error().value_or(Error{});
    return std::move(*question);
}

}  // namespace hitlab
