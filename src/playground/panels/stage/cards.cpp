#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "io/level/level.hpp"
#include "playground/panels/check/draw_case.hpp"
#include "playground/panels/stage/stage.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_counters_shown = 6;
constexpr double low_stage = 300;
constexpr double lowest_stage = 200;

std::string hint_for(const Ui& ui, Tool tool) {
    const App& app = ui.app;
    const bool on_tiles =
        !app.selection().empty() && std::holds_alternative<Tiles>(source_of(app.scene(), app.selection()[0]).shape);
    if (on_tiles && tool == Tool::brush) return "Drag to paint tiles.";
    if (on_tiles && tool == Tool::eraser) return "Drag to erase tiles.";
    switch (tool) {
        case Tool::pen: return "Click to set each corner, then click the first one again.";
        case Tool::hole: return "Click inside the polygon to set the hole's corners, then click the first one again.";
        case Tool::brush: return "Drag to paint the selected sprite's pixels, or a new sprite.";
        case Tool::eraser: return "Drag over a sprite to clear its pixels.";
        case Tool::select: break;
    }
    if (!app.bookmark().topic.empty()) return {};
    const bool by_touch = ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
    const bool on_stage = contains(app.camera().viewport, vec(ImGui::GetIO().MousePos));
    if (!by_touch && app.playing() && app.timeline().heeded(app.input()).pointer &&
        (on_stage || app.pointer_parked())) {
        return app.pointer_parked() ? "Parked. Click it to pick it up again."
               : ui.embedding       ? "Click to park it."
                                    : "Click to park it and use the panels.";
    }
    if (app.timeline().heeded({Vec2{}}).pointer && !app.pointer_parked() && app.selection().empty()) {
        // The scene's own hint takes a running scene and a pointer that can hover for granted.
        if (by_touch || (ui.narrow && !ui.embedding)) return "Drag across the stage: your finger is the pointer.";
        if (!app.playing() && (!ui.embedding || ui.embedding->transport))
            return "Press play, then move the pointer over the stage.";
    }
    if (app.hero() && app.input().live) return {};
    if (app.hero() && app.scene().view.hint == hero_hint && (by_touch || ui.narrow)) return {};
    if (app.simulation().body_count() == 0) return "The stage is empty. Add a shape to begin.";
    // On a low stage it lies over the bodies, so it goes once the user has taken hold of one.
    if (app.camera().viewport.size().y < low_stage && !app.selection().empty()) return {};
    // Lower still, it would hide what a lesson's controls are there to show.
    if (app.camera().viewport.size().y < lowest_stage && !ui.shown.empty()) return {};
    return app.scene().view.hint;
}

void hint_card(std::string_view hint, Aabb& room) {
    if (hint.empty()) return;
    hint = hint.substr(0, hint.find('\n'));
    constexpr Vec2 padding{14, 5};
    const double width = std::min(text_width(hint) + 2 * padding.x + 2, room.size().x);
    const Card card("hint", {room.center().x, room.min.y}, {{0.5, 0}, width, padding, false});
    statement(hint);
    room.min.y = card.box().max.y + 8;
}

void score_board(const Simulation& run, Aabb& room) {
    const std::vector<Counter>& counters = run.scene().counters;
    if (counters.empty()) return;
    const Card card("score", {room.max.x, room.min.y}, {.pivot = {1, 0}, .takes_input = false});
    for (std::size_t i = 0; i < std::min(counters.size(), most_counters_shown); ++i) {
        if (i > 0) ImGui::SameLine(0, 18);
        ImGui::BeginGroup();
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        help_text(counters[i].name);
        text(grouped(run.counters()[i]), colors::text, Font::title);
        ImGui::PopStyleVar();
        ImGui::EndGroup();
    }
    room.min.y = card.box().max.y + 8;
}

void ways_back(App& app, StageEditor& editor, Aabb& room) {
    const bool has_tool = editor.tool() != Tool::select;
    const bool near_hero = app.hero() && app.bookmark().topic.empty() && app.framed() != whole_area(app.scene());
    const bool far_off = app.hero() && !near_hero && app.bookmark().topic.empty() && app.opening_area() != app.framed();
    const bool partial = !app.framed() || near_hero;
    if (!partial && !far_off && !has_tool) return;
    const Card card("ways back", room.min, {.padding = {4, 4}});
    if (has_tool && button("Done", {Icon::check, Look::primary})) {
        if (!editor.corners().empty()) editor.close_outline();
        if (editor.corners().size() < 3) editor.use(Tool::select);
    }
    if (has_tool && (partial || far_off)) ImGui::SameLine();
    if (partial && button("Show all", {Icon::fit, Look::quiet})) fit_stage(app);
    if (far_off && button("Follow the hero", {Icon::hero, Look::quiet})) app.frame(app.opening_area());
    room.min.y = card.box().max.y + 8;
}

}  // namespace

Aabb top_cards(Ui& ui, StageEditor& editor, Aabb room) {
    hint_card(hint_for(ui, editor.tool()), room);
    if (ui.app.bookmark().topic.empty()) answers_card(ui, room);
    Aabb left = room;
    ways_back(ui.app, editor, left);
    score_board(ui.app.simulation(), room);
    room.min.y = std::max(room.min.y, left.min.y);
    return room;
}

void message_cards(App& app, const Aabb& room) {
    double top = room.min.y;
    std::optional<std::size_t> dismissed;
    bool waits = false;
    for (std::size_t i = 0; i < app.messages().size(); ++i) {
        const Message& message = app.messages()[i];
        const double button = ImGui::GetFrameHeight() + 2;
        const double width = std::min({text_width(message.text) + button + 36, room.size().x, 560.0});
        const Color color = message.severity == Severity::error     ? colors::error
                            : message.severity == Severity::warning ? colors::warning
                                                                    : colors::text;
        ImGui::PushID(static_cast<int>(i));
        ImGui::PushStyleColor(ImGuiCol_Border, packed(faded(color, 0.6)));
        {
            const Card card("message", {room.center().x, top}, {{0.5, 0}, width, {12, 5}});
            ImGui::PushTextWrapPos(static_cast<float>(width - button - 14));
            ImGui::AlignTextToFramePadding();
            text(message.text, color);
            ImGui::PopTextWrapPos();
            ImGui::SameLine(static_cast<float>(width - button - 6));
            if (icon_button(Icon::close, "Dismiss")) dismissed = i;
            if (message.text == app.stall())
                waits = ui::button("Wait up to " + number(app.longer_patience()) + " s", {Icon::play, Look::primary});
            top = card.box().max.y + 6;
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
    if (dismissed) app.host().messages().dismiss(*dismissed);
    if (waits) app.wait_longer();
}

}  // namespace hitlab::ui
