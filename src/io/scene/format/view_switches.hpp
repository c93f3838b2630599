#pragma once

#include <array>

#include "hitlab/scene.hpp"

namespace hitlab {

struct ViewSwitch {
    std::string_view key;
    bool View::*member;
};

/// For the reader and the writer alike.
inline constexpr std::array<ViewSwitch, 11> view_switches{{
    {"stand_ins", &View::stand_ins},
    {"region", &View::region},
    {"contacts", &View::contacts},
    {"sweeps", &View::sweeps},
    {"structure", &View::structure},
    {"judge", &View::judge},
    {"error_map", &View::error_map},
    {"magnifier", &View::magnifier},
    {"race", &View::race},
    {"ghosts", &View::ghosts},
    {"defects", &View::defects},
}};

}  // namespace hitlab
