#include "playground/panels/chrome/shelf_dialog.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include "gui/kit/layout.hpp"
#include "gui/kit/typing.hpp"
#include "gui/kit/widgets.hpp"
#include "io/image/codec.hpp"
#include "playground/model/my_work.hpp"
#include "playground/model/thumbnail.hpp"
#include "playground/panels/inspector/notes.hpp"

namespace hitlab::ui {
namespace {

constexpr double entry_height = 76;
constexpr double row_gap = 2;

std::string local_time(std::time_t time, const char* pattern) {
    std::array<char, 32> text{};
    std::tm parts{};
    return {text.data(),
            localtime_r(&time, &parts) != nullptr ? std::strftime(text.data(), text.size(), pattern, &parts) : 0};
}

std::string date_text(std::int64_t milliseconds) {
    const auto time = static_cast<std::time_t>(milliseconds / 1000);
    const std::string day = local_time(time, "%d %b %Y");
    return (day == local_time(std::time(nullptr), "%d %b %Y") ? "Today" : day) + local_time(time, ", %H:%M");
}

/// Listed with the document's title, to tell the rows apart.
bool row_button(Icon icon, const std::string& verb, const std::string& title) {
    const bool pressed = icon_button(icon, verb);
    listed_widgets().back().label = verb + " " + title;
    return pressed;
}

}  // namespace

void ShelfDialog::open(App& app) {
    app.flush();
    app.host().shelf().refresh();
    open_ = true;
    renaming_.clear();
}

void ShelfDialog::draw_picture(Ui& ui, const Shelf::Entry& entry, const Aabb& box) {
    const auto [place, is_new] = pictures_.try_emplace(entry.key);
    if (is_new) {
        const Result<ImageSize> size = image_size(entry.card.picture);
        const bool fits = size && size->width <= 4 * thumbnail_width && size->height <= 4 * thumbnail_height;
        const Result<Image> image = fits ? decode_image(entry.card.picture) : Error{};
        place->second.upload(image ? *image : clear_image(1, 1));
    }
    fill_box(grown(box, 1), colors::border, 2);
    const Camera camera{box, box.center(), 1};
    Painter(ui.graphics, camera).image(place->second, box);
}

void ShelfDialog::title_box(App& app, const Shelf::Entry& entry, const Aabb& box) {
    ImGui::SetCursorScreenPos(im(box.min));
    if (std::exchange(focus_title_, false)) ImGui::SetKeyboardFocusHere();
    const std::optional<std::string> title =
        entry_box("New title", entry.card.title, Typed::words, box.size().x, "Untitled scene");
    if (title && *title != entry.card.title) rename_on_shelf(app, entry.key, *title);
    if (title || ImGui::IsItemDeactivated()) renaming_.clear();
}

void ShelfDialog::row(Ui& ui, const Shelf::Entry& entry) {
    App& app = ui.app;
    const std::string title = shown_title(entry.card.title);
    const double side = ImGui::GetFrameHeight();
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Aabb whole{corner, corner + Vec2{ImGui::GetContentRegionAvail().x, entry_height}};
    const bool cramped = whole.size().x < 420;
    Aabb rest = grown(whole, -6);
    const double picture_height = cramped ? 48 : rest.size().y;
    Aabb picture = cut_left(rest, picture_height * thumbnail_width / thumbnail_height);
    picture = {{picture.min.x, picture.center().y - picture_height / 2},
               {picture.max.x, picture.center().y + picture_height / 2}};
    cut_left(rest, 12);
    // In a narrow dialog the buttons share the second line with the date, and leave the first to the title.
    Aabb lower = rest;
    Aabb upper = cut_top(lower, cramped ? rest.size().y - side : rest.size().y / 2 + 2);
    const Aabb buttons = cut_right(cramped ? lower : rest, 3 * (side + 2));
    if (!cramped) upper.max.x = lower.max.x = rest.max.x - 4;

    ImGui::SetNextItemAllowOverlap();
    const Pressable item = pressable("Open " + title, whole.size());
    const bool is_open = ui.project_key.empty() ? entry.key == app.shelf_key() && app.history().current().own
                                                : entry.key == ui.project_key;
    if (is_open || item.hovered) fill_box(whole, is_open ? faded(colors::accent, 0.16) : colors::raised, 8);
    if (ImGui::IsItemVisible()) draw_picture(ui, entry, picture);
    const bool kept = app.host().shelf().stored(entry.key) || !app.host().shelf().failure();
    const std::string kind = cramped                           ? ""
                             : entry.card.kind == project_kind ? "Hitboxes · "
                             : entry.card.kind == course_kind  ? "Course · "
                                                               : "";
    if (!cramped) lower.max.y = lower.min.y + 22;
    draw_small(lower, kept ? kind + date_text(entry.card.time) : "Not stored", kept ? colors::muted : colors::warning);
    if (renaming_ == entry.key) {
        title_box(app, entry, {{upper.min.x, upper.center().y - side / 2}, upper.max});
    } else {
        const FontScope bold(Font::strong);
        draw_text({upper.min + Vec2{0, cramped ? 0.0 : 8.0}, upper.max}, title, colors::text);
    }

    ImGui::SetCursorScreenPos(im({buttons.min.x, buttons.center().y - side / 2}));
    if (row_button(Icon::pen, "Rename", title)) {
        renaming_ = entry.key;
        focus_title_ = true;
    }
    ImGui::SameLine(0, 0);
    if (row_button(Icon::copy, "Duplicate", title)) duplicate_on_shelf(app, entry.key);
    ImGui::SameLine(0, 0);
    if (row_button(Icon::trash, "Delete", title)) app.host().shelf().remove(entry.key);
    ImGui::SetCursorScreenPos(im(corner));
    take_line(entry_height);

    if (item.pressed) ui.requests.shelved = entry.key;
    if (item.pressed) open_ = false;
}

void ShelfDialog::footer(Ui& ui) {
    App& app = ui.app;
    Shelf& shelf = app.host().shelf();
    if (const ShelfCard* removed = shelf.last_removed()) {
        const std::string words = "Deleted “" + shown_title(removed->title) + "”";
        if (button("Undo delete", {Icon::undo, Look::chosen})) shelf.undo_remove();
        ImGui::SameLine(0, 10);
        draw_text(take_line(ImGui::GetFrameHeight()), words, colors::text);
    }
    if (const std::optional<Error>& failure = shelf.failure()) statement(failure->message, colors::error, Font::small);
    statement(shelf.whereabouts(), colors::muted, Font::small);
    if (button("New scene", {Icon::plus})) {
        app.open({});
        ui.requests.shelved = "";
        open_ = false;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(shelf.entries().empty());
    if (button("Save all as a file", {Icon::save, Look::primary})) {
        open_ = false;  // the desktop has a dialog of its own to show
        save_whole_shelf(app);
    }
    ImGui::EndDisabled();
}

void ShelfDialog::frame(Ui& ui) {
    Shelf& shelf = ui.app.host().shelf();
    // Not while this frame's figures still use them.
    std::erase_if(pictures_, [&](const auto& picture) { return !open_ || shelf.find(picture.first) == nullptr; });
    if (!begin_dialog("My work", open_, 560)) return;
    const std::size_t count = shelf.entries().size();
    if (count == 0)
        text(
            "Nothing is here yet. Every scene that you edit is kept, also a lesson or a link, and every hitbox "
            "project.",
            colors::muted);
    if (count > 0) {
        const double room = std::max(ImGui::GetIO().DisplaySize.y - 290.0, 1.4 * entry_height);
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const Vec2 size{ImGui::GetContentRegionAvail().x,
                        std::min(static_cast<double>(count) * (entry_height + row_gap), room)};
        const Pane pane("documents", {corner, corner + size}, {.padding = {0, 0}});
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, row_gap);
        // A row's buttons change the list.
        for (std::size_t i = 0; i < shelf.entries().size(); ++i) {
            const Shelf::Entry entry = shelf.entries()[i];
            ImGui::PushID(entry.key.c_str());
            row(ui, entry);
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
    }
    footer(ui);
    if (!open_) ImGui::CloseCurrentPopup();
    end_dialog();
}

}  // namespace hitlab::ui
