#include "hosts/desktop/system_fonts.hpp"

#ifdef HITLAB_HAS_PANGO
#include <pango/pangocairo.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace hitlab::desktop {
namespace {

template <auto release, class Object>
auto owned(Object* object) {
    return std::unique_ptr<Object, decltype(release)>(object, release);
}

/// Cairo's pixels are words of premultiplied ARGB.
Image image_of(cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    Image image = clear_image(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    const unsigned char* row = cairo_image_surface_get_data(surface);
    for (int y = 0; y < image.height; ++y, row += cairo_image_surface_get_stride(surface)) {
        for (int x = 0; x < image.width; ++x) {
            std::uint32_t word = 0;
            std::memcpy(&word, row + sizeof word * x, sizeof word);
            const std::uint32_t alpha = word >> 24;
            const auto part = [&](int shift) {
                return static_cast<std::uint8_t>(alpha == 0 ? 255
                                                            : std::min((word >> shift & 255) * 255 / alpha, 255U));
            };
            image.at(x, y) = {part(16), part(8), part(0), static_cast<std::uint8_t>(alpha)};
        }
    }
    return image;
}

ui::Lettering typeset(std::string_view text, double size, bool bold) {
    const auto context = owned<g_object_unref>(pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const auto options = owned<cairo_font_options_destroy>(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context.get(), options.get());
    const auto font =
        owned<pango_font_description_free>(pango_font_description_from_string(bold ? "sans-serif bold" : "sans-serif"));
    pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
    const auto layout = owned<g_object_unref>(pango_layout_new(context.get()));
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));

    PangoRectangle ink;
    PangoRectangle line;
    pango_layout_get_pixel_extents(layout.get(), &ink, &line);
    const auto surface =
        owned<cairo_surface_destroy>(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ink.width + 2, ink.height + 2));
    const auto pen = owned<cairo_destroy>(cairo_create(surface.get()));
    cairo_set_source_rgb(pen.get(), 1, 1, 1);
    cairo_move_to(pen.get(), 1 - ink.x, 1 - ink.y);
    pango_cairo_show_layout(pen.get(), layout.get());
    const int baseline = pango_layout_get_baseline(layout.get()) / PANGO_SCALE;
    return {image_of(surface.get()), 1 - ink.x, baseline + 1 - ink.y, static_cast<double>(line.width)};
}

}  // namespace

ui::Typesetter system_typesetter() { return typeset; }

}  // namespace hitlab::desktop
#else
hitlab::ui::Typesetter hitlab::desktop::system_typesetter() { return {}; }
#endif
