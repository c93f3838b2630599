#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "gui/model/camera.hpp"
#include "gui/render/drawing.hpp"
#include "gui/render/texture.hpp"
#include "gui/render/tile_cache.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

/// How a shape is painted. Widths are in window pixels, whatever the zoom.
struct Ink {
    Color fill{0, 0, 0, 0};
    Color line{0, 0, 0, 0};
    double width = 1.5;
    bool dashed = false;   ///< the line
    bool hatched = false;  ///< the fill
    bool picture = false;  ///< a sprite shows its art, if it has any, and not its mask in the fill's colour
};

/// The convex pieces of polygons that have been drawn of late, since cutting one up takes far longer than drawing it.
class PieceCache {
public:
    const std::vector<Ring>& pieces(const Polygon& polygon);
    /// Forgets those that were not asked for since the last call.
    void drop_unused();

private:
    struct Entry {
        std::vector<Ring> pieces;
        bool used = true;
    };
    std::map<std::uint64_t, Entry> entries_;
};

/// What sketches share from frame to frame.
struct SketchCaches {
    SpriteTextures sprites;
    PieceCache polygons;
    TileCache tiles;
};

/// Turns things in the world into the instances of a drawing. It subtracts the camera in doubles, so that a scene far
/// from the origin is as steady as any.
class Sketch {
public:
    Sketch(Drawing& drawing, SketchCaches& caches, const Camera& camera)
        : drawing_(drawing), caches_(caches), camera_(camera) {}

    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// Whether it has taken on as much as a frame should. Soon after that it ignores what it is given, so that no
    /// scene can stall the graphics card.
    [[nodiscard]] bool full() const { return load_ > 1; }

    void shape(const Shape& shape, const Pose& pose, const Ink& ink);
    void box(const Aabb& box, const Ink& ink);
    void circle(Vec2 center, double radius, const Ink& ink);
    /// A convex ring, in either winding.
    void convex(std::span<const Vec2> ring, const Ink& ink);
    void line(Vec2 from, Vec2 to, Color color, double width = 1.5, bool dashed = false);
    void polyline(std::span<const Vec2> points, bool closed, Color color, double width = 1.5, bool dashed = false);
    void arrow(Vec2 from, Vec2 to, Color color, double width = 2);
    /// A disc or a square whose size is in window pixels.
    void marker(Vec2 center, double radius, const Ink& ink, bool square = false);
    /// The texture must last until the frame has been drawn.
    void image(const Texture& texture, const Aabb& area, Color tint = {255, 255, 255}, bool flip = false);
    /// The dots, which this may thin out and reorder, must last until the frame has been drawn. None has a radius
    /// above `largest`. A drawing has one such layer.
    void dots(std::span<Dot> dots, double largest, const std::array<Color, 16>& palette);

private:
    bool take_on(double area);
    void add(DrawInstance::Kind kind, Vec2 center, Vec2 axis, Vec2 half_size, double radius, const Ink& ink);
    void triangle(Vec2 a, Vec2 b, Vec2 c, const Ink& ink);
    void capsule(Vec2 a, Vec2 b, double radius, const Ink& ink);
    void polygon(const Polygon& polygon, const Pose& pose, const Ink& ink);
    void curve(const Bezier& curve, const Pose& pose, const Ink& ink);
    void sprite(const Sprite& sprite, const Pose& pose, const Ink& ink);
    void tiles(const Tiles& tiles, const Pose& pose, const Ink& ink);
    void tile_pictures(const TileGrid& grid, const Tile& tile, const Pose& pose);
    void tile_solids(const DrawnTiles::Kind& kind, Vec2 cell, const Pose& pose, const Ink& ink);
    void textured(const SpriteTexture& source, Vec2 size, const Pose& pose, const Ink& ink);

    Drawing& drawing_;
    SketchCaches& caches_;
    Camera camera_;
    double load_ = 0;  ///< as a share of what a frame should draw
};

}  // namespace hitlab
