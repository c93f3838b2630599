// What the canvas shows. canvas_input.cpp has what the user does on it, and canvas_beside.cpp what stands beside the
// frame.

#include "studio/panels/canvas.hpp"

#include <algorithm>
#include <utility>

#include "core/fitting/measure.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

constexpr double legend_height = 34;

/// Mid-grey, against which both dark and light art shows.
Image checkerboard(Vec2 size) {
    const double side = std::exp2(std::max(0.0, std::ceil(std::log2(std::max(size.x, size.y) / 24))));
    Image image = clear_image(static_cast<int>(std::ceil(size.x / side)), static_cast<int>(std::ceil(size.y / side)));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) image.at(x, y) = rgb((x + y) % 2 == 0 ? 0x2a3140 : 0x242a37);
    }
    return image;
}

void legend(const Aabb& line, const FitError& error) {
    const FontScope font(Font::small);
    const std::array<std::pair<std::string, Color>, 2> entries{
        {{fmt::format("False hits {:.1f}%", 100 * error.share(error.false_area)), colors::false_hit},
         {fmt::format("Missed {:.1f}%", 100 * error.share(error.missed_area)), colors::miss}}};
    const double width = text_width(entries[0].first) + text_width(entries[1].first) + 60;
    fill_box({line.min, {line.min.x + width, line.max.y}}, faded(colors::backdrop, 0.85), 6);
    Vec2 at{line.min.x + 8, line.center().y};
    for (const auto& [words, color] : entries) {
        fill_box({at - Vec2{0, 5}, at + Vec2{10, 5}}, color, 2);
        const Aabb box{{at.x + 16, line.min.y}, {at.x + 17 + text_width(words), line.max.y}};
        draw_text(box, words, colors::text);
        list_widget(words, box);
        at.x = box.max.x + 12;
    }
}

}  // namespace

void Canvas::follow(const SpriteStudio& studio, const Aabb& area, double top) {
    const Aabb frame = area_of(studio.sheet().frames[studio.frame()]);
    const bool other_sheet = sheet_.lock() != studio.document().sheet;
    sheet_ = studio.document().sheet;
    const bool other_view = std::exchange(was_duel_, duel_ != nullptr) != (duel_ != nullptr);
    framed_ = framed_ || other_sheet || other_view;
    if (std::exchange(checked_size_, frame.size()) != frame.size()) checks_.upload(checkerboard(frame.size()));
    if (other_sheet || studio.frame() != shown_frame_) gone_frame = -1;
    if (other_sheet || studio.frame() != shown_frame_ || studio.rule().kind != chosen_kind_ ||
        studio.hitbox() != chosen_hitbox_) {
        shown_.reset();
        chosen_.reset();
        drag_.reset();
    }
    shown_frame_ = studio.frame();
    chosen_kind_ = studio.rule().kind;
    chosen_hitbox_ = studio.hitbox();
    // The view holds still under a drag.
    if (framed_ && !(duel_ != nullptr && ImGui::IsAnyMouseDown() && !other_view)) {
        camera_.viewport = {area.min + Vec2{0, top}, area.max - Vec2{0, legend_height}};
        camera_.fit(view_of(studio), std::clamp(0.09 * std::min(area.size().x, area.size().y), 8.0, 70.0));
        camera_.center = camera_.to_world(area.center());
    }
    camera_.viewport = area;
}

void Canvas::tint(SpriteStudio& studio, const Fit& fit) {
    const std::shared_ptr<const Mask> mask = studio.mask();
    if (shown_ && shown_->part == fit.part && shown_mask_ == mask) return;
    shown_ = fit;
    shown_mask_ = mask;

    const Aabb all = merged(extent(fit.part), Aabb{{}, {mask->width() + 0.0, mask->height() + 0.0}});
    wrong_area_ = {{std::floor(all.min.x), std::floor(all.min.y)}, {std::ceil(all.max.x), std::ceil(all.max.y)}};
    const Vec2 size = wrong_area_.size();
    // A whole number of texels to a pixel keeps the pixels' edges straight.
    const double wanted = 640 / std::max(size.x, size.y);
    const double fineness = wanted > 1 ? std::floor(wanted) : wanted;
    Image image =
        clear_image(static_cast<int>(std::ceil(size.x * fineness)), static_cast<int>(std::ceil(size.y * fineness)));
    const Mask covered = rasterize(fit.part, wrong_area_, image.width, image.height);
    const auto pixel_at = [](double start, double length, int texel, int texels) {
        return static_cast<int>(std::floor(start + (texel + 0.5) * length / texels));
    };
    std::vector<int> columns;
    columns.reserve(image.width);
    for (int x = 0; x < image.width; ++x) columns.push_back(pixel_at(wrong_area_.min.x, size.x, x, image.width));
    // A veil lets the wrong pixels stand out from any art, and shows how far combined frames reach.
    const Color right = faded(blend(colors::stage, colors::faint, 0.6), studio.rule().combine ? 0.55 : 0.3);
    for (int y = 0; y < image.height; ++y) {
        const int row = pixel_at(wrong_area_.min.y, size.y, y, image.height);
        for (int x = 0; x < image.width; ++x) {
            const bool solid = mask->solid(columns[x], row);
            if (covered.solid(x, y)) {
                image.at(x, y) = solid ? right : faded(colors::false_hit, (x + y) % 8 < 4 ? 1 : 0.5);
            } else if (solid) {
                image.at(x, y) = faded(colors::miss, 0.9);
            }
        }
    }
    wrong_.upload(image);
}

void Canvas::draw_handles(Painter& painter, const SpriteStudio& studio) const {
    const std::vector<Handle> all = handles(studio);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool lit = i == chosen_ || i == hovered_;
        if (all[i].leaf == region_leaf) {
            painter.marker(all[i].at, lit ? 6 : 4, {colors::region, colors::backdrop}, true);
        } else if (shown_) {
            draw_handle(painter, all[i], lit, shown_->part.pose.position);
        }
        const Vec2 center = camera_.to_window(all[i].at);
        list_widget(fmt::format("Handle {}", i + 1), grown({center, center}, 5));
    }
}

void Canvas::draw_guides(Painter& painter, const SpriteStudio& studio) const {
    const HitboxRule& rule = studio.rule();
    if (rule.region) {
        const Aabb region = extent(box_of(*rule.region));
        painter.box(region, {.line = colors::region, .dashed = true});
        painter.label({region.center().x, region.min.y}, "Region", colors::region, {0, -18});
    }
    if (rule.purpose != Purpose::body || !shown_) return;
    const double shift = studio.plan().order(studio.sheet(), studio.frame()).shift.y;
    const double y = rule.ground ? *rule.ground + shift : extent(shown_->part).max.y;
    const double width = studio.sheet().frames[studio.frame()].width;
    painter.line({-0.08 * width, y}, {1.08 * width, y}, colors::true_hit);
    painter.label({0, y}, "Ground", colors::true_hit, {20, 16});
}

void Canvas::draw(StudioUi& ui, SpriteStudio& studio) {
    const SheetFrame& frame = studio.sheet().frames[studio.frame()];
    Painter painter(ui.graphics, camera_);
    if (duel_ != nullptr) return draw_duel(painter, studio, *duel_);
    if (const SheetFrame* before = earlier(studio)) draw_earlier(painter, studio, *before);
    painter.image(checks_, area_of(frame));
    // While a key is being picked, the colour that is keyed out now must show too.
    painter.image(picture_.of(frame, picking_key ? Cutout{} : studio.project().cutout, 1024), area_of(frame));
    if (picking_key) return;

    for (const HitboxPlan* other : plans_on(studio.document().plans, studio.frame())) {
        const std::optional<Fit> fit = other != &studio.plan() ? studio.fit(*other, studio.frame()) : std::nullopt;
        if (fit) painter.shape(fit->part.shape, fit->part.pose, {.line = colors::proxy, .dashed = true});
    }
    if (!studio.plan().is_on(studio.frame())) {
        draw_onion_skin(painter, studio);
        painter.label({frame.width / 2.0, frame.height + 0.0}, "This frame goes without the hitbox", colors::text,
                      {0, 18});
        return;
    }
    const std::optional<Fit> fit = studio.fit();
    if (fit) tint(studio, *fit);
    if (!fit && studio.is_blank()) {
        shown_.reset();
        painter.label(area_of(frame).center(), "Nothing is solid here");
    }
    if (fit) painter.image(wrong_, wrong_area_);
    draw_onion_skin(painter, studio);
    draw_guides(painter, studio);
    if (shown_) {
        painter.shape(shown_->part.shape, shown_->part.pose, {.line = faded(colors::backdrop, 0.8), .width = 4});
        painter.shape(shown_->part.shape, shown_->part.pose, {.line = colors::stark, .width = 2});
        const Vec2 corner{camera_.viewport.min.x + 8, camera_.viewport.max.y - legend_height};
        legend({corner, corner + Vec2{0, legend_height - 6}}, shown_->error);
    }
    draw_handles(painter, studio);
}

void Canvas::view_buttons(SpriteStudio& studio, const Aabb& area) {
    const double side = ImGui::GetFrameHeight() + 2;
    if (studio.sheet().frames.size() > 1 && duel_ == nullptr) {
        ImGui::SetCursorScreenPos(im(area.max - Vec2{4 * side + 6, side + 2}));
        if (icon_button(Icon::copy, "Onion skin", studio.onion_skin ? Look::chosen : Look::quiet, "O"))
            studio.onion_skin = !studio.onion_skin;
    }
    ImGui::SetCursorScreenPos(im(area.max - Vec2{3 * side + 6, side + 2}));
    if (icon_button(Icon::minus, "Zoom out")) pinch(area.center(), 0.8, {});
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::plus, "Zoom in")) pinch(area.center(), 1.25, {});
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::fit, "Show the whole frame")) framed_ = true;
}

void Canvas::frame(StudioUi& ui, SpriteStudio& studio, Duel* duel, const Aabb& area, double top) {
    duel_ = duel;
    follow(studio, area, top);
    const Pane pane("canvas", area, {.padding = {0, 0}, .background = colors::backdrop, .scrolls = false});
    // The buttons come first so that they take the pointer, and are drawn last so that they lie on top.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    view_buttons(studio, area);
    list.ChannelsSetCurrent(0);
    ImGui::SetCursorScreenPos(im(area.min));
    ImGui::InvisibleButton("Sprite", im({std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)}),
                           ImGuiButtonFlags_EnableNav | ImGuiButtonFlags_MouseButtonMask_);
    list_widget("Sprite");
    read_pointer(studio);
    const ImGuiIO& io = ImGui::GetIO();
    const bool has_keyboard = !io.NavVisible || ImGui::IsItemFocused();
    if (has_keyboard && !io.WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) read_keys(studio);
    follow(studio, area, top);
    draw(ui, studio);
    if (io.NavVisible && ImGui::IsItemFocused()) stroke_box(list, grown(area, -2), colors::text, 4, 2);
    list.ChannelsMerge();
}

}  // namespace hitlab::ui
