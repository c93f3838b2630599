#include <algorithm>
#include <cmath>

#include "core/scene/hero.hpp"
#include "playground/panels/stage/drawing.hpp"

namespace hitlab::ui {
namespace {

/// Up to this many bodies, each is drawn as its shape however small it is.
constexpr std::size_t most_in_detail = 3000;
/// In window pixels.
constexpr double speck_radius = 2;

/// The smallest of 1, 5, 10, 50 and so on that is at least so long.
double grid_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    return least <= power ? power : least <= 5 * power ? 5 * power : 10 * power;
}

Ink ink_of(const BodyView& view, Color color, bool in_level, bool in_figure) {
    // A figure has its construction to show on top.
    if (in_figure) return {.fill = faded(color, view.hit ? 0.34 : 0.2), .line = color, .width = 2.5, .picture = true};
    const bool has_picture = std::holds_alternative<Sprite>(view.source->shape);
    if (std::holds_alternative<Tiles>(view.source->shape)) {
        return {.fill = faded(color, view.source->background ? 0.08 : 0.28),
                .line = faded(color, view.source->background ? 0.25 : 0.7),
                .width = 1,
                .dashed = view.source->one_way,
                .picture = true};
    }
    if (view.hit && !in_level) return {faded(color, has_picture ? 0.85 : 0.6), colors::hit, 2.5, false, false, true};
    const bool is_hero = in_level && platformer_in(view.source->behaviours) != nullptr;
    if (has_picture) return {.fill = faded(color, 0.75), .picture = true};
    return {.fill = faded(color, view.source->background ? 0.14
                                 : is_hero               ? 0.85
                                                         : 0.28),
            .line = color,
            .dashed = view.source->one_way,
            .picture = true};
}

/// A counter that fills a body rises in it like water, between the walls that the shape has at each height.
void draw_level(Painter& painter, const Placed& body, double share) {
    const Aabb box = bounds(body);
    const double window_pixel = 1 / painter.camera().zoom;
    const double top = box.max.y - box.size().y * std::clamp(share, 0.0, 1.0);
    const int slices = static_cast<int>(std::min((box.max.y - top) / (2 * window_pixel), 40.0)) + 1;
    const auto walls = [&](int slice) {
        const double y = std::min(top + (box.max.y - top) * slice / slices, box.max.y - window_pixel);
        const auto left = cast_ray({box.min.x - 1, y}, {box.max.x + 1, y}, body);
        const auto right = cast_ray({box.max.x + 1, y}, {box.min.x - 1, y}, body);
        const Vec2 middle{box.center().x, y};
        return std::pair{left ? left->point : middle, right ? right->point : middle};
    };
    auto upper = walls(0);
    painter.line(upper.first, upper.second, blend(colors::accent, colors::stark, 0.5));
    for (int slice = 1; slice <= slices; ++slice) {
        const auto lower = walls(slice);
        painter.convex(std::array{upper.first, upper.second, lower.second, lower.first}, {faded(colors::accent, 0.7)});
        upper = lower;
    }
}

void draw_levels(const Simulation& run, Painter& painter) {
    const Scene& scene = run.scene();
    for (std::size_t i = 0; i < scene.counters.size(); ++i) {
        const Counter& counter = scene.counters[i];
        if (counter.fills.empty() || counter.full <= 0 || run.counters()[i] <= 0) continue;
        const auto filled = std::find_if(scene.bodies.begin(), scene.bodies.end(),
                                         [&](const Body& body) { return body.name == counter.fills; });
        if (filled == scene.bodies.end()) continue;
        const BodyView view = run.body(static_cast<BodyId>(filled - scene.bodies.begin()));
        const double share = static_cast<double>(run.counters()[i]) / static_cast<double>(counter.full);
        if (view.present) draw_level(painter, view.subject.body, share);
    }
}

/// Drops the bodies that are out of view, and turns those of a crowd that are mere specks into dots.
void thin_out(const App& app, std::vector<Dot>& dots, std::vector<BodyId>& bodies) {
    const Scene& scene = app.simulation().scene();
    const Aabb visible = grown(app.camera().visible(), 8 / app.camera().zoom);
    std::size_t spawners_begun = 0;
    std::size_t next_spawner = scene.bodies.size();
    std::size_t kept = 0;
    for (const BodyId id : bodies) {
        while (id >= next_spawner) next_spawner += scene.spawners[spawners_begun++].count;
        const BodyView view = app.simulation().body(id);
        const Aabb box = frame_bounds(view.subject.body);
        if (intersection(box, visible).empty()) continue;
        const double radius = std::max(box.size().x, box.size().y) / 2;
        if (spawners_begun == 0 || radius * app.camera().zoom > speck_radius) {
            bodies[kept++] = id;
        } else {
            dots.push_back({static_cast<float>(box.center().x), static_cast<float>(box.center().y),
                            static_cast<float>(std::max(radius, 0.5 / app.camera().zoom)),
                            static_cast<std::uint32_t>(2 * (spawners_begun - 1) + (view.hit ? 1 : 0))});
        }
    }
    bodies.resize(kept);
}

void draw_dots(const App& app, Painter& painter, std::span<Dot> dots) {
    const Scene& scene = app.simulation().scene();
    std::array<Color, 16> palette{};
    double largest = speck_radius / app.camera().zoom;
    for (std::size_t i = 0; i < scene.spawners.size(); ++i) {
        const Spawner& crowd = scene.spawners[i];
        if (const auto* circle = std::get_if<Circle>(&crowd.body.shape)) {
            largest = std::max(largest, circle->radius * crowd.body.pose.scale * crowd.scale.max);
        }
        if (2 * i >= palette.size()) continue;
        palette[2 * i] = faded(legible(color_of_source(scene, scene.bodies.size() + i)), 0.62);
        palette[2 * i + 1] = faded(colors::hit, 0.8);
    }
    painter.dots(dots, largest, palette);
}

}  // namespace

void draw_world(const App& app, Painter& painter) {
    const Aabb world{{0, 0}, app.scene().world};
    painter.box(world, {.fill = colors::stage});
    const Aabb shown = intersection(world, app.camera().visible());
    if (!shown.empty()) {
        const double step = grid_step(14 / app.camera().zoom * 2);
        const Color color = blend(colors::stage, colors::stark, 0.035);
        const auto each_line = [&](double from, double to, auto draw) {
            const double first = std::ceil(from / step);
            for (int i = 0; (first + i) * step < to; ++i) draw((first + i) * step);
        };
        each_line(shown.min.x, shown.max.x, [&](double x) {
            painter.line({x, shown.min.y}, {x, shown.max.y}, color, 1);
        });
        each_line(shown.min.y, shown.max.y, [&](double y) {
            painter.line({shown.min.x, y}, {shown.max.x, y}, color, 1);
        });
    }
    painter.box(world, {.line = colors::border, .width = 1.25});
}

void draw_bodies(const App& app, Painter& painter, std::vector<Dot>& dots, std::vector<BodyId>& bodies) {
    const Simulation& run = app.simulation();
    if (bodies.size() > most_in_detail) thin_out(app, dots, bodies);
    draw_dots(app, painter, dots);
    for (const BodyId id : bodies) {
        if (painter.full()) break;
        const BodyView view = run.body(id);
        // The explanation of a tick draws the hero itself, perhaps a ghost's.
        if (id == app.hero() && !app.pair() && !app.bookmark().topic.empty()) continue;
        const bool by_resolver = id == app.hero() && !view.source->color;
        const Color color = by_resolver ? colors::resolvers[gait_of(*view.source).resolver] : color_of(run, id);
        painter.shape(view.subject.body.collider->shape(), view.subject.body.pose,
                      ink_of(view, color, app.hero().has_value(), app.scene().view.figure.has_value()));
    }
    if (painter.full()) {
        painter.label(app.camera().center, "Too much to draw: some bodies are left out.", colors::warning);
    }
    draw_levels(run, painter);
}

}  // namespace hitlab::ui
