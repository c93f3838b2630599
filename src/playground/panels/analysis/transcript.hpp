#pragma once

#include <optional>
#include <span>
#include <string>

#include "playground/model/app.hpp"

namespace hitlab::ui {

// What all explanations that go step by step have in common.

/// One line of ways back and on, which move the app's bookmark. True when the user wants to stop.
bool step_controls(App& app, std::size_t current, std::size_t steps);

/// Numbered on from step `first`. Gives the step that was pressed.
std::optional<std::size_t> transcript_rows(std::span<const std::string> sentences, std::size_t first,
                                           std::optional<std::size_t> current);

}  // namespace hitlab::ui
