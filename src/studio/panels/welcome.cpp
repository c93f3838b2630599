#include <algorithm>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/scene/builtin_art.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

void drop_zone(StudioUi& ui) {
    const Pressable zone = pressable("Choose files", {fill_width, ui.narrow ? 130.0 : 170.0});
    if (zone.pressed) ui.host.pick_files(FileKind::art);
    const Camera camera{grown(zone.box, 2), zone.box.center()};
    Painter(ui.graphics, camera)
        .box(zone.box, {faded(colors::accent, zone.hovered ? 0.16 : 0.07), colors::accent, 1.5, true});
    const Vec2 middle = zone.box.center();
    draw_icon(*ImGui::GetWindowDrawList(), Icon::open, middle - Vec2{0, 34}, colors::accent);
    const auto line = [&](double y, std::string_view words, Color color, Font font) {
        const FontScope scope(font);
        draw_text({{zone.box.min.x, middle.y + y - 10}, {zone.box.max.x, middle.y + y + 10}}, words, color, 0.5);
    };
    line(-6, ui.narrow ? "Choose an image" : "Drop an image here, paste one, or choose files", colors::text,
         Font::strong);
    line(20, "Aseprite, PNG, WebP, GIF, JPEG or BMP", colors::muted, Font::small);
    line(39, "An atlas or a hitlab project, with its images", colors::muted, Font::small);
}

void samples(StudioUi& ui, SpriteStudio& studio) {
    const std::span<const BuiltinArt> all = builtin_art();
    const int across = ImGui::GetContentRegionAvail().x < 480 ? 4 : static_cast<int>(all.size());
    const double width = share_of_line(across);
    for (int i = 0; i < std::ssize(all); ++i) {
        if (i % across != 0) ImGui::SameLine();
        const Pressable item = pressable(all[i].name, {width, width + 16});
        fill_box(item.box, item.hovered ? colors::hover : colors::raised, 8);
        const Sprite sprite = sprite_of(all[i].art);
        Aabb picture = item.box;
        const Aabb caption = cut_bottom(picture, 26);
        Camera camera{picture};
        const Vec2 half{sprite.mask->width() / 2.0, sprite.mask->height() / 2.0};
        camera.fit({-half, half}, 8);
        Painter(ui.graphics, camera).shape(sprite, {}, {.fill = colors::white, .picture = true});
        const FontScope font(Font::small);
        draw_text(caption, all[i].name, colors::muted, 0.5);
        if (item.pressed) studio.open(opening_of(sprite, all[i].name));
    }
}

}  // namespace

void Welcome::frame(StudioUi& ui, SpriteStudio& studio, const Aabb& area) {
    const Vec2 padding{std::max((area.size().x - 620) / 2, 16.0), std::max((area.size().y - height_) * 0.4, 16.0)};
    const Pane pane("welcome", area, {padding, colors::stage});
    const double top = ImGui::GetCursorPosY();
    text("Find the best hitbox for your sprite", colors::text, Font::title);
    text("See how wrong each shape is, try it in motion, and export it to Godot, Phaser, LÖVE, Box2D, Tiled or pygame.",
         colors::muted);
    ImGui::Dummy({0, 8});
    drop_zone(ui);
    help_text("Your art stays on this machine, where My work keeps it with its hitboxes.");
    ImGui::Dummy({0, 8});
    section("Or start with one of ours");
    samples(ui, studio);
    height_ = ImGui::GetCursorPosY() - top;
}

}  // namespace hitlab::ui
