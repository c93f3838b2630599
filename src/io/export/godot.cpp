#include <algorithm>
#include <numbers>

#include "io/export/godot_script.hpp"
#include "io/export/hitboxes.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::exporting {
namespace {

std::string godot_string(std::string_view text) { return quoted(text, "\\u{:04x}"); }

std::string vector2(Vec2 value) { return "Vector2" + coordinates({&value, 1}, "(", ")"); }

/// Without the signs that mean something in a node path. The true name goes into metadata.
std::string node_name(UniqueNames& siblings, std::string name) {
    for (char& letter : name) {
        const bool reserved = std::string_view(".:@/\"%\\").find(letter) != std::string_view::npos;
        if (reserved || static_cast<unsigned char>(letter) < ' ') letter = '_';
    }
    return siblings.claim(name.empty() ? "_" : name);
}

/// Resources come before the nodes that use them.
struct SceneText {
    std::string resources;
    std::string nodes;
    int resource_count = 0;
    std::string shape_fields;  ///< that each shape's node gets

    void node(const std::string& name, const char* type, const std::string& parent) {
        nodes += "\n[node name=" + godot_string(name) + " type=\"" + type + "\" parent=" + godot_string(parent) + "]\n";
    }

    void shape(const std::string& parent, const char* type, const std::string& fields, Vec2 position, double angle) {
        const std::string id = fmt::format("shape_{}", ++resource_count);
        resources += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n{}\n", type, id, fields);
        node(id, "CollisionShape2D", parent);
        nodes += "position = " + vector2(position) + "\n";
        if (angle != 0) nodes += "rotation = " + decimal(angle * std::numbers::pi / 180) + "\n";
        nodes += "shape = SubResource(\"" + id + "\")\n" + shape_fields;
    }
};

/// `polygons` counts those that the area has.
void add_shapes(SceneText& scene, ExportData& data, const ExportedFrame& frame, const Part& part,
                const std::string& area, int& polygons) {
    if (const auto* box = std::get_if<Box>(&part.shape)) {
        return scene.shape(area, "RectangleShape2D", "size = " + vector2({box->width, box->height}), part.pose.position,
                           part.pose.angle);
    }
    const Pieces pieces = pieces_of(data, frame, part, {.weld = 0.01, .capsules = true});
    for (const Disc& circle : pieces.circles)
        scene.shape(area, "CircleShape2D", "radius = " + decimal(circle.radius), circle.center, 0);
    for (const Capsule& capsule : pieces.capsules) {
        // It stands upright, and its height includes the caps.
        const double height = length(capsule.b - capsule.a) + 2 * capsule.radius;
        scene.shape(area, "CapsuleShape2D", "radius = " + decimal(capsule.radius) + "\nheight = " + decimal(height),
                    (capsule.a + capsule.b) / 2, angle_of(capsule.b - capsule.a) - 90);
    }
    for (const Ring& ring : pieces.polygons) {
        scene.node(fmt::format("polygon_{}", ++polygons), "CollisionPolygon2D", area);
        scene.nodes += "polygon = PackedVector2Array(" + coordinates(ring) + ")\n" + scene.shape_fields;
    }
}

/// What `hitlab fit` gives, and games are written against. The script makes the other layout of it on request.
void add_frame_nodes(SceneText& scene, ExportData& data) {
    UniqueNames frame_nodes;
    for (const ExportedFrame& frame : data.frames) {
        const std::string group = node_name(frame_nodes, frame.name);
        scene.node(group, "Node2D", ".");
        // Only the first frame starts switched on: a disabled node takes its areas out of physics.
        if (&frame != data.frames.data()) scene.nodes += "process_mode = 4\nvisible = false\n";
        scene.nodes += "metadata/frame = " + godot_string(frame.name) + "\n";
        scene.nodes += "metadata/sprite_offset = " + vector2(frame.size / 2 - frame.origin) + "\n";
        UniqueNames area_nodes;
        for (const NamedFit& hitbox : frame.hitboxes) {
            const std::string name = node_name(area_nodes, hitbox.name);
            scene.node(name, "Area2D", group);
            int polygons = 0;
            add_shapes(scene, data, frame, hitbox.fit.part, fmt::format("{}/{}", group, name), polygons);
        }
    }
}

/// One area for each name. Frames that have the same shape share its nodes, which then stay switched on.
void add_named_areas(SceneText& scene, ExportData& data) {
    struct Variant {
        const Part* part = nullptr;
        std::vector<int> frames;
    };
    std::vector<std::pair<const NamedFit*, std::vector<Variant>>> areas;
    for (int i = 0; i < std::ssize(data.frames); ++i) {
        for (const NamedFit& hitbox : data.frames[i].hitboxes) {
            auto area = std::ranges::find_if(areas, [&](const auto& each) { return each.first->name == hitbox.name; });
            if (area == areas.end()) area = areas.insert(area, {&hitbox, {}});
            std::vector<Variant>& variants = area->second;
            auto same =
                std::ranges::find_if(variants, [&](const Variant& each) { return *each.part == hitbox.fit.part; });
            if (same == variants.end()) same = variants.insert(same, {&hitbox.fit.part});
            same->frames.push_back(i);
        }
    }
    UniqueNames area_nodes;
    for (const auto& [hitbox, variants] : areas) {
        const std::string name = node_name(area_nodes, hitbox->name);
        scene.node(name, "Area2D", ".");
        if (hitbox->purpose == Purpose::body) scene.nodes += "metadata/body = true\n";
        int polygons = 0;
        for (const auto& [part, frames] : variants) {
            scene.shape_fields = fmt::format("{}metadata/frames = [{}]\n",
                                             frames.front() == 0 ? "" : "visible = false\ndisabled = true\n",
                                             listed(frames, [](int frame) { return std::to_string(frame); }));
            add_shapes(scene, data, data.frames[frames.front()], *part, name, polygons);
        }
    }
}

/// What the script knows of the art. Names stay data, and never become a part of its source.
std::string root_metadata(const ExportData& data) {
    const auto frame_facts = [&](const ExportedFrame& frame) {
        // Only a cut of a sheet of one page tells a frame by where it is.
        const bool is_cut =
            frame.source->page == data.sheet.frames.front().page && frame.source->page == data.sheet.frames.back().page;
        const ImageRect cut = frame.source->cut;
        return fmt::format(
            R"({{"name": {}, "index": {}, "size": [{}], "origin": [{}], "milliseconds": {}{}}})",
            godot_string(frame.name), frame.index, coordinates({&frame.size, 1}), coordinates({&frame.origin, 1}),
            frame.milliseconds(),
            is_cut ? fmt::format(R"(, "region": [{}, {}, {}, {}])", cut.x, cut.y, cut.width, cut.height) : "");
    };
    const auto animation_facts = [&](const ExportedAnimation& animation) {
        const auto place = [&](const ExportedFrame* frame) { return std::to_string(frame - data.frames.data()); };
        return fmt::format("{}: [{}]", godot_string(animation.name), listed(animation.frames, place));
    };
    return fmt::format("metadata/frames = [{}]\nmetadata/animations = {{{}}}\n", listed(data.frames, frame_facts),
                       listed(data.animations, animation_facts));
}

std::string write(ExportData& data) {
    SceneText scene;
    data.options.folder ? add_named_areas(scene, data) : add_frame_nodes(scene, data);
    return "[gd_scene format=3]\n" + scene.resources +
           "\n[sub_resource type=\"GDScript\" id=\"script\"]\nscript/source = " + json_string(godot_script) +
           "\n\n[node name=\"Hitboxes\" type=\"Node2D\"]\nscript = SubResource(\"script\")\n" + root_metadata(data) +
           scene.nodes;
}

}  // namespace

extern const Exporter godot_exporter{
    .name = "godot",
    .title = "Godot 4",
    .extension = ".tscn",
    .summary = "A scene with an Area2D for each hitbox. Add it under the AnimatedSprite2D, and it follows that.",
    .takes = Exporter::pivot | Exporter::mirror | Exporter::scale | Exporter::pieces,
    .centred = true,
    .write = write,
};

}  // namespace hitlab::exporting
