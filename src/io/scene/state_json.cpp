#include "io/scene/state_json.hpp"

#include "core/text/format.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab {
namespace {

void put_bodies(JsonWriter& out, const Simulation& simulation) {
    out.key("bodies").begin_list();
    for (BodyId id = 0; id < simulation.body_count(); ++id) {
        const BodyView body = simulation.body(id);
        const Pose& pose = body.subject.body.pose;
        out.begin_object().key("name").text(body.source->name);
        out.key("position").point(pose.position).key("angle").number(pose.angle);
        out.key("velocity").point(body.motion.velocity);
        if (!body.present) out.key("present").flag(false);
        out.end_object();
    }
    out.end_list();
}

}  // namespace

std::string state_json(const Simulation& simulation, bool with_bodies, bool certain) {
    JsonWriter out;
    out.begin_object().key("tick").whole(simulation.tick());
    out.key("hash").text(fmt::format("{:016x}", simulation.hash()));
    out.key("pairs").whole(static_cast<std::int64_t>(simulation.pair_count()));
    out.key("hits").whole(simulation.hits());
    out.key("counters").begin_object();
    for (std::size_t i = 0; i < simulation.counters().size(); ++i) {
        out.key(simulation.scene().counters[i].name).whole(simulation.counters()[i]);
    }
    out.end_object();
    if (!certain) out.key("certain").flag(false);
    if (with_bodies) put_bodies(out, simulation);
    return out.end_object().take();
}

}  // namespace hitlab
