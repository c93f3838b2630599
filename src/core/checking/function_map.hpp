#pragma once

#include "core/checking/exam.hpp"
#include "core/checking/truth.hpp"
#include "hitlab/verdict.hpp"

namespace hitlab::checking {

/// A function held against the truth over the moves of b, as masks of one size.
struct FunctionMap {
    Aabb moves;
    Mask true_hits;
    Mask false_hits;  ///< with every hit whose push or time is wrong
    Mask misses;      ///< with every case that it throws on
    VerdictCounts counts;
};

/// What a ruling comes to on the map.
Verdict verdict_of(const Ruling& ruling, const Answer& said);

/// Asks on a coarse grid, and more finely only where neighbours differ.
class Mapper final : public Exam {
public:
    Mapper(const Case& asked, Query query);

    std::vector<Case> next(std::span<const Answer> answers) override;
    /// Once the exam has ended.
    [[nodiscard]] FunctionMap map() const;

private:
    struct Cell {
        int x = 0;
        int y = 0;
    };

    [[nodiscard]] Verdict at(int x, int y) const;
    void list_cells();

    Case asked_;
    Query query_;
    double pixel_ = 1;
    Vec2 origin_;
    int width_ = 0;
    int height_ = 0;
    int side_ = 0;  ///< of the cells that are being asked about, in pixels
    std::vector<Verdict> pixels_;
    std::vector<Cell> waiting_;
    std::vector<Case> batch_;
};

}  // namespace hitlab::checking
