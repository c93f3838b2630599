#include "hosts/pages/picture.hpp"

#include <algorithm>
#include <utility>

#include "core/scene/hero.hpp"
#include "gui/model/palette.hpp"
#include "hitlab/error_map.hpp"

namespace hitlab::pages {
namespace {

constexpr int hero_ticks = 230;
constexpr int spawning_ticks = 150;
constexpr std::size_t most_bodies = 700;

void add_trail(Diagram& diagram, Simulation& run, BodyId hero, Tone tone, Weight weight) {
    Annotation trail{Annotation::Kind::line, tone, weight};
    for (int tick = 0; tick < hero_ticks; ++tick, run.step())
        trail.points.push_back(run.body(hero).subject.body.pose.position);
    diagram.annotations.push_back(std::move(trail));
}

void add_trails(Picture& picture, Simulation& run, BodyId hero) {
    Scene cured = run.scene();
    Gait gait = gait_of(cured.bodies[hero]);
    const std::string_view own = resolver_names[std::exchange(gait.resolver, 0)];
    set_gait(cured.bodies[hero], gait);
    Simulation right = *Simulation::start(std::make_shared<const Scene>(std::move(cured)));
    add_trail(picture.diagram, right, hero, Tone::yes, Weight::bold);
    add_trail(picture.diagram, run, hero, Tone::focus, Weight::dashed);
    const Placed ghost = right.body(hero).subject.body;
    picture.layers.push_back({"ghost", {}, outlines(ghost.collider->shape(), ghost.pose)});
    picture.diagram.label({ghost.pose.position.x, bounds(ghost).max.y}, std::string(resolver_names[0]), Tone::yes,
                          {0, 1});
    const Aabb body = bounds(run.body(hero).subject.body);
    picture.diagram.label({body.center().x, body.min.y}, std::string(own), Tone::focus);
}

void add_error_map(Picture& picture, const Subject& a, const Subject& b, const Detection& detection) {
    const Result<ErrorMap> map = map_errors(a, b, detection);
    if (!map) return;
    for (const auto& [style, mask] : {std::pair{"false-hit", &map->false_hits}, {"miss", &map->misses}}) {
        const Pose pose{b.body.pose.position + map->moves.center()};
        picture.layers.push_back({style, {}, outlines(Sprite{std::make_shared<const Mask>(*mask)}, pose)});
    }
}

void add_rays(Diagram& diagram, const Simulation& run) {
    for (const Ray& ray : run.scene().rays) {
        std::optional<Impact> first;
        for (BodyId id = 0; id < run.body_count(); ++id) {
            const std::optional<Impact> impact = cast_ray(ray.from, ray.to, run.body(id).subject.body);
            if (impact && (!first || impact->time < first->time)) first = impact;
        }
        diagram.line(ray.from, first ? first->point : ray.to, Tone::focus);
        if (first) diagram.arrow(first->point, first->point + first->normal * 36, Tone::no);
    }
}

void add_body(Picture& picture, const Simulation& run, BodyId id) {
    const Scene& scene = run.scene();
    const BodyView view = run.body(id);
    const Placed body = view.subject.body;
    const Color color = view.source->color.value_or(
        ui::colors::bodies[std::min<std::size_t>(id, scene.bodies.size()) % ui::colors::bodies.size()]);
    const bool lit = view.hit && !scene.spawners.empty();
    picture.layers.push_back(
        {"body", lit ? ui::colors::bodies[4] : color, outlines(body.collider->shape(), body.pose)});
    for (int tick = 1; scene.view.sweeps && view.motion.velocity != Vec2{} && tick < 10; ++tick)
        picture.layers.push_back(
            {"ghost", {}, outlines(body.collider->shape(), {body.pose.position + view.motion.velocity * tick})});
    if (!scene.view.stand_ins || scene.detection.mode == Mode::exact || scene.detection.mode == Mode::pixel) return;
    for (const Part& part : proxy_shape(view.subject, id == 0 ? Role::a : Role::b, scene.detection))
        picture.layers.push_back({"proxy", {}, outlines(part.shape, part.pose)});
}

}  // namespace

Picture picture_of(const Simulation& start) {
    Simulation run = start;
    const Scene& scene = start.scene();
    Picture picture{{{0, 0}, run.body_count() > most_bodies ? Vec2{420, 280} : scene.world}};
    if (const std::optional<BodyId> hero = hero_of(scene)) add_trails(picture, run, *hero);
    while (!scene.spawners.empty() && scene.spawners[0].every > 0 && run.tick() < spawning_ticks) run.step();
    if (scene.view.error_map && !scene.check)
        add_error_map(picture, run.body(0).subject, run.body(1).subject, scene.detection);
    Aabb bodies;
    for (BodyId id = 0; id < run.body_count(); ++id) {
        const Aabb box = bounds(run.body(id).subject.body);
        if (!meet(box, picture.area) || (!run.body(id).present && id >= scene.bodies.size())) continue;
        add_body(picture, run, id);
        bodies = merged(bodies, box);
    }
    add_rays(picture.diagram, run);
    if (scene.check) picture.area = grown(bodies, 2);
    return picture;
}

}  // namespace hitlab::pages
