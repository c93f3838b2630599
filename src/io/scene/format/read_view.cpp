#include "io/scene/format/reader.hpp"
#include "io/scene/format/view_switches.hpp"

namespace hitlab {
namespace {

/// A run can carry bodies far past where a scene may start them.
constexpr double running_reach = 1e30;
constexpr std::int64_t largest_whole = std::int64_t{1} << 53;

BodyPair read_pair(SceneReader& reader, Json json) {
    BodyPair pair;
    if (!json.is(Json::Kind::list) || json.size() != 2) reader.expected(json, "the numbers of two bodies, as [a, b]");
    BodyId* next = &pair.a;
    for (const Json item : reader.list(json, "bodies", 2)) {
        reader.read_whole(item, *std::exchange(next, &pair.b), 0, limits::bodies - 1);
    }
    return pair;
}

BodyState read_body_state(SceneReader& reader, Json json) {
    BodyState body;
    Fields fields(reader, json);
    reader.read(fields["position"], body.position, running_reach);
    reader.read(fields["angle"], body.angle, -running_reach, running_reach);
    reader.read(fields["velocity"], body.velocity, running_reach);
    reader.read(fields["spin"], body.spin, -running_reach, running_reach);
    reader.read_whole(fields["frame"], body.frame, 0, max_frames - 1);
    reader.read(fields["present"], body.present);
    if (const Json scale = fields["scale"]) reader.read(scale, body.scale.emplace(), 0, running_reach);
    if (const Json flip = fields["flip"]) reader.read(flip, body.flip.emplace());
    for (const Json item : reader.list(fields["memory"], "numbers", 16 * limits::stack)) {
        reader.read(item, body.memory.emplace_back(), -running_reach, running_reach);
    }
    return body;
}

RunState read_run_state(SceneReader& reader, Json json, std::size_t body_count) {
    RunState state;
    Fields fields(reader, json);
    reader.read_whole(fields["tick"], state.tick, 0, largest_whole);
    reader.read_whole(fields["hits"], state.hits, 0, largest_whole);
    for (const Json item : reader.list(fields["counters"], "counters", limits::counters)) {
        reader.read_whole(item, state.counters.emplace_back(), -largest_whole, largest_whole);
    }
    for (const Json item : reader.list(fields["bodies"], "bodies", body_count)) {
        state.bodies.push_back(read_body_state(reader, item));
    }
    for (const Json item : reader.list(fields["pairs"], "pairs", JsonLimits{}.list_length)) {
        state.pairs.push_back(read_pair(reader, item));
    }
    return state;
}

Arrival read_arrival(SceneReader& reader, Json json, std::size_t body_count) {
    Fields fields(reader, json);
    Arrival arrival{read_run_state(reader, fields.required("from"), body_count)};
    if (const Json pointer = fields["pointer"]) reader.read(pointer, arrival.input.pointer.emplace(), running_reach);
    reader.read_whole(fields["steer_x"], arrival.input.steer_x, -1, 1);
    reader.read_whole(fields["steer_y"], arrival.input.steer_y, -1, 1);
    reader.read(fields["jump"], arrival.input.jump);
    reader.read(fields["live"], arrival.input.live);
    return arrival;
}

}  // namespace

void read_view(SceneReader& reader, Json json, View& view, std::size_t body_count) {
    Fields fields(reader, json);
    reader.read(fields["hint"], view.hint, limits::name_bytes);
    reader.read_choice(fields["panel"], view.panel, "panel", panel_names);
    if (const Json pair = fields["pair"]) {
        const BodyPair ids = read_pair(reader, pair);
        if (ids.a != ids.b && std::max(ids.a, ids.b) < body_count) {
            view.pair = ids;
        } else {
            reader.warn(pair, "ignored, as these are not two of the scene's bodies; they count from 0");
        }
    }
    for (const ViewSwitch& item : view_switches) reader.read(fields[item.key], view.*item.member);
    for (const Json item : reader.list(fields["controls"], "controls", 100)) {
        Control control = Control::drag;
        if (!item) reader.expected(item, "the name of a control");
        reader.read_choice(item, control, "control", control_names);
        if (!view.has(control)) view.controls.push_back(control);
    }
    if (const Json figure = fields["figure"])
        reader.read_choice(figure, view.figure.emplace(), "question", checking::query_names);
}

Moment read_moment(SceneReader& reader, Json json, std::size_t body_count) {
    Moment moment;
    Fields fields(reader, json);
    if (const Json state = fields["state"]) moment.state = read_run_state(reader, state, body_count);
    if (const Json arrival = fields["arrival"]) moment.arrival = read_arrival(reader, arrival, body_count);
    reader.read_whole(fields["tick"], moment.tick, 0, moment.state ? largest_whole : limits::replayed_ticks);
    if (const Json pointer = fields["pointer"]) reader.read(pointer, moment.pointer.emplace(), running_reach);
    for (const Json item : reader.list(fields["selection"], "selected bodies", body_count)) {
        reader.read_whole(item, moment.selection.emplace_back(), 0, static_cast<std::int64_t>(body_count) - 1);
    }
    moment.camera = read_area(reader, fields["camera"], running_reach);
    reader.read(fields["topic"], moment.topic, limits::name_bytes);
    reader.read_whole(fields["step"], moment.step, 0, std::numeric_limits<int>::max());
    return moment;
}

}  // namespace hitlab
