#include "core/geometry/tiles.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/limits.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

bool size_slider(std::string_view label, double& value, double reach, double min = 1) {
    return slider(label, value, {.min = min, .max = reach, .least = min > 0 ? 0.01 : 0, .most = limits::coordinate});
}

bool two_sizes(std::string_view first_label, double& first, std::string_view second_label, double& second,
               double reach) {
    const bool changed = size_slider(first_label, first, reach);
    return size_slider(second_label, second, reach) || changed;
}

bool ends(Vec2& a, Vec2& b) {
    const bool changed = vector_field("From", a);
    return vector_field("To", b) || changed;
}

bool polygon_fields(Polygon& polygon) {
    std::size_t corners = polygon.points.size();
    for (const Ring& hole : polygon.holes) corners += hole.size();
    help_text(grouped(corners) +
              " corners. Drag one to move it, drag the middle of an edge to add one, double-click one to remove it.");
    if (polygon.holes.empty() || !button("Fill the holes", {.width = fill_width})) return false;
    polygon.holes.clear();
    return true;
}

bool curve_fields(Bezier& curve, double reach) {
    constexpr std::array<std::string_view, 2> degrees{"quadratic", "cubic"};
    int degree = curve.points.size() == 4 ? 1 : 0;
    const bool changed = chips_field("Degree", degrees, degree);
    if (changed) {
        const Ring p = curve.points;
        // Raising the degree keeps the curve as it is; lowering it keeps its ends and its middle.
        curve.points = degree == 1 ? Ring{p[0], lerp(p[0], p[1], 2.0 / 3), lerp(p[2], p[1], 2.0 / 3), p[2]}
                                   : Ring{p[0], (p[1] + p[2]) * 0.75 - (p[0] + p[3]) * 0.25, p[3]};
    }
    return size_slider("Stroke", curve.radius, reach / 4, 0) || changed;
}

bool picture_choice(Sprite& sprite) {
    const BuiltinArt* current = sprite.art ? find_builtin_art(*sprite.art) : nullptr;
    std::vector<std::string_view> names;
    for (const BuiltinArt& entry : builtin_art()) names.push_back(entry.name);
    if (current == nullptr) names.emplace_back(sprite.art ? "imported" : "painted");
    int chosen = static_cast<int>(current != nullptr ? current - builtin_art().data() : std::ssize(builtin_art()));
    if (!choice("Picture", names, chosen)) return false;
    sprite = sprite_of(builtin_art()[chosen].art);
    return true;
}

bool sprite_fields(Sprite& sprite) {
    bool changed = picture_choice(sprite);
    if (sprite.art && sprite.art->image) {
        Solidity solidity = sprite.art->solidity;
        if (slider("Alpha", solidity.alpha, {1, 255})) {
            sprite = sprite_of(with_solidity(*sprite.art, solidity), sprite.frame);
            changed = true;
        }
        tooltip("Pixels are solid from this opacity up.");
    }
    if (int frame = sprite.frame; sprite.art && sprite.art->masks.size() > 1 &&
                                  slider("Frame", frame, {0, static_cast<double>(sprite.art->masks.size() - 1)})) {
        sprite = sprite_of(sprite.art, frame);
        changed = true;
    }
    return changed;
}

bool grid_fields(Tiles& tiles) {
    const TileGrid& grid = *tiles.grid;
    if (is_one_tile(grid)) {
        help_text("A level's layer of objects.");
        return false;
    }
    help_text(fmt::format("{} by {} cells of {} by {} px.", grouped(grid.range.columns), grouped(grid.range.rows),
                          grid.cell.x, grid.cell.y));
    TileSolidity solidity = grid.solidity;
    const bool changed = chips_field("Solid", tile_solidity_names, solidity);
    tooltip("A tile's own collision shapes, its whole cell, or with auto the first where it has any.");
    if (!changed) return false;
    TileGrid other = grid;
    other.solidity = solidity;
    tiles = tiles_of(std::move(other));
    return true;
}

}  // namespace

bool shape_fields(Shape& shape, double reach) {
    return std::visit(
        Overloaded{
            [](Point) { return false; },
            [&](Circle& circle) { return size_slider("Radius", circle.radius, reach / 2); },
            [&](Box& box) { return two_sizes("Width", box.width, "Height", box.height, reach); },
            [&](Ellipse& ellipse) { return two_sizes("Radius x", ellipse.rx, "Radius y", ellipse.ry, reach / 2); },
            [](Segment& segment) { return ends(segment.a, segment.b); },
            [&](Capsule& capsule) {
                const bool changed = size_slider("Radius", capsule.radius, reach / 4);
                return ends(capsule.a, capsule.b) || changed;
            },
            [](Polygon& polygon) { return polygon_fields(polygon); },
            [&](Bezier& curve) { return curve_fields(curve, reach); },
            [](Sprite& sprite) { return sprite_fields(sprite); },
            [](Tiles& tiles) { return grid_fields(tiles); },
            [](Compound& compound) {
                help_text(grouped(std::ssize(compound.parts)) +
                          " parts. Drag one on the stage to move it, or split them to edit each.");
                return false;
            },
        },
        shape);
}

}  // namespace hitlab::ui
