#pragma once

#include "core/explain/explanation.hpp"
#include "io/snippets/snippets.hpp"
#include "playground/model/app.hpp"

namespace hitlab::ui {

/// A topic's function: its first lines in a panel, and all of it in a dialog, to read and to copy.
class SnippetView {
public:
    void show(App& app, Topic topic);
    void show_resolver(App& app, std::size_t resolver);

private:
    void offer(std::string_view code);
    void finish_dialog(App& app, std::string_view code);

    Language language_ = Language::javascript;
    bool open_ = false;
    bool copied_ = false;
};

}  // namespace hitlab::ui
