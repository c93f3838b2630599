#include "hosts/desktop/disk.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace hitlab::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_megabytes = 300;

}  // namespace

Result<std::string> read_whole(const fs::path& file) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);  // refuses folders, pipes and devices
    if (failure) return Error{failure.message()};
    if (size > most_megabytes << 20) return Error{"it is larger than " + std::to_string(most_megabytes) + " MB"};
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        return Error{std::strerror(errno)};
    }
    return bytes;
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

fs::path state_folder() {
#ifdef __APPLE__
    fs::path folder = home_folder() / "Library/Application Support";
#else
    fs::path folder = home_folder() / ".local/state";
#endif
    if (const char* chosen = std::getenv("XDG_STATE_HOME"); chosen != nullptr && *chosen != '\0') folder = chosen;
    return folder / "hitlab";
}

}  // namespace hitlab::desktop
