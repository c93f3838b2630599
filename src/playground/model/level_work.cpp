#include "playground/model/level_work.hpp"

#include <algorithm>

#include "core/level/weld.hpp"
#include "io/atlas/sheet.hpp"
#include "io/level/level.hpp"
#include "io/level/level_files.hpp"
#include "playground/model/sharing.hpp"

namespace hitlab {
namespace {

Inspection inspect_level(const LevelWork::Question& question, const Drafting<Inspection>& /*progress*/) {
    const Result<Terrain> terrain = merge_ground(question.ground);
    if (!terrain) return {.refusal = terrain.error()};
    Inspection found{find_defects(*terrain, question.yardstick), terrain->solid.size() + terrain->one_way.size()};
    for (Defect& defect : found.defects)
        defect = {defect.kind, defect.from + question.ground.origin, defect.to + question.ground.origin};
    return found;
}

struct ExportOrder {
    Ground ground;
    std::size_t exporter = 0;
    LevelExport options;
};

LevelWork::Exported make_export(const ExportOrder& order, const Drafting<LevelWork::Exported>& /*progress*/) {
    const Result<Terrain> terrain = merge_ground(order.ground);
    if (!terrain) return {.refusal = terrain.error()};
    LevelWork::Exported made;
    made.bytes = export_level(level_exporters()[order.exporter], *terrain, order.options, made.warnings);
    return made;
}

}  // namespace

std::optional<Error> LevelWork::open(std::vector<OpenedFile> files, FileReader beside) {
    std::ranges::sort(files, {}, &OpenedFile::name);
    Brought brought{std::move(files), std::move(beside)};
    const bool has_project =
        std::ranges::any_of(brought.files, [](const OpenedFile& file) { return file.name.ends_with(".ldtk"); });
    for (std::size_t i = 0; i < brought.files.size(); ++i) {
        const OpenedFile& file = brought.files[i];
        if (is_level_file(file.name, file.bytes) && !(has_project && file.name.ends_with(".ldtkl")))
            brought.choices.push_back({std::string(file_name(file.name)), i});
    }
    // A folder may begin with maps that cannot be read.
    constexpr std::size_t most_tried = 16;
    std::optional<Error> first;
    for (std::size_t i = 0; i < std::min(brought.choices.size(), most_tried); ++i) {
        const std::optional<Error> error = open_choice(brought, i);
        if (!error) {
            brought_ = std::move(brought);
            if (first) app_.notify(first->message, Severity::warning);
            return std::nullopt;
        }
        if (!first) first = error;
    }
    if (first) app_.notify(first->message, Severity::error);
    return first;
}

std::optional<Error> LevelWork::open_choice(Brought& brought, std::size_t index) {
    const Choice choice = brought.choices[index];
    const OpenedFile& file = brought.files[choice.file];
    std::vector<std::string_view> names;
    names.reserve(brought.files.size());
    for (const OpenedFile& each : brought.files) names.push_back(each.name);
    const FileReader find = [&](const std::string& path) -> Result<std::string> {
        const std::string whole = path_beside(file.name, path);
        if (const std::optional<std::size_t> found = find_path(names, whole)) return brought.files[*found].bytes;
        return brought.beside
                   ? brought.beside(whole)
                   : Error{std::string(file_name(path)) + " is missing (drop it with the level, or drop their folder)"};
    };
    Warnings warnings;
    Result<Level> level = read_level(file.bytes, {choice.level}, find, warnings);
    if (!level) return Error{std::string(file_name(file.name)) + ": " + level.error().message};
    const std::vector<std::string> others = level->others;
    if (std::optional<Error> error = app_.open(scene_of(std::move(*level), file.name), warnings)) return error;
    app_.play();
    chosen_ = index;
    document_ = app_.history().current().document;
    if (choice.level.empty() && others.size() > 1) {
        auto place = brought.choices.erase(brought.choices.begin() + static_cast<std::ptrdiff_t>(index));
        for (const std::string& name : others) place = brought.choices.insert(place, {name, choice.file, name}) + 1;
    }
    return std::nullopt;
}

std::vector<std::string_view> LevelWork::choices() const {
    std::vector<std::string_view> titles;
    if (document_ != app_.history().current().document) return titles;
    titles.reserve(brought_.choices.size());
    for (const Choice& choice : brought_.choices) titles.push_back(choice.title);
    return titles;
}

std::optional<Error> LevelWork::choose(std::size_t index) {
    std::optional<Error> error = open_choice(brought_, index);
    error ? app_.notify(error->message, Severity::error) : app_.show([](View& view) { view.panel = Panel::level; });
    return error;
}

void LevelWork::update() {
    const Revision& now = app_.history().current();
    if (std::exchange(seen_document_, now.document) != now.document) tolerance_.reset();
    if (seen_ != now.scene && !inspecting_.young()) {
        seen_ = now.scene;
        std::optional<Question> question;
        if ((seen_->view.defects || seen_->view.panel == Panel::level) && app_.is_level()) {
            question = {ground_of(*seen_), yardstick()};
        }
        if (question != asked_) {
            inspection_.reset();
            inspecting_ = question ? app_.host().jobs().start<inspect_level>(*question) : Job<Inspection>{};
            asked_ = std::move(question);
        }
    }
    if (std::optional<Inspection> found = inspecting_.take(); found && seen_ == now.scene) {
        inspection_ = std::move(found);
    } else if (found) {
        asked_.reset();
    }
    if (inspecting_.failed()) inspection_ = {.refusal = Error{"there was not enough memory to merge it"}};

    const std::optional<Exported> made =
        exporting_.failed() ? Exported{.refusal = Error{"there was not enough memory"}} : exporting_.take();
    if (!made) return;
    exporting_ = {};
    if (made->refusal) return app_.notify("The level cannot be exported: " + made->refusal->message, Severity::error);
    for (const std::string& warning : made->warnings) app_.notify(warning, Severity::warning);
    app_.host().save_file(export_name_, made->bytes);
}

Yardstick LevelWork::yardstick() const {
    Yardstick yardstick = yardstick_for(app_.scene());
    yardstick.tolerance = tolerance_.value_or(yardstick.tolerance);
    return yardstick;
}

void LevelWork::set_tolerance(double pixels) {
    tolerance_ = pixels;
    seen_.reset();
}

void LevelWork::weld() {
    const std::shared_ptr<const Scene> before = app_.history().current().scene;
    app_.end_gesture();
    app_.edit("Weld", [&](Scene& scene) { weld_ground(scene, yardstick().tolerance); });
    if (app_.history().current().scene == before)
        app_.notify(
            "Welding moves the corners of a layer's tiles and objects into line. What is left lies between layers or "
            "bodies.");
}

void LevelWork::export_as(std::size_t exporter, const LevelExport& options) {
    export_name_ = file_stem(app_.scene()) + "-solids." + std::string(level_exporters()[exporter].extension);
    exporting_ = app_.host().jobs().start<make_export>(ExportOrder{ground_of(app_.scene()), exporter, options});
}

}  // namespace hitlab
