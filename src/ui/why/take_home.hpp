#pragma once

#include "analysis/explain/explanation.hpp"
#include "analysis/snippets.hpp"
#include "app/app.hpp"

namespace hitlab::ui {

/// A topic's function: its first lines in a panel, and all of it in a dialog, to read and to copy.
class TakeHome {
public:
    void show(App& app, Topic topic);

private:
    void dialog(App& app, std::string_view name);

    Language language_ = Language::javascript;
    bool open_ = false;
    bool copied_ = false;
};

}  // namespace hitlab::ui
