#include "core/behaviour/parameters.hpp"

namespace hitlab::kinds {
namespace {

enum : std::uint8_t { counter, on, with, by };
constexpr std::array parameters{
    name_of(Parameter::Names::counter, "counter", "The name of one of the scene's counters."),
    choice("on", "The event that counts.", event_names),
    name_of(Parameter::Names::body_or_border, "with", "Only events with a body, or at a border, of this name count."),
    whole("by", "What each event adds.", 1, -1000, 1000),
};

void event(const Call& call, const Notice& notice) {
    if (static_cast<double>(notice.kind) != call.settings[on].number) return;
    Notice named = notice;
    if (notice.kind == EventKind::border) named.other = border_names[static_cast<std::size_t>(notice.border)];
    if (!is_with(call.settings[with], named)) return;
    const std::span<const std::string_view> names = call.context.counter_names;
    const auto found = std::find(names.begin(), names.end(), call.settings[counter].text);
    if (found == names.end()) return;
    call.context.counters[found - names.begin()] += static_cast<std::int64_t>(call.settings[by].number);
}

constexpr Hooks hooks{.event = event};

}  // namespace

extern const BehaviourKind count{"count", "Adds to a counter at each event.", parameters, &hooks};

}  // namespace hitlab::kinds
