#pragma once

#include <array>

#include "hosts/cli/command.hpp"
#include "io/export/export.hpp"

namespace hitlab::cli {

inline constexpr std::array fit_options{
    Option{"--alpha", "N", "Pixels are solid from this alpha up, 1 to 255 (default: 1)"},
    Option{"--key", "RRGGBB", "Pixels of this colour are background"},
    Option{"--tolerance", "N", "How far each channel may be from the key (default: 0)"},
    Option{"--grid", "WxH", "Cut the image into frames of this many pixels"},
    Option{"--margin", "N", "Pixels around the grid"},
    Option{"--spacing", "N", "Pixels between its frames"},
    Option{"--layer", "NAME", "An Aseprite layer or group that counts, in place of the visible ones; may be repeated"},
    Option{"--frames", "LIST", "Only these numbers, ranges, names or tags, such as 0-3,jump*"},
    Option{"--no-slices", "", "Leave out Aseprite's slices, which otherwise are hitboxes too"},
    Option{"--combine", "HOW", "One fit for the union or the intersection of the frames"},
    Option{"--fit", "[NAME=]FIT,...", "Only these fits (default: all, or for a format the one that suits it)"},
    Option{"--bias", "BIAS", "balanced (least error), cover (never misses) or inside (never a false hit)"},
    Option{"--vertices", "N", "The most that a polygon has, with holes and islands (default: 8)"},
    Option{"--circles", "N", "The most that the fit `circles` has (default: 3)"},
    Option{"--pieces", "N", "Split polygons into convex pieces of at most N vertices"},
    Option{"--format", "FORMAT", "Print a file for an engine"},
    Option{"--pivot", "X,Y", "Its origin, in fractions of the frame: 0.5,1 is the bottom centre"},
    Option{"--mirror", "", "Mirror it left to right"},
    Option{"--scale", "N", "Scale it"},
    Option{"--pixels-per-metre", "N", "For box2d and love (default: 32)"},
    Option{"--y-up", "", "For box2d: y points up"},
};

/// What the options of `hitlab fit` ask for.
struct FitRequest {
    Cutout cutout;
    std::optional<SheetGrid> grid;
    std::vector<std::string> layers;
    std::string frames;
    bool slices = true;
    std::optional<Combine> combine;
    FitSettings settings;
    std::vector<std::pair<std::string, FitKind>> fits;
    const Exporter* exporter = nullptr;
    ExportOptions options;
};

/// An error is one of usage. Options that the format has no use for earn a warning.
Result<FitRequest> read_fit_request(const Arguments& arguments, Warnings& warnings);

}  // namespace hitlab::cli
