#pragma once

#include "io/export/hitboxes.hpp"

namespace hitlab::exporting {

/// What the modules for Arcade and Matter share: the animations, and the functions `shownBy`, `toSprite` and `keepUp`.
std::string phaser_common(const ExportData& data);

}  // namespace hitlab::exporting
