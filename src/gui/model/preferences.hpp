#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace hitlab {

/// The user's choices and progress: short texts under keys, which a host may keep. Each key is stored by itself, so
/// that two tabs cannot undo each other's.
class Preferences {
public:
    // The keys, and their values other than none.
    static constexpr const char* theme = "theme";                                           ///< "light" or "dark"
    static constexpr const char* type = "type";                                             ///< "large"
    static constexpr const char* controls = "controls";                                     ///< "all"
    static constexpr const char* language = "language";                                     ///< of code
    static constexpr const char* course = "course";                                         ///< its mark on the shelf
    static std::string goal(std::string_view task) { return "goal-" + std::string(task); }  ///< "met"

    /// Empty if there is none.
    [[nodiscard]] std::string get(const std::string& key) const {
        const auto found = values_.find(key);
        return found == values_.end() ? "" : found->second;
    }
    void set(const std::string& key, const std::string& value) {
        if (get(key) == value) return;
        take_in(key, value);
        if (keep) keep(key, value);
    }
    /// One that the host has kept.
    void take_in(const std::string& key, const std::string& value) { values_[key] = value; }

    std::function<void(const std::string& key, const std::string& value)> keep;
    bool system_is_light = false;

    [[nodiscard]] bool light() const { return get(theme).empty() ? system_is_light : get(theme) == "light"; }

private:
    std::map<std::string, std::string> values_;
};

}  // namespace hitlab
