#include "hosts/screen/workspaces.hpp"

#include <algorithm>
#include <cmath>

#include "gui/kit/typing.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab {
namespace {

constexpr double narrowest_wide_studio = 720;

/// A key that repeats is one gesture, and so one step of undo.
bool nudging() {
    constexpr std::array arrows{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
    return std::any_of(arrows.begin(), arrows.end(), [](ImGuiKey key) { return ImGui::IsKeyDown(key); });
}

/// The one window that holds all panes, until the end of the scope.
class RootWindow {
public:
    RootWindow() {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
        ImGui::Begin("hitlab", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                         ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground);
        ImGui::PopStyleVar(3);
    }
    ~RootWindow() { ImGui::End(); }
    RootWindow(const RootWindow&) = delete;
    RootWindow& operator=(const RootWindow&) = delete;
};

}  // namespace

void Workspaces::lay_out(const Aabb& window) {
    if (model_.in_view) {
        const bool sending = studio_ui_.destination.has_value();
        studio_.frame(studio_ui_, window);
        if (!sending && studio_ui_.destination) prepare_delivery(model_);
        if (std::exchange(studio_ui_.shows_shelf, false)) ui_.requests.shelf = true;
    } else {
        if (!ui_.embedding) ui::read_command_keys(ui_, workbench_.stage.editor);
        workbench_.frame(ui_, window);
        if (std::exchange(ui_.requests.save, false)) save_scene(ui_.app);
    }
    Aabb room = grown(model_.in_view ? window : ui_.app.camera().viewport, -10);
    room.min.y += 46;  // below the hint, or the studio's bar
    ui::message_cards(ui_.app, room);
}

void Workspaces::update_studio() {
    App& app = ui_.app;
    if (std::exchange(ui_.requests.studio, false) && !ui_.embedding) enter_studio(app, model_);
    if (const std::optional<std::string> key = std::exchange(ui_.requests.shelved, {})) desk_.open_shelved(*key);
    desk_.report_view();
    ui_.project_key = desk_.reported_key;
    if (!model_.in_view) return;
    studio_.update();
    if (studio_ui_.destination) deliver(app, model_, *studio_ui_.destination);
    if (!model_.batch()) studio_ui_.destination.reset();
    studio_ui_.narrow = ImGui::GetIO().DisplaySize.x < narrowest_wide_studio;
    studio_ui_.usual_destination = usual_destination(app, model_);
    studio_ui_.sprite_selected = selected_sprite(app) != nullptr;
}

void Workspaces::dialogs() {
    if (std::optional<Sharing> sharing = std::exchange(ui_.requests.share, {}))
        share_.open(ui_.app, std::move(*sharing));
    shows_shortcuts_ |= std::exchange(ui_.requests.shortcuts, false);
    if (std::exchange(ui_.requests.shelf, false)) {
        desk_.flush();
        shelf_.open(ui_.app);
    }
    share_.frame(ui_.app);
    shelf_.frame(ui_);
    course_.frame(ui_, std::exchange(ui_.requests.course, false));
    ui::shortcuts_dialog(shows_shortcuts_);
}

/// What was being typed was meant for the document that has gone.
void Workspaces::follow_document() {
    const std::uint32_t document = ui_.app.history().current().document;
    if (std::exchange(document_, document) != document) ui::drop_typing();
}

Workspaces::Workspaces(Desk& desk, const ScreenOptions& options)
    : desk_(desk),
      model_(desk.studio),
      notes_(options.hosts_notes),
      ui_{desk.app, desk.check, desk.level, desk.goal, desk.syllabus, graphics_, options.embedding, notes_},
      studio_ui_{desk.app.host(), graphics_},
      embedding_(options.embedding) {
    ui::load_fonts(options.typesetter);
    ui::apply_theme(false);
}

void Workspaces::frame(double seconds) {
    App& app = ui_.app;
    const ImGuiIO& io = ImGui::GetIO();
    const Aabb window{{0, 0}, {std::floor(io.DisplaySize.x), std::floor(io.DisplaySize.y)}};
    ui_.narrow = ui::is_narrow(window.size());
    ui::use_palette(app.host().preferences().light());
    ui::apply_theme(!ui_.embedding && ui_.narrow);
    ui::listed_widgets().clear();
    graphics_.begin_frame();

    if (model_.in_view) app.hold(true);
    app.update(seconds);
    if (std::exchange(ui_.requests.check, false)) ui_.check.open();
    ui_.check.update();
    ui_.level.update();
    ui_.goal.update();
    ui_.editor_place.reset();
    if (!ImGui::IsAnyItemActive() && !nudging() && !writing_code) app.end_gesture();
    follow_document();
    if (embedding_) ui_.embedding = widened(*embedding_, app.scene());
    notes_.update(ui_);
    workbench_.plan(ui_, window);
    update_studio();
    if (!model_.in_view) analysis_.update(ui_);

    const RootWindow root;
    lay_out(window);
    dialogs();
    for (std::string& complaint : ui::end_typing_frame()) app.notify(std::move(complaint), Severity::warning);
}

void Workspaces::pinch(Vec2 center, double factor, Vec2 pan) {
    if (model_.in_view) {
        studio_.pinch(center, factor, pan);
    } else {
        workbench_.stage.pinch(ui_.app, center, factor, pan);
    }
}

bool Workspaces::busy() const {
    const App& app = ui_.app;
    return app.busy() || ui_.check.busy() || ui_.level.busy() || ui_.goal.busy() || graphics_.capturing() ||
           (model_.in_view ? studio_.busy() : analysis_.busy());
}

Narration Workspaces::narration() const {
    const App& app = ui_.app;
    std::string verdict = app.scene().check ? ui_.check.verdict() + "." : analysis_.verdict();
    if (const auto& mishap = ui_.check.mishap()) verdict += " " + mishap->message;
    if (const auto& report = ui_.check.report()) {
        if (report->convention) verdict += " " + report->convention->sentence;
        for (const checking::Fault& fault : report->faults) verdict += " " + fault.sentence;
    }
    if (app.scene().goal) verdict += " " + ui::spoken_goal(ui_);
    return {app.scene().title, app.scene().notes, verdict, app.messages().empty() ? "" : app.messages().back().text};
}

const std::vector<ui::WidgetBox>& Workspaces::widgets() const { return ui::listed_widgets(); }

Vec2 Workspaces::to_window(Vec2 world) const { return ui_.app.camera().to_window(world); }

}  // namespace hitlab
