#pragma once

#include <array>
#include <cstdint>

#include "core/geometry/collider_data.hpp"
#include "core/geometry/curve.hpp"

namespace hitlab {

/// Rounding opens cracks along the seams of a turned sprite or compound, which only a point or a line could slip
/// through. Welding widens their pieces by this many pixels.
inline constexpr double weld_width = 1e-9;

/// Some of a shape's convex pieces, in the world. Halving it again and again ends in single pieces, so every shape
/// looks like a binary tree to a query. It points to the data and the transform, and allocates nothing.
class PieceGroup {
public:
    /// All of a shape that is not empty.
    PieceGroup(const ColliderData& data, const Transform& transform, bool weld = false,
               double tolerance = curve_tolerance);
    /// The group that halving a sprite or a grid would come to at a node of its `patch_tree`.
    PieceGroup(const ColliderData& data, const Transform& transform, bool weld, const PatchNode& node);

    [[nodiscard]] bool single() const { return kind_ == Kind::single; }
    /// The piece itself when it is single, else one that covers them all.
    [[nodiscard]] const ConvexPiece& piece() const { return piece_; }
    [[nodiscard]] const Aabb& box() const { return box_; }
    /// Whether the box says all there is to say about `piece`.
    [[nodiscard]] bool boxy() const { return boxy_; }
    /// Of a group that is not single.
    [[nodiscard]] std::array<PieceGroup, 2> halves() const;

private:
    enum class Kind : std::uint8_t {
        single,
        branch,   ///< of the assembly's tree
        patch,    ///< of a mask, or of a grid's cells
        cap,      ///< of an ellipse: what a chord cuts off
        caps,     ///< the two caps that are left around a cap's largest triangle
        stretch,  ///< of a Bézier
    };

    void open(const ColliderData& data);
    void go_to_node(std::uint32_t node);
    void go_to_patch(const Patch& patch);
    void go_to_cap(double from, double to, Vec2 start, Vec2 end);
    void go_to_stretch(double from, double to);
    void cover_box(Kind kind, const Aabb& local);
    void place(Kind kind, const ConvexPiece& local);

    [[nodiscard]] Vec2 rim_point(double turns) const;
    [[nodiscard]] ConvexPiece cap_triangle() const { return {3, 0, {rim_[0], rim_[1], rim_[2]}}; }
    /// A tile has no caps, so their place is free for this.
    [[nodiscard]] Vec2 tile_corner() const { return rim_[0]; }
    [[nodiscard]] double scale() const { return outer_->scale * (inner_ ? inner_->scale : 1); }
    [[nodiscard]] bool upright() const { return outer_->upright() && (!inner_ || inner_->upright()); }

    ConvexPiece piece_;
    Aabb box_;
    const ColliderData* data_ = nullptr;
    const Transform* outer_;
    /// That of a compound's member. It is applied on its own, so that members that share a vertex go on sharing it.
    const Transform* inner_ = nullptr;
    double tolerance_;
    double from_ = 0;
    double to_ = 0;
    std::array<Vec2, 3> rim_;  ///< a cap's ends and middle, kept since each costs a sine and a cosine
    Patch patch_;
    std::uint32_t node_ = 0;
    Kind kind_ = Kind::single;
    bool weld_;
    bool boxy_ = false;
    bool in_tile_ = false;  ///< the data is that of one kind of tile
};

/// Calls `visit` with each piece whose box meets the area, until it returns true. Returns whether it did.
template <class Visit>
bool any_piece(const PieceGroup& group, const Aabb& area, const Visit& visit) {
    if (!meet(group.box(), area)) return false;
    if (group.single()) return visit(group.piece());
    const std::array<PieceGroup, 2> halves = group.halves();
    return any_piece(halves[0], area, visit) || any_piece(halves[1], area, visit);
}

}  // namespace hitlab
