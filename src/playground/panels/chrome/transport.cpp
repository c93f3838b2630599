#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/scene/limits.hpp"
#include "playground/panels/chrome/chrome.hpp"
#include "playground/panels/inspector/notes.hpp"
#include "playground/panels/inspector/settings.hpp"

namespace hitlab::ui {
namespace {

void run_buttons(Ui& ui) {
    App& app = ui.app;
    if (icon_button(app.playing() ? Icon::pause : Icon::play, app.playing() ? "Pause" : "Play", Look::primary,
                    app.hero() && app.playing() ? "." : "Space")) {
        app.playing() ? app.pause() : app.play();
    }
    ImGui::SameLine(0, 4);
    if (icon_button(Icon::step, "Step", Look::quiet, ".")) {
        app.pause();
        app.step_by_hand();
    }
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::reset, "Reset", Look::quiet, "R")) reset(ui);
}

void speed_menu(App& app) {
    double speed = app.scene().speed;
    const bool pressed = button(number(speed) + "×", {.look = speed == 1 ? Look::quiet : Look::chosen, .width = 46});
    list_widget("World speed");
    tooltip("The speed of the world. Each tick is the same at any speed.");
    if (begin_menu("speed", pressed, 300)) {
        slider("Play at", speed, {0.02, 16, 2, true, limits::min_speed, limits::max_speed});
        const double width = share_of_line(5);
        for (const double preset : {0.1, 0.5, 1.0, 2.0, 8.0}) {
            if (button(number(preset) + "×", {.look = speed == preset ? Look::chosen : Look::plain, .width = width})) {
                speed = preset;
                ImGui::CloseCurrentPopup();
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
        end_menu();
    }
    if (speed != app.scene().speed) app.edit("Speed", [&](Scene& scene) { scene.speed = speed; });
}

void method_menu(App& app) {
    const std::size_t current = place_in_list(app.scene().detection);
    const bool pressed = button(method_names()[current], {Icon::up});
    list_widget("Method");
    tooltip("The method by which hits are detected");
    if (!begin_menu("method", pressed, 160)) return;
    for (std::size_t i = 0; i < method_names().size(); ++i) {
        if (menu_row(method_names()[i], i == current)) use_method(app, i);
    }
    end_menu();
}

}  // namespace

void transport_bar(Ui& ui) {
    if (ui.app.scene().view.figure) {
        if (button("Let it run", {Icon::play})) ui.app.edit("Lesson", [](Scene& scene) { scene.view.figure.reset(); });
        ImGui::SameLine(0, 10);
        return draw_small(take_line(ImGui::GetFrameHeight()), "This scene is a figure, which stands still.",
                          colors::muted);
    }
    run_buttons(ui);
    ImGui::SameLine(0, 0);
    speed_menu(ui.app);
    if (ui.calm) return;
    ImGui::SameLine(0, ui.narrow ? 4 : 10);
    TimelineBar::bar(ui);
}

void embedded_bar(Ui& ui, AnalysisPanels& analysis) {
    App& app = ui.app;
    if (const std::optional<std::size_t> place = ui.syllabus.place(); place && ui.syllabus.course()) {
        lesson_buttons(ui.syllabus, *place);
        ImGui::SameLine();
    }
    if (ui.embedding->transport && is_one_case(app.scene())) {
        if (icon_button(Icon::reset, "Reset", Look::quiet, "R")) reset(ui);
        ImGui::SameLine();
    } else if (ui.embedding->transport) {
        run_buttons(ui);
        ImGui::SameLine();
    }
    if (ui.embedding->mode && !ui.shows(Control::method)) {
        method_menu(app);
        ImGui::SameLine();
    }
    if (app.scene().view.panel == Panel::explain && app.pair() && app.bookmark().topic.empty() &&
        !ui.shows(Control::steps)) {
        const bool terse = ImGui::GetContentRegionAvail().x < 400;
        if (terse ? icon_button(Icon::help, "Step through") : button("Step through", {Icon::help}))
            analysis.step_through(app);
        ImGui::SameLine();
    }
    constexpr std::string_view way_out = "Open in hitlab";
    const double width = text_width(way_out) + 22;
    const Aabb room = take_line(ImGui::GetFrameHeight(), std::max(ImGui::GetContentRegionAvail().x - width, 1.0));
    const Aabb words{room.min + Vec2{6, 0}, room.max - Vec2{8, 0}};
    if (room.size().x > 120) draw_small(words, analysis.verdict(), colors::muted);
    ImGui::SameLine(0, 0);
    if (button(way_out, {.width = width})) app.host().open_address(app.link());
}

}  // namespace hitlab::ui
