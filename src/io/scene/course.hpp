#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hitlab/files.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

inline constexpr int course_version = 1;
inline constexpr std::size_t most_course_scenes = 200;

/// Scenes in order, which take the place of the lessons. docs/teaching.md has the format.
struct Course {
    struct Entry {
        Scene scene;
        std::string lesson;  ///< the one that it is, if any; a file then holds only this name

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::string title;
    std::vector<Entry> entries;

    friend bool operator==(const Course&, const Course&) = default;
};

/// Reads a course's text or link. Nothing if the source is neither, and may be a scene.
std::optional<Result<Course>> read_course(std::string_view source, Warnings& warnings, const FileReader& files = {});

std::string write_course(const Course& course);
/// From its "#" on. The error says why the link would not open.
Result<std::string> course_link(const Course& course);

}  // namespace hitlab
