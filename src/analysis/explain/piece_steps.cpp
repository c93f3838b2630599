// The exact test, which points and probes use too.
#include "analysis/explain/wording.hpp"

namespace hitlab::wording {
namespace {

constexpr std::size_t most_recalled = 200;

bool probing(const Story& story) { return story.detection.mode == Mode::point || story.detection.mode == Mode::probes; }

Aabb extent_of(const std::array<Vec2, 4>& corners) { return hitlab::extent_of({{corners.begin(), corners.end()}}); }

/// Faintly, what the search has ruled out so far; and the probes that are done with.
void recall(const Page& page) {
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
    const Aabb a = extent_of(step.a);
    const std::string b_size = num(length(step.b[1] - step.b[0])) + " × " + num(length(step.b[2] - step.b[1]));
    if (a.size() == Vec2{}) {
        page.diagram.dot(a.min, Tone::focus);
        return say(step.meet ? "The point is in this {} box around pieces of B, so the search goes into it."
                             : "The point is outside this {} box, so all the pieces of B in it are skipped.",
                   {b_size});
    }
    page.diagram.ring({step.a.begin(), step.a.end()}, Tone::a, Weight::bold);
    page.diagram.fill();
    return say(
        step.meet
            ? "A box of {} × {} around pieces of A meets one of {} around pieces of B, so the search goes on inside."
            : "A box of {} × {} around pieces of A misses one of {} around pieces of B, so all those pairs are "
              "skipped.",
        {num(length(step.a[1] - step.a[0])), num(length(step.a[2] - step.a[1])), b_size});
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
    if (step.side == 0) return say("The point is exactly on the line of this piece’s edge {}.", {edge});
    return say(step.side > 0
                   ? "The point is {} px to the inner side of this piece’s edge {}."
                   : "The point is {} px to the outer side of this piece’s edge {}, so it is not in the piece.",
               {num(length(step.point - foot)), edge});
}

std::string tell(const Page& page, const PiecesCompared& step) {
    recall(page);
    page.diagram.outline(step.b, Tone::b, Weight::bold);
    page.diagram.fill();
    page.diagram.outline(step.a, probing(page.story) ? Tone::focus : Tone::a, Weight::bold);
    page.diagram.fill();
    const char* subject = probing(page.story) ? "The point" : "This convex piece of A";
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
    const std::string name = one_of_many ? "Probe " + std::to_string(step.index + 1) : "The point";
    page.diagram.dot(step.point, tone);
    page.diagram.label(step.point, say("{}: {} B", {name, relation}), tone);
    const char* ending = step.hit ? ": it fires, and no other need be asked" : ": it stays quiet";
    return say("{}, at {}, is {} B{}.", {name, place(step.point), relation, one_of_many ? ending : ""});
}

}  // namespace hitlab::wording
