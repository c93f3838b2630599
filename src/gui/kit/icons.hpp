#pragma once

#include <imgui.h>

#include <cstdint>

#include "core/scene/image.hpp"
#include "hitlab/shape.hpp"
#include "hitlab/vec2.hpp"

namespace hitlab::ui {

enum class Icon : std::uint8_t {
    none,
    // Transport
    play,
    pause,
    step,
    back,
    reset,
    // Commands
    undo,
    redo,
    open,
    save,
    share,
    help,
    more,
    close,
    plus,
    minus,
    copy,
    trash,
    fit,
    up,
    down,
    left,
    right,
    check,
    shelf,
    left_panel,
    right_panel,
    flag,
    book,
    code,
    sliders,
    // Tools
    arrow,
    pen,
    brush,
    eraser,
    ray,
    crowd,
    hero,
    // Shapes, in the order of Shape's alternatives
    point,
    circle,
    box,
    ellipse,
    segment,
    capsule,
    polygon,
    bezier,
    sprite,
    compound,
    tiles,
};

constexpr Icon icon_of_shape(std::size_t index) {
    constexpr std::array icons{Icon::point,   Icon::circle, Icon::box,    Icon::ellipse,  Icon::segment, Icon::capsule,
                               Icon::polygon, Icon::bezier, Icon::sprite, Icon::compound, Icon::tiles};
    static_assert(icons.size() == std::variant_size_v<Shape>);
    return icons[index];
}

/// About 16 pixels across.
void draw_icon(ImDrawList& list, Icon icon, Vec2 center, Color color);

/// The project's mark: a box and a circle that overlap.
void draw_logo(ImDrawList& list, Vec2 center);

}  // namespace hitlab::ui
