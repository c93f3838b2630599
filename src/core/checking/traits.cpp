#include "core/checking/traits.hpp"

#include <algorithm>
#include <cmath>

#include "core/checking/facts.hpp"

namespace hitlab::checking {
namespace {

using enum Trait::Sort;

/// An upright rectangle always has both, which says nothing.
template <double Vec2::*Same>
bool has_edge_along(const GameShape& shape) {
    return shape.kind != Kind::rect && std::ranges::any_of(edges_of(shape), [](const Segment& edge) {
               return edge.a != edge.b && std::abs(edge.a.*Same - edge.b.*Same) <= 1e-12 * length(edge.b - edge.a);
           });
}
constexpr auto has_vertical = has_edge_along<&Vec2::x>;
constexpr auto has_horizontal = has_edge_along<&Vec2::y>;

bool is_slanted(const GameShape& shape) {
    return (has_ends(shape.kind) || shape.kind == Kind::turned_rect) && !has_vertical(shape) && !has_horizontal(shape);
}

template <Winding Way>
bool winds(const GameShape& shape) {
    return winding_of(shape) == Way;
}

template <std::size_t Count>
bool has_more_vertices(const GameShape& shape) {
    return shape.points.size() > Count;
}

template <double Vec2::*Axis>
bool runs_back(const GameShape& shape) {
    return has_ends(shape.kind) && shape.points[1].*Axis < shape.points[0].*Axis;
}

bool has_fraction(const Facts& it) {
    Case asked = it.truth.asked();
    asked.a.angle = asked.b.angle = 0;
    return !is_whole(asked);
}

bool is_negative(const Facts& it) {
    return std::min({it.a_box.min.x, it.a_box.min.y, it.b_box.min.x, it.b_box.min.y}) < 0;
}

double reach(const Facts& it) {
    const Aabb all = merged(it.a_box, it.b_box);
    return std::max({-all.min.x, -all.min.y, all.max.x, all.max.y, magnitude(it.truth.asked())});
}

bool one_spans_other(const Facts& it) {
    const Vec2 low = it.a_box.min - it.b_box.min;
    const Vec2 high = it.a_box.max - it.b_box.max;
    return it.truth.query() == Query::push && (low.x * high.x < 0 || low.y * high.y < 0);
}

Vec2 between(const Facts& it) { return it.b_box.center() - it.a_box.center(); }

// clang-format off
constexpr Trait traits[] = {
    {"containment", "{a} lies wholly inside {b}", geometry, [](Facts& it) { return it.inside(Role::a); }},
    {"containment", "{b} lies wholly inside {a}", geometry, [](Facts& it) { return it.inside(Role::b); }},
    {"containment", "one lies wholly inside the other", geometry,
     [](Facts& it) { return it.inside(Role::a) || it.inside(Role::b); }},
    {"containment", "the centre of one is inside the other", geometry, [](Facts& it) { return it.centre_inside(); }},
    {"containment", "one spans the other, across or down", geometry, [](Facts& it) { return one_spans_other(it); }},
    {"corner", "they are closest at a corner", geometry, [](Facts& it) { return it.at_corner(); }},
    {"corner", "a point is exactly in line with a corner, across or down", geometry,
     [](Facts& it) { return it.level_with_corner(); }},
    {"corner", "a line runs exactly through a corner", geometry, [](Facts& it) { return it.through_corner(); }},
    {"beyond_end", "they are closest at an end of {line}", geometry, [](Facts& it) { return it.at_end(); }},
    {"beyond_end", "{line} would only hit if it went on past its ends", geometry,
     [](Facts& it) { return it.would_hit_if_longer(); }},
    {"beyond_end", "the move stops short of the hit", geometry, [](Facts& it) { return it.would_hit_on_move(100); }},
    {"beyond_end", "{b} moves away from {a}", geometry, [](Facts& it) { return it.would_hit_on_move(-100); }},
    {"parallel", "their edges are parallel", geometry, [](Facts& it) { return it.parallel(false); }},
    {"parallel", "their edges lie on one line", geometry, [](Facts& it) { return it.parallel(true); }},
    {"parallel", "the move is parallel to an edge", geometry, [](Facts& it) { return it.moves_along_edge(); }},
    {"upright", "an edge is vertical", geometry, [](Facts& it) { return it.either(has_vertical); }},
    {"upright", "an edge is horizontal", geometry, [](Facts& it) { return it.either(has_horizontal); }},
    {"upright", "an edge is vertical or horizontal", geometry,
     [](Facts& it) { return it.either(has_vertical) || it.either(has_horizontal); }},
    {"upright", "the move has no x", geometry, [](Facts& it) { return it.swept && it.move.x == 0; }},
    {"upright", "the move has no y", geometry, [](Facts& it) { return it.swept && it.move.y == 0; }},
    {"upright", "the move is along one axis", geometry,
     [](Facts& it) { return it.swept && it.move.x * it.move.y == 0; }},
    {"concave", "a polygon is concave", geometry, [](Facts& it) { return it.either(is_concave); }},
    {"winding", "a polygon runs clockwise on screen", geometry,
     [](Facts& it) { return it.either(winds<Winding::clockwise>); }},
    {"winding", "a polygon runs anticlockwise on screen", geometry,
     [](Facts& it) { return it.either(winds<Winding::anticlockwise>); }},
    {"same_centre", "they have the same centre", geometry, [](Facts& it) { return length(between(it)) < 1e-9; }},
    {"same_centre", "their centres have the same x or the same y", geometry,
     [](Facts& it) { return std::min(std::abs(between(it).x), std::abs(between(it).y)) < 1e-9; }},
    {"no_size", "a shape has a size of zero", geometry, [](Facts& it) { return it.either(is_degenerate); }},
    {"still", "nothing moves", geometry, [](Facts& it) { return it.swept && it.move == Vec2{}; }},
    {"negative", "a coordinate is negative", numbers, [](Facts& it) { return is_negative(it); }},
    {"fraction", "a number is not whole", numbers, [](Facts& it) { return has_fraction(it); }},
    {"far", "the numbers are large", numbers, [](Facts& it) { return reach(it) > 50; }},
    {"far", "the numbers reach the thousands", numbers, [](Facts& it) { return reach(it) > 900; }},
    {"far", "the numbers reach the tens of thousands", numbers, [](Facts& it) { return reach(it) > 9000; }},
    {"overlap_at_start", "they overlap from the start", minor,
     [](Facts& it) { return it.swept && it.truth.relation() == Relation::overlapping; }},
    {"passes_through", "{b} has come out again by the end of its move", minor,
     [](Facts& it) { return it.swept && it.truth.answer().hit && it.truth.relation(it.move) == Relation::apart; }},
    {"crossing", "they cross with no corner of one inside the other", geometry,
     [](Facts& it) { return !it.swept && it.truth.relation() == Relation::overlapping && !it.corner_inside(); }},
    {"near_contact", "they are nearly in contact", minor, [](Facts& it) { return it.close_call(); }},
    {"boxes_meet", "their bounding boxes meet", minor, [](Facts& it) { return meet(it.a_box, it.b_box); }},
    {"slanted", "a shape is at a slant", minor, [](Facts& it) { return it.either(is_slanted); }},
    {"unequal", "width and height differ", minor,
     [](Facts& it) { return it.either([](const GameShape& one) { return one.size.y > 0 && one.size.x != one.size.y; }); }},
    {"many_vertices", "a polygon has more than 3 vertices", geometry, [](Facts& it) { return it.either(has_more_vertices<3>); }},
    {"many_vertices", "a polygon has more than 4 vertices", geometry, [](Facts& it) { return it.either(has_more_vertices<4>); }},
    {"many_vertices", "a polygon has more than 8 vertices", geometry, [](Facts& it) { return it.either(has_more_vertices<8>); }},
    {"few_vertices", "a polygon is a triangle", minor,
     [](Facts& it) { return it.either([](const GameShape& one) { return one.points.size() == 3; }); }},
    {"direction", "the move is to the left", minor, [](Facts& it) { return it.move.x < 0; }},
    {"direction", "the move is to the right", minor, [](Facts& it) { return it.move.x > 0; }},
    {"direction", "the move is upwards", minor, [](Facts& it) { return it.move.y < 0; }},
    {"direction", "the move is downwards", minor, [](Facts& it) { return it.move.y > 0; }},
    {"direction", "the move is to the left or upwards", minor, [](Facts& it) { return it.move.x < 0 || it.move.y < 0; }},
    {"direction", "{line} runs to the left or upwards", minor,
     [](Facts& it) { return it.either(runs_back<&Vec2::x>) || it.either(runs_back<&Vec2::y>); }},
    {"side", "{b} is to the left of {a}", minor, [](Facts& it) { return between(it).x < 0; }},
    {"side", "{b} is to the right of {a}", minor, [](Facts& it) { return between(it).x > 0; }},
    {"side", "{b} is above {a}", minor, [](Facts& it) { return between(it).y < 0; }},
    {"side", "{b} is below {a}", minor, [](Facts& it) { return between(it).y > 0; }},
};
// clang-format on
static_assert(std::size(traits) <= Traits{}.size());

}  // namespace

std::span<const Trait> all_traits() { return traits; }

Traits traits_of(const Truth& truth, Traits wanted) {
    Facts facts(truth);
    Traits found;
    for (std::size_t i = 0; i < std::size(traits); ++i) found[i] = wanted[i] && traits[i].test(facts);
    return found;
}

std::string clause_of(const Trait& trait, const Settings& settings) {
    const auto [a, b] = settings.pair;
    const auto name = [&](Kind kind, const char* letter) {
        return a == b ? std::string(noun_of(kind)) + letter : "the " + std::string(noun_of(kind));
    };
    const std::string line = has_ends(a) && has_ends(b) ? "a " + std::string(a == b ? noun_of(a) : "line")
                                                        : "the " + std::string(noun_of(has_ends(a) ? a : b));
    std::string clause(trait.clause);
    for (const auto& [mark, words] :
         {std::pair<std::string, std::string>{"{a}", name(a, " A")}, {"{b}", name(b, " B")}, {"{line}", line}}) {
        if (const std::size_t at = clause.find(mark); at != std::string::npos) clause.replace(at, mark.size(), words);
    }
    if (clause.starts_with("their edges") && !has_corners(a) && !has_corners(b)) clause.replace(0, 11, "they");
    return clause;
}

}  // namespace hitlab::checking
