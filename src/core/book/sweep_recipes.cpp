// The time from 0 to 1 at which b, on its move, first hits a.
#include <algorithm>
#include <cmath>

#include "core/book/steps.hpp"

namespace hitlab::book {
namespace {

struct Times {
    double enter = 0;
    double leave = 1;
};

/// When a moving number passes `low` and `high`, in that order.
Times passing(double from, double move, double low, double high) {
    if (move == 0) return low < from && from < high ? Times{0, 1} : Times{1, 0};
    return {(low - from) / move, (high - from) / move};
}

/// The times for which a ray is between the box's left and right, and between its top and bottom.
std::array<Times, 2> slabs(const Aabb& box, Vec2 start, Vec2 move, bool in_order = true) {
    std::array both{passing(start.x, move.x, box.min.x, box.max.x), passing(start.y, move.y, box.min.y, box.max.y)};
    if (in_order && move.x < 0) std::swap(both[0].enter, both[0].leave);
    if (in_order && move.y < 0) std::swap(both[1].enter, both[1].leave);
    return both;
}

Times in_both(const std::array<Times, 2>& both) {
    return {std::max({both[0].enter, both[1].enter, 0.0}), std::min({both[0].leave, both[1].leave, 1.0})};
}

Aabb grown_by_b(const Case& asked) { return {bounds_of(asked.a).min - asked.b.size, bounds_of(asked.a).max}; }

Answer stopped(const Case& asked, double time, Diagram& diagram, Tone tone) {
    draw_shape(diagram, moved(asked.b, asked.move * time), tone, Weight::bold);
    return {.hit = true, .time = time};
}

Answer cast_at_box(const Case& asked, Working& working) {
    const Aabb box = grown_by_b(asked);
    const Vec2 start = spot(asked.b);
    const Vec2 move = asked.move;
    Diagram& diagram = working.diagram;
    if (asked.b.kind == Kind::rect) {
        diagram.box(box, Tone::a, Weight::dashed);
        diagram.dot(start, Tone::b);
        diagram.line(start, start + move, Tone::faint);
        working.note("A, grown by B’s size", say("{} × {}", {box.size().x, box.size().y}),
                     "Shrink B to its top left corner, and grow A up and to the left by B’s size. The corner meets the "
                     "grown box just when B meets A, and its way is a ray.");
    }
    const std::array<Times, 2> both = slabs(box, start, move);
    const Aabb room = merged(merged(box, start), start + move);
    diagram.shade({{box.min.x, room.min.y}, {box.max.x, room.max.y}}, Tone::faint, 0.25);
    const auto tell = [&](const char* claim, const std::string& sides, Times times, double speed) {
        const bool never = times.enter > times.leave;
        if (speed != 0 && times.enter >= 0 && times.enter <= 1) diagram.dot(start + move * times.enter, Tone::focus);
        working.note(
            claim, never ? "never" : say("t = {} to {}", {times.enter, times.leave}),
            never ? "The ray is never between " + sides + "."
                  : "The ray is between " + sides +
                        say(" from t = {} to {}, where 0 is its start and 1 its end.", {times.enter, times.leave}));
    };
    tell("between left and right", "the left and right sides", both[0], move.x);
    diagram.shade({{room.min.x, box.min.y}, {room.max.x, box.max.y}}, Tone::faint, 0.25);
    tell("between top and bottom", "the top and the bottom", both[1], move.y);

    const auto [enter, leave] = in_both(both);
    if (enter < leave) {
        diagram.line(start + move * enter, start + move * leave, Tone::yes, Weight::bar);
        diagram.label(start + move * enter, say("t = {}", {enter}), Tone::yes);
    }
    const Answer answer = enter < leave ? stopped(asked, enter, diagram, Tone::yes) : Answer{};
    working.ask("last entry < first exit", say("{} < {}", {enter, leave}), answer.hit,
                say("It is in the box only while it is between both pairs: after the last entry, {}, and before the "
                    "first exit, {}. ",
                    {enter, leave}) +
                    (answer.hit ? "There is such a time." : "There is no such time."));
    return answer;
}

/// B's way, as seen from the place where it passes closest to A's centre.
struct Approach {
    explicit Approach(const Case& asked)
        : start(spot(asked.b)),
          heading(normalized(asked.move, {})),
          reach(radius(asked.a) + radius(asked.b)),
          ahead(dot(spot(asked.a) - start, heading)),
          aside(std::abs(cross(spot(asked.a) - start, heading))),
          inside(length(spot(asked.a) - start) < reach) {}

    /// How far before that place the circles first touch.
    [[nodiscard]] double back() const { return std::sqrt(reach * reach - aside * aside); }

    Vec2 start;
    Vec2 heading;
    double reach;
    double ahead;
    double aside;
    bool inside;
};

Answer cast_at_circle(const Case& asked, Working& working) {
    const Approach way(asked);
    Diagram& diagram = working.diagram;
    diagram.circle({spot(asked.a), way.reach}, Tone::a, Weight::dashed);
    diagram.dot(spot(asked.a), Tone::a);
    working.note("reach", say("{} + {} = {}", {radius(asked.a), radius(asked.b), way.reach}),
                 say("Shrink B to its centre, and grow A by B’s radius, to {}. ", {way.reach}) +
                     (way.inside ? "B’s centre is in there from the start." : "B’s way is now a ray."));
    if (way.inside) return stopped(asked, 0, diagram, Tone::yes);
    if (!working.ask("A is ahead", say("{} > 0", {way.ahead}), way.ahead > 0,
                     way.ahead > 0 ? say("B passes closest to A’s centre after going {}.", {way.ahead})
                                   : "B is not getting any nearer to A."))
        return {};
    const Vec2 closest = way.start + way.heading * way.ahead;
    diagram.line(way.start, closest, Tone::faint, Weight::dashed);
    draw_distance(diagram, spot(asked.a), closest, Tone::focus);
    diagram.dot(closest, Tone::focus);
    if (!working.ask("passes within reach", say("{} < {}", {way.aside, way.reach}), way.aside < way.reach,
                     say("There it is {} from A’s centre, which is ", {way.aside}) +
                         (way.aside < way.reach ? "within reach." : "out of reach.")))
        return {};
    const double gone = way.ahead - way.back();
    const double whole = length(asked.move);
    diagram.line(spot(asked.a), way.start + way.heading * gone, Tone::faint);
    diagram.line(way.start + way.heading * gone, closest, tone_of(gone < whole), Weight::bar);
    const Answer answer = gone < whole ? stopped(asked, gone / whole, diagram, Tone::yes) : Answer{};
    working.ask("gets there in this move", say("{} − {} < {}", {way.ahead, way.back(), whole}), answer.hit,
                say("By Pythagoras they first touch √({}² − {}²) = {} before that, after {} of the move’s {}.",
                    {way.reach, way.aside, way.back(), gone, whole}));
    return answer;
}

Answer unsorted(const Case& asked, Diagram& diagram) {
    const auto [enter, leave] = in_both(slabs(grown_by_b(asked), spot(asked.b), asked.move, false));
    return enter < leave ? stopped(asked, enter, diagram, Tone::focus) : Answer{};
}

Answer never_leaves(const Case& asked, Diagram& diagram) {
    const auto [enter, leave] = in_both(slabs(grown_by_b(asked), spot(asked.b), asked.move));
    return enter < 1 && leave > 0 ? stopped(asked, enter, diagram, Tone::focus) : Answer{};
}

Answer also_backwards(const Case& asked, Diagram& diagram) {
    const Approach way(asked);
    if (way.inside) return stopped(asked, 0, diagram, Tone::focus);
    if (asked.move == Vec2{} || way.aside >= way.reach) return {};
    const double time = (way.ahead - way.back()) / length(asked.move);
    diagram.line(way.start, way.start + asked.move * time, Tone::focus, Weight::dashed);
    return time < 1 ? stopped(asked, time, diagram, Tone::focus) : Answer{};
}

}  // namespace

std::span<const Recipe> sweep_recipes() {
    static constexpr std::array<Recipe, 3> all{{
        {"sweep-rect-ray", "Ray and rectangle", Kind::rect, Kind::point, Query::sweep, cast_at_box,
         "It takes the left and top sides for the way in. For a ray that goes left or up, they are the way out.",
         unsorted},
        {"sweep-rect-rect", "Sweep two rectangles", Kind::rect, Kind::rect, Query::sweep, cast_at_box,
         "It never compares the last entry with the first exit. So a rectangle that passes by a corner is stopped in "
         "mid-air.",
         never_leaves},
        {"sweep-circle-circle", "Sweep two circles", Kind::circle, Kind::circle, Query::sweep, cast_at_circle,
         "It never asks whether A is ahead. So a circle that is moving away gets a hit in the past.", also_backwards},
    }};
    return all;
}

}  // namespace hitlab::book
