#pragma once

#include "playground/model/app.hpp"

namespace hitlab::ui {

// The scene's main settings, as the Scene tab and the lessons show them.

/// On screen, "sweep" is kept for testing a whole move, and "miss" for a hit that a test does not see.
inline constexpr std::array<std::string_view, broad_phase_names.size()> broad_phase_labels{"auto", "brute", "grid",
                                                                                           "sorted", "tree"};
inline constexpr std::array<std::string_view, 2> touching_labels{"no hit", "hit"};

/// By their place in `listed_methods`.
const std::vector<std::string_view>& method_names();
void use_method(App& app, std::size_t place);

/// The choice of method, with its own settings. `brief` makes it a list that drops down.
void method_fields(App& app, bool brief, bool with_summary = true);
void touching_field(App& app);
void sweep_field(App& app);
void broad_phase_field(App& app);

}  // namespace hitlab::ui
