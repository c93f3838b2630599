#include "gui/kit/icons.hpp"

#include <cstdlib>

#include "gui/kit/theme.hpp"
#include "hitlab/trig.hpp"

namespace hitlab::ui {
namespace {

constexpr float pen_width = 1.5F;

// An icon is a tiny program about its centre. Pairs of numbers add points to a path, and "a x y r from to" adds an
// arc in degrees. Then "/" strokes the path, "o" closes and strokes it, and "f" fills it.
const char* program_of(Icon icon) {
    switch (icon) {
        case Icon::none: return "";
        case Icon::play: return "-4 -7 7 0 -4 7 f";
        case Icon::pause: return "-5 -6 -1.5 -6 -1.5 6 -5 6 f 1.5 -6 5 -6 5 6 1.5 6 f";
        case Icon::step: return "-6 -6 3 0 -6 6 f 4 -6 6 -6 6 6 4 6 f";
        case Icon::back: return "6 -6 6 6 -3 0 f -6 -6 -4 -6 -4 6 -6 6 f";
        case Icon::reset: return "a 0 0 6 -155 160 / -6.5 -7 -6.5 -2 -1.5 -2 /";
        case Icon::undo: return "-6 -2 a 2.5 2 4 -90 90 -2 6 / -2.5 -6 -6.5 -2 -2.5 2 /";
        case Icon::redo: return "6 -2 a -2.5 2 4 270 90 2 6 / 2.5 -6 6.5 -2 2.5 2 /";
        case Icon::open: return "-7 -6 -2 -6 0 -3 7 -3 7 6 -7 6 o";
        case Icon::save: return "0 -7 0 2 / -4 -2 0 2 4 -2 / -7 3 -7 7 7 7 7 3 /";
        case Icon::share: return "0 2 0 -7 / -4 -3 0 -7 4 -3 / -6 1 -6 7 6 7 6 1 /";
        case Icon::help: return "a 0 -3 3.5 180 420 0 1.5 0 3 / a 0 6.5 1.2 0 330 f";
        case Icon::more: return "a -6 0 1.6 0 330 f a 0 0 1.6 0 330 f a 6 0 1.6 0 330 f";
        case Icon::close: return "-4.5 -4.5 4.5 4.5 / -4.5 4.5 4.5 -4.5 /";
        case Icon::plus: return "-6 0 6 0 / 0 -6 0 6 /";
        case Icon::minus: return "-6 0 6 0 /";
        case Icon::copy: return "-2 -2 7 -2 7 7 -2 7 o -4.5 2 -7 2 -7 -7 2 -7 2 -4.5 /";
        case Icon::trash: return "-7 -4 7 -4 / -5 -4 -4 7 4 7 5 -4 / -2.5 -4 -2.5 -7 2.5 -7 2.5 -4 /";
        case Icon::fit: return "-7 -3 -7 -7 -3 -7 / 3 -7 7 -7 7 -3 / 7 3 7 7 3 7 / -3 7 -7 7 -7 3 /";
        case Icon::up: return "-4.5 2 0 -2.5 4.5 2 /";
        case Icon::down: return "-4.5 -2 0 2.5 4.5 -2 /";
        case Icon::left: return "2 -4.5 -2.5 0 2 4.5 /";
        case Icon::right: return "-2 -4.5 2.5 0 -2 4.5 /";
        case Icon::check: return "-5 0 -1.5 3.5 5 -4 /";
        case Icon::shelf:
            return "-7 -7 -1.5 -7 -1.5 -1.5 -7 -1.5 o 1.5 -7 7 -7 7 -1.5 1.5 -1.5 o -7 1.5 -1.5 1.5 -1.5 7 -7 7 o 1.5 "
                   "1.5 7 1.5 7 7 1.5 7 o";
        case Icon::left_panel: return "-7 -6 7 -6 7 6 -7 6 o -2.5 -6 -2.5 6 /";
        case Icon::right_panel: return "-7 -6 7 -6 7 6 -7 6 o 2.5 -6 2.5 6 /";
        case Icon::flag: return "-5 7.5 -5 -7 / -5 -7 7 -3 -5 1 f";
        case Icon::book: return "0 -4 -7 -6 -7 5 0 7 7 5 7 -6 o 0 -4 0 7 /";
        case Icon::code: return "-3 -5 -7.5 0 -3 5 / 3 -5 7.5 0 3 5 /";
        case Icon::sliders: return "-7 -4 7 -4 / -7 4 7 4 / a -3 -4 2.6 0 330 f a 3 4 2.6 0 330 f";
        case Icon::arrow: return "-5 -7 6 1 0.5 2 -3 7 o";
        case Icon::pen: return "-7 7 -6 2.5 3.5 -7 7 -3.5 -2.5 6 o";
        case Icon::brush: return "-1 0 5.5 -7 7 -5.5 1 1.5 o -3 1 0 4 -2 7 -8 7 f";
        case Icon::eraser: return "-7 2 1 -6 7 0 1 6 -3 6 o -3 -2 3 4 /";
        case Icon::ray: return "a -6 6 2 0 330 f -6 6 6 -6 / 0 -6 6 -6 6 0 /";
        case Icon::crowd:
            return "a -5 -4 2.4 0 330 f a 4 -5 1.8 0 330 f a 0 1 1.6 0 330 f a -5 6 1.8 0 330 f a 5 4 2.6 0 330 f";
        case Icon::hero: return "a 0 -5 2.4 0 330 f 0 -2 0 2 -4 7 / 0 2 4 7 / -5 1 0 -1.5 5 -3 /";
        case Icon::point: return "a 0 0 2.6 0 330 f";
        case Icon::circle: return "a 0 0 6.5 0 345 o";
        case Icon::box: return "-6.5 -5.5 6.5 -5.5 6.5 5.5 -6.5 5.5 o";
        case Icon::ellipse: return "a -5 0 3 120 240 a 0 5.5 10 245 295 a 5 0 3 -60 60 a 0 -5.5 10 65 115 o";
        case Icon::segment: return "-5.5 5.5 5.5 -5.5 / a -5.5 5.5 2 0 330 f a 5.5 -5.5 2 0 330 f";
        case Icon::capsule: return "a -4 0 4 90 270 a 4 0 4 -90 90 o";
        case Icon::polygon: return "-7 -2 -1 -7 7 -4 2 0 5 7 -5 6 o";
        case Icon::bezier: return "-7.5 5 a -3.5 -1.5 3.5 190 350 a 3.5 1.5 3.5 170 10 7.5 -5 /";
        case Icon::sprite:
            return "-7 -7 -2 -7 -2 -2 -7 -2 f 2 -7 7 -7 7 -2 2 -2 f -2 -2 2 -2 2 2 -2 2 f -7 2 -2 2 -2 7 -7 7 f 2 2 7 "
                   "2 7 7 2 7 f";
        case Icon::compound: return "-7 -7 2 -7 2 2 -7 2 o a 2.5 2.5 5 0 345 o";
        case Icon::tiles: return "-7 0 7 0 7 7 -7 7 o 0 7 0 0 7 -7 7 0 /";
    }
    return "";
}

double read_number(const char*& next) {
    char* end = nullptr;
    const double value = std::strtod(next, &end);
    next = end;
    return value;
}

Vec2 read_point(const char*& next) {
    const double x = read_number(next);
    return {x, read_number(next)};
}

}  // namespace

void draw_icon(ImDrawList& list, Icon icon, Vec2 center, Color color) {
    for (const char* next = program_of(icon); *next != '\0';) {
        switch (*next++) {
            case ' ': break;
            case '/': stroke_path(list, color, pen_width); break;
            case 'o': stroke_path(list, color, pen_width, ImDrawFlags_Closed); break;
            case 'f': list.PathFillConvex(packed(color)); break;
            case 'a': {
                const Vec2 middle = center + read_point(next);
                const double radius = read_number(next);
                const Vec2 angles = read_point(next);
                constexpr int steps = 18;
                for (int i = 0; i <= steps; ++i) {
                    list.PathLineTo(im(middle + direction(angles.x + (angles.y - angles.x) * i / steps) * radius));
                }
                break;
            }
            default: list.PathLineTo(im(center + read_point(--next)));
        }
    }
}

void draw_logo(ImDrawList& list, Vec2 center) {
    const Vec2 corner = center + Vec2{4, 4};
    list.AddRectFilled(im(center - Vec2{11, 11}), im(corner), packed(colors::accent), 2.5F);
    list.AddCircleFilled(im(center + Vec2{3, 3}), 8, packed(colors::bodies[1]));
    list.PushClipRect(im(center - Vec2{11, 11}), im(corner), true);
    list.AddCircleFilled(im(center + Vec2{3, 3}), 8, packed(colors::hit));
    list.PopClipRect();
}

}  // namespace hitlab::ui
