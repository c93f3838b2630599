// The part of App that sorts out the files that the user drops, pastes or picks.

#include <algorithm>

#include "app/app.hpp"
#include "scene/document.hpp"
#include "scene/link.hpp"
#include "sprite/image.hpp"

namespace hitlab {
namespace {

std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

/// The start of a text with zero bytes dropped and in lower case, so that UTF-16 reads like ASCII.
std::string plain_start(std::string_view bytes) {
    std::string start;
    for (const char byte : bytes.substr(0, std::size_t{1} << 20)) {
        if (byte != '\0') start += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return start;
}

bool is_art(const OpenedFile& file) {
    if (looks_like_image(file.bytes)) return true;
    const std::string name = plain_start(file.name);
    for (const std::string_view ending : {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".xml"}) {
        if (name.ends_with(ending)) return true;
    }
    const std::string start = plain_start(file.bytes);
    const auto has = [&](std::string_view word) { return start.find(word) != std::string::npos; };
    return !has("\"bodies\"") && (has("\"frames\"") || has("<textureatlas"));
}

}  // namespace

void App::open_files(std::vector<OpenedFile> files, const FileReader& beside) {
    const auto document = std::find_if_not(files.begin(), files.end(), is_art);
    if (document == files.end()) {
        art_files = std::move(files);
        return;
    }
    const FileReader find_image = [&](const std::string& path) -> Result<std::string> {
        for (const OpenedFile& file : files) {
            if (base_name(file.name) == base_name(path)) return file.bytes;
        }
        if (beside) return beside(path);
        return Error{"open this image together with the scene file"};
    };
    Warnings warnings;
    Result<Scene> scene = looks_like_link(document->bytes) ? read_link(document->bytes, warnings)
                                                           : read_scene(document->bytes, warnings, find_image);
    if (scene) {
        open(std::move(*scene), warnings);
    } else {
        notify(std::string(base_name(document->name)) + ": " + scene.error().message, Severity::error);
    }
}

}  // namespace hitlab
