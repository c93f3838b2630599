#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "core/level/weld.hpp"
#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "hitlab/simulation.hpp"
#include "io/image/codec.hpp"
#include "io/level/level.hpp"
#include "io/level/level_export.hpp"
#include "io/project/plan.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/course.hpp"
#include "io/scene/link.hpp"
#include "io/scene/state_json.hpp"
#include "io/system/tick_timer.hpp"
#include "io/text/bytes.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::fuzz {

// What must hold for any bytes at all. The fuzzer searches with these, and a unit test replays what it has found.

inline void require(bool holds, const std::string& what) {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", what.c_str());
    std::abort();
}

inline void check_refusal(const Error& error) {
    require(!error.message.empty() && is_utf8(error.message), "a refusal is text");
}

/// Every file that is asked for is the same sheet of 160 x 120 pixels.
inline Result<std::string> any_file(const std::string& /*path*/) { return builtin_art()[5].art->file; }

inline void run_briefly(const Scene& scene) {
    std::size_t bodies = scene.bodies.size();
    for (const Spawner& spawner : scene.spawners) bodies += spawner.count;
    if (bodies > 40) return;
    const auto timer = std::make_shared<TickTimer>();
    timer->set_patience(2);
    Result<Simulation> run = Simulation::start(std::make_shared<const Scene>(scene), {.watcher = timer});
    if (!run) return check_refusal(run.error());
    if (scene.moment && scene.moment->state) {
        if (const std::optional<Error> error = run->restore(*scene.moment->state)) return check_refusal(*error);
    }
    run->step();
    run->step({Vec2{40, 30}, 1});
    require(is_utf8(state_json(*run)), "the state is text");
}

inline void read_any_scene(std::string_view bytes) {
    Warnings warnings;
    if (const std::optional<Result<Course>> course = read_course(bytes, warnings, any_file)) {
        if (!*course) return check_refusal(course->error());
        const std::string written = write_course(**course);
        const Result<Course> again = read_course(written, warnings).value_or(Error{});
        return require(again && write_course(*again) == written, "writing and reading a course change nothing");
    }
    const Result<Scene> scene = read_scene(bytes, warnings, any_file);
    if (!scene) return check_refusal(scene.error());
    const std::string written = write_scene(*scene);
    const Result<Scene> again = read_scene(written, warnings);
    require(bool{again}, "what is written can be read: " + (again ? "" : again.error().message));
    require(write_scene(*again) == written, "writing and reading change nothing");
    run_briefly(*scene);
}

inline void read_any_link(std::string_view bytes) {
    // No search gets past a checksum, so the bytes also go in as the packed data and as the scene of a sound link.
    const auto sealed = [](std::string_view packed) {
        const std::string data = encode_base64(packed, Base64::url);
        return fmt::format("#v1.{}.{}{:08x}", data.size() + 8, data, crc32(data));
    };
    // One uncompressed DEFLATE block, as compressing would take nearly all of the time.
    const std::size_t size = std::min<std::size_t>(bytes.size(), 0xffff);
    std::string stored;
    append_varint(stored, size);
    for (const std::size_t byte : {std::size_t{1}, size, size >> 8, ~size, ~size >> 8})
        stored += static_cast<char>(byte);
    stored += bytes.substr(0, size);
    for (const std::string& link : {std::string{bytes}, sealed(bytes), sealed(stored)}) {
        Warnings warnings;
        const Result<Scene> scene = read_source(link, warnings);
        if (!scene) check_refusal(scene.error());
    }
}

inline void check_sheet(const Result<Sheet>& sheet) {
    if (!sheet) return check_refusal(sheet.error());
    std::int64_t pixels = 0;
    for (const SheetFrame& frame : sheet->frames) {
        pixels += std::int64_t{frame.width} * frame.height;
        if (pixels < 100'000) require(mask_of(frame, {}).width() == frame.width, "a frame has its size");
    }
    for (const FrameTag& tag : sheet->tags) {
        const auto is_frame = [&](int frame) { return frame >= 0 && frame < std::ssize(sheet->frames); };
        require(!tag.frames.empty() && std::ranges::all_of(tag.played(), is_frame), "a tag names frames");
    }
    if (pixels > 100'000) return;
    const FrameFinder finder(*sheet);
    for (const int frame : all_frames(*sheet))
        require(finder.frame_of(finder.keys()[frame]) == frame, "a key finds its frame");
    Warnings warnings;
    plans_of({.hitboxes = slice_rules(*sheet)}, *sheet, finder, warnings);
}

inline void read_any_atlas(std::string_view bytes) {
    // The pack's other pages are this one again.
    const FileReader read = [&](const std::string& path) {
        return path.ends_with(".json") ? Result(std::string(bytes)) : any_file(path);
    };
    Warnings warnings;
    check_sheet(open_sheet("atlas", bytes, read, warnings));
}

/// No search gets past a PNG's checksums, so they are put right.
inline std::string with_checksums(std::string file) {
    for (std::size_t at = 8; file.starts_with("\x89PNG") && at + 12 <= file.size();) {
        const std::int64_t length = big_endian(file, at, 4);
        if (length > std::ssize(file) - static_cast<std::int64_t>(at) - 12) break;
        const std::uint32_t sum = crc32(std::string_view(file).substr(at + 4, length + 4));
        at += length + 8;
        for (int shift = 24; shift >= 0; shift -= 8) file[at++] = static_cast<char>(sum >> shift);
    }
    return file;
}

inline void read_any_image(std::string_view bytes) {
    const std::string file = with_checksums(std::string(bytes));
    // Large pictures are only slow.
    const Result<ImageSize> size = image_size(file);
    if (size && size->width * size->height > 20'000) return;
    if (is_aseprite(file) && little_endian(file, 8, 2) * little_endian(file, 10, 2) > 20'000) return;
    Warnings warnings;
    check_sheet(open_sheet("image", file, {}, warnings));
}

inline void read_any_project(std::string_view bytes) {
    Warnings warnings;
    ArtFiles packed;
    const Result<Project> project = read_project(bytes, packed, warnings);
    if (!project) return check_refusal(project.error());
    const std::string written = write_project(*project);
    const Result<Project> again = read_project(written, packed, warnings);
    require(bool{again}, "what is written can be read: " + (again ? "" : again.error().message));
    require(write_project(*again) == written, "writing and reading change nothing");

    if (project->art.paths.size() > 2 || project->hitboxes.size() > 6) return;
    const FileReader small = [](const std::string&) -> Result<std::string> {
        Image image = clear_image(12, 6);
        for (int i = 0; i < 30; ++i) image.at(i % 10, 1 + i / 10 + i % 2) = {200, 90, 0};
        return encode_png(image);
    };
    Result<Sheet> opened = open_art(project->art, small, warnings);
    if (!opened) return check_refusal(opened.error());
    const auto sheet = std::make_shared<const Sheet>(std::move(*opened));
    const std::vector<HitboxPlan> plans = plans_of(*project, *sheet, FrameFinder(*sheet), warnings);
    const std::array frames{FitCache(sheet, project->cutout).fit_frame(plans, 0)};
    for (const ExportRule& rule : project->exports)
        require(is_utf8(export_text(*project, rule, *sheet, frames, warnings)), "an export is text");
}

inline void read_any_level(std::string_view bytes) {
    const FileReader read = [](const std::string& path) -> Result<std::string> {
        if (path.ends_with(".tsx"))
            return {R"(<tileset tilewidth="8" tileheight="8"><image source="a.png"/></tileset>)"};
        if (path.ends_with(".tx"))
            return {R"(<template><tileset firstgid="1" source="a.tsx"/><object gid="1"/></template>)"};
        return any_file(path);
    };
    Warnings warnings;
    Result<Level> level = read_level(bytes, {}, read, warnings);
    if (!level) return check_refusal(level.error());
    // Large levels are only slow.
    for (const LevelLayer& layer : level->layers) {
        if (layer.grid.range.count() > 2000) return;
    }
    Scene scene = scene_of(std::move(*level), "level");
    const Result<Scene> again = read_scene(write_scene(scene), warnings);
    require(bool{again}, "a level's scene can be read: " + (again ? "" : again.error().message));
    run_briefly(scene);
    weld_ground(scene, 1);
    const Result<Terrain> terrain = merge_ground(ground_of(scene));
    if (!terrain) return check_refusal(terrain.error());
    require(is_utf8(level_json(*terrain, find_defects(*terrain, {}))), "the outlines are text");
    export_level(level_exporters()[bytes.size() % level_exporters().size()], *terrain, {bytes.size() % 2 == 0},
                 warnings);
}

struct Target {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

inline constexpr std::array targets{Target{"scene", read_any_scene},     Target{"link", read_any_link},
                                    Target{"atlas", read_any_atlas},     Target{"image", read_any_image},
                                    Target{"project", read_any_project}, Target{"level", read_any_level}};

}  // namespace hitlab::fuzz
