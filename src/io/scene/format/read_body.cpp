#include <algorithm>

#include "io/scene/format/reader.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

void read_setting(SceneReader& reader, Json json, const Parameter& parameter, Setting& setting) {
    bool flag = setting.number != 0;
    switch (parameter.type) {
        case Parameter::Type::number: return reader.read(json, setting.number, parameter.min, parameter.max);
        case Parameter::Type::whole:
            return reader.read_whole(json, setting.number, static_cast<std::int64_t>(parameter.min),
                                     static_cast<std::int64_t>(parameter.max));
        case Parameter::Type::choice: return reader.read_choice(json, setting.number, "choice", parameter.choices);
        case Parameter::Type::text: return reader.read(json, setting.text, limits::name_bytes);
        case Parameter::Type::flag: reader.read(json, flag); setting.number = flag ? 1 : 0;
    }
}

const BehaviourKind& read_kind(SceneReader& reader, Json json) {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const BehaviourKind* kind : behaviour_kinds()) all.push_back(kind->name);
        return all;
    }();
    std::size_t index = 0;
    reader.read_choice(json, index, "behaviour", names);
    return *behaviour_kinds()[index];
}

Behaviour read_behaviour(SceneReader& reader, Json json) {
    if (json.is(Json::Kind::text)) return make_behaviour(read_kind(reader, json));
    Fields fields(reader, json);
    Behaviour behaviour = make_behaviour(read_kind(reader, fields.required("type")));
    auto setting = behaviour.settings.begin();
    for (const Parameter& parameter : behaviour.kind->parameters) {
        const Json value = fields[parameter.name];
        read_setting(reader, value, parameter, *setting++);
        if (parameter.name == "with" && !value.text().empty()) reader.body_references.push_back(value);
        const std::vector<std::string_view>& counters = reader.counter_names;
        if (value && parameter.name == "counter" && reader.takes_warnings() &&
            std::find(counters.begin(), counters.end(), value.text()) == counters.end()) {
            reader.warn(value, "nothing is counted: " + unknown_name("counter", value.text(), counters));
        }
    }
    return behaviour;
}

void read_layers(SceneReader& reader, Json json, std::uint32_t& bits) {
    if (!json) return;
    bits = 0;
    for (const Json item : reader.list(json, "layers", 32)) {
        int layer = 1;
        reader.read_whole(item, layer, 1, 32);
        bits |= 1U << (layer - 1);
    }
}

Hitbox read_hitbox(SceneReader& reader, Json json, double body_scale) {
    Fields fields(reader, json);
    Hitbox hitbox{{}, read_part(reader, fields, 1), {}};
    check_shape(reader, json, hitbox.part.shape, hitbox.part.pose.scale * body_scale);
    reader.read(fields["name"], hitbox.name, limits::name_bytes);
    if (const Json frame = fields["frame"]) reader.read_whole(frame, hitbox.frame.emplace(), 0, max_frames - 1);
    fields["wrong"];  // so that a fit can be pasted as `hitlab fit` prints it
    return hitbox;
}

}  // namespace

Body read_body(SceneReader& reader, Json json) {
    Fields fields(reader, json);
    Part part = read_part(reader, fields, 0);
    Body body{std::move(part.shape), part.pose};
    reader.read(fields["velocity"], body.velocity, limits::coordinate);
    reader.read(fields["spin"], body.spin, -limits::coordinate, limits::coordinate);
    reader.read(fields["name"], body.name, limits::name_bytes);
    const Json stack = reader.list(fields.either("behaviours", "behaviors"), "behaviours", limits::stack);
    body.behaviours.reserve(stack.size());
    for (const Json item : stack) body.behaviours.push_back(read_behaviour(reader, item));
    body.color = read_color(reader, fields.either("color", "colour"));
    reader.read(fields["background"], body.background);
    reader.read(fields["one_way"], body.one_way);
    if (const Json test = fields["test"]) reader.read_choice(test, body.test.emplace(), "mode", mode_names);
    body.probes = read_points(reader, fields["probes"], "probes", limits::probes);
    for (const Json item : reader.list(fields["hitboxes"], "hitboxes", limits::parts)) {
        if (reader.spend_details(item, 1)) body.hitboxes.push_back(read_hitbox(reader, item, body.pose.scale));
    }
    read_layers(reader, fields["layers"], body.layers);
    read_layers(reader, fields["meets"], body.meets);
    fields["wrong"];
    check_shape(reader, json["shape"], body.shape, body.pose.scale);
    return body;
}

}  // namespace hitlab
