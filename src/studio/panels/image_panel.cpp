#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

void cutout_fields(SpriteStudio& studio, Canvas& canvas) {
    Cutout cutout = studio.project().cutout;
    section("Solid pixels");
    slider("Alpha from", cutout.solidity.alpha, {1, 255});
    field_label("Colour key");
    std::optional<Color>& key = cutout.solidity.key;
    const double width = ImGui::GetContentRegionAvail().x - (key ? ImGui::GetFrameHeight() + 8 : 0);
    if (button(key ? "#" + hex_digits(*key) : "Pick from image",
               {.look = canvas.picking_key ? Look::chosen : Look::plain, .width = width})) {
        canvas.picking_key = !canvas.picking_key;
    }
    if (key) {
        const Vec2 corner = vec(ImGui::GetItemRectMin());
        ImGui::GetWindowDrawList()->AddCircleFilled(im(corner + Vec2{14, ImGui::GetFrameHeight() / 2}), 7,
                                                    packed(*key));
        ImGui::SameLine();
        if (icon_button(Icon::close, "No colour key")) cutout = {{cutout.solidity.alpha}};
    }
    if (key) slider("Tolerance", cutout.tolerance, {.min = 0, .max = 128, .most = 255});
    studio.set_cutout(cutout);
    help_text("What is not solid shows faintly, or not at all.");
}

/// Two whole numbers on a line.
bool pair_field(std::string_view label, const std::array<const char*, 2>& names, int& first, int& second, int least) {
    field_label(label);
    const double width = share_of_line(2);
    bool changed = false;
    for (int* value : {&first, &second}) {
        if (value == &second) ImGui::SameLine();
        double typed = *value;
        changed |= number_box(names[value == &second ? 1 : 0], typed, 0, width);
        *value = static_cast<int>(std::clamp<double>(typed, least, max_image_side));
    }
    return changed;
}

void grid_fields(StudioUi& ui, SpriteStudio& studio, SheetGrid grid) {
    const Image& image = studio.sheet().frames.front().page->image;
    int columns = grid.columns(image);
    int rows = grid.rows(image);
    bool changed = false;
    if (pair_field("Grid", {"Columns", "Rows"}, columns, rows, 1)) {
        grid.width = std::max((image.width - 2 * grid.margin + grid.spacing) / columns - grid.spacing, 1);
        grid.height = std::max((image.height - 2 * grid.margin + grid.spacing) / rows - grid.spacing, 1);
        changed = true;
    }
    changed |= pair_field("Frame size", {"Frame width", "Frame height"}, grid.width, grid.height, 1);
    changed |= pair_field("Margin, gap", {"Margin", "Gap"}, grid.margin, grid.spacing, 0);
    if (changed) cut(ui, studio, grid);
}

/// Leaves out a shadow, say, or takes a hidden layer that was drawn for the purpose.
void layer_fields(SpriteStudio& studio) {
    std::vector<SheetLayer> layers = studio.sheet().layers;
    std::erase_if(layers, [](const SheetLayer& layer) { return layer.group; });
    if (layers.size() < 2) return;
    section("Layers that count");
    bool changed = false;
    for (SheetLayer& layer : layers) {
        ImGui::PushID(static_cast<int>(&layer - layers.data()));
        changed |= toggle(layer.name, layer.counts);
        ImGui::PopID();
    }
    ArtSource art = studio.project().art;
    if (!art.layers.empty() && button("The visible ones", {.width = fill_width})) studio.set_art({art.paths, art.grid});
    art.layers.clear();
    for (const SheetLayer& layer : layers) {
        if (layer.counts) art.layers.push_back(layer.name);
    }
    if (changed && !art.layers.empty()) studio.set_art(std::move(art));
}

void file_fields(SpriteStudio& studio) {
    ArtSource art = studio.project().art;
    section("Files");
    std::string folder(folder_of(art.paths.front()));
    if (name_field("Art's folder", folder, "beside the project") && folder.size() < 1000) {
        std::ranges::replace(folder, '\\', '/');
        if (!folder.empty() && !folder.ends_with('/')) folder += '/';
        for (std::string& path : art.paths) path = fmt::format("{}{}", folder, file_name(path));
        studio.set_art(art);
    }
    tooltip("Where hitlab build finds the art, from the folder of the project's file.");
    help_text("Drop the art again whenever it changes. The hitboxes stay.");
    if (art.paths.size() < 2) return;
    const auto starts_here = [&](const Sheet::Folder& each) { return each.frame <= studio.frame(); };
    const auto file = art.paths.begin() + std::ranges::count_if(studio.sheet().folders, starts_here) - 1;
    if (!button(fmt::format("Remove {}", file_name(*file)), {Icon::trash, Look::plain, fill_width})) return;
    art.paths.erase(file);
    studio.set_art(std::move(art));
}

}  // namespace

void ImagePanel::overview(StudioUi& ui, SpriteStudio& studio) {
    const Sheet& sheet = studio.sheet();
    const std::shared_ptr<const SheetPage>& page = sheet.frames[studio.frame()].page;
    const ImageRect all{0, 0, page->image.width, page->image.height};
    if (sheet.frames[studio.frame()].cut == all) return;
    const SheetFrame whole{{}, all.width, all.height, page, all};
    const double width = ImGui::GetContentRegionAvail().x;
    const Pressable item = pressable("Sheet", {width, std::min(width * all.height / all.width + 8, 340.0)});
    Camera camera{item.box};
    camera.fit(area_of(whole), 2);
    Painter painter(ui.graphics, camera);
    painter.box(area_of(whole), {colors::raised});
    painter.image(page_.of(whole, studio.project().cutout, 512), area_of(whole));
    const auto box_of = [](ImageRect cut) {
        return Aabb{{cut.x + 0.0, cut.y + 0.0}, {cut.x + cut.width + 0.0, cut.y + cut.height + 0.0}};
    };
    for (int i = 0; i < std::ssize(sheet.frames); ++i) {
        if (sheet.frames[i].page != page) continue;
        const Aabb box = box_of(sheet.frames[i].cut);
        if (sheet.frames.size() <= 2048) painter.box(box, {.line = faded(colors::muted, 0.4), .width = 1});
        if (item.pressed && contains(box, camera.to_world(vec(ImGui::GetMousePos())))) studio.show_frame(i);
    }
    painter.box(box_of(sheet.frames[studio.frame()].cut), {.line = colors::accent, .width = 2});
}

void ImagePanel::frame(StudioUi& ui, SpriteStudio& studio, Canvas& canvas) {
    cutout_fields(studio, canvas);
    section("Frames");
    if (const std::optional<SheetGrid> grid = studio.sheet().grid) grid_fields(ui, studio, *grid);
    const std::size_t count = studio.sheet().frames.size();
    const SheetFrame& frame = studio.sheet().frames[studio.frame()];
    if (count > 1) {
        overview(ui, studio);
        help_text(fmt::format("{} frames. This one is {} × {} px:", grouped(count), frame.width, frame.height));
        text(studio.document().finder->keys()[studio.frame()], colors::text, Font::small);
    } else {
        help_text("For a sprite sheet, give its columns and rows, or open it together with its atlas file.");
    }
    layer_fields(studio);
    file_fields(studio);
}

void cut(StudioUi& ui, SpriteStudio& studio, const SheetGrid& grid) {
    // The overview shows what a grid leaves over, which is all that it warns of.
    Warnings warnings;
    if (const std::optional<Error> error = studio.cut(grid, warnings))
        ui.host.messages().notify(error->message, Severity::warning);
}

}  // namespace hitlab::ui
