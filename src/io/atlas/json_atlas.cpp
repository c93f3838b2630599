#include <cmath>

#include "core/text/format.hpp"
#include "io/atlas/atlas.hpp"
#include "io/image/codec.hpp"
#include "io/text/foreign.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

constexpr int max_coordinate = 1 << 20;

/// Packers add keys of their own, so only a near miss of a key that matters earns a warning.
class AtlasReader {
public:
    explicit AtlasReader(Warnings& warnings) : reader_(warnings) {}

    Result<Atlas> read(Json root) {
        Atlas atlas;
        if (root["textures"]) {
            for (const Json texture : reader_.list(root["textures"], "images", 256)) {
                atlas.sources.push_back(source(required(texture, "frames"), texture));
            }
        } else if (root["bodies"]) {
            return Error{"this is a scene, not an atlas"};
        } else {
            atlas.sources.push_back(source(required(root, "frames"), member(root, "meta")));
        }
        aseprite_parts(root["meta"], atlas);
        pixi_parts(root, atlas);
        if (const std::optional<Error>& error = reader_.error()) return *error;
        return atlas;
    }

private:
    Json member(Json object, std::string_view key) {
        if (object && !object.is(Json::Kind::object)) reader_.expected(object, "an object");
        const Json found = object[key];
        if (found || key.size() < 4 || object.size() > 64 || !reader_.takes_warnings()) return found;
        for (const Json other : object) {
            if (!object.is(Json::Kind::object) || same_name(other.key(), key) || !is_slip_of(key, other.key()))
                continue;
            if (same_name(other.key(), "frame") || same_name(other.key(), "scale")) continue;
            reader_.warn(other, "unknown key " + in_quotes(other.key()) + "; did you mean " + in_quotes(key) + "?");
        }
        return found;
    }

    Json required(Json object, std::string_view key, std::string_view long_form = {}) {
        const Json found = !long_form.empty() && object[long_form] ? object[long_form] : member(object, key);
        if (!found && object) reader_.fail(object, in_quotes(key) + " is missing");
        return found;
    }

    std::string text(Json json) {
        std::string value;
        if (json.is(Json::Kind::number)) return json.describe();
        reader_.read(json, value, max_name_bytes);
        return value;
    }

    /// Some packers put numbers in quotes, and some give fractions.
    int whole(Json json, int min = 0) {
        const std::optional<double> quoted = number_within(std::string(json.text()), min, max_coordinate);
        double value = quoted.value_or(0);
        if (!quoted) reader_.read(json, value, min, max_coordinate);
        return static_cast<int>(std::floor(value + 0.5));
    }

    ImageSize size(Json json) { return {whole(required(json, "w", "width")), whole(required(json, "h", "height"))}; }

    ImageRect rect(Json json, int min) {
        const ImageSize sides = size(json);
        return {whole(required(json, "x"), min), whole(required(json, "y"), min), sides.width, sides.height};
    }

    std::optional<Vec2> point(Json json, double reach) {
        if (!json) return {};
        Vec2 at;
        reader_.read(required(json, "x"), at.x, -reach, reach);
        reader_.read(required(json, "y"), at.y, -reach, reach);
        return at;
    }

    SheetFrame frame(Json json, std::string name) {
        if (!json.is(Json::Kind::object)) reader_.expected(json, "a frame");
        SheetFrame frame{std::move(name)};
        frame.cut = rect(required(json, "frame"), 0);
        reader_.read(member(json, "rotated"), frame.rotated);
        if (frame.rotated) std::swap(frame.cut.width, frame.cut.height);
        // Engines take a frame that says it is not trimmed at its word.
        if (const Json trimmed = json["trimmed"]; !trimmed.is(Json::Kind::flag) || trimmed.flag()) {
            // Its w and h repeat those of the cut, or are wrong.
            const Json place = member(json, "spriteSourceSize");
            frame.left = whole(member(place, "x"), -max_coordinate);
            frame.top = whole(member(place, "y"), -max_coordinate);
            const ImageSize untrimmed = size(member(json, "sourceSize"));
            frame.width = untrimmed.width;
            frame.height = untrimmed.height;
        }
        frame.milliseconds = whole(member(json, "duration"));
        frame.pivot = point(json["anchor"] ? json["anchor"] : member(json, "pivot"), 1000);
        return frame;
    }

    void aseprite_parts(Json meta, Atlas& atlas) {
        for (const Json json : reader_.list(member(meta, "frameTags"), "tags", max_atlas_extras)) {
            Atlas::Span span{text(member(json, "name")), whole(required(json, "from")), whole(required(json, "to"))};
            span.direction = static_cast<Direction>(find_name(direction_names, json["direction"].text()).value_or(0));
            if (span.length() > 0) atlas.spans.push_back(std::move(span));
        }
        for (const Json json : reader_.list(member(meta, "slices"), "slices", max_slices)) {
            Slice& slice = atlas.slices.emplace_back(Slice{text(member(json, "name"))});
            for (const Json key : reader_.list(member(json, "keys"), "keys", max_atlas_extras)) {
                slice.keys.push_back({whole(member(key, "frame")), rect(required(key, "bounds"), -max_coordinate),
                                      point(member(key, "pivot"), max_coordinate)});
            }
            slice.sort_keys();
        }
    }

    void pixi_parts(Json root, Atlas& atlas) {
        const Json animations = root["animations"];
        for (const Json json : animations.is(Json::Kind::object) ? animations : Json{}) {
            if (!json.is(Json::Kind::list)) continue;
            atlas.animations.push_back({std::string(json.key())});
            for (const Json name : reader_.list(json, "frames", max_frames))
                atlas.animations.back().frames.push_back(text(name));
        }
        for (const Json name : reader_.list(member(root["meta"], "related_multi_packs"), "pages", 256))
            atlas.related.push_back(text(name));
        const Json given = root["meta"]["scale"];
        const double scale = number_within(std::string(given.text()), 0, 1000).value_or(given.number());
        if (scale > 0 && scale != 1) {
            reader_.warn(given, fmt::format("hitboxes are in the image's pixels; where the scale of {} is undone, as "
                                            "in Pixi, export them at a scale of {}",
                                            number(scale, 4), number(1 / scale, 4)));
        }
    }

    Atlas::Source source(Json frames, Json about) {
        Atlas::Source source{text(member(about, "image")), {}, size(member(about, "size"))};
        const bool keyed = frames.is(Json::Kind::object);
        if (keyed && frames.size() > max_frames) reader_.fail(frames, "the frames pass the limit of 65,536");
        for (const Json json : keyed ? frames : reader_.list(frames, "frames", max_frames)) {
            if (reader_.error()) break;
            std::string name =
                keyed ? std::string(json.key()) : text(json["name"] ? json["name"] : member(json, "filename"));
            if (name.empty() && !keyed) name = std::to_string(source.frames.size());
            source.frames.push_back(frame(json, std::move(name)));
        }
        return source;
    }

    JsonReader reader_;
};

constexpr JsonLimits limits{.bytes = max_atlas_bytes, .values = 4'000'000};

}  // namespace

Result<Atlas> read_json_atlas(std::string_view bytes, Warnings& warnings) {
    const Result<JsonDocument> document = parse_json(bytes, limits);
    if (!document) return document.error();
    if (!document->root().is(Json::Kind::object)) return Error{"an atlas is an object with \"frames\""};
    return AtlasReader(warnings).read(document->root());
}

bool is_json_atlas(std::string_view text) {
    // A frame or an animation may be called "bodies".
    return has_json_key(text, "frames") && (!has_json_key(text, "bodies") || has_json_key(text, "meta")) &&
           !has_json_key(text, "hitlab_project");
}

}  // namespace hitlab
