#pragma once

#include "gui/model/preferences.hpp"

namespace hitlab::desktop {

/// Reads those of earlier runs and the system's theme, and from then on keeps each in a file of its own.
void keep_on_disk(Preferences& preferences);

}  // namespace hitlab::desktop
