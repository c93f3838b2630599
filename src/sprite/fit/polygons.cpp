#include <algorithm>

#include "geometry/polygon.hpp"
#include "sprite/fit/contour.hpp"
#include "sprite/fit/order.hpp"
#include "sprite/fit/outline.hpp"
#include "sprite/fit/sketch.hpp"
#include "sprite/fit/subject.hpp"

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
Part part_of(const Rings& rings) {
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

/// One search for the polygon or the convex fit.
class Search {
public:
    Search(const Subject& subject, bool convex)
        : subject_(subject),
          aim_{&subject.coarse, subject.settings.bias, 30, false, convex},
          step_(std::exp2(std::bit_width<unsigned>(std::max(subject.bounds.width, subject.bounds.height) / 32))),
          precision_(std::max(step_ / 4, lattice)) {}

    void start_from(const Rings& rings) {
        Aim lenient = aim_;
        lenient.strictness = 4;
        Outline outline(lenient);
        for (const Ring& ring : rings) outline.add(ring);
        if (outline.vertex_count() == 0 || outline.vertex_count() > subject_.settings.vertices) return;
        if (aim_.bias != Bias::balanced) outline.descend(step_, 2 * precision_);
        outline.set_aim(aim_);
        outline.descend(step_, precision_);
        fill(outline);
        starts_.push_back(std::move(outline));
    }

    void sketch(const Rings& contours, int guesses) {
        const int budget = subject_.settings.vertices;
        for (const Rings& rings : sketch_polygons(contours, aim_.bias, budget, budget > 48 ? 1 : guesses))
            start_from(rings);
    }

    /// The best that the starts lead to, or `safe`, which is known to keep the bias.
    Part finish(const Ring& safe, int shakes) {
        std::vector<Ranked> order;
        for (const Outline& start : starts_) order.emplace_back(start.cost(), order.size());
        sort_ranked(order);
        std::vector<Part> found{{Polygon{safe, {}}, {}}};
        for (const Ranked& ranked : order) {
            if (found.size() > 2) break;
            Outline outline = starts_[ranked.second];
            Outline shaken = outline;
            for (int i = 0; i < shakes / static_cast<int>(found.size()); ++i) {
                Outline trial = shaken;
                trial.shake(random_, step_, precision_);
                if (trial.cost() < shaken.cost()) shaken = std::move(trial);
            }
            if (polish(shaken)) {
                found.push_back(part_of(shaken.rings()));
            } else if (polish(outline)) {
                found.push_back(part_of(outline.rings()));
            } else {
                shakes /= 2;
            }
        }
        if (aim_.bias != Bias::balanced) {
            // A start that never gives up the bias still gets somewhere when all the others fail.
            Outline careful(exact_aim());
            careful.add(safe);
            careful.descend(step_, lattice);
            fill(careful);
            careful.prune();
            if (careful.vertex_count() > 0 && careful.keeps_bias()) found.push_back(part_of(careful.rings()));
        }
        return subject_.best_of(found);
    }

private:
    /// Spends what is left of the budget.
    void fill(Outline& outline) {
        for (int failures = 0; outline.vertex_count() < subject_.settings.vertices && failures < 4;) {
            Outline trial = outline;
            if (trial.grow(random_, step_, precision_)) {
                outline = std::move(trial);
            } else {
                ++failures;
            }
        }
    }

    [[nodiscard]] Aim exact_aim() const {
        return {&subject_.fine(), aim_.bias, 1e5, aim_.bias != Bias::balanced, aim_.convex};
    }

    /// Paying ever more for the forbidden error eases edges out of it, where a hard wall would wedge them.
    bool polish(Outline& outline) const {
        if (aim_.bias != Bias::balanced) {
            for (const double strictness : {150, 1500}) {
                outline.set_aim({&subject_.fine(), aim_.bias, strictness, false, aim_.convex});
                outline.descend(step_ / 4, lattice);
            }
        }
        outline.set_aim(exact_aim());
        outline.descend(step_ / 2, lattice);
        outline.prune();
        return outline.keeps_bias();
    }

    const Subject& subject_;
    Aim aim_;
    double step_;
    double precision_;
    Random random_{1};
    std::vector<Outline> starts_;
};

/// A polygon within the budget that keeps the bias if the box does.
Ring safe_ring(const Subject& subject, const Part& box) {
    const Ring corners = corners_of(box).points;
    if (subject.settings.vertices > 3) return corners;
    const double stretch = subject.settings.bias == Bias::cover ? 2 : 1;
    return {corners[0], lerp(corners[0], corners[1], stretch), lerp(corners[0], corners[3], stretch)};
}

}  // namespace

Part fit_convex(const Subject& subject, const Part& box, const Part& turned_box) {
    const bool hull_fits = std::ssize(subject.hull) <= subject.settings.vertices;
    if (hull_fits && subject.settings.bias == Bias::cover) return {Polygon{subject.hull, {}}, {}};
    Search search(subject, true);
    search.sketch({subject.hull}, 2);
    search.start_from({safe_ring(subject, turned_box)});
    return search.finish(safe_ring(subject, box), 2);
}

Part fit_polygon(const Subject& subject, const Part& convex) {
    const Bias bias = subject.settings.bias;
    const Field& field = subject.coarse;
    const Rings contours = contours_in_frame(field, field.grid(), bias);
    const Ring& safe = std::get<Polygon>(convex.shape).points;
    std::size_t corners = 0;
    for (const Ring& ring : contours) corners += ring.size();
    if (field.cell() == 1 && corners <= static_cast<std::size_t>(subject.settings.vertices)) return part_of(contours);

    Search search(subject, false);
    search.start_from({safe});
    search.sketch(contours, 8);
    // Islands and holes cost three vertices each. Joined to their neighbours, or blurred away, they may cost less.
    const auto sketch_joined = [&](const Field& source, const Rings& separate) {
        constexpr std::size_t max_joined = 40;
        if (separate.size() < 2 || separate.size() > max_joined) return;
        const Rings in_cells = trace_contours(source.grid(), bias);
        for (const bool islands : {true, false}) {
            if (bias == (islands ? Bias::inside : Bias::cover)) continue;
            const Mask grid = joined(source.grid(), in_cells, islands);
            if (grid != source.grid()) search.sketch(contours_in_frame(source, grid, bias), 2);
        }
    };
    sketch_joined(field, contours);
    std::size_t separate = contours.size();
    const int side = std::max(subject.bounds.width, subject.bounds.height);
    for (int cell = 2 * field.cell(); separate > 3 && cell * 6 < side; cell *= 2) {
        const Field blurred(subject.mask, subject.bounds, cell, bias);
        const Rings fewer = contours_in_frame(blurred, blurred.grid(), bias);
        search.sketch(fewer, 1);
        sketch_joined(blurred, fewer);
        separate = fewer.size();
    }
    return search.finish(safe, 16);
}

}  // namespace hitlab::fitting
