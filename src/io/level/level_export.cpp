#include "io/level/level_export.hpp"

#include <algorithm>

#include "core/text/format.hpp"
#include "io/level/level_shapes.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab {
namespace {

using ShapeKind = LevelShape::Kind;

/// `pattern` has a place for x and one for y.
std::string listed(const Ring& points, const char* pattern, std::string_view between = ", ") {
    std::string text;
    for (const Vec2 point : points) {
        if (!text.empty()) text += between;
        text += fmt::format(fmt::runtime(pattern), number(point.x, 4), number(point.y, 4));
    }
    return text;
}

void write_ring(JsonWriter& out, const Ring& ring) {
    out.begin_list();
    for (const Vec2 point : ring) out.point(point);
    out.end_list();
}

/// Box2D welds a polygon's points within 0.02 m, and refuses a chain's within 0.005 m.
EngineLimits box2d_limits(const LevelExport& options) {
    return {(options.pieces ? 0.021 : 0.006) * options.pixels_per_metre, 0.021 * options.pixels_per_metre};
}

std::string write_godot(const Terrain& terrain, const LevelExport& options, Warnings& warnings) {
    std::string text = "[gd_scene format=3]\n\n[node name=\"Level\" type=\"StaticBody2D\"]\n";
    int count = 0;
    for (const LevelShape& shape : level_shapes(terrain, options.pieces, {0.01, 0.01, false}, warnings)) {
        text += fmt::format(
            "\n[node name=\"{}{}\" type=\"CollisionPolygon2D\" parent=\".\"]\n{}polygon = PackedVector2Array({})\n{}",
            shape.one_way ? "OneWay" : "Solid", ++count, shape.kind == ShapeKind::loop ? "build_mode = 1\n" : "",
            listed(shape.points, "{}, {}"), shape.one_way ? "one_way_collision = true\n" : "");
    }
    return text;
}

std::string write_phaser(const Terrain& terrain, const LevelExport& options, Warnings& warnings) {
    std::string text = "// A level's solids for Phaser's Matter physics, made by hitlab.\nexport const pieces = [\n";
    for (const LevelShape& shape : level_shapes(terrain, options.pieces, {0.01, 0.01}, warnings))
        text += fmt::format("  {{ oneWay: {}, points: [{}] }},\n", shape.one_way, listed(shape.points, "[{}, {}]"));
    return text + R"(];

// Adds a static body for each piece. Matter has nothing one-way, so those are only labelled "oneWay".
export function addLevel(scene) {
  return pieces.map(({ oneWay, points }) => {
    const vertices = points.map(([x, y]) => ({ x, y }));
    const position = scene.matter.vertices.centre(vertices);
    const body = scene.matter.body.create({ position, vertices, isStatic: true, label: oneWay ? "oneWay" : "solid" });
    scene.matter.world.add(body);
    return body;
  });
}
)";
}

std::string write_love(const Terrain& terrain, const LevelExport& options, Warnings& warnings) {
    constexpr std::array kinds{"loop", "chain", "piece"};
    std::string text = "-- A level's solids for love.physics, made by hitlab.\nlocal level = {shapes = {\n";
    for (const LevelShape& shape : level_shapes(terrain, options.pieces, box2d_limits(options), warnings)) {
        text += fmt::format("  {{kind = \"{}\", one_way = {}, points = {{{}}}}},\n",
                            kinds[static_cast<std::size_t>(shape.kind)], shape.one_way, listed(shape.points, "{}, {}"));
    }
    return text + R"(}}

-- Gives a static body with all of them. What is one-way has the user data "one_way", for your preSolve to act on.
function level.add(world)
  local body = love.physics.newBody(world, 0, 0, "static")
  for _, each in ipairs(level.shapes) do
    local made
    if love.getVersion() >= 12 then
      made = each.kind == "piece" and love.physics.newPolygonShape(body, each.points)
        or love.physics.newChainShape(body, each.kind == "loop", each.points)
    else
      made = love.physics.newFixture(body, each.kind == "piece" and love.physics.newPolygonShape(each.points)
        or love.physics.newChainShape(each.kind == "loop", each.points))
    end
    if each.one_way then made:setUserData("one_way") end
  end
  return body
end

return level
)";
}

std::string write_box2d(const Terrain& terrain, const LevelExport& options, Warnings& warnings) {
    JsonWriter out;
    out.begin_object().key("pixels_per_metre").number(options.pixels_per_metre).key("y_up").flag(options.y_up);
    out.key(options.pieces ? "polygons" : "chains").begin_list();
    for (LevelShape& shape : level_shapes(terrain, options.pieces, box2d_limits(options), warnings)) {
        Ring& points = shape.points;
        // A chain needs four points, and the two ends of an open one only say how it would go on.
        if (shape.kind == ShapeKind::chain) {
            points.insert(points.begin(), points[0] * 2 - points[1]);
            points.push_back(points.back() * 2 - points[points.size() - 2]);
        } else if (shape.kind == ShapeKind::loop && points.size() == 3) {
            while (length(points[0] - points[2]) <
                   std::max(length(points[1] - points[0]), length(points[2] - points[1])))
                std::ranges::rotate(points, points.begin() + 1);
            points.push_back(lerp(points[2], points[0], 0.5));
        }
        for (Vec2& point : points) point = Vec2{point.x, options.y_up ? -point.y : point.y} / options.pixels_per_metre;
        if (options.y_up) std::ranges::reverse(points);
        out.begin_object();
        if (!options.pieces) out.key("loop").flag(shape.kind == ShapeKind::loop);
        write_ring(out.key("one_way").flag(shape.one_way).key("points"), points);
        out.end_object();
    }
    return lay_out_json(out.end_list().end_object().take());
}

std::string write_tiled(const Terrain& terrain, const LevelExport& options, Warnings& warnings) {
    std::array<std::string, 2> objects;
    Vec2 corner{1, 1};
    int count = 0;
    for (LevelShape& shape : level_shapes(terrain, options.pieces, {}, warnings)) {
        const Vec2 first = shape.points.front();
        if (shape.kind == ShapeKind::loop) shape.points.push_back(first);
        for (Vec2& point : shape.points) {
            corner = {std::max(corner.x, point.x), std::max(corner.y, point.y)};
            point -= first;
        }
        objects[shape.one_way ? 1 : 0] += fmt::format(
            "  <object id=\"{}\" {}><{} points=\"{}\"/></object>\n", ++count, listed({first}, R"(x="{}" y="{}")"),
            shape.kind == ShapeKind::piece ? "polygon" : "polyline", listed(shape.points, "{},{}", " "));
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" tilewidth="16" tileheight="16" nextlayerid="3" nextobjectid="{}">
 <objectgroup id="1" name="solid">
{} </objectgroup>
 <objectgroup id="2" name="one-way">
{} </objectgroup>
</map>
)",
                       number(std::ceil(corner.x / 16)), number(std::ceil(corner.y / 16)), count + 1, objects[0],
                       objects[1]);
}

void write_outlines(JsonWriter& out, const std::vector<Polygon>& polygons) {
    out.begin_list();
    for (const Polygon& polygon : polygons) {
        write_ring(out.begin_object().key("points"), polygon.points);
        out.key("holes").begin_list();
        for (const Ring& hole : polygon.holes) write_ring(out, hole);
        out.end_list().end_object();
    }
    out.end_list();
}

}  // namespace

std::span<const LevelExporter> level_exporters() {
    static constexpr std::array<LevelExporter, 5> all{{
        {"godot", "Godot 4", "tscn", "A StaticBody2D. Add it to your scene, and switch off the tiles' own collision.",
         true, false, write_godot},
        {"phaser", "Phaser (Matter)", "js", "A module. Call addLevel(this) in your scene's create.", false, false,
         write_phaser},
        {"love", "LÖVE", "lua", "A module. Call its add(world) once.", true, false, write_love},
        {"box2d", "Box2D 3", "json", "Points in metres, for b2CreateChain or for b2ComputeHull.", true, true,
         write_box2d},
        {"tiled", "Tiled", "tmx", "A map of two object layers, to copy into your own.", true, false, write_tiled},
    }};
    return all;
}

std::string export_level(const LevelExporter& exporter, const Terrain& terrain, LevelExport options,
                         Warnings& warnings) {
    options.pieces |= !exporter.has_chains;
    if (!exporter.in_metres) options = {options.pieces};
    if (terrain.lines > 0)
        warnings.push_back(counted(terrain.lines, "open line is", "open lines are") +
                           " left out; only closed shapes are merged");
    return exporter.write(terrain, options, warnings);
}

std::string level_json(const Terrain& terrain, std::span<const Defect> defects) {
    JsonWriter out;
    write_outlines(out.begin_object().key("outlines"), terrain.solid);
    write_outlines(out.key("one_way"), terrain.one_way);
    out.key("findings").begin_list();
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4; };
    for (const Defect& defect : defects) {
        out.begin_object().key("kind").text(defect_names[static_cast<std::size_t>(defect.kind)]);
        out.key("at")
            .point({tidy(defect.middle().x), tidy(defect.middle().y)})
            .key("size")
            .number(tidy(defect.size()))
            .end_object();
    }
    return out.end_list().end_object().take();
}

}  // namespace hitlab
