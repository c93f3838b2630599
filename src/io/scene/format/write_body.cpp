#include "hitlab/scene_file.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab {
namespace {

struct ShapeWriter {
    void operator()(Point /*point*/) const {}
    void operator()(Circle circle) const { out.key("radius").number(circle.radius); }
    void operator()(Box box) const { out.key("width").number(box.width).key("height").number(box.height); }
    void operator()(Ellipse ellipse) const { out.key("rx").number(ellipse.rx).key("ry").number(ellipse.ry); }
    void operator()(const Segment& segment) const { out.key("a").point(segment.a).key("b").point(segment.b); }
    void operator()(const Sprite& sprite) const { write_sprite(out, sprite); }
    void operator()(const Tiles& tiles) const { write_tiles(out, tiles); }

    void operator()(const Capsule& capsule) const {
        out.key("a").point(capsule.a).key("b").point(capsule.b).key("radius").number(capsule.radius);
    }

    void operator()(const Polygon& polygon) const {
        out.key("points");
        write_points(out, polygon.points);
        out.put_list("holes", polygon.holes, write_points);
    }

    void operator()(const Bezier& bezier) const {
        out.key("points");
        write_points(out, bezier.points);
        out.put("radius", bezier.radius);
    }

    void operator()(const Compound& compound) const {
        out.key("parts").begin_list();
        for (const Part& part : compound.parts) {
            out.begin_object();
            write_part(out, part.shape, part.pose, origin);
            out.end_object();
        }
        out.end_list();
    }

    SceneWriter& out;
    Origin origin;  ///< of the parts
};

void write_behaviour(SceneWriter& out, const Behaviour& behaviour) {
    out.begin_object().key("type").text(behaviour.kind->name);
    auto setting = behaviour.settings.begin();
    for (const Parameter& parameter : behaviour.kind->parameters) {
        const auto& [number, text] = *setting++;
        if (parameter.type == Parameter::Type::text) {
            out.put(parameter.name, text);
        } else if (parameter.type == Parameter::Type::flag) {
            out.put_flag(parameter.name, number != 0, parameter.initial != 0);
        } else if (parameter.type != Parameter::Type::choice) {
            out.put(parameter.name, number, parameter.initial);
        } else if (number != parameter.initial) {
            out.put(parameter.name, parameter.choices[static_cast<std::size_t>(number)]);
        }
    }
    out.end_object();
}

void write_hitbox(SceneWriter& out, const Hitbox& hitbox) {
    out.begin_object();
    out.put("name", hitbox.name);
    if (hitbox.frame) out.key("frame").whole(*hitbox.frame);
    write_part(out, hitbox.part.shape, hitbox.part.pose);
    out.end_object();
}

void put_layers(SceneWriter& out, std::string_view name, std::uint32_t bits, std::uint32_t usual) {
    if (bits == usual) return;
    out.key(name).begin_list();
    for (; bits != 0; bits &= bits - 1) out.whole(std::countr_zero(bits) + 1);
    out.end_list();
}

}  // namespace

void write_body(SceneWriter& out, const Body& body, Origin origin) {
    static const Body usual;
    out.begin_object();
    out.put("name", body.name);
    write_part(out, body.shape, body.pose, origin);
    out.put("velocity", body.velocity);
    out.put("spin", body.spin);
    out.put("color", body.color);
    out.put_flag("background", body.background);
    out.put_flag("one_way", body.one_way);
    if (body.test) out.put("test", mode_names[static_cast<std::size_t>(*body.test)]);
    put_layers(out, "layers", body.layers, usual.layers);
    put_layers(out, "meets", body.meets, usual.meets);
    out.put_list("probes", body.probes, [](SceneWriter& list, Vec2 probe) { list.point(probe); });
    out.put_list("hitboxes", body.hitboxes, write_hitbox);
    out.put_list("behaviours", body.behaviours, write_behaviour);
    out.end_object();
}

void write_part(SceneWriter& out, const Shape& shape, const Pose& pose, Origin origin) {
    out.key("shape").begin_object().key("type").text(shape_names[shape.index()]);
    std::visit(ShapeWriter{out, origin == Origin::of_parts_too ? origin : Origin::left_out}, shape);
    out.end_object();
    if (origin != Origin::left_out || pose.position != Vec2{}) out.key("position").point(pose.position);
    out.put("angle", pose.angle);
    out.put("scale", pose.scale, 1);
    out.put_flag("flip", pose.flip);
}

}  // namespace hitlab
