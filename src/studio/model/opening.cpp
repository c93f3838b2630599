#include "studio/model/opening.hpp"

#include <algorithm>

#include "io/image/codec.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// With its numbers padded, so that walk2 sorts before walk10.
std::string sort_key(std::string_view name) {
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits > 0 && digits < 12) key.append(12 - digits, '0');
        key.append(name.substr(0, std::max<std::size_t>(digits, 1)));
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

bool is_project(const OpenedFile& file) { return looks_like_project(file.bytes); }

/// A given file takes the place of the one of its name.
ArtFiles overlaid(ArtFiles files, std::span<const OpenedFile> given) {
    const ArtFiles before = files;
    for (const OpenedFile& file : given) {
        const auto* known = folder_of(file.name).empty() ? find_file(before, file.name) : nullptr;
        files[known != nullptr ? known->first : file.name] = std::make_shared<const std::string>(file.bytes);
    }
    return files;
}

/// The atlases, but for further pages of one; or without any, the images in the order of their numbers.
std::vector<const OpenedFile*> art_among(std::span<const OpenedFile> given) {
    std::multimap<std::string, const OpenedFile*> sorted;
    for (const OpenedFile& file : given) sorted.emplace(sort_key(file.name), &file);
    std::vector<const OpenedFile*> atlases;
    std::vector<const OpenedFile*> images;
    for (const auto& [key, each] : sorted) {
        const OpenedFile* file = each;
        if (!looks_like_atlas(file->bytes)) {
            images.push_back(file);
        } else if (std::ranges::none_of(atlases, [&](const OpenedFile* other) { return belongs_to(*file, *other); })) {
            atlases.push_back(file);
        }
    }
    return atlases.empty() ? images : atlases;
}

Result<Opening> project_opening(const OpenedFile& file, std::span<const OpenedFile> given, const ArtFiles& earlier) {
    Opening opening{.title = std::string(base_name(file.name))};
    if (opening.title.ends_with(".hitlab")) opening.title = std::string(base_name(opening.title));
    Result<Project> project = read_project(file.bytes, opening.files, opening.warnings);
    if (!project) return Error{file.name + ": " + project.error().message};
    for (std::string& warning : opening.warnings) warning.insert(0, file.name + ": ");
    opening.project = std::move(*project);
    opening.files = overlaid(opening.files.empty() ? earlier : opening.files, given);
    return opening;
}

/// The image that comes with an atlas is its image, whatever that calls it, and no earlier one takes its place.
void take_stranger(Opening& opening, const OpenedFile& atlas, const OpenedFile& image, const ArtFiles& earlier) {
    for (const auto& [name, bytes] : earlier) {
        if (file_name(name) != file_name(atlas.name) && file_name(name) != file_name(image.name))
            opening.files.erase(name);
    }
    if (base_name(image.name) != base_name(atlas.name)) opening.stand_in = image.name;
}

}  // namespace

bool mentions(const OpenedFile& text, std::string_view name) {
    std::string storage;
    return !looks_like_image(text.bytes) && decode_text(text.bytes, storage).find(file_name(name)) != std::string::npos;
}

bool belongs_to(const OpenedFile& file, const OpenedFile& text) {
    return mentions(text, file.name) || (looks_like_image(file.bytes) && base_name(file.name) == base_name(text.name));
}

Result<Opening> opening_of(std::span<const OpenedFile> given, const StudioDocument& open) {
    const ArtFiles earlier = open.files ? *open.files : ArtFiles{};
    if (const auto file = std::ranges::find_if(given, is_project); file != given.end())
        return project_opening(*file, given, earlier);

    const std::vector<const OpenedFile*> art = art_among(given);
    const OpenedFile& first = *art.front();
    const bool by_atlas = looks_like_atlas(first.bytes);
    const auto is_known = [&](const OpenedFile& file) { return find_file(earlier, file.name) != nullptr; };
    const auto is_named = [&](const auto& file) { return mentions(first, file.first); };
    Opening opening{.files = overlaid(earlier, given), .title = std::string(base_name(first.name))};
    if (by_atlas && given.size() == 2 && art.size() == 1) {
        const OpenedFile& other = given[&first == given.data() ? 1 : 0];
        if (looks_like_image(other.bytes) && !mentions(first, other.name))
            take_stranger(opening, first, other, earlier);
    }
    // An atlas may follow its image.
    const bool follows = by_atlas && given.size() == 1 && std::ranges::any_of(earlier, is_named);
    if (follows || std::ranges::any_of(given, is_known)) {
        opening.kind = Opening::Kind::new_art;
        opening.project = open.project;
        if (by_atlas && !is_known(first)) opening.project.art = {};
    }
    std::vector<std::string>& paths = opening.project.art.paths;
    const std::string folder(paths.empty() ? "" : folder_of(paths.front()));
    for (const OpenedFile* file : art) {
        if (paths.empty() || !is_known(*file) || opening.kind == Opening::Kind::other_project)
            paths.push_back(folder + file->name);
    }
    return opening;
}

OpenedSheet decode_sheet(const SheetRequest& request, const Drafting<OpenedSheet>& progress) {
    ArtFiles files;
    for (const SheetRequest::File& file : request.files) files[file.name] = file.bytes;
    OpenedSheet opened;
    const FileReader read = [&](const std::string& path) -> Result<std::string> {
        const auto* file = find_file(files, path);
        if (file == nullptr && !request.stand_in.empty() && base_name(path) != file_name(path) &&
            !path.ends_with(".json")) {
            file = find_file(files, request.stand_in);
            opened.warnings.push_back(in_quotes(request.stand_in) + " is taken for the atlas's image " +
                                      in_quotes(path));
        }
        if (file == nullptr) return Error{"open that file now, or all of them together"};
        opened.used.push_back({file_name(path) == file_name(file->first) ? file->first : path, file->first});
        return *file->second;
    };
    Result<Sheet> sheet =
        open_art(request.art, read, opened.warnings, [&](double share) { return progress(share, {}); });
    if (sheet) opened.sheet = std::move(*sheet);
    if (!sheet) opened.error = sheet.error();
    return opened;
}

SheetRequest request_for(const Opening& opening) {
    SheetRequest request{opening.project.art, {}, opening.stand_in};
    for (const auto& [name, bytes] : opening.files) request.files.push_back({name, bytes});
    return request;
}

StudioDocument document_of(const Opening& opening, OpenedSheet opened) {
    ArtFiles files;
    for (const auto& [name, given] : opened.used) files[name] = opening.files.at(given);
    Sheet sheet = std::move(opened.sheet).value_or(Sheet{});
    Project project = opening.project;
    if (!sheet.grid && project.art.paths.size() == 1) project.art.grid.reset();
    if (project.hitboxes.empty()) project.hitboxes = first_rules(sheet);
    return planned({std::make_shared<const Sheet>(std::move(sheet)), std::make_shared<const ArtFiles>(std::move(files)),
                    std::move(project)});
}

}  // namespace hitlab
