#include "playground/panels/stage/stage.hpp"

#include <algorithm>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/image/codec.hpp"
#include "playground/panels/check/draw_case.hpp"
#include "playground/panels/hero/draw_hero.hpp"
#include "playground/panels/lesson/lesson.hpp"
#include "playground/panels/stage/drawing.hpp"

namespace hitlab::ui {
namespace {

/// Keeps what is framed clear of the hint at the top, and beside or above the cards at the bottom.
void aim_camera(App& app, const Aabb& area, const Aabb& cards, bool embedded) {
    if (app.framed()) {
        const double spare = std::max(area.size().y - 200, 0.0);
        Aabb room = area;
        room.min.y += embedded && app.scene().view.hint.empty() ? 0 : std::min(spare * 0.4, 36.0);
        // A check always has its answers above and its legend below.
        if (app.scene().check && area.size().y > 240) room = {area.min + Vec2{0, 36}, area.max - Vec2{0, 44}};
        const auto fitted = [&](Vec2 corner) {
            Camera camera{{room.min,
                           {std::clamp(corner.x, room.center().x, room.max.x),
                            std::clamp(corner.y, room.center().y, room.max.y)}}};
            camera.fit(*app.framed(), std::min(area.size().x / 40, 16.0));
            return camera;
        };
        const Camera above = fitted({room.max.x, cards.min.y + 8});
        const Camera beside = fitted({cards.min.x + 8, room.max.y});
        const Camera& best = beside.zoom > above.zoom && cards.min.x > room.center().x ? beside : above;
        app.aim({area, best.to_world(area.center()), best.zoom});
    }
    app.aim({area, app.camera().center, app.camera().zoom});
}

}  // namespace

void zoom_stage(App& app, double factor) { app.move_camera({}, factor, app.camera().viewport.center()); }

void fit_stage(App& app) { app.frame(whole_area(app.scene())); }

void Stage::pinch(App& app, Vec2 center, double factor, Vec2 pan) {
    if (!contains(app.camera().viewport, center)) return;
    editor.release();
    gesture_ = Gesture::none;
    app.move_camera(pan, factor, center);
}

void Stage::frame(Ui& ui, const Aabb& area) {
    App& app = ui.app;
    if (std::exchange(document_, app.history().current().document) != app.history().current().document) {
        editor.use(Tool::select);
        handle_turn_.reset();
        gesture_ = Gesture::none;
        last_pointed_ = rested_at_ = followed_ = std::nullopt;
        cards_ = {};
    }
    aim_camera(app, area, cards_, ui.embedding.has_value());

    const Pane pane("stage", area, {.padding = {0, 0}, .background = colors::backdrop, .scrolls = false});
    ImGui::InvisibleButton("Stage", im({std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)}),
                           ImGuiButtonFlags_EnableNav | ImGuiButtonFlags_MouseButtonMask_);
    list_widget("Stage");
    const bool has_keyboard = !ImGui::GetIO().NavVisible || ImGui::IsItemFocused();
    const bool shows_focus = ImGui::GetIO().NavVisible && ImGui::IsItemFocused();
    read_pointer(ui, ImGui::IsItemHovered(), ImGui::IsItemActive() && ImGui::IsAnyMouseDown());
    // The Escape that has just closed a menu or left a text field is not meant for the stage as well.
    const bool taken = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    read_steering(app, pad.frame(ui, grown(area, -10)), !taken && app.steered());
    if (!std::exchange(keys_taken_, taken) && !taken && has_keyboard) read_keys(ui);
    const std::optional<Handle> held = editor.held();
    app.hold(editor.painting() || (held && held->kind != Handle::Kind::move && !held->of_ray()));

    if (gesture_ == Gesture::none && app.bookmark().topic.empty()) follow_hero(app, followed_);
    aim_camera(app, area, cards_, ui.embedding.has_value());
    draw(ui, area);
    if (shows_focus) stroke_box(*ImGui::GetWindowDrawList(), grown(area, -2), colors::text, 4, 2);
    Aabb room = grown(area, -10);
    if (app.scene().check) room = {room.min + Vec2{22, 0}, room.max - Vec2{0, 14}};  // clear of the grid's numbers
    const Aabb cards = analysis_.cards(ui, top_cards(ui, editor, room));
    const bool same_cards = !cards.empty() && cards.max == cards_.max && cards.min.x == cards_.min.x;
    if (gesture_ == Gesture::none) cards_ = same_cards ? merged(cards_, cards) : cards;
}

void Stage::draw(Ui& ui, const Aabb& area) {
    App& app = ui.app;
    Painter painter(ui.graphics, app.camera());
    app.simulation().list_for_drawing(dots_, others_);
    if (app.scene().check) {
        draw_axes(painter);
        analysis_.draw_under(ui, painter);
        draw_case_bodies(app, painter);
        if (app.bookmark().topic.empty()) draw_answers(ui, painter);
    } else {
        draw_world(app, painter);
        analysis_.draw_under(ui, painter);
        draw_underlays(app, painter, others_);
        draw_ways(app, painter);
        draw_bodies(app, painter, dots_, others_);
        draw_overlays(app, painter, others_);
        draw_verdicts(app, painter);
        draw_level_marks(ui, painter);
        draw_flag(ui, painter);
        draw_hero_marks(app, painter);
    }
    analysis_.draw_over(ui, painter);

    if (std::exchange(ui.requests.picture, false)) {
        ui.graphics.capture(area, [&app](const Image& image) {
            app.host().save_file(file_stem(app.scene()) + ".png", encode_png(image));
        });
    } else if (!ui.embedding || ui.embedding->edit) {
        const std::optional<Handle> lit = editor.held()     ? editor.held()
                                          : hovered_handle_ ? hovered_handle_
                                                            : keyboard_handle(app);
        draw_selection(app, painter, editor, lit);
        draw_tool(app, painter, editor, cursor_);
    }
}

}  // namespace hitlab::ui
