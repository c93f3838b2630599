#include "gui/model/messages.hpp"

#include <algorithm>

namespace hitlab {
namespace {

constexpr double message_seconds = 5;
constexpr std::size_t most_messages = 4;

}  // namespace

void Messages::notify(std::string text, Severity severity) {
    withdraw(text);
    if (list_.size() == most_messages) list_.erase(list_.begin());
    list_.push_back({std::move(text), severity});
}

void Messages::dismiss(std::size_t index) {
    if (index < list_.size()) list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Messages::withdraw(const std::string& text) {
    std::erase_if(list_, [&](const Message& message) { return message.text == text; });
}

void Messages::update(double seconds) {
    for (Message& message : list_) message.age += seconds;
    std::erase_if(list_, [](const Message& message) {
        const double reading_time = static_cast<double>(message.text.size()) / 30;
        return message.severity != Severity::error && message.age > message_seconds + reading_time;
    });
}

bool Messages::fading() const {
    return std::ranges::any_of(list_, [](const Message& message) { return message.severity != Severity::error; });
}

}  // namespace hitlab
