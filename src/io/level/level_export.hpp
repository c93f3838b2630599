#pragma once

#include <span>
#include <string>

#include "core/level/defects.hpp"
#include "hitlab/files.hpp"

namespace hitlab {

struct LevelExport {
    bool pieces = false;  ///< convex ones, in place of chains along the outlines
    double pixels_per_metre = 32;
    bool y_up = false;
};

struct LevelExporter {
    std::string_view name;  ///< for --format
    std::string_view title;
    std::string_view extension;
    std::string_view summary;  ///< how to use the file
    bool has_chains = true;
    bool in_metres = false;
    std::string (*write)(const Terrain& terrain, const LevelExport& options, Warnings& warnings) = nullptr;
};

std::span<const LevelExporter> level_exporters();

/// Warnings say what the consumer's limits have left out.
std::string export_level(const LevelExporter& exporter, const Terrain& terrain, LevelExport options,
                         Warnings& warnings);

/// One line: the outlines, and what is wrong with them.
std::string level_json(const Terrain& terrain, std::span<const Defect> defects);

}  // namespace hitlab
