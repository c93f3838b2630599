#include "core/book/hit_steps.hpp"

#include <algorithm>
#include <cmath>

#include "core/book/steps.hpp"
#include "core/explain/wording.hpp"

namespace hitlab::book {
namespace {

std::string answered(std::string question, bool holds) { return std::move(question) + (holds ? " Yes." : " No."); }

/// `name` is what the point is called in a sentence.
Vec2 project(Working& working, Vec2 point, const Segment& segment, const std::string& name) {
    const double share = share_along(segment, point);
    const Vec2 foot = lerp(segment.a, segment.b, share);
    const Vec2 closest = closest_on(segment, point);
    const Vec2 away = normalized(foot - point, normalized(perpendicular(segment.b - segment.a)));
    Diagram& diagram = working.diagram;
    draw_endless(diagram, segment, point);
    diagram.line(point, foot, Tone::faint, Weight::dashed);
    diagram.dot(point, Tone::no);
    diagram.dot(foot, Tone::faint);
    diagram.label(foot, say("t = {}", {share}), Tone::no, away);
    working.note("t, along the line", num(share),
                 "Drop " + name +
                     say(" straight onto the segment’s endless line. It lands at t = {}, where 0 is one end of the "
                         "segment and 1 the other.",
                         {share}));
    diagram.dot(closest, Tone::focus);
    working.note("closest point", wording::place(closest),
                 say(foot == closest ? "That is between the ends, so ({}, {}) is the segment’s closest point."
                                     : "That is past an end, so the end itself, ({}, {}), is the closest point.",
                     {closest.x, closest.y}));
    return closest;
}

/// `name` is what the reach is called.
bool within(Working& working, Vec2 offset, double reach, const std::string& name) {
    const double square = length_squared(offset);
    working.note("distance²", say("{}² + {}² = {}", {std::abs(offset.x), std::abs(offset.y), square}),
                 say("By Pythagoras, the distance squared is {}² + {}² = {}. Leaving it squared spares a square root.",
                     {std::abs(offset.x), std::abs(offset.y), square}));
    const bool holds = square <= reach * reach;
    return working.ask("distance² ≤ " + name + "²", say("{} ≤ {}", {square, reach * reach}), holds,
                       answered(say("Is that at most {}² = {}?", {reach, reach * reach}), holds));
}

bool disc_holds(Working& working, Vec2 point, const GameShape& circle) {
    const bool holds = length(point - spot(circle)) <= radius(circle);
    draw_distance(working.diagram, spot(circle), point, holds ? Tone::yes : Tone::focus);
    return within(working, point - spot(circle), radius(circle), "r");
}

/// The shadows of two boxes on each axis, and the four comparisons of their ends.
bool boxes_meet(Working& working, const Aabb& a, const Aabb& b, const std::array<const char*, 4>& claims) {
    const Aabb both = merged(a, b);
    const double room = std::max(std::max(both.size().x, both.size().y) / 30, 1e-3);
    bool all = true;
    for (const bool along_x : {true, false}) {
        const auto turned = [&](Vec2 v) { return along_x ? v : Vec2{v.y, v.x}; };
        for (const Aabb* box : {&a, &b}) {
            const auto [low, high] = std::pair{turned(box->min), turned(box->max)};
            const double level = turned(both.max).y + room * (box == &a ? 3 : 4);
            const Tone tone = box == &a ? Tone::a : Tone::b;
            for (const double end : {low.x, high.x})
                working.diagram.line(turned({end, high.y}), turned({end, level}), Tone::faint, Weight::dashed);
            working.diagram.line(turned({low.x, level}), turned({high.x, level}), tone, Weight::bar);
        }
        for (const bool a_first : {true, false}) {
            const double low = turned((a_first ? a : b).min).x;
            const double high = turned((a_first ? b : a).max).x;
            const char* claim = claims[(along_x ? 0 : 2) + (a_first ? 0 : 1)];
            const double level = turned(both.max).y + room * 3.5;
            if (low > high) draw_distance(working.diagram, turned({high, level}), turned({low, level}), Tone::no);
            all &= working.ask(
                claim, say("{} ≤ {}", {low, high}), low <= high,
                std::string("Is ") + claim +
                    (low <= high ? say("? Yes, {} ≤ {}.", {low, high})
                                 : say("? No, {} > {}. There is a gap, and one gap settles it.", {low, high})));
        }
    }
    return all;
}

/// Casts the ray, and says how many edges it crosses.
std::size_t cast_to_the_right(Diagram& diagram, Vec2 point, const GameShape& polygon) {
    const Aabb box = bounds_of(polygon);
    const std::vector<Vec2> crossings = crossings_from(point, polygon);
    diagram.arrow(point, {std::max(point.x, box.max.x) + box.size().x / 6, point.y}, Tone::focus);
    for (std::size_t i = 0; i < crossings.size(); ++i) {
        diagram.dot(crossings[i], Tone::focus);
        diagram.label(crossings[i], std::to_string(i + 1), Tone::focus);
    }
    return crossings.size();
}

bool lies_inside(Working& working, Vec2 point, const GameShape& polygon, const std::string& claim) {
    working.diagram.dot(point, Tone::no);
    const std::size_t count = cast_to_the_right(working.diagram, point, polygon);
    const bool odd = count % 2 == 1;
    return working.ask(claim, counted(count, "crossing", "crossings"), odd,
                       "One shape could still be wholly in the other. Is " + claim +
                           "? A ray from there to the right crosses " + counted(count, "edge", "edges") +
                           (odd ? ", an odd number, so it is." : ", an even number, so it is not."));
}

/// Lights up the polygon's edges that hit. `other` names what they are tested against.
template <class Hits>
bool any_edge(Working& working, const GameShape& polygon, const std::string& other, Hits hits) {
    const std::vector<Segment> edges = edges_of(polygon);
    const std::size_t under = working.diagram.annotations.size();
    std::size_t count = 0;
    for (const Segment& edge : edges) {
        if (!hits(edge)) continue;
        ++count;
        std::vector<Annotation>& drawn = working.diagram.annotations;
        drawn.insert(drawn.begin() + static_cast<std::ptrdiff_t>(under),
                     {Annotation::Kind::line, Tone::yes, Weight::bar, {edge.a, edge.b}});
    }
    return working.ask("edges that hit", fmt::format("{} of {}", count, edges.size()), count > 0,
                       fmt::format("Each edge is a segment. Test all {} against {}: {}", edges.size(), other,
                                   count > 0 ? counted(count, "hits", "hit") + ", and one is enough." : "none hits."));
}

bool crosses(Diagram& diagram, const Segment& a, const Segment& b) {
    const bool meets = segments_meet(a, b);
    if (meets) draw_crossing(diagram, a, b);
    return meets;
}

bool straddles(Working& working, const Segment& line, const Segment& ends, bool of_b) {
    constexpr std::array names{"−", "0", "+"};
    const std::string owner = of_b ? "B" : "A";
    const std::string other = of_b ? "A" : "B";
    const std::array sides{side_of(line, ends.a), side_of(line, ends.b)};
    draw_endless(working.diagram, line, lerp(ends.a, ends.b, 0.5), of_b ? Tone::a : Tone::b);
    const Vec2 aside = normalized(perpendicular(ends.b - ends.a));
    working.diagram.label(ends.a, names[1 + sides[0]], Tone::no, aside);
    working.diagram.label(ends.b, names[1 + sides[1]], Tone::no, aside);
    const bool holds = sides[0] * sides[1] <= 0;
    return working.ask(owner + " reaches across " + other + "’s line",
                       fmt::format("{} and {}", names[1 + sides[0]], names[1 + sides[1]]), holds,
                       "Extend " + other + " into an endless line, and call its two sides + and −. " + owner +
                           (holds ? "’s ends are not both on one side, so it reaches that line."
                                  : "’s ends are both on one side, so it cannot reach that line."));
}

bool spans_meet(Working& working, const Aabb& a, const Aabb& b, const char* reason) {
    return working.ask("their boxes meet", "", meet(a, b),
                       answered(std::string(reason) + "do the upright boxes around the two meet?", meet(a, b)));
}

}  // namespace

Answer point_point(const Case& asked, Working& working) {
    const Vec2 a = spot(asked.a);
    const Vec2 b = spot(asked.b);
    const auto near = [&](const char* axis, Vec2 from, Vec2 to) {
        const double gap = length(to - from);
        draw_distance(working.diagram, from, to, Tone::focus);
        return working.ask(fmt::format("|A.{0} − B.{0}| ≤ slack", axis), say("{} ≤ {}", {gap, slack}), gap <= slack,
                           answered(fmt::format("Their {} differ by {}, leaving out any minus sign. Is that within "
                                                "the slack of {}?",
                                                axis, num(gap), slack),
                                    gap <= slack));
    };
    const bool across = near("x", a, {b.x, a.y});
    return {near("y", {b.x, a.y}, b) && across};
}

Answer point_segment(const Case& asked, Working& working) {
    const Vec2 closest = project(working, spot(asked.a), line_of(asked.b), "the point");
    const double distance = length(closest - spot(asked.a));
    draw_distance(working.diagram, spot(asked.a), closest, Tone::focus);
    return {working.ask(
        "distance ≤ slack", say("{} ≤ {}", {distance, slack}), distance <= slack,
        answered(say("The point is {} away from there. Is that within the slack?", {distance}), distance <= slack))};
}

Answer point_circle(const Case& asked, Working& working) {
    wording::draw_triangle(working.diagram, spot(asked.b), spot(asked.a));
    return {within(working, spot(asked.a) - spot(asked.b), radius(asked.b), "r")};
}

Answer point_rect(const Case& asked, Working& working) {
    return {boxes_meet(working, bounds_of(asked.a), bounds_of(asked.b),
                       {"x ≤ right", "left ≤ x", "y ≤ bottom", "top ≤ y"})};
}

Answer point_polygon(const Case& asked, Working& working) {
    const std::size_t count = cast_to_the_right(working.diagram, spot(asked.a), asked.b);
    working.note("edges that the ray crosses", std::to_string(count),
                 "Draw a ray from the point to the right. It crosses " + counted(count, "edge", "edges") + ".");
    return {working.ask("an odd number", "", count % 2 == 1,
                        std::string("Each crossing leads in or out, and the ray ends outside. The number is ") +
                            (count % 2 == 1 ? "odd, so it began inside." : "even, so it began outside."))};
}

Answer segment_segment(const Case& asked, Working& working) {
    const Segment a = line_of(asked.a);
    const Segment b = line_of(asked.b);
    straddles(working, a, b, true);
    straddles(working, b, a, false);
    const bool hit = crosses(working.diagram, a, b);
    spans_meet(working, bounds_of(asked.a), bounds_of(asked.b),
               "Two segments on one line pass both tests, however far apart. So, last: ");
    return {hit};
}

Answer segment_circle(const Case& asked, Working& working) {
    return {disc_holds(working, project(working, spot(asked.b), line_of(asked.a), "the circle’s centre"), asked.b)};
}

Answer segment_rect(const Case& asked, Working& working) {
    const Segment segment = line_of(asked.a);
    const Aabb box = bounds_of(asked.b);
    Diagram& diagram = working.diagram;
    diagram.box(bounds_of(asked.a), Tone::faint, Weight::dashed);
    spans_meet(working, bounds_of(asked.a), box, "First the easy part: ");

    const Vec2 foot = lerp(segment.a, segment.b, share_along(segment, box.center()));
    const Vec2 across = normalized(foot - box.center(), normalized(perpendicular(segment.b - segment.a)));
    const Vec2 corner{across.x > 0 ? box.max.x : box.min.x, across.y > 0 ? box.max.y : box.min.y};
    const double reach = dot(corner - box.center(), across);
    diagram.line(box.center() - across * reach, box.center() + across * reach, Tone::b, Weight::bar);
    diagram.line(corner, box.center() + across * reach, Tone::b, Weight::dashed);
    diagram.dot(corner, Tone::b);
    working.note("the corners’ reach", num(reach),
                 say("Now measure only across the segment’s line. That way, the rectangle’s corners reach {} from its "
                     "centre.",
                     {reach}));
    const double away = length(foot - box.center());
    draw_endless(diagram, segment, box.center(), Tone::a);
    draw_distance(diagram, box.center(), foot, Tone::focus);
    diagram.dot(foot, Tone::focus);
    working.ask("centre to line ≤ reach", say("{} ≤ {}", {away, reach}), away <= reach,
                answered(say("The centre is {} from the line. Do the corners reach that far?", {away}), away <= reach));
    return {segment_meets_box(segment, box)};
}

Answer segment_polygon(const Case& asked, Working& working) {
    const auto hits = [&](const Segment& edge) { return crosses(working.diagram, line_of(asked.a), edge); };
    return {any_edge(working, asked.b, "the segment", hits) ||
            lies_inside(working, spot(asked.a), asked.b, "one end inside")};
}

Answer circle_circle(const Case& asked, Working& working) {
    const double reach = radius(asked.a) + radius(asked.b);
    working.diagram.circle({spot(asked.a), reach}, Tone::faint, Weight::dashed);
    working.note("reach", say("{} + {} = {}", {radius(asked.a), radius(asked.b), reach}),
                 say("Add the radii: {} + {} = {}. The circles hit when their centres are within that reach.",
                     {radius(asked.a), radius(asked.b), reach}));
    wording::draw_triangle(working.diagram, spot(asked.a), spot(asked.b));
    return {within(working, spot(asked.b) - spot(asked.a), reach, "reach")};
}

Answer circle_rect(const Case& asked, Working& working) {
    return {disc_holds(working, clamp_centre(working, spot(asked.a), bounds_of(asked.b)), asked.a)};
}

Answer circle_polygon(const Case& asked, Working& working) {
    const Vec2 centre = spot(asked.a);
    const auto hits = [&](const Segment& edge) {
        const Vec2 closest = closest_on(edge, centre);
        const bool near = length_squared(closest - centre) <= radius(asked.a) * radius(asked.a);
        working.diagram.line(centre, closest, near ? Tone::yes : Tone::faint, Weight::dashed);
        working.diagram.dot(closest, near ? Tone::yes : Tone::faint);
        return near;
    };
    return {any_edge(working, asked.b, "the circle, by their closest points", hits) ||
            lies_inside(working, centre, asked.b, "the centre inside")};
}

Answer rect_rect(const Case& asked, Working& working) {
    return {boxes_meet(working, bounds_of(asked.a), bounds_of(asked.b),
                       {"A.left ≤ B.right", "B.left ≤ A.right", "A.top ≤ B.bottom", "B.top ≤ A.bottom"})};
}

Answer rect_polygon(const Case& asked, Working& working) {
    const auto hits = [&](const Segment& edge) {
        for (const Segment& side : edges_of(asked.a)) crosses(working.diagram, side, edge);
        return segment_meets_box(edge, bounds_of(asked.a));
    };
    return {any_edge(working, asked.b, "the rectangle", hits) ||
            lies_inside(working, spot(asked.a), asked.b, "the rectangle’s corner inside")};
}

Answer polygon_polygon(const Case& asked, Working& working) {
    const std::vector<Segment> others = edges_of(asked.b);
    const auto hits = [&](const Segment& edge) {
        return std::ranges::count_if(others,
                                     [&](const Segment& other) { return crosses(working.diagram, edge, other); }) > 0;
    };
    return {any_edge(working, asked.a, "every edge of B", hits) ||
            lies_inside(working, spot(asked.a), asked.b, "a corner of A inside B") ||
            lies_inside(working, spot(asked.b), asked.a, "a corner of B inside A")};
}

}  // namespace hitlab::book
