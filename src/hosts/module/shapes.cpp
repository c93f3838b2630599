// Prepared shapes, and hitboxes for them.

#include "hosts/module/module.hpp"
#include "io/export/export.hpp"
#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab::module {

Registry<Collider>& shapes() {
    static Registry<Collider> all;
    return all;
}

/// Input: {"shape": SHAPE}.
HITLAB_EXPORT int make_shape() {
    const Result<JsonDocument> document = parse_json(input_text());
    if (!document) return refuse(document.error());
    Warnings warnings;
    SpriteCache cache;
    const FileReader no_files;
    SceneReader reader(warnings, limits::file, no_files, cache);
    read_body(reader, document->root());
    if (const std::optional<Error> error = objection(reader, warnings)) return refuse(*error);
    return shapes().add(*reader.collider);
}

/// Input: the pixels, as RGBA.
HITLAB_EXPORT int make_sprite(int width, int height, int alpha) {
    Mask mask(width, height);
    const auto* pixels = reinterpret_cast<const Color*>(input_text().data());
    for (int y = 0; y < height; ++y, pixels += width) mark_solid({pixels, pixels + width}, {alpha}, 0, mask.row(y), 0);
    Result<Collider> collider = make_collider(Sprite{std::make_shared<const Mask>(std::move(mask))});
    return collider ? shapes().add(std::move(*collider)) : refuse(collider.error());
}

HITLAB_EXPORT void free_shape(int id) { shapes().remove(id); }

/// Input: the options, as JSON.
HITLAB_EXPORT int fit(int id) {
    const auto* sprite = std::get_if<Sprite>(&shapes()[id].shape());
    if (sprite == nullptr) return refuse({"only a sprite can be fitted"});
    const Result<JsonDocument> document = parse_json(input_text());
    if (!document) return refuse(document.error());
    Warnings warnings;
    JsonReader reader(warnings);
    FitKind kind = FitKind::polygon;
    FitSettings settings;
    int piece_vertices = 0;
    {
        Fields fields(reader, document->root());
        reader.read_choice(fields["fit"], kind, "fit", fit_names);
        reader.read_choice(fields["bias"], settings.bias, "bias", bias_names);
        reader.read_whole(fields["vertices"], settings.vertices, 3, max_fit_vertices);
        reader.read_whole(fields["circles"], settings.circles, 1, max_fit_circles);
        reader.read_whole(fields["pieces"], piece_vertices, 3, max_fit_vertices);
    }
    if (const std::optional<Error> error = objection(reader, warnings)) return refuse(*error);
    const Result<Fit> found = fit_hitbox(*sprite->mask, kind, settings);
    if (!found) return refuse(found.error());
    SceneWriter out;
    out.begin_object();
    write_fit(out, *found, piece_vertices);
    return give_text(out.end_object().take());
}

}  // namespace hitlab::module
