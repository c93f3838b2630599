#pragma once

#include "core/behaviour/hooks.hpp"

namespace hitlab::kinds {

// Short ways for a kind to list its parameters.

/// As far as a scene's coordinates go.
inline constexpr double farthest = 1e9;

constexpr Parameter number(std::string_view name, std::string_view summary, double initial, double min, double max) {
    return {name, Parameter::Type::number, summary, initial, min, max, {}};
}

constexpr Parameter whole(std::string_view name, std::string_view summary, int initial, int min, int max) {
    return {name, Parameter::Type::whole, summary, 1.0 * initial, 1.0 * min, 1.0 * max, {}};
}

constexpr Parameter flag(std::string_view name, std::string_view summary) {
    return {name, Parameter::Type::flag, summary, 0, 0, 1, {}};
}

constexpr Parameter choice(std::string_view name, std::string_view summary, std::span<const std::string_view> choices) {
    return {name, Parameter::Type::choice, summary, 0, 0, static_cast<double>(choices.size() - 1), choices};
}

constexpr Parameter name_of(Parameter::Names names, std::string_view name, std::string_view summary) {
    return {name, Parameter::Type::text, summary, 0, 0, 0, {}, names};
}

inline constexpr std::array<std::string_view, 3> axis_names{"both", "x", "y"};
inline bool moves_x(const Setting& axis) { return axis.number != 2; }
inline bool moves_y(const Setting& axis) { return axis.number != 1; }

/// An empty setting stands for any body.
inline bool is_with(const Setting& name, const Notice& notice) {
    return name.text.empty() || name.text == notice.other;
}

/// -1 or 1 when the span from `low` to `high` is wholly before 0 or past `size` and not on its way back; else 0.
constexpr int side_left_by(double low, double high, double speed, double size) {
    if (high < 0 && speed < 0) return -1;
    return low > size && speed > 0 ? 1 : 0;
}

}  // namespace hitlab::kinds
