#include "hitlab/collider.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "core/geometry/bit_rows.hpp"
#include "core/geometry/collider_data.hpp"
#include "core/geometry/hull.hpp"
#include "core/geometry/joints.hpp"
#include "core/geometry/polygon.hpp"
#include "core/geometry/tile_index.hpp"
#include "core/geometry/turned_boxes.hpp"

namespace hitlab {
namespace {

using Fault = std::optional<Error>;

/// Far above any real coordinate, and far below what would overflow the exact predicates.
constexpr double largest_number = 1e15;

bool in_range(double value) { return std::abs(value) <= largest_number; }

Fault check_size(double value, const char* name) {
    if (value > 0 && in_range(value)) return std::nullopt;
    return Error{std::string(name) + " must be above zero and at most 1e15"};
}

Fault check_size_or_zero(double value, const char* name) {
    if (value >= 0 && in_range(value)) return std::nullopt;
    return Error{std::string(name) + " must be from zero to 1e15"};
}

Fault check_points(std::span<const Vec2> points) {
    if (std::all_of(points.begin(), points.end(), [](Vec2 p) { return in_range(p.x) && in_range(p.y); })) return {};
    return Error{"coordinates must be from -1e15 to 1e15"};
}

void set_assembly(ColliderData& data, Form form, Assembly assembly, std::span<const Aabb> boxes) {
    assembly.tree = build_box_tree(boxes);
    if (form != Form::mask) assembly.turned = turned_boxes(assembly);
    data.form = form;
    data.assembly = std::make_unique<const Assembly>(std::move(assembly));
}

// One overload a shape: each checks it and fills in the data.

Fault prepare(Point /*point*/, ColliderData& data) {
    set_piece(data, point_piece({}));
    return {};
}

Fault prepare(Circle circle, ColliderData& data) {
    set_piece(data, point_piece({}, circle.radius));
    return check_size(circle.radius, "radius");
}

Fault prepare(Box box, ColliderData& data) {
    if (Fault fault = check_size_or_zero(box.width, "width")) return fault;
    const Vec2 half{box.width / 2, box.height / 2};
    set_piece(data, box_piece({-half, half}));
    return check_size_or_zero(box.height, "height");
}

Fault prepare(Ellipse ellipse, ColliderData& data) {
    if (Fault fault = check_size(ellipse.rx, "rx")) return fault;
    if (ellipse.rx == ellipse.ry) return prepare(Circle{ellipse.rx}, data);
    data.form = Form::ellipse;
    data.convex = data.has_area = data.curved = true;
    return check_size(ellipse.ry, "ry");
}

Fault prepare(const Capsule& capsule, ColliderData& data) {
    if (Fault fault = check_size_or_zero(capsule.radius, "radius")) return fault;
    set_piece(data, segment_piece(capsule.a, capsule.b, capsule.radius));
    return check_points(data.piece.core());
}

Fault prepare(const Segment& segment, ColliderData& data) { return prepare(Capsule{segment.a, segment.b, 0}, data); }

Fault prepare(const Polygon& polygon, ColliderData& data) {
    if (Fault fault = check_points(polygon.points)) return fault;
    for (const Ring& hole : polygon.holes) {
        if (Fault fault = check_points(hole)) return fault;
    }
    const std::vector<Ring> rings = convex_pieces(polygon, ConvexPiece::capacity);
    if (rings.empty()) return check_polygon(polygon);
    if (rings.size() == 1) {
        set_piece(data, hull_piece(rings[0]));
        return {};
    }
    Assembly assembly;
    assembly.hull = convex_hull(polygon.points);
    std::vector<Aabb> boxes;
    double area = 0;
    for (const Ring& ring : rings) {
        boxes.push_back(core_bounds(assembly.pieces.emplace_back(hull_piece(ring))));
        area += signed_area(ring);
    }
    // A dent that only rounding made must not cost a polygon the exact depth of a convex one.
    data.convex = polygon.holes.empty() && area >= signed_area(assembly.hull) * (1 - 1e-14);
    data.has_area = true;
    data.piece_count = static_cast<double>(rings.size());
    set_assembly(data, Form::polygon, std::move(assembly), boxes);
    return {};
}

Fault prepare(const Bezier& bezier, ColliderData& data) {
    if (bezier.points.size() != 3 && bezier.points.size() != 4) return Error{"a bezier needs 3 or 4 points"};
    if (Fault fault = check_size_or_zero(bezier.radius, "radius")) return fault;
    data.form = Form::bezier;
    data.curved = true;
    data.has_area = bezier.radius > 0;
    data.has_thin = !data.has_area;
    return check_points(bezier.points);
}

Fault prepare(const Sprite& sprite, ColliderData& data) {
    if (!sprite.mask) return Error{"a sprite needs an image or rows"};
    Assembly assembly;
    assembly.tiles = solid_tiles(*sprite.mask);
    if (assembly.tiles.empty()) return {};
    data.run_count = static_cast<double>(count_runs(*sprite.mask, true));
    assembly.bands = MaskBands(*sprite.mask);
    assembly.hull = mask_hull(*sprite.mask);
    std::vector<Aabb> boxes;
    boxes.reserve(assembly.tiles.size());
    for (const Patch& tile : assembly.tiles) boxes.push_back(patch_bounds(*sprite.mask, tile));
    const double hull_area = signed_area(assembly.hull);
    set_assembly(data, Form::mask, std::move(assembly), boxes);
    data.has_area = true;
    data.convex = hull_area == static_cast<double>(sprite.mask->count());
    return {};
}

Fault prepare(const Tiles& tiles, ColliderData& data) {
    return tiles.grid ? prepare_tiles(*tiles.grid, data) : Error{"tiles need a grid"};
}

Fault add_members(const Compound& compound, const Pose& outer, std::vector<Member>& members) {
    if (compound.parts.empty()) return Error{"a compound needs at least one part"};
    const auto add = [&](const Part& part) -> Fault {
        const Pose pose = compose(outer, part.pose);
        if (Fault fault = check_size(pose.scale, "scale")) return fault;
        if (Fault fault = check_points({&pose.position, 1})) return fault;
        if (!std::isfinite(pose.angle)) return Error{"angle must be finite"};
        if (const auto* inner = std::get_if<Compound>(&part.shape)) return add_members(*inner, pose, members);
        const Result<Collider> collider = make_collider(part.shape);
        if (!collider) return collider.error();
        if (collider->data().form != Form::empty) members.push_back({*collider, pose, Transform(pose)});
        return {};
    };
    for (std::size_t i = 0; i < compound.parts.size(); ++i) {
        if (Fault fault = add(compound.parts[i])) return Error{"parts[" + std::to_string(i) + "]: " + fault->message};
    }
    return {};
}

Fault prepare(const Compound& compound, ColliderData& data) {
    Assembly assembly;
    if (Fault fault = add_members(compound, {}, assembly.members)) return fault;
    if (assembly.members.empty()) return {};
    close_joints(assembly.members);
    std::vector<Aabb> boxes;
    data.piece_count = 0;
    for (const Member& member : assembly.members) {
        const ColliderData& part = member.collider.data();
        boxes.push_back(tight_bounds(part, member.transform));
        data.piece_count += part.piece_count;
        data.run_count += part.run_count;
        data.has_area |= part.has_area;
        data.has_thin |= part.has_thin;
        data.curved |= part.curved || part.piece.radius > 0;
    }
    const Member& first = assembly.members[0];
    if (boxes.size() == 1 && first.collider.data().form == Form::piece) {
        set_piece(data, transformed(first.collider.data().piece, first.transform));
        data.curved = false;
        return {};
    }
    data.convex = boxes.size() == 1 && first.collider.data().convex;
    set_assembly(data, Form::compound, std::move(assembly), boxes);
    return {};
}

}  // namespace

void set_piece(ColliderData& data, const ConvexPiece& piece) {
    data.form = Form::piece;
    data.piece = piece;
    data.convex = true;
    data.has_thin = piece.thin();
    data.has_area = !piece.thin();
}

const Shape& Collider::shape() const { return data_->shape; }

Result<Collider> make_collider(Shape shape) {
    auto data = std::make_shared<ColliderData>();
    data->shape = std::move(shape);
    if (Fault fault = std::visit([&](const auto& kind) { return prepare(kind, *data); }, data->shape)) return *fault;
    if (data->form == Form::piece) {
        ConvexPiece& piece = data->piece;
        std::fill(piece.points.begin() + piece.count, piece.points.end(), piece.points[0]);
        data->lanes = lanes_of(piece);
    }
    data->box = tight_bounds(*data, {});
    data->reach = length({std::max(-data->box.min.x, data->box.max.x), std::max(-data->box.min.y, data->box.max.y)});
    return Collider(std::move(data));
}

}  // namespace hitlab
