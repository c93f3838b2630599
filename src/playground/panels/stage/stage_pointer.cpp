// What the mouse and a finger do on the stage.

#include <algorithm>
#include <cmath>

#include "playground/model/commands.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {
namespace {

constexpr double resting_seconds = 0.25;

bool by_touch() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

bool reads_pointer(const App& app) { return app.timeline().heeded({Vec2{}}).pointer.has_value(); }

}  // namespace

void Stage::read_pointer(Ui& ui, bool hovered, bool active) {
    App& app = ui.app;
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 world = app.camera().to_world(vec(io.MousePos));
    const double reach = by_touch() ? 18 : 8;
    const bool edits = !ui.embedding || ui.embedding->edit;

    if (hovered && io.MouseWheel != 0) {
        app.move_camera({}, std::pow(1.15, io.MouseWheel), vec(io.MousePos));
    }
    if (hovered && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) cursor_ = world;
    hovered_handle_ = hovered && edits && !by_touch() && editor.tool() == Tool::select ? handle_near(app, world, reach)
                                                                                       : std::nullopt;
    if (hovered_handle_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

    if (hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Right) || ImGui::IsMouseClicked(ImGuiMouseButton_Middle))) {
        gesture_ = Gesture::pan;
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        press(ui, world, reach);
    } else if (active && ImGui::IsMousePosValid()) {
        const bool moved = ImGui::IsMouseDragging(ImGuiMouseButton_Left, by_touch() ? 6 : 2);
        if (gesture_ == Gesture::undecided && moved) begin_drag(ui);
        if (gesture_ == Gesture::edit && (moved || editor.painting())) editor.drag(world);
        if (gesture_ == Gesture::map) analysis_.drag(ui, world);
        if (gesture_ == Gesture::pan) {
            app.move_camera(vec(io.MouseDelta));
        }
    } else if (!active && gesture_ != Gesture::none) {
        // A finger that has become half of a pinch is taken away before it is let go.
        if (gesture_ == Gesture::undecided && ImGui::IsMousePosValid()) click(ui, pressed_at_);
        editor.release();
        gesture_ = Gesture::none;
    }

    if (gesture_ != Gesture::edit) point(ui, hovered, world);
}

/// On its way to the panels that explain a pair, the mouse leaves a body that follows it where it last rested.
void Stage::point(Ui& ui, bool hovered, Vec2 world) {
    App& app = ui.app;
    const bool inside = hovered && contains({{0, 0}, app.scene().world}, world) && editor.tool() == Tool::select;
    const std::optional<Vec2> pointer = inside ? std::optional(snapped(world, app.camera().zoom)) : std::nullopt;
    if (pointer && !by_touch()) {
        if (!last_pointed_ || length(*pointer - *last_pointed_) * app.camera().zoom > 3) {
            last_pointed_ = pointer;
            pointed_for_ = 0;
        }
        pointed_for_ += std::min(ImGui::GetIO().DeltaTime, 0.035F);  // a slow frame is no rest
        if (pointed_for_ >= resting_seconds) rested_at_ = pointer;
    }
    const bool explains = ui.panel == Panel::explain || ui.panel == Panel::compare || !ui.shown.empty() ||
                          (ui.embedding && app.scene().view.panel == Panel::explain);
    const bool on_panel = !contains(app.camera().viewport, vec(ImGui::GetIO().MousePos)) && ImGui::IsMousePosValid();
    app.point_at(!pointer && explains && on_panel ? (rested_at_ ? rested_at_ : last_pointed_) : pointer);
}

void Stage::press(Ui& ui, Vec2 world, double reach) {
    App& app = ui.app;
    pressed_at_ = world;
    cursor_ = world;
    handle_turn_.reset();
    gesture_ = Gesture::edit;
    if (editor.tool() != Tool::select) {
        editor.press(world, reach);
        return;
    }
    const bool edits = !ui.embedding || ui.embedding->edit;
    const auto find_handle = by_touch() ? handle_under_finger : handle_near;
    if (const std::optional<Handle> handle = edits ? find_handle(app, world, reach) : std::nullopt) {
        if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) || !editor.remove(*handle)) editor.hold(*handle, world);
        return;
    }
    // A body that follows the pointer is always under it, and would be in the way of all others.
    const bool following = !app.pointer_parked() && app.playing();
    pressed_body_ = body_near(app, world, reach, !following);
    if (!edits && pressed_body_ && !follows_pointer(source_of(app.scene(), *pressed_body_))) pressed_body_.reset();

    const bool maps = !pressed_body_ && !ImGui::GetIO().KeyShift && analysis_.press(ui, world);
    gesture_ = maps ? Gesture::map : Gesture::undecided;
}

void Stage::begin_drag(Ui& ui) {
    App& app = ui.app;
    if (!pressed_body_ && by_touch() && reads_pointer(app)) {
        // A finger cannot hover, so dragging it stands for moving the pointer.
        for (BodyId id = 0; id < app.scene().bodies.size() && !pressed_body_; ++id) {
            if (follows_pointer(app.scene().bodies[id])) pressed_body_ = id;
        }
        if (pressed_body_) move_body(app, *pressed_body_, snapped(pressed_at_, app.camera().zoom));
    }
    // A level fills the view, so it moves only once it has been selected.
    const auto is_terrain = [&](BodyId id) {
        return app.hero() && std::holds_alternative<Tiles>(source_of(app.scene(), id).shape) &&
               std::ranges::count(app.selection(), id) == 0;
    };
    if (!pressed_body_ || *pressed_body_ >= app.simulation().body_count() || is_terrain(*pressed_body_)) {
        gesture_ = Gesture::pan;
        return;
    }
    // Dragging one of a selected pair keeps the pair.
    std::vector<BodyId> selection{*pressed_body_};
    if (app.selection().size() == 2 && app.selection()[0] == *pressed_body_) selection.push_back(app.selection()[1]);
    if (app.selection().size() == 2 && app.selection()[1] == *pressed_body_) selection.push_back(app.selection()[0]);
    app.select(std::move(selection));
    editor.hold({}, pressed_at_);
    gesture_ = Gesture::edit;
}

void Stage::click(Ui& ui, Vec2 world) {
    App& app = ui.app;
    if (pressed_body_ && *pressed_body_ >= app.simulation().body_count()) return;
    // On a body, a drag moves that body and a click is the error map's.
    const bool on_partner = pressed_body_ && app.pair() && app.pair()->b == *pressed_body_;
    if (pressed_body_ && !on_partner && !ImGui::GetIO().KeyShift && analysis_.press(ui, world)) return;
    if (reads_pointer(app) && app.playing() && !ImGui::GetIO().KeyShift) {
        const bool inside = contains({{0, 0}, app.scene().world}, world);
        const bool on_follower = pressed_body_ && follows_pointer(source_of(app.scene(), *pressed_body_));
        if (by_touch() ? !pressed_body_ && inside : !app.pointer_parked() && inside) {
            app.park_pointer(snapped(world, app.camera().zoom));
            return;
        }
        if (!by_touch() && app.pointer_parked() && (on_follower || !pressed_body_)) {
            app.free_pointer();
            app.select({});
            return;
        }
    }
    if (ui.embedding && !ui.embedding->edit) return;
    if (!pressed_body_) {
        app.select({});
    } else if (ImGui::GetIO().KeyShift && !app.selection().empty()) {
        app.select({app.selection()[0], *pressed_body_});
    } else {
        app.select({*pressed_body_});
        if (ui.panel == Panel::scene) app.show([](View& view) { view.panel = Panel::body; });
    }
}

}  // namespace hitlab::ui
