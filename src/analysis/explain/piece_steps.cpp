// The exact test, which points and probes use too.
#include <algorithm>
#include <cmath>

#include "analysis/explain/wording.hpp"

namespace hitlab::wording {
namespace {

constexpr std::size_t most_recalled = 200;

bool probing(const Story& story) { return story.detection.mode == Mode::point || story.detection.mode == Mode::probes; }

/// "36 × 34.5". A lone piece has its own corners in place of a box's.
std::string size_of(const std::array<Vec2, 4>& corners) {
    const Vec2 along = corners[1] - corners[0];
    const Vec2 across = corners[2] - corners[1];
    const bool box = std::abs(dot(along, across)) < 1e-9 * length(along) * length(across);
    const Vec2 size = box ? Vec2{length(along), length(across)} : extent_of({{corners.begin(), corners.end()}}).size();
    return num(size.x) + " × " + num(size.y);
}

/// What the step calls the point that is being looked for.
std::string point_name(const Page& page) {
    if (page.story.detection.mode != Mode::probes) return "The point";
    return "Probe " + std::to_string(page.story.count<ProbeTested>(page.index) + 1);
}

/// Faintly, what the search has ruled out so far; and the probes that are done with.
void recall(const Page& page) {
    if (page.story.detection.mode == Mode::probes) {
        draw_stand_in(page.diagram, page.story.a.subject(), Role::a, page.story.detection, Weight::thin);
    }
    bool same_search = true;
    for (std::size_t back = 1; back <= page.index; ++back) {
        const Step& step = page.story.trace.steps[page.index - back];
        if (const auto* probe = std::get_if<ProbeTested>(&step)) {
            page.diagram.dot(probe->point, Tone::faint);
            same_search = false;
        }
        if (!same_search || back > most_recalled) continue;
        if (const auto* pieces = std::get_if<PiecesCompared>(&step)) page.diagram.outline(pieces->b, Tone::faint);
        if (const auto* groups = std::get_if<GroupsCompared>(&step); groups != nullptr && !groups->meet) {
            page.diagram.ring({groups->b.begin(), groups->b.end()}, Tone::faint, Weight::dashed);
        }
    }
}

}  // namespace

std::string tell(const Page& page, const GroupsCompared& step) {
    recall(page);
    page.diagram.ring({step.b.begin(), step.b.end()}, Tone::b, Weight::bold);
    page.diagram.fill();
    if (std::ranges::count(step.a, step.a[0]) == std::ssize(step.a)) {
        page.diagram.dot(step.a[0], Tone::focus);
        return say(step.meet ? "{} is within this {} part of B, so the search goes into it."
                             : "{} is outside this {} part of B, so all the pieces in it are skipped.",
                   {point_name(page), size_of(step.b)});
    }
    page.diagram.ring({step.a.begin(), step.a.end()}, Tone::a, Weight::bold);
    page.diagram.fill();
    return say(step.meet ? "This {} part of A meets this {} part of B, so the search goes on inside them."
                         : "This {} part of A is clear of this {} part of B, so all their pieces are skipped.",
               {size_of(step.a), size_of(step.b)});
}

std::string tell(const Page& page, const SideTested& step) {
    recall(page);
    const auto& steps = page.story.trace.steps;
    std::size_t first = page.index;
    while (first > 0 && std::holds_alternative<SideTested>(steps[first - 1])) --first;
    std::size_t end = page.index;
    while (end + 1 < steps.size() && std::holds_alternative<SideTested>(steps[end])) ++end;
    if (const auto* pieces = std::get_if<PiecesCompared>(&steps[end])) {
        const bool in_b = pieces->b.points.size() > 1;
        page.diagram.outline(in_b ? pieces->b : pieces->a, in_b ? Tone::b : Tone::a);
        page.diagram.fill();
    }
    for (std::size_t i = first; i < page.index; ++i) {
        const auto* earlier = std::get_if<SideTested>(&steps[i]);
        page.diagram.line(earlier->from, earlier->to, earlier->side < 0 ? Tone::no : Tone::yes, Weight::bold);
    }
    const Vec2 along = normalized(step.to - step.from);
    const Vec2 foot = step.from + along * dot(step.point - step.from, along);
    page.diagram.line(step.from, foot, Tone::focus, Weight::dashed);
    page.diagram.line(step.from, step.to, Tone::focus, Weight::bar);
    page.diagram.arrow(foot, step.point, step.side < 0 ? Tone::no : Tone::yes);
    page.diagram.dot(step.point, Tone::focus);

    const std::string edge = std::to_string(page.index - first + 1);
    if (step.side == 0) return say("{} is exactly on the line of this piece’s edge {}.", {point_name(page), edge});
    return say(step.side > 0 ? "{} is {} px to the inner side of this piece’s edge {}."
                             : "{} is {} px to the outer side of this piece’s edge {}, so it is not in the piece.",
               {point_name(page), num(length(step.point - foot)), edge});
}

std::string tell(const Page& page, const PiecesCompared& step) {
    recall(page);
    page.diagram.outline(step.b, Tone::b, Weight::bold);
    page.diagram.fill();
    page.diagram.outline(step.a, probing(page.story) ? Tone::focus : Tone::a, Weight::bold);
    page.diagram.fill();
    const std::string subject = probing(page.story) ? point_name(page) : "This convex piece of A";
    if (step.relation == Relation::apart) {
        page.diagram.line(step.gap.on_a, step.gap.on_b, Tone::no, Weight::bold);
        page.diagram.label(lerp(step.gap.on_a, step.gap.on_b, 0.5), num(step.gap.distance), Tone::no,
                           normalized(perpendicular(step.gap.on_b - step.gap.on_a)));
        return say("{} is {} px from this convex piece of B.", {subject, num(step.gap.distance)});
    }
    page.diagram.dot(step.gap.on_a, Tone::yes);
    if (step.relation == Relation::touching) {
        return say("{} just touches this convex piece of B, at {}.", {subject, place(step.gap.on_a)});
    }
    return say(probing(page.story) ? "{} is inside this convex piece of B, at {}."
                                   : "{} overlaps this one of B at {}, and one such pair is enough.",
               {subject, place(step.gap.on_a)});
}

std::string tell(const Page& page, const SeamFound& step) {
    recall(page);
    page.diagram.dot(step.point, Tone::yes);
    page.diagram.label(step.point, "seam", Tone::yes);
    return say("At {} the pieces close up all round, so this is a seam inside the shape and not its edge.",
               {place(step.point)});
}

std::string tell(const Page& page, const ProbeTested& step) {
    recall(page);
    const Tone tone = step.hit ? Tone::yes : Tone::no;
    constexpr std::array where{"outside", "on the edge of", "inside"};
    const char* relation = where[static_cast<std::size_t>(step.relation)];
    const bool one_of_many = page.story.detection.mode == Mode::probes;
    const std::string name = point_name(page);
    page.diagram.dot(step.point, tone);
    page.diagram.label(step.point, say("{}: {} B", {name, relation}), tone);
    const char* ending = step.hit ? ": it fires, and no other need be asked" : ": it stays quiet";
    return say("{}, at {}, is {} B{}.", {name, place(step.point), relation, one_of_many ? ending : ""});
}

}  // namespace hitlab::wording
