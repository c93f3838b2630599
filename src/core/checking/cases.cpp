#include "core/checking/cases.hpp"

#include <algorithm>
#include <cmath>

#include "core/checking/shapes.hpp"
#include "core/checking/truth.hpp"

namespace hitlab::checking {
namespace {

/// Where b is put, as seen from a.
enum class Placing : std::uint8_t { nearby, in_contact, inside, centred, aligned, in_line, afar };

Vec2 point_in(Random& random, const Aabb& box) {
    const double x = random.between(box.min.x, box.max.x);
    return {x, random.between(box.min.y, box.max.y)};
}

/// A corner, the middle of an edge, the centre, or where a round shape reaches farthest along an axis.
Vec2 landmark(Random& random, const GameShape& shape) {
    const Aabb box = bounds_of(shape);
    const std::vector<Segment> edges = edges_of(shape);
    if (chance(random, 0.15)) return box.center();
    if (!edges.empty() && chance(random, 0.3)) {
        const Segment edge = pick(random, edges);
        return lerp(edge.a, edge.b, one_of(random, {0.25, 0.5, 0.5, 0.75}));
    }
    const Vec2 corner = pick(random, corners_of(shape));
    if (is_box(shape.kind) || chance(random, 0.3)) return corner;
    const Vec2 radii = shape.kind == Kind::ellipse ? shape.size : Vec2{shape.size.x, shape.size.x};
    return corner + one_of<Vec2>(random, {{radii.x, 0}, {-radii.x, 0}, {0, radii.y}, {0, -radii.y}});
}

/// The shortest whole vector that runs the same way as a whole one.
Vec2 lattice_step(Vec2 way) {
    double divisor = std::abs(way.x);
    for (double rest = std::abs(way.y); rest >= 0.5;) rest = std::fmod(std::exchange(divisor, rest), rest);
    return divisor >= 1 && rounded({.move = way}).move == way ? way / divisor : way;
}

/// Draws one case. It is made in whole numbers about the origin, and only then given others.
class CaseMaker {
public:
    CaseMaker(Random& random, const Settings& settings, bool whole)
        : random_(random), settings_(settings), whole_(whole) {}

    std::optional<Case> make() {
        using enum Placing;
        const Placing placing =
            one_of(random_, {nearby, nearby, nearby, in_contact, in_contact, in_contact, in_contact, in_contact, inside,
                             inside, centred, aligned, aligned, aligned, in_line, in_line, afar});
        choose_shapes(placing);
        if (!is_valid(case_, settings_)) return {};
        if (placing == in_line) line_up();
        case_.b = moved(case_.b, offset_for(placing));
        if (whole_) case_ = rounded(case_);
        if (settings_.query == Query::sweep) set_moving();
        if (whole_) case_ = rounded(case_);
        return case_;
    }

private:
    void choose_shapes(Placing placing) {
        std::array<int, 2> sizes{};
        for (int& size : sizes) size = one_of(random_, {2, 3, 4, 6, 8, 8, 12, 16});
        if (placing == Placing::inside) {
            const int small = random_.whole(0, 1);
            sizes[small] = random_.whole(1, 3);
            sizes[1 - small] = random_.whole(10, 20);
        }
        case_.a = random_shape(random_, settings_.pair[0], sizes[0], settings_);
        case_.b = random_shape(random_, settings_.pair[1], sizes[1], settings_);
        if (case_.a.kind == case_.b.kind && chance(random_, 0.06)) case_.b = case_.a;
        if (!whole_ && placing != Placing::in_line) roughen();
        for (GameShape* shape : {&case_.a, &case_.b}) {
            if (settings_.degenerate && chance(random_, 0.12)) *shape = collapsed(random_, *shape);
        }
    }

    /// Gives the shapes fractions. Coordinates that were equal stay so, and edges with them upright.
    void roughen() {
        for (GameShape* shape : {&case_.a, &case_.b}) {
            const Vec2 stretch = point_in(random_, {{0.7, 0.7}, {1.3, 1.3}});
            for (Vec2& point : shape->points) point = {point.x * stretch.x, point.y * stretch.y};
            shape->size = {shape->size.x * stretch.x, shape->size.y * stretch.y};
            if (shape->kind != Kind::turned_rect) continue;
            const double any = random_.between(-7, 7);
            shape->angle = chance(random_, 0.3) ? random_.whole(-4, 8) * 45 * radians_per_degree : any;
        }
    }

    /// Makes an edge of one parallel to an edge of the other, where its kind can be turned.
    void line_up() {
        const bool b_follows = has_ends(case_.b.kind) || (!has_ends(case_.a.kind) && !edges_of(case_.a).empty());
        GameShape& follower = b_follows ? case_.b : case_.a;
        const GameShape& leader = b_follows ? case_.a : case_.b;
        if (edges_of(leader).empty()) return;
        const Segment edge = pick(random_, edges_of(leader));
        const Vec2 step = lattice_step(edge.b - edge.a);
        if (has_ends(follower.kind)) {
            follower.points[1] = follower.points[0] + step * one_of(random_, {-4, -3, -2, -1, 1, 2, 3, 4});
        } else if (follower.kind == leader.kind && has_vertices(leader.kind)) {
            follower = scaled({leader}, one_of(random_, {-2, -1, 1, 2})).a;
        } else if (follower.kind == Kind::turned_rect && (!whole_ || leader.kind == Kind::turned_rect)) {
            follower.angle = leader.kind == Kind::turned_rect ? leader.angle : angle_of(step) * radians_per_degree;
        }
    }

    Vec2 offset_for(Placing placing) {
        const Aabb a = bounds_of(case_.a);
        const Aabb b = bounds_of(case_.b);
        const Aabb meeting{a.min - b.max, a.max - b.min};
        const Vec2 anywhere = point_in(random_, grown(meeting, 1 + length(meeting.size()) / 12));
        switch (placing) {
            case Placing::nearby: return snapped(anywhere);
            case Placing::in_contact: return snapped(contact_near(anywhere));
            case Placing::inside:
                return snapped(point_in(random_, merged(Aabb{a.min - b.min, a.min - b.min}, a.max - b.max)));
            case Placing::centred: return snapped(a.center() - b.center() + slide(0.5));
            case Placing::aligned: {
                const Vec2 on_a = landmark(random_, case_.a);
                const Vec2 on_b = landmark(random_, case_.b);
                return snapped(on_a - on_b + slide(0.6));
            }
            case Placing::in_line: return snapped(along_an_edge());
            case Placing::afar: return snapped(anywhere * random_.between(1.5, 4));
        }
        return {};
    }

    [[nodiscard]] Vec2 snapped(Vec2 offset) const { return whole_ ? rounded({.move = offset}).move : offset; }

    /// So often, a whole step along one axis.
    Vec2 slide(double share) {
        const double step = random_.whole(-6, 6);
        return chance(random_, share) ? one_of<Vec2>(random_, {{step, 0}, {step, 0}, {0, step}}) : Vec2{};
    }

    /// Just in or just out, from whichever side is nearest.
    Vec2 contact_near(Vec2 offset) {
        const auto [normal, distance] = Truth(case_, Query::hit).separation(offset);
        const double clearance = whole_ ? random_.unit() : one_of(random_, {0.006, 0.02, 0.06, 0.2, 0.6});
        return offset + normal * ((chance(random_, 0.5) ? clearance : -clearance) - distance);
    }

    /// Puts a corner of one on the line of an edge of the other, or a step beside it.
    Vec2 along_an_edge() {
        const bool a_leads = !edges_of(case_.a).empty() && (edges_of(case_.b).empty() || chance(random_, 0.5));
        const std::vector<Segment> edges = edges_of(a_leads ? case_.a : case_.b);
        if (edges.empty()) return slide(1);
        const Segment edge = pick(random_, edges);
        const Vec2 corner = pick(random_, corners_of(a_leads ? case_.b : case_.a));
        const Vec2 step = lattice_step(edge.b - edge.a);
        const int steps = step == Vec2{} ? 0 : static_cast<int>(length(edge.b - edge.a) / length(step));
        Vec2 spot = edge.a + step * random_.whole(-2 - steps / 2, steps + 2 + steps / 2);
        if (chance(random_, 0.3)) spot += whole_vector(random_, 1);
        return a_leads ? spot - corner : corner - spot;
    }

    /// b passes through its place at some time before, within or after the move.
    void set_moving() {
        const int reach = one_of(random_, {2, 5, 10, 16, whole_ ? 16 : 60});
        const Vec2 any = whole_ ? whole_vector(random_, reach) : point_in(random_, grown({{}, {}}, reach));
        const double power = std::copysign(1 << random_.whole(0, 4), any.x);
        Vec2 move = one_of<Vec2>(random_, {any, any, any, any, {any.x, 0}, {0, any.y}, {power, 0}, {0, power}});
        const std::vector<Segment> edges = edges_of(chance(random_, 0.5) ? case_.a : case_.b);
        if (chance(random_, 0.04)) {
            move = {};
        } else if (chance(random_, 0.12) && !edges.empty()) {
            const Segment edge = pick(random_, edges);
            move = lattice_step(edge.b - edge.a) * one_of(random_, {-8, -4, -2, 2, 4, 8});
        } else if (chance(random_, 0.2)) {
            move = perpendicular(Truth(case_, Query::hit).separation().normal) * any.x;
        }
        case_.move = snapped(move);
        const double within = random_.unit();
        const double time = one_of(random_, {0.0, 1.0, 1.0, 0.5, within, within, within, 1 + within, -within});
        case_.b = moved(case_.b, -snapped(case_.move * time));
    }

    Random& random_;
    const Settings& settings_;
    bool whole_;
    Case case_;
};

/// Wholly positive, as on a screen, or about the origin, or wholly negative.
Case placed(Random& random, const Case& asked, int reach) {
    const Aabb all = merged(bounds_of(asked.a), bounds_of(asked.b));
    const Vec2 any = whole_vector(random, reach);
    const Vec2 inward{std::abs(any.x), std::abs(any.y)};
    const Vec2 by = one_of(random, {inward - all.min, inward - all.min, any, any, -inward - all.max});
    return moved(asked, {std::round(by.x), std::round(by.y)});
}

/// Whole numbers are scaled by powers of two, or by whole ones, so that what was exact stays exact.
Case resized(Random& random, const Case& asked, bool whole) {
    switch (random.whole(0, 9)) {
        case 0: return placed(random, scaled(asked, one_of(random, {0.5, 0.25, 0.125})), 1);
        case 1:
        case 2: return placed(random, scaled(asked, random.whole(4, 40)), 600);
        case 3: {
            const int factor = one_of(random, {100, 500, 3000, 20'000, 100'000});
            return placed(random, scaled(asked, factor), factor * one_of(random, {1, 10, 60}));
        }
        default: break;
    }
    if (whole && chance(random, 0.15)) {
        // Whole multiples of 256 apart, which is where narrow integers wrap round.
        const Vec2 way = whole_vector(random, 2);
        return {asked.a, moved(asked.b, way * (1 << one_of(random, {8, 15, 16, 20}))), asked.move};
    }
    const Case near = placed(random, asked, whole ? 40 : 6);
    return whole && chance(random, 0.5) ? moved(near, whole_vector(random, 3) / 4) : near;
}

}  // namespace

Case random_case(Random& random, const Settings& settings, Numbers numbers) {
    for (;;) {
        const bool small = numbers == Numbers::small_whole;
        const bool whole = small || chance(random, 0.4);
        std::optional<Case> made = CaseMaker(random, settings, whole).make();
        if (!made) continue;
        Case asked = small ? placed(random, *made, 3) : resized(random, *made, whole);
        if (!whole) {
            // Short to read and to send, but for angles, where a quarter turn must stay one.
            const std::array angles{asked.a.angle, asked.b.angle};
            asked = rounded(asked, 10'000);
            asked.a.angle = angles[0];
            asked.b.angle = angles[1];
        }
        if ((!small || magnitude(asked) <= small_reach) && is_valid(asked, settings)) return asked;
    }
}

}  // namespace hitlab::checking
