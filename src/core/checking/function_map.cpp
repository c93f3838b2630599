#include "core/checking/function_map.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab::checking {
namespace {

constexpr int most_cells = 60;
constexpr int coarsest = 8;
constexpr std::size_t points_per_batch = 1500;
/// A function that answers at random has edges everywhere.
constexpr std::size_t most_refined = 12'000;

}  // namespace

Verdict verdict_of(const Ruling& ruling, const Answer& said) {
    if (!ruling.flaw) return said.hit ? Verdict::hit : Verdict::no_hit;
    return said.hit ? Verdict::false_hit : Verdict::miss;
}

Mapper::Mapper(const Case& asked, Query query) : asked_(asked), query_(query) {
    const Aabb a = bounds_of(asked.a);
    const Aabb b = merged(bounds_of(asked.b), shifted(bounds_of(asked.b), asked.move));
    // False hits can lie anywhere, so it takes in some room around the true ones, and where b is.
    Aabb moves = merged({a.min - b.max, a.max - b.min}, Vec2{});
    moves = grown(moves, std::max(0.2 * std::max(moves.size().x, moves.size().y), 0.5));
    const double cell = std::max(moves.size().x, moves.size().y) / most_cells;
    pixel_ = cell / coarsest;
    width_ = coarsest * static_cast<int>(std::ceil(moves.size().x / cell));
    height_ = coarsest * static_cast<int>(std::ceil(moves.size().y / cell));
    origin_ = moves.min;
    pixels_.resize(static_cast<std::size_t>(width_) * height_);
}

Verdict Mapper::at(int x, int y) const {
    return pixels_[std::clamp(y, 0, height_ - 1) * width_ + std::clamp(x, 0, width_ - 1)];
}

/// Those of half the size, in every cell that differs from a neighbour.
void Mapper::list_cells() {
    const bool first = side_ == 0;
    const int parent = first ? coarsest : side_;
    side_ = first ? coarsest : side_ / 2;
    for (int y = 0; y < height_; y += side_) {
        for (int x = 0; x < width_; x += side_) {
            const Verdict here = at(x, y);
            const bool differs = at(x - parent, y) != here || at(x + parent, y) != here || at(x, y - parent) != here ||
                                 at(x, y + parent) != here;
            if (first || differs) waiting_.push_back({x, y});
        }
    }
    if (waiting_.size() > most_refined) waiting_.clear();
}

std::vector<Case> Mapper::next(std::span<const Answer> answers) {
    for (std::size_t i = 0; i < answers.size(); ++i) {
        const Cell cell = waiting_.back();
        waiting_.pop_back();
        const Verdict verdict = verdict_of(Truth(batch_[i], query_).judge(answers[i], {}), answers[i]);
        for (int y = cell.y; y < cell.y + side_; ++y) std::fill_n(&pixels_[y * width_ + cell.x], side_, verdict);
    }
    if (waiting_.empty() && side_ != 1) list_cells();
    batch_.clear();
    for (auto cell = waiting_.rbegin(); cell != waiting_.rend() && batch_.size() < points_per_batch; ++cell) {
        const Vec2 by = origin_ + Vec2{cell->x + side_ / 2.0, cell->y + side_ / 2.0} * pixel_;
        batch_.push_back({asked_.a, moved(asked_.b, by), asked_.move});
    }
    return batch_;
}

FunctionMap Mapper::map() const {
    const Mask blank(width_, height_);
    FunctionMap map{{origin_, origin_ + Vec2{1.0 * width_, 1.0 * height_} * pixel_}, blank, blank, blank};
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            map.true_hits.set(x, y, at(x, y) == Verdict::hit);
            map.false_hits.set(x, y, at(x, y) == Verdict::false_hit);
            map.misses.set(x, y, at(x, y) == Verdict::miss);
        }
    }
    map.counts = {map.true_hits.count(), map.false_hits.count(), map.misses.count()};
    return map;
}

}  // namespace hitlab::checking
