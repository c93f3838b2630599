#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "studio/model/edits.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr std::array<Vec2, 3> pivots{{{0, 0}, {0.5, 0.5}, {0.5, 1}}};

/// What is left of the dialog's height, less `footer`. It keeps one height, so that its controls stay put.
double room_left(double footer) {
    return std::min(ImGui::GetIO().DisplaySize.y - 30.0, ImGui::GetFrameHeight() * 23.0) - ImGui::GetCursorPosY() -
           footer - 22;
}

/// The first lines of a file, as they are.
void excerpt(std::string_view file, double height) {
    const FontScope font(Font::mono);
    const double pitch = ImGui::GetFontSize() + 1;
    if (height <= 0) return;
    const Aabb box = take_line(height);
    Aabb room = grown(box, -8);
    if (file.empty() || room.size().y < pitch) return;
    fill_box(box, colors::backdrop, 6);
    while (room.size().y >= pitch && !file.empty()) {
        draw_text(cut_top(room, pitch), file.substr(0, 200), colors::muted);
        file.remove_prefix(std::min(file.find('\n'), file.size() - 1) + 1);
    }
}

}  // namespace

void batch_progress(SpriteStudio& studio) {
    const std::optional<SpriteStudio::Batch>& batch = studio.batch();
    if (!batch) return;
    const std::string words = batch->done()
                                  ? "Making the picture"
                                  : fmt::format("Fitting frame {} of {}", batch->fits.size() + 1, batch->frames.size());
    statement(words, colors::muted);
    progress_bar(static_cast<double>(batch->fits.size()) / static_cast<double>(batch->frames.size()));
    if (button("Cancel", {.width = fill_width})) studio.cancel_batch();
}

void ExportDialog::open(SpriteStudio& studio) {
    open_ = true;
    if (studio.sheet().frames.size() == 1) scope_ = 0;
    const std::vector<ExportRule>& kept = studio.project().exports;
    if (!kept.empty() && export_of(studio.project(), *exporters()[format_]) == nullptr)
        format_ = static_cast<int>(std::ranges::find(exporters(), kept.back().exporter) - exporters().begin());
    choose_format(studio);
    restart(studio);
}

void ExportDialog::choose_format(const SpriteStudio& studio) {
    const Exporter& exporter = *exporters()[format_];
    // The suffix keeps a JSON export from taking the name of the atlas that it came from.
    const std::string stem = studio.sheet().name + "_hitboxes";
    rule_ = {&exporter, stem + std::string(exporter.extension)};
    if (std::ranges::count(studio.project().exports, rule_.path, &ExportRule::path) > 0)
        rule_.path = fmt::format("{}_{}{}", stem, exporter.name, exporter.extension);
    if (const ExportRule* kept = export_of(studio.project(), exporter)) rule_ = *kept;
    const auto known = std::ranges::find(pivots, rule_.options.pivot);
    pivot_ = rule_.options.pivot ? 1 + static_cast<int>(known - pivots.begin()) : 0;
}

void ExportDialog::project_fields(SpriteStudio& studio) {
    std::string path = rule_.path;
    if (name_field("File", path) && !file_name(path).empty() && path.size() < 1000) {
        std::ranges::replace(path, '\\', '/');
        rule_.path = path;
    }
    tooltip("Where hitlab build writes it, from the folder of the project's file.");
    const ExportRule* kept = export_of(studio.project(), *rule_.exporter);
    bool built = kept != nullptr;
    const bool switched = toggle("Written by hitlab build", built);
    if (switched && !built) {
        Project project = studio.project();
        std::erase(project.exports, ExportRule(*kept));
        studio.edit(std::move(project));
    } else if (built && (switched ||
                         *kept != ExportRule{rule_.exporter, rule_.path, applicable(rule_.options, *rule_.exporter)})) {
        keep_export(studio, rule_);
    }
}

void ExportDialog::restart(SpriteStudio& studio) {
    studio.start_batch(scope_ == 0 ? all_frames(studio.sheet()) : std::vector{studio.frame()});
    text_.reset();
}

void ExportDialog::option_fields(const Exporter& exporter) {
    const auto takes = [&](Exporter::Takes option) { return (exporter.takes & option) != 0; };
    if (takes(Exporter::pivot)) {
        const std::array<std::string_view, 5> names{
            exporter.centred ? "The atlas's, or the centre" : "Top left, as usual", "Top left", "Centre",
            "Bottom centre", "Elsewhere"};
        choice("Pivot", names, pivot_);
        Vec2 point = pivot_ >= 1 && pivot_ <= 3 ? pivots[pivot_ - 1] : rule_.options.pivot.value_or(pivots[1]);
        if (pivot_ == 4) vector_field("Fractions", point);
        point = {std::clamp(point.x, -10.0, 10.0), std::clamp(point.y, -10.0, 10.0)};
        rule_.options.pivot = pivot_ > 0 ? std::optional(point) : std::nullopt;
    }
    if (takes(Exporter::scale)) slider("Scale", rule_.options.scale, {0.25, 8, 3, true, 0.001, 1000});
    if (takes(Exporter::metres)) slider("Px a metre", rule_.options.pixels_per_metre, {8, 256, 2, true, 0.001, 1e5});
    if (takes(Exporter::y_up)) toggle("y points up", rule_.options.y_up);
    if (takes(Exporter::mirror)) toggle("Mirror left to right", rule_.options.mirror);
    if (!takes(Exporter::pieces)) return;
    bool split = rule_.options.piece_vertices > 0;
    if (toggle("Split into convex pieces", split)) rule_.options.piece_vertices = split ? 8 : 0;
    if (split) slider("Corners each", rule_.options.piece_vertices, {.min = 3, .max = 16, .most = max_fit_vertices});
}

void ExportDialog::result(StudioUi& ui, SpriteStudio& studio, std::span<const FrameFits> fits) {
    const Exporter& exporter = *exporters()[format_];
    if (!text_) {
        warnings_.clear();
        text_ = export_text(studio.project(), rule_, studio.sheet(), fits, warnings_);
    }
    for (const std::string& warning : warnings_) {
        text("Warning: " + warning, colors::warning, Font::small);
        list_widget(warning);
    }
    const std::string name(file_name(rule_.path));
    excerpt(*text_, room_left(ImGui::GetFrameHeight() + 22));
    const std::string facts = fmt::format("{}: {} {}, {} bytes", name, grouped(fits.size()),
                                          fits.size() == 1 ? "frame" : "frames", grouped(text_->size()));
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 16});
    draw_small({vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, facts, colors::muted);
    const double width = share_of_line(2);
    if (button("Download", {Icon::save, Look::primary, width})) {
        // The desktop has a dialog of its own to show.
        open_ = false;
        ui.host.save_file(name, *text_);
        if (scope_ == 0) keep_export(studio, rule_);
        ui.host.messages().notify(fmt::format("{}. ", name).append(exporter.summary));
    }
    ImGui::SameLine();
    const bool copied = copied_ && ui.host.copying() == Copying::done;
    if (button(copied ? "Copied" : "Copy", {copied ? Icon::check : Icon::copy, Look::plain, width})) {
        ui.host.copy_text(*text_);
        if (scope_ == 0) keep_export(studio, rule_);
        copied_ = true;
    }
}

void ExportDialog::frame(StudioUi& ui, SpriteStudio& studio) {
    const bool was_open = open_;
    if (!begin_dialog("Export hitboxes", open_, 600)) return;
    const ExportRule before = rule_;
    std::vector<std::string_view> titles;
    for (const Exporter* exporter : exporters()) titles.push_back(exporter->title);
    if (chips(titles, format_, ui.narrow ? 3 : 5)) choose_format(studio);
    help_text(exporters()[format_]->summary);
    if (studio.sheet().frames.size() > 1) {
        constexpr std::array<std::string_view, 2> scopes{"Whole sheet", "This frame"};
        if (chips_field("Frames", scopes, scope_)) restart(studio);
    }
    option_fields(*exporters()[format_]);
    project_fields(studio);
    if (before != rule_) text_.reset();
    copied_ = copied_ && text_;

    const std::optional<SpriteStudio::Batch>& batch = studio.batch();
    const bool is_bare =
        batch && std::ranges::all_of(batch->fits, [](const FrameFits& each) { return each.hitboxes.empty(); });
    if (!batch || !batch->done() || is_bare) {
        excerpt({}, room_left(ImGui::GetFrameHeight() + (batch && !batch->done() ? 36 : 0)));
    }
    if (!batch) {
        if (button("Go on fitting", {.look = Look::primary, .width = fill_width})) restart(studio);
    } else if (!batch->done()) {
        batch_progress(studio);
    } else if (is_bare) {
        text("There is no hitbox to export here.", colors::warning);
    } else {
        result(ui, studio, batch->fits);
    }
    end_dialog();
    if (was_open && !open_) studio.cancel_batch();
}

}  // namespace hitlab::ui
