#include <map>

#include "core/fitting/candidate.hpp"
#include "core/fitting/contour.hpp"
#include "core/fitting/field.hpp"
#include "core/fitting/measure.hpp"
#include "core/fitting/problem.hpp"
#include "core/geometry/outline.hpp"
#include "core/geometry/polygon.hpp"

namespace hitlab::fitting {
namespace {

using Rings = std::vector<Ring>;

bool encloses(const Ring& ring, Vec2 point) {
    bool inside = false;
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
        if ((a.y <= point.y) != (b.y <= point.y) && (cross(b - a, point - a) > 0) == (a.y < b.y)) inside = !inside;
        a = b;
    }
    return inside;
}

/// Gives each hole to the smallest island around it.
Part assembled(const Rings& rings) {
    std::vector<Polygon> islands;
    for (const Ring& ring : rings) {
        if (signed_area(ring) > 0) islands.push_back({ring, {}});
    }
    for (const Ring& ring : rings) {
        if (signed_area(ring) > 0) continue;
        Polygon* owner = nullptr;
        for (Polygon& island : islands) {
            if (!encloses(island.points, ring[0])) continue;
            if (!owner || signed_area(island.points) < signed_area(owner->points)) owner = &island;
        }
        if (owner) owner->holes.push_back(ring);
    }
    if (islands.size() == 1) return {islands[0], {}};
    Compound compound;
    for (const Polygon& island : islands) compound.parts.push_back({island, {}});
    return {compound, {}};
}

Rings contours_in_frame(const Field& field, const Mask& grid, Bias bias) {
    Rings contours = trace_contours(grid, bias);
    for (Ring& ring : contours) {
        for (Vec2& point : ring) point = field.to_frame(point);
    }
    return contours;
}

/// A polygon within the budget that keeps the bias if the box does.
Ring safe_ring(const Problem& problem, const Part& box) {
    Ring corners = corners_of(box).points;
    if (problem.settings.vertices > 3) return corners;
    const double stretch = problem.settings.bias == Bias::cover ? 2 : 1;
    return {corners[0], lerp(corners[0], corners[1], stretch), lerp(corners[0], corners[3], stretch)};
}

/// The pixels' own outline where islands meet at corners, which the contours of a search may not. Nothing if that takes
/// too many vertices, or if a ring would touch itself, which engines refuse.
std::optional<Part> exact_outline(const Problem& problem) {
    if (problem.coarse.cell() != 1) return {};
    Rings rings = mask_rings(problem.coarse.grid());
    std::map<std::pair<double, double>, const Ring*> owners;
    int corners = 0;
    bool meet = false;
    for (Ring& ring : rings) {
        for (Vec2& point : ring) {
            point = problem.coarse.to_frame(point);
            const auto [owner, fresh] = owners.try_emplace({point.x, point.y}, &ring);
            if (++corners > problem.settings.vertices || (!fresh && owner->second == &ring)) return {};
            meet = meet || !fresh;
        }
    }
    const Part outline = assembled(rings);
    return meet && measure(outline, problem.mask).wrong() == 0 ? std::optional(outline) : std::nullopt;
}

class PolygonSearch {
public:
    PolygonSearch(const Problem& problem, bool convex, const Progress& progress)
        : problem_(problem),
          progress_(progress),
          aim_{&problem.coarse, problem.settings.bias, 30, false, convex},
          step_(std::bit_ceil<unsigned>(std::max(problem.bounds.width, problem.bounds.height) / 32 + 1)) {}

    void start_from(const Rings& rings) {
        if (!going_on()) return;
        Aim lenient = aim_;
        lenient.strictness = 4;
        Candidate guess(lenient);
        for (const Ring& ring : rings) guess.add(ring);
        if (guess.vertex_count() == 0 || guess.vertex_count() > problem_.settings.vertices) return;
        if (aim_.bias != Bias::balanced) guess.descend(step_, 2 * precision_);
        guess.set_aim(aim_);
        guess.descend(step_, precision_);
        fill(candidates_.emplace_back(std::move(guess)));
    }

    void guess_from(const Rings& contours, int guesses) {
        const int budget = problem_.settings.vertices;
        if (!going_on()) return;
        for (const Rings& rings : guess_polygons(contours, aim_.bias, budget, budget > 48 ? 1 : guesses))
            start_from(rings);
    }

    /// Islands and holes cost three vertices each. Joined to their neighbours they may cost less.
    void guess_joined(const Field& field, std::size_t contours) {
        constexpr std::size_t max_joined = 40;
        if (contours < 2 || contours > max_joined) return;
        const Rings in_cells = trace_contours(field.grid(), aim_.bias);
        for (const bool islands : {true, false}) {
            if (aim_.bias == (islands ? Bias::inside : Bias::cover)) continue;
            const Mask grid = joined(field.grid(), in_cells, islands);
            if (grid != field.grid()) guess_from(contours_in_frame(field, grid, aim_.bias), 2);
        }
    }

    /// Ever larger cells blur many islands and holes into few.
    void guess_blurred(int cell) {
        if (cell * 6 >= std::max(problem_.bounds.width, problem_.bounds.height)) return;
        const Field blurred(problem_.mask, problem_.bounds, cell, aim_.bias);
        const Rings fewer = contours_in_frame(blurred, blurred.grid(), aim_.bias);
        guess_from(fewer, 1);
        guess_joined(blurred, fewer.size());
        if (fewer.size() > 3) guess_blurred(2 * cell);
    }

    /// Goes down the guesses' ranks until four have led to fits that keep the bias. `safe` is known to keep it.
    Part finish(const Ring& safe, int shakes) {
        found_.push_back({Polygon{safe, {}}, {}});
        std::vector<Ranked> ranks;
        ranks.reserve(candidates_.size());
        for (const Candidate& guess : candidates_) ranks.emplace_back(guess.cost(), ranks.size());
        sort_ranked(ranks);
        for (std::size_t rank = 0; rank < ranks.size() && found_.size() <= 4 && going_on();
             ++rank, shakes = shakes * 3 / 4) {
            Candidate& plain = candidates_[ranks[rank].second];
            Candidate shaken = plain;
            for (int i = 0; i < shakes && going_on(); ++i) {
                Candidate trial = shaken;
                trial.shake(random_, 2 * step_, precision_);
                if (trial.cost() < shaken.cost()) shaken = std::move(trial);
            }
            if (!polish(shaken)) polish(plain);
        }
        if (aim_.bias != Bias::balanced && going_on()) {
            // A start that never gives up the bias still gets somewhere when all the others fail.
            Candidate careful(exact_aim());
            careful.add(safe);
            careful.descend(step_, lattice);
            fill(careful);
            careful.prune();
            if (careful.vertex_count() > 0 && careful.keeps_bias()) found_.push_back(assembled(careful.rings()));
        }
        return problem_.best_of(found_);
    }

private:
    [[nodiscard]] bool going_on() const { return progress_(static_cast<double>(found_.size()) / 6); }
    [[nodiscard]] Aim exact_aim() const {
        return {&problem_.fine(), aim_.bias, 1e5, aim_.bias != Bias::balanced, aim_.convex};
    }

    /// Spends what is left of the budget.
    void fill(Candidate& candidate) {
        for (int failures = 0; candidate.vertex_count() < problem_.settings.vertices && failures < 4 && going_on();) {
            Candidate trial = candidate;
            if (trial.grow(random_, step_, precision_)) {
                candidate = std::move(trial);
            } else {
                ++failures;
            }
        }
    }

    /// Paying ever more for the forbidden error eases edges out of it, where a hard wall would wedge them.
    /// True if that has led to a fit.
    bool polish(Candidate& candidate) {
        for (const double strictness : {150, 1500}) {
            if (aim_.bias == Bias::balanced) break;
            candidate.set_aim({&problem_.fine(), aim_.bias, strictness, false, aim_.convex});
            candidate.descend(step_ / 4, lattice);
        }
        candidate.set_aim(exact_aim());
        candidate.descend(step_ / 2, lattice);
        candidate.prune();
        if (!candidate.keeps_bias()) return false;
        found_.push_back(assembled(candidate.rings()));
        return true;
    }

    const Problem& problem_;
    const Progress& progress_;
    Aim aim_;
    double step_;
    double precision_ = step_ / 4;
    Random random_{1};
    std::vector<Candidate> candidates_;
    std::vector<Part> found_;
};

}  // namespace

Part fit_convex(const Problem& problem, const Part& box, const Part& turned_box, const Progress& progress) {
    if (problem.settings.bias == Bias::cover && std::ssize(problem.hull) <= problem.settings.vertices)
        return {Polygon{problem.hull, {}}, {}};
    PolygonSearch search(problem, true, progress);
    search.guess_from({problem.hull}, 2);
    search.start_from({safe_ring(problem, turned_box)});
    return search.finish(safe_ring(problem, box), 2);
}

Part fit_polygon(const Problem& problem, const Part& convex, const Progress& progress) {
    const Field& field = problem.coarse;
    if (const std::optional<Part> exact = exact_outline(problem)) return *exact;
    const Rings contours = contours_in_frame(field, field.grid(), problem.settings.bias);
    std::size_t corners = 0;
    for (const Ring& ring : contours) corners += ring.size();
    if (field.cell() == 1 && corners <= static_cast<std::size_t>(problem.settings.vertices)) return assembled(contours);
    const Ring& safe = std::get<Polygon>(convex.shape).points;
    PolygonSearch search(problem, false, progress);
    search.start_from({safe});
    search.guess_from(contours, 16);
    search.guess_joined(field, contours.size());
    if (contours.size() > 3) search.guess_blurred(2 * field.cell());
    return search.finish(safe, 20);
}

}  // namespace hitlab::fitting
