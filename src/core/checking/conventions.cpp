#include "core/checking/conventions.hpp"

#include <algorithm>

#include "core/checking/truth.hpp"

namespace hitlab::checking {
namespace {

constexpr std::size_t most_judged = 900;

/// It rewrites a shape or an answer from the function's meaning into ours, and says whether it has any bearing on it.
struct Convention {
    std::string_view name;
    std::string_view habit;  ///< goes on from "It seems to"
    bool (*shape)(GameShape&) = nullptr;
    bool (*answer)(Exchange&, Query) = nullptr;
    Winding winding = Winding::either;
};

template <Kind Only>
bool for_kind(GameShape& shape, void (*rewrite)(GameShape&)) {
    if (shape.kind == Only) rewrite(shape);
    return shape.kind == Only;
}

// clang-format off
constexpr Convention conventions[] = {
    {"rect_centre", "place a rectangle by its centre",
     [](GameShape& shape) { return for_kind<Kind::rect>(shape, [](GameShape& it) { it.points[0] -= it.size / 2; }); }},
    {"rect_half", "place a rectangle by its centre, with half its width and height", [](GameShape& shape) {
         if (shape.kind == Kind::rect) shape.points[0] -= shape.size;
         if (is_box(shape.kind)) shape.size = shape.size * 2;
         return is_box(shape.kind);
     }},
    {"rect_corners", "take a rectangle's far corner in place of its size",
     [](GameShape& shape) { return for_kind<Kind::rect>(shape, [](GameShape& it) { it.size -= it.points[0]; }); }},
    {"turned_corner", "place a turned rectangle by its top left before it is turned", [](GameShape& shape) {
         return for_kind<Kind::turned_rect>(shape, [](GameShape& it) { it.points[0] += it.size / 2; });
     }},
    {"degrees", "take angles in degrees", [](GameShape& shape) {
         return for_kind<Kind::turned_rect>(shape, [](GameShape& it) { it.angle *= radians_per_degree; });
     }},
    {"angle_reversed", "turn the other way",
     [](GameShape& shape) { return for_kind<Kind::turned_rect>(shape, [](GameShape& it) { it.angle = -it.angle; }); }},
    {"diameter", "take a diameter in place of a radius", [](GameShape& shape) {
         const bool round = size_count(shape.kind) > 0 && !is_box(shape.kind);
         if (round) shape.size = shape.size / 2;
         return round;
     }},
    {"circle_corner", "place a circle by the top left of its box", [](GameShape& shape) {
         return for_kind<Kind::circle>(shape, [](GameShape& it) { it.points[0] += Vec2{it.size.x, it.size.x}; });
     }},
    {"segment_vector", "take a segment as a start and a direction", [](GameShape& shape) {
         if (has_ends(shape.kind)) shape.points[1] += shape.points[0];
         return has_ends(shape.kind);
     }},
    {"clockwise", "need polygons that run clockwise on screen",
     [](GameShape& shape) { return has_vertices(shape.kind); }, nullptr, Winding::clockwise},
    {"anticlockwise", "need polygons that run anticlockwise on screen",
     [](GameShape& shape) { return has_vertices(shape.kind); }, nullptr, Winding::anticlockwise},
    {"negated", "say true when the shapes are apart", nullptr, [](Exchange& it, Query query) {
         it.said.hit = !it.said.hit;
         return query == Query::hit;
     }},
    {"pushes_a", "push A out of B", nullptr, [](Exchange& it, Query query) {
         it.said.push = -it.said.push;
         return query == Query::push;
     }},
    {"zero_for_miss", "answer a push of zero when there is no hit", nullptr, [](Exchange& it, Query query) {
         it.said.hit = it.said.hit && it.said.push != Vec2{};
         return query == Query::push;
     }},
    {"moves_a", "move A in place of B", nullptr, [](Exchange& it, Query query) {
         it.asked.move = -it.asked.move;
         return query == Query::sweep;
     }},
    {"time_for_miss", "answer 1 or more, or -1, when there is no hit", nullptr, [](Exchange& it, Query query) {
         it.said.hit = it.said.hit && it.said.time < 1 && it.said.time != -1;
         return query == Query::sweep;
     }},
    {"distance", "answer a distance in place of a time", nullptr, [](Exchange& it, Query query) {
         if (it.asked.move != Vec2{}) it.said.time /= length(it.asked.move);
         return query == Query::sweep;
     }},
};
// clang-format on

bool rewrite(const Convention& convention, Exchange& exchange, Query query) {
    if (convention.answer != nullptr) return convention.answer(exchange, query);
    const bool on_a = convention.shape(exchange.asked.a);
    return convention.shape(exchange.asked.b) || on_a;
}

/// The share that is wrong under these conventions; nothing once that is seen to be above `most`.
std::optional<double> wrong_share_under(std::span<const Convention* const> chosen, std::span<const Exchange> exchanges,
                                        double most, Settings settings) {
    double judged = 0;
    double wrong = 0;
    double hits = 0;
    for (Exchange exchange : exchanges) {
        for (const Convention* convention : chosen) {
            rewrite(*convention, exchange, settings.query);
            if (convention->winding != Winding::either) settings.winding = convention->winding;
        }
        if (!is_valid(exchange.asked, settings)) continue;
        const Ruling ruling = Truth(exchange.asked, settings.query).judge(exchange.said, {});
        wrong += ruling.flaw && ruling.edge == Ruling::Edge::none ? 1 : 0;
        hits += ruling.relation == Relation::overlapping ? 1 : 0;
        if (wrong > 6 + 2 * most * ++judged) return {};
        if (judged == most_judged) break;
    }
    // A function that always says the same is right wherever the truth does.
    const bool varied = hits >= 20 && judged - hits >= 20;
    return varied && wrong <= most * judged && wrong < std::min(hits, judged - hits) / 8 ? std::optional(wrong / judged)
                                                                                         : std::nullopt;
}

}  // namespace

std::optional<ConventionFit> find_convention(std::span<const Exchange> exchanges, double wrong_share,
                                             const Settings& settings) {
    if (wrong_share < 0.02) return {};
    std::vector<std::vector<const Convention*>> choices;
    for (const Convention& convention : conventions) {
        if (Exchange sample = exchanges[0]; rewrite(convention, sample, settings.query))
            choices.push_back({&convention});
    }
    for (std::size_t singles = choices.size(), i = 0; i < singles; ++i) {
        for (std::size_t k = i + 1; k < singles; ++k) choices.push_back({choices[i][0], choices[k][0]});
    }

    std::optional<ConventionFit> best;
    for (const std::vector<const Convention*>& chosen : choices) {
        const std::optional<double> left = wrong_share_under(chosen, exchanges, wrong_share / (best ? 2 : 4), settings);
        if (!left) continue;
        wrong_share = *left;
        best = ConventionFit{.sentence = "It seems to", .explains_all = *left == 0};
        for (const Convention* convention : chosen) {
            best->sentence += (best->names.empty() ? " " : ", and to ") + std::string(convention->habit);
            best->names.emplace_back(convention->name);
        }
        best->sentence += best->explains_all ? ". Read that way, it is right." : ". Read that way, it is seldom wrong.";
        if (best->explains_all) break;
    }
    return best;
}

}  // namespace hitlab::checking
