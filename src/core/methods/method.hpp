#pragma once

#include <string>

#include "hitlab/mode.hpp"

namespace hitlab {

class Recorder;
struct Trace;

/// What an explanation can be about.
enum class Topic : std::uint8_t {
    boxes,
    circles,
    point,
    probes,
    pixels,
    axes,
    gjk,
    exact,
    sweep,
    broad_phase,
    book_hit,
    book_push,
    book_sweep,  ///< the book's recipes for the pair
};
/// As links keep them, and as the take-home files are named.
inline constexpr std::array<std::string_view, 13> topic_names{
    "boxes", "circles", "point",       "probes", "pixels",    "axes",      "gjk",
    "exact", "sweep",   "broad-phase", "book",   "book-push", "book-sweep"};

/// A setting of a method. The scene's reader and writer and the panel are all driven by these.
struct MethodParameter {
    std::string_view key;  ///< in a scene file
    std::string_view label;
    double usual_max = 0;                       ///< of a number, which starts at zero: where its slider ends
    std::span<const std::string_view> choices;  ///< as files name them; the value is then an index
    std::span<const std::string_view> choice_labels;
    double (*get)(const Detection&) = nullptr;
    void (*set)(Detection&, double) = nullptr;
};

/// What is tested in a body's place. Its bounds, depth and sweep follow from this.
struct Proxy {
    enum class Kind : std::uint8_t {
        collider,  ///< a shape that moves and turns with the body
        box,       ///< an upright box, which changes as the body turns
        points,    ///< some points of a, against b's true shape
        pixels,    ///< the true shape, sampled on the world's grid
    };
    Kind kind = Kind::collider;
    Placed (*collider)(const Subject&) = [](const Subject& subject) { return subject.body; };
    Aabb (*box)(const Subject&, const Detection&) = nullptr;    ///< inside out where nothing is left of it
    std::span<const Vec2> (*points)(const Subject&) = nullptr;  ///< about the body's origin
};

/// A verdict on two bodies that stand still. A recorder, if there is one, is told each step.
using Test = bool(const Subject& a, const Subject& b, const Detection& detection, Recorder* recorder);

// The tests that methods share. Each takes the proxy shapes of the method that `detection` names.
Test test_colliders;
Test test_convex;  ///< by the `hull_method`, for shapes from `hull_around` or `box_around`
Test test_boxes;
Test test_points;
extern const MethodParameter hull_method_parameter;

/// What `test_boxes` does once it has the boxes.
bool boxes_hit(const Aabb& a, const Aabb& b, Touching touching);

/// A way of detecting a collision. To add one, write a file in kinds/ and name it in hitlab/mode.hpp.
struct Method {
    std::string_view name;  ///< on screen. Without one, it is listed once for each `hull_method`
    std::string_view term;  ///< the field's name for it, in full
    std::string_view summary;
    std::span<const MethodParameter* const> parameters;
    Proxy proxy;
    Aabb (*bounds)(const Subject&, const Detection&) = nullptr;  ///< only where that of the proxy shape will not do
    Test* test = test_colliders;
    /// The explanation opens with the premise, and goes on with the steps that the test takes.
    Topic topic = Topic::exact;
    std::string_view premise;
    std::string (*premise_for)(const Subject& a, const Subject& b, const Detection&) = nullptr;  ///< if it has numbers
    bool keeps_circles = false;  ///< a circle is its own proxy shape, so that a run may take its fast path
    bool reads_probes = false;
    bool reads_hitboxes = false;
};

const Method& method_of(Mode mode);

/// An entry of the one list of methods that people choose from.
struct ListedMethod {
    std::string_view name;
    std::string_view term;
    Mode mode = Mode::exact;
    std::optional<HullMethod> hull_method;

    /// The same settings, for this method.
    [[nodiscard]] Detection applied_to(Detection settings) const;
};
const std::vector<ListedMethod>& listed_methods();
std::size_t place_in_list(const Detection& detection);
inline std::string_view method_name(const Detection& detection) {
    return listed_methods()[place_in_list(detection)].name;
}

/// Those of all methods, each once.
const std::vector<const MethodParameter*>& method_parameters();

/// `hits`, step by step. Shortcuts that cannot change the verdict are left aside.
Trace trace_hits(const Subject& a, const Subject& b, const Detection& detection);

/// `first_hit`, step by step.
Trace trace_first_hit(const Subject& a, Motion a_motion, const Subject& b, Motion b_motion, const Detection& detection);

/// The same settings, for another method.
constexpr Detection with_mode(Detection settings, Mode mode) {
    settings.mode = mode;
    return settings;
}

/// The positions of b, as moves from where it is, at which two boxes meet.
constexpr Aabb meeting_moves(const Aabb& a, const Aabb& b) { return {a.min - b.max, a.max - b.min}; }

}  // namespace hitlab
