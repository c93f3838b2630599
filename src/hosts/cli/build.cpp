#include <algorithm>
#include <filesystem>

#include "hosts/cli/command.hpp"
#include "io/project/plan.hpp"
#include "io/system/replace_file.hpp"
#include "io/text/json_writer.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::cli {
namespace {

namespace fs = std::filesystem;

/// Git and editors may have changed its line ends.
bool holds(const fs::path& file, const std::string& text) {
    std::error_code ignored;
    const Result<std::string> bytes = fs::is_regular_file(file, ignored) ? read_file(file) : Error{};
    std::string found = bytes ? decode_text(*bytes) : "";
    std::erase(found, '\r');
    return found == text;
}

class Build {
public:
    explicit Build(const std::string& path) : path_(path), sources_{path} {}

    /// The text of each export. Nothing is written before all have been made.
    Result<std::vector<std::pair<fs::path, std::string>>> make(std::string_view bytes, Warnings& warnings) {
        const Result<Project> project = read_project(bytes, packed_, warnings);
        if (!project) return project.error();
        if (project->exports.empty())
            return Error{R"(it has no exports: add one such as "exports": [{"format": "godot", "path": "hero.tscn"}])"};
        Result<Sheet> opened = open_art(
            project->art, [&](const std::string& name) { return read(name); }, warnings);
        if (!opened) return opened.error();
        for (const ExportRule& rule : project->exports) {
            if (is_source(place_of(rule.path)))
                return Error{"the export " + in_quotes(rule.path) + " would replace the project or its art"};
        }
        const auto sheet = std::make_shared<const Sheet>(std::move(*opened));
        const std::vector<HitboxPlan> plans = plans_of(*project, *sheet, FrameFinder(*sheet), warnings);
        FitCache cache(sheet, project->cutout);
        std::vector<FrameFits> frames;
        for (const int frame : all_frames(*sheet)) frames.push_back(cache.fit_frame(plans, frame));
        if (std::ranges::all_of(frames, [](const FrameFits& each) { return each.hitboxes.empty(); }))
            return Error{"no frame has a hitbox"};
        std::vector<std::pair<fs::path, std::string>> files;
        for (const ExportRule& rule : project->exports) {
            Warnings own;
            files.emplace_back(place_of(rule.path), export_text(*project, rule, *sheet, frames, own));
            for (const std::string& warning : own) warnings.push_back(fmt::format("{}: {}", rule.path, warning));
        }
        return files;
    }

private:
    [[nodiscard]] fs::path place_of(const std::string& name) const { return fs::path(path_).parent_path() / name; }

    [[nodiscard]] bool is_source(const fs::path& file) const {
        std::error_code ignored;
        return std::ranges::any_of(sources_, [&](const fs::path& each) { return fs::equivalent(each, file, ignored); });
    }

    /// The art on the disk comes before any that the project carries.
    Result<std::string> read(const std::string& name) {
        std::error_code ignored;
        if (fs::is_regular_file(place_of(name), ignored)) return read_file(sources_.emplace_back(place_of(name)));
        if (const auto* file = find_file(packed_, name)) return *file->second;
        return Error{"there is no file " + in_quotes(place_of(name).string())};
    }

    const std::string& path_;
    ArtFiles packed_;
    std::vector<fs::path> sources_;
};

int run(const Arguments& arguments) {
    const std::string& path = arguments.operand;
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return refuse_input(bytes.error());
    Warnings warnings;
    const auto files = Build(path).make(*bytes, warnings);
    for (std::string& warning : warnings) warning.insert(0, path + ": ");
    warn(warnings);
    if (!files) return refuse_input({path + ": " + files.error().message});

    int status = done;
    for (const auto& [file, text] : *files) {
        const bool current = holds(file, text);
        if (!current && arguments.has("--check")) {
            status = verdict_is_no;
        } else if (!current) {
            std::error_code ignored;
            fs::create_directories(file.parent_path(), ignored);
            if (const std::optional<Error> error = replace_file(file, text))
                return refuse_input({file.string() + ": " + error->message});
        }
        const char* state = current ? "current" : arguments.has("--check") ? "out of date" : "written";
        print_line(
            JsonWriter().begin_object().key("path").text(file.string()).key("state").text(state).end_object().take());
    }
    return status;
}

constexpr std::array options{Option{"--check", "", "Write nothing, and exit with 3 if an export is out of date"}};

constexpr std::string_view details =
    "PROJECT is a hitbox project, as the sprite studio saves it. Its paths start in its own folder.\n"
    "It prints one line for each export: {\"path\", \"state\": \"written\", \"current\" or \"out of date\"}.";

const Registration registration{{"build", "PROJECT", "Write the exports of a hitbox project", options, run, details}};

}  // namespace
}  // namespace hitlab::cli
