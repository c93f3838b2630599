#include <catch2/matchers/catch_matchers_string.hpp>

#include <map>

#include "helpers.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/question.hpp"
#include "io/text/bytes.hpp"
#include "io/text/json.hpp"

using namespace hitlab;
using Catch::Matchers::ContainsSubstring;

namespace {

std::string refusal(const std::string& text) {
    Warnings warnings;
    return message_of(read_scene(text, warnings));
}

}  // namespace

TEST_CASE("only the bodies are required") { CHECK(scene_of(R"({"bodies": []})") == Scene{}); }

TEST_CASE("a version 1 scene with every field keeps its content") {
    const std::string text = fixture("v1/everything.json");
    const Scene scene = scene_of(text);
    CHECK(yyjson_equals(parse_json(write_scene(scene))->root().value(), parse_json(text)->root().value()));

    const Body& ball = scene.bodies.at(1);
    CHECK(ball.pose == Pose{{60, 40}, 33.3, 1.25, true});
    CHECK(ball.color == Color{0x5a, 0xa9, 0xf0, 0x80});
    CHECK((ball.layers == 0x80000001 && ball.meets == 3));
    CHECK(scene.detection == Detection{Mode::hull, Touching::hit, HullMethod::gjk, 2.5});
    CHECK(scene.spawners.at(0).area == Aabb{{0.1, 0.2}, {300.3, 50}});
    const auto& animated = std::get<Sprite>(scene.bodies.at(9).shape);
    const auto& part = std::get<Sprite>(std::get<Compound>(scene.bodies.at(10).shape).parts.at(0).shape);
    CHECK(animated.art == part.art);
    CHECK((animated.mask->count() == 7 && part.mask->count() == 8));
}

TEST_CASE("a moment's state comes back bit for bit") {
    Scene scene = scene_of(with_shape(R"({"type": "point"})"));
    scene.bodies.push_back(scene.bodies[0]);
    const BodyState far{{1e12 / 3, -0.1}, 1e10, {5e-324, 2}, -7, 3, false, {0.1 + 0.2, 0}};
    scene.moment = Moment{.tick = 1LL << 40, .state = RunState{1LL << 40, 9, {-4}, {far, {}}, {{0, 1}}}};
    CHECK(scene_of(write_scene(scene)) == scene);
}

TEST_CASE("every lesson reads back equal, and says what to do") {
    for (const Lesson& lesson : lessons()) {
        CAPTURE(lesson.name);
        const Result<Scene> scene = load_lesson(lesson.name);
        REQUIRE(message_of(scene).empty());
        // Sprites that are not built in are equal only to themselves, so it is the texts that are compared.
        const std::string text = write_scene(*scene);
        CHECK(write_scene(scene_of(*read_file("src/io/scene/lessons/" + std::string{lesson.name} + ".json"))) == text);
        CHECK(write_scene(scene_of(text)) == text);
        CHECK_FALSE((scene->title.empty() || scene->notes.empty() || scene->view.hint.empty()));
    }
}

TEST_CASE("built-in art never changes, since links name it") {
    const std::map<std::string_view, std::uint32_t> released{
        {"ball", 0xa0a95a3f}, {"blob", 0x4a6436df},  {"rock", 0x5ad12b63}, {"saucer", 0x10af7128},
        {"ship", 0xf5a633ab}, {"splat", 0x323581db}, {"star", 0xd60aa5d4}};
    for (const auto& [name, sum] : released) {
        const Scene scene = scene_of(with_shape(R"({"type": "sprite", "image": "art:)" + std::string{name} + "\"}"));
        const std::vector<Color>& pixels = std::get<Sprite>(scene.bodies[0].shape).art->image->pixels;
        CHECK(crc32({reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Color)}) == sum);
    }
    CHECK(builtin_art().size() == released.size());
}

TEST_CASE("letter case, spelling and short forms give the same scene") {
    CHECK(scene_of(R"({"Mode": "BOUNDS", "broadPhase": "Grid", "BODIES": [{"Shape": {"Type": "Circle", "Radius": 2},
        "colour": [255, 0, 0], "name": null, "behaviors": ["Bounce"]}]})") ==
          scene_of(R"({"mode": "bounds", "broadphase": "grid", "bodies": [{"shape": {"type": "circle", "radius": 2},
        "color": "#f00", "behaviours": [{"type": "bounce"}]}]})"));
}

TEST_CASE("what can be passed over is a warning") {
    Warnings warnings;
    CHECK(read_scene(R"({"counters": [{"name": "score"}], "view": {"pair": [0, 1]}, "bodies": [
        {"shape": {"type": "point"}, "velocty": [1, 2], "behaviours": [{"type": "count", "counter": "scroe"}]}]})",
                     warnings));
    REQUIRE(warnings.size() == 3);
    CHECK_THAT(warnings[0], ContainsSubstring(R"(did you mean "score"?)"));
    CHECK(warnings[1] == R"(line 2, bodies[0].velocty: unknown key, ignored; the nearest known one is "velocity")");
    CHECK_THAT(warnings[2], ContainsSubstring("view.pair"));
}

TEST_CASE("a name that no body has is a warning") {
    Warnings warnings;
    CHECK(read_scene(R"({"counters": [{"name": "water", "fills": "Cup"}], "bodies": [{"name": "cup", )"
                     R"("shape": {"type": "point"}, "behaviours": [{"type": "respawn", "with": "cup"}, )"
                     R"({"type": "count", "on": "border", "with": "top"}, {"type": "respawn", "with": "mug"}]}]})",
                     warnings));
    CHECK(warnings == Warnings{R"(counters[0].fills: no body is named "Cup")",
                               R"(bodies[0].behaviours[2].with: no body is named "mug")"});
}

TEST_CASE("a refusal names the place and the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[]", "expected a scene"},
        {"{}", R"("bodies" is missing)"},
        {R"({"version": 2})", "from a newer hitlab"},
        {R"({"bodies": [null]})", "bodies[0]: null has no place"},
        {R"({"mode": "pixle", "bodies": []})", R"(mode: unknown mode "pixle"; did you mean "pixel"?)"},
        {with_shape(R"({"type": "circle", "raduis": 1})"), R"("radius" is missing; is "raduis" meant to be it?)"},
        {with_shape(R"({"type": "circle", "radius": "8"})"), R"(bodies[0].shape.radius: expected a number, found "8")"},
        {with_shape(R"({"type": "circle", "radius": 0})"), "bodies[0].shape: radius must be above zero"},
        {with_shape(R"({"type": "polygon", "points": [[0,0], [2,2], [2,0], [0,2]]})"), "cross"},
        {with_shape(R"({"type": "sprite", "rows": ["##", "#"]})"), "rows[1]: expected 2 pixels"},
        {with_shape(R"({"type": "sprite", "rows": ["#"], "frame": 1})"), "frame: expected a whole number from 0 to 0"},
        {with_shape(R"({"type": "sprite", "image": "art:shp"})"), R"(did you mean "ship"?)"},
        {with_shape(R"({"type": "sprite", "image": "https://example.com/a.png"})"), "fetches no addresses"},
        {with_shape(R"({"type": "sprite", "image": "data:image/png;base64,***"})"), "data URL is damaged"},
        {with_shape(R"({"type": "sprite", "use": "hero"})"), R"("hero" is not among)"},
        {with_shape(R"({"type": "point"}, "position": [1, 2, 3])"), "expected [x, y], found a list of 3"},
        {with_shape(R"({"type": "point"}, "position": [0, 1.5e9])"),
         "position[1]: expected a number from -1,000,000,000"},
        {with_shape(R"({"type": "circle", "radius": 1e6}, "scale": 1e6)"), "reaches too far"},
    };
    for (const auto& [text, words] : cases) CHECK_THAT(refusal(text), ContainsSubstring(words));
}

TEST_CASE("counts are accepted up to their limits and refused past them") {
    const auto spawning = [](int count, int stack) {
        return R"({"bodies": [{"shape": {"type": "point"}}], "spawners": [{"count": )" + std::to_string(count) +
               R"(, "body": {"shape": {"type": "point"}, "behaviours": [)" + repeated("\"wrap\"", stack) + "]}}]}";
    };
    CHECK(refusal(spawning(999'999, 4)).empty());
    CHECK_THAT(refusal(spawning(1'000'000, 1)), ContainsSubstring("too many bodies in all; the limit is 1,000,000"));
    CHECK_THAT(refusal(spawning(999'999, 5)), ContainsSubstring("too many behaviours"));

    const auto polygon = [](std::size_t count) {
        return with_shape(R"({"type": "polygon", "points": [[0,0], [1,0], )" + repeated("[0,1]", count - 2) + "]}");
    };
    CHECK(refusal(polygon(10'000)).empty());
    CHECK_THAT(refusal(polygon(10'001)), ContainsSubstring("10,001 vertices are too many; the limit is 10,000"));

    std::string shape = R"({"type": "point"})";
    for (int depth = 1; depth <= 17; ++depth) {
        shape = shape.insert(0, R"({"type": "compound", "parts": [{"shape": )") + "}]}";
        CHECK(refusal(with_shape(shape)).empty() == (depth <= 16));
    }
}

TEST_CASE("in a large file, the first fault is refused with its line") {
    const std::string sound = R"({"shape": {"type": "point"},)" + std::string(100'000, ' ') + "\r\n/* } */},\n";
    const auto file = [&](const std::string& first, const std::string& last) {
        std::string text = R"({"Bodies": [)" + first + ",\n";
        for (int i = 0; i < 90; ++i) text += sound;
        return text + last + R"(], "moment": {"selection": [91]}})";
    };
    const std::string unknown = R"({"shape": {"type": "blot"}})";
    const std::string point = R"({"shape": {"type": "point"}})";
    const auto at = [](const std::string& x) { return R"({"shape": {"type": "point"}, "position": [)" + x + ", 0]}"; };
    const std::string ring = "[" + repeated("[1, 2]", 6000) + "]";
    const std::string holed = R"({"shape": {"type": "polygon", "points": )" + ring + R"(, "holes": [)" + ring + "]}}";

    for (const std::string& last : {at("2e9"), at("-1000000001"), holed}) {
        CHECK(refusal(file(point, last)).starts_with("line 182, Bodies[91]."));
    }
    CHECK(refusal(file(unknown, at("1e9"))).starts_with("line 1, Bodies[0]."));
    CHECK(refusal(file("0", at("1e9"))).starts_with("line 1, Bodies[0]"));
    CHECK(scene_of(file(point, at("1e9"))).bodies.size() == 92);
}

TEST_CASE("an edit is held to the reader's limits") {
    const Scene sound = scene_of(fixture("v1/everything.json"));
    CHECK_FALSE(check_limits(sound));
    const auto refused = [&](auto edit) {
        Scene scene = sound;
        edit(scene);
        std::string message = check_limits(scene, sound).value_or(Error{}).message;
        CHECK(message.empty() == refusal(write_scene(scene)).empty());
        return message;
    };
    CHECK(refused([](Scene& scene) { scene.bodies[6].pose.position.x = 1e9; }).empty());
    CHECK(refused([](Scene& scene) { scene.bodies[6].pose.position.x = 2e9; }).starts_with("position[0]: expected"));
    CHECK_FALSE(refused([](Scene& scene) { scene.bodies[6].pose.scale = 1e9; }).empty());
    CHECK_FALSE(refused([](Scene& scene) { scene.spawners[0].count = 999'999; }).empty());
    CHECK_FALSE(refused([](Scene& scene) { scene.title.assign(1001, 'x'); }).empty());
    CHECK_FALSE(refused([](Scene& scene) { scene.bodies[0].velocity.x = std::nan(""); }).empty());
}

TEST_CASE("questions share the images that they name") {
    int reads = 0;
    QuestionReader reader([&](const std::string& path) {
        ++reads;
        return read_file("src/io/scene/art/" + path);
    });
    const std::string line =
        R"({"a": {"shape": {"type": "sprite", "image": "ship.png"}}, "mode": "hitbox", "sweep": true,
        "b": {"shape": {"type": "point"}, "hitboxes": [{"shape": {"type": "circle", "radius": 2}}]}})";
    Warnings warnings;
    for (int i = 0; i < 3; ++i) {
        const Result<Question> question = reader.read(line, warnings);
        REQUIRE(question);
        CHECK((question->sweep && question->detection.mode == Mode::hitbox));
        CHECK(frame_bounds(question->a.placed()).size() == Vec2{64, 70});
        CHECK(bounds({question->b.subject().hitbox, {}}).size() == Vec2{4, 4});
    }
    CHECK(reads == 1);
    CHECK(reader.read(" [", warnings).error().message.starts_with("each question goes on one line"));
    CHECK(reader.read(R"({"a": {"shape": {"type": "point"}}})", warnings).error().message == R"("b" is missing)");
}
