#include "io/export/export.hpp"

#include <map>

#include "io/export/hitboxes.hpp"
#include "io/text/names.hpp"

namespace hitlab {

using namespace exporting;

// To add a format, write one file in export/ and name it in these two lists.
namespace exporting {
extern const Exporter json_exporter, tiled_exporter, matter_exporter, matter_module_exporter, arcade_exporter,
    love_exporter, box2d_exporter, godot_exporter, pygame_exporter;
}

std::span<const Exporter* const> exporters() {
    static constexpr std::array all{&json_exporter,          &tiled_exporter,  &matter_exporter,
                                    &matter_module_exporter, &arcade_exporter, &love_exporter,
                                    &box2d_exporter,         &godot_exporter,  &pygame_exporter};
    return all;
}

std::vector<std::string_view> exporter_names() {
    std::vector<std::string_view> names;
    for (const Exporter* exporter : exporters()) names.push_back(exporter->name);
    return names;
}

ExportOptions applicable(ExportOptions options, const Exporter& exporter) {
    const unsigned takes = exporter.takes;
    if ((takes & Exporter::metres) == 0) options.pixels_per_metre = ExportOptions{}.pixels_per_metre;
    if ((takes & Exporter::pivot) == 0) options.pivot.reset();
    if ((takes & Exporter::mirror) == 0) options.mirror = false;
    if ((takes & Exporter::scale) == 0) options.scale = 1;
    if ((takes & Exporter::y_up) == 0) options.y_up = false;
    if ((takes & Exporter::pieces) == 0) options.piece_vertices = 0;
    return options;
}

namespace {

/// The sheet's tags, as far as their frames are exported.
void add_animations(ExportData& data) {
    std::map<int, int> places;
    for (const ExportedFrame& frame : data.frames) places.emplace(frame.index, static_cast<int>(places.size()));
    UniqueNames names;
    for (const FrameTag& tag : data.sheet.tags) {
        ExportedAnimation animation{names.claim(tag.name), {}, tag.direction};
        for (const int frame : tag.played()) {
            if (places.contains(frame)) animation.frames.push_back(&data.frames[places[frame]]);
        }
        if (!animation.frames.empty()) data.animations.push_back(std::move(animation));
    }
}

}  // namespace

std::string export_hitboxes(const Exporter& exporter, const Sheet& sheet, const Cutout& cutout,
                            std::span<const FrameFits> frames, const ExportOptions& options, Warnings& warnings) {
    ExportData data{sheet, cutout, applicable(options, exporter)};
    const ExportOptions& chosen = data.options;
    UniqueNames frame_names;
    for (const FrameFits& fits : frames) {
        const SheetFrame& frame = sheet.frames[fits.frame];
        const Vec2 size = Vec2{frame.width + 0.0, frame.height + 0.0} * chosen.scale;
        const Vec2 pivot = chosen.pivot.value_or(exporter.centred ? frame.pivot.value_or(Vec2{0.5, 0.5}) : Vec2{});
        // From the top left, a mirrored frame is measured from its new top left.
        const bool anchored = chosen.pivot || exporter.centred;
        const Vec2 origin{(chosen.mirror && anchored ? 1 - pivot.x : pivot.x) * size.x, pivot.y * size.y};
        Pose pose{Vec2{chosen.mirror ? size.x : 0, 0} - origin, 0, chosen.scale, chosen.mirror};
        if (chosen.y_up) pose = compose({{}, 180, 1, true}, pose);

        ExportedFrame& exported = data.frames.emplace_back();
        exported = {&frame, fits.frame, frame_names.claim(frame.name), size, origin};
        if (exported.name != UniqueNames().claim(frame.name))
            data.note("frame names must differ, so one is now " + in_quotes(exported.name), exported);
        UniqueNames hitbox_names;
        for (const NamedFit& hitbox : fits.hitboxes) {
            const Part& part = hitbox.fit.part;
            exported.hitboxes.push_back({hitbox_names.claim(hitbox.name),
                                         {baked({part.shape, compose(pose, part.pose)}), hitbox.fit.error},
                                         hitbox.purpose,
                                         hitbox.sensor});
            data.has_body = data.has_body || hitbox.purpose == Purpose::body;
        }
    }
    add_animations(data);
    std::string text = exporter.write(data);
    constexpr std::size_t max_notes = 5;
    for (std::size_t i = 0; i < std::min(data.notes.size(), max_notes); ++i) {
        const ExportData::Note& note = data.notes[i];
        const std::string others = note.frames > 1 ? fmt::format(" and {} more", note.frames - 1) : "";
        warnings.push_back(note.text + " (frame " + in_quotes(note.first->name) + others + ")");
    }
    return text;
}

}  // namespace hitlab
