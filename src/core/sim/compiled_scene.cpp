#include "core/sim/compiled_scene.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/geometry/collider_data.hpp"
#include "core/methods/method.hpp"
#include "core/scene/art.hpp"
#include "core/scene/hero.hpp"
#include "core/sim/limits.hpp"
#include "core/sim/renumbering.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

/// Prepares colliders, each frame of a sprite only once however many bodies show it.
class ColliderCache {
public:
    Result<std::shared_ptr<const Frames>> prepare(const Body& body, bool calls) {
        const auto* sprite = std::get_if<Sprite>(&body.shape);
        const bool animated = calls && sprite != nullptr && sprite->art != nullptr;
        const int first = animated || sprite == nullptr ? 0 : sprite->frame;
        const int count = animated ? static_cast<int>(sprite->art->masks.size()) : 1;
        Frames frames;
        for (int frame = first; frame < first + count; ++frame) {
            const Result<Collider> collider = collider_of(animated ? Shape{sprite_of(sprite->art, frame)} : body.shape);
            if (!collider) return collider.error();
            frames.push_back({*collider, std::nullopt});

            Compound hitboxes = hitboxes_in(body, frame);
            if (hitboxes.parts.empty()) continue;
            if (frame > first && hitboxes == hitboxes_in(body, frame - 1)) {
                frames.back().hitbox = frames[frames.size() - 2].hitbox;
                continue;
            }
            const Result<Collider> hitbox = make_collider(std::move(hitboxes));
            if (!hitbox) return Error{"hitboxes: " + hitbox.error().message};
            frames.back().hitbox = *hitbox;
        }
        return std::make_shared<const Frames>(std::move(frames));
    }

    void keep_sprites(const Frames& frames) {
        for (const FrameColliders& colliders : frames) {
            if (const auto* sprite = std::get_if<Sprite>(&colliders.collider.shape())) {
                sprites_.emplace(sprite->mask.get(), colliders.collider);
            }
        }
    }

private:
    Result<Collider> collider_of(const Shape& shape) {
        const auto* sprite = std::get_if<Sprite>(&shape);
        if (sprite == nullptr) return make_collider(shape);
        const auto known = sprites_.find(sprite->mask.get());
        if (known != sprites_.end() && known->second.shape() == shape) return known->second;
        Result<Collider> collider = make_collider(shape);
        if (collider) sprites_.insert_or_assign(sprite->mask.get(), *collider);
        return collider;
    }

    std::map<const Mask*, Collider> sprites_;
};

bool same_shapes(const Group& group, const Group* other) {
    return other != nullptr && group.calls == other->calls && group.body->shape == other->body->shape &&
           group.body->hitboxes == other->body->hitboxes;
}

std::optional<Error> prepare_groups(CompiledScene& compiled, const Lineage& lineage) {
    ColliderCache cache;
    for (std::size_t i = 0; i < compiled.groups.size(); ++i) {
        Group& group = compiled.groups[i];
        const Group* was = lineage.empty() ? nullptr : lineage[i];
        if (same_shapes(group, was)) {
            group.frames = was->frames;
        } else if (i > 0 && same_shapes(group, &compiled.groups[i - 1])) {
            group.frames = compiled.groups[i - 1].frames;
        } else {
            if (was != nullptr) cache.keep_sprites(*was->frames);
            const auto frames = cache.prepare(*group.body, group.calls);
            if (!frames) {
                const bool listed = group.spawner == nullptr;
                return Error{fmt::format("{}[{}]: {}", listed ? "bodies" : "spawners",
                                         listed ? i : i - compiled.scene->bodies.size(), frames.error().message)};
            }
            group.frames = *frames;
        }
        if (!group.traits.hero) continue;
        const Result<Collider> hero = make_collider(hero_shape(*group.body));
        if (!hero) return hero.error();
        group.hero = *hero;
    }
    return std::nullopt;
}

void add_group(CompiledScene& compiled, const Body& body, const Spawner* spawner) {
    Group& group = compiled.groups.emplace_back();
    group.body = &body;
    group.spawner = spawner;
    group.first = compiled.body_count;
    group.count = spawner != nullptr ? static_cast<std::uint32_t>(std::max(spawner->count, 0)) : 1;
    group.traits = traits_of(body.behaviours);
    if (group.traits.hero && group.responds()) group.traits.response = Response::none;
    if (const auto* circle = std::get_if<Circle>(&body.shape)) group.radius = circle->radius;
    group.first_memory = compiled.memory;
    group.memory = static_cast<std::uint32_t>(memory_of(body.behaviours));
    group.calls = needs_calls(body.behaviours);
    compiled.body_count += group.count;
    compiled.memory += std::size_t{group.memory} * group.count;
    compiled.calls |= group.calls;
    compiled.responses |= group.responds();
    compiled.piles |= group.responds() && (group.traits.response != Response::rebound || group.traits.restitution < 1);
    compiled.heroes |= group.traits.hero;
    compiled.layered |= group.traits.hero;
}

/// Works out who can meet whom, and in which modes.
void sort_out_meetings(CompiledScene& compiled, bool own_test) {
    std::uint32_t layers_in_use = 0;
    std::uint32_t layers_met = 0;
    for (const Group& group : compiled.groups) {
        if (group.body->background) continue;
        layers_in_use |= group.body->layers;
        layers_met |= group.body->meets;
    }
    for (Group& group : compiled.groups) {
        const Body& body = *group.body;
        group.filtered = body.background || (body.meets & layers_in_use) == 0 || (body.layers & layers_met) == 0;
        if (group.filtered) continue;
        compiled.layered |= (body.meets & layers_in_use) != layers_in_use;
        const Mode mode = body.test.value_or(compiled.scene->detection.mode);
        if (std::count(compiled.modes.begin(), compiled.modes.end(), mode) == 0) compiled.modes.push_back(mode);
    }
    const bool circles_stay = !own_test && std::all_of(compiled.modes.begin(), compiled.modes.end(),
                                                       [](Mode mode) { return method_of(mode).keeps_circles; });
    const bool shapes_stay = !own_test && std::ranges::equal(compiled.modes, std::array{Mode::exact});
    for (Group& group : compiled.groups) {
        if (group.filtered) continue;
        const bool one_piece = group.frames->size() == 1 && group.frames->front().collider.data().form == Form::piece;
        compiled.quick |= group.quick = circles_stay && group.radius > 0;
        compiled.convex |= group.convex = shapes_stay && one_piece && !group.quick && !compiled.scene->sweep;
        compiled.obstacles |= group.is_obstacle();
    }
}

void lay_out(CompiledScene& compiled) {
    compiled.hot_groups.reserve(compiled.groups.size());
    const Frames* last_convex = nullptr;
    for (const Group& group : compiled.groups) {
        if (group.convex && std::exchange(last_convex, group.frames.get()) != group.frames.get())
            compiled.lanes.push_back(group.frames->front().collider.data().lanes);
        const auto lanes = static_cast<std::uint32_t>(compiled.lanes.size() - 1);
        double reach = 0;
        for (const FrameColliders& frame : *group.frames) reach = std::max(reach, frame.collider.data().reach);
        compiled.hot_groups.push_back({reach * (1 + 1e-9), lanes, group.body->layers, group.body->meets,
                                       group.traits.bounces, group.traits.hero, group.is_terrain()});
        add_stretch(compiled.stretches,
                    {group.first,
                     group.first + group.count,
                     {group.inert(), group.plain(), group.quick, group.convex, group.is_obstacle()}});
    }
}

std::optional<Error> check_size(const Scene& scene) {
    // As much as eight behaviours with the longest memory would take on every body.
    constexpr std::uint64_t most_memory = 24 * max_run_bodies;
    std::uint64_t bodies = scene.bodies.size();
    std::uint64_t memory = 0;
    for (const Spawner& spawner : scene.spawners) {
        bodies += std::max(spawner.count, 0);
        memory += std::uint64_t{memory_of(spawner.body.behaviours)} * std::max(spawner.count, 0);
    }
    if (bodies > max_run_bodies) {
        return Error{
            fmt::format("the scene has {} bodies, and at most {} can run", grouped(bodies), grouped(max_run_bodies))};
    }
    if (memory > most_memory) return Error{"the spawners' bodies have too many behaviours for their number"};
    return std::nullopt;
}

}  // namespace

void add_stretch(std::vector<Stretch>& stretches, const Stretch& stretch) {
    if (!stretches.empty() && stretches.back().end == stretch.first && stretches.back().route == stretch.route) {
        stretches.back().end = stretch.end;
    } else {
        stretches.push_back(stretch);
    }
}

Result<Lineage> trace_lineage(const Scene& scene, const CompiledScene& before,
                              std::span<const std::optional<BodyId>> origins) {
    const std::size_t groups = scene.bodies.size() + scene.spawners.size();
    if (!origins.empty() && origins.size() != scene.bodies.size() && origins.size() != groups)
        return Error{"each body needs one origin"};
    Lineage lineage;
    lineage.reserve(groups);
    for (const std::optional<BodyId> origin : whole_origins(*before.scene, scene, origins)) {
        lineage.push_back(origin ? &before.groups[*origin] : nullptr);
    }
    return lineage;
}

Result<std::shared_ptr<const CompiledScene>> compile_scene(std::shared_ptr<const Scene> scene, const Lineage& lineage,
                                                           bool own_test) {
    if (std::optional<Error> error = check_size(*scene)) return *error;
    CompiledScene compiled;
    compiled.scene = std::move(scene);
    compiled.groups.reserve(compiled.scene->bodies.size() + compiled.scene->spawners.size());
    for (const Body& body : compiled.scene->bodies) add_group(compiled, body, nullptr);
    for (const Spawner& spawner : compiled.scene->spawners) add_group(compiled, spawner.body, &spawner);
    for (const Counter& counter : compiled.scene->counters) compiled.counter_names.emplace_back(counter.name);
    if (std::optional<Error> error = prepare_groups(compiled, lineage)) return *error;
    sort_out_meetings(compiled, own_test);
    lay_out(compiled);
    return std::make_shared<const CompiledScene>(std::move(compiled));
}

}  // namespace hitlab
