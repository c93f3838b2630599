#include "core/methods/method.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/format/view_switches.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab {
namespace {

void write_ends(SceneWriter& out, const Ray& ends) {
    out.begin_object().key("from").point(ends.from).key("to").point(ends.to).end_object();
}

void put_area(SceneWriter& out, std::string_view name, const std::optional<Aabb>& area) {
    if (!area) return;
    out.key(name);
    write_ends(out, {area->min, area->max});
}

void put_range(SceneWriter& out, std::string_view name, Range range, Range usual) {
    if (range != usual) out.key(name).point({range.min, range.max});
}

void write_pair(SceneWriter& out, BodyPair pair) { out.begin_list().whole(pair.a).whole(pair.b).end_list(); }
void write_whole(SceneWriter& out, std::int64_t value) { out.whole(value); }

void write_spawner(SceneWriter& out, const Spawner& spawner) {
    static const Spawner usual;
    out.begin_object().key("count").whole(spawner.count);
    out.put("every", spawner.every);
    put_area(out, "area", spawner.area);
    put_range(out, "speed", spawner.speed, usual.speed);
    put_range(out, "heading", spawner.heading, usual.heading);
    put_range(out, "scale", spawner.scale, usual.scale);
    put_range(out, "angle", spawner.angle, usual.angle);
    out.put_flag("keep_density", spawner.keep_density);
    out.key("body");
    write_body(out, spawner.body, Origin::left_out);
    out.end_object();
}

void write_counter(SceneWriter& out, const Counter& counter) {
    out.begin_object().key("name").text(counter.name);
    out.put("start", static_cast<double>(counter.start));
    out.put("fills", counter.fills);
    if (counter.full != Counter{}.full) out.key("full").whole(counter.full);
    out.end_object();
}

void write_view(SceneWriter& out, const View& view) {
    const View usual;
    if (view == usual) return;
    out.key("view").begin_object();
    out.put("hint", view.hint);
    if (view.panel != usual.panel) out.put("panel", panel_names[static_cast<std::size_t>(view.panel)]);
    if (view.pair) {
        out.key("pair");
        write_pair(out, *view.pair);
    }
    for (const ViewSwitch& item : view_switches) out.put_flag(item.key, view.*item.member, usual.*item.member);
    out.put_list("controls", view.controls, [](SceneWriter& list, Control control) {
        list.text(control_names[static_cast<std::size_t>(control)]);
    });
    if (view.figure) out.put("figure", checking::query_names[static_cast<std::size_t>(*view.figure)]);
    out.end_object();
}

void write_body_state(SceneWriter& out, const BodyState& body) {
    out.begin_object();
    out.put("position", body.position);
    out.put("angle", body.angle);
    out.put("velocity", body.velocity);
    out.put("spin", body.spin);
    out.put("frame", body.frame);
    out.put_flag("present", body.present, true);
    if (body.scale) out.key("scale").number(*body.scale);
    if (body.flip) out.key("flip").flag(*body.flip);
    out.put_list("memory", body.memory, [](SceneWriter& list, double value) { list.number(value); });
    out.end_object();
}

void put_state(SceneWriter& out, std::string_view name, const RunState& state) {
    out.key(name).begin_object().key("tick").whole(state.tick).key("hits").whole(state.hits);
    out.put_list("counters", state.counters, write_whole);
    out.put_list("bodies", state.bodies, write_body_state);
    out.put_list("pairs", state.pairs, write_pair);
    out.end_object();
}

void write_moment(SceneWriter& out, const Moment& moment) {
    out.key("moment").begin_object().key("tick").whole(moment.tick);
    if (moment.pointer) out.key("pointer").point(*moment.pointer);
    out.put_list("selection", moment.selection, write_whole);
    put_area(out, "camera", moment.camera);
    out.put("topic", moment.topic);
    out.put("step", moment.step);
    if (moment.state) put_state(out, "state", *moment.state);
    if (const std::optional<Arrival>& arrival = moment.arrival) {
        out.key("arrival").begin_object();
        put_state(out, "from", arrival->from);
        if (arrival->input.pointer) out.key("pointer").point(*arrival->input.pointer);
        out.put("steer_x", arrival->input.steer_x);
        out.put("steer_y", arrival->input.steer_y);
        out.put_flag("jump", arrival->input.jump);
        out.put_flag("live", arrival->input.live);
        out.end_object();
    }
    out.end_object();
}

void write_check(SceneWriter& out, const checking::Check& check) {
    using namespace checking;
    const auto& [settings, source] = check;
    out.key("check").begin_object().key("pair").begin_list();
    for (const Kind kind : settings.pair) out.text(kind_names[static_cast<std::size_t>(kind)]);
    out.end_list().key("question").text(query_names[static_cast<std::size_t>(settings.query)]);
    if (settings.touching) out.put("touching", touching_names[static_cast<std::size_t>(*settings.touching)]);
    out.put("winding", winding_names[static_cast<std::size_t>(settings.winding)], winding_names.front());
    out.put_flag("degenerate", settings.degenerate);
    out.put("seed", settings.seed, Settings{}.seed);
    out.put("code", source.code);
    out.put("adapter", source.adapter);
    out.end_object();
}

/// A file shows the main settings even at their usual values, as an invitation to change them.
void write_settings(SceneWriter& out, const Scene& scene) {
    static const Scene usual;
    const bool all = !out.style.terse;
    const auto choice = [&](std::string_view name, std::span<const std::string_view> names, auto value, bool always) {
        out.put(name, names[static_cast<std::size_t>(value)], always ? "" : names.front());
    };
    if (all || scene.world != usual.world) {
        out.key("world").begin_object().key("width").number(scene.world.x).key("height").number(scene.world.y);
        out.end_object();
    }
    choice("mode", mode_names, scene.detection.mode, all);
    for (const MethodParameter* parameter : method_parameters()) {
        const double value = parameter->get(scene.detection);
        if (parameter->choices.empty()) out.put(parameter->key, value, parameter->get(usual.detection));
        if (!parameter->choices.empty()) choice(parameter->key, parameter->choices, value, false);
    }
    choice("touching", touching_names, scene.detection.touching, all);
    if (all || scene.sweep) out.key("sweep").flag(scene.sweep);
    choice("broadphase", broad_phase_names, scene.broad_phase, all);
    out.put("seed", scene.seed, usual.seed);
    out.put("speed", scene.speed, usual.speed);
}

}  // namespace

std::string scene_json(const Scene& scene, SceneStyle style) {
    SceneWriter out(style);
    out.begin_object();
    if (!style.terse) out.key("version").whole(scene_version);
    out.put("title", scene.title);
    out.put("notes", scene.notes);
    write_settings(out, scene);
    write_shared_sprites(out, scene);
    out.key("bodies").begin_list();
    for (const Body& body : scene.bodies) write_body(out, body, style.terse ? Origin::left_out : Origin::shown);
    out.end_list();
    out.put_list("spawners", scene.spawners, write_spawner);
    out.put_list("counters", scene.counters, write_counter);
    out.put_list("rays", scene.rays, write_ends);
    write_input(out, scene.input);
    out.put("origin", scene.origin);
    write_view(out, scene.view);
    if (scene.moment) write_moment(out, *scene.moment);
    if (scene.check) write_check(out, *scene.check);
    if (scene.goal) write_goal(out, *scene.goal);
    return out.end_object().take();
}

std::string write_scene(const Scene& scene) {
    // Nobody reads a scene of this size, and its indentation could take it past what the reader accepts.
    constexpr std::size_t largest_laid_out = std::size_t{32} << 20;
    std::string json = scene_json(scene, {});
    return json.size() > largest_laid_out ? std::move(json) + '\n' : lay_out_json(json);
}

}  // namespace hitlab
