// Random keys in random levels, held against the true queries.
#include "core/hero/misstep.hpp"
#include "core/hero/resolver.hpp"
#include "level/levels.hpp"

using namespace hitlab;

namespace {

/// Hills of blocks and of slopes of three angles in a closed room, with loose tiles in the air.
Body random_ground(Random& random) {
    constexpr int columns = 24;
    constexpr int rows = 16;
    const Vec2 cell{16, 16};
    TileGrid grid{
        cell, {0, 0, columns, rows}, {}, {plain_tile('#', cell), plain_tile('/', cell), plain_tile('\\', cell)}};
    for (const Ring& ring : {Ring{{0, 16}, {16, 8}, {16, 16}}, Ring{{0, 8}, {16, 0}, {16, 16}, {0, 16}},
                             Ring{{10, 16}, {16, 0}, {16, 16}}, Ring{{0, 0}, {16, 0}, {16, 16}},
                             Ring{{0, 13}, {16, 13}, {16, 16}, {0, 16}}, Ring{{7, 0}, {8, 0}, {8, 16}, {7, 16}}})
        grid.kinds.push_back({{ring}});
    grid.cells.resize(grid.range.count());
    const auto cell_at = [&](int x, int y) -> std::uint16_t& { return grid.cells[y * columns + x]; };
    int top = rows - 2;
    for (int x = 0; x < columns; ++x) {
        const int change = random.whole(0, 5);
        if (change == 0 && top < rows - 1) cell_at(x, top++) = 3;
        for (int y = 0; y < rows; ++y) {
            if (y >= top || y == 0 || x == 0 || x == columns - 1) cell_at(x, y) = 1;
            if (cell_at(x, y) == 0 && y > 3 && random.whole(0, 15) == 0) cell_at(x, y) = random.whole(1, 9);
        }
        if (change == 1 && top > 8 && x > 0 && x < columns - 1) cell_at(x, --top) = 2;
    }
    return {tiles_of(std::move(grid))};
}

Scene random_level(Random& random, std::size_t resolver) {
    const auto one_of = [&](std::initializer_list<double> values) {
        return values.begin()[random.whole(0, static_cast<int>(values.size()) - 1)];
    };
    const Gait gait{one_of({1, 2.2, 3, 4, 8, 16, 37.3}),
                    one_of({0, 0, 0.3}),
                    one_of({5, 8, 8.5, 16, 60}),
                    one_of({0.25, 0.4, 1, 4}),
                    resolver,
                    one_of({30, 45, 50, 75}),
                    one_of({0, 4, 8})};
    Body hero = levels::hero({200, 40}, gait, random.whole(0, 2) == 0);
    if (random.whole(0, 3) == 0) hero.shape = Box{16, 16};
    Scene scene{.bodies = {hero, random_ground(random)}};
    for (int i = 0; i < 4; ++i) {
        Body platform{Box{one_of({16, 48}), one_of({2, 8, 16})},
                      {{16.0 * random.whole(2, 20), 16.0 * random.whole(6, 13)}}};
        platform.one_way = i == 0;
        platform.behaviours = {levels::shuttle({one_of({0, 90, -60}), one_of({0, -50, 70})}, one_of({0.5, 1.3, 4, 9}))};
        scene.bodies.push_back(platform);
    }
    // Far from zero, rounding is coarser.
    const Vec2 shift = Vec2{1, 1} * one_of({0, 0, 0.1, 12345.678});
    for (Body& body : scene.bodies) body.pose.position += shift;
    scene.world = shift + Vec2{384, 256};
    return scene;
}

struct Tally {
    std::int64_t ticks = 0;
    std::int64_t inside = 0;
    std::int64_t through = 0;
    std::int64_t stopped = 0;
    std::int64_t on_slopes = 0;
    std::int64_t carried = 0;
    std::string first;
};

class Watcher {
public:
    Watcher(const Scene& scene, Tally& tally) : tally_(tally), core_(*make_collider(core_of(scene.bodies[0].shape))) {}

    void watch(const Simulation& run, int seed) {
        const Stride& stride = *run.stride();
        const auto fault = [&](std::int64_t& count, const char* what) {
            ++count;
            if (tally_.first.empty())
                tally_.first =
                    std::string(what) + " in level " + std::to_string(seed) + " at tick " + std::to_string(run.tick());
        };
        ++tally_.ticks;
        const Vec2 end = run.body(0).subject.body.pose.position;
        if (blocked(run, end, {}) ||
            !contains({run.scene().world - Vec2{368, 240}, run.scene().world - Vec2{16, 16}}, end))
            fault(tally_.inside, "inside");

        bool carried = false;
        for (const Shift& shift : stride.shifts) {
            carried |= shift.kind == Shift::Kind::carried;
            tally_.on_slopes += shift.presses() && shift.facing == Facing::floor && shift.normal.x != 0 ? 1 : 0;
            if (stride.gait.resolver != levels::slide) continue;
            // The platforms move first, and then stand where they end.
            if (blocked(run, stride.origin + shift.from, shift.to - shift.from, shift.kind != Shift::Kind::carried))
                fault(tally_.through, "through");
            const bool by_ground = shift.presses() && stride.solids[shift.solid].body == 1;
            if (by_ground && is_covered(run, stride, shift)) fault(tally_.stopped, "stopped by a seam");
        }
        tally_.carried += carried ? 1 : 0;
        if (stride.gait.resolver != levels::slide && cast_ray(stride.origin, end, run.body(1).subject.body))
            fault(tally_.through, "through");
        // Where all of its way is free, it must get all of the way.
        const Vec2 way{stride.wanted.x, stride.stood ? std::min(stride.wanted.y, 0.0) : stride.wanted.y};
        const Shift first = stride.shifts.empty() ? Shift{} : stride.shifts.front();
        const bool goes_downhill = stride.stood && first.kind == Shift::Kind::swept && first.to.y > 0;
        const bool level = !goes_downhill && std::ranges::all_of(stride.solids, [](const Solid& solid) {
            return solid.move == Vec2{};
        }) && std::ranges::none_of(stride.shifts, [](const Shift& shift) {
            return shift.normal.x != 0 && shift.normal.y != 0;
        });
        if (level && std::abs(stride.end.x - way.x) > 1e-3 && !blocked(run, stride.origin, way) &&
            !blocked(run, stride.origin, {way.x, 0}))
            fault(tally_.stopped, "stopped short");
    }

private:
    static Shape core_of(Shape shape) {
        constexpr double skin = 1e-4;
        if (auto* box = std::get_if<Box>(&shape)) *box = {box->width - 2 * skin, box->height - 2 * skin};
        if (auto* capsule = std::get_if<Capsule>(&shape)) capsule->radius -= skin;
        return shape;
    }

    /// Whether there is more ground just in front of where the hero touches a tile.
    [[nodiscard]] bool is_covered(const Simulation& run, const Stride& stride, const Shift& shift) const {
        const Vec2 along = perpendicular(shift.normal);
        const auto side = [&](const ConvexPiece& piece, Vec2 facing, double more) {
            Aabb stretch;
            for (const Vec2 corner : piece.core()) {
                if (dot(corner, facing) + piece.radius > reach_along(piece, facing) - 1e-5)
                    stretch = merged(stretch, Vec2{dot(corner, along), 0});
            }
            return grown(stretch, more);
        };
        const ConvexPiece& tile = stride.solids[shift.solid].piece;
        const Aabb touch =
            intersection(side(tile, shift.normal, 0), side(stride.hero_at(shift.to), -shift.normal, 0.01));
        const auto solid = [&](double aside, double out) {
            const Vec2 place =
                along * (touch.center().x + aside) + shift.normal * (reach_along(tile, shift.normal) + out);
            return relate(run.body(1).subject.body, {&point_, {stride.origin + place}}) == Relation::overlapping;
        };
        // In the very corner of a floor and a wall, a tile under the wall may stand for the floor beside it.
        const auto is_face = [&](double aside) { return !solid(aside, 1e-4) && solid(aside, -1e-4); };
        return touch.empty() || (solid(0, 1e-4) && !is_face(0.02) && !is_face(-0.02));
    }

    [[nodiscard]] bool blocked(const Simulation& run, Vec2 from, Vec2 move, bool by_platforms = true) const {
        const Placed hero{&core_, {from}};
        const Aabb box = merged(bounds(hero), shifted(bounds(hero), move));
        for (BodyId id = 1; id < (by_platforms ? run.body_count() : 2); ++id) {
            const BodyView other = run.body(id);
            if (other.source->one_way || !meet(box, bounds(other.subject.body))) continue;
            if (move == Vec2{} ? relate(other.subject.body, hero) == Relation::overlapping
                               : sweep(other.subject.body, {}, hero, {move}, Touching::miss).has_value())
                return true;
        }
        return false;
    }

    Tally& tally_;
    Collider core_;
    Collider point_ = *make_collider(Point{});
};

Tally play_at_random(std::size_t resolver, int count) {
    Tally tally;
    for (int seed = 0; seed < count; ++seed) {
        Random random{mix(seed)};
        const Scene scene = random_level(random, resolver);
        Simulation run = levels::started(scene);
        Watcher watcher(scene, tally);
        Input keys;
        for (int tick = 0; tick < 1000; ++tick) {
            if (random.whole(0, 11) == 0)
                keys = {{}, random.whole(-1, 1), random.whole(0, 9) == 0 ? 1 : 0, random.whole(0, 3) == 0};
            run.step(keys);
            watcher.watch(run, seed);
        }
    }
    return tally;
}

}  // namespace

TEST_CASE("under slide, a million ticks never leave the hero inside a solid, through one, or stopped by a seam") {
#ifdef __SANITIZE_ADDRESS__
    constexpr int count = 40;
#else
    constexpr int count = 1000;
#endif
    const Tally tally = play_at_random(levels::slide, count);
    INFO(tally.first);
    CHECK(tally.inside == 0);
    CHECK(tally.through == 0);
    CHECK(tally.stopped == 0);
    CHECK(tally.on_slopes > tally.ticks / 50);
    CHECK(tally.carried > tally.ticks / 100);
}

TEST_CASE("each of the other resolvers fails the same test") {
    for (const std::size_t resolver : {levels::push, levels::by_axes, levels::substeps}) {
        const Tally tally = play_at_random(resolver, 20);
        CAPTURE(resolver_names[resolver], tally.inside, tally.through, tally.stopped);
        CHECK(tally.inside > 0);
        CHECK(tally.through > 0);
        if (resolver != levels::by_axes) CHECK(tally.stopped > 0);
    }
}
