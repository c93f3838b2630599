#include "io/checking/case_scene.hpp"

#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab::checking {
namespace {

constexpr std::size_t most_vertices = 200;

Body body_of(const GameShape& shape, Vec2 velocity) {
    Part part = part_of(shape);
    return {.shape = std::move(part.shape), .pose = part.pose, .velocity = velocity};
}

}  // namespace

void stage_case(Scene& scene, const Case& asked) {
    scene.bodies = {body_of(asked.a, {}), body_of(asked.b, asked.move)};
    scene.spawners.clear();
    scene.view.pair = {0, 1};
}

Result<Case> staged_case(const Scene& scene) {
    if (scene.bodies.size() < 2) return Error{"The stage needs two shapes."};
    const Settings& settings = scene.check->settings;
    Case asked{.move = settings.query == Query::sweep ? scene.bodies[1].velocity : Vec2{}};
    for (const std::size_t i : {0, 1}) {
        const Body& body = scene.bodies[i];
        const char letter = i == 0 ? 'A' : 'B';
        Result<GameShape> shape = game_shape_of({body.shape, body.pose}, settings.pair[i]);
        if (!shape) return Error{fmt::format("{} {}.", letter, shape.error().message)};
        if (shape->points.size() > most_vertices)
            return Error{fmt::format("{} has over {} corners.", letter, most_vertices)};
        if (settings.winding != Winding::either && winding_of(*shape) != settings.winding &&
            has_vertices(shape->kind)) {
            std::ranges::reverse(shape->points);
        }
        if (!is_valid(*shape, {.degenerate = true})) {
            return Error{fmt::format("{} has a corner that lies on one of its edges.", letter)};
        }
        (i == 0 ? asked.a : asked.b) = std::move(*shape);
    }
    if (magnitude(asked) > 1e9) return Error{"The shapes reach beyond 1e9."};
    return asked;
}

Aabb staged_area(const Scene& scene) {
    Aabb area;
    std::vector<Aabb> ways;
    for (const Body& body : std::span(scene.bodies).first(std::min<std::size_t>(scene.bodies.size(), 2))) {
        const Result<Collider> collider = make_collider(body.shape);
        const Aabb box = collider ? bounds({&*collider, body.pose}) : Aabb{body.pose.position, body.pose.position};
        area = merged(area, ways.emplace_back(merged(box, shifted(box, body.velocity))));
    }
    if (ways.size() == 2) area = merged(area, shifted(meeting_moves(ways[0], ways[1]), scene.bodies[1].pose.position));
    if (area.empty()) area = {{}, {}};
    return grown(area, std::max(0.12 * std::max(area.size().x, area.size().y), 1.0));
}

std::string title_for(const Settings& settings) {
    const std::string_view a = noun_of(settings.pair[0]);
    const std::string_view b = noun_of(settings.pair[1]);
    if (settings.query == Query::hit) return fmt::format("Check: {} against {}", a, b);
    return fmt::format(
        fmt::runtime(settings.query == Query::push ? "Check: {} out of {}" : "Check: {} swept against {}"), b, a);
}

Scene check_scene(const Check& check, const Case& asked) {
    Scene scene{.title = title_for(check.settings), .view = {.panel = Panel::check, .error_map = true}, .check = check};
    scene.detection.touching = check.settings.touching.value_or(Touching::miss);
    stage_case(scene, asked);
    return scene;
}

}  // namespace hitlab::checking
