#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "hitlab/simulation.hpp"
#include "io/atlas/sheet.hpp"
#include "io/scene/builtin_art.hpp"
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

inline void read_any_atlas(std::string_view bytes) {
    Warnings warnings;
    const Result<Sheet> sheet = open_sheet("atlas", bytes, any_file, warnings);
    if (!sheet) return check_refusal(sheet.error());
    std::int64_t pixels = 0;
    for (const SheetFrame& frame : sheet->frames) {
        pixels += std::int64_t{frame.width} * frame.height;
        if (pixels < 100'000) require(mask_of(frame, {}).width() == frame.width, "a frame has its size");
    }
    for (const FrameTag& tag : sheet->tags) {
        require(tag.first >= 0 && tag.first <= tag.last && tag.last < std::ssize(sheet->frames), "a tag names frames");
    }
}

struct Target {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

inline constexpr std::array targets{Target{"scene", read_any_scene}, Target{"link", read_any_link},
                                    Target{"atlas", read_any_atlas}};

}  // namespace hitlab::fuzz
