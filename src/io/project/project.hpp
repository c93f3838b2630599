#pragma once

#include <map>

#include "io/export/export.hpp"

namespace hitlab {

// A hitbox project, as docs/projects.md describes its file.

inline constexpr std::size_t max_rules = 2048;

/// A named hitbox on the frames that its patterns find. A frame takes the first that it has of: its own drawn shape,
/// the slice, the shape, and the fit.
struct HitboxRule {
    std::string name = "hurt";
    Purpose purpose = Purpose::hurt;
    std::vector<std::string> frames{"*"};
    FitKind kind = FitKind::polygon;
    FitSettings settings;
    std::optional<Combine> combine;   ///< one fit for all its frames; a body has that anyway
    std::optional<ImageRect> region;  ///< only these pixels count
    std::optional<double> ground;     ///< of a body; without it, where most frames end
    std::optional<std::string> slice;
    std::optional<Part> shape;
    std::map<std::string, Part> drawn;  ///< by frame key

    friend bool operator==(const HitboxRule&, const HitboxRule&) = default;
};

/// With the name and the fit that suit the purpose.
HitboxRule rule_for(Purpose purpose);

struct ExportRule {
    const Exporter* exporter = nullptr;
    std::string path;
    ExportOptions options;

    friend bool operator==(const ExportRule&, const ExportRule&) = default;
};

/// Which files the frames come from, and how.
struct ArtSource {
    std::vector<std::string> paths;
    std::optional<SheetGrid> grid;
    std::vector<std::string> layers;

    friend bool operator==(const ArtSource&, const ArtSource&) = default;
};

/// Paths are from the folder of its file.
struct Project {
    ArtSource art;
    Cutout cutout;
    std::vector<HitboxRule> hitboxes;
    std::vector<ExportRule> exports;

    friend bool operator==(const Project&, const Project&) = default;
};

/// Bytes by file name, with as many folders before that as tell the files apart.
using ArtFiles = std::map<std::string, std::shared_ptr<const std::string>>;

/// The file whose name ends most like the path; null if none has its last part.
const ArtFiles::value_type* find_file(const ArtFiles& files, std::string_view path);

bool looks_like_project(std::string_view bytes);
/// `packed` gets the art that the file carries, if any.
Result<Project> read_project(std::string_view bytes, ArtFiles& packed, Warnings& warnings);
std::string write_project(const Project& project, const ArtFiles& packed = {});

/// The frames of all the files, in their order. Errors and warnings name the file.
Result<Sheet> open_art(const ArtSource& art, const FileReader& read, Warnings& warnings, const Progress& progress = {});

}  // namespace hitlab
