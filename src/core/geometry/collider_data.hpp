#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/geometry/box_tree.hpp"
#include "core/geometry/lazy.hpp"
#include "core/geometry/mask_bands.hpp"
#include "core/geometry/mask_index.hpp"
#include "core/geometry/patch_tree.hpp"
#include "core/geometry/piece_lanes.hpp"
#include "hitlab/collider.hpp"

namespace hitlab {

/// How a collider's convex pieces are found. Only a polygon's are stored: the others are cut when a query reaches
/// them, as finely as its scale needs.
enum class Form : std::uint8_t { empty, piece, polygon, mask, ellipse, bezier, compound, tiles };

/// A part of a compound that is not a compound itself.
struct Member {
    Collider collider;
    Pose pose;
    Transform transform;
};

/// A box in a frame that is turned about the origin. It is empty where the tree's own box will do.
struct TurnedNode {
    Aabb box;
    Vec2 turn;
};

/// What a polygon, a sprite, a compound or a grid of tiles is made of.
struct Assembly {
    std::vector<BoxNode> tree;       ///< over the pieces, the tiles or the members
    std::vector<TurnedNode> turned;  ///< by node, but not for a sprite
    std::vector<ConvexPiece> pieces;
    std::vector<Patch> tiles;
    MaskBands bands;
    std::vector<Member> members;
    Ring hull;  ///< but not of a compound

    // Of a grid, whose `tiles` are patches of its cells.
    Mask occupied;
    std::vector<std::shared_ptr<const ColliderData>> kinds;  ///< null where nothing is solid
    Aabb tile_box;                                           ///< around any of them, from its cell's corner
};

/// The simpler shapes around a collider, made when a mode first asks for them.
struct Wrappers {
    static constexpr int hull_levels = 10;

    Lazy<Collider> circle;
    Lazy<Collider> turned_box;
    std::array<Lazy<Collider>, hull_levels> hulls;  ///< ever finer; a shape without curves uses the first
};

struct ColliderData {
    Form form = Form::empty;
    bool convex = false;
    bool has_area = false;
    bool has_thin = false;  ///< points or lines
    bool curved = false;    ///< its convex hull has curves that no single radius describes
    double reach = 0;       ///< no point is farther from the origin
    PieceLanes lanes;       ///< of the piece
    ConvexPiece piece;      ///< when that is all there is; spare places repeat its first corner
    Aabb box;
    double piece_count = 1;  ///< of those that are stored: a sprite or a curve counts as one
    double run_count = 0;    ///< of solid pixels, in its sprites; each tile of a grid counts as one
    std::unique_ptr<const Assembly> assembly;
    Shape shape;
    Lazy<Wrappers> wrappers;
    Lazy<std::vector<PatchNode>> patches;  ///< see `patch_tree`

    [[nodiscard]] const Mask& mask() const { return *std::get_if<Sprite>(&shape)->mask; }
    [[nodiscard]] const TileGrid& grid() const { return *std::get_if<Tiles>(&shape)->grid; }
    /// Of a sprite or a grid: the pixels or cells that its patches are made of.
    [[nodiscard]] const Mask& cells() const { return form == Form::tiles ? assembly->occupied : mask(); }
    [[nodiscard]] const Ellipse& ellipse() const { return *std::get_if<Ellipse>(&shape); }
    [[nodiscard]] const Bezier& bezier() const { return *std::get_if<Bezier>(&shape); }
};

/// Makes the data that of a single piece. That is enough for the general paths; make_collider adds the rest.
void set_piece(ColliderData& data, const ConvexPiece& piece);

/// The point of a shape farthest along an axis, as a point of its core and the radius around that.
struct Support {
    Vec2 point;
    double radius = 0;
};

/// For any collider that is not empty. Curves count as they are, not as their pieces.
Support support(const ColliderData& data, const Transform& transform, Vec2 unit_axis);

inline Vec2 support_point(const ColliderData& data, const Transform& transform, Vec2 unit_axis) {
    const Support found = support(data, transform, unit_axis);
    return found.point + unit_axis * found.radius;
}

/// The smallest upright box around the transformed shape.
Aabb tight_bounds(const ColliderData& data, const Transform& transform);

}  // namespace hitlab
