#include "io/scene/source.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/limits.hpp"
#include "io/scene/link.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

enum class Entry : std::uint8_t { none, file, folder, stream };

Entry entry_at(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return Entry::none;
    return S_ISREG(status.st_mode) ? Entry::file : S_ISDIR(status.st_mode) ? Entry::folder : Entry::stream;
}

Result<Scene> read_named(const std::string& name, const Result<std::string>& bytes, Warnings& warnings) {
    if (!bytes) return bytes.error();
    const std::size_t earlier = warnings.size();
    const std::string start = decode_text(std::string_view{*bytes}.substr(0, 4096));
    const bool is_link = start.find('{') == std::string::npos && looks_like_link(start);
    Result<Scene> scene = is_link ? read_link(*bytes, warnings) : read_scene(*bytes, warnings, files_beside(name));
    for (std::size_t i = earlier; i < warnings.size(); ++i) warnings[i].insert(0, name + ": ");
    if (!scene) return Error{name + ": " + scene.error().message};
    return scene;
}

}  // namespace

Result<std::string> read_stream(std::FILE* file, const std::string& name) {
    const Error too_large{fmt::format("{}: too large; the limit is {} MiB", name, limits::file.bytes >> 20)};
    std::string bytes;
    struct stat status {};
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        if (static_cast<std::uint64_t>(status.st_size) > limits::file.bytes) return too_large;
        bytes.reserve(status.st_size);
    }
    std::vector<char> block(std::size_t{1} << 16);
    while (std::feof(file) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file);
        if (std::ferror(file) != 0) return Error{name + ": " + std::strerror(errno)};
        if (bytes.size() + count > limits::file.bytes) return too_large;
        bytes.append(block.data(), count);
    }
    return bytes;
}

Result<std::string> read_file(const std::string& path) {
    if (entry_at(path) == Entry::folder) return Error{path + ": this is a folder, not a file"};
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return Error{path + ": " + std::strerror(errno)};
    Result<std::string> bytes = read_stream(file, path);
    std::fclose(file);
    return bytes;
}

FileReader files_beside(const std::string& path) {
    return [folder = path.substr(0, path.rfind('/') + 1)](const std::string& name) -> Result<std::string> {
        std::string portable = name;
        std::replace(portable.begin(), portable.end(), '\\', '/');
        const std::string base = portable.starts_with('/') ? "" : folder;
        for (const std::string& place : {base + name, base + portable, portable}) {
            const Entry entry = entry_at(place);
            // A pipe or a device could keep the reader waiting for ever.
            if (entry == Entry::stream) return Error{in_quotes(place) + ": this is not a plain file"};
            if (entry == Entry::file) return read_file(place);
        }
        return Error{in_quotes(base + portable) + ": no such file"};
    };
}

std::optional<Result<Course>> load_course(const std::string& source, Warnings& warnings) {
    const Result<std::string> bytes = entry_at(source) == Entry::file ? read_file(source) : Error{};
    return bytes ? read_course(*bytes, warnings, files_beside(source)) : std::nullopt;
}

Result<Scene> load_source(const std::string& source, Warnings& warnings) {
    if (source == "-") return read_named("standard input", read_stream(stdin, "standard input"), warnings);
    const Entry entry = entry_at(source);
    if (entry == Entry::file || entry == Entry::stream) return read_named(source, read_file(source), warnings);
    if (trimmed(source).starts_with('{') || looks_like_link(source)) return read_source(source, warnings);
    Result<Scene> lesson = load_lesson(trimmed(source));
    if (lesson) return lesson;
    if (entry == Entry::folder || source.find_first_of("./") != std::string::npos) {
        return read_named(source, read_file(source), warnings);
    }
    return Error{"no such file, and " + lesson.error().message};
}

}  // namespace hitlab
