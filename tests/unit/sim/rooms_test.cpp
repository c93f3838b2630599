#include <cstdlib>
#include <iostream>

#include "sim/scenes.hpp"

using namespace hitlab;
using namespace hitlab::scenes;

namespace {

constexpr Vec2 middle{400, 300};
constexpr int wall_kinds = 9;

/// Corners around the origin, which no side comes within 40 px of. Every other ring is concave.
Ring ring_of(Random& random) {
    const int count = random.whole(3, 8);
    const double dent = count > 4 && random.whole(0, 1) == 0 ? 0.55 : 1;
    const double turn = random.whole(0, 2) == 0 ? 45 : random.between(0, 360);
    const double size = random.between(110, 200);
    Ring ring;
    for (int i = 0; i < count; ++i) {
        const Vec2 corner = direction(turn + 360.0 * i / count) * size * (i % 2 == 1 ? dent : 1);
        ring.push_back({std::round(corner.x), std::round(corner.y)});
    }
    return ring;
}

Ring scaled(Ring ring, double factor) {
    for (Vec2& corner : ring) corner = corner * factor;
    return ring;
}

Shape side_of(int kind, Vec2 from, Vec2 to) {
    if (kind == 0) return Segment{from, to};
    if (kind == 1) return Capsule{from, to, 1.5};
    if (kind == 2) return Polygon{{from, to, to * 1.05, from * 1.05}};
    return Bezier{{from, (from + to) * 0.6, to}, kind == 3 ? 0 : 0.5};
}

struct Room {
    std::vector<Body> walls;
    Ring inside;  ///< about the middle; no body's position may leave it
};

Room square_room(int kind) {
    Room room{{}, {{-48, -48}, {48, -48}, {48, 48}, {-48, 48}}};
    Mask frame{14, 14};
    for (int y = 0; y < 14; ++y) {
        for (int x = 0; x < 14; ++x) {
            if (x % 13 != 0 && y % 13 != 0) continue;
            frame.set(x, y, true);
            room.walls.push_back(body(Box{8, 8}, middle + Vec2{x - 6.5, y - 6.5} * 8));
        }
    }
    if (kind == 8) {
        room.walls = {body(Sprite{std::make_shared<const Mask>(frame)}, middle)};
        room.walls[0].pose.scale = 8;
    }
    return room;
}

/// Of lines, capsules, slabs, thin or thick curves, one polygon, one compound of lines, tiles or one sprite.
Room room_of(int kind, Random& random) {
    if (kind >= 7) return square_room(kind);
    const Ring ring = ring_of(random);
    Room room;
    Compound lines;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        lines.parts.push_back({Segment{from, to}});
        if (kind < 5) room.walls.push_back(body(side_of(kind, from, to), middle));
        // A curve lies within the triangle of its control points.
        room.inside.push_back(from);
        if (kind == 3 || kind == 4) room.inside.push_back((from + to) * 0.6);
    }
    if (kind == 5) room.walls = {body(Polygon{scaled(ring, 1.02), {ring}}, middle)};
    if (kind == 6) room.walls = {body(lines, middle)};
    return room;
}

Body guest_of(const std::vector<Shape>& shapes, const Room& room, Vec2 position, Random& random) {
    const std::array responses{does("rebound"), does("rebound", {{"restitution", 0.4}, {"mass", 5}}), does("slide"),
                               does("slide", {{"friction", 0.3}}), does("stop")};
    Body guest = body(shapes[random.whole(0, 9)], position, {}, {responses[random.whole(0, 4)]});
    if (random.whole(0, 1) == 0) guest.behaviours.push_back(does("gravity"));
    const Vec2 at_joint = middle + room.inside[random.whole(0, static_cast<int>(room.inside.size()) - 1)] - position;
    const Vec2 heading = random.whole(0, 2) == 0 ? normalized(at_joint) : direction(random.whole(0, 23) * 15.0);
    guest.velocity = heading * std::pow(10, random.whole(0, 19) == 0 ? random.between(3, 9) : random.between(0.5, 3));
    if (random.whole(0, 1) == 0) guest.pose.angle = random.between(0, 360);
    if (random.whole(0, 1) == 0) guest.spin = std::pow(10, random.between(-1, 2.8)) * (2 * random.whole(0, 1) - 1);
    return guest;
}

struct Outcome {
    bool escaped = false;
    bool crushed = false;
    bool hit = false;
};

Outcome try_room(int seed, const std::vector<Shape>& shapes) {
    Random random{mix(static_cast<std::uint64_t>(seed))};
    const Room room = room_of(seed % wall_kinds, random);
    const BodyId guests = random.whole(0, 3) == 0 ? 2 : 1;
    Scene scene{.sweep = true};
    for (BodyId id = 0; id < guests; ++id) {
        scene.bodies.push_back(guest_of(shapes, room, middle + Vec2{id == 0 ? -16.0 : 16.0, 0}, random));
    }
    const double spin = random.whole(0, 3) == 0 ? random.between(-12, 12) : 0;
    const Vec2 drift = random.whole(0, 5) == 0 ? direction(random.between(0, 360)) * random.between(0, 40) : Vec2{};
    for (Body wall : room.walls) {
        // Tiles would each turn about their own middle.
        wall.spin = seed % wall_kinds == 7 ? 0 : spin;
        wall.velocity = drift;
        wall.layers = 2;
        wall.meets = 1;
        scene.bodies.push_back(wall);
    }

    const Collider inside = *make_collider(Polygon{room.inside});
    const Collider point = *make_collider(Point{});
    Simulation run = started(scene);
    Outcome outcome;
    for (int tick = 1; tick <= 8; ++tick) {
        advance(run, 1);
        const Pose pose{middle + drift * tick, scene.bodies.back().spin * tick};
        for (BodyId id = 0; id < guests; ++id) {
            // The position of a concave body may lie outside it, but its outline stays in the room.
            const Placed guest = run.body(id).subject.body;
            const Vec2 own = gap(guest, {&point, {guest.pose.position}}).on_a;
            outcome.escaped |= relate({&inside, pose}, {&point, {own}}) == Relation::apart;
        }
        outcome.crushed |= run.event_count(EventKind::crush) > 0;
    }
    outcome.hit = run.hits() > 0;
    return outcome;
}

/// In how many rooms a body met something, and was reported as crushed.
struct Tally {
    int hits = 0;
    int crushes = 0;
};

Tally check_rooms(int first, int count) {
    const std::vector<Shape> shapes = every_shape();
    Tally tally;
    for (int seed = first; seed < first + count; ++seed) {
        const Outcome outcome = try_room(seed, shapes);
        INFO("room " << seed << ", of kind " << seed % wall_kinds);
        CHECK_FALSE(outcome.escaped);
        if (outcome.crushed) WARN("room " << seed << " has a crush, though its body has somewhere to go");
        tally.hits += outcome.hit ? 1 : 0;
        tally.crushes += outcome.crushed ? 1 : 0;
    }
    return tally;
}

}  // namespace

TEST_CASE("closed rooms of every kind of wall hold every kind of body, at any speed and spin") {
    const Tally tally = check_rooms(0, 450);
    CHECK(tally.hits > 300);
    CHECK(tally.crushes == 0);
}

// Hidden for its length: `test_sim "[rooms]"`, with ROOMS and FIRST_ROOM to choose others.
TEST_CASE("a hundred thousand closed rooms hold their bodies", "[.][rooms]") {
    const auto setting = [](const char* name, int usual) {
        const char* text = std::getenv(name);
        return text != nullptr ? std::stoi(text) : usual;
    };
    const int count = setting("ROOMS", 100'000);
    const Tally tally = check_rooms(setting("FIRST_ROOM", 0), count);
    std::cout << "Of " << count << " rooms, " << tally.hits << " had a hit and " << tally.crushes << " a crush\n";
}
