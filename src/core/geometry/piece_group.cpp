#include "core/geometry/piece_group.hpp"

#include <algorithm>
#include <cassert>

#include "core/geometry/tile_index.hpp"

namespace hitlab {

PieceGroup::PieceGroup(const ColliderData& data, const Transform& transform, bool weld, double tolerance)
    : outer_(&transform), tolerance_(tolerance), weld_(weld) {
    assert(data.form != Form::empty && tolerance > 0);
    open(data);
}

PieceGroup::PieceGroup(const ColliderData& data, const Transform& transform, bool weld, const PatchNode& node)
    : data_(&data), outer_(&transform), tolerance_(curve_tolerance), weld_(weld) {
    if (node.branch != PatchNode::no_branch) {
        go_to_node(node.branch);
    } else {
        go_to_patch({node.left, node.top, node.right, node.bottom, node.halves == 0});
    }
}

std::array<PieceGroup, 2> PieceGroup::halves() const {
    assert(!single());
    std::array<PieceGroup, 2> halves{*this, *this};
    const double middle = (from_ + to_) / 2;
    switch (kind_) {
        case Kind::single: break;
        case Kind::branch:
            halves[0].go_to_node(node_ + 1);
            halves[1].go_to_node(data_->assembly->tree[node_].second_child);
            break;
        case Kind::patch: {
            const std::array<Patch, 2> patches = halves_of(data_->cells(), patch_);
            halves[0].go_to_patch(patches[0]);
            halves[1].go_to_patch(patches[1]);
            break;
        }
        case Kind::cap:
            halves[0].place(Kind::single, cap_triangle());
            halves[1].kind_ = Kind::caps;
            break;
        case Kind::caps:
            halves[0].go_to_cap(from_, middle, rim_[0], rim_[1]);
            halves[1].go_to_cap(middle, to_, rim_[1], rim_[2]);
            break;
        case Kind::stretch:
            halves[0].go_to_stretch(from_, middle);
            halves[1].go_to_stretch(middle, to_);
            break;
    }
    return halves;
}

void PieceGroup::open(const ColliderData& data) {
    data_ = &data;
    switch (data.form) {
        case Form::empty:
        case Form::piece: return place(Kind::single, data.piece);
        case Form::polygon:
        case Form::mask:
        case Form::tiles:
        case Form::compound: return go_to_node(0);
        case Form::ellipse:
            to_ = 1;
            rim_ = {rim_point(0), rim_point(0.5), rim_point(1)};
            return cover_box(Kind::caps, data.box);
        case Form::bezier: return go_to_stretch(0, 1);
    }
}

void PieceGroup::go_to_node(std::uint32_t node) {
    const Assembly& assembly = *data_->assembly;
    const BoxNode& found = assembly.tree[node];
    node_ = node;
    if (!assembly.turned.empty() && !assembly.turned[node].box.empty()) {
        ConvexPiece cover = box_piece(grown(assembly.turned[node].box, 2 * weld_width / scale()));
        for (Vec2& corner : cover.points) corner = rotated(corner, assembly.turned[node].turn);
        return place(Kind::branch, cover);
    }
    if (found.second_child != 0)
        return cover_box(Kind::branch, in_tile_ ? shifted(found.box, tile_corner()) : found.box);
    if (in_tile_) return place(Kind::single, translated(assembly.pieces[found.item], tile_corner()));
    if (data_->form == Form::polygon) return place(Kind::single, assembly.pieces[found.item]);
    if (data_->form != Form::compound) return go_to_patch(assembly.tiles[found.item]);
    inner_ = &assembly.members[found.item].transform;
    open(assembly.members[found.item].collider.data());
}

void PieceGroup::go_to_patch(const Patch& patch) {
    patch_ = patch;
    if (data_->form == Form::mask)
        return cover_box(patch.full ? Kind::single : Kind::patch, patch_bounds(data_->mask(), patch));
    if (patch.right - patch.left > 1 || patch.bottom - patch.top > 1)
        return cover_box(Kind::patch, tile_bounds(*data_, patch));
    in_tile_ = true;
    rim_[0] = data_->grid().corner(patch.left, patch.top);
    open(*data_->assembly->kinds[data_->grid().at(patch.left, patch.top) - 1]);
}

void PieceGroup::go_to_cap(double from, double to, Vec2 start, Vec2 end) {
    from_ = from;
    to_ = to;
    rim_ = {start, rim_point((from + to) / 2), end};
    if (is_flat_cap(std::max(data_->ellipse().rx, data_->ellipse().ry), to - from, scale(), tolerance_))
        return place(Kind::single, cap_triangle());
    const Vec2 rise = rim_[1] - (start + end) * 0.5;
    place(Kind::cap, {4, 0, {start, start + rise, end + rise, end}});
}

void PieceGroup::go_to_stretch(double from, double to) {
    from_ = from;
    to_ = to;
    const Bezier& curve = data_->bezier();
    const double sag = bezier_sag(curve.points) * (to - from) * (to - from);
    const bool straight = sag * scale() <= tolerance_ || to - from <= shortest_stretch;
    place(straight ? Kind::single : Kind::stretch,
          segment_piece(bezier_point(curve.points, from), bezier_point(curve.points, to),
                        curve.radius + (straight ? 0 : sag)));
}

void PieceGroup::cover_box(Kind kind, const Aabb& local) {
    if (!upright())
        return place(kind, box_piece(kind == Kind::single ? local : grown(local, 2 * weld_width / scale())));
    kind_ = kind;
    box_ = (*outer_)(inner_ ? (*inner_)(local) : local);
    piece_ = box_piece(box_);
    boxy_ = true;
}

void PieceGroup::place(Kind kind, const ConvexPiece& local) {
    kind_ = kind;
    piece_ = inner_ ? transformed(transformed(local, *inner_), *outer_) : transformed(local, *outer_);
    if (weld_ && single() && !piece_.thin()) {
        const bool cracks = data_->form == Form::mask || in_tile_ ? !upright() : inner_ && !outer_->upright();
        if (cracks) piece_.radius += weld_width;
    }
    box_ = grown(core_bounds(piece_), piece_.radius);
    boxy_ = false;
}

Vec2 PieceGroup::rim_point(double turns) const {
    const Vec2 on_circle = direction(360 * turns);
    return {on_circle.x * data_->ellipse().rx, on_circle.y * data_->ellipse().ry};
}

}  // namespace hitlab
