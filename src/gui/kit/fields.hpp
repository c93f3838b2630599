#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gui/kit/widgets.hpp"
#include "hitlab/scene.hpp"

namespace hitlab::ui {

// Lines of a form: a label, and a control for the value. Each returns true when it has changed the value.

/// Starts such a line, for a control of the caller's.
void field_label(std::string_view label);

struct Scale {
    double min = 0;  ///< of the slider
    double max = 1;
    int decimals = 2;
    bool logarithmic = false;
    std::optional<double> least;  ///< that can be typed; without it, `min`
    std::optional<double> most;
};

/// A slider, listed as the label, and a box to type in, listed as the label and " value".
bool slider(std::string_view label, double& value, const Scale& scale);
bool slider(std::string_view label, int& value, Scale scale);

/// Just the slider's track, with no label drawn.
bool track(std::string_view label, double& value, const Scale& scale, double width);
/// Just the box. The value changes on Enter or on leaving it.
bool number_box(std::string_view label, double& value, int decimals, double width, Range limits = {-1e9, 1e9});

/// Two boxes, listed as the label with " x" and " y".
bool vector_field(std::string_view label, Vec2& value);

bool text_field(std::string_view label, std::string& value, std::string_view placeholder = {});
/// The same, but the value changes only on Enter or on leaving it: half a name may be another's.
bool name_field(std::string_view label, std::string& value, std::string_view placeholder = {});
/// Several lines across the window, which wrap, with no label drawn.
bool text_area(std::string_view label, std::string& value, int lines);

/// One of many names, from a list that drops down.
bool choice(std::string_view label, std::span<const std::string_view> names, int& chosen);

/// The same, with all of them in view.
template <class Enum>
bool chips_field(std::string_view label, std::span<const std::string_view> names, Enum& chosen) {
    field_label(label);
    return chips(names, chosen);
}

/// `automatic` is what shows while the value is nothing.
bool color_field(std::string_view label, std::optional<Color>& value, Color automatic);

}  // namespace hitlab::ui
