#pragma once

#include <filesystem>
#include <string>

#include "io/system/replace_file.hpp"

namespace hitlab::desktop {

// Errors give the cause alone; the caller knows how to name the file.

Result<std::string> read_whole(const std::filesystem::path& file);

std::filesystem::path home_folder();
/// Where the program keeps what outlasts it.
std::filesystem::path state_folder();
inline std::filesystem::path shelf_folder() { return state_folder() / "work"; }

}  // namespace hitlab::desktop
