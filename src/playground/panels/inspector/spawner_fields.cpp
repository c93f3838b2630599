#include <algorithm>

#include "gui/kit/fields.hpp"
#include "gui/model/handles.hpp"
#include "io/scene/limits.hpp"
#include "playground/model/commands.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

/// Two boxes; the one that was typed in pushes the other along.
bool range_field(std::string_view label, Range& range) {
    Vec2 ends{range.min, range.max};
    if (!vector_field(label, ends)) return false;
    range = ends.x != range.min ? Range{ends.x, std::max(ends.x, ends.y)} : Range{std::min(ends.x, ends.y), ends.y};
    return true;
}

}  // namespace

void count_slider(App& app, std::size_t spawner, std::string_view label) {
    const Spawner& crowd = app.scene().spawners[spawner];
    // In a world that stays as it is, the pairs grow with the square of the count.
    const double most = crowd.keep_density ? 200'000 : 5000;
    int count = crowd.count;
    if (slider(label, count, {.min = 1, .max = most, .logarithmic = true, .most = limits::bodies})) {
        set_spawner_count(app, spawner, count);
    }
}

void spawner_fields(App& app, std::size_t spawner) {
    count_slider(app, spawner, "Count");
    Spawner crowd = app.scene().spawners[spawner];
    bool changed = toggle("World grows with the count", crowd.keep_density);
    changed |= slider("Every", crowd.every, {.max = 60, .most = 100'000});
    tooltip("Ticks between one copy and the next. With 0, all are there from the start.");
    if (bool everywhere = !crowd.area; toggle("Start anywhere in the world", everywhere)) {
        const Vec2 world = app.scene().world;
        crowd.area =
            everywhere ? std::nullopt : std::optional(Aabb{rounded_to(world * 0.25, 1), rounded_to(world * 0.75, 1)});
        changed = true;
    }
    if (crowd.area) {
        Range across{crowd.area->min.x, crowd.area->max.x};
        Range down{crowd.area->min.y, crowd.area->max.y};
        changed |= range_field("Across", across);
        changed |= range_field("Down", down);
        crowd.area = {{across.min, down.min}, {across.max, down.max}};
    }
    help_text("On top of the above, each copy draws its own values from these ranges.");
    changed |= range_field("Speeds", crowd.speed);
    changed |= range_field("Headings", crowd.heading);
    changed |= range_field("Scales", crowd.scale);
    changed |= range_field("Angles", crowd.angle);
    if (changed) app.edit("Crowd", [&](Scene& scene) { scene.spawners[spawner] = std::move(crowd); });
}

}  // namespace hitlab::ui
