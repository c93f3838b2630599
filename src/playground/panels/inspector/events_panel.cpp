#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_events = 100;

std::string sentence_for(const Simulation& run, const Event& event) {
    const std::string first = name_of(run, event.a);
    switch (event.kind) {
        case EventKind::begin: return first + " hits " + name_of(run, event.b);
        case EventKind::end: return first + " leaves " + name_of(run, event.b);
        case EventKind::crush: return first + " and " + name_of(run, event.b) + " are crushed together";
        case EventKind::border: break;
    }
    return first + " at the " + std::string(border_names[static_cast<std::size_t>(event.border)]) + " border";
}

}  // namespace

void events_panel(Ui& ui) {
    App& app = ui.app;
    const Simulation& run = app.simulation();
    section("This tick");
    const auto count = [&](EventKind kind) { return grouped(static_cast<long long>(run.event_count(kind))); };
    text(count(EventKind::begin) + " begun, " + count(EventKind::end) + " ended, " + count(EventKind::border) +
         " at a border" + (run.event_count(EventKind::crush) > 0 ? ", " + count(EventKind::crush) + " crushed" : ""));
    help_text(grouped(run.hits()) + " hits since the start");

    section("Latest first");
    const ImGuiID choice = ImGui::GetID("with borders");
    bool with_borders = ImGui::GetStateStorage()->GetBool(choice, true);
    if (toggle("Border events", with_borders)) ImGui::GetStateStorage()->SetBool(choice, with_borders);
    std::vector<LoggedEvent> log(app.timeline().recent_events().begin(), app.timeline().recent_events().end());
    if (!with_borders)
        std::erase_if(log, [](const LoggedEvent& entry) { return entry.event.kind == EventKind::border; });
    help_text(log.empty() ? "Nothing is listed yet. A tick with more than " +
                                std::to_string(Timeline::most_logged_events) + " events is left out."
                          : "Choose one to go back to it.");
    std::optional<LoggedEvent> chosen;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    for (std::size_t age = 0; age < std::min(log.size(), most_events); ++age) {
        const LoggedEvent& entry = log[log.size() - 1 - age];
        // With sweep on, an event has its own time within the tick that ends at its number.
        const std::string when = entry.event.time < 1 && entry.tick > 0
                                     ? fmt::format("{:.2f}", static_cast<double>(entry.tick - 1) + entry.event.time)
                                     : grouped(entry.tick);
        constexpr std::array icons{Icon::compound, Icon::circle, Icon::fit, Icon::close};
        static_assert(icons.size() == event_names.size());
        ImGui::PushID(static_cast<int>(entry.tick));
        ImGui::PushID(static_cast<int>(entry.event.a * 31 + entry.event.b));
        // It can be pressed all the same, to learn why it is out of reach.
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, entry.tick < app.timeline().first_tick() ? 0.45F : 1);
        if (list_row(sentence_for(run, entry.event), false, icons[static_cast<std::size_t>(entry.event.kind)], when))
            chosen = entry;
        ImGui::PopStyleVar();
        ImGui::PopID();
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (chosen && app.seek(chosen->tick)) app.select({chosen->event.a, chosen->event.b});
}

}  // namespace hitlab::ui
