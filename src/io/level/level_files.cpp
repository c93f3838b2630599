#include "io/level/level_files.hpp"

#include <algorithm>
#include <cctype>

#include "io/atlas/sheet.hpp"
#include "io/level/level.hpp"
#include "io/text/names.hpp"

namespace hitlab {

bool has_level_ending(std::string_view name) {
    constexpr std::array<std::string_view, 4> endings{"tmx", "tmj", "ldtk", "ldtkl"};
    return find_name(endings, name.substr(name.rfind('.') + 1)).has_value();
}

bool is_level_file(std::string_view name, std::string_view bytes) {
    return has_level_ending(name) || looks_like_level(bytes);
}

std::string path_beside(std::string_view file, std::string_view relative) {
    if (relative.starts_with('/')) return std::string(relative);
    std::string path(file.substr(0, file.rfind('/') + 1));
    while (!relative.empty()) {
        const std::string_view part = relative.substr(0, std::min(relative.find('/'), relative.size() - 1) + 1);
        relative.remove_prefix(part.size());
        if (part == "../" && path.size() > 1 && !path.ends_with("../")) {
            path.erase(path.rfind('/', path.size() - 2) + 1);
        } else if (part != "./") {
            path += part;
        }
    }
    return path;
}

std::optional<std::size_t> find_path(std::span<const std::string_view> names, std::string_view path) {
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    std::optional<std::size_t> best;
    std::size_t longest = 0;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string_view name = names[i];
        if (name == path) return i;
        const std::size_t common =
            std::mismatch(name.rbegin(), name.rend(), path.rbegin(), path.rend(), alike).first - name.rbegin();
        if (common < file_name(path).size() || file_name(name).size() != file_name(path).size() || common <= longest)
            continue;
        best = i;
        longest = common;
    }
    return best;
}

}  // namespace hitlab
