// The shortest way out of any shape. The moves at which b overlaps a are the union of one convex obstacle for each
// pair of pieces, and the answer is the nearest point outside them all. Few of them matter, so they are added as
// needed: find the nearest point outside those so far, look for a pair of pieces that still overlaps there, and add
// its obstacle. The first point with no such pair is the answer, since none that is nearer is free even of those.
#include "core/collision/way_out.hpp"

#include <algorithm>
#include <vector>

#include "core/collision/obstacle.hpp"

namespace hitlab {
namespace {

/// In comparisons of groups or cuts of curves, which take about as long as each other.
constexpr double most_work = 1e6;
/// So many boxes can be looked at in the time of one of those.
constexpr double boxes_a_step = 64;

struct Overlap {
    ConvexPiece a;
    ConvexPiece b;
    PieceObstacle obstacle;
};

/// A curve on the boundary of the union so far.
struct Candidate {
    BoundaryCurve curve;
    Aabb box;
    double distance;
    std::size_t overlap;  ///< whose boundary it is
};

/// One serves query after query, so that a warm one allocates nothing.
class WayOutSearch {
public:
    std::optional<WayOut> run(const Pair& pair, double known_depth) {
        pair_ = &pair;
        rounding_ = 1e-14 * pair.magnitude() + 1e-60;
        longest_ = known_depth - 4 * rounding_;
        work_left_ = most_work;
        overlaps_.clear();
        boxes_.clear();
        candidates_.clear();
        if (longest_ <= 0) return std::nullopt;

        Vec2 move;
        std::optional<std::size_t> touched;
        while (const std::optional<Overlap> overlap = find_overlap(move)) {
            add(*overlap);
            if (spent()) break;
            if (candidates_.empty()) return std::nullopt;
            const Candidate& nearest = *std::ranges::min_element(candidates_, {}, &Candidate::distance);
            move = nearest.curve.nearest_to_origin();
            touched = nearest.overlap;
        }
        if (spent()) {
            note_uncertain();
            return std::nullopt;
        }
        if (!touched) return WayOut{};
        return WayOut{move, gap(overlaps_[*touched].a, translated(overlaps_[*touched].b, move)).on_a};
    }

private:
    [[nodiscard]] bool spent() const { return work_left_ < 0 || pair_->budget.spent(); }

    [[nodiscard]] PieceObstacle obstacle_of(const ConvexPiece& a, const ConvexPiece& b) const {
        const auto has_seams = [](const ColliderData& data) { return data.form != Form::piece; };
        return {a, b, rounding_, {has_seams(*pair_->b), has_seams(*pair_->a)}};
    }

    /// The deeper the overlap, the more moves its obstacle rules out. This one is at least half as deep as any.
    std::optional<Overlap> find_overlap(Vec2 move) {
        std::optional<Overlap> found;
        // What is left of a curve may be inside an obstacle by the rounding, and must not find that one again.
        double deepest = 3 * rounding_;
        double limit = -deepest;
        const double widening = 2 * PieceObstacle::widening(rounding_);
        const auto rank = [&](const PieceGroup& a, const PieceGroup& b, double /*parents*/) {
            if (--work_left_ < 0) return unbounded;
            const Vec2 ahead = a.box().max - b.box().min - move;
            const Vec2 behind = b.box().max - a.box().min + move;
            const double by_boxes = -(std::min({ahead.x, ahead.y, behind.x, behind.y}) + widening);
            if (by_boxes >= limit || (a.boxy() && b.boxy()) || (a.single() && b.single())) return by_boxes;
            --work_left_;
            return std::max(by_boxes, -(obstacle_of(a.piece(), b.piece()).depth(move) + widening));
        };
        search(*pair_, limit, rank, [&](const ConvexPiece& a, const ConvexPiece& b, double /*rank*/) {
            --work_left_;
            const PieceObstacle obstacle = obstacle_of(a, b);
            const double depth = obstacle.depth(move);
            if (!(depth > deepest)) return;
            found = {a, b, obstacle};
            deepest = depth;
            limit = -(2 * depth + widening);
        });
        return found;
    }

    void add(const Overlap& overlap) {
        const Aabb box = overlap.obstacle.box();
        work_left_ -= static_cast<double>(candidates_.size() + boxes_.size()) / boxes_a_step;
        new_candidates_.clear();
        std::erase_if(candidates_, [&](const Candidate& candidate) {
            if (!meet(candidate.box, box)) return false;
            --work_left_;
            curves_.clear();
            overlap.obstacle.add_outside(candidate.curve, curves_);
            offer_curves(candidate.overlap);
            return true;
        });

        curves_.clear();
        overlap.obstacle.add_boundary(curves_);
        std::erase_if(curves_,
                      [&](const BoundaryCurve& curve) { return length(curve.nearest_to_origin()) >= longest_; });
        // The first obstacles are the largest, and leave the least for the others to cut.
        for (std::size_t i = 0; i < overlaps_.size() && !curves_.empty(); ++i) {
            if (meet(boxes_[i], box)) cut_curves_by(i);
        }
        offer_curves(overlaps_.size());
        candidates_.insert(candidates_.end(), new_candidates_.begin(), new_candidates_.end());
        overlaps_.push_back(overlap);
        boxes_.push_back(box);
    }

    void cut_curves_by(std::size_t overlap) {
        cut_curves_.clear();
        for (const BoundaryCurve& curve : curves_) {
            if (meet(curve.box(), boxes_[overlap])) {
                --work_left_;
                overlaps_[overlap].obstacle.add_outside(curve, cut_curves_);
            } else {
                work_left_ -= 4 / boxes_a_step;
                cut_curves_.push_back(curve);
            }
        }
        std::swap(curves_, cut_curves_);
    }

    void offer_curves(std::size_t overlap) {
        for (const BoundaryCurve& curve : curves_) {
            const double distance = length(curve.nearest_to_origin());
            if (distance < longest_) new_candidates_.push_back({curve, curve.box(), distance, overlap});
        }
    }

    const Pair* pair_ = nullptr;
    double rounding_ = 0;
    double longest_ = 0;  ///< no move from this length on is of any use
    double work_left_ = 0;
    std::vector<Overlap> overlaps_;
    std::vector<Aabb> boxes_;  ///< of their obstacles
    std::vector<Candidate> candidates_;
    std::vector<Candidate> new_candidates_;
    std::vector<BoundaryCurve> curves_;
    std::vector<BoundaryCurve> cut_curves_;
};

}  // namespace

std::optional<WayOut> shorter_way_out(const Pair& pair, double known_depth) {
    thread_local WayOutSearch search;
    return search.run(pair, known_depth);
}

}  // namespace hitlab
