#pragma once

#include <vector>

#include "core/explain/diagram.hpp"
#include "hitlab/simulation.hpp"

namespace hitlab::pages {

/// A still of a scene, which scripts/pages/picture.mjs turns into SVG.
struct Picture {
    /// Outlines in one style: a body's, or "proxy", "ghost", "false-hit" or "miss".
    struct Layer {
        std::string_view style;
        Color color;
        std::vector<Outline> outlines;
    };

    Aabb area;
    std::vector<Layer> layers;
    Diagram diagram;
};

/// Late enough in its run to show what it is about. A hero leaves its trail, beside the one that `slide` would.
Picture picture_of(const Simulation& start);

}  // namespace hitlab::pages
