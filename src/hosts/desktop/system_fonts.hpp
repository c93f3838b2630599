#pragma once

#include "gui/kit/system_text.hpp"

namespace hitlab::desktop {

/// By Pango, which finds a font for each script. Empty in a build without it.
ui::Typesetter system_typesetter();

}  // namespace hitlab::desktop
