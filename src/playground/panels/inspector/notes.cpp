#include "playground/panels/inspector/notes.hpp"

#include <cmath>

#include "gui/kit/layout.hpp"
#include "gui/kit/prose_view.hpp"
#include "gui/kit/widgets.hpp"
#include "io/scene/lessons.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr Vec2 notes_padding{16, 8};
constexpr std::string_view exercise = "\n\n**Try:**";

void lesson_buttons(App& app, std::size_t open) {
    ImGui::BeginDisabled(open == 0);
    if (icon_button(Icon::left, "Previous lesson")) app.load(lessons()[open - 1].name);
    ImGui::EndDisabled();
    ImGui::SameLine(0, 0);
    ImGui::BeginDisabled(open + 1 == lessons().size());
    if (icon_button(Icon::right, "Next lesson")) app.load(lessons()[open + 1].name);
    ImGui::EndDisabled();
}

}  // namespace

std::string shown_title(const std::string& title) { return title.empty() ? "Untitled scene" : title; }

void Notes::update(const Ui& ui) {
    placement_.reset();
    std::string_view source = ui.app.scene().notes;
    // An embedded view lacks the controls that an exercise sends people to.
    if (ui.embedding) source = source.substr(0, source.rfind(exercise));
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
        const std::size_t open = open_lesson(app);
        const bool leads_on = open < lessons().size() && !ui.embedding;
        heading_line(hosted_ ? "" : shown_title(app.scene().title), leads_on ? 2 : 0, Font::title);
        placement_ = {{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, {text.min, text.max - Vec2{0, 1}}};
        if (leads_on) lesson_buttons(app, open);
    }
    const Pane pane("notes", text, {.padding = {notes_padding.x, 2}});
    if (hosted_) return;
    if (const std::optional<std::string> address = prose_view(prose_)) app.host().open_address(*address);
    text_height_ = ImGui::GetItemRectSize().y;
}

}  // namespace hitlab::ui
