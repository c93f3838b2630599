#include <cmath>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/scene/builtin_art.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/hero_commands.hpp"
#include "playground/model/new_shapes.hpp"
#include "playground/panels/chrome/chrome.hpp"

namespace hitlab::ui {
namespace {

void heading(std::string_view title) {
    ImGui::Indent(8);
    section(title);
    ImGui::Unindent(8);
}

bool picture_button(Ui& ui, const BuiltinArt& entry, double side) {
    const Pressable item = pressable(entry.name, {side, side});
    tooltip(entry.name);
    if (item.hovered) fill_box(item.box, colors::hover, 6);
    const Sprite sprite = sprite_of(entry.art);
    const Vec2 half{sprite.mask->width() / 2.0, sprite.mask->height() / 2.0};
    Camera camera{item.box};
    camera.fit({-half, half}, 4);
    Painter(ui.graphics, camera).shape(sprite, {}, {.fill = colors::white, .picture = true});
    if (item.pressed) ImGui::CloseCurrentPopup();
    return item.pressed;
}

}  // namespace

void add_menu(Ui& ui, StageEditor& editor) {
    App& app = ui.app;
    if (!begin_menu("add", button("Add", {Icon::plus}), 300)) return;
    const auto key = [&](const std::string& name) { return ui.narrow ? std::string() : name; };
    const auto add = [&](const auto& command) {
        editor.use(Tool::select);
        command();
        if (ui.panel == Panel::scene && !app.selection().empty())
            app.show([](View& view) { view.panel = Panel::body; });
    };

    heading("Shapes");
    const double half = share_of_line(2);
    for (std::size_t kind = 0; kind < shape_names.size(); ++kind) {
        if (kind % 2 == 1) ImGui::SameLine();
        if (list_row(shape_names[kind], false, icon_of_shape(kind),
                     key(kind < 10 ? std::to_string((kind + 1) % 10) : ""), half)) {
            add([&] { add_shape(app, kind); });
            ImGui::CloseCurrentPopup();
        }
    }

    ImGui::SameLine();
    if (list_row("hero", false, Icon::hero, {}, half)) {
        editor.use(Tool::select);
        add_hero(app);
        ImGui::CloseCurrentPopup();
    }

    heading("Pictures");
    const double side = std::floor(ImGui::GetContentRegionAvail().x / static_cast<double>(builtin_art().size()));
    for (const BuiltinArt& entry : builtin_art()) {
        if (picture_button(ui, entry, side)) add([&] { add_sprite(app, sprite_of(entry.art)); });
        if (&entry != &builtin_art().back()) ImGui::SameLine(0, 0);
    }
    if (menu_row("Your own sprite…", false, Icon::open)) app.host().pick_files(FileKind::art);
    if (menu_row("Your own level…", false, Icon::open)) app.host().pick_files(FileKind::scene);

    heading("More");
    if (menu_row("Draw a polygon", false, Icon::pen, key("P"))) editor.use(Tool::pen);
    if (menu_row("Paint a sprite", false, Icon::brush, key("B"))) {
        app.select({});
        editor.use(Tool::brush);
    }
    if (menu_row("A crowd", false, Icon::crowd)) add([&] { add_crowd(app); });
    if (menu_row("A ray", false, Icon::ray)) add_ray(app);
    end_menu();
}

}  // namespace hitlab::ui
