#include "core/book/recipe.hpp"

#include "core/book/steps.hpp"

namespace hitlab::book {
namespace {

std::optional<GameShape> plain_shape(const Placed& body) {
    const Shape& shape = body.collider->shape();
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon != nullptr && polygon->points.size() > most_corners)
        return {};
    if (std::holds_alternative<Sprite>(shape) || std::holds_alternative<Compound>(shape)) return {};
    const Part part{shape, body.pose};
    for (const Kind kind : {Kind::point, Kind::segment, Kind::circle, Kind::rect, Kind::polygon, Kind::turned_rect}) {
        const Result<GameShape> found = checking::game_shape_of(part, kind);
        if (found) return kind == Kind::turned_rect ? GameShape{Kind::polygon, corners_of(*found)} : *found;
    }
    return {};
}

}  // namespace

void Working::note(std::string claim, std::string numbers, std::string sentence) {
    steps.push_back({{std::move(claim), std::move(numbers)}, std::move(sentence), diagram.annotations.size()});
}

bool Working::ask(std::string claim, std::string numbers, bool holds, std::string sentence) {
    note(std::move(claim), std::move(numbers), std::move(sentence));
    steps.back().line.holds = holds;
    return holds;
}

std::span<const Recipe> recipes() {
    static const std::vector<Recipe> all = [] {
        std::vector<Recipe> joined;
        for (const std::span<const Recipe> chapter : {hit_recipes(), push_recipes(), sweep_recipes()})
            joined.insert(joined.end(), chapter.begin(), chapter.end());
        return joined;
    }();
    return all;
}

std::optional<Exercise> exercise_for(const Placed& a, const Placed& b, Vec2 move, Query query) {
    const std::optional<GameShape> first = plain_shape(a);
    const std::optional<GameShape> second = first ? plain_shape(b) : std::nullopt;
    if (!first || !second) return {};
    if (query != Query::sweep) move = {};
    for (const Recipe& recipe : recipes()) {
        if (recipe.query != query) continue;
        if (recipe.a == first->kind && recipe.b == second->kind) return Exercise{&recipe, {*first, *second, move}};
        if (recipe.a == second->kind && recipe.b == first->kind)
            return Exercise{&recipe, {*second, *first, -move}, true};
    }
    return {};
}

}  // namespace hitlab::book
