#include <algorithm>

#include "io/export/phaser.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::exporting {
namespace {

/// Matter moves a body's origin to its centre of mass, so the sprite's origin has to go there too.
struct Mass {
    double area = 0;
    Vec2 moment;

    void add(const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 next = ring[(i + 1) % ring.size()];
            area += cross(ring[i], next) / 2;
            moment += (ring[i] + next) * (cross(ring[i], next) / 6);
        }
    }

    /// To Matter a circle is a polygon with an even number of sides, from 10 to 26.
    void add(const Disc& circle) {
        const double sides = 2 * std::ceil(std::clamp(circle.radius, 10.0, 25.0) / 2);
        const double own = sides * circle.radius * circle.radius * direction(360 / sides).y / 2;
        area += own;
        moment += circle.center * own;
    }
};

JsonWriter& write_xy(JsonWriter& out, Vec2 point) {
    return out.begin_object().key("x").raw(decimal(point.x)).key("y").raw(decimal(point.y));
}

std::string write(ExportData& data) {
    JsonWriter out;
    out.begin_object();
    for (const ExportedFrame& frame : data.frames) {
        out.key(frame.name).begin_object().key("type").text("fromPhysicsEditor").key("label").text(frame.name);
        out.key("milliseconds").whole(frame.milliseconds());
        if (frame.hitboxes.empty()) out.key("collisionFilter").raw(R"({"group":0,"category":0,"mask":0})");
        out.key("fixtures").begin_list();
        Mass mass;
        // A body needs a shape, so that of a blank frame has a speck that meets nothing.
        if (frame.hitboxes.empty())
            write_xy(out.begin_object().key("circle"), frame.size / 2)
                .key("radius")
                .number(0.5)
                .end_object()
                .end_object();
        for (const NamedFit& hitbox : frame.hitboxes) {
            const Pieces pieces = pieces_of(data, frame, hitbox.fit.part, {max_fit_vertices});
            for (const Disc& circle : pieces.circles) {
                write_xy(out.begin_object().key("label").text(hitbox.name).key("circle"), circle.center);
                out.key("radius").raw(decimal(circle.radius)).end_object();
                if (data.is_sensor(hitbox)) out.key("isSensor").flag(true);
                out.end_object();
                mass.add(circle);
            }
            if (pieces.polygons.empty()) continue;
            out.begin_object().key("label").text(hitbox.name);
            if (data.is_sensor(hitbox)) out.key("isSensor").flag(true);
            out.key("vertices").begin_list();
            for (const Ring& ring : pieces.polygons) {
                out.begin_list();
                for (const Vec2 point : ring) write_xy(out, point).end_object();
                out.end_list();
                mass.add(ring);
            }
            out.end_list().end_object();
        }
        const Vec2 center = mass.area > 0 ? mass.moment / mass.area : frame.size / 2;
        const Vec2 origin{center.x / frame.size.x, center.y / frame.size.y};
        write_xy(out.end_list().key("origin"), origin).end_object();
        out.key("usage").text("sprite.setBody(shape).setOrigin(" + coordinates({&origin, 1}) + ")").end_object();
    }
    std::string text = lay_out_json(out.end_object().take());
    return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

extern const Exporter matter_exporter{
    .name = "phaser-matter",
    .title = "Matter JSON",
    .extension = ".json",
    .summary = "As from PhysicsEditor, for one frame: sprite.setBody(shape).setOrigin(shape.origin.x, shape.origin.y).",
    .takes = Exporter::mirror | Exporter::scale | Exporter::pieces,
    .write = write,
};

}  // namespace hitlab::exporting
