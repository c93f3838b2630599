#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "hitlab/result.hpp"

namespace hitlab {

/// Whatever happens, the file holds either all of its old bytes or all of the new. Its permissions stay, and a
/// symbolic link to it stays a link. An error gives the cause alone.
std::optional<Error> replace_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace hitlab
