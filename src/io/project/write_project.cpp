#include "io/project/project.hpp"
#include "io/scene/format/writer.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

void write_text(SceneWriter& out, const std::string& text) { out.text(text); }

void write_drawn(SceneWriter& out, std::string_view key, const Part& part) {
    out.key(key).begin_object();
    write_part(out, part.shape, part.pose, Origin::shown);
    out.end_object();
}

template <class Choice>
std::string_view name_of(Choice choice, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(choice)];
}

void write_rule(SceneWriter& out, const HitboxRule& rule) {
    const FitSettings usual;
    out.begin_object().key("name").text(rule.name).key("purpose").text(name_of(rule.purpose, purpose_names));
    if (out.key("frames"); rule.frames.size() == 1) {
        out.text(rule.frames.front());
    } else {
        out.begin_list();
        for (const std::string& pattern : rule.frames) out.text(pattern);
        out.end_list();
    }
    const bool fitted = !rule.shape && !rule.slice;
    out.put("fit", name_of(rule.kind, fit_names), fitted ? "" : name_of(rule_for(rule.purpose).kind, fit_names));
    out.put("bias", name_of(rule.settings.bias, bias_names), name_of(usual.bias, bias_names));
    out.put("vertices", rule.settings.vertices, usual.vertices);
    out.put("circles", rule.settings.circles, usual.circles);
    if (rule.combine) out.put("combine", name_of(*rule.combine, combine_names));
    if (const std::optional<ImageRect>& box = rule.region) {
        out.key("region").begin_object().key("x").whole(box->x).key("y").whole(box->y);
        out.key("width").whole(box->width).key("height").whole(box->height).end_object();
    }
    if (rule.ground) out.key("ground").number(*rule.ground);
    if (rule.slice) out.key("slice").text(*rule.slice);
    if (rule.shape) write_drawn(out, "shape", *rule.shape);
    if (!rule.drawn.empty()) {
        out.key("drawn").begin_object();
        for (const auto& [frame, part] : rule.drawn) write_drawn(out, frame, part);
        out.end_object();
    }
    out.end_object();
}

void write_export(SceneWriter& out, const ExportRule& rule) {
    const ExportOptions usual;
    const ExportOptions options = applicable(rule.options, *rule.exporter);
    out.begin_object().key("format").text(rule.exporter->name).key("path").text(rule.path);
    if (options.pivot) out.key("pivot").point(*options.pivot);
    out.put_flag("mirror", options.mirror);
    out.put("scale", options.scale, usual.scale);
    out.put("pixels_per_metre", options.pixels_per_metre, usual.pixels_per_metre);
    out.put_flag("y_up", options.y_up);
    out.put("pieces", options.piece_vertices);
    out.end_object();
}

}  // namespace

std::string write_project(const Project& project, const ArtFiles& packed) {
    SceneWriter out;
    out.begin_object().key("hitlab_project").whole(1);
    out.put_list("art", project.art.paths, write_text);
    if (const std::optional<SheetGrid>& grid = project.art.grid) {
        out.key("grid").begin_object().key("width").whole(grid->width).key("height").whole(grid->height);
        out.put("margin", grid->margin);
        out.put("spacing", grid->spacing);
        out.end_object();
    }
    out.put_list("layers", project.art.layers, write_text);
    out.put("alpha", project.cutout.solidity.alpha, 1);
    out.put("key", project.cutout.solidity.key);
    out.put("tolerance", project.cutout.tolerance);
    out.put_list("hitboxes", project.hitboxes, write_rule);
    out.put_list("exports", project.exports, write_export);
    if (!packed.empty()) {
        out.key("files").begin_object();
        for (const auto& [name, bytes] : packed) out.key(name).text(encode_base64(*bytes));
        out.end_object();
    }
    const std::string text = lay_out_json(out.end_object().take());
    return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace hitlab
