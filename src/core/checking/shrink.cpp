#include "core/checking/shrink.hpp"

#include <algorithm>
#include <cmath>

#include "core/checking/cases.hpp"

namespace hitlab::checking {
namespace {

constexpr std::size_t most_tried = 160;
constexpr double untidy = 1e6;

double cost_of(double number) {
    double cost = std::abs(number) > small_reach ? 20 * std::sqrt(std::sqrt(std::abs(number))) : std::abs(number);
    for (double parts = 1; parts < 1e6 && std::round(number * parts) / parts != number; parts *= 10) cost += 25;
    return cost + (number < 0 ? 2.5 : 0);
}

/// The nearest with one digit fewer, or with no fraction at all.
std::vector<double> rounder_numbers(double number) {
    std::vector<double> rounder;
    for (const double parts : {1000.0, 100.0, 10.0, 2.0, 1.0, 0.1, 0.01, 0.001, 0.0001}) {
        const double low = std::floor(number * parts) / parts;
        const double high = std::ceil(number * parts) / parts;
        if (low != high && std::abs(number) * parts >= (parts < 1 ? 1 : 0)) rounder.insert(rounder.end(), {low, high});
    }
    return rounder;
}

void add_whole_changes(const Case& asked, std::vector<Case>& out) {
    const Aabb all = merged(bounds_of(asked.a), bounds_of(asked.b));
    const Vec2 corner{std::floor(all.min.x), std::floor(all.min.y)};
    for (const Vec2 origin : {Vec2{}, corner, all.min, asked.a.points[0], asked.b.points[0]}) {
        const Case near = moved(asked, -origin);
        out.insert(out.end(), {near, rounded(near), rounded(near, 2), rounded(near, 10), rounded(near, 100)});
        if (origin != Vec2{} && origin != corner) continue;
        const double reach = std::max(magnitude(near), 1e-9);
        for (const double factor : {0.1, 0.5, 0.75, 4 / reach, 7 / reach, 11 / reach, small_reach / reach}) {
            out.insert(out.end(), {rounded(scaled(near, factor)), rounded(scaled(near, factor), 10)});
        }
    }
    for (const Vec2 by : {Vec2{corner.x, 0}, {0, corner.y}, corner / 2, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        out.push_back(moved(asked, -by));
    }
}

void add_shape_changes(const Case& asked, GameShape Case::*which, std::vector<Case>& out) {
    const GameShape& shape = asked.*which;
    const auto add = [&](GameShape changed) { out.emplace_back(asked).*which = std::move(changed); };
    for (std::size_t i = 0; shape.points.size() > 3 && i < shape.points.size(); ++i) {
        for (const std::size_t count : {std::size_t{1}, std::size_t{2}, shape.points.size() / 2}) {
            GameShape fewer = shape;
            const auto from = fewer.points.begin() + static_cast<std::ptrdiff_t>(i);
            fewer.points.erase(from, from + std::min<std::ptrdiff_t>(count, fewer.points.end() - from));
            if (fewer.points.size() >= 3) add(std::move(fewer));
        }
    }
    for (const Vec2 by : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}) {
        add(moved(shape, by));
        // A smaller shape, with one side where it was.
        GameShape smaller = moved(shape, by);
        smaller.size -= size_count(shape.kind) == 1 ? Vec2{1, 0} : Vec2{std::abs(by.x), std::abs(by.y)};
        if (size_count(shape.kind) > 0) add(std::move(smaller));
    }
}

/// Takes a strip of the world out, across or down, so that all beyond it comes nearer and stays in line.
void add_cuts(const Case& asked, double Vec2::*axis, std::vector<Case>& out) {
    const Aabb all = merged(bounds_of(asked.a), bounds_of(asked.b));
    if (!is_small_and_whole(asked)) return;
    for (double at = std::floor(all.min.*axis); at < all.max.*axis; ++at) {
        Case& cut = out.emplace_back(asked);
        const auto nearer = [&](double value) { return at >= 0 ? value - (value > at) : value + (value <= at); };
        for (GameShape* shape : {&cut.a, &cut.b}) {
            const double first = shape->points[0].*axis;
            if (shape == &cut.b) cut.move.*axis = nearer(first + cut.move.*axis) - nearer(first);
            if (shape->kind == Kind::rect) shape->size.*axis = nearer(first + shape->size.*axis) - nearer(first);
            for (Vec2& point : shape->points) point.*axis = nearer(point.*axis);
        }
    }
}

void add_number_changes(Case asked, std::vector<Case>& out) {
    for (double* number : numbers_of(asked)) {
        const double before = *number;
        std::vector<double> others = rounder_numbers(before);
        others.insert(others.end(), {0, 1, -before, std::trunc(before / 2), before - std::copysign(1, before)});
        for (const double other : others) {
            *number = other + 0.0;
            if (cost_of(other) < cost_of(before)) out.push_back(asked);
        }
        *number = before;
    }
}

}  // namespace

bool is_small_and_whole(const Case& asked) { return magnitude(asked) <= small_reach && is_whole(asked); }

double complexity(const Case& asked) {
    Case copy = asked;
    // One shape on top of the other, or no move at all, would suggest a cause.
    double cost = bounds_of(asked.a).center() == bounds_of(asked.b).center() ? 4 : 0;
    cost += asked.move == Vec2{} ? 4 : 0;
    bool tidy = true;
    for (const double* number : numbers_of(copy)) {
        cost += 4 + cost_of(*number);
        tidy = tidy && std::abs(*number) <= small_reach && *number == std::round(*number);
    }
    return tidy ? cost : cost + untidy;
}

std::vector<Case> simpler_cases(const Case& asked) {
    std::vector<Case> all;
    add_whole_changes(asked, all);
    for (GameShape Case::*which : {&Case::a, &Case::b}) add_shape_changes(asked, which, all);
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) add_cuts(asked, axis, all);
    add_number_changes(asked, all);

    const double present = complexity(asked);
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t i = 0; i < all.size(); ++i) {
        // Moving a case leaves rounding in its fractions.
        all[i] = rounded(std::move(all[i]), 1e6);
        if (const double cost = complexity(all[i]); cost < present) order.emplace_back(cost, i);
    }
    std::ranges::sort(order);
    // Of too many, the boldest and the most timid are all tried, and a share of those between.
    const std::size_t stride = order.size() / most_tried + 1;
    std::vector<Case> simpler;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool chosen = i < most_tried / 4 || i + most_tried / 4 >= order.size() || i % stride == 0;
        Case& next = all[order[i].second];
        if (chosen && (simpler.empty() || simpler.back() != next)) simpler.push_back(std::move(next));
    }
    return simpler;
}

}  // namespace hitlab::checking
