#include "hosts/desktop/desktop.hpp"

#include <imgui.h>
#include <spawn.h>

#include <algorithm>
#include <array>

#include "hitlab/scene_file.hpp"
#include "hosts/desktop/disk.hpp"
#include "hosts/desktop/kept_preferences.hpp"
#include "hosts/process/examine.hpp"
#include "io/level/level_files.hpp"
#include "io/project/project.hpp"
#include "io/scene/source.hpp"
#include "playground/model/my_work.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace hitlab::desktop {
namespace {

namespace fs = std::filesystem;

#ifdef __APPLE__
constexpr const char* opener = "open";
#else
constexpr const char* opener = "xdg-open";
#endif

Error about(const fs::path& file, const Error& error) { return {file.string() + ": " + error.message}; }

/// It gives up on a folder that holds very much.
std::vector<fs::path> levels_in(const fs::path& folder) {
    constexpr int most_entries = 20'000;
    constexpr std::size_t most_levels = 200;
    std::vector<fs::path> levels;
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
    for (int seen = 0; !failure && entry != end(entry) && seen < most_entries && levels.size() < most_levels; ++seen) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || name == "node_modules") entry.disable_recursion_pending();
        if (has_level_ending(name)) levels.push_back(entry->path());
        entry.increment(failure);
    }
    return levels;
}

/// A lesson's name has no dot or slash, and a link has a "#".
bool names_a_file(const std::string& source) {
    std::error_code ignored;
    if (fs::is_regular_file(source, ignored)) return true;
    if (fs::is_directory(source, ignored) && !levels_in(source).empty()) return true;
    return source.find_first_of("./") != std::string::npos && source.find_first_of("#%{") == std::string::npos;
}

/// A browser has to be given an atlas or a project with its images. Here they can be looked for.
std::vector<OpenedFile> files_named_by(const fs::path& path, std::string_view bytes,
                                       std::span<const OpenedFile> given) {
    std::vector<OpenedFile> found;
    const FileReader collect = [&](const std::string& name) -> Result<std::string> {
        for (const OpenedFile& file : given) {
            if (file.name == file_name(name)) return file.bytes;
        }
        Result<std::string> file = files_beside(path)(name);
        if (file) found.push_back({name, *file});
        return file;
    };
    Warnings ignored;  // the studio reads it again, and reports
    ArtFiles packed;
    if (looks_like_atlas(bytes)) {
        static_cast<void>(open_sheet(path, bytes, collect, ignored));
    } else if (const Result<Project> project =
                   looks_like_project(bytes) ? read_project(bytes, packed, ignored) : Error{}) {
        static_cast<void>(open_art(project->art, collect, ignored));
    }
    return found;
}

checking::ExamResult examine_command(const ProgramExam& exam, const Drafting<checking::ExamResult>& progress) {
    checking::ExamResult result = examine_program(exam, progress);
    if (result.mishap) result.mishap->message = "The command " + result.mishap->message + ".";
    return result;
}

}  // namespace

std::optional<Error> Desktop::start(const std::vector<std::string>& sources) {
    keep_on_disk(preferences());
    shelf().refresh();
    desk.syllabus.resume();
    const std::optional<Error> autosave_error = take_in_autosave();
    std::optional<Error> error;
    if (sources.empty()) {
        app.load("welcome");
        if (const Shelf::Entry* scene = shelf().latest(scene_kind)) open_from_shelf(app, scene->key);
        if (!shelf().entries().empty() && shelf().entries().front().card.kind == project_kind)
            desk.open_shelved(shelf().entries().front().key);
    } else if (sources.size() == 1 && !names_a_file(sources[0])) {
        error = desk.load(sources[0]);
    } else {
        error = open_paths({sources.begin(), sources.end()});
    }
    if (autosave_error) app.notify(autosave_error->message, Severity::error);
    return error;
}

/// Version 1.0 kept a single scene.
std::optional<Error> Desktop::take_in_autosave() {
    const fs::path file = state_folder() / "autosave.json";
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return {};

    Warnings warnings;
    const Result<std::string> bytes = read_whole(file);
    Result<Scene> scene = bytes ? read_scene(*bytes, warnings) : bytes.error();
    const std::optional<Error> error =
        scene ? shelve(shelf(), std::move(*scene), [&] { fs::remove(file, ignored); }) : scene.error();
    if (!error) return {};

    const fs::path kept = fs::path(file).replace_filename("autosave-unread.json");
    fs::rename(file, kept, ignored);
    return Error{"The autosave could not be opened, and is kept as " + about(kept, *error).message};
}

std::optional<Error> Desktop::open_paths(const std::vector<fs::path>& paths) {
    std::vector<OpenedFile> files;
    if (std::error_code ignored; fs::is_directory(paths.front(), ignored)) {
        for (const fs::path& path : levels_in(paths.front())) {
            if (Result<std::string> bytes = read_whole(path))
                files.push_back({path.lexically_relative(paths.front()), std::move(*bytes)});
        }
        if (files.empty()) return about(paths.front(), {"this folder holds no Tiled map or LDtk project"});
        return desk.open_files(std::move(files), files_beside(paths.front() / ""));
    }
    for (const fs::path& path : paths) {
        Result<std::string> bytes = read_whole(path);
        if (!bytes) return about(path, bytes.error());
        files.push_back({path.filename(), std::move(*bytes)});
    }
    for (std::size_t i = 0; i < paths.size(); ++i)
        std::ranges::move(files_named_by(paths[i], files[i].bytes, files), std::back_inserter(files));
    return desk.open_files(std::move(files), files_beside(paths.front()));
}

void Desktop::dialogs() {
    const std::vector<fs::path> chosen = dialog_.frame();
    if (chosen.empty()) return;
    if (!dialog_.saving()) {
        if (const auto error = open_paths(chosen)) dialog_.refuse(error->message);
    } else if (const auto error = replace_file(chosen[0], unsaved_bytes_)) {
        dialog_.refuse(about(chosen[0], *error).message);
    } else {
        app.notify("Saved " + chosen[0].string());
    }
}

Job<checking::ExamResult> Desktop::examine(const checking::ExamRequest& request, const checking::Source& source) {
    return threads.start<examine_command>(
        ProgramExam{.request = request, .words = {"sh", "-c", source.code}, .keep_log = true});
}

std::string Desktop::page_address() const { return HITLAB_PAGE; }

void Desktop::copy_text(std::string_view text) { ImGui::SetClipboardText(std::string(text).c_str()); }

void Desktop::pick_files(FileKind /*kind*/) {
    if (!dialog_.shown()) dialog_.begin_opening();
}

void Desktop::save_file(std::string_view name, std::string_view bytes) {
    if (dialog_.shown()) return;
    unsaved_bytes_ = bytes;
    dialog_.begin_saving(fs::path(name).filename());
}

void Desktop::open_address(std::string_view address) {
    std::string program = opener;
    std::string argument(address);
    const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
    if (posix_spawnp(nullptr, opener, nullptr, nullptr, arguments.data(), environ) == 0) return;
    copy_text(address);
    app.notify("No browser could be started, so the address has been copied.", Severity::warning);
}

}  // namespace hitlab::desktop
