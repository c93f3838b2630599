#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hitlab/query.hpp"

/// Internal, all of it: what a scene keeps of a check of the user's own function. docs/checking.md describes it.
namespace hitlab::checking {

/// Shapes as games have them.
enum class Kind : std::uint8_t {
    point,
    segment,
    circle,
    rect,
    turned_rect,
    capsule,
    ellipse,
    triangle,
    convex,
    polygon,
};
inline constexpr std::array<std::string_view, 10> kind_names{"point",   "segment", "circle",   "rect",   "turned_rect",
                                                             "capsule", "ellipse", "triangle", "convex", "polygon"};

enum class Query : std::uint8_t { hit, push, sweep };
inline constexpr std::array<std::string_view, 3> query_names{"hit", "push", "sweep"};

/// On screen, where y points down.
enum class Winding : std::uint8_t { either, clockwise, anticlockwise };
inline constexpr std::array<std::string_view, 3> winding_names{"either", "clockwise", "anticlockwise"};

struct Settings {
    std::array<Kind, 2> pair{Kind::circle, Kind::rect};
    Query query = Query::hit;
    std::optional<Touching> touching;  ///< without one, the function may have any rule
    Winding winding = Winding::either;
    bool degenerate = false;  ///< shapes of no size are tried too
    std::uint32_t seed = 1;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// JavaScript, which only the page runs.
struct Source {
    std::string code;
    std::string adapter;  ///< defines `adapter`, which calls the code with our shapes; without one, it is guessed

    friend bool operator==(const Source&, const Source&) = default;
};

struct Check {
    Settings settings;
    Source source;

    friend bool operator==(const Check&, const Check&) = default;
};

}  // namespace hitlab::checking
