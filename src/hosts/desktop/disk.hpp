#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "hitlab/result.hpp"

namespace hitlab::desktop {

// Errors give the cause alone; the caller knows how to name the file.

Result<std::string> read_whole(const std::filesystem::path& file);

/// Whatever happens, the file holds either all of its old bytes or all of the new. Its permissions stay, and a
/// symbolic link to it stays a link.
std::optional<Error> replace_file(const std::filesystem::path& file, std::string_view bytes);

std::filesystem::path home_folder();
/// Where the program keeps what outlasts it.
std::filesystem::path state_folder();
inline std::filesystem::path shelf_folder() { return state_folder() / "work"; }

}  // namespace hitlab::desktop
