#pragma once

#include <optional>
#include <string_view>

namespace hitlab {

/// A number as people type it, and as the screen prints it: "1,200", "1 200.5", "0,5", "−3", "30px", "45°".
/// Commas before groups of three digits mark thousands; any other single comma is the decimal mark.
std::optional<double> read_typed_number(std::string_view typed);

}  // namespace hitlab
