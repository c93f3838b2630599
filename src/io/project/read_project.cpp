#include <algorithm>

#include "core/fitting/measure.hpp"
#include "core/text/format.hpp"
#include "io/image/codec.hpp"
#include "io/project/project.hpp"
#include "io/scene/format/reader.hpp"
#include "io/text/bytes.hpp"
#include "io/text/foreign.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

constexpr int project_version = 1;
constexpr std::size_t max_text_bytes = 4096;
constexpr double reach = 4.0 * max_image_side;

/// One text, or a list of them.
std::vector<std::string> read_texts(JsonReader& reader, Json json, std::string_view what) {
    if (json.is(Json::Kind::number)) return {json.describe()};
    std::vector<std::string> texts;
    if (json.is(Json::Kind::text)) {
        reader.read(json, texts.emplace_back(), max_text_bytes);
        return texts;
    }
    for (const Json item : reader.list(json, what, max_frames)) {
        texts.push_back(item.describe());
        if (!item.is(Json::Kind::number)) reader.read(item, texts.back(), max_text_bytes);
    }
    return texts;
}

bool has_area(const Shape& shape) {
    if (const auto* compound = std::get_if<Compound>(&shape))
        return std::ranges::all_of(compound->parts, [](const Part& part) { return has_area(part.shape); });
    return std::visit([]<class Kind>(const Kind&) { return OneOf<Kind, Circle, Box, Capsule, Polygon>; }, shape);
}

Part read_drawn(SceneReader& reader, Json json) {
    Fields fields(reader, json);
    Part part = read_part(reader, fields, 0);
    check_shape(reader, json, part.shape, part.pose.scale);
    if (reader.error()) return part;
    const Aabb box = has_area(part.shape) ? extent(part) : Aabb{};
    if (!(box.size().x > 0 && box.size().y > 0))
        reader.fail(json,
                    "a hitbox is a box, a circle, a capsule or a polygon that has an area, or a compound of them");
    if (std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > reach)
        reader.fail(json, "it lies more than 32,768 pixels from the frame");
    return part;
}

HitboxRule read_rule(SceneReader& reader, Json json) {
    Fields fields(reader, json);
    Purpose purpose = Purpose::hurt;
    reader.read_choice(fields["purpose"], purpose, "purpose", purpose_names);
    HitboxRule rule = rule_for(purpose);
    reader.read(fields.required("name"), rule.name, max_text_bytes);
    if (const Json frames = fields["frames"]) rule.frames = read_texts(reader, frames, "patterns");
    reader.read_choice(fields["fit"], rule.kind, "fit", fit_names);
    reader.read_choice(fields["bias"], rule.settings.bias, "bias", bias_names);
    reader.read_whole(fields["vertices"], rule.settings.vertices, 3, max_fit_vertices);
    reader.read_whole(fields["circles"], rule.settings.circles, 1, max_fit_circles);
    if (const Json how = fields["combine"])
        reader.read_choice(how, rule.combine.emplace(), "combination", combine_names);
    if (const Json region = fields["region"]) {
        Fields sides(reader, region);
        ImageRect& box = rule.region.emplace();
        reader.read_whole(sides.required("x"), box.x, -max_image_side, max_image_side);
        reader.read_whole(sides.required("y"), box.y, -max_image_side, max_image_side);
        reader.read_whole(sides.required("width"), box.width, 1, 2 * std::int64_t{max_image_side});
        reader.read_whole(sides.required("height"), box.height, 1, 2 * std::int64_t{max_image_side});
    }
    if (const Json ground = fields["ground"])
        reader.read(ground, rule.ground.emplace(), -max_image_side, max_image_side);
    if (const Json slice = fields["slice"]) reader.read(slice, rule.slice.emplace(), max_text_bytes);
    if (const Json shape = fields["shape"]) rule.shape = read_drawn(reader, shape);
    const Json drawn = fields["drawn"];
    if (drawn && !drawn.is(Json::Kind::object)) reader.expected(drawn, "shapes by the names of their frames");
    for (const Json each : drawn) {
        if (!reader.error()) rule.drawn[std::string(each.key())] = read_drawn(reader, each);
    }
    if (!json["fit"] && !json["purpose"] && !rule.shape && !rule.slice)
        reader.fail(json, R"(a hitbox needs a "fit", a "shape", a "slice" or a "purpose")");
    return rule;
}

ExportRule read_export(SceneReader& reader, Json json) {
    Fields fields(reader, json);
    std::size_t format = 0;
    reader.read_choice(fields.required("format"), format, "format", exporter_names());
    ExportRule rule{exporters()[format]};
    reader.read(fields.required("path"), rule.path, max_text_bytes);
    std::ranges::replace(rule.path, '\\', '/');
    if (file_name(rule.path).empty() || rule.path.find('\0') != std::string::npos)
        reader.expected(json["path"], "the path of a file");
    const auto option = [&](std::string_view key, Exporter::Takes use) {
        const Json value = fields[key];
        if (value && (rule.exporter->takes & use) == 0)
            reader.warn(value, fmt::format("this does not apply to {}", rule.exporter->title));
        return value;
    };
    ExportOptions& options = rule.options;
    if (const Json pivot = option("pivot", Exporter::pivot)) reader.read(pivot, options.pivot.emplace(), 10);
    reader.read(option("mirror", Exporter::mirror), options.mirror);
    reader.read(option("scale", Exporter::scale), options.scale, 0.001, 1000);
    reader.read(option("pixels_per_metre", Exporter::metres), options.pixels_per_metre, 0.001, 1e5);
    reader.read(option("y_up", Exporter::y_up), options.y_up);
    reader.read_whole(option("pieces", Exporter::pieces), options.piece_vertices, 3, max_fit_vertices);
    return rule;
}

void read_cut(SceneReader& reader, Fields& fields, Project& project) {
    if (const Json json = fields["grid"]) {
        Fields cells(reader, json);
        SheetGrid& grid = project.art.grid.emplace();
        reader.read_whole(cells.required("width"), grid.width, 1, max_image_side);
        reader.read_whole(cells.required("height"), grid.height, 1, max_image_side);
        reader.read_whole(cells["margin"], grid.margin, 0, max_image_side);
        reader.read_whole(cells["spacing"], grid.spacing, 0, max_image_side);
    }
    project.art.layers = read_texts(reader, fields["layers"], "layers");
    reader.read_whole(fields["alpha"], project.cutout.solidity.alpha, 1, 255);
    project.cutout.solidity.key = read_color(reader, fields["key"]);
    reader.read_whole(fields["tolerance"], project.cutout.tolerance, 0, 255);
}

Project read_root(SceneReader& reader, Json root, ArtFiles& packed) {
    Project project;
    Fields fields(reader, root);
    const Json version = fields.required("hitlab_project");
    int number = project_version;
    reader.read_whole(version, number, 1, 1'000'000);
    if (number > project_version) reader.fail(version, fmt::format("version {} is from a newer hitlab", number));
    project.art.paths = read_texts(reader, fields.required("art"), "paths");
    for (std::string& path : project.art.paths) std::ranges::replace(path, '\\', '/');
    if (project.art.paths.empty()) reader.fail(root["art"], "a project needs the path of some art");
    read_cut(reader, fields, project);
    for (const Json json : reader.list(fields.required("hitboxes"), "hitboxes", max_rules))
        project.hitboxes.push_back(read_rule(reader, json));
    if (project.hitboxes.empty()) reader.fail(root["hitboxes"], "a project needs a hitbox");
    for (const Json json : reader.list(fields["exports"], "exports", 64)) {
        const ExportRule rule = read_export(reader, json);
        if (std::ranges::count(project.exports, rule.path, &ExportRule::path) > 0)
            reader.fail(json, "two exports are to be written to " + in_quotes(rule.path));
        project.exports.push_back(rule);
    }
    for (const Json json : fields["files"]) {
        std::optional<std::string> bytes = decode_base64(json.text());
        if (!bytes) reader.expected(json, "a file in base64");
        packed[std::string(json.key())] = std::make_shared<const std::string>(std::move(bytes).value_or(""));
    }
    return project;
}

}  // namespace

HitboxRule rule_for(Purpose purpose) {
    constexpr std::array kinds{FitKind::polygon, FitKind::capsule, FitKind::box, FitKind::polygon};
    const auto index = static_cast<std::size_t>(purpose);
    return {.name = std::string(purpose_names[index]), .purpose = purpose, .kind = kinds[index]};
}

bool looks_like_project(std::string_view bytes) {
    std::string storage;
    return !looks_like_image(bytes) && has_json_key(decode_text(bytes, storage), "hitlab_project");
}

Result<Project> read_project(std::string_view bytes, ArtFiles& packed, Warnings& warnings) {
    if (looks_like_image(bytes) || looks_like_atlas(bytes))
        return Error{"this is art, not a project: `hitlab fit` takes it, and the sprite studio makes a project of it"};
    const Result<JsonDocument> document = parse_json(bytes);
    if (!document) return document.error();
    SpriteCache cache;
    const FileReader no_files;
    SceneReader reader(warnings, limits::file, no_files, cache);
    Project project = read_root(reader, document->root(), packed);
    if (const std::optional<Error>& error = reader.error()) return *error;
    return project;
}

}  // namespace hitlab
