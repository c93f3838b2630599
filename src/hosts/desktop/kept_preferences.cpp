#include "hosts/desktop/kept_preferences.hpp"

#include <array>
#include <cstdio>

#include "hosts/desktop/disk.hpp"

namespace hitlab::desktop {
namespace {

/// GLFW cannot tell. A system that does not say counts as dark.
bool system_is_light() {
#ifdef __APPLE__
    constexpr const char* question = "defaults read -g AppleInterfaceStyle 2>/dev/null || echo light";
#else
    constexpr const char* question = "timeout 1 gsettings get org.gnome.desktop.interface color-scheme 2>/dev/null";
#endif
    std::FILE* output = popen(question, "r");  // NOLINT(bugprone-command-processor,cert-env33-c): a fixed command
    if (output == nullptr) return false;
    std::array<char, 64> bytes{};
    const std::string_view answer(bytes.data(), std::fread(bytes.data(), 1, bytes.size(), output));
    pclose(output);
    return answer.find("light") != std::string_view::npos || answer.find("default") != std::string_view::npos;
}

}  // namespace

void keep_on_disk(Preferences& preferences) {
    namespace fs = std::filesystem;
    const fs::path folder = state_folder() / "preferences";
    std::error_code failure;
    for (fs::directory_iterator file(folder, failure); !failure && file != end(file); file.increment(failure)) {
        if (const Result<std::string> value = read_whole(file->path()))
            preferences.take_in(file->path().filename(), *value);
    }
    preferences.system_is_light = system_is_light();
    // Where they cannot be stored, neither can the shelf, which says so.
    preferences.keep = [folder](const std::string& key, const std::string& value) {
        std::error_code ignored;
        fs::create_directories(folder, ignored);
        static_cast<void>(replace_file(folder / key, value));
    };
}

}  // namespace hitlab::desktop
