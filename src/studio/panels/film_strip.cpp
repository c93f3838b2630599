#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {

void FilmStrip::frame(StudioUi& ui, SpriteStudio& studio) {
    const Sheet& sheet = studio.sheet();
    const auto count = static_cast<int>(sheet.frames.size());
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 room = vec(ImGui::GetContentRegionAvail());
    const double button_width = ImGui::GetFrameHeight() + 2;
    const auto place_button = [&](double x) {
        ImGui::SetCursorScreenPos(im(corner + Vec2{x, std::floor((room.y - ImGui::GetFrameHeight()) / 2)}));
    };
    place_button(0);
    if (icon_button(studio.playing ? Icon::pause : Icon::play, studio.playing ? "Pause frames" : "Play frames",
                    Look::plain, "Space")) {
        studio.playing = !studio.playing;
    }

    // Whole pages, so that a frame does not move away under the pointer that chose it.
    const double pitch = room.y + 3;
    const bool paged = count * pitch > room.x - button_width - 8;
    const int shown = paged ? std::max(static_cast<int>((room.x - 3 * button_width - 4) / pitch), 1) : count;
    const int first = studio.frame() / shown * shown;
    if (paged) {
        place_button(button_width + 4);
        if (icon_button(Icon::left, "Earlier frames")) studio.show_frame(first > 0 ? first - 1 : count - 1);
        place_button(2 * button_width + 4 + shown * pitch);
        if (icon_button(Icon::right, "Later frames")) studio.show_frame(first + shown < count ? first + shown : 0);
    }
    for (int i = first; i < std::min(first + shown, count); ++i) {
        ImGui::SetCursorScreenPos(
            im(corner + Vec2{(paged ? 2 * button_width + 4 : button_width + 8) + (i - first) * pitch, 0}));
        const Pressable item = pressable(fmt::format("Frame {}", i), {room.y, room.y});
        const SheetFrame& frame = sheet.frames[i];
        tooltip(studio.document().finder->keys()[i]);
        if (item.pressed) {
            studio.playing = false;
            studio.show_frame(i);
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        fill_box(item.box, item.hovered ? colors::hover : colors::raised, 6);
        Camera camera{item.box};
        camera.fit(area_of(frame), 4);
        Painter(ui.graphics, camera)
            .image(previews_[i - first].of(frame, studio.project().cutout, 128), area_of(frame),
                   faded(colors::white, studio.plan().is_on(i) ? 1 : 0.25));
        if (i == studio.frame()) stroke_box(list, item.box, colors::accent, 6, 2);
        if (studio.plan().is_on(i) && studio.plan().drawn.contains(i))
            list.AddCircleFilled(im({item.box.max.x - 8, item.box.min.y + 8}), 3, packed(colors::stark));
        const FontScope font(Font::small);
        const Vec2 foot{item.box.min.x + 2, item.box.max.y - 2};
        const Aabb tag{foot - Vec2{0, 14}, foot + Vec2{text_width(std::to_string(i)) + 6, 0}};
        fill_box(tag, faded(colors::panel, 0.8), 4);
        draw_text(tag, std::to_string(i), colors::muted, 0.5);
    }
}

}  // namespace hitlab::ui
