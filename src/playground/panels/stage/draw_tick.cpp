// What the last tick did, drawn from its accounts.

#include <algorithm>
#include <cmath>

#include "core/explain/tested_pair.hpp"
#include "core/hero/stride.hpp"
#include "gui/kit/widgets.hpp"
#include "io/system/clock.hpp"
#include "playground/panels/analysis/signs.hpp"
#include "playground/panels/stage/drawing.hpp"

namespace hitlab::ui {
namespace {

// More than this would be clutter, and slow.
constexpr std::size_t most_ways = 60;
constexpr std::size_t most_signs = 1500;
constexpr std::size_t most_tagged = 8;
constexpr std::size_t signs_at_a_time = 50;
constexpr double signs_ms = 25;

// In window pixels.
constexpr double least_visible_move = 2.5;
constexpr double ring_radius = 9;
constexpr double tag_distance = 40;

bool differs(const App& app, const Pose& then, BodyId id) {
    const Vec2 now = app.simulation().body(id).subject.body.pose.position;
    return length(now - then.position) * app.camera().zoom >= least_visible_move;
}

/// In a crowd at play these would only flicker, so there the pair alone has them.
std::vector<Way> ways_to_show(const App& app) {
    std::vector<Way> ways = app.simulation().diverted_ways(most_ways + 1);
    if (ways.size() > (app.playing() ? most_tagged : most_ways)) {
        const Account* account = app.account();
        ways = account != nullptr ? std::vector{account->a, account->b} : std::vector<Way>{};
    }
    std::erase_if(
        ways, [&](const Way& way) { return way.diversion == Diversion::none || !differs(app, way.contact, way.id); });
    return ways;
}

void draw_ghost(const App& app, Painter& painter, BodyId id, const Pose& pose, const Ink& ink) {
    painter.shape(app.simulation().body(id).subject.body.collider->shape(), pose, ink);
}

/// A ring leaves the gap in view, and the sign stands aside with its words.
void draw_tag(Painter& painter, const Gap& between, Verdict verdict, std::string_view words) {
    const Vec2 place = lerp(between.on_a, between.on_b, 0.5);
    const Color color = color_of(verdict);
    Vec2 side = normalized(perpendicular(between.on_b - between.on_a), {0, -1});
    if (side.y > 0) side = -side;
    const Vec2 aside = normalized(side + Vec2{0, -1});
    const double pixel = 1 / painter.camera().zoom;
    painter.marker(place, ring_radius, {.line = color, .width = 1.75});
    painter.line(place + aside * (ring_radius * pixel), place + aside * (tag_distance * pixel), color, 1.25);
    const Aabb tag = painter.label(place, words, color, aside * tag_distance + Vec2{0, -6}, 16);
    if (tag.empty()) return;
    draw_sign(verdict, {tag.min.x + 12, tag.center().y});
    list_widget("Sign: " + std::string(words), tag);
}

void draw_verdict(const App& app, Painter& painter, const Account& account, bool tagged) {
    constexpr std::array words{"no hit", "true hit", "false hit", "miss"};
    const Simulation& run = app.simulation();
    const Gap between = gap({run.body(account.a.id).subject.body.collider, account.a_pose},
                            {run.body(account.b.id).subject.body.collider, account.b_pose});
    const Vec2 place = lerp(between.on_a, between.on_b, 0.5);
    if (!std::isfinite(between.distance) || !contains(app.camera().visible(), place)) return;
    const Verdict verdict = account.judgement.verdict;
    if (between.distance > 0) painter.line(between.on_a, between.on_b, color_of(verdict), 1.5, true);
    if (!tagged && account.judgement.certain) return draw_sign(verdict, app.camera().to_window(place), 4);
    const std::string name = account.judgement.tunnelled                  ? "miss: passed through"
                             : account.resting && verdict == Verdict::hit ? "resting"
                                                                          : words[static_cast<std::size_t>(verdict)];
    draw_tag(painter, between, verdict, name + (account.judgement.certain ? "" : ", uncertain"));
}

/// A hero is always against something, and has marks of its own for that.
bool is_hero_contact(const Simulation& run, BodyPair pair) {
    const Stride* stride = run.stride();
    if (stride == nullptr || (pair.a != stride->body && pair.b != stride->body)) return false;
    return std::ranges::count(stride->solids, pair.a == stride->body ? pair.b : pair.a, &Solid::body) > 0;
}

}  // namespace

void draw_ways(const App& app, Painter& painter) {
    if (!app.bookmark().topic.empty()) return;  // an explanation has the stage to itself
    const Simulation& run = app.simulation();
    for (const Way& way : ways_to_show(app)) {
        const Color color = color_of(run, way.id);
        painter.polyline(way.points, false, faded(color, 0.8), 1.5);
        draw_ghost(app, painter, way.id, way.contact, {faded(color, 0.45), colors::hit, 1.75, false, false, true});
        const BodyView now = run.body(way.id);
        if (way.diversion == Diversion::pushed)
            painter.arrow(way.tested.position, now.subject.body.pose.position, color, 1.5);
    }
    const Account* account = app.account();
    if (account == nullptr || account->time == 1) return;
    for (const auto& [way, pose] : {std::pair{&account->a, account->a_pose}, {&account->b, account->b_pose}}) {
        if (way->diversion != Diversion::none || !differs(app, pose, way->id)) continue;
        painter.polyline(way->points, false, faded(color_of(run, way->id), 0.8), 1.5, true);
        draw_ghost(app, painter, way->id, pose, {.line = color_of(account->judgement.verdict), .dashed = true});
    }
}

void draw_verdicts(const App& app, Painter& painter) {
    if (!app.bookmark().topic.empty()) return;
    const Simulation& run = app.simulation();
    const std::vector<Way> ways = ways_to_show(app);
    for (const Way& way : ways) {
        // At full speed no one could read them.
        if (ways.size() > most_tagged || (app.playing() && app.scene().speed > 0.25)) break;
        const Aabb box = merged(bounds({run.body(way.id).subject.body.collider, way.contact}), way.contact.position);
        const std::string words = std::string(diversion_name(way.diversion)) +
                                  (way.diversion == Diversion::teleported ? " from here" : " here");
        const Aabb tag = painter.label({box.center().x, box.max.y}, words, colors::muted, {0, 22});
        if (!tag.empty()) list_widget(words, tag);
    }

    const std::span<const Judgement> judgements = app.timeline().judgements();
    const bool tagged = judgements.size() <= (app.camera().viewport.size().x > 500 ? most_tagged : 1);
    const Deadline deadline(signs_ms);
    std::vector<BodyPair> pairs;
    for (std::size_t i = 0; i < std::min(judgements.size(), most_signs) && !deadline.passed(); ++i) {
        if (!is_hero_contact(run, judgements[i].pair)) pairs.push_back(judgements[i].pair);
        if (pairs.size() < signs_at_a_time && i + 1 < judgements.size()) continue;
        for (const Account& account : run.accounts(pairs)) draw_verdict(app, painter, account, tagged);
        pairs.clear();
    }
}

}  // namespace hitlab::ui
