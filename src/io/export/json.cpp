#include "core/fitting/measure.hpp"
#include "io/export/hitboxes.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab::exporting {
namespace {

void write_animation(SceneWriter& out, const ExportedAnimation& animation) {
    out.begin_object().key("name").text(animation.name);
    out.key("direction")
        .text(direction_names[static_cast<std::size_t>(animation.direction)])
        .key("frames")
        .begin_list();
    for (const ExportedFrame* frame : animation.frames) out.text(frame->name);
    out.end_list().end_object();
}

std::string write(ExportData& data) {
    SceneWriter out;
    out.begin_object().key("version").whole(1).key("frames").begin_list();
    for (const ExportedFrame& frame : data.frames) {
        out.begin_object().key("frame").text(frame.name);
        out.key("width").number(frame.size.x).key("height").number(frame.size.y).key("origin").point(frame.origin);
        if (frame.source->milliseconds > 0) out.key("milliseconds").whole(frame.source->milliseconds);
        if (const std::optional<Vec2>& pivot = frame.source->pivot)
            out.key("pivot").point({data.options.mirror ? 1 - pivot->x : pivot->x, pivot->y});
        out.key("hitboxes").begin_list();
        for (const NamedFit& hitbox : frame.hitboxes) {
            out.begin_object().key("name").text(hitbox.name);
            out.put("purpose", purpose_names[static_cast<std::size_t>(hitbox.purpose)], "hurt");
            write_fit(out, hitbox.fit, data.options.piece_vertices);
            out.end_object();
        }
        out.end_list().end_object();
    }
    out.end_list();
    out.put_list("animations", data.animations, write_animation);
    std::string text = lay_out_json(out.end_object().take());
    return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

extern const Exporter json_exporter{
    .name = "json",
    .title = "Plain JSON",
    .extension = ".json",
    .summary = "Shapes and their errors for each frame, for any engine.",
    .takes = Exporter::pivot | Exporter::mirror | Exporter::scale | Exporter::pieces,
    .write = write,
};

}  // namespace hitlab::exporting

void hitlab::write_fit(SceneWriter& out, const Fit& fit, int piece_vertices) {
    using namespace exporting;
    write_part(out, fit.part.shape, fit.part.pose, Origin::of_parts_too);
    out.key("wrong").raw(decimal(fit.error.wrong()));
    out.key("false_area").raw(decimal(fit.error.false_area)).key("missed_area").raw(decimal(fit.error.missed_area));
    const std::vector<Part> shapes = leaves(fit.part);
    if (piece_vertices > 0 && !shapes.empty() && std::holds_alternative<Polygon>(shapes.front().shape)) {
        out.put_list("pieces", pieces_of(fit.part, {piece_vertices}).polygons, write_points);
    }
}
