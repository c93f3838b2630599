// Nothing passes through a wall, however thin it is and wherever it is hit.
#include <catch2/catch_test_macros.hpp>

#include "geometry/samples.hpp"
#include "hitlab/query.hpp"

using namespace hitlab;
using namespace hitlab::samples;

namespace {

Compound lines_through(const Ring& corners) {
    Compound lines;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.parts.push_back({Segment{corners[i], corners[(i + 1) % corners.size()]}});
    }
    return lines;
}

/// Walls that close around the origin, at least 12 px from it, and the places where their pieces join.
struct Room {
    Shape walls;
    Ring joints;
};

Room make_room(int kind, Maker& maker) {
    const int sides = maker.random.whole(5, 9);
    Ring corners;
    for (int i = 0; i < sides; ++i) corners.push_back(direction(360.0 * i / sides) * maker.number(20, 30));
    Compound parts;
    switch (kind) {
        case 0: return {lines_through(corners), corners};
        case 1: return {Polygon{{{-40, -40}, {40, -40}, {40, 40}, {-40, 40}}, {corners}}, corners};
        case 2:
            // One wall, turned again and again, so that only rounding says whether the ends meet.
            for (int i = 0; i < sides; ++i) {
                parts.parts.push_back({Segment{{25, 0}, direction(360.0 / sides) * 25}, {{}, 360.0 * i / sides}});
                corners[i] = direction(360.0 * i / sides) * 25;
            }
            return {parts, corners};
        case 3:
            parts.parts = {{Bezier{{{-50, 0}, {0, 48}, {50, 0}}}}, {Bezier{{{-50, 0}, {0, -48}, {50, 0}}}}};
            return {parts, {{0, 24}, {25, 18}, {-25, -18}, {50, 0}, {12.5, -22.5}}};
        case 4:
            for (int i = 0; i < 4; ++i) parts.parts.push_back({Box{1e-4, 44}, {direction(90.0 * i) * 20, 90.0 * i}});
            return {parts, {{20, 20}, {-20, 20}}};
        default: break;
    }
    Mask frame(32, 32);
    for (int i = 0; i < 32 * 32; ++i) frame.set(i % 32, i / 32, i % 32 % 31 == 0 || i / 32 % 31 == 0);
    return {Sprite{std::make_shared<const Mask>(frame)}, {{15, 15}, {0, 15}, {-15, 8}, {-15, -15}}};
}

constexpr int room_kinds = 6;

}  // namespace

TEST_CASE("parallel segments meet") {
    const auto impact =
        sweep(Thing(Segment{{}, {10, 0}}), {}, Thing(Segment{{}, {3, 0}}, {{1, 0.1}}), {{0, -1}}, Touching::miss);
    REQUIRE(impact);
    CHECK((near(impact->time, 0.1) && impact->normal == Vec2{0, 1}));
    Maker maker(1, false);
    for (int i = 0; i < 2000; ++i) {
        CAPTURE(i);
        const double angle = i % 2 == 0 ? 90 * i : maker.number(0, 360);
        const double height = maker.number(1, 9) / 10;
        const double speed = maker.number(1, 50);
        const Vec2 turn = direction(angle);
        const Thing a(Segment{{}, {maker.number(9, 30), 0}}, {{}, angle});
        const Thing b(Segment{{}, {maker.number(1, 5), 0}}, {rotated({1, height}, turn), angle});
        const auto found = sweep(a, {}, b, {rotated({0, -speed}, turn)}, Touching::miss);
        REQUIRE((found && near(found->time, height / speed) && near(found->normal, perpendicular(turn))));
    }
}

TEST_CASE("a point that is shot at a joint hits it") {
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 5 == 0);
        const Room room = make_room(seed % room_kinds, maker);
        const Pose pose = seed % 7 < 3 ? Pose{} : maker.pose();
        const Thing walls(room.walls, pose);
        const Vec2 joint = compose(pose, {room.joints[seed / room_kinds % room.joints.size()]}).position;
        const Vec2 from = pose.position + maker.point() / 10;
        const double time = 1 / maker.number(2, 9);
        for (const Touching touching : {Touching::miss, Touching::hit}) {
            const auto impact = sweep(walls, {}, Thing(Point{}, {from}), {(joint - from) / time}, touching);
            REQUIRE((impact && near(impact->time, time, 1e-4)));
        }
        REQUIRE(cast_ray(from, from + (joint - from) / time, walls));
    }
}

TEST_CASE("a closed room holds every kind of body, at any speed and spin") {
    for (int seed = 0; seed < 600; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, seed % 5 == 0);
        const Thing walls(make_room(seed % room_kinds, maker).walls, {{}, maker.pose().angle});
        const Thing body(maker.shape(), {{}, maker.pose().angle, 0.4});
        const Motion room_motion{{}, maker.one_in(3) ? maker.number(-200, 200) : 0};
        const Motion motion{direction(maker.number(0, 360)) * (maker.one_in(2) ? 100 : 1e7),
                            maker.one_in(3) ? maker.number(-720, 720) : 0};
        const auto impact = sweep(walls, room_motion, body, motion, Touching::miss);
        REQUIRE((impact && impact->certain));
        const Thing point(Point{}, {impact->point});
        REQUIRE(gap(walls.moved({}, room_motion.spin * impact->time), point).distance < 0.003);
        REQUIRE(gap(body.moved(motion.velocity * impact->time, motion.spin * impact->time), point).distance < 0.003);
    }
}

TEST_CASE("a point does not hop over a line between two ticks") {
    for (int seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, true);
        const Vec2 along{maker.number(1, 9), maker.number(1, 9)};
        const Thing line(Segment{along * -3, along * 5}, {maker.point(50) / 10});
        const Vec2 velocity = Vec2{maker.number(1, 9), maker.number(-9, -1)} / 10;
        Thing point(Point{}, {line.pose.position + along * 0.1 - velocity * 3});
        int ticks = 0;
        for (; ticks < 5 && !sweep(line, {}, point, {velocity}, Touching::miss); ++ticks) point = point.moved(velocity);
        REQUIRE((ticks == 2 || ticks == 3));
    }
}

TEST_CASE("an end of a line is only grazed, unless it is a joint") {
    const Thing point(Point{}, {{-1, -1}});
    const Motion motion{{3, 3}};
    const Thing open(Compound{{{Segment{{}, {4, -1}}}, {Segment{{9, 0}, {9, 1}}}}});
    CHECK_FALSE(sweep(open, {}, point, motion, Touching::miss));
    CHECK(sweep(open, {}, point, motion, Touching::hit));
    const auto impact = sweep(Thing(lines_through({{}, {4, -1}, {-1, 4}})), {}, point, motion, Touching::miss);
    CHECK((impact && impact->time == 1.0 / 3));

    const Thing slider(Compound{{{Segment{{-8, -8}, {-1, -1}}}, {Segment{{-9, 0}, {-8, 0}}}}});
    CHECK_FALSE(sweep(Thing(Segment{{}, {0, 2}}), {}, slider, {{4, 4}}, Touching::miss));
}

TEST_CASE("on the lattice, a sweep hits exactly when the shapes do at some time") {
    // Whole coordinates in halves and velocities of this form put every change of relation on a step or between two.
    int grazes = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, true);
        const auto upright = [&]() -> Shape {
            if (maker.one_in(2)) return maker.sprite(4, 0.5);
            const Vec2 corner = maker.point(2);
            const Shape one = Box{maker.number(0, 2), maker.number(0, 2)};
            return maker.one_in(2) ? one : Compound{{{Segment{{}, {corner.x, 0}}}, {Segment{{corner.x, 0}, corner}}}};
        };
        const Thing a(upright());
        const Vec2 velocity = Vec2{maker.number(-1, 1), maker.number(-1, 1)} * 8;
        const Thing b(upright(), {maker.point(4) / 2 - velocity * (maker.one_in(2) ? 0.5 : 1)});
        std::array<std::optional<double>, 2> first;
        for (int step = 32; step >= 0; --step) {
            const Relation relation = relate(a, b.moved(velocity * (step / 32.0)));
            for (const int rule : {0, 1}) {
                if (is_hit(relation, static_cast<Touching>(rule))) first[rule] = (step - step % 2) / 32.0;
            }
        }
        for (const int rule : {0, 1}) {
            const auto impact = sweep(a, {}, b, {velocity}, static_cast<Touching>(rule));
            REQUIRE((impact ? std::optional(impact->time) : std::nullopt) == first[rule]);
        }
        grazes += first[0] != first[1] ? 1 : 0;
    }
    CHECK(grazes > 100);
}

TEST_CASE("a ray that ends on a corner meets it") {
    Maker maker(2, true);
    for (int i = 0; i < 500; ++i) {
        CAPTURE(i);
        const Vec2 corner = maker.point(90) / 10;
        const Thing wedge(Polygon{{corner, corner + Vec2{5, -1}, corner + Vec2{5, 1}}});
        const auto impact = cast_ray({-20.3, maker.number(-99, 99) / 10}, corner, wedge);
        REQUIRE((impact && near(impact->time, 1) && near(impact->point, corner)));
    }
}

TEST_CASE("a disc stays clear of a ring that spins around it") {
    Polygon ring{{}, {{}}};
    for (int i = 0; i < 256; ++i) {
        ring.points.push_back(direction(360.0 * i / 256) * 320);
        ring.holes[0].push_back(direction(360.0 * i / 256) * 300);
    }
    const CertaintyScope scope;
    CHECK_FALSE(sweep(Thing(ring), {{}, 30}, Thing(Circle{299.78}), {}, Touching::miss));
    const auto impact = sweep(Thing(ring), {{}, 30}, Thing(Circle{299.78}), {{1, 0}}, Touching::miss);
    CHECK((impact && impact->time > 0.19 && impact->time < 0.22));
    CHECK(scope.certain());
}

TEST_CASE("the contacts of flush sides lie in both shapes") {
    int overlaps = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        Maker maker(seed, true);
        const double angle = maker.number(1, 89);
        const Thing box(Box{14, 6}, {{}, angle});
        const double height = seed % 2 == 0 ? 0 : 2;
        const Thing flush(Box{16, height}, {rotated({maker.number(-14, 14), 3 + height / 2}, direction(angle)), angle});
        const auto in_both = [&](Vec2 at) {
            const Thing point(Point{}, {at});
            return gap(box, point).distance < 1e-9 && gap(flush, point).distance < 1e-9;
        };
        REQUIRE(in_both(gap(box, flush).on_a));
        const Vec2 fall = rotated({0, -2}, direction(angle));
        const auto impact = sweep(box, {}, flush.moved(-fall), {fall * 2});
        REQUIRE((impact && in_both(impact->point)));
        const auto found = penetration(box, flush);
        if (!found) continue;
        ++overlaps;
        for (const Vec2 contact : found->contacts) REQUIRE(in_both(contact));
    }
    CHECK(overlaps > 300);
}
