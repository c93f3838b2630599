#include "playground/model/hero_commands.hpp"

#include <algorithm>

#include "core/geometry/tiles.hpp"
#include "core/hero/resolver.hpp"
#include "core/level/newcomer.hpp"
#include "core/scene/hero.hpp"
#include "io/scene/limits.hpp"
#include "playground/model/commands.hpp"

namespace hitlab {
namespace {

/// From its position.
Aabb extent_of_hero(const Body& body) {
    const Result<Collider> collider = make_collider(hero_shape(body));
    if (!collider) return {{}, {}};
    return box_around(hero_piece({&*collider, {{}, body.pose.angle, body.pose.scale, body.pose.flip}}));
}

}  // namespace

void add_hero(App& app) {
    double tile = std::round(app.scene().world.y / 20);
    for (const Body& body : app.scene().bodies) {
        const auto* tiles = std::get_if<Tiles>(&body.shape);
        if (tiles != nullptr && tiles->grid->cell.y > 1) tile = tiles->grid->cell.y * body.pose.scale;
    }
    add_body(app, new_hero(app.scene(), tile));
    app.select({});
    app.show([](View& view) {
        view.panel = Panel::hero;
        view.contacts = true;
    });
}

std::optional<std::vector<HeldKeys>> played_keys(const App& app) {
    const Timeline& timeline = app.timeline();
    if (timeline.first_tick() > 0 || !timeline.start()) return std::nullopt;
    const Result<Simulation> fresh = Simulation::start(app.history().current().scene);
    if (!fresh || fresh->capture() != *timeline.start()) return std::nullopt;
    std::vector<HeldKeys> keys;
    Input held;
    bool by_hand = false;
    for (std::int64_t tick = 0; tick < timeline.last_tick(); ++tick) {
        Input input = with_held_keys(app.scene(), tick, timeline.input(tick + 1));
        if (input.pointer || keys.size() + 1 >= limits::key_changes) return std::nullopt;
        by_hand |= timeline.input(tick + 1) != Input{};
        input.live = false;
        if (std::exchange(held, input) != input) keys.push_back({tick, input});
    }
    if (has_keys(held)) keys.push_back({timeline.last_tick(), {}});
    return by_hand ? keys : app.scene().input;
}

void keep_keys(App& app, std::vector<HeldKeys> keys) {
    app.end_gesture();
    app.edit("Keys", [&](Scene& scene) { scene.input = std::move(keys); });
    app.reset();
}

void choose_resolver(App& app, std::size_t resolver) {
    const std::optional<BodyId> hero = app.hero();
    if (!hero) return;
    const std::optional<std::vector<HeldKeys>> keys = played_keys(app);
    app.end_gesture();
    app.edit("Resolver", [&](Scene& scene) {
        Gait gait = gait_of(scene.bodies[*hero]);
        gait.resolver = resolver;
        set_gait(scene.bodies[*hero], gait);
        if (keys) scene.input = *keys;
    });
    app.examine({});
    app.reset();
    app.play();
}

void round_hero(App& app, bool round) {
    const std::optional<BodyId> id = app.hero();
    if (!id) return;
    edit_body(app, *id, "Hero's body", [&](Body& hero) {
        const Aabb box = extent_of_hero(hero);
        const Vec2 size{std::max(box.size().x, 1.0), std::max(box.size().y, 1.0)};
        const double radius = std::min(size.x, size.y) / 2;
        const Vec2 end = size / 2 - Vec2{radius, radius};
        hero.shape = round ? Shape{Capsule{-end, end, radius}} : Box{size.x, size.y};
        hero.hitboxes.clear();
        hero.pose = {hero.pose.position + box.center()};
    });
}

void play_as(App& app, const Body& model) {
    const std::optional<BodyId> id = app.hero();
    if (!id) return;
    const auto animates = [](const Behaviour& behaviour) { return behaviour.kind->name == "animate"; };
    app.end_gesture();
    edit_body(app, *id, "Hero's body", [&](Body& hero) {
        const Aabb was = extent_of_hero(hero);
        hero.shape = model.shape;
        hero.hitboxes = model.hitboxes;
        std::erase_if(hero.behaviours, animates);
        std::ranges::copy_if(model.behaviours, std::back_inserter(hero.behaviours), animates);
        hero.pose.scale = 1;
        hero.pose.scale = std::max(was.size().y, 1.0) / std::max(extent_of_hero(hero).size().y, 1.0);
        const Aabb now = extent_of_hero(hero);
        hero.pose.position += Vec2{was.center().x - now.center().x, was.max.y - now.max.y};
    });
}

std::vector<ResolverMark> missteps_of(const App& app) {
    std::vector<ResolverMark> all;
    for (std::size_t resolver = 0; resolver < resolver_names.size(); ++resolver) {
        for (const MisstepMark& mark : app.replay().marks(resolver)) {
            if (mark.tick >= app.timeline().first_tick()) all.push_back({resolver, mark});
        }
    }
    std::ranges::sort(all, {}, [](const ResolverMark& each) { return std::pair{each.mark.tick, each.resolver}; });
    return all;
}

void go_to_misstep(App& app, const ResolverMark& misstep) {
    if (!app.seek(misstep.mark.tick)) return;
    app.examine(misstep.resolver);
    app.select({});
    app.show([](View& view) { view.panel = Panel::explain; });
}

void seek_misstep(App& app, bool later) {
    const std::pair now{app.timeline().destination().value_or(app.timeline().tick()), app.examined()};
    std::vector<ResolverMark> all = missteps_of(app);
    if (all.empty())
        return app.notify("No resolver has gone wrong so far. Play on, and run at seams, slopes and thin floors.");
    if (!later) std::ranges::reverse(all);
    const auto next = std::ranges::find_if(all, [&](const ResolverMark& each) {
        const std::pair place{each.mark.tick, each.resolver};
        return later ? place > now : place < now;
    });
    // From the end of what was played, the next is the first.
    go_to_misstep(app, next != all.end() ? *next : all.front());
}

}  // namespace hitlab
