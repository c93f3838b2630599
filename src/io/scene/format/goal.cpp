#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab {

Goal read_goal(JsonReader& reader, Json json) {
    using enum Goal::Kind;
    Goal goal;
    if (json.is(Json::Kind::text)) {
        reader.read_choice(json, goal.kind, "goal", goal_names);
        if (goal.kind == flag || goal.kind == counter) reader.expected(json, R"(the goal's settings too, in { })");
        return goal;
    }
    Fields fields(reader, json);
    reader.read_choice(fields.required("type"), goal.kind, "goal", goal_names);
    if (goal.kind == errors || goal.kind == hitbox) reader.read(fields["under"], goal.under, 0, 100);
    if (goal.kind == hitbox) reader.read_whole(fields["vertices"], goal.vertices, 3, 256);
    if (goal.kind == flag) reader.read(fields.required("at"), goal.flag, limits::coordinate);
    if (goal.kind == counter) reader.read(fields.required("counter"), goal.counter, limits::name_bytes);
    if (goal.kind == counter) reader.read_whole(fields["count"], goal.count, 1, 1'000'000'000);
    reader.read(fields["handed_in"], goal.handed_in);
    return goal;
}

void write_goal(SceneWriter& out, const Goal& goal) {
    using enum Goal::Kind;
    out.key("goal").begin_object().key("type").text(goal_names[static_cast<std::size_t>(goal.kind)]);
    if (goal.kind == errors || goal.kind == hitbox) out.key("under").number(goal.under);
    if (goal.kind == hitbox) out.key("vertices").whole(goal.vertices);
    if (goal.kind == flag) out.key("at").point(goal.flag);
    if (goal.kind == counter) out.key("counter").text(goal.counter).key("count").whole(goal.count);
    out.put_flag("handed_in", goal.handed_in);
    out.end_object();
}

}  // namespace hitlab
