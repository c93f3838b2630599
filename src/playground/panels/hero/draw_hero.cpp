#include "playground/panels/hero/draw_hero.hpp"

#include <algorithm>

#include "core/geometry/tiles.hpp"
#include "core/hero/resolver.hpp"
#include "core/scene/hero.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/model/hero_commands.hpp"

namespace hitlab::ui {
namespace {

void draw_defects(std::span<const Defect> defects, double hero_height, Painter& painter) {
    // Their names would cover a level that is seen from afar.
    const bool close = hero_height * painter.camera().zoom > 70;
    const FontScope small(Font::small);
    for (const Defect& defect : defects) {
        if (!contains(painter.camera().visible(), defect.middle())) continue;
        painter.line(defect.from, defect.to, colors::error, 2.5);
        painter.marker(defect.middle(), 8, {faded(colors::error, 0.2), colors::error, 1.5});
        if (close) painter.label(defect.middle(), title_of(defect), colors::error, {0, -26});
    }
}

void draw_facings(const Stride& stride, Painter& painter) {
    const ConvexPiece hero = stride.hero_at(stride.end);
    const FontScope small(Font::small);
    const bool named = box_around(hero).size().y * painter.camera().zoom > 20;
    std::array<bool, facing_names.size()> drawn{};
    for (auto shift = stride.shifts.rbegin(); shift != stride.shifts.rend(); ++shift) {
        const auto facing = static_cast<std::size_t>(shift->facing);
        if (!shift->presses() || !stride.met[facing] || std::exchange(drawn[facing], true)) continue;
        // The middle of the hero's side that faces it.
        Aabb side;
        for (const Vec2 corner : hero.core()) {
            if (dot(corner, -shift->normal) + hero.radius > reach_along(hero, -shift->normal) - 0.01)
                side = merged(side, corner);
        }
        const Vec2 at = stride.origin + side.center() - shift->normal * hero.radius;
        const Vec2 along = perpendicular(shift->normal) * (12 / painter.camera().zoom);
        painter.line(at - along, at + along, colors::hit, 3);
        if (named)
            painter.label(at, facing_names[facing], colors::hit, Vec2{shift->normal.x * -30, shift->normal.y * -18});
    }
}

void draw_ghosts(const App& app, BodyId id, Painter& painter) {
    constexpr std::int64_t trail = 45;
    const std::int64_t now = app.simulation().tick();
    const Pose pose = app.simulation().body(id).subject.body.pose;
    const Body& hero = app.scene().bodies[id];
    const Shape shape = hero_shape(hero);
    const double height = frame_bounds(app.simulation().body(id).subject.body).size().y * painter.camera().zoom;
    const FontScope small(Font::small);
    std::vector<Aabb> labels;
    for (std::size_t i = 0; i < resolver_names.size(); ++i) {
        const std::optional<Vec2> place = app.replay().place(i, now);
        const bool own = i == gait_of(hero).resolver;
        if (!place || (!own && !app.scene().view.ghosts && i != app.examined())) continue;
        const Color color = colors::resolvers[i];
        for (std::int64_t tick = now; tick > now - trail; --tick) {
            const std::optional<Vec2> from = app.replay().place(i, tick - 1);
            const std::optional<Vec2> to = app.replay().place(i, tick);
            // A new start is no way.
            if (from && to && length(*to - *from) * painter.camera().zoom < 6 * height)
                painter.line(*from, *to, faded(color, 0.6 * static_cast<double>(tick - now + trail) / trail));
        }
        const bool apart = length(*place - pose.position) * painter.camera().zoom > 2;
        if (!own && apart)
            painter.shape(shape, {*place, pose.angle, pose.scale, pose.flip}, {faded(color, 0.25), color, 1.5});
        std::string words = !own && apart && !app.playing() ? std::string(resolver_names[i]) : "";
        for (const MisstepMark& mark : app.replay().marks(i)) {
            if (mark.tick > now) break;
            painter.marker(mark.place, 4, {color, colors::backdrop, 1});
            if (now - mark.tick >= trail) continue;
            words =
                std::string(resolver_names[i]).append(": ").append(misstep_names[static_cast<std::size_t>(mark.kind)]);
        }
        if (words.empty()) continue;
        // Each label goes above those before it.
        const Vec2 at = painter.camera().to_window(*place);
        const Vec2 half{text_width(words) / 2 + 8, 10};
        Vec2 offset{0, -height / 2 - 16};
        const auto covers = [&](const Aabb& other) { return meet(other, {at + offset - half, at + offset + half}); };
        while (std::ranges::any_of(labels, covers)) offset.y -= 4;
        labels.push_back(painter.label(*place, words, color, offset));
    }
}

}  // namespace

void draw_level_marks(const Ui& ui, Painter& painter) {
    if (!ui.app.is_level()) return;
    const Scene& scene = ui.app.scene();
    for (BodyId id = 0; id < scene.bodies.size() && scene.view.stand_ins; ++id) {
        const Body& body = scene.bodies[id];
        const auto* tiles = std::get_if<Tiles>(&body.shape);
        // Without art they show as they are, unless other layers' art lies over them.
        if (tiles == nullptr || body.background || (tiles->grid->sheets.empty() && body.layers == 1)) continue;
        painter.shape(
            body.shape, ui.app.simulation().body(id).subject.body.pose,
            {.line = body.one_way ? colors::region : faded(colors::stark, 0.18), .width = 1, .dashed = body.one_way});
    }
    const std::optional<Inspection>& found = ui.level.inspection();
    if (found && scene.view.defects && ui.app.bookmark().topic.empty())
        draw_defects(found->defects, ui.level.yardstick().hero.y, painter);
}

void draw_hero_marks(const App& app, Painter& painter) {
    const std::optional<BodyId> id = app.hero();
    if (!id || !app.bookmark().topic.empty()) return;
    const Body& hero = app.scene().bodies[*id];
    if (!hero.hitboxes.empty())
        painter.shape(hero_shape(hero), app.simulation().body(*id).subject.body.pose,
                      {.line = colors::proxy, .width = 1.25});
    draw_ghosts(app, *id, painter);
    if (const Stride* stride = app.simulation().stride(); stride != nullptr && app.scene().view.contacts)
        draw_facings(*stride, painter);
}

void follow_hero(App& app, std::optional<Vec2>& last) {
    const std::optional<BodyId> id = app.hero();
    if (!id) return last.reset();
    const Vec2 own = app.simulation().body(*id).subject.body.pose.position;
    const Vec2 place = app.playing() ? own : app.replay().place(app.examined(), app.simulation().tick()).value_or(own);
    if (std::exchange(last, place).value_or(place) == place || app.framed() == whole_area(app.scene())) return;
    const Aabb view = app.framed().value_or(app.camera().visible());
    const Vec2 slack = view.size() * 0.15;
    const Vec2 off = place - view.center();
    Vec2 move = off - Vec2{std::clamp(off.x, -slack.x, slack.x), std::clamp(off.y, -slack.y, slack.y)};
    // It shows no more of what is outside the world than it did.
    const Vec2 room = app.scene().world - view.max;
    move = {std::clamp(move.x, std::min(-view.min.x, 0.0), std::max(room.x, 0.0)),
            std::clamp(move.y, std::min(-view.min.y, 0.0), std::max(room.y, 0.0))};
    app.framed() ? app.frame(shifted(view, move)) : app.move_camera(move * -app.camera().zoom);
}

}  // namespace hitlab::ui
