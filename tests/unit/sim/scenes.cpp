#include "sim/scenes.hpp"

#include <algorithm>

namespace hitlab::scenes {

Behaviour does(std::string_view kind, std::initializer_list<NamedSetting> settings) {
    Behaviour behaviour = make_behaviour(*find_behaviour_kind(kind));
    const std::span<const Parameter> parameters = behaviour.kind->parameters;
    for (const NamedSetting& setting : settings) {
        const auto named = [&](const Parameter& parameter) { return parameter.name == setting.name; };
        const auto index = std::find_if(parameters.begin(), parameters.end(), named) - parameters.begin();
        behaviour.settings.at(index) = {setting.number, setting.text};
    }
    return behaviour;
}

Body body(Shape shape, Vec2 position, Vec2 velocity, std::initializer_list<Behaviour> behaviours) {
    return {.shape = std::move(shape), .pose = {position}, .velocity = velocity, .behaviours = behaviours};
}

Scene scene_of(std::initializer_list<Body> bodies, bool sweep) { return {.sweep = sweep, .bodies = bodies}; }

std::vector<Shape> every_shape() {
    Mask plus{15, 15};
    for (int i = 0; i < 15 * 15; ++i) plus.set(i % 15, i / 15, i % 15 / 5 == 1 || i / 15 / 5 == 1);
    return {Point{},
            Circle{8},
            Box{18, 10},
            Ellipse{11, 5},
            Segment{{-9, -3}, {9, 3}},
            Capsule{{-6, 0}, {6, 2}, 4},
            Polygon{{{-10, -8}, {10, -8}, {10, 8}, {0, -1}, {-10, 8}}},
            Bezier{{{-10, 5}, {0, -12}, {10, 5}}, 2},
            Sprite{std::make_shared<const Mask>(plus)},
            Compound{{{Circle{5}, {{-5, 0}}}, {Box{10, 6}, {{4, 0}, 30}}}}};
}

Scene swarm(int count) {
    const double side = std::round(16.5 * std::sqrt(count));
    const Spawner dots{body(Circle{1}, {}, {}, {does("bounce")}), count, 0, {}, {0, 2}, {0, 360}, {2, 6}};
    return {.world = {side, side}, .spawners = {dots}};
}

Scene medley(int copies) {
    Scene scene{.world = Vec2{110, 90} * std::sqrt(copies)};
    for (const Shape& shape : every_shape()) {
        Spawner spawner{.body = body(shape, {}, {}, {does("bounce")}), .count = copies, .speed = {1, 6}};
        spawner.angle = {0, 360};
        spawner.body.spin = scene.spawners.size() % 3 == 0 ? 3 : 0;
        scene.spawners.push_back(spawner);
    }
    return scene;
}

Scene level(int rows, bool sweep) {
    Scene scene{.world = {400, 64.0 * rows}, .sweep = sweep};
    for (int i = 0; i < 25 * rows; ++i) {
        const int row = i / 25;
        scene.bodies.push_back(body(Box{16, 16}, {8.0 + 16 * (i % 25), 56.0 + 64 * row}));
    }
    for (int i = 0; i < 3; ++i)
        scene.bodies.push_back(
            body(Box{12, 12}, {50.0 + 120 * i, 30}, {1.5, 0}, {does("gravity"), does("bounce"), does("slide")}));
    return scene;
}

Simulation started(const Scene& scene, Extensions extensions) {
    Result<Simulation> run = Simulation::start(std::make_shared<Scene>(scene), std::move(extensions));
    if (!run) FAIL(run.error().message);
    return std::move(*run);
}

void advance(Simulation& run, int ticks, const Input& input) {
    for (int i = 0; i < ticks; ++i) run.step(input);
    if (const std::optional<Error>& fault = run.fault()) FAIL(fault->message);
}

Vec2 position_of(const Simulation& run, BodyId id) { return run.body(id).subject.body.pose.position; }
Vec2 velocity_of(const Simulation& run, BodyId id) { return run.body(id).motion.velocity; }

bool near(Vec2 a, Vec2 b, double tolerance) {
    if (length(a - b) <= tolerance) return true;
    UNSCOPED_INFO(a.x << ", " << a.y << " is not " << b.x << ", " << b.y);
    return false;
}

std::string told(const Simulation& run) {
    std::string words;
    for (const Event& event : run.events()) {
        words += words.empty() ? "" : ", ";
        words += std::string{event_names[static_cast<std::size_t>(event.kind)]} + " " + std::to_string(event.a) + " ";
        words += event.kind == EventKind::border ? std::string{border_names[static_cast<std::size_t>(event.border)]}
                                                 : std::to_string(event.b);
    }
    return words;
}

std::string story(Simulation& run, int ticks) {
    std::string words;
    for (int i = 0; i < ticks; ++i) {
        advance(run, 1);
        if (!run.events().empty()) words += (words.empty() ? "" : "; ") + std::to_string(run.tick()) + ": " + told(run);
    }
    return words;
}

}  // namespace hitlab::scenes
