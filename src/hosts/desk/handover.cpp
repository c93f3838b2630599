#include <algorithm>

#include "core/text/format.hpp"
#include "hosts/desk/desk.hpp"
#include "io/scene/builtin_art.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/hero_commands.hpp"

namespace hitlab {
namespace {

Behaviour behaviour(std::string_view name) { return make_behaviour(*find_behaviour_kind(name)); }

/// The body keeps its place and its ways, and its own sprite as long as that has the same pixels.
void take_over(Body& old, const Body& fitted) {
    const auto& before = std::get<Sprite>(old.shape);
    const auto& masks = std::get<Sprite>(fitted.shape).art->masks;
    const std::span<const std::shared_ptr<const Mask>> own =
        before.art ? std::span(before.art->masks) : std::span(&before.mask, 1);
    const auto same = [](const auto& a, const auto& b) { return *a == *b; };
    if (!std::equal(own.begin(), own.end(), masks.begin(), masks.end(), same)) old.shape = fitted.shape;
    old.hitboxes = fitted.hitboxes;
    for (const Behaviour& wanted : fitted.behaviours) {
        const auto is_like = [&](const Behaviour& other) { return other.kind == wanted.kind; };
        if (std::none_of(old.behaviours.begin(), old.behaviours.end(), is_like)) old.behaviours.push_back(wanted);
    }
}

}  // namespace

Scene trial_scene(Body body) {
    // The world suits the sprite, which so keeps its own pixels.
    const Mask& mask = *std::get<Sprite>(body.shape).mask;
    const double unit = std::max({mask.width(), mask.height(), 8});
    Scene scene{
        "Trying the hitboxes",
        "The sprite is tested by its hitboxes, and judged against its true pixels. The project is in the sprite "
        "studio, as you left it."};
    scene.world = {std::round(3.2 * unit), std::round(2.4 * unit)};
    scene.detection.mode = Mode::hitbox;
    scene.view.hint = "Move the ball over the sprite to feel its hitbox.";
    scene.view.pair = {0, 1};

    body.pose.position = scene.world / 2;
    scene.bodies.push_back(std::move(body));
    Body& ball = scene.bodies.emplace_back(Body{Circle{unit / 16}, {scene.world / 4}});
    ball.name = "ball";
    ball.behaviours = {behaviour("follow")};

    Spawner shots{{Circle{unit / 32}}, 8};
    shots.body.name = "shot";
    shots.body.behaviours = {behaviour("bounce")};
    shots.speed = {unit / 128, unit / 64};
    // They meet the sprite alone, so that every hit that is counted is one of its.
    shots.body.layers = ball.layers = 2;
    shots.body.meets = ball.meets = 1;
    scene.spawners.push_back(std::move(shots));
    return scene;
}

const Body* selected_sprite(const App& app) {
    if (app.selection().empty()) return nullptr;
    const Body& body = source_of(app.scene(), app.selection().front());
    return std::holds_alternative<Sprite>(body.shape) ? &body : nullptr;
}

void enter_studio(const App& app, SpriteStudio& studio) {
    const Body* chosen = selected_sprite(app);
    for (const Body& body : app.scene().bodies) {
        if (chosen != nullptr || !studio.empty()) break;
        const auto* sprite = std::get_if<Sprite>(&body.shape);
        if (sprite != nullptr && sprite->art && !body.hitboxes.empty() && find_builtin_art(*sprite->art) == nullptr)
            chosen = &body;
    }
    studio.in_view = true;
    const Shelf& shelf = studio.host().shelf();
    if (chosen == nullptr) {
        if (const Shelf::Entry* latest = shelf.latest(project_kind); latest != nullptr && studio.empty())
            studio.open_shelved(latest->key);
    } else if (const auto& sprite = std::get<Sprite>(chosen->shape); !studio.owns(sprite)) {
        const std::string mark = mark_of(sprite);
        const auto own =
            std::ranges::find(shelf.entries(), mark, [](const Shelf::Entry& entry) { return entry.card.mark; });
        own != shelf.entries().end() ? studio.open_shelved(own->key) : studio.open(opening_of(*chosen));
    }
}

Destination usual_destination(const App& app, const SpriteStudio& studio) {
    const Body* body = selected_sprite(app);
    if (body != nullptr && studio.owns(std::get<Sprite>(body->shape))) return Destination::selected_body;
    return app.hero() ? Destination::hero : Destination::trial;
}

void prepare_delivery(SpriteStudio& studio) { studio.start_batch(playable_frames(studio.document())); }

void deliver(App& app, SpriteStudio& studio, Destination destination) {
    const std::optional<SpriteStudio::Batch>& batch = studio.batch();
    const std::shared_ptr<const SpriteArt> art = studio.batch_art();
    if (!art) return;
    Body body = sprite_body(studio.document(), batch->frames, batch->fits, art);
    studio.set_tried_as(std::get<Sprite>(body.shape));
    if (destination == Destination::trial) {
        app.open(trial_scene(std::move(body)));
    } else if (destination == Destination::selected_body && selected_sprite(app) != nullptr) {
        edit_body(app, app.selection().front(), "Fit hitboxes", [&](Body& old) { take_over(old, body); });
    } else if (destination == Destination::hero && app.hero()) {
        play_as(app, body);
    } else {
        body.pose.position = app.scene().world / 2;
        add_body(app, std::move(body));
    }
    app.edit("Use hitboxes", [](Scene& scene) { scene.detection.mode = Mode::hitbox; });
    app.play();
    if (const std::size_t wanted = studio.sheet().frames.size(); batch->frames.size() < wanted) {
        app.notify(fmt::format("A scene holds the first {} of these {} frames.", batch->frames.size(), wanted));
    }
    studio.cancel_batch();
    studio.in_view = false;
}

}  // namespace hitlab
