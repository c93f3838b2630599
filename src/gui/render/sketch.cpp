#include "gui/render/sketch.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/geometry/polygon.hpp"
#include "core/math/random.hpp"

namespace hitlab {
namespace {

constexpr double point_radius = 3.5;
// What a frame should draw: so many instances, or enough to cover the viewport so many times.
constexpr double most_figures = 120'000;
constexpr double most_coats = 40;
constexpr double overload = 1.5;
/// In window pixels. Graphics cards draw points of at least 63 screen pixels.
constexpr double widest_point = 14;

std::array<float, 4> floats(Vec2 first, Vec2 second) {
    return {static_cast<float>(first.x), static_cast<float>(first.y), static_cast<float>(second.x),
            static_cast<float>(second.y)};
}

/// The share of a frame's painting that an area of window pixels takes.
double coat_share(double area, const Camera& camera) {
    const Vec2 size = camera.viewport.size();
    return std::min(area / std::max(size.x * size.y, 1.0), 1.0) / most_coats;
}

/// A shape without area has only its line to show, so it borrows the fill's colour when it has none.
Color stroke_color(const Ink& ink) { return ink.line.a > 0 ? ink.line : ink.fill; }

Ring placed(const Ring& ring, const Pose& pose) {
    Ring points;
    points.reserve(ring.size());
    for (const Vec2 point : ring) points.push_back(to_world(pose, point));
    return points;
}

Vec2 point_on(Ring controls, double share) {
    for (std::size_t left = controls.size(); left > 1; --left) {
        for (std::size_t i = 0; i + 1 < left; ++i) controls[i] = lerp(controls[i], controls[i + 1], share);
    }
    return controls[0];
}

}  // namespace

const std::vector<Ring>& PieceCache::pieces(const Polygon& polygon) {
    std::uint64_t key = 0;
    const auto digest = [&](const Ring& ring) {
        key = mix(key + ring.size());
        for (const Vec2 point : ring) {
            key = mix(mix(key + std::bit_cast<std::uint64_t>(point.x)) + std::bit_cast<std::uint64_t>(point.y));
        }
    };
    digest(polygon.points);
    for (const Ring& hole : polygon.holes) digest(hole);

    const auto [entry, is_new] = entries_.try_emplace(key);
    // One that is being edited may be no polygon at all just now. It then shows as an outline.
    if (is_new && make_collider(polygon)) entry->second.pieces = convex_pieces(polygon, 64);
    entry->second.used = true;
    return entry->second.pieces;
}

void PieceCache::drop_unused() {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : entries_.erase(entry);
    }
}

/// Counts an instance that covers `area` window pixels. False when there is no room for it.
bool Sketch::take_on(double area) {
    load_ += 1 / most_figures + coat_share(area, camera_);
    return load_ < overload;
}

void Sketch::add(DrawInstance::Kind kind, Vec2 center, Vec2 axis, Vec2 half_size, double radius, const Ink& ink) {
    const double width = ink.line.a > 0 ? ink.width : 0;
    const bool shows = contains(grown(camera_.viewport, half_size.x + half_size.y + radius + width + 2), center);
    const Vec2 size = (half_size + Vec2{radius + width, radius + width}) * 2;
    if (!take_on(shows ? size.x * size.y : 0) || !shows) return;
    drawing_.instances.push_back({floats(center, axis),
                                  floats(half_size, {radius, width}),
                                  {},
                                  ink.fill,
                                  ink.line,
                                  kind,
                                  ink.dashed,
                                  ink.hatched});
}

void Sketch::triangle(Vec2 a, Vec2 b, Vec2 c, const Ink& ink) {
    if (ink.fill.a == 0 || !take_on(std::abs(cross(b - a, c - a)) * camera_.zoom * camera_.zoom / 2)) return;
    drawing_.instances.push_back({floats(camera_.to_window(a), camera_.to_window(b)),
                                  floats(camera_.to_window(c), {}),
                                  {},
                                  ink.fill,
                                  {},
                                  DrawInstance::Kind::triangle,
                                  false,
                                  ink.hatched});
}

void Sketch::capsule(Vec2 a, Vec2 b, double radius, const Ink& ink) {
    add(DrawInstance::Kind::rounded_box, camera_.to_window(lerp(a, b, 0.5)), normalized(b - a),
        {length(b - a) * camera_.zoom / 2, 0}, radius * camera_.zoom, ink);
}

void Sketch::circle(Vec2 center, double radius, const Ink& ink) { capsule(center, center, radius, ink); }

void Sketch::box(const Aabb& box, const Ink& ink) {
    if (box.empty()) return;
    // Floats cannot place the edge of a box that is millions of window pixels wide, so only what shows is drawn.
    const Aabb shown = intersection(box, grown(camera_.visible(), 2000 / camera_.zoom));
    if (shown.empty()) return;
    add(DrawInstance::Kind::rounded_box, camera_.to_window(shown.center()), {1, 0}, shown.size() * (camera_.zoom / 2),
        0, ink);
}

void Sketch::line(Vec2 from, Vec2 to, Color color, double width, bool dashed) {
    if (color.a > 0) capsule(from, to, 0, {.line = color, .width = width, .dashed = dashed});
}

void Sketch::polyline(std::span<const Vec2> points, bool closed, Color color, double width, bool dashed) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) line(points[i], points[i + 1], color, width, dashed);
    if (closed && points.size() > 2) line(points.back(), points.front(), color, width, dashed);
}

void Sketch::convex(std::span<const Vec2> ring, const Ink& ink) {
    for (std::size_t i = 2; i < ring.size(); ++i) triangle(ring[0], ring[i - 1], ring[i], ink);
    polyline(ring, true, ink.line, ink.width, ink.dashed);
}

void Sketch::arrow(Vec2 from, Vec2 to, Color color, double width) {
    const Vec2 back = normalized(from - to) * std::min((6 + 2 * width) / camera_.zoom, length(to - from));
    line(from, to, color, width);
    line(to, to + back + perpendicular(back) * 0.55, color, width);
    line(to, to + back - perpendicular(back) * 0.55, color, width);
}

void Sketch::marker(Vec2 center, double radius, const Ink& ink, bool square) {
    const double straight = square ? radius - 1 : 0;
    add(DrawInstance::Kind::rounded_box, camera_.to_window(center), {1, 0}, {straight, straight}, radius - straight,
        ink);
}

void Sketch::polygon(const Polygon& polygon, const Pose& pose, const Ink& ink) {
    if (ink.fill.a > 0) {
        for (const Ring& piece : caches_.polygons.pieces(polygon)) {
            convex(placed(piece, pose), {.fill = ink.fill, .hatched = ink.hatched});
        }
    }
    polyline(placed(polygon.points, pose), true, ink.line, ink.width, ink.dashed);
    for (const Ring& hole : polygon.holes) polyline(placed(hole, pose), true, ink.line, ink.width, ink.dashed);
}

/// A stroked curve is a strip with round ends, so that a translucent fill is laid down once.
void Sketch::curve(const Bezier& curve, const Pose& pose, const Ink& ink) {
    const Ring controls = placed(curve.points, pose);
    if (controls.empty()) return;
    constexpr int steps = 72;
    Ring spine;
    for (int i = 0; i <= steps; ++i) spine.push_back(point_on(controls, static_cast<double>(i) / steps));
    const double radius = curve.radius * pose.scale;
    if (radius * camera_.zoom < 1) {
        polyline(spine, false, stroke_color(ink), ink.width + 0.75, ink.dashed);
        return;
    }

    Ring sides;
    for (int i = 0; i <= steps; ++i) {
        sides.push_back(perpendicular(normalized(spine[std::min(i + 1, steps)] - spine[std::max(i - 1, 0)])) * radius);
    }
    for (int i = 0; i < steps; ++i) {
        const std::array quad{spine[i] + sides[i], spine[i + 1] + sides[i + 1], spine[i + 1] - sides[i + 1],
                              spine[i] - sides[i]};
        convex(quad, {.fill = ink.fill, .hatched = ink.hatched});
    }
    for (int i = 0; i < steps; ++i) {
        line(spine[i] + sides[i], spine[i + 1] + sides[i + 1], ink.line, ink.width, ink.dashed);
        line(spine[i] - sides[i], spine[i + 1] - sides[i + 1], ink.line, ink.width, ink.dashed);
    }
    for (const auto& [end, side] : {std::pair{spine.front(), sides.front()}, {spine.back(), -sides.back()}}) {
        Ring cap;
        for (int angle = 0; angle <= 180; angle += 10) cap.push_back(end + rotated(side, direction(angle)));
        convex(cap, {.fill = ink.fill, .hatched = ink.hatched});
        polyline(cap, false, ink.line, ink.width, ink.dashed);
    }
}

void Sketch::textured(const SpriteTexture& source, Vec2 size, const Pose& pose, const Ink& ink) {
    const std::size_t index = drawing_.instances.size();
    add(DrawInstance::Kind::image, camera_.to_window(pose.position), direction(pose.angle),
        size * (pose.scale * camera_.zoom / 2), 0, ink);
    if (drawing_.instances.size() == index) return;
    const Vec2 texels = source.texture->size();
    const auto in_texels = [&](Vec2 share) { return Vec2{share.x * texels.x, share.y * texels.y}; };
    drawing_.instances.back().region = floats(in_texels(source.region.min), in_texels(source.region.size()));
    drawing_.instances.back().mirrored = pose.flip;
    if (drawing_.batches.empty() || drawing_.batches.back().texture != source.texture->id()) {
        drawing_.batches.push_back({index, source.texture->id()});
    }
}

void Sketch::image(const Texture& texture, const Aabb& area, Color tint, bool flip) {
    if (texture.id() != 0)
        textured({&texture, {{0, 0}, {1, 1}}}, area.size(), {area.center(), 0, 1, flip}, {.fill = tint});
}

void Sketch::sprite(const Sprite& sprite, const Pose& pose, const Ink& ink) {
    if (!sprite.mask) return;
    const SpriteTexture source = ink.picture ? caches_.sprites.picture(sprite) : caches_.sprites.silhouette(sprite);
    Ink tinted = ink;
    if (source.has_colors) tinted.fill = {255, 255, 255};
    textured(source, {static_cast<double>(sprite.mask->width()), static_cast<double>(sprite.mask->height())}, pose,
             tinted);
}

void Sketch::shape(const Shape& shape, const Pose& pose, const Ink& ink) {
    if (load_ >= overload) return;
    const auto turned = [&](DrawInstance::Kind kind, Vec2 half_size) {
        add(kind, camera_.to_window(pose.position), direction(pose.angle), half_size * (pose.scale * camera_.zoom), 0,
            ink);
    };
    const auto dot_at = [&](Vec2 local) {
        marker(to_world(pose, local), point_radius + (ink.width - 1.5) / 2, {.fill = stroke_color(ink)});
    };
    std::visit(Overloaded{
                   [&](const Point&) { dot_at({}); },
                   [&](const Circle& it) { circle(pose.position, it.radius * pose.scale, ink); },
                   [&](const Box& it) {
                       turned(DrawInstance::Kind::rounded_box, {it.width / 2, it.height / 2});
                   },
                   [&](const Ellipse& it) {
                       turned(DrawInstance::Kind::ellipse, {it.rx, it.ry});
                   },
                   [&](const Segment& it) {
                       if (it.a == it.b) dot_at(it.a);
                       line(to_world(pose, it.a), to_world(pose, it.b), stroke_color(ink), ink.width + 0.75,
                            ink.dashed);
                   },
                   [&](const Capsule& it) {
                       capsule(to_world(pose, it.a), to_world(pose, it.b), it.radius * pose.scale, ink);
                   },
                   [&](const Polygon& it) { polygon(it, pose, ink); },
                   [&](const Bezier& it) { curve(it, pose, ink); },
                   [&](const Sprite& it) { sprite(it, pose, ink); },
                   [&](const Tiles& it) { tiles(it, pose, ink); },
                   [&](const Compound& it) {
                       for (const Part& part : it.parts) this->shape(part.shape, compose(pose, part.pose), ink);
                   },
               },
               shape);
}

void Sketch::dots(std::span<Dot> dots, double largest, const std::array<Color, 16>& palette) {
    const double side = 2 * largest * camera_.zoom;
    std::size_t large = 0;
    // A whole swarm in view is the usual case, and needs no pass over it.
    if (side > widest_point || static_cast<double>(dots.size()) * coat_share(side * side, camera_) > 0.5) {
        const Aabb visible = camera_.visible();
        std::size_t kept = 0;
        for (const Dot dot : dots) {
            if (full()) break;
            if (!contains(grown(visible, dot.radius), {dot.x, dot.y})) continue;
            const double width = 2 * dot.radius * camera_.zoom;
            load_ += coat_share(width * width, camera_) + (width > widest_point ? 1 / most_figures : 0);
            dots[kept] = dot;
            if (width > widest_point) std::swap(dots[kept], dots[large++]);
            ++kept;
        }
        dots = dots.first(kept);
    }
    drawing_.crowd = {dots, large, camera_.to_window({}), camera_.zoom, palette};
    drawing_.instances_under_crowd = drawing_.instances.size();
}

}  // namespace hitlab
