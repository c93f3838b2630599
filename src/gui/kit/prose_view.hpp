#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/prose/markdown.hpp"

namespace hitlab::ui {

/// Draws prose across the current window. Returns the address of a link that was pressed.
std::optional<std::string> prose_view(const std::vector<Prose>& blocks);

}  // namespace hitlab::ui
