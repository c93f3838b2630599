#pragma once

#include <map>
#include <string>

#include "gui/render/texture.hpp"
#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// "My work": the shelf's documents, each with its picture, title and date.
class ShelfDialog {
public:
    void open(App& app);
    void frame(Ui& ui);

private:
    void row(Ui& ui, const Shelf::Entry& entry);
    void title_box(App& app, const Shelf::Entry& entry, const Aabb& box);
    void draw_picture(Ui& ui, const Shelf::Entry& entry, const Aabb& box);
    void footer(Ui& ui);

    bool open_ = false;
    std::string renaming_;  ///< the key whose title is being typed
    bool focus_title_ = false;
    std::map<std::string, Texture> pictures_;  ///< by key
};

}  // namespace hitlab::ui
