// What the keyboard does on the stage. playground/panels/chrome/shortcuts.cpp lists it for the user.

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/methods/method.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/new_shapes.hpp"
#include "playground/panels/inspector/settings.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {
namespace {

constexpr double pan_step = 60;

/// The body so many places on from another, going round; from nothing, the first or the last.
BodyId body_after(const App& app, std::optional<BodyId> id, int places) {
    const auto count = static_cast<std::int64_t>(app.simulation().body_count());
    const std::int64_t from = id ? std::int64_t{*id} : places > 0 ? -1 : 0;
    return static_cast<BodyId>((from + places + count) % count);
}

int axis(bool (*is)(ImGuiKey), ImGuiKey less, ImGuiKey more) { return int{is(more)} - int{is(less)}; }

void pan_stage(App& app, Vec2 towards) { app.move_camera(towards * -pan_step); }

void cycle_method(App& app, int places) {
    const std::size_t count = method_names().size();
    use_method(app, (place_in_list(app.scene().detection) + count + places) % count);
    app.notify("Method: " + std::string(method_name(app.scene().detection)));
}

}  // namespace

std::optional<Handle> Stage::keyboard_handle(const App& app) const {
    if (!handle_turn_) return {};
    const std::vector<Handle> handles = handles_of(app);
    return *handle_turn_ < handles.size() ? std::optional(handles[*handle_turn_]) : std::nullopt;
}

void Stage::read_keys(Ui& ui) {
    App& app = ui.app;
    const ImGuiIO& io = ImGui::GetIO();
    claim_navigation_keys();
    // AltGr, with which some keyboards type brackets, arrives as both.
    if (io.KeyCtrl != io.KeyAlt || io.KeySuper) return;

    // While a hero runs, Space is its jump.
    if (ImGui::IsKeyPressed(ImGuiKey_Space, false) && !(app.hero() && app.playing()) && !is_one_case(app.scene()))
        app.playing() ? app.pause() : app.play();
    read_arrows(ui);
    if (!ui.embedding) read_editing_keys(ui);
    for (const ImWchar letter : io.InputQueueCharacters) run_letter(ui, letter);
}

void Stage::read_steering(App& app, unsigned pad, bool with_keys) {
    if (with_keys) app.hero() && !ImGui::GetIO().NavVisible ? claim_navigation_keys() : claim_arrow_keys();
    const auto held = [&](ImGuiKey key, unsigned button) {
        return (with_keys && ImGui::IsKeyDown(key)) || (pad & button) != 0;
    };
    const bool up = held(ImGuiKey_UpArrow, 0);
    const bool jump = app.hero() && (up || held(ImGuiKey_Space, Pad::jump | Pad::drop));
    const bool down = held(ImGuiKey_DownArrow, Pad::drop);
    app.steer(int{held(ImGuiKey_RightArrow, Pad::right)} - int{held(ImGuiKey_LeftArrow, Pad::left)},
              int{down} - int{up && !jump}, jump);
}

void Stage::read_arrows(Ui& ui) {
    App& app = ui.app;
    // After a slow frame a key may only seem to be held, with its release still on the way.
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, ImGui::GetIO().DeltaTime < 0.1F); };
    const Vec2 towards{static_cast<double>(axis(pressed, ImGuiKey_LeftArrow, ImGuiKey_RightArrow)),
                       static_cast<double>(axis(pressed, ImGuiKey_UpArrow, ImGuiKey_DownArrow))};
    const std::optional<Handle> handle = keyboard_handle(app);

    if (app.steered() || towards == Vec2{} || gesture_ != Gesture::none) return;
    const double pixels = ImGui::GetIO().KeyShift ? 10 : 1;
    const Vec2 step = towards * (pixels * std::max(std::round(1 / app.camera().zoom), 1.0));
    if (editor.tool() != Tool::select) {
        cursor_ = cursor_.value_or(app.camera().center) + towards * (pixels * 5 / app.camera().zoom);
    } else if (handle) {
        // A handle that turns or sets a speed needs a longer pull before its value changes.
        const bool coarse = handle->kind == Handle::Kind::turn || handle->kind == Handle::Kind::velocity;
        const double scale =
            app.selection().empty() ? 1 : app.simulation().body(app.selection()[0]).subject.body.pose.scale;
        editor.hold(*handle, handle->at);
        editor.drag(handle->at + (coarse ? towards * (pixels * 12 / app.camera().zoom) : step * std::max(scale, 1.0)));
        editor.release();
    } else if (!app.selection().empty()) {
        const BodyId id = app.selection()[0];
        const Vec2 place = app.simulation().body(id).subject.body.pose.position + step;
        follows_pointer(source_of(app.scene(), id)) ? move_body(app, id, place) : set_position(app, id, place);
    } else {
        pan_stage(app, towards);
    }
}

void Stage::read_editing_keys(Ui& ui) {
    App& app = ui.app;
    const bool drawing = editor.tool() == Tool::pen || editor.tool() == Tool::hole;
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        if (editor.tool() == Tool::select && !handle_turn_) app.select({});
        editor.use(Tool::select);
        handle_turn_.reset();
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Enter, false) && editor.tool() != Tool::select) {
        cursor_ = cursor_.value_or(app.camera().center);
        editor.press(*cursor_, 4);
        editor.release();
    }
    if (!ImGui::IsKeyPressed(ImGuiKey_Delete, false) && !ImGui::IsKeyPressed(ImGuiKey_Backspace, false)) return;
    if (drawing) {
        editor.remove_last_corner();
    } else if (const std::optional<Handle> handle = keyboard_handle(app)) {
        editor.remove(*handle);
    } else if (!app.selection().empty()) {
        delete_body(app, app.selection()[0]);
    }
}

void Stage::run_letter(Ui& ui, unsigned letter) {
    App& app = ui.app;
    switch (letter) {
        case '.':
            app.pause();
            app.step_by_hand();
            return;
        case ',': app.seek(std::max(app.simulation().tick() - 1, app.timeline().first_tick())); return;
        case 'r': reset(ui); return;
        case '+':
        case '=': zoom_stage(app, 1.25); return;
        case '-': zoom_stage(app, 0.8); return;
        case 'f': fit_stage(app); return;
        case 'w': pan_stage(app, {0, -1}); return;
        case 'a': pan_stage(app, {-1, 0}); return;
        case 's': pan_stage(app, {0, 1}); return;
        case 'd': pan_stage(app, {1, 0}); return;
        default: break;
    }
    if ((letter == 'm' || letter == 'M') && (!ui.embedding || ui.embedding->mode))
        cycle_method(app, letter == 'm' ? 1 : -1);
    if (ui.embedding && !ui.embedding->edit) return;

    const std::optional<BodyId> selected = app.selection().empty() ? std::nullopt : std::optional(app.selection()[0]);
    if ((letter == 'n' || letter == 'N') && app.simulation().body_count() > 0) {
        handle_turn_.reset();
        app.select({body_after(app, selected, letter == 'n' ? 1 : -1)});
    }
    if (ui.embedding) return;
    if (letter >= '0' && letter <= '9') add_shape(app, (letter - '0' + 9) % 10);
    if (const std::size_t count = letter == 'h' || letter == 'H' ? handles_of(app).size() : 0; count > 0) {
        handle_turn_ = letter == 'h' ? (handle_turn_.value_or(count - 1) + 1) % count
                                     : (handle_turn_.value_or(0) + count - 1) % count;
    }
    if (letter == 'v') editor.use(Tool::select);
    if (letter == 'p') editor.use(Tool::pen);
    if (letter == 'b') editor.use(Tool::brush);
    if (letter == 'x') editor.use(Tool::eraser);
    if (letter == '?') ui.requests.shortcuts = true;
    if (selected && *selected < app.simulation().body_count()) run_body_letter(ui, letter, *selected);
}

void Stage::run_body_letter(Ui& ui, unsigned letter, BodyId id) {
    App& app = ui.app;
    const double angle = app.simulation().body(id).subject.body.pose.angle;
    const auto resize = [&](double factor) {
        edit_body(app, id, "Resize", [&](Body& body) {
            body.pose.scale = std::max(std::round(body.pose.scale * factor * 100) / 100, 0.05);
        });
    };
    switch (letter) {
        case 'q': turn_body(app, id, std::remainder(angle - 15, 360)); break;
        case 'e': turn_body(app, id, std::remainder(angle + 15, 360)); break;
        case 'Q': turn_body(app, id, std::remainder(angle - 1, 360)); break;
        case 'E': turn_body(app, id, std::remainder(angle + 1, 360)); break;
        case '[': resize(1 / 1.1); break;
        case ']': resize(1.1); break;
        case 'c': duplicate_body(app, id); break;
        case 'o': {
            BodyId partner = body_after(app, app.selection().back(), 1);
            if (partner == id) partner = body_after(app, id, 1);
            app.select({id, partner});
            break;
        }
        default: break;
    }
}

}  // namespace hitlab::ui
