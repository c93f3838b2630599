#pragma once

#include "analysis/explain/explanation.hpp"
#include "analysis/snippets.hpp"
#include "app/app.hpp"

namespace hitlab::ui {

/// The topic's function in the chosen language, to read and to copy.
void take_home(App& app, Topic topic, Language& language);

}  // namespace hitlab::ui
