#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hitlab/behaviour.hpp"
#include "hitlab/broad_phase.hpp"
#include "hitlab/check.hpp"
#include "hitlab/color.hpp"
#include "hitlab/mode.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

// The document: plain values that say how a run starts. docs/scene-format.md describes each field.

/// A body's place in a run: the scene's bodies in order, then those of each spawner.
using BodyId = std::uint32_t;

/// A shape that stands in for its body in the mode `hitbox`; those of the current frame count together.
struct Hitbox {
    std::string name;
    Part part;                 ///< about the body's origin
    std::optional<int> frame;  ///< the sprite's frame that it belongs to; without one, all

    friend bool operator==(const Hitbox&, const Hitbox&) = default;
};

struct Body {
    Shape shape;
    Pose pose;
    Vec2 velocity;
    double spin = 0;
    std::string name;
    std::vector<Behaviour> behaviours;
    std::optional<Color> color;  ///< without one, the theme picks
    bool background = false;     ///< meets the borders but no other body
    std::optional<Mode> test;    ///< its own finer test, in place of the scene's mode
    std::vector<Vec2> probes;
    std::vector<Hitbox> hitboxes;
    std::uint32_t layers = 1;   ///< a bit for each layer that it is on
    std::uint32_t meets = ~0U;  ///< two bodies meet when each is on a layer that the other meets
    bool one_way = false;       ///< solid only to what comes down on it from above

    friend bool operator==(const Body&, const Body&) = default;
};

/// Internal: those of one frame, together.
inline Compound hitboxes_in(const Body& body, int frame) {
    Compound all;
    for (const Hitbox& hitbox : body.hitboxes) {
        if (hitbox.frame.value_or(frame) == frame) all.parts.push_back(hitbox.part);
    }
    return all;
}

struct Range {
    double min = 0;
    double max = 0;

    friend bool operator==(Range, Range) = default;
};

/// Copies of one body, scattered by the scene's seed.
struct Spawner {
    Body body;
    int count = 1;
    int every = 0;              ///< ticks between one copy and the next; 0 makes all at the start
    std::optional<Aabb> area;   ///< without one, the whole world
    Range speed;                ///< added to the body's velocity
    Range heading{0, 360};      ///< degrees
    Range scale{1, 1};          ///< times the body's scale
    Range angle;                ///< added to the body's angle
    bool keep_density = false;  ///< the editor resizes the world along with the count

    friend bool operator==(const Spawner&, const Spawner&) = default;
};

/// A number that behaviours add to, shown on the score board.
struct Counter {
    std::string name;
    std::int64_t start = 0;
    std::string fills;        ///< the name of a body in which it rises like water
    std::int64_t full = 100;  ///< the value that fills that body

    friend bool operator==(const Counter&, const Counter&) = default;
};

struct Ray {
    Vec2 from;
    Vec2 to;

    friend bool operator==(const Ray&, const Ray&) = default;
};

struct BodyPair {
    BodyId a = 0;
    BodyId b = 0;

    friend auto operator<=>(const BodyPair&, const BodyPair&) = default;
};

/// The keys that are held from a tick until the next such entry.
struct HeldKeys {
    std::int64_t tick = 0;
    Input keys;  ///< without a pointer

    friend bool operator==(const HeldKeys&, const HeldKeys&) = default;
};

enum class Panel : std::uint8_t { scene, body, compare, explain, events, check, hero, level };
inline constexpr std::array<std::string_view, 8> panel_names{"scene",  "body",  "compare", "explain",
                                                             "events", "check", "hero",    "level"};

/// Internal: what a lesson can put before its reader.
enum class Control : std::uint8_t {
    drag,
    play,
    ways,
    numbers,
    steps,
    code,
    mistake,
    method,
    compare,
    touching,
    sweep,
    broad_phase,
    count,
    speed,
    background,
    probes,
    events,
    resolver,
    level,
};
inline constexpr std::array<std::string_view, 19> control_names{
    "drag",  "play",       "ways",  "numbers", "steps",      "code",   "mistake", "method",   "compare", "touching",
    "sweep", "broadphase", "count", "speed",   "background", "probes", "events",  "resolver", "level"};

/// What is shown. None of it changes a run.
struct View {
    std::string hint;  ///< the one line over the stage that says what to do
    Panel panel = Panel::scene;
    std::optional<BodyPair> pair;  ///< the pair that is explained until the user selects another
    bool stand_ins = true;
    bool region = false;     ///< the common rectangle
    bool contacts = false;   ///< closest points, contacts and normals
    bool sweeps = false;     ///< swept volumes
    bool structure = false;  ///< the broad phase's cells or nodes
    bool judge = true;       ///< true hits, false hits and misses
    bool error_map = false;
    bool magnifier = false;                 ///< the common pixels, enlarged
    bool race = false;                      ///< the broad phases timed against each other
    bool ghosts = true;                     ///< the hero under the other resolvers
    bool defects = true;                    ///< what is wrong with the level itself
    std::vector<Control> controls;          ///< Internal. If there are any, the rest of the screen is put away
    std::optional<checking::Query> figure;  ///< Internal. The pair stands still, and the book answers this about it

    [[nodiscard]] bool has(Control control) const { return std::ranges::count(controls, control) > 0; }

    friend bool operator==(const View&, const View&) = default;
};

/// One body in a `RunState`.
struct BodyState {
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double spin = 0;
    int frame = 0;
    bool present = true;
    std::vector<double> memory;   ///< what its behaviours remember
    std::optional<double> scale;  ///< without one, as the scene has it
    std::optional<bool> flip;     ///< likewise

    friend bool operator==(const BodyState&, const BodyState&) = default;
};

/// All that a run has come to, beyond its scene.
struct RunState {
    std::int64_t tick = 0;
    std::int64_t hits = 0;
    std::vector<std::int64_t> counters;
    std::vector<BodyState> bodies;
    std::vector<BodyPair> pairs;

    friend bool operator==(const RunState&, const RunState&) = default;
};

/// Internal: the tick that led to a state. A state alone cannot show what was tested on the way, or tunnelled.
struct Arrival {
    RunState from;
    Input input;

    friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// A point in a run, as "Share this moment" keeps it.
struct Moment {
    std::int64_t tick = 0;
    std::optional<RunState> state;  ///< kept when input or edits mean that running to the tick would not get there
    std::optional<Vec2> pointer;
    std::vector<BodyId> selection;
    std::optional<Aabb> camera;      ///< the part of the world in view
    std::string topic;               ///< what is being explained
    int step = 0;                    ///< of that explanation
    std::optional<Arrival> arrival;  ///< only with `state`

    friend bool operator==(const Moment&, const Moment&) = default;
};

/// Internal: something for a learner to achieve, which hitlab verifies. docs/teaching.md describes each kind.
struct Goal {
    enum class Kind : std::uint8_t { false_hit, miss, mistake, errors, hitbox, function, flag, counter };

    Kind kind = Kind::false_hit;
    double under = 5;  ///< per cent, for `errors` and `hitbox`
    int vertices = 6;  ///< of the hitbox
    Vec2 flag;         ///< the foot of its pole
    std::string counter;
    int count = 1;           ///< that the counter is to reach
    bool handed_in = false;  ///< the scene claims to meet it

    friend bool operator==(const Goal&, const Goal&) = default;
};
inline constexpr std::array<std::string_view, 8> goal_names{"false_hit", "miss",     "mistake", "errors",
                                                            "hitbox",    "function", "flag",    "counter"};

struct Scene {
    std::string title;
    std::string notes;
    Vec2 world{800, 600};
    Detection detection;
    bool sweep = false;
    BroadPhaseKind broad_phase = BroadPhaseKind::automatic;
    std::uint32_t seed = 1;
    double speed = 1;  ///< of playing; 1 is 60 ticks a second
    std::vector<Body> bodies;
    std::vector<Spawner> spawners;
    std::vector<Counter> counters;
    std::vector<Ray> rays;
    View view;
    std::optional<Moment> moment;
    std::optional<checking::Check> check;  ///< Internal. Its first two bodies are then the case on the stage
    std::vector<HeldKeys> input;           ///< in order of their ticks; keys that the user holds take their place
    Vec2 origin;                           ///< where a level's own 0, 0 is in the world
    std::optional<Goal> goal;              ///< Internal

    friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace hitlab
