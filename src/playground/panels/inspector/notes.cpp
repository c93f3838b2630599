#include "playground/panels/inspector/notes.hpp"

#include <cmath>

#include "gui/kit/layout.hpp"
#include "gui/kit/prose_view.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

constexpr Vec2 notes_padding{16, 8};
constexpr std::string_view exercise = "\n\n**Try:**";

}  // namespace

void lesson_buttons(Syllabus& syllabus, std::size_t place) {
    ImGui::BeginDisabled(place == 0);
    if (icon_button(Icon::left, "Previous lesson")) syllabus.open(place - 1);
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(place + 1 == syllabus.entries().size());
    if (icon_button(Icon::right, "Next lesson")) syllabus.open(place + 1);
    ImGui::EndDisabled();
}

std::string shown_title(const std::string& title) { return title.empty() ? "Untitled scene" : title; }

void Notes::update(const Ui& ui) {
    placement_.reset();
    std::string_view source = ui.app.scene().notes;
    // An embedded view has no controls for an exercise but those that the scene asks for.
    if (ui.embedding && ui.app.scene().view.controls.empty()) source = source.substr(0, source.rfind(exercise));
    if (source == source_) return;
    source_ = source;
    prose_ = read_markdown(source_);
    ++edition_;
}

double Notes::height() const {
    return std::ceil(ImGui::GetFrameHeight() + (prose_.empty() ? 0 : text_height_ + 2) + 2 * notes_padding.y);
}

void Notes::panel(Ui& ui, const Aabb& area) {
    App& app = ui.app;
    Aabb text = area;
    const Aabb strip = cut_top(text, ImGui::GetFrameHeight() + notes_padding.y);
    {
        const Pane pane("title", strip, {.padding = {notes_padding.x, notes_padding.y}, .scrolls = false});
        const std::optional<std::size_t> place = ui.syllabus.place();
        const bool leads_on = place && !ui.embedding && !ui.shows(Control::ways);
        heading_line(hosted_ ? "" : shown_title(app.scene().title), leads_on ? 2 : 0, Font::title);
        placement_ = {{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, {text.min, text.max - Vec2{0, 1}}};
        if (leads_on) lesson_buttons(ui.syllabus, *place);
    }
    const Pane pane("notes", text, {.padding = {notes_padding.x, 2}});
    if (hosted_) return;
    if (const std::optional<std::string> address = prose_view(prose_)) app.host().open_address(*address);
    text_height_ = ImGui::GetItemRectSize().y;
}

}  // namespace hitlab::ui
