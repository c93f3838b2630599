#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hitlab {

enum class Severity : std::uint8_t { info, warning, error };

/// A message for the user. It fades, unless it is an error.
struct Message {
    std::string text;
    Severity severity = Severity::info;
    double age = 0;  ///< seconds
};

class Messages {
public:
    void notify(std::string text, Severity severity = Severity::info);
    void dismiss(std::size_t index);
    /// Takes back one that no longer holds.
    void withdraw(const std::string& text);
    void clear() { list_.clear(); }
    /// Lets time pass.
    void update(double seconds);

    [[nodiscard]] const std::vector<Message>& list() const { return list_; }
    [[nodiscard]] bool fading() const;

private:
    std::vector<Message> list_;
};

}  // namespace hitlab
