#pragma once

#include <cstdio>
#include <string>

#include "hitlab/files.hpp"
#include "hitlab/scene.hpp"
#include "io/scene/course.hpp"

namespace hitlab {

// For the programs that have a file system. Errors begin with the file's name.

/// At most as large as a scene may be.
Result<std::string> read_file(const std::string& path);

/// The rest of an open file, under the same limit.
Result<std::string> read_stream(std::FILE* file, const std::string& name);

/// Finds a named file from the folder of `path`, or failing that from the current folder.
FileReader files_beside(const std::string& path);

/// A SOURCE of the command line: a file with a scene or a link in it, "-" for standard input, a lesson's name, or a
/// link. A file comes before a lesson of the same name.
Result<Scene> load_source(const std::string& source, Warnings& warnings);

/// Nothing unless the source names a plain file with a course in it.
std::optional<Result<Course>> load_course(const std::string& source, Warnings& warnings);

}  // namespace hitlab
