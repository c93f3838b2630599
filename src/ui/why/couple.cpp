#include "ui/why/couple.hpp"

#include <cmath>

#include "geometry/collider_data.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/why/drawn.hpp"

namespace hitlab::ui {
namespace {

void draw_letter(const Aabb& box, std::string_view letter, Color color) {
    fill_box(box, color, 5);
    const FontScope bold(Font::caption);
    draw_text(box, letter, color.r + 2 * color.g + color.b > 400 ? colors::backdrop : colors::white, 0.5);
}

void draw_member(Aabb box, std::string_view letter, Color color, std::string_view name) {
    draw_letter(cut_left(box, box.size().y), letter, color);
    draw_text({box.min + Vec2{7, 0}, box.max}, name, colors::text);
}

void draw_label(Painter& painter, const Stroke& label, Color color) {
    const FontScope small(Font::small);
    const Vec2 offset{label.side.x * (text_width(label.text) / 2 + 14), label.side.y * 19};
    painter.label(label.points.front(), label.text, color, offset);
}

}  // namespace

bool Couple::can_meet() const {
    const auto meets = [](const Body& one, const Body& other) {
        return !one.background && (one.meets & other.layers) != 0;
    };
    return meets(*a.source, *b.source) && meets(*b.source, *a.source);
}

Color Couple::color(Tone tone) const {
    const std::array all{a_color, b_color, colors::faint, colors::region, colors::true_hit, colors::text};
    return all[static_cast<std::size_t>(tone)];
}

std::optional<Couple> couple_of(const App& app) {
    const Simulation& run = app.simulation();
    const std::optional<BodyPair> ids = app.pair();
    if (!ids || std::max(ids->a, ids->b) >= run.body_count()) return {};
    Couple couple{
        *ids, run.body(ids->a), run.body(ids->b), run.scene().detection, color_of(run, ids->a), color_of(run, ids->b)};
    couple.detection.mode = couple.a.source->test.value_or(couple.b.source->test.value_or(couple.detection.mode));
    if (couple.a_color == couple.b_color) couple.b_color = colors::bodies[couple.a_color == colors::bodies[0] ? 1 : 0];
    return couple;
}

bool couple_heading(const App& app) {
    const std::optional<Couple> couple = couple_of(app);
    if (!couple) {
        help_text(app.simulation().body_count() < 2 ? "This takes two bodies. Add shapes to the stage."
                                                    : "Select a body on the stage. Its neighbour makes the pair.");
        return false;
    }
    Aabb line = take_line(22);
    draw_member(cut_left(line, line.size().x / 2), "A", couple->a_color, name_of(app.simulation(), couple->ids.a));
    draw_member(line, "B", couple->b_color, name_of(app.simulation(), couple->ids.b));
    if (!couple->can_meet()) {
        help_text("The run never tests these two: one is in the background, or their layers keep them apart.");
    } else if (couple->a.source->test || couple->b.source->test) {
        help_text("One of these has a test of its own, which is shown here. The run counts a hit if either test does.");
    }
    ImGui::Spacing();
    return true;
}

void draw_letters(const Camera& camera, const Couple& couple) {
    // Each stands on the side that faces away from the other, where the two do not meet.
    const Vec2 away = normalized(bounds(couple.b.subject.body).center() - bounds(couple.a.subject.body).center());
    const auto tag = [&](const BodyView& view, Vec2 side, std::string_view letter, Color color) {
        const Placed& body = view.subject.body;
        if (!view.present || body.collider->data().form == Form::empty) return;
        const Vec2 spot =
            camera.to_window(support_point(body.collider->data(), Transform(body.pose), side)) + side * 18;
        const Vec2 rounded{std::round(spot.x), std::round(spot.y)};
        if (contains(camera.viewport, spot)) draw_letter(grown({rounded, rounded}, 9), letter, color);
    };
    tag(couple.a, -away, "A", couple.a_color);
    tag(couple.b, away, "B", couple.b_color);
}

void draw_diagram(Painter& painter, const Diagram& diagram, const Couple& couple) {
    constexpr std::array widths{1.25, 1.5, 2.5, 4.5};
    for (const Stroke& stroke : diagram.strokes) {
        if (stroke.points.empty()) continue;
        const Color color = couple.color(stroke.tone);
        const double width = widths[static_cast<std::size_t>(stroke.weight)];
        const bool dashed = stroke.weight == Weight::dashed;
        const Vec2 first = stroke.points.front();
        switch (stroke.kind) {
            case Stroke::Kind::line: painter.polyline(stroke.points, false, color, width, dashed); break;
            case Stroke::Kind::ring: painter.polyline(stroke.points, true, color, width, dashed); break;
            case Stroke::Kind::area:
                painter.convex(stroke.points, stroke.weight == Weight::bar
                                                  ? Ink{color, color, 1}
                                                  : Ink{faded(color, 0.14), color, width, dashed});
                break;
            case Stroke::Kind::shade:
                painter.box({first, stroke.points.back()},
                            {faded(color, 0.5 * stroke.strength), faded(color, 0.35), 1});
                break;
            case Stroke::Kind::circle:
                painter.circle(first, stroke.radius, {colors::none, color, width, dashed});
                break;
            case Stroke::Kind::arrow: painter.arrow(first, stroke.points.back(), color); break;
            case Stroke::Kind::dot: painter.marker(first, 5, {color, colors::backdrop, 1.5}); break;
            case Stroke::Kind::label: draw_label(painter, stroke, color); break;
        }
    }
}

}  // namespace hitlab::ui
