#include <algorithm>

#include "gui/kit/widgets.hpp"
#include "io/scene/lessons.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

const std::vector<std::string>& lesson_titles() {
    static const std::vector<std::string> titles = [] {
        std::vector<std::string> read;
        for (const Lesson& lesson : lessons()) {
            const Result<Scene> scene = load_lesson(lesson.name);
            read.push_back(scene ? scene->title : std::string(lesson.name));
        }
        return read;
    }();
    return titles;
}

}  // namespace

std::size_t open_lesson(const App& app) {
    const auto is_open = [&](const Lesson& lesson) { return lesson.name == app.history().current().lesson; };
    return std::find_if(lessons().begin(), lessons().end(), is_open) - lessons().begin();
}

bool lesson_list(Ui& ui) {
    App& app = ui.app;
    const std::size_t open = open_lesson(app);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    const std::size_t kept = app.host().shelf().entries().size();
    bool opened = list_row("My work", open == lessons().size() && app.history().current().own, Icon::shelf,
                           kept > 0 ? std::to_string(kept) : "");
    ui.requests.shelf |= opened;
    for (std::size_t i = 0; i < lessons().size(); ++i) {
        if (i == 0 || lessons()[i].chapter != lessons()[i - 1].chapter) {
            ImGui::Dummy({0, i == 0 ? 0.0F : 6.0F});
            ImGui::Indent(8);
            section(lessons()[i].chapter);
            ImGui::Unindent(8);
            ImGui::Dummy({0, 2});
        }
        if (list_row(lesson_titles()[i], i == open)) {
            app.load(lessons()[i].name);
            opened = true;
        }
    }
    ImGui::PopStyleVar();
    return opened;
}

}  // namespace hitlab::ui
