#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hitlab {

// Finding a level, and what it names, among files that were given together.

/// The name counts too, so that a damaged level is refused as a level.
bool has_level_ending(std::string_view name);
bool is_level_file(std::string_view name, std::string_view bytes);

/// The path that is `relative` from the folder of a file.
std::string path_beside(std::string_view file, std::string_view relative);
/// The name that ends most like the path, in any letter case. Files that were picked one by one have no folders.
std::optional<std::size_t> find_path(std::span<const std::string_view> names, std::string_view path);

}  // namespace hitlab
