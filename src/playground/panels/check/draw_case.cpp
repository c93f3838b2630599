#include "playground/panels/check/draw_case.hpp"

#include <cmath>

#include "core/checking/truth.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/checking/code_text.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

using namespace checking;

/// The smallest of 1, 2, 5, 10 and so on, or their tenths, that is at least so long.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return least <= power ? power : least <= 2 * power ? 2 * power : least <= 5 * power ? 5 * power : 10 * power;
}

/// Where an answer leaves b, from where it is.
std::optional<Vec2> shift_by(const Answer& answer, const Case& asked, Query query) {
    const Vec2 shift = query == Query::push ? answer.push : asked.move * answer.time;
    return answer.hit && query != Query::hit && length(shift) < 1e10 ? std::optional(shift) : std::nullopt;
}

void draw_ghost(Painter& painter, const GameShape& shape, Vec2 shift, const Ink& ink) {
    const Part part = part_of(moved(shape, shift));
    painter.shape(part.shape, part.pose, ink);
}

/// The gap between shapes that are apart, or else a point that they have in common.
void draw_contact(Painter& painter, const Simulation& run) {
    const Gap between = gap(run.body(0).subject.body, run.body(1).subject.body);
    if (!std::isfinite(between.distance)) return;
    painter.line(between.on_a, between.on_b, colors::true_hit, 2.5);
    for (const Vec2 end : {between.on_a, between.on_b}) painter.marker(end, 3.5, {colors::true_hit, colors::backdrop});
    const FontScope small(Font::small);
    const Vec2 side = perpendicular(normalized(between.on_b - between.on_a));
    const std::string words = between.distance > 0 ? num(between.distance) + " apart" : "in both";
    painter.label(lerp(between.on_a, between.on_b, 0.5), words, colors::true_hit, {side.x * 62, side.y * 30});
}

Color answer_color(const CodeCheck::Live& live) {
    return live.ruling.flaw ? color_of(verdict_of(live.ruling, live.said)) : colors::true_hit;
}

std::string remark_on(const CodeCheck::Live& live) {
    if (const std::optional<Flaw> flaw = live.ruling.flaw) return std::string(deed_of(*flaw)) + ".";
    if (live.ruling.relation == Relation::touching) return "They only touch, so either answer passes.";
    return live.ruling.excused ? "So close a call is left to rounding." : "It is right here.";
}

}  // namespace

void draw_axes(Painter& painter) {
    const Camera& camera = painter.camera();
    const Aabb shown = camera.visible();
    painter.box(shown, {.fill = colors::stage});
    const double far = std::max({-shown.min.x, -shown.min.y, shown.max.x, shown.max.y});
    const double step = round_step((far > 999 ? 70 : 30) / camera.zoom);
    const double spacing = step < 1 && camera.zoom < 200 ? 1 : step;
    const auto each_line = [&](double from, double to, auto draw) {
        const double first = std::ceil(from / spacing);
        for (int i = 0; i < 200 && (first + i) * spacing < to; ++i) {
            draw((first + i) * spacing, blend(colors::stage, colors::stark, first + i == 0 ? 0.2 : 0.05));
        }
    };
    each_line(shown.min.x, shown.max.x, [&](double x, Color color) {
        painter.line({x, shown.min.y}, {x, shown.max.y}, color, 1);
        const Vec2 spot{camera.to_window({x, 0}).x, camera.viewport.max.y};
        if (spot.x > camera.viewport.min.x + 30)
            draw_small({spot - Vec2{40, 20}, spot + Vec2{40, 0}}, num(x), colors::faint, 0.5);
    });
    each_line(shown.min.y, shown.max.y, [&](double y, Color color) {
        painter.line({shown.min.x, y}, {shown.max.x, y}, color, 1);
        const Vec2 spot{camera.viewport.min.x + 6, camera.to_window({0, y}).y};
        if (spot.y < camera.viewport.max.y - 24)
            draw_small({spot - Vec2{0, 10}, spot + Vec2{90, 10}}, num(y), colors::faint);
    });
}

void draw_case_bodies(const App& app, Painter& painter) {
    const Simulation& run = app.simulation();
    for (BodyId id = 0; id < std::min<std::size_t>(run.body_count(), 2); ++id) {
        const Placed body = run.body(id).subject.body;
        const Color color = color_of(run, id);
        painter.shape(body.collider->shape(), body.pose, {faded(color, 0.3), color, 2.5});
    }
}

void draw_answers(const Ui& ui, Painter& painter) {
    if (!ui.check.staged()) return;
    const Case& asked = *ui.check.staged();
    const Query query = ui.app.scene().check->settings.query;
    const Vec2 start = ui.app.scene().bodies[1].pose.position;
    if (query == Query::hit) return draw_contact(painter, ui.app.simulation());
    if (asked.move != Vec2{}) {
        draw_ghost(painter, asked.b, asked.move, {.line = colors::faint, .width = 1, .dashed = true});
        painter.arrow(start, start + asked.move, colors::muted, 1.5);
    }
    const std::optional<CodeCheck::Live>& live = ui.check.live();
    const FontScope small(Font::small);
    const auto draw = [&](const Answer& answer, bool mine, Color color) {
        const std::optional<Vec2> shift = shift_by(answer, asked, query);
        if (!shift) return;
        draw_ghost(painter, asked.b, *shift, {faded(color, 0.12), color, 2, color != colors::true_hit});
        if (query == Query::push) painter.arrow(start, start + *shift, color);
        const Aabb box = shifted(bounds_of(asked.b), *shift);
        // At opposite corners, the two names clear each other and the letters.
        painter.label(mine ? box.max : box.min, mine ? "yours" : "truth", color, {0, mine ? 10.0 : -10.0});
    };
    if (!live) return draw(Truth(asked, query).answer(), false, colors::true_hit);
    if (live->ruling.flaw) draw(live->truth, false, colors::true_hit);
    draw(live->said, true, answer_color(*live));
}

void answers_card(const Ui& ui, Aabb& room) {
    const std::optional<CodeCheck::Live>& live = ui.check.live();
    if (!live || !ui.check.staged()) return;
    const Query query = live->query;
    const std::string yours = "Yours: " + js_text(live->said, query);
    const std::string truth = "Truth: " + js_text(live->truth, query);
    const double both = text_width(yours) + text_width(truth) + 24;
    const double width = std::min({std::max(both, text_width(remark_on(*live))) + 30, room.size().x, 520.0});
    const Card card("answers", {room.center().x, room.min.y}, {{0.5, 0}, width, {14, 6}, false});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    statement(yours, answer_color(*live));
    if (both + 29 < width) ImGui::SameLine(0, 24);
    statement(truth, colors::true_hit);
    if (room.size().y > 220) statement(remark_on(*live), colors::muted, Font::small);
    ImGui::PopStyleVar();
    room.min.y = card.box().max.y + 8;
}

}  // namespace hitlab::ui
