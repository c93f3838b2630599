#pragma once

#include <span>

#include "core/fitting/purpose.hpp"
#include "io/atlas/sheet.hpp"

namespace hitlab {

class SceneWriter;

struct NamedFit {
    std::string name;
    Fit fit;
    Purpose purpose = Purpose::hurt;
    bool sensor = false;  ///< whatever its purpose
};

/// What is exported of one frame, which may have no hitbox.
struct FrameFits {
    int frame = 0;
    std::vector<NamedFit> hitboxes;
};

struct ExportOptions {
    std::optional<Vec2> pivot;  ///< the origin, as fractions of the frame; without one, what suits the format
    bool mirror = false;        ///< left to right, the pivot too
    double scale = 1;
    double pixels_per_metre = 32;
    bool y_up = false;
    int piece_vertices = 0;  ///< split polygons into convex pieces of at most so many; 0 only where the format must
    /// Of a project's export, which is where its paths start. `hitlab fit` has none.
    std::optional<std::string> folder;

    friend bool operator==(const ExportOptions&, const ExportOptions&) = default;
};

namespace exporting {
struct ExportData;
}

struct Exporter {
    /// Which options apply.
    enum Takes : std::uint8_t { pivot = 1, mirror = 2, scale = 4, metres = 8, y_up = 16, pieces = 32 };

    std::string_view name;  ///< for --format
    std::string_view title;
    std::string_view extension;
    std::string_view summary;  ///< how to use the file
    unsigned takes = 0;
    bool centred = false;  ///< its origin is the atlas's pivot or the frame's centre, rather than the top left
    FitKind usual_fit = FitKind::polygon;
    std::string (*write)(exporting::ExportData& data) = nullptr;
};

std::span<const Exporter* const> exporters();
std::vector<std::string_view> exporter_names();

/// With the usual values for what the format does not take.
ExportOptions applicable(ExportOptions options, const Exporter& exporter);

/// Warnings say where the consumer's limits changed a shape.
std::string export_hitboxes(const Exporter& exporter, const Sheet& sheet, const Cutout& cutout,
                            std::span<const FrameFits> frames, const ExportOptions& options, Warnings& warnings);

/// Writes the members of a fit as a body of a scene, with its errors. With `piece_vertices`, one that has
/// polygons also gets their convex pieces.
void write_fit(SceneWriter& out, const Fit& fit, int piece_vertices);

}  // namespace hitlab
