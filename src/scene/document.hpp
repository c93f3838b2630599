#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"
#include "text/files.hpp"

namespace hitlab {

/// Reads a scene file as people save it. Whatever it accepts can be run. `files` gives the images that it names.
Result<Scene> read_scene(std::string_view bytes, Warnings& warnings, const FileReader& files = {});

/// Self-contained JSON, laid out for people; values at their default are left out.
std::string write_scene(const Scene& scene);

}  // namespace hitlab
