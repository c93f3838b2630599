#pragma once

#include <string>
#include <vector>

#include "playground/model/app.hpp"

namespace hitlab::ui {

/// A function to take home, in a dialog where it can be read in full and copied.
class SnippetView {
public:
    /// The button that opens it, for a name that `snippet` knows. False, and nothing is shown, for any other.
    bool offer(App& app, std::string_view name, double width);

private:
    void dialog(App& app);

    std::string name_;
    std::vector<std::string_view> languages_;
    std::vector<std::string> texts_;  ///< by language
    bool open_ = false;
    bool copied_ = false;
};

}  // namespace hitlab::ui
