// Separating axes, GJK and EPA.
#include <algorithm>
#include <cmath>

#include "core/explain/wording.hpp"

namespace hitlab::wording {
namespace {

Vec2 farthest(const Outline& hull, Vec2 axis) {
    if (hull.points.empty()) return {};
    return *std::ranges::max_element(hull.points, {}, [&](Vec2 point) { return dot(point, axis); }) +
           axis * hull.radius;
}

double size_of(const HullsPlaced& hulls) {
    return std::max(length(extent_of(hulls.a).size()), length(extent_of(hulls.b).size()));
}

void draw_hulls(Diagram& diagram, const HullsPlaced& hulls, Weight weight) {
    diagram.outline(hulls.a, Tone::a, weight);
    diagram.outline(hulls.b, Tone::b, weight);
}

/// Less than the way out, where one projection lies inside the other.
double shared_length(const AxisTested& step) {
    return std::min({step.overlap, step.on_a.max - step.on_a.min, step.on_b.max - step.on_b.min});
}

std::string bearing(Vec2 axis) { return num(std::round(angle_of(axis) * 10) / 10 + 0.0) + "°"; }

/// Draws the difference with its origin at B's position, which puts it around A. Gives that position.
Vec2 draw_difference(const StepContext& context) {
    const Vec2 origin = context.story.b.pose.position;
    draw_hulls(context.diagram, context.story.first<HullsPlaced>(), Weight::dashed);
    const Outline& difference = context.story.first<DifferenceShown>().difference;
    context.diagram.outline(difference, Tone::no, Weight::thin, origin);
    context.diagram.fill();
    if (difference.radius > 0) context.diagram.outline({difference.points}, Tone::no, Weight::dashed, origin);
    return origin;
}

void draw_origin(Diagram& diagram, Vec2 origin) {
    diagram.dot(origin, Tone::no);
    diagram.label(origin, "origin", Tone::no, {0, 1});
}

void draw_polygon(Diagram& diagram, const std::vector<Vec2>& points, Vec2 origin, Tone tone) {
    diagram.outline({points}, tone, Weight::bold, origin);
    diagram.fill();
    for (const Vec2 point : points) diagram.dot(origin + point, tone);
}

}  // namespace

std::string tell(const StepContext& context, const HullsPlaced& step) {
    for (const Role role : {Role::a, Role::b}) {
        context.diagram.outline(role == Role::a ? step.a : step.b, role == Role::a ? Tone::a : Tone::b, Weight::bold);
        context.diagram.fill();
    }
    return context.story.premise();
}

void draw_projections(Diagram& diagram, const HullsPlaced& hulls, const AxisTested& step) {
    // The projections fall on a line along the axis, clear of both hulls, and below them rather than above.
    Vec2 out = perpendicular(step.axis);
    if (out.y < 0 || (out.y == 0 && out.x < 0)) out = -out;
    const double unit = size_of(hulls) / 30;
    const double level = std::max(dot(farthest(hulls.a, out), out), dot(farthest(hulls.b, out), out)) + 4 * unit;
    const auto at = [&](double along, double beyond) { return step.axis * along + out * (level + beyond * unit); };

    diagram.line(at(std::min(step.on_a.min, step.on_b.min) - 3 * unit, 0),
                 at(std::max(step.on_a.max, step.on_b.max) + 3 * unit, 0), Tone::faint);
    const auto draw_shadow = [&](const Outline& hull, Interval shadow, Tone tone, double lane) {
        diagram.line(farthest(hull, -step.axis), at(shadow.min, lane), tone, Weight::dashed);
        diagram.line(farthest(hull, step.axis), at(shadow.max, lane), tone, Weight::dashed);
        diagram.line(at(shadow.min, lane), at(shadow.max, lane), tone, Weight::bar);
    };
    draw_shadow(hulls.a, step.on_a, Tone::a, -0.6);
    draw_shadow(hulls.b, step.on_b, Tone::b, 0.6);

    const double from = std::max(step.on_a.min, step.on_b.min);
    const double to = std::min(step.on_a.max, step.on_b.max);
    const double middle = (from + to) / 2;
    const Tone tone = step.overlap > 0 ? Tone::yes : Tone::no;
    diagram.line(at(from, 2), at(to, 2), tone, Weight::bold);
    diagram.label(at(middle, 2), (step.overlap < 0 ? "gap " : "overlap ") + num(std::abs(shared_length(step))), tone,
                  out);
    if (step.overlap > 0) return;
    const double top = std::min(dot(farthest(hulls.a, -out), out), dot(farthest(hulls.b, -out), out)) - 2 * unit;
    diagram.line(at(middle, 2), step.axis * middle + out * top, Tone::no, Weight::bold);
}

std::string tell(const StepContext& context, const AxisTested& step) {
    const HullsPlaced& hulls = context.story.first<HullsPlaced>();
    draw_hulls(context.diagram, hulls, Weight::thin);
    draw_projections(context.diagram, hulls, step);
    context.diagram.line(step.from, step.to, Tone::focus, step.joins_corners ? Weight::bold : Weight::bar);

    const char* source = step.owner == Role::a ? "square to the marked edge of A" : "square to the marked edge of B";
    const std::string start = fmt::format("Axis {} runs {}; on it, the projections, or shadows, ",
                                          std::to_string(context.story.count<AxisTested>(context.index + 1)),
                                          step.joins_corners ? "through the nearest corners" : source);
    if (step.overlap > 0) {
        const std::string shared = num(shared_length(step));
        const std::string way_out = num(step.overlap);
        return start + fmt::format("overlap by {} px, so no line fits between the shapes this way.", shared) +
               (way_out == shared
                    ? ""
                    : fmt::format(" One lies inside the other, so the way out is longer: {} px.", way_out));
    }
    if (step.overlap == 0) return start + "just touch.";
    return start + fmt::format("leave a gap of {} px: a line fits between the shapes.", num(-step.overlap));
}

std::string tell(const StepContext& context, const DifferenceShown& step) {
    const Vec2 origin = draw_difference(context);
    draw_origin(context.diagram, origin);
    context.diagram.label(origin + farthest(step.difference, {0, -1}), "A − B", Tone::no);
    return fmt::format(
        "Every point of A minus every point of B makes the Minkowski difference, drawn with its origin at B: "
        "the shapes meet just when the origin is {}.",
        step.difference.radius > 0 ? "within " + num(step.difference.radius) + " px of its dashed core" : "inside it");
}

std::string tell(const StepContext& context, const SimplexGrown& step) {
    const Vec2 origin = draw_difference(context);
    const Vec2 found = origin + (step.on_a - step.on_b);
    const bool holds_origin = step.nearest == Vec2{};
    const double unit = size_of(context.story.first<HullsPlaced>()) / 5;
    draw_polygon(context.diagram, step.simplex, origin, holds_origin ? Tone::yes : Tone::focus);
    context.diagram.line(found - perpendicular(step.direction) * unit, found + perpendicular(step.direction) * unit,
                         Tone::focus, Weight::dashed);
    context.diagram.arrow(found, found + step.direction * unit, Tone::focus);
    context.diagram.dot(step.on_a, Tone::a);
    context.diagram.dot(step.on_b, Tone::b);
    context.diagram.line(origin, origin + step.nearest, Tone::no, Weight::bold);
    draw_origin(context.diagram, origin);

    context.diagram.label(step.on_a, "a", Tone::a, step.direction);
    context.diagram.label(step.on_b, "b", Tone::b, -step.direction);
    context.diagram.label(found + step.direction * unit, "a − b", Tone::focus, step.direction);

    const std::string start =
        fmt::format("A’s farthest point along the arrow, less B’s farthest against it, is a − b = {}",
                    place(step.on_a - step.on_b));
    const std::string distance = num(length(step.nearest));
    if (!step.progressed) {
        return start + fmt::format(", which comes no nearer: the origin is outside, {} px away.", distance);
    }
    constexpr std::array shapes{"point", "point", "segment", "triangle"};
    const char* shape = shapes[std::min<std::size_t>(step.simplex.size(), 3)];
    if (holds_origin) return start + fmt::format("; with it, GJK’s {} holds the origin, so the shapes meet.", shape);
    return start +
           fmt::format("; GJK’s simplex is now a {}, {} px from the origin, and looks that way next.", shape, distance);
}

std::string tell(const StepContext& context, const PolytopeGrown& step) {
    const Vec2 origin = draw_difference(context);
    draw_polygon(context.diagram, step.polytope, origin, Tone::yes);
    context.diagram.line(origin + step.from, origin + step.to, Tone::focus, Weight::bar);
    context.diagram.arrow(origin, origin + step.normal * step.distance, Tone::focus);
    draw_origin(context.diagram, origin);
    if (!step.progressed) {
        return fmt::format(
            "EPA finds the nearest edge, {} px from the origin, already on the rim: that is the way out.",
            num(step.distance));
    }
    context.diagram.line(origin + step.from, origin + step.support, Tone::focus, Weight::dashed);
    context.diagram.line(origin + step.to, origin + step.support, Tone::focus, Weight::dashed);
    context.diagram.dot(origin + step.support, Tone::focus);
    return fmt::format(
        "EPA takes the edge nearest the origin, {} px away, and pushes it {} px farther, to the rim at {}.",
        num(step.distance), num(dot(step.support, step.normal) - step.distance), place(step.support));
}

std::string tell(const StepContext& context, const MoveFound& step) {
    const HullsPlaced& hulls = context.story.first<HullsPlaced>();
    const Vec2 move = step.normal * step.depth;
    const Vec2 deepest = farthest(hulls.b, -step.normal);
    draw_hulls(context.diagram, hulls, Weight::thin);
    context.diagram.outline(hulls.b, Tone::b, Weight::dashed, move);
    context.diagram.fill();
    context.diagram.arrow(deepest, deepest + move, Tone::focus);
    context.diagram.label(deepest + move / 2, num(step.depth), Tone::focus, perpendicular(step.normal));
    return fmt::format("The shortest move that frees B is {} px towards {}: these are the depth and the normal.",
                       num(step.depth), bearing(step.normal));
}

}  // namespace hitlab::wording
