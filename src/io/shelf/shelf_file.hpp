#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hitlab/files.hpp"
#include "hitlab/result.hpp"

namespace hitlab {

inline constexpr std::string_view scene_kind = "scene";
inline constexpr std::string_view project_kind = "project";
inline constexpr std::string_view course_kind = "course";

/// What the shelf shows of a document.
struct ShelfCard {
    std::string kind;  ///< such as "scene"; the shelf keeps the kinds that it does not know
    std::string title;
    std::int64_t time = 0;  ///< of the last edit, in milliseconds since 1970
    std::string picture;    ///< a PNG file, or nothing
    std::string mark;       ///< by which a project is found from a scene that has its sprite
};

struct ShelvedDocument {
    ShelfCard card;
    std::string text;  ///< its own file
};

std::string write_card(const ShelfCard& card);
Result<ShelfCard> read_card(std::string_view json);

// All of a shelf as one file.

std::string write_shelf_file(const std::vector<ShelvedDocument>& documents);
bool looks_like_shelf_file(std::string_view bytes);
Result<std::vector<ShelvedDocument>> read_shelf_file(std::string_view bytes, Warnings& warnings);

}  // namespace hitlab
