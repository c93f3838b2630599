#include <algorithm>
#include <set>

#include "core/methods/method.hpp"
#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "io/image/codec.hpp"
#include "io/scene/format/reader.hpp"
#include "io/text/foreign.hpp"

namespace hitlab {
namespace {

void read_version(SceneReader& reader, Json json) {
    if (json.number() > scene_version) {
        reader.fail(json, fmt::format("this scene is of version {}, from a newer hitlab; this one reads version {}",
                                      json.describe(), scene_version));
    }
    if (json && json.number() != scene_version) reader.expected(json, std::to_string(scene_version));
}

void read_world(SceneReader& reader, Json json, Vec2& world) {
    Fields fields(reader, json);
    reader.read(fields["width"], world.x, 1, limits::coordinate);
    reader.read(fields["height"], world.y, 1, limits::coordinate);
}

void read_named_sprites(SceneReader& reader, Json json) {
    if (json && !json.is(Json::Kind::object)) reader.expected(json, "sprites by name, in { }");
    for (const Json member : json) {
        if (reader.error()) return;
        Fields fields(reader, member);
        fields["type"];
        Sprite sprite = read_sprite(reader, fields);
        reader.sprites[member.key()] = std::move(sprite);
    }
}

/// One number, or [min, max].
void read_range(SceneReader& reader, Json json, Range& range, double least = -limits::coordinate) {
    if (!json) return;
    if (json.is(Json::Kind::number)) {
        reader.read(json, range.min, least, limits::coordinate);
        range.max = range.min;
        return;
    }
    if (!json.is(Json::Kind::list) || json.size() != 2) reader.expected(json, "a number or [min, max]");
    double* next = &range.min;
    for (const Json item : reader.list(json, "numbers", 2)) {
        reader.read(item, *std::exchange(next, &range.max), least, limits::coordinate);
    }
}

Spawner read_spawner(SceneReader& reader, Json json) {
    Fields fields(reader, json);
    Spawner spawner{read_body(reader, fields.required("body"))};
    reader.read_whole(fields["count"], spawner.count, 0, limits::bodies);
    reader.read_whole(fields["every"], spawner.every, 0, 1'000'000);
    spawner.area = read_area(reader, fields["area"]);
    read_range(reader, fields["speed"], spawner.speed);
    read_range(reader, fields["heading"], spawner.heading);
    read_range(reader, fields["scale"], spawner.scale, limits::min_scale);
    read_range(reader, fields["angle"], spawner.angle);
    reader.read(fields["keep_density"], spawner.keep_density);
    const double largest = spawner.body.pose.scale * std::max(spawner.scale.min, spawner.scale.max);
    check_shape(reader, json, spawner.body.shape, largest);
    return spawner;
}

Counter read_counter(SceneReader& reader, Json json) {
    constexpr std::int64_t largest = 1'000'000'000'000'000;
    Counter counter;
    Fields fields(reader, json);
    const Json name = fields.required("name");
    reader.read(name, counter.name, limits::name_bytes);
    std::vector<std::string_view>& names = reader.counter_names;
    if (std::find(names.begin(), names.end(), name.text()) != names.end()) {
        reader.warn(name, "an earlier counter has this name, and only that one is added to");
    }
    names.push_back(name.text());
    reader.read_whole(fields["start"], counter.start, -largest, largest);
    const Json fills = fields["fills"];
    reader.read(fills, counter.fills, limits::name_bytes);
    if (!counter.fills.empty()) reader.body_references.push_back(fills);
    reader.read_whole(fields["full"], counter.full, 1, largest);
    return counter;
}

/// Gives the number of bodies in the run.
std::size_t read_population(SceneReader& reader, Fields& fields, Scene& scene) {
    BodyCensus census;
    const Json bodies = reader.list(fields.required("bodies"), "bodies", limits::bodies);
    scene.bodies.reserve(bodies.size());
    for (const Json item : bodies) {
        if (reader.error()) break;

        census.add(scene.bodies.emplace_back(read_body(reader, item)), 1);
        if (const std::optional<Error> excess = census.excess()) reader.fail(item, excess->message);
    }
    for (const Json item : reader.list(fields["spawners"], "spawners", limits::spawners)) {
        const Spawner& spawner = scene.spawners.emplace_back(read_spawner(reader, item));
        census.add(spawner.body, spawner.count);
        if (const std::optional<Error> excess = census.excess()) reader.fail(item, excess->message);
    }
    return census.bodies;
}

void warn_of_absent_bodies(SceneReader& reader, const Scene& scene) {
    if (reader.body_references.empty() || reader.error()) return;
    std::set<std::string_view> names(border_names.begin(), border_names.end());
    for (const Body& body : scene.bodies) names.insert(body.name);
    for (const Spawner& spawner : scene.spawners) names.insert(spawner.body.name);
    for (const Json name : reader.body_references) {
        if (!names.contains(name.text())) reader.warn(name, "no body is named " + name.describe());
    }
}

}  // namespace

Scene read_root(SceneReader& reader, Json json) {
    reader.sprites.clear();
    reader.counter_names.clear();
    reader.body_references.clear();
    Scene scene;
    if (!json.is(Json::Kind::object)) reader.expected(json, R"(a scene, such as {"bodies": []})");
    Fields fields(reader, json);
    read_version(reader, fields["version"]);
    reader.read(fields["title"], scene.title, limits::name_bytes);
    reader.read(fields["notes"], scene.notes, limits::notes_bytes);
    read_world(reader, fields["world"], scene.world);
    read_detection(reader, fields, scene.detection);
    reader.read(fields["sweep"], scene.sweep);
    reader.read_choice(fields["broadphase"], scene.broad_phase, "broad phase", broad_phase_names);
    reader.read_whole(fields["seed"], scene.seed, 0, std::numeric_limits<std::uint32_t>::max());
    reader.read(fields["speed"], scene.speed, limits::min_speed, limits::max_speed);
    for (const Json item : reader.list(fields["counters"], "counters", limits::counters)) {
        scene.counters.push_back(read_counter(reader, item));
    }
    read_named_sprites(reader, fields["sprites"]);
    const std::size_t body_count = read_population(reader, fields, scene);
    warn_of_absent_bodies(reader, scene);
    for (const Json item : reader.list(fields["rays"], "rays", limits::rays)) {
        scene.rays.push_back(read_ends(reader, item));
    }
    scene.input = read_input(reader, fields["input"]);
    reader.read(fields["origin"], scene.origin, limits::coordinate);
    read_view(reader, fields["view"], scene.view, body_count);
    if (const Json moment = fields["moment"]) scene.moment = read_moment(reader, moment, body_count);
    if (const Json check = fields["check"]) scene.check = read_check(reader, check);
    if (const Json goal = fields["goal"]) scene.goal = read_goal(reader, goal);
    return scene;
}

void read_detection(SceneReader& reader, Fields& fields, Detection& detection) {
    reader.read_choice(fields["mode"], detection.mode, "mode", mode_names);
    reader.read_choice(fields["touching"], detection.touching, "touching rule", touching_names);
    for (const MethodParameter* parameter : method_parameters()) {
        const Json json = fields[parameter->key];
        double value = parameter->get(detection);
        if (parameter->choices.empty()) reader.read(json, value, 0, limits::coordinate);
        if (!parameter->choices.empty()) reader.read_choice(json, value, parameter->label, parameter->choices);
        parameter->set(detection, value);
    }
}

Result<Scene> read_scene_within(const limits::Totals& totals, std::string_view bytes, Warnings& warnings,
                                const FileReader& files) {
    if (looks_like_image(bytes)) return Error{"this is an image, not a scene"};

    const Result<JsonDocument> document =
        parse_json(bytes, {.bytes = totals.bytes, .top_list_length = limits::bodies, .gap_bytes = totals.bytes / 32});
    if (!document || !document->root()["bodies"]) {
        if (const std::optional<Error> error = refuse_foreign(bytes.substr(0, std::size_t{16} << 20))) return *error;
    }
    if (!document) return document.error();
    if (document->root()["hitlab_course"]) return Error{"this is a course, not one scene; open it in the playground"};
    SpriteCache cache;
    SceneReader reader(warnings, totals, files, cache);
    Scene scene = read_root(reader, document->root());
    if (const std::optional<Error>& error = reader.error()) return *error;
    return scene;
}

Result<Scene> read_scene(std::string_view bytes, Warnings& warnings, const FileReader& files) {
    return read_scene_within(limits::file, bytes, warnings, files);
}

}  // namespace hitlab
