#include "playground/model/commands.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/scene/references.hpp"
#include "playground/model/identities.hpp"

namespace hitlab {
namespace {

bool is_listed(const App& app, BodyId id) { return id < app.scene().bodies.size(); }

/// Takes listed bodies out and appends others, and selects the first of those. What referred to the last of a name
/// then means that one.
void replace_bodies(App& app, const std::string& action, const std::vector<BodyId>& removed,
                    const std::vector<Body>& added) {
    Origins origins;
    for (BodyId id = 0; id < app.scene().bodies.size(); ++id) {
        if (std::find(removed.begin(), removed.end(), id) == removed.end()) origins.emplace_back(id);
    }
    const auto first_added = static_cast<BodyId>(origins.size());
    const auto change = [&](Scene& scene) {
        std::vector<Body> bodies;
        bodies.reserve(origins.size());
        for (BodyId id = 0; id < first_added; ++id) bodies.push_back(std::move(scene.bodies[*origins[id]]));
        bodies.insert(bodies.end(), added.begin(), added.end());
        scene.bodies = std::move(bodies);
        for (const BodyId id : added.empty() ? std::vector<BodyId>{} : removed) {
            const std::string& name = app.scene().bodies[id].name;
            if (std::ranges::count(scene.bodies, name, &Body::name) == 0)
                redirect_references(scene, name, added[0].name);
        }
    };
    origins.resize(origins.size() + added.size());
    app.end_gesture();
    if (app.edit(action, change, origins) && !added.empty()) app.select({first_added});
    app.end_gesture();
}

/// A listed body as it is in the run now, so that what is made of it appears where the user sees it.
Body as_it_is_now(const App& app, BodyId id) {
    const BodyView view = app.simulation().body(id);
    Body body = *view.source;
    body.pose = view.subject.body.pose;
    body.velocity = view.motion.velocity;
    body.color = color_of_source(app.scene(), source_index(app.scene(), id));
    return body;
}

struct Movement {
    Pose pose;
    Motion motion;
};

Movement movement_of(const App& app, BodyId id) {
    const BodyView view = app.simulation().body(id);
    return {view.subject.body.pose, view.motion};
}

void change_velocity(App& app, BodyId id, const std::function<Vec2(Vec2)>& changed) {
    Movement now = movement_of(app, id);
    const Vec2 start = source_of(app.scene(), id).velocity;
    now.motion.velocity = changed(now.motion.velocity);
    const auto change = [&](Body& body) { body.velocity = changed(start); };
    if (is_listed(app, id)) return app.edit_start("Set velocity", id, change, now.pose, now.motion);
    edit_body(app, id, "Set velocity", change);
}

/// Where a body that follows the pointer goes when that is at `pointer`.
Vec2 followed(const Body& body, Vec2 position, Vec2 pointer) {
    for (const Behaviour& behaviour : body.behaviours) {
        if (!behaviour.kind->reads_pointer) continue;
        const auto axis = static_cast<std::size_t>(behaviour.settings.front().number);
        const std::string_view along = behaviour.kind->parameters.front().choices[axis];
        position = {along == "y" ? position.x : pointer.x, along == "x" ? position.y : pointer.y};
    }
    return position;
}

void move_followers(App& app, BodyId grabbed, Vec2 pointer) {
    app.park_pointer(pointer);
    if (app.playing()) return;  // the next tick brings them
    for (BodyId id = 0; id < app.scene().bodies.size(); ++id) {
        const Body& body = app.scene().bodies[id];
        if (follows_pointer(body)) set_position(app, id, followed(body, movement_of(app, id).pose.position, pointer));
    }
    // Only a tick brings back a body that hid while the pointer was away.
    if (!app.simulation().body(grabbed).present || !is_listed(app, grabbed)) app.step_by_hand();
}

}  // namespace

std::optional<std::size_t> spawner_of(const Scene& scene, BodyId id) {
    std::size_t end = scene.bodies.size();
    if (id < end) return {};
    for (std::size_t spawner = 0; spawner < scene.spawners.size(); ++spawner) {
        end += scene.spawners[spawner].count;
        if (id < end) return spawner;
    }
    return {};
}

std::size_t source_index(const Scene& scene, BodyId id) {
    const std::optional<std::size_t> spawner = spawner_of(scene, id);
    return spawner ? scene.bodies.size() + *spawner : id;
}

BodyId first_of_spawner(const Scene& scene, std::size_t spawner) {
    std::size_t id = scene.bodies.size();
    for (std::size_t i = 0; i < spawner; ++i) id += scene.spawners[i].count;
    return static_cast<BodyId>(id);
}

const Body& source_of(const Scene& scene, BodyId id) { return source_at(scene, source_index(scene, id)); }

bool edit_body(App& app, BodyId id, const std::string& action, const std::function<void(Body&)>& change) {
    return app.edit(action, [&](Scene& scene) { change(source_at(scene, source_index(scene, id))); });
}

bool follows_pointer(const Body& body) {
    return std::any_of(body.behaviours.begin(), body.behaviours.end(),
                       [](const Behaviour& behaviour) { return behaviour.kind->reads_pointer; });
}

void move_body(App& app, BodyId id, Vec2 position) {
    if (follows_pointer(source_of(app.scene(), id))) return move_followers(app, id, position);
    Movement now = movement_of(app, id);
    now.pose.position = position;
    if (!is_listed(app, id)) return app.place("Move", id, now.pose, now.motion);
    app.edit_start(
        "Move", id, [&](Body& body) { body.pose.position = position; }, now.pose, now.motion);
}

void set_position(App& app, BodyId id, Vec2 position) {
    Movement now = movement_of(app, id);
    const Vec2 before = std::exchange(now.pose.position, position);
    if (!is_listed(app, id)) return app.place("Move", id, now.pose, now.motion);
    const auto change = [&](Body& body) {
        if (position.x != before.x) body.pose.position.x = position.x;
        if (position.y != before.y) body.pose.position.y = position.y;
    };
    app.edit_start("Move", id, change, now.pose, now.motion);
}

void turn_body(App& app, BodyId id, double angle) {
    Movement now = movement_of(app, id);
    now.pose.angle = angle;
    const auto change = [&](Body& body) { body.pose.angle = angle; };
    if (is_listed(app, id)) return app.edit_start("Turn", id, change, now.pose, now.motion);
    edit_body(app, id, "Turn", change);
}

void set_velocity(App& app, BodyId id, Vec2 velocity) {
    // A crowd that moves as one, like rain, goes on doing so.
    const std::optional<std::size_t> spawner = spawner_of(app.scene(), id);
    if (!spawner || app.scene().spawners[*spawner].speed == Range{})
        change_velocity(app, id, [&](Vec2) { return velocity; });
    if (spawner) app.place("Set velocity", id, movement_of(app, id).pose, {velocity, movement_of(app, id).motion.spin});
}

void set_speed(App& app, BodyId id, double speed) {
    // A body at rest sets out the way that it goes at the other time.
    const Vec2 start = source_of(app.scene(), id).velocity;
    const Vec2 usual = normalized(movement_of(app, id).motion.velocity, normalized(start, {1, 0}));
    change_velocity(app, id, [&](Vec2 velocity) { return normalized(velocity, usual) * speed; });
}

void set_heading(App& app, BodyId id, double degrees) {
    change_velocity(app, id, [&](Vec2 velocity) { return direction(degrees) * length(velocity); });
}

void add_behaviour(App& app, BodyId id, const BehaviourKind& kind) {
    app.end_gesture();
    app.edit("Add behaviour", [&](Scene& scene) {
        Behaviour behaviour = make_behaviour(kind);
        for (std::size_t i = 0; i < kind.parameters.size(); ++i) {
            if (kind.parameters[i].names != Parameter::Names::counter) continue;
            behaviour.settings[i].text = scene.counters.empty() ? add_counter(scene) : scene.counters.front().name;
        }
        source_at(scene, source_index(scene, id)).behaviours.push_back(std::move(behaviour));
    });
}

void add_body(App& app, Body body) { replace_bodies(app, "Add", {}, {std::move(body)}); }

void add_crowd(App& app) {
    const Vec2 world = app.scene().world;
    const double radius = std::max(std::round(std::min(world.x, world.y) / 80), 1.0);
    Spawner spawner{.body = {Circle{radius}}, .count = 50, .speed = {radius / 8, radius / 4}};
    spawner.body.behaviours = {make_behaviour(*find_behaviour_kind("bounce"))};
    app.end_gesture();
    if (app.edit("Add crowd", [&](Scene& scene) { scene.spawners.push_back(spawner); })) {
        app.select({first_of_spawner(app.scene(), app.scene().spawners.size() - 1)});
    }
    app.end_gesture();
}

void duplicate_body(App& app, BodyId id) {
    Body copy = as_it_is_now(app, id);
    const double gap = std::max(std::round(24 / app.camera().zoom), 1.0);
    copy.pose.position += {gap, gap};
    if (!copy.name.empty()) copy.name += " copy";
    // Two bodies on one pointer would hide each other.
    std::erase_if(copy.behaviours, [](const Behaviour& behaviour) { return behaviour.kind->reads_pointer; });
    replace_bodies(app, "Duplicate", {}, {std::move(copy)});
}

void join_bodies(App& app, BodyId first, BodyId second) {
    Body joined = as_it_is_now(app, first);
    const Vec2 origin = joined.pose.position;
    Compound compound;
    for (const BodyId id : {first, second}) {
        Body body = as_it_is_now(app, id);
        body.pose.position -= origin;
        if (const auto* inner = std::get_if<Compound>(&body.shape)) {
            for (const Part& part : inner->parts) compound.parts.push_back({part.shape, compose(body.pose, part.pose)});
        } else {
            compound.parts.push_back({body.shape, body.pose});
        }
    }
    const Pose kept{{}, joined.pose.angle, joined.pose.scale, joined.pose.flip};
    for (Vec2& probe : joined.probes) probe = to_world(kept, probe);
    for (Hitbox& hitbox : joined.hitboxes) hitbox.part.pose = compose(kept, hitbox.part.pose);
    std::erase_if(joined.hitboxes, [](const Hitbox& hitbox) { return hitbox.frame.value_or(0) != 0; });
    joined.shape = std::move(compound);
    if (joined.name.empty()) joined.name = app.scene().bodies[second].name;
    joined.pose = {origin};
    replace_bodies(app, "Join", {first, second}, {std::move(joined)});
}

void split_body(App& app, BodyId id) {
    const Body whole = as_it_is_now(app, id);
    const auto* compound = std::get_if<Compound>(&whole.shape);
    if (compound == nullptr) return;
    std::vector<Body> bodies;
    for (const Part& part : compound->parts) {
        Body& body = bodies.emplace_back(whole);
        body.shape = part.shape;
        body.pose = compose(whole.pose, part.pose);
        body.probes.clear();
        body.hitboxes.clear();
    }
    replace_bodies(app, "Split", {id}, bodies);
}

void delete_body(App& app, BodyId id) {
    const std::optional<std::size_t> spawner = spawner_of(app.scene(), id);
    if (!spawner) {
        replace_bodies(app, "Delete", {id}, {});
        return;
    }
    app.end_gesture();
    Origins origins(source_count(app.scene()));
    std::iota(origins.begin(), origins.end(), BodyId{0});
    origins.erase(origins.begin() + static_cast<std::ptrdiff_t>(source_index(app.scene(), id)));
    const auto change = [&](Scene& scene) {
        scene.spawners.erase(scene.spawners.begin() + static_cast<std::ptrdiff_t>(*spawner));
    };
    app.edit("Delete crowd", change, origins);
    app.end_gesture();
}

void set_spawner_count(App& app, std::size_t spawner, int count) {
    app.edit("Count", [&](Scene& scene) {
        Spawner& changed = scene.spawners[spawner];
        if (changed.keep_density && changed.count > 0 && count > 0) {
            const double factor = std::sqrt(static_cast<double>(count) / changed.count);
            scene.world = scene.world * factor;
            if (changed.area) changed.area = {changed.area->min * factor, changed.area->max * factor};
        }
        changed.count = count;
    });
    if (app.scene().spawners[spawner].keep_density) app.frame({{0, 0}, app.scene().world});
}

void set_world(App& app, Vec2 size) {
    app.edit("World size", [&](Scene& scene) { scene.world = size; });
    if (app.framed()) app.frame({{0, 0}, app.scene().world});
}

void put_back(App& app) {
    app.edit("Reset", [opened = app.history().current().opened](Scene& scene) {
        scene.bodies = opened->bodies;
        scene.spawners = opened->spawners;
        scene.rays = opened->rays;
    });
    app.free_pointer();
    app.reset();
}

}  // namespace hitlab
