#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hitlab/bindable.hpp"
#include "hitlab/vec2.hpp"

namespace hitlab {

/// What the user is doing during one tick.
struct Input {
    std::optional<Vec2> pointer;  ///< in the world; nothing while it is outside
    int steer_x = 0;              ///< the arrow keys: -1, 0 or 1
    int steer_y = 0;
    bool jump = false;
    bool live = false;  ///< these keys take the place of the scene's own even when none is held

    static auto bindings(auto& self) { return std::tie(self.pointer, self.steer_x, self.steer_y); }
    friend bool operator==(const Input&, const Input&) = default;
};

enum class EventKind : std::uint8_t { begin, end, border, crush };
inline constexpr std::array<std::string_view, 4> event_names{"begin", "end", "border", "crush"};

enum class Border : std::uint8_t { left, right, top, bottom };
inline constexpr std::array<std::string_view, 4> border_names{"left", "right", "top", "bottom"};

/// One setting of a kind of behaviour. The scene reader and the inspector are both driven by these.
struct Parameter {
    enum class Type : std::uint8_t { number, whole, flag, choice, text };
    /// What a text is the name of. An editor offers those names, and follows when one changes.
    enum class Names : std::uint8_t { nothing, body, body_or_border, counter };

    std::string_view name;
    Type type = Type::number;
    std::string_view summary;
    double initial = 0;  ///< a flag is 0 or 1, a choice its index; text starts empty
    double min = 0;
    double max = 0;
    std::span<const std::string_view> choices;
    Names names = Names::nothing;
};

struct Setting {
    double number = 0;
    std::string text;

    friend bool operator==(const Setting&, const Setting&) = default;
};

/// What a kind does while the scene runs; see core/behaviour/hooks.hpp.
struct Hooks;

struct BehaviourKind {
    std::string_view name;  ///< its "type" in a scene file
    std::string_view summary;
    std::span<const Parameter> parameters;
    const Hooks* hooks = nullptr;
    bool reads_pointer = false;  ///< only such input needs to be recorded
    bool reads_keys = false;
};

std::span<const BehaviourKind* const> behaviour_kinds();
/// Null when there is no such kind.
const BehaviourKind* find_behaviour_kind(std::string_view name);

/// A behaviour on a body.
struct Behaviour {
    const BehaviourKind* kind = nullptr;
    std::vector<Setting> settings;  ///< one for each of the kind's parameters

    friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

/// With every setting at its initial value.
Behaviour make_behaviour(const BehaviourKind& kind);

}  // namespace hitlab
