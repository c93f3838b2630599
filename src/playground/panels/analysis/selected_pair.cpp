#include "playground/panels/analysis/selected_pair.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/collider_data.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

void draw_letter(const Aabb& box, std::string_view letter, Color color) {
    fill_box(box, color, 5);
    const FontScope bold(Font::caption);
    draw_text(box, letter, color.r + 2 * color.g + color.b > 520 ? rgb(0x0b0e13) : colors::white, 0.5);
}

void draw_member(Aabb box, std::string_view letter, Color color, std::string_view name) {
    draw_letter(cut_left(box, box.size().y), letter, color);
    draw_text({box.min + Vec2{7, 0}, box.max}, name, colors::text);
}

void draw_label(Painter& painter, const Annotation& label, Color color) {
    const FontScope small(Font::small);
    const Vec2 offset{label.side.x * (text_width(label.text) / 2 + 14), label.side.y * 19};
    painter.label(label.points.front(), label.text, color, offset);
}

}  // namespace

bool SelectedPair::can_meet() const {
    const auto meets = [](const Body& one, const Body& other) {
        return !one.background && (one.meets & other.layers) != 0;
    };
    return meets(*a.source, *b.source) && meets(*b.source, *a.source);
}

std::optional<SelectedPair> selected_pair(const App& app) {
    const Simulation& run = app.simulation();
    const std::optional<BodyPair> ids = app.pair();
    if (!ids || std::max(ids->a, ids->b) >= run.body_count()) return {};
    SelectedPair pair{*ids,
                      run.body(ids->a),
                      run.body(ids->b),
                      run.scene().detection,
                      color_of(run, ids->a),
                      color_of(run, ids->b),
                      app.account()};
    pair.detection.mode = pair.a.source->test.value_or(pair.b.source->test.value_or(pair.detection.mode));
    if (pair.a.source->test != pair.b.source->test && pair.account->said_hit()) {
        // Either body's test makes a hit, and the one that did is shown.
        const TestedPair tested = pair.tested();
        const Mode other =
            pair.a.source->test ? pair.b.source->test.value_or(run.scene().detection.mode) : run.scene().detection.mode;
        const bool by_other =
            !hits(tested.a, tested.b, pair.detection) && hits(tested.a, tested.b, with_mode(pair.detection, other));
        if (by_other) pair.detection.mode = other;
    }
    if (pair.a_color == pair.b_color)
        pair.b_color = legible(colors::bodies[pair.a_color == legible(colors::bodies[0]) ? 1 : 0]);
    return pair;
}

bool pair_heading(const App& app) {
    const std::optional<SelectedPair> pair = selected_pair(app);
    if (!pair) {
        help_text(app.simulation().body_count() < 2 ? "This takes two bodies. Add shapes to the stage."
                                                    : "Select a body on the stage. Its neighbour makes the pair.");
        return false;
    }
    Aabb line = take_line(22);
    draw_member(cut_left(line, line.size().x / 2), "A", pair->a_color, name_of(app.simulation(), pair->ids.a));
    draw_member(line, "B", pair->b_color, name_of(app.simulation(), pair->ids.b));
    if (!pair->can_meet()) {
        help_text("The run never tests these two: one is in the background, or their layers keep them apart.");
    } else if (pair->a.source->test || pair->b.source->test) {
        help_text("One of these has a test of its own. The run counts a hit if either body's test does.");
    }
    ImGui::Spacing();
    return true;
}

void draw_letters(const Camera& camera, const SelectedPair& pair) {
    constexpr double half_side = 9;
    // Each stands on the side that faces away from the other, where the two do not meet.
    const TestedPair tested = pair.tested();
    const Vec2 away = normalized(bounds(tested.b.body).center() - bounds(tested.a.body).center());
    const auto tag = [&](const BodyView& view, const Placed& body, Vec2 side, std::string_view letter, Color color) {
        if (!view.present || body.collider->data().form == Form::empty) return;
        const Vec2 spot =
            camera.to_window(support_point(body.collider->data(), Transform(body.pose), side)) + side * 18;
        if (!contains(camera.viewport, spot)) return;
        // At the stage's edge it moves in, to be seen whole.
        const Aabb room = grown(camera.viewport, -half_side);
        const Vec2 middle{std::round(std::min(std::max(spot.x, room.min.x), room.max.x)),
                          std::round(std::min(std::max(spot.y, room.min.y), room.max.y))};
        draw_letter(grown({middle, middle}, half_side), letter, color);
    };
    tag(pair.a, tested.a.body, -away, "A", pair.a_color);
    tag(pair.b, tested.b.body, away, "B", pair.b_color);
}

void draw_diagram(Painter& painter, const Diagram& diagram, Color a, Color b) {
    const std::array tones{a, b, colors::faint, colors::region, colors::true_hit, colors::text, colors::miss};
    constexpr std::array widths{1.25, 1.5, 2.5, 4.5};
    for (const Annotation& annotation : diagram.annotations) {
        if (annotation.points.empty()) continue;
        const Color color = tones[static_cast<std::size_t>(annotation.tone)];
        const double width = widths[static_cast<std::size_t>(annotation.weight)];
        const bool dashed = annotation.weight == Weight::dashed;
        const Vec2 first = annotation.points.front();
        switch (annotation.kind) {
            case Annotation::Kind::line: painter.polyline(annotation.points, false, color, width, dashed); break;
            case Annotation::Kind::ring: painter.polyline(annotation.points, true, color, width, dashed); break;
            case Annotation::Kind::area:
                painter.convex(annotation.points, annotation.weight == Weight::bar
                                                      ? Ink{color, color, 1}
                                                      : Ink{faded(color, 0.14), color, width, dashed});
                break;
            case Annotation::Kind::shade:
                painter.box({first, annotation.points.back()},
                            {faded(color, 0.5 * annotation.strength), faded(color, 0.35), 1});
                break;
            case Annotation::Kind::circle:
                painter.circle(first, annotation.radius, {colors::none, color, width, dashed});
                break;
            case Annotation::Kind::arrow: painter.arrow(first, annotation.points.back(), color); break;
            case Annotation::Kind::dot: painter.marker(first, 5, {color, colors::backdrop, 1.5}); break;
            case Annotation::Kind::label: draw_label(painter, annotation, color); break;
        }
    }
}

}  // namespace hitlab::ui
