#include "io/export/hitboxes.hpp"

namespace hitlab::exporting {
namespace {

constexpr std::string_view types = R"(#pragma once

#include <box2d/box2d.h>

#ifndef HITLAB_SHAPE
#define HITLAB_SHAPE
// One point and a radius is a circle, two are a capsule, and more are a convex polygon.
typedef struct HitlabShape {
    int frame;
    const char* frameName;
    const char* name;
    float radius;
    int count;
    b2Vec2 points[8];
} HitlabShape;

static inline b2ShapeId hitlabCreateShape(b2BodyId body, const b2ShapeDef* def, const HitlabShape* shape) {
    if (shape->count == 1) {
        const b2Circle circle = {shape->points[0], shape->radius};
        return b2CreateCircleShape(body, def, &circle);
    }
    if (shape->count == 2) {
        const b2Capsule capsule = {shape->points[0], shape->points[1], shape->radius};
        return b2CreateCapsuleShape(body, def, &capsule);
    }
    const b2Hull hull = b2ComputeHull(shape->points, shape->count);
    const b2Polygon polygon = b2MakePolygon(&hull, 0);
    return b2CreatePolygonShape(body, def, &polygon);
}
#endif

#ifndef HITLAB_ANIMATION
#define HITLAB_ANIMATION
typedef struct HitlabAnimation {
    const char* name;
    int count;
    const int* steps;  // for each a frame, and its milliseconds
} HitlabAnimation;

// The frame that an animation shows after so many seconds.
static inline int hitlabFrameAt(const HitlabAnimation* animation, double seconds) {
    long long total = 0;
    for (int i = 0; i < animation->count; ++i) total += animation->steps[2 * i + 1];
    long long left = (long long)(seconds * 1000) % total;
    int step = 0;
    while ((left -= animation->steps[2 * step + 1]) >= 0) ++step;
    return animation->steps[2 * step];
}
#endif

)";

constexpr const char* functions = R"(// Adds the hitboxes of a frame to a body.
static inline void {0}_attach(b2BodyId body, const b2ShapeDef* def, int frame) {{
    for (const HitlabShape* shape = {0}_shapes; shape->count > 0; ++shape) {{
        if (shape->frame == frame) hitlabCreateShape(body, def, shape);
    }}
}}

enum {{ {0}_most_shapes = {1} }};

// The same at a scale, and flipped about the origin. It returns how many shapes it has put into `made`. When the frame,
// the scale or the flip changes:
//     while (count > 0) b2DestroyShape(made[--count], false);
//     count = {0}_show(body, &def, frame, scale, flip, made);
static inline int {0}_show(b2BodyId body, const b2ShapeDef* def, int frame, float scale, int flip, b2ShapeId* made) {{
    int count = 0;
    for (const HitlabShape* shape = {0}_shapes; shape->count > 0; ++shape) {{
        if (shape->frame != frame) continue;
        HitlabShape placed = *shape;
        placed.radius *= scale;
        for (int i = 0; i < placed.count; ++i) {{
            placed.points[i].x *= flip ? -scale : scale;
            placed.points[i].y *= scale;
        }}
        // Scaled down, a piece may be too fine for Box2D.
        if (placed.count > 2 && scale < 1 && b2ComputeHull(placed.points, placed.count).count == 0) continue;
        made[count++] = hitlabCreateShape(body, def, &placed);
    }}
    return count;
}}
)";

/// A question mark could start a trigraph.
std::string c_string(std::string_view text) { return quoted(text, "\\{:03o}", "?"); }

std::string identifier(std::string_view name) {
    std::string text = "hitlab_";
    for (const char c : name) text += (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') ? c : '_';
    return text;
}

/// The first plays all the frames.
std::string animation_table(const ExportData& data, const std::string& name) {
    std::vector<ExportedAnimation> all(1);
    for (const ExportedFrame& frame : data.frames) all.front().frames.push_back(&frame);
    all.insert(all.end(), data.animations.begin(), data.animations.end());
    std::string steps;
    std::string rows;
    for (std::size_t start = 0; const ExportedAnimation& each : all) {
        const auto step = [](const auto* frame) { return fmt::format("{}, {}", frame->index, frame->milliseconds()); };
        steps += fmt::format("    {},\n", listed(each.frames, step));
        rows += fmt::format("    {{{}, {}, {}_steps + {}}},\n", c_string(each.name), each.frames.size(), name, start);
        start += 2 * each.frames.size();
    }
    return fmt::format(R"(static const int {0}_steps[] = {{
{1}}};

// The first has all the frames in turn.
static const HitlabAnimation {0}_animations[] = {{
{2}}};

static inline int {0}_frame_at(int animation, double seconds) {{ return hitlabFrameAt({0}_animations + animation, seconds); }}

)",
                       name, steps, rows);
}

std::string write(ExportData& data) {
    const double metre = data.options.pixels_per_metre;
    // b2ComputeHull welds within 0.02 m and drops a vertex within 0.01 m of an edge; the rest is room for floats.
    const Limits limits{.max_vertices = 8, .weld = 0.0205 * metre, .capsules = true};
    const auto in_metres = [&](double pixels) { return fmt::format("{:#.8g}f", pixels / metre + 0.0); };
    std::string rows;
    int most = 1;
    for (const ExportedFrame& frame : data.frames) {
        int count = 0;
        rows += fmt::format("    // Frame {}: the origin is {} px from its top left.\n", frame.index,
                            coordinates({&frame.origin, 1}, "(", ")"));
        for (const NamedFit& hitbox : frame.hitboxes) {
            const auto add = [&](double radius, const Ring& points) {
                most = std::max(most, ++count);
                rows += fmt::format("    {{{}, {}, {}, {}, {}, {{", frame.index, c_string(frame.name),
                                    c_string(hitbox.name), in_metres(radius), points.size());
                for (const Vec2& point : points) {
                    rows +=
                        (&point == points.data() ? "{" : ", {") + in_metres(point.x) + ", " + in_metres(point.y) + "}";
                }
                rows += "}},\n";
            };
            const Pieces pieces = pieces_of(data, frame, hitbox.fit.part, limits);
            for (const Disc& circle : pieces.circles) add(circle.radius, {circle.center});
            for (const Capsule& capsule : pieces.capsules) add(capsule.radius, {capsule.a, capsule.b});
            for (const Ring& ring : pieces.polygons) add(0, ring);
        }
    }
    const std::string name = identifier(data.sheet.name);
    std::string text = fmt::format("// Hitboxes for Box2D 3, in metres of {} px, with y {}.\n", decimal(metre),
                                   data.options.y_up ? "up" : "down");
    text.append(types);
    text +=
        "static const HitlabShape " + name + "_shapes[] = {\n" + rows + "    {-1, \"\", \"\", 0, 0, {{0, 0}}},\n};\n\n";
    return text + animation_table(data, name) + fmt::format(functions, name, most);
}

}  // namespace

extern const Exporter box2d_exporter{
    .name = "box2d",
    .title = "Box2D 3",
    .extension = ".h",
    .summary = "A header for C and C++: call its show function when the frame, the scale or the flip changes.",
    .takes =
        Exporter::pivot | Exporter::mirror | Exporter::scale | Exporter::metres | Exporter::y_up | Exporter::pieces,
    .centred = true,
    .write = write,
};

}  // namespace hitlab::exporting
