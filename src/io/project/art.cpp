#include <algorithm>

#include "io/project/project.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

Result<Sheet> open_one(const ArtSource& art, const std::string& path, const FileReader& read, Warnings& warnings) {
    const Result<std::string> bytes = read(path);
    if (!bytes) return Error{"cannot read the art " + in_quotes(path) + ": " + bytes.error().message};
    const FileReader beside = [&](const std::string& name) {
        return read(name.starts_with('/') ? name : std::string(folder_of(path)) + name);
    };
    Warnings own;
    Result<Sheet> sheet = open_sheet(path, *bytes, beside, own, art.layers);
    if (sheet && art.grid && sheet->grid) {
        sheet = cut_sheet(*sheet, *art.grid, own);
    } else if (sheet && art.grid) {
        own.emplace_back("it brings its own frames, so the grid does not cut it");
    }
    for (const std::string& warning : own) warnings.push_back(std::string(path).append(": ").append(warning));
    if (!sheet) return Error{path + ": " + sheet.error().message};
    sheet->folders = {{0, std::string(folder_of(path))}};
    return sheet;
}

/// Frames that are only numbered would be told apart by nothing, so they and their tags take their file's name.
void append(Sheet& all, Sheet one) {
    const auto offset = static_cast<int>(all.frames.size());
    const bool numbered = one.frames.size() > 1 && one.frames.front().name == "0";
    const std::string prefix = numbered ? one.name + "/" : "";
    if (all.frames.empty()) all.name = one.name;
    all.folders.push_back({offset, one.folders.front().path});
    for (SheetFrame& frame : one.frames) all.frames.emplace_back(std::move(frame)).name.insert(0, prefix);
    for (FrameTag& tag : one.tags) {
        for (int& frame : tag.frames) frame += offset;
        all.tags.emplace_back(std::move(tag)).name.insert(0, prefix);
    }
    for (Slice& slice : one.slices) {
        auto joined = std::ranges::find(all.slices, slice.name, &Slice::name);
        if (joined == all.slices.end()) joined = all.slices.insert(joined, {slice.name});
        for (Slice::Key key : slice.keys) {
            if (key.frame >= std::ssize(one.frames)) break;
            key.frame = std::max(key.frame, 0) + offset;
            joined->keys.push_back(key);
        }
        joined->keys.push_back({static_cast<int>(all.frames.size())});
        joined->sort_keys();
    }
    for (const SheetLayer& layer : one.layers) {
        if (std::ranges::count(all.layers, layer.name, &SheetLayer::name) == 0) all.layers.push_back(layer);
    }
}

}  // namespace

const ArtFiles::value_type* find_file(const ArtFiles& files, std::string_view path) {
    if (const auto same = files.find(std::string(path)); same != files.end()) return &*same;
    const ArtFiles::value_type* best = nullptr;
    std::ptrdiff_t longest = -1;
    for (const auto& file : files) {
        const std::string_view name = file.first;
        const auto common = std::mismatch(name.rbegin(), name.rend(), path.rbegin(), path.rend()).first - name.rbegin();
        if (common <= longest || file_name(name) != file_name(path)) continue;
        best = &file;
        longest = common;
    }
    return best;
}

Result<Sheet> open_art(const ArtSource& art, const FileReader& read, Warnings& warnings, const Progress& progress) {
    if (art.paths.size() == 1) return open_one(art, art.paths.front(), read, warnings);
    Sheet all;
    std::int64_t pixels = 0;
    for (double done = 0; const std::string& path : art.paths) {
        if (progress && !progress(done++ / static_cast<double>(art.paths.size()))) return Error{"it was cancelled"};
        Result<Sheet> one = open_one(art, path, read, warnings);
        if (!one) return one;
        for (const SheetFrame& frame : one->frames) pixels += std::int64_t{frame.width} * frame.height;
        append(all, std::move(*one));
        if (pixels > std::int64_t{max_image_side} * max_image_side || all.frames.size() > max_frames)
            return Error{"the images together pass the limit of 8192 x 8192 pixels or 65,536 frames: open fewer"};
    }
    return all;
}

}  // namespace hitlab
