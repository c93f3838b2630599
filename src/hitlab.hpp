#pragma once

// The library's one header: #include <hitlab/hitlab.hpp>. The names that docs/library.md lists are public and will
// keep working. All other names and headers are internal, and may change in any release.

#include "collision/mode.hpp"
#include "collision/query.hpp"
#include "scene/document.hpp"
#include "sim/simulation.hpp"
