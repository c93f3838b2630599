// The shortest move that takes b out of a.
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/book/steps.hpp"

namespace hitlab::book {
namespace {

Answer pushed(const Case& asked, Vec2 push, Diagram& diagram, Tone tone) {
    const Vec2 from = bounds_of(asked.b).center();
    draw_shape(diagram, moved(asked.b, push), tone, Weight::dashed);
    diagram.arrow(from, from + push, tone);
    return {true, push};
}

Answer end_with(Working& working, const Case& asked, Vec2 push, const std::string& reason) {
    Answer answer = pushed(asked, push, working.diagram, Tone::yes);
    working.note("push", say("({}, {})", {push.x, push.y}), reason + say(" The push is ({}, {}).", {push.x, push.y}));
    return answer;
}

bool is_deep(Working& working, double reach, double distance) {
    const double depth = reach - distance;
    return working.ask("depth > 0", say("{} − {} = {}", {reach, distance, depth}), depth > 0,
                       say("The distance is {}, and should be at least {}. ", {distance, reach}) +
                           (depth > 0 ? say("What is lacking, {}, is the depth.", {depth}) : "No push is needed."));
}

Answer part_circles(const Case& asked, Working& working) {
    const Vec2 between = spot(asked.b) - spot(asked.a);
    const double reach = radius(asked.a) + radius(asked.b);
    working.diagram.circle({spot(asked.a), reach}, Tone::faint, Weight::dashed);
    working.note(
        "both radii", say("{} + {} = {}", {radius(asked.a), radius(asked.b), reach}),
        say("The circles are clear of each other once their centres are {} apart, the sum of the radii.", {reach}));
    working.diagram.dot(spot(asked.a), Tone::a);
    draw_distance(working.diagram, spot(asked.a), spot(asked.b), Tone::focus);
    if (!is_deep(working, reach, length(between))) return {};
    return end_with(working, asked, normalized(between) * (reach - length(between)),
                    between == Vec2{} ? "The centres are in one place, so any direction will do."
                                      : "Move B that far, straight away from A’s centre.");
}

Answer part_boxes(const Case& asked, Working& working) {
    const Aabb a = bounds_of(asked.a);
    const Aabb b = bounds_of(asked.b);
    const Vec2 back = b.max - a.min;
    const Vec2 forth = a.max - b.min;
    const bool overlap = std::min({back.x, back.y, forth.x, forth.y}) > 0;
    const auto ways = [&](const char* claim, const char* pattern, Vec2 axis) {
        const double less = dot(back, axis);
        const double more = dot(forth, axis);
        const Vec2 shorter = axis * (less < more ? -less : more);
        if (overlap) draw_shape(working.diagram, moved(asked.b, shorter), Tone::faint, Weight::dashed);
        if (overlap) working.diagram.arrow(b.center(), b.center() + shorter, Tone::faint);
        working.ask(claim, say("{} or {}", {less, more}), less > 0 && more > 0,
                    say(pattern, {less, more}) +
                        (less > 0 && more > 0 ? " Keep the shorter." : " One is not above 0, so it is out already."));
        return shorter;
    };
    const Vec2 across =
        ways("out to the left or right", "To get out, it must go {} to the left, or {} to the right.", {1, 0});
    const Vec2 down = ways("out up or down", "Or it must go {} up, or {} down.", {0, 1});
    if (!overlap) return {};
    return end_with(working, asked, length(across) < length(down) ? across : down,
                    "Take the shortest of the four ways.");
}

Answer part_box_and_circle(const Case& asked, Working& working) {
    const Vec2 closest = clamp_centre(working, spot(asked.b), bounds_of(asked.a));
    const Vec2 out = spot(asked.b) - closest;
    if (out == Vec2{}) {
        working.steps.back().sentence += " The centre is inside, so push the square around the circle instead.";
        return part_boxes(asked, working);
    }
    draw_distance(working.diagram, closest, spot(asked.b), Tone::focus);
    if (!is_deep(working, radius(asked.b), length(out))) return {};
    return end_with(working, asked, normalized(out) * (radius(asked.b) - length(out)),
                    "Move the circle that far, straight away from the closest point.");
}

Answer divides_by_zero(const Case& asked, Diagram& diagram) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    const Vec2 between = spot(asked.b) - spot(asked.a);
    const double depth = radius(asked.a) + radius(asked.b) - length(between);
    if (between == Vec2{}) return {true, {nan, nan}};
    return depth > 0 ? pushed(asked, normalized(between) * depth, diagram, Tone::focus) : Answer{};
}

Answer by_common_rectangle(const Case& asked, Diagram& diagram) {
    const Aabb common = intersection(bounds_of(asked.a), bounds_of(asked.b));
    const Vec2 size = common.size();
    if (size.x <= 0 || size.y <= 0) return {};
    const Vec2 away = bounds_of(asked.b).center() - bounds_of(asked.a).center();
    diagram.shade(common, Tone::focus, 0.5);
    return pushed(asked,
                  size.x < size.y ? Vec2{std::copysign(size.x, away.x), 0} : Vec2{0, std::copysign(size.y, away.y)},
                  diagram, Tone::focus);
}

Answer gives_up_inside(const Case& asked, Diagram& diagram) {
    const Vec2 out = spot(asked.b) - closest_in(bounds_of(asked.a), spot(asked.b));
    diagram.dot(spot(asked.b) - out, Tone::focus);
    if (out == Vec2{} || length(out) >= radius(asked.b)) return {};
    return pushed(asked, normalized(out) * (radius(asked.b) - length(out)), diagram, Tone::focus);
}

}  // namespace

std::span<const Recipe> push_recipes() {
    static constexpr std::array<Recipe, 3> all{{
        {"push-circle-circle", "Push two circles apart", Kind::circle, Kind::circle, Query::push, part_circles,
         "It divides by the distance without a look. With both centres in one place that is 0 / 0, which is not a "
         "number (NaN), and the circle vanishes.",
         divides_by_zero},
        {"push-rect-rect", "Push two rectangles apart", Kind::rect, Kind::rect, Query::push, part_boxes,
         "It pushes by the width or height of the part that they share. Deep inside, that is not far enough.",
         by_common_rectangle},
        {"push-rect-circle", "Push a circle off a rectangle", Kind::rect, Kind::circle, Query::push,
         part_box_and_circle,
         "It gives up when the distance is 0. So once the centre is inside, the circle is stuck there.",
         gives_up_inside},
    }};
    return all;
}

}  // namespace hitlab::book
