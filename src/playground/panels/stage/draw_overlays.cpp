#include <algorithm>

#include "core/geometry/hull.hpp"
#include "core/geometry/outline.hpp"
#include "core/methods/method.hpp"
#include "core/text/format.hpp"
#include "io/system/clock.hpp"

#include "core/explain/tested_pair.hpp"
#include "playground/panels/stage/drawing.hpp"

namespace hitlab::ui {
namespace {

// Overlays on more things than this are clutter, and slow.
constexpr std::size_t most_proxies = 1500;
constexpr std::size_t most_sampled = 12;
constexpr std::size_t most_pairs = 150;
constexpr std::size_t most_labelled = 8;
constexpr std::size_t most_swept = 300;
constexpr std::size_t most_regions = 6000;

/// Some overlays ask costly questions about costly shapes. Each stops once it has had this share of the frame.
constexpr double overlay_ms = 25;

std::string coordinates(Vec2 v) { return "(" + number(v.x, 1) + ", " + number(v.y, 1) + ")"; }

struct Tested {
    BodyPair pair;
    Placed a;
    Placed b;
};

/// The chosen pair, then some of those that hit, each where the tick tested it.
std::vector<Tested> pairs_to_show(const App& app) {
    const Simulation& run = app.simulation();
    std::vector<BodyPair> pairs = run.pair_count() <= most_pairs ? run.pairs() : std::vector<BodyPair>{};
    if (const auto chosen = app.pair(); chosen && run.body(chosen->a).present && run.body(chosen->b).present) {
        std::erase(pairs, BodyPair{std::min(chosen->a, chosen->b), std::max(chosen->a, chosen->b)});
        pairs.insert(pairs.begin(), *chosen);
    }
    std::vector<Tested> tested;
    for (const Account& account : run.accounts(pairs)) {
        const TestedPair both(account, run.body(account.a.id).subject, run.body(account.b.id).subject, {});
        tested.push_back({{account.a.id, account.b.id}, both.a.body, both.b.body});
    }
    return tested;
}

void draw_structure(const App& app, Painter& painter) {
    const Color color = colors::bodies[3];
    const Aabb world{{0, 0}, app.scene().world};
    const std::vector<Region> regions = app.simulation().broad_phase().regions(app.camera().visible(), most_regions);
    double fullest = 1;
    for (const Region& region : regions) fullest = std::max<double>(fullest, region.count);
    for (const Region& region : regions) {
        const bool is_cell = region.kind == Region::Kind::cell;
        const Aabb box = is_cell ? intersection(region.box, world) : region.box;
        if (box.empty()) continue;
        switch (region.kind) {
            case Region::Kind::cell:
                painter.box(box, {faded(color, 0.2 * region.count / fullest), faded(color, 0.5), 1.0 + region.level});
                break;
            case Region::Kind::node:
                painter.box(box, {.line = faded(color, std::max(0.85 - region.level * 0.07, 0.25)),
                                  .width = std::max(2.2 - region.level * 0.25, 1.0)});
                break;
            case Region::Kind::interval: {
                // Each box casts its shadow on the sorted axis, where only those that overlap are compared.
                const Aabb band = region.level == 0 ? Aabb{{box.min.x, box.min.y}, {box.max.x, world.max.y}}
                                                    : Aabb{{box.min.x, box.min.y}, {world.max.x, box.max.y}};
                painter.box(band, {.fill = faded(color, 0.05)});
                painter.box(box, {.line = faded(color, 0.55), .width = 1});
                break;
            }
        }
    }
}

void add_rim(const Outline& piece, Ring& points) {
    for (const Vec2 point : piece.points) {
        for (int angle = 0; angle < (piece.radius > 0 ? 360 : 1); angle += 10) {
            points.push_back(point + direction(angle) * piece.radius);
        }
    }
}

/// Where the body has been during this tick; at tick 0, where it is about to be.
void draw_swept(const Simulation& run, Painter& painter, BodyId id, const Way* diverted) {
    const BodyView view = run.body(id);
    const Placed now{view.subject.body.collider, diverted != nullptr ? diverted->contact : view.subject.body.pose};
    Pose other = diverted != nullptr ? diverted->start : view.previous;
    if (run.tick() == 0)
        other = {now.pose.position + view.motion.velocity, now.pose.angle + view.motion.spin, now.pose.scale,
                 now.pose.flip};
    const double zoom = painter.camera().zoom;
    if (length(other.position - now.pose.position) * zoom < 2) return;

    const Color color = color_of(run, id);
    for (Outline piece : piece_outlines(now, 0.3 / zoom, 48)) {
        Ring points;
        add_rim(piece, points);
        for (Vec2& point : piece.points) point = to_world(other, to_local(now.pose, point));
        add_rim(piece, points);
        // Opaque, since the pieces' paths overlap.
        const Color shade = blend(colors::stage, color, 0.2);
        painter.convex(convex_hull(std::move(points)), {shade, shade, 2});
    }
    painter.shape(now.collider->shape(), other, {.line = faded(color, 0.6), .width = 1, .dashed = true});
}

/// Numbered as the explanations number them. One that lies in the pair's other body lights up.
void draw_probes(const App& app, Painter& painter, BodyId id) {
    const Simulation& run = app.simulation();
    const Subject subject = run.body(id).subject;
    const std::optional<BodyPair> pair = app.pair();
    const bool in_pair = pair && pair->a == id;
    for (std::size_t i = 0; i < subject.probes.size(); ++i) {
        const Vec2 place = to_world(subject.body.pose, subject.probes[i]);
        const Detection by_probe{Mode::probes, run.scene().detection.touching};
        const bool fires =
            in_pair && hits({subject.body, subject.probes.subspan(i, 1)}, run.body(pair->b).subject, by_probe);
        if (fires) painter.marker(place, 11, {.line = colors::hit, .width = 2});
        painter.marker(place, 5, {fires ? colors::hit : colors::stark, colors::backdrop, 2});
        if (!in_pair || subject.probes.size() > 2 * most_labelled) continue;
        painter.label(place, std::to_string(i + 1), fires ? colors::hit : colors::muted,
                      normalized(place - subject.body.pose.position) * 22);
    }
}

void draw_proxies(const App& app, Painter& painter, std::span<const BodyId> bodies) {
    const Simulation& run = app.simulation();
    const Deadline deadline(overlay_ms);
    for (const BodyId id : bodies) {
        const BodyView view = run.body(id);
        Detection detection = run.scene().detection;
        detection.mode = view.source->test.value_or(detection.mode);
        const bool in_pair = app.pair() && (app.pair()->a == id || app.pair()->b == id);
        const Method& method = method_of(detection.mode);
        const bool by_points = method.proxy.kind == Proxy::Kind::points;
        const bool by_pixels = method.proxy.kind == Proxy::Kind::pixels;
        const bool is_its_own = detection.mode == Mode::exact ||
                                (method.reads_hitboxes && view.subject.hitbox == nullptr) ||
                                (by_points && app.pair() && app.pair()->b == id && view.subject.probes.empty());
        const std::size_t most = by_pixels ? most_sampled : most_proxies;
        if (is_its_own || view.source->background || (!in_pair && (bodies.size() > most || deadline.passed())))
            continue;

        if (method.reads_probes && !view.subject.probes.empty()) {
            draw_probes(app, painter, id);
            continue;
        }
        const Color color = view.hit ? colors::hit : colors::proxy;
        Ink ink{faded(color, view.hit ? 0.1 : 0.03), faded(color, view.hit ? 1 : 0.65), 1.25, true};
        if (by_pixels) ink = {.fill = faded(color, 0.16)};
        if (by_points) {
            painter.marker(view.subject.body.pose.position, 5,
                           {view.hit ? colors::hit : colors::stark, colors::backdrop, 2});
            continue;
        }
        for (const Part& part : proxy_shape(view.subject, Role::a, detection))
            painter.shape(part.shape, part.pose, ink);
    }
}

void draw_regions(const App& app, Painter& painter) {
    const Simulation& run = app.simulation();
    for (const auto& [pair, a, b] : pairs_to_show(app)) {
        const auto region = common_region(a, b, run.scene().detection.touching);
        if (!region) continue;
        const bool opaque = method_of(run.scene().detection.mode).proxy.kind != Proxy::Kind::pixels;
        painter.box(*region, {faded(colors::region, opaque ? 0.75 : 0.1), colors::region, 1.5, false, opaque});
        if (pair != app.pair()) continue;
        painter.label(
            {region->center().x, region->max.y},
            number(region->size().x, 1) + " × " + number(region->size().y, 1) + " at " + coordinates(region->min),
            colors::region, {0, 16});
    }
}

void draw_contacts(const App& app, Painter& painter) {
    const Ink spot{colors::stark, colors::backdrop, 1};
    const Deadline deadline(overlay_ms);
    for (const auto& [pair, a, b] : pairs_to_show(app)) {
        if (deadline.passed()) break;

        const bool labelled = pair == app.pair();
        // Solid bodies are kept a hair apart, which is no gap to speak of.
        const bool borne = labelled && app.account()->deflected;
        // The shortest way out of concave shapes can take milliseconds, which only the depth that is named is worth.
        if (const std::optional<Penetration> overlap = labelled ? penetration(a, b) : penetration({a}, {b}, {})) {
            for (const Vec2 contact : overlap->contacts) {
                painter.arrow(contact, contact + overlap->normal * std::max(overlap->depth, 22 / app.camera().zoom),
                              colors::stark);
                painter.marker(contact, 4, spot);
            }
            if (labelled && !overlap->contacts.empty()) {
                const std::string depth = number(overlap->depth);
                painter.label(overlap->contacts.front(),
                              overlap->certain ? "depth " + depth : "depth at most " + depth + ", uncertain",
                              colors::text, {0, overlap->normal.y > 0 ? -20.0 : 20.0});
            }
        } else if (const Gap between = gap(a, b); labelled && std::isfinite(between.distance)) {
            painter.line(between.on_a, between.on_b, colors::muted, 1.25, true);
            painter.marker(between.on_a, 3.5, spot);
            painter.marker(between.on_b, 3.5, spot);
            painter.label(lerp(between.on_a, between.on_b, 0.5),
                          between.distance > 1e-6 && !borne ? number(between.distance, between.distance < 1 ? 6 : 1) +
                                                                  (between.certain ? " apart" : " apart, uncertain")
                                                            : "touching",
                          colors::muted, {0, -18});
        }
    }
}

/// In a crowd a ray soon meets something, so its first stretch is searched first.
std::optional<Impact> first_impact(const Simulation& run, const Ray& ray, const Deadline& deadline) {
    std::optional<Impact> first;
    for (const double share : {1.0 / 64, 1.0 / 8, 1.0}) {
        for (const BodyId id : run.bodies_in(merged({ray.from, ray.from}, lerp(ray.from, ray.to, share)))) {
            if (deadline.passed()) return {};
            const BodyView view = run.body(id);
            const auto impact = view.source->background ? std::nullopt : cast_ray(ray.from, ray.to, view.subject.body);
            if (impact && (!first || impact->time < first->time)) first = impact;
        }
        if (first && first->time <= share) break;
    }
    return first;
}

void draw_rays(const App& app, Painter& painter) {
    const Simulation& run = app.simulation();
    const Deadline deadline(overlay_ms);
    for (const Ray& ray : run.scene().rays) {
        const std::optional<Impact> first = first_impact(run, ray, deadline);
        if (deadline.passed()) break;  // half an answer would be a wrong one
        painter.line(ray.from, first ? first->point : ray.to, colors::region, 1.75);
        if (!first) continue;
        painter.line(first->point, ray.to, faded(colors::region, 0.35), 1, true);
        painter.arrow(first->point, first->point + first->normal * (28 / app.camera().zoom), colors::stark);
        painter.marker(first->point, 4, {colors::stark, colors::backdrop, 1});
        if (run.scene().rays.size() <= 8)
            painter.label(first->point, coordinates(first->point), colors::region, {0, 20});
    }
}

}  // namespace

void draw_underlays(const App& app, Painter& painter, std::span<const BodyId> bodies) {
    if (app.scene().view.structure) draw_structure(app, painter);
    if (!app.scene().view.sweeps) return;
    const Deadline deadline(overlay_ms);
    const std::vector<Way> ways = app.simulation().diverted_ways(most_swept);
    for (const BodyId id : bodies.first(std::min(bodies.size(), most_swept))) {
        const auto way = std::ranges::find(ways, id, &Way::id);
        if (!deadline.passed()) draw_swept(app.simulation(), painter, id, way != ways.end() ? &*way : nullptr);
    }
}

void draw_overlays(const App& app, Painter& painter, std::span<const BodyId> bodies) {
    if (!app.bookmark().topic.empty()) return;  // an explanation has the stage to itself
    const View& view = app.scene().view;
    if (view.stand_ins) draw_proxies(app, painter, bodies);
    if (view.region) draw_regions(app, painter);
    if (view.contacts && (!app.hero() || app.pair())) draw_contacts(app, painter);
    draw_rays(app, painter);
}

}  // namespace hitlab::ui
